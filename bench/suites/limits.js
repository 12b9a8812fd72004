// Requests with limits, 8-way, across whole maps. Each route is walked, and must meet its limits.
import assert from "node:assert/strict";
import { findRoute, Grid, reach } from "../../dist/index.js";
import { walk } from "../../test/support/walk.js";
import { digits, milliseconds, table } from "../measure.js";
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
