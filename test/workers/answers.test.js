import { expect, onTestFinished, test, vi } from "vitest";
import { findRoute, findTour, flowTo, Grid, reach, TurnwiseError, whyNoRoute } from "../../src/index.ts";
import { Pool } from "../../src/workers/index.ts";
import { randomMap, randomOptions, randomPoint, withEnds, withGoals, withStarts } from "../support/cases.js";
import { dice } from "../support/generate.js";
import { failure } from "../support/product.js";
import { reactivity } from "../support/reactive.js";
import { threads } from "../support/threads.js";

vi.mock("node:worker_threads", () => import("../support/threads.js"));

const at = (x, y) => ({ x, y });
const PLAIN = { findRoute, reach, flowTo, findTour, whyNoRoute };
const SIDES = {
  square: ["north", "east", "south", "west"],
  r: ["northeast", "east", "southeast", "southwest", "west", "northwest"],
  q: ["north", "northeast", "southeast", "south", "southwest", "northwest"],
};
const sidesOf = ({ layout }) => SIDES[layout.split("-").at(-1)];
const TABLETOP = {
  moves: [
    { dx: 1, dy: 0 },
    { dx: 1, dy: 1, length: 1.5 },
  ],
};

function poolOf(grid, workers = 1) {
  const pool = new Pool(grid, { workers });
  onTestFinished(() => pool.close());
  return pool;
}

const cellsOf = ({ width, height }) => Array.from({ length: width * height }, (_, i) => at(i % width, (i / width) | 0));
const wholeRoute = (route) =>
  route && { ...structuredClone(route), cells: route.cells(), stops: route.stops(), steps: route.steps() };
const refusalOf = (error) => (error instanceof TurnwiseError ? `${error.code}: ${error.message}` : error);

function nextOrRefusal(flow, point, heading) {
  const refusal = failure(() => flow.next(point, heading));
  return refusal === "no failure" ? flow.next(point, heading) : refusal;
}

/** All that an answer can tell. */
const WHOLE = {
  findRoute: wholeRoute,
  findTour: wholeRoute,
  whyNoRoute: (why) => why,
  reach: (field, grid) => [
    field.cells(),
    cellsOf(grid).map((point) => [field.valueAt(point.x, point.y), wholeRoute(field.routeTo(point))]),
  ],
  flowTo: (flow, grid) => [
    flow.cells(),
    [undefined, sidesOf(grid)[1]].map((way) =>
      cellsOf(grid).map((point) => [
        flow.valueAt(point.x, point.y, way),
        nextOrRefusal(flow, point, way),
        wholeRoute(flow.routeFrom(point, way)),
      ]),
    ),
  ],
};

/** Makes a call both ways, and gives a function that waits for the pool's answer and compares the two. */
function askBoth(pool, grid, kind, ...args) {
  let expected;
  try {
    expected = WHOLE[kind](PLAIN[kind](grid, ...args), grid);
  } catch (error) {
    expected = refusalOf(error);
  }
  const promised = pool[kind](...args).then((answer) => WHOLE[kind](answer, grid), refusalOf);
  return async () => expect(await promised, `${kind} ${JSON.stringify(args)}`).toEqual(expected);
}

function randomEdit(roll, grid, { costs, palette }) {
  const { x, y } = randomPoint(roll, costs);
  const setCost = () => grid.setCost(x, y, roll.pick([Infinity, ...palette, ...palette]));
  const exits = sidesOf(grid).filter(() => roll.chance(0.8));
  const cut = () => {
    for (const { to } of grid.linksAt(x, y)) grid.setLink({ x, y }, to, roll.pick([Infinity, palette[0]]));
  };
  return {
    setCost,
    setExits: () => grid.setExits(x, y, exits),
    setFence: () => grid.setFence(x, y, roll.pick(sidesOf(grid)), roll.chance(0.6)),
    setLink: () => (roll.chance(0.3) ? grid.setLink({ x, y }, randomPoint(roll, costs), palette[0]) : cut()),
  };
}

