import { expect, test } from "vitest";
import { findRoute, Grid, prepare } from "../../../src/index.ts";
import { dice, openCells } from "../../support/generate.js";
import { maze } from "../../support/landscapes.js";
import { editBoth } from "../../support/planners.js";
import { failure, gridOf } from "../../support/product.js";
import { reactivity } from "../../support/reactive.js";

const at = (x, y) => ({ x, y });
const [from, to] = [at(0, 0), at(2, 0)];
const yard = () => Grid.fromText(".#.\n.#.\n...");

test.each([
  [() => prepare(), /^BAD_MAP/],
  [() => prepare([[0, 0]]), /^BAD_MAP/],
  [() => prepare(yard(), null), /^BAD_OPTION/],
  [() => prepare(yard(), "8-way"), /^BAD_OPTION/],
  [() => prepare(yard(), { peice: "king" }), /^BAD_OPTION.*piece/],
  [() => prepare(yard(), { piece: "dragonfly" }), /^BAD_PIECE/],
  [() => prepare(yard(), { size: 0 }), /^BAD_OPTION.*size/],
  [() => prepare(yard(), { turnCost: -1 }), /^BAD_OPTION.*turnCost/],
  [() => prepare(yard(), { minimize: ["cost", "cost"] }), /^BAD_OPTION.*minimize/],
  [() => prepare(new Grid(8600, 8600)), /^TOO_LARGE.*Use findRoute/],
])("%s is refused", (call, message) => {
  expect(failure(call)).toMatch(message);
});

test.each(
  Object.entries({
    heading: "east",
    arrive: "east",
    maxCost: 9,
    maxTurns: 0,
    maxMoves: 9,
    minRun: 2,
    maxRun: 2,
    avoid: [],
    openEnds: false,
    nearest: true,
  }),
)("prepare refuses %s, and says where it belongs", (name, value) => {
  expect(failure(() => prepare(yard(), { [name]: value }))).toMatch(
    RegExp(`^BAD_OPTION: \`${name}\`.*planner.findRoute`),
  );
});

