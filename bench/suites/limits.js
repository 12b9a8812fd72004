// Requests with limits, 8-way, across whole maps. Each route is walked, and must meet its limits.
import assert from "node:assert/strict";
import { findRoute, flowTo, Grid, reach } from "../../dist/index.js";
import { walk } from "../../test/support/walk.js";
import { best, digits, milliseconds, table } from "../measure.js";
import { byAngle } from "../questions.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

const piece = "8-way";
const fewestTurns = (ask) => ask({ minimize: "turns" }).turns;

/** The options of each request, from the answers to simpler ones. */
const REQUESTS = {
  "no limit": () => ({}),
  "`maxTurns: 1000`": () => ({ maxTurns: 1000 }),
  "fewest turns, at most 10% longer": (ask) => ({ minimize: "turns", maxCost: 1.1 * ask({}).cost }),
  "fewest turns, at most 1% longer": (ask) => ({ minimize: "turns", maxCost: 1.01 * ask({}).cost }),
  "`turnCost` by angle, `maxTurns` that binds": (ask) => ({
    turnCost: byAngle,
    maxTurns: Math.floor((fewestTurns(ask) + ask({ turnCost: byAngle }).turns) / 2),
  }),
  "no turn over 90 degrees": () => ({ turnCost: (degrees) => (degrees > 90 ? Infinity : 0) }),
};

function timesOn(map) {
  const costs = costsOf(map);
  const grid = Grid.from(costs[0].length, costs.length, (x, y) => costs[y][x]);
  const { from, to } = sample(map).at(-1);
  const ask = (options) => findRoute(grid, from, to, { piece, ...options });
  const fastest = (work) => Math.min(...[0, 1, 2].map(() => milliseconds(work)));
  const times = Object.values(REQUESTS).map((optionsFor) => {
    const options = { piece, ...optionsFor(ask) };
    walk({ costs, from, to, options }, ask(options));
    return fastest(() => ask(options));
  });
  const limited = { piece, minimize: "turns", maxCost: 1.1 * ask({}).cost };
  assert.equal(reach(grid, from, limited).valueAt(to.x, to.y), ask(limited).turns);
  times.push(fastest(() => reach(grid, from, limited)));
  for (let y = to.y - 1; y <= to.y + 1; y++) {
    for (let x = to.x - 1; x <= to.x + 1; x++) {
      if (grid.costAt(x, y) === 1 && (x !== to.x || y !== to.y)) grid.setCost(x, y, Infinity);
    }
  }
  assert.equal(ask({ maxTurns: 1000 }), null);
  times.push(fastest(() => ask({ maxTurns: 1000 })));
  times.push(fastest(() => ask({ maxTurns: 1000, nearest: true })));
  return times;
}

const names = [
  ...Object.keys(REQUESTS),
  "`reach` by turns, with a `maxCost`",
  "a walled-in goal, `maxTurns: 1000`",
  "the same with `nearest`",
];
const byMap = MAPS.map(timesOn);
table(
  "One long 8-way query on each map, ms",
  ["request", ...MAPS],
  names.map((name, i) => [name, ...byMap.map((times) => digits(times[i]))]),
);

// Requests whose time should follow the route or the limits, and not the map.
const SIDE = 1024;
const speck = (x, y) => (Math.imul(x * 7919 + y, Math.imul(x + y * 104729, 2654435761)) >>> 8) % 300 === 7;
const square = (costAt) => Grid.from(SIDE, SIDE, costAt);
const mud = square((x, y) => 1 + (((x >> 4) * 7 + (y >> 4) * 13) % 5));
const fence = square((x, y) => (x === 500 && Math.abs(y - 500) < 6 ? Infinity : 1));
const specks = square((x, y) => (speck(x, y) ? Infinity : 1));
const pillars = square((x, y) => (x & y & 1 ? Infinity : 1));
const comb = square((x, y) => (x % 2 === 1 && y !== (x % 4 === 1 ? 0 : SIDE - 1) ? Infinity : 1));
const [corner, far] = [
  { x: 2, y: 4 },
  { x: 1000, y: 730 },
];
const across = (grid, options) => () => findRoute(grid, corner, far, options);
const rookFlow = flowTo(comb, far, { piece: "rook", minimize: "moves" });

function editThenAsk() {
  const cells = Array.from({ length: 100 }, (_, i) => ({ x: 100 + 9 * i, y: 100 + ((i * 337) % 900) }));
  const before = cells.map(({ x, y }) => fence.costAt(x, y));
  for (const { x, y } of cells) fence.setCost(x, y, Infinity);
  findRoute(fence, { x: 475, y: 500 }, { x: 525, y: 502 }, { piece, turnCost: 1 });
  for (const [i, { x, y }] of cells.entries()) fence.setCost(x, y, before[i]);
}

const LOCAL = {
  "a goal too far for `maxMoves: 20`": across(mud, { piece, turnCost: 1, maxMoves: 20 }),
  "the same with `nearest`": across(mud, { piece, turnCost: 1, maxMoves: 20, nearest: true }),
  "turns then cost, round a short wall": () =>
    findRoute(fence, { x: 495, y: 500 }, { x: 505, y: 500 }, { piece, minimize: ["turns", "cost"] }),
  "100 edits, then a short route with `turnCost: 1`": editThenAsk,
  "free turns up to 90 degrees, with a heading, among specks": across(specks, {
    piece,
    turnCost: (degrees) => (degrees > 90 ? Infinity : 0),
    heading: "northwest",
  }),
  "4-way, turns then cost by angle, among pillars": () =>
    findRoute(
      pillars,
      { x: 363, y: 246 },
      { x: 84, y: 741 },
      { minimize: ["turns", "cost"], turnCost: (degrees) => degrees ** 2 },
    ),
  "4-way, cost then moves, among pillars": across(pillars, { minimize: ["cost", "moves"] }),
  "a rook's `flow.next` in a maze": () => rookFlow.next(corner),
};
table(
  `One request on ${SIDE} × ${SIDE}, ms`,
  ["request", "ms"],
  Object.entries(LOCAL).map(([name, work]) => [name, digits(best(20, () => milliseconds(work)))]),
);