function randomCall(roll, grid, map) {
  const options = randomOptions(roll, map, roll.pick([0, 0.15, 0.3]));
  const kind = roll.pick(Object.keys(PLAIN));
  const problem = ({ reach: withStarts, flowTo: withGoals }[kind] ?? withEnds)(roll, map, options, 0.3);
  if (problem === null) return null;
  if (grid.layout !== "square") Object.assign(problem.options, { piece: roll.pick(["6-way", "rook"]), size: 1 });
  else if (roll.chance(0.15)) problem.options.piece = TABLETOP;
  if (kind === "findRoute" && roll.chance(0.2)) problem.options.goalCosts = problem.to.map(() => roll.between(-9, 9));
  if (kind === "findTour") {
    const { piece, size, turnCost, avoid } = problem.options;
    problem.options = { piece, size, turnCost, avoid, to: roll.pick([undefined, problem.from]) };
  }
  const ends = [problem.from, problem.to].filter((points) => points.length > 0);
  return [kind, ...ends, problem.options];
}

const SEEDS = Array.from(
  { length: 20 * Number(process.env.EFFORT ?? 1) },
  (_, i) => i + 1000 * (process.env.SEED ?? 0),
);

test.each(SEEDS)("queued calls answer as plain ones did between the same edits, with dice(%i)", async (seed) => {
  const roll = dice(seed);
  const map = randomMap(roll, 10, 0.5);
  const layout = ["square", "odd-r", "square", "even-q", "square", "even-r", "square", "odd-q"][seed % 8];
  const grid = Grid.from(map.costs[0].length, map.costs.length, (x, y) => map.costs[y][x], { layout });
  const edits = ["setCost", ...["setExits", "setFence", "setLink"].filter(() => roll.chance(0.5))];
  const searched = seed % 3 === 0 ? grid.derive((cost, x) => (x === 1 ? 2 : cost)) : grid;
  const pool = poolOf(searched, 2);
  const checks = [];
  for (let i = 0; i < 60; i++) {
    roll.list(roll.chance(0.04) ? 200 : roll.between(0, 3), () => randomEdit(roll, grid, map)[roll.pick(edits)]());
    map.costs = map.costs.map((row, y) => row.map((_, x) => grid.costAt(x, y)));
    const call = randomCall(roll, grid, map);
    if (call !== null) checks.push(askBoth(pool, searched, ...call));
    if (roll.chance(0.05)) await checks.at(-1)?.();
  }
  expect(checks.length).toBeGreaterThan(0);
  for (const check of checks) await check();
});

test("a field and a flow within a tight limit, on a large map, keep their places", async () => {
  const grid = new Grid(1200, 1200);
  const pool = poolOf(grid);
  const [centre, near] = [at(700, 900), at(702, 901)];
  const field = await pool.reach(centre, { maxCost: 3 });
  const flow = await pool.flowTo(centre, { maxCost: 3 });
  expect([field.cells().length, field.valueAt(702, 901), flow.valueAt(702, 902)]).toEqual([25, 3, Infinity]);
  expect([field.routeTo(near).cells().at(-1), flow.routeFrom(near).cells().at(-1)]).toEqual([near, centre]);
});

test("answers outlive edits and their pool, and take no further message", async () => {
  const grid = Grid.from(4, 1, (x) => x + 1);
  const pool = poolOf(grid);
  const { cells } = await pool.findRoute(at(0, 0), at(1, 0));
  const { routeTo } = await pool.reach(at(0, 0), { minimize: "moves" });
  const { next } = await pool.flowTo(at(3, 0));
  grid.setCost(2, 0, Infinity);
  await pool.close();
  expect([cells(), routeTo(at(3, 0)).cost]).toEqual([[at(0, 0), at(1, 0)], 9]);
  expect(next(at(1, 0))).toEqual({ x: 2, y: 0, heading: "east" });
});

test("an edit travels as its cell alone, until the log overflows", async () => {
  const grid = new Grid(1000, 1000);
  const pool = poolOf(grid);
  const cost = async () => (await pool.findRoute(at(0, 0), at(2, 0))).cost;
  const costs = [await cost()];
  grid.setCost(1, 0, Infinity);
  costs.push(await cost(), await cost());
  grid.setCost(1, 0, 2);
  for (let i = 0; i < 20_000; i++) grid.setCost(i % 1000, 500 + Math.floor(i / 1000), Infinity);
  costs.push(await cost());
  expect(costs).toEqual([2, 4, 4, 3]);
  const { orders } = threads.started[0];
  expect(orders.flatMap(Object.keys).join(" ")).toBe("snapshot task changes task task snapshot task");
  expect(orders[2].changes.byteLength).toBeLessThan(100);
});