test.each([
  [[from, to, { piece: "4-way" }], /^BAD_OPTION: `piece`.*Give it to prepare/],
  [[from, to, { size: 1 }], /^BAD_OPTION: `size`.*Give it to prepare/],
  [[from, to, { turnCost: 0 }], /^BAD_OPTION: `turnCost`.*Give it to prepare/],
  [[from, to, { minimize: "turns" }], /^BAD_OPTION: `minimize`.*Give it to prepare/],
  [[from, to, { maxcost: 1 }], /^BAD_OPTION.*maxCost/],
  [[from, to, { maxCost: -1 }], /^BAD_OPTION.*maxCost/],
  [[from, to, null], /^BAD_OPTION/],
  [[from, to, () => {}], /^BAD_OPTION.*Use planner\.findRoute\(/],
  [[from, to, {}, () => {}], /^BAD_OPTION.*Use planner\.findRoute\(/],
  [[0, 0, 2, 0], /^BAD_POINT.*Use planner\.findRoute\(/],
  [[yard(), from, to], /^BAD_(POINT|OPTION)/],
  [[[], to], /^BAD_POINT/],
  [[from, at(3, 0)], /^OUTSIDE_GRID/],
  [[from, to, { avoid: [at(0, 1), at(0, 0.5)] }], /^BAD_POINT/],
  [[at(1, 1), to], /^START_ON_WALL/],
])("a planner refuses %j, and still follows the edits on either side of that", (args, message) => {
  const grid = yard();
  const planner = prepare(grid);
  grid.setCost(1, 0, 3);
  expect(failure(() => planner.findRoute(...args))).toMatch(message);
  expect(planner.findRoute(from, to).cost).toBe(4);
  grid.setCost(1, 0, 9);
  expect(planner.findRoute(from, to).cost).toBe(6);
});

test("an undefined option passes in either call, and overrides nothing", () => {
  const planner = prepare(yard(), { turnCost: 1, heading: undefined }, undefined);
  expect(planner.findRoute(from, to, { turnCost: undefined, maxCost: undefined }, undefined).cost).toBe(8);
});

test("options that are inherited, or are getters of a class, count as they do for findRoute", () => {
  class Tank {
    get turnCost() {
      return 1;
    }
  }
  class Order {
    get heading() {
      return "north";
    }
  }
  expect(findRoute(yard(), from, to, new Tank()).cost).toBe(8);
  for (const unit of [new Tank(), Object.create({ turnCost: 1 })]) {
    const planner = prepare(yard(), unit);
    expect(planner.findRoute(from, to).cost).toBe(8);
    for (const order of [new Order(), Object.create({ heading: "north" })]) {
      expect(planner.findRoute(from, to, order).cost).toBe(9);
    }
    expect(failure(() => planner.findRoute(from, to, unit))).toMatch(/^BAD_OPTION: `turnCost`/);
  }
  expect(failure(() => prepare(yard(), new Order()))).toMatch(/^BAD_OPTION: `heading`/);
});

test("a planner keeps the options that it was given, whatever becomes of their objects", () => {
  const options = { piece: { moves: [{ dx: 1, dy: 0 }] }, minimize: ["cost", "turns"], turnCost: 1 };
  const planner = prepare(yard(), options);
  options.piece.moves[0].dx = 2;
  options.minimize.length = 0;
  options.turnCost = 50;
  expect([planner.findRoute(from, to).cost, planner.findRoute(from, to, {}).cost]).toEqual([8, 8]);
});

test("a turn from the heading may be cheaper than any between the piece's own hops", () => {
  const planner = prepare(yard(), { turnCost: (degrees) => (degrees === 45 ? 0 : 5) });
  expect(planner.findRoute(from, to, { heading: "southeast", arrive: "northeast", maxCost: 16 }).cost).toBe(16);
});

test("findRoute works when taken off its planner", () => {
  const { findRoute: taken } = prepare(yard(), { piece: "king" });
  expect(taken(from, to).cost).toBeCloseTo(2 + 2 * Math.SQRT2, 12);
});

test.each([{}, { piece: "8-way", turnCost: 1 }, { piece: "knight" }])("a grid may be all walls, with %j", (options) => {
  const grid = Grid.from(3, 3, () => Infinity);
  const planner = prepare(grid, options);
  expect(failure(() => planner.findRoute(from, to))).toMatch(/^START_ON_WALL/);
  expect(planner.findRoute(from, to, { openEnds: true })).toBeNull();
  for (let cell = 0; cell < 9; cell++) grid.setCost(cell % 3, Math.floor(cell / 3), 1);
  expect(planner.findRoute(from, to).distance).toBe(options.piece === "knight" ? 2 * Math.sqrt(5) : 2);
});

test("a piece may be larger than the grid, or have no hop that fits one", () => {
  expect(failure(() => prepare(yard(), { size: 9 }).findRoute(from, to))).toMatch(/^START_ON_WALL/);
  for (const dx of [50, 2 ** 27, 2 ** 30]) {
    const planner = prepare(yard(), { piece: { moves: [{ dx, dy: 1 }] } });
    expect([planner.findRoute(from, to), planner.findRoute(from, from).cost]).toEqual([null, 0]);
  }
});

test("a large piece's planner follows edits after other sizes have pushed its tables out", () => {
  const grid = Grid.from(14, 14, (x) => (x === 6 ? Infinity : 1));
  const planner = prepare(grid, { size: 2 });
  expect(planner.findRoute(from, at(10, 0))).toBeNull();
  for (let size = 3; size < 14; size++) findRoute(grid, from, to, { size, openEnds: true });
  for (const y of [3, 4]) grid.setCost(6, y, 1);
  for (let call = 0; call < 100; call++) expect(planner.findRoute(from, at(10, 0)).cost).toBe(16);
});

test.each([
  ["a planner", (grid) => prepare(grid).findRoute],
  ["findRoute", (grid) => (start, goal) => findRoute(grid, start, goal)],
])("%s finds a cell that was once shut in, and is reopened between two regions", (_, finderFor) => {
  const grid = Grid.fromText(".#.#.");
  const find = finderFor(grid);
  expect([find(to, from), find(from, at(4, 0))]).toEqual([null, null]);
  for (const x of [1, 2, 3]) grid.setCost(x, 0, x === 2 ? Infinity : 1);
  expect(find(from, at(4, 0))).toBeNull();
  grid.setCost(2, 0, 1);
  expect(find(from, to)?.cost).toBe(2);
});

test("a planner works behind a proxy and on a grid behind one, and a framework sees each edit", () => {
  const { reactive, watch } = reactivity();
  const grid = reactive(new Grid(3, 2));
  const planner = reactive(prepare(grid, reactive({ minimize: ["cost", "turns"] })));
  const costs = watch(() => planner.findRoute(reactive(from), reactive([to]))?.cost);
  expect(planner.findRoute(from, to, reactive({ avoid: [at(1, 0)] })).cost).toBe(4);
  for (let again = 0; again < 2; again++) {
    grid.setCost(1, 0, 2);
    grid.setExits(0, 0, ["south"]);
  }
  expect(costs).toEqual([2, 3, 4]);
});

test.each([{}, { piece: "8-way" }, { turnCost: 3 }])(
  "a planner changes no route of findRoute's, with %j",
  (options) => {
    const roll = dice(3);
    const map = { costs: maze(roll, 60, 60, [1]), palette: [1] };
    const grid = gridOf(map.costs);
    const planner = prepare(grid, options);
    for (let round = 0; round < 10; round++) {
      editBoth(roll, map, grid, 30);
      const ends = roll.list(2, () => roll.pick(openCells(map.costs)));
      planner.findRoute(...ends);
      expect(findRoute(grid, ...ends, options)?.cells()).toEqual(
        findRoute(gridOf(map.costs), ...ends, options)?.cells(),
      );
    }
  },
);
