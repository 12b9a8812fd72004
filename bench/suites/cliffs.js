// Options that don't change the answer must not change the time much. For a short run: ONLY=pattern npm run bench cliffs
import assert from "node:assert/strict";
import { findRoute, flowTo, Grid, reach } from "../../dist/index.js";
import { isClose } from "../../test/support/rules.js";
import { perfectMaze, randomMaze, randomNumbers } from "../mazes.js";
import { atMost, best, digits, milliseconds, race, table, times } from "../measure.js";

const only = (cases) => Object.entries(cases).filter(([name]) => new RegExp(process.env.ONLY ?? "").test(name));
const piece = "8-way";
const corner = { x: 0, y: 0 };
const farCorner = ({ width, height }) => ({ x: width - 1, y: height - 1 });
const across = (grid, options) => findRoute(grid, corner, farCorner(grid), options);

/** Costs of 1 to 9. */
function rough(side, isWall = () => false) {
  const random = randomNumbers(7);
  return Grid.from(side, side, (x, y) => (isWall(x, y) ? Infinity : 1 + Math.floor(9 * random())));
}

function withUselessLink(grid) {
  grid.setLink({ x: 100, y: 100 }, { x: 101, y: 100 }, 400);
  return grid;
}

const straightest = (grid, options) => ({ ...options, minimize: "turns", maxCost: 1.1 * across(grid, options).cost });

// Each of these gives two calls with the same value: one without the options in `extra`, and one with them.
const asked = (call, side, options, extra) => () => {
  const grid = rough(side);
  const own = typeof options === "function" ? options(grid) : options;
  return [() => call(grid, own), () => call(grid, { ...own, ...extra })];
};
const flow = (grid, options) => flowTo(grid, farCorner(grid), options).valueAt(0, 0, "north");
const field = (grid, options) => reach(grid, farCorner(grid), options).valueAt(0, 0);
const route = (grid, options) => across(grid, options)[[options.minimize ?? "cost"].flat()[0]];
const halfTheTurns = (grid) => ({ maxTurns: across(grid).turns >> 1 });

const linked = (call, side, optionsFor) => () => {
  const options = optionsFor(rough(side));
  return [rough(side), withUselessLink(rough(side))].map((grid) => () => call(grid, options));
};

const linkedAmongWalls = (call, options) => () => {
  const { walls } = randomMaze(512, 0.1);
  const grids = [0, 1].map(() => rough(512, (x, y) => walls[512 * y + x] === 1));
  return [grids[0], withUselessLink(grids[1])].map((grid) => () => call(grid, options));
};