test("arguments are copied, and turnCost is called, as the call is made", async () => {
  const pool = poolOf(new Grid(3, 3));
  const [from, to, avoid, goalCosts] = [at(0, 0), [at(2, 2)], [at(0, 1)], [10]];
  const piece = { moves: [{ dx: 1, dy: 0 }] };
  let price = 5;
  const options = { piece, avoid, turnCost: () => price };
  const [route, flow] = [pool.findRoute(from, to, options), pool.flowTo(to, { ...options, goalCosts })];
  [from.x, to[0].y, avoid[0].x, piece.moves[0].dy, goalCosts[0], price, options.maxCost] = [1, 0, 2, 1, 0, 0, 0];
  expect((await route).waypoints).toEqual([at(0, 0), at(2, 0), at(2, 2)]);
  expect([(await route).cost, (await flow).valueAt(0, 0)]).toEqual([9, 19]);
});

test("inherited options count, and all works behind a proxy", async () => {
  const { reactive } = reactivity();
  const grid = reactive(new Grid(3, 3));
  const pool = reactive(poolOf(grid));
  const { signal } = new AbortController();
  const piece = { moves: [{ dx: 1, dy: 1 }] };
  for (const options of [
    Object.create({ piece, signal }),
    reactive({ piece, signal }),
    Object.freeze({ piece, signal }),
  ]) {
    expect((await pool.findRoute(reactive(at(0, 0)), reactive([at(2, 2)]), options)).moves).toBe(2);
  }
});

const walled = Grid.fromText("..#\n.#.");

test.each([
  ["findRoute", at(0, 0), at(9, 0)],
  ["findRoute", at(2, 0), at(0, 0)],
  ["findRoute", at(0, 0), at(0, 0), { size: 2 }],
  ["findRoute", [], at(0, 0)],
  ["findRoute", at(0, 0), at(1, 0), { turncost: 1 }],
  ["findRoute", at(0, 0), at(1, 0), { turnCost: () => -1 }],
  ["findRoute", at(0, 0), at(1, 0), { piece: "dragon" }],
  ["findRoute", at(0, 0), at(1, 0), null],
  ["reach", at(0, 0), { arrive: "east" }],
  ["reach", at(0.5, 0)],
  ["flowTo", at(0, 0), { heading: "east" }],
  ["flowTo", [at(0, 0), at(1, 0)], { goalCosts: [0, 1e9], minimize: ["cost", "turns"] }],
])("%s rejects %j, %j, %j as the plain call does, and the pool goes on", async (kind, ...args) => {
  const pool = poolOf(walled);
  const expected = failure(() => PLAIN[kind](walled, ...args));
  expect(await pool[kind](...args).catch(refusalOf)).toBe(expected);
  expect((await pool.findRoute(at(0, 0), at(1, 0))).cost).toBe(1);
  expect(threads.started).toHaveLength(1);
});

test("a call refuses a callback, bare coordinates, a misspelt option and a controller in place of its signal", async () => {
  const pool = poolOf(walled);
  const controller = new AbortController();
  const refusal = (...args) => pool.findRoute(...args).catch(refusalOf);
  expect(await refusal(at(0, 0), at(1, 0), {}, () => {})).toMatch(/^BAD_OPTION.*Use await pool\.findRoute\(/);
  expect(await refusal(0, 0, 1, 0)).toMatch(/^BAD_POINT/);
  expect(await refusal(at(0, 0), at(1, 0), { signal: controller.signal, turncost: 1 })).toMatch(/mean "turnCost"/);
  expect(await refusal(at(0, 0), at(1, 0), { signal: controller })).toMatch(/^BAD_OPTION: `signal`/);
  expect(threads.started).toEqual([]);
});

test("what a turnCost function throws is the reason", async () => {
  const error = new Error("No price.");
  const turnCost = () => {
    throw error;
  };
  await expect(poolOf(walled).reach(at(0, 0), { turnCost })).rejects.toBe(error);
});

test.each([
  [[[[0]]], /^BAD_MAP/],
  [[walled, 4], /^BAD_OPTION: Expected an object/],
  [[walled, { worker: 4 }], /^BAD_OPTION.*Did you mean "workers"/],
  [[walled, { workers: 0 }], /^BAD_OPTION: `workers`/],
  [[walled, { workers: 1.5 }], /^BAD_OPTION: `workers`/],
])("the constructor refuses %j", (args, message) => {
  expect(failure(() => new Pool(...args))).toMatch(message);
});