const PAIRS = {
  "`flowTo` on 128², `maxTurns: 1e6`": asked(flow, 128, {}, { maxTurns: 1e6 }),
  "`flowTo` on 512², `maxTurns: 700`": asked(flow, 512, {}, { maxTurns: 700 }),
  "`flowTo` with a price on 512², `maxMoves: 1500`": asked(flow, 512, { turnCost: 3 }, { maxMoves: 1500 }),
  "`flowTo` by turns on 512², `maxCost: 1e6`": asked(flow, 512, { minimize: "turns" }, { maxCost: 1e6 }),
  "`flowTo` on 512², `maxRun: 200`": asked(flow, 512, {}, { maxRun: 200 }),
  "`reach` on 512², `maxTurns: 1e6`": asked(field, 512, {}, { maxTurns: 1e6 }),
  "`reach` on 512², `maxTurns: 700`": asked(field, 512, {}, { maxTurns: 700 }),
  "`reach` on 256² with a binding `maxTurns`, `maxMoves: 1e6`": asked(field, 256, { maxTurns: 8 }, { maxMoves: 1e6 }),
  "a binding `maxTurns` on 256², `maxMoves: 1e6`": asked(route, 256, halfTheTurns, { maxMoves: 1e6 }),
  "a binding `maxTurns` on 256², `maxRun: 100`": asked(route, 256, halfTheTurns, { maxRun: 100 }),
  "8-way on 512², `maxRun: 100`": asked(route, 512, { piece }, { maxRun: 100 }),
  "the straightest route at most 10% dearer on 512², a useless link": linked(route, 512, straightest),
  "a binding `maxTurns` on 256², a useless link": linked(route, 256, halfTheTurns),
  "`flowTo` with a price on 512², a useless link": linked(flow, 512, () => ({ turnCost: 3 })),
  "`reach` with a price on 512², a useless link": linked(field, 512, () => ({ turnCost: 3 })),
  "a rook's moves on 512², a useless link": linkedAmongWalls(route, { piece: "rook", minimize: "moves" }),
  "a queen's moves on 512², a useless link": linkedAmongWalls(route, { piece: "queen", minimize: "moves" }),
  "`reach` by turns on 512², a useless link": linkedAmongWalls(field, { minimize: "turns" }),
  "`flowTo` by a rook's moves on 512², a useless link": linkedAmongWalls(flow, { piece: "rook", minimize: "moves" }),
  "`nearest` on 512², 10,000 goals behind a wall"() {
    const grid = rough(512, (x) => x === 400);
    const goals = Array.from({ length: 10_000 }, (_, i) => ({ x: 410 + (i % 100), y: 410 + Math.floor(i / 100) }));
    return [goals[0], goals].map((to) => () => findRoute(grid, corner, to, { nearest: true }).waypoints.at(-1).x);
  },
  "30 values of `size` in turn, in place of 8"() {
    const grid = rough(512);
    const ask = (i, sizes) => findRoute(grid, corner, { x: 9, y: 0 }, { size: 2 + (i % sizes) }).distance;
    // The queries are so short that it takes thousands before V8 has compiled them.
    return [8, 30].map((sizes) => () => Math.min(...Array.from({ length: 4800 }, (_, i) => ask(i, sizes))));
  },
};

/** Corridors 4 cells wide, between walls 1 cell thick. */
function wideMaze() {
  const { walls } = perfectMaze(203);
  const narrow = (at) => 2 * Math.floor(at / 5) + +(at % 5 === 4);
  return Grid.from(509, 509, (x, y) => (walls[203 * narrow(y) + narrow(x)] ? Infinity : 1));
}

// Each gives a call, and the value that the released commit found for it.
const HARD = {
  "8-way, the straightest route at most 10% dearer, in a maze with corridors 4 wide"() {
    const grid = wideMaze();
    const options = straightest(grid, { piece });
    return [() => route(grid, options), 965];
  },
  '`maxRun: 10` with `["turns", "cost"]`, 4-way on an empty 512²'() {
    const grid = new Grid(512, 512);
    return [() => route(grid, { maxRun: 10, minimize: ["turns", "cost"] }), 103];
  },
  "the same 8-way"() {
    const grid = new Grid(512, 512);
    return [() => route(grid, { piece, maxRun: 10, minimize: ["turns", "cost"] }), 68];
  },
  "refusing an 8-way `flowTo` with a price on 5000²"() {
    const grid = new Grid(5000, 5000);
    return [() => assert.throws(() => flowTo(grid, corner, { piece, turnCost: 1 }), { code: "TOO_LARGE" }), undefined];
  },
};

const ratios = only(PAIRS).map(([name, make]) => {
  const calls = make();
  const [plain, extra] = calls.map((call) => call());
  assert(plain < Infinity && isClose(plain, extra), `${name}: ${extra}, not ${plain}`);
  return [name, ...race(Number(process.env.ROUNDS ?? 5), ...calls.map((call) => () => milliseconds(call)))];
});
table(
  "What doesn't change the answer, over costs of 1 to 9, ms",
  ["request, and what is added", "without", "with", "ratio"],
  ratios.map(([name, without, added]) => [name, digits(without), digits(added), times(added / without)]),
);
if (ratios.length > 0) atMost("The worst ratio", Math.max(...ratios.map(([, without, added]) => added / without)), 2);

table(
  "Requests that are hard by their nature",
  ["request", "ms"],
  only(HARD).map(([name, make]) => {
    const [call, value] = make();
    return [name, digits(best(3, () => milliseconds(() => assert.equal(call(), value))))];
  }),
);
