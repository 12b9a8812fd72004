import { expect, test } from "vitest";
import { definePiece, findRoute, flowTo, Grid, planeRoute, prepare, reach } from "../../src/index.ts";
import { anyDice, holds } from "../support/generate.js";
import { directionsOf, HEXAGONAL, neighbour, OPPOSITE, sidesOf } from "../support/geometry.js";
import { failure } from "../support/product.js";
import { randomWorld } from "../support/worlds.js";

const at = (x, y) => ({ x, y });
const eachCell = ({ width, height }, read) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => read(x, y)));
const contentsOf = (grid) =>
  eachCell(grid, (x, y) => [grid.costAt(x, y), grid.exitsAt(x, y), grid.fencesAt(x, y), grid.linksAt(x, y)]);

test("a grid is square by default, with no fence and no link", () => {
  const grid = new Grid(2, 2);
  expect([grid.layout, grid.fencesAt(1, 1), grid.linksAt(1, 1)]).toEqual(["square", [], []]);
});

test.each(["square", ...HEXAGONAL])("each way to make a grid takes the layout %s", (layout) => {
  const costs = [
    [1, Infinity, 1],
    [3, 1, Infinity],
  ];
  const rows = costs.map((row) => row.map((cost) => (cost === Infinity ? 7 : cost)));
  const edited = new Grid(3, 2, { layout });
  eachCell(edited, (x, y) => edited.setCost(x, y, costs[y][x]));
  for (const grid of [
    edited,
    Grid.from(3, 2, (x, y) => costs[y][x], { layout }),
    Grid.fromRows(rows, { layout, walls: [7], costs: { 3: 3 } }),
    Grid.fromText(".#.\n~.#", { layout, costs: { "~": 3 } }),
  ]) {
    expect([grid.layout, grid.width, grid.height]).toEqual([layout, 3, 2]);
    expect(eachCell(grid, (x, y) => grid.costAt(x, y))).toEqual(costs);
    expect([grid.costAt(3, 0), grid.costAt(0, 2), grid.costAt(-1, 1)]).toEqual([Infinity, Infinity, Infinity]);
    expect(grid.exitsAt(2, 0)).toEqual(directionsOf(layout));
  }
});

test("a grid lists the exits, fences and links that edits have left, in order", () => {
  holds(100, anyDice, (roll) => {
    const world = randomWorld(roll, ["fences", "links", ...roll.pick([[], ["hexagons"]])], 4, 0.5);
    world.edit(roll, 12);
    const { costs, exits, fences, links, layout } = world.map;
    const lists = ({ x, y }, side) => fences[`${x},${y}`]?.includes(side);
    const expected = eachCell(world.grid, (x, y) => [
      costs[y][x],
      exits[`${x},${y}`] ?? directionsOf(layout),
      sidesOf(layout).filter((side) => lists({ x, y }, side) || lists(neighbour(layout, x, y, side), OPPOSITE[side])),
      links
        .filter(({ from }) => from.x === x && from.y === y)
        .map(({ to, cost }) => ({ to, cost }))
        .sort((a, b) => a.to.y - b.to.y || a.to.x - b.to.x),
    ]);
    expect(contentsOf(world.grid)).toEqual(expected);
  });
});

test("the neighbour has the same fence, and a side on the edge may have one", () => {
  const grid = new Grid(2, 2);
  for (const side of ["west", "east", "north"]) grid.setFence(0, 0, side, true);
  expect(eachCell(grid, (x, y) => grid.fencesAt(x, y).join()).flat()).toEqual(["north,east,west", "west", "", ""]);
  grid.setFence(1, 0, "west", false);
  expect(grid.fencesAt(0, 0)).toEqual(["north", "west"]);
});

test("a link is one way, is replaced by the next between its ends, and shares no object with the caller", () => {
  const [grid, to] = [new Grid(3, 1), { x: 2, y: 0, name: "stairs" }];
  grid.setLink(at(0, 0), to, 5);
  grid.setLink(at(0, 0), to, -0);
  to.x = 1;
  grid.linksAt(0, 0)[0].to.x = 1;
  expect([grid.linksAt(0, 0), grid.linksAt(2, 0)]).toEqual([[{ to: at(2, 0), cost: 0 }], []]);
  grid.setLink(at(0, 0), at(2, 0), Infinity);
  expect(grid.linksAt(0, 0)).toEqual([]);
});

test("a grid takes 2^20 links and no more, and may still reprice and replace them", () => {
  const grid = new Grid(1024, 2);
  for (let from = 0; from < 1024; from++) for (let to = 0; to < 1024; to++) grid.setLink(at(from, 0), at(to, 1), 1);
  expect(failure(() => grid.setLink(at(0, 1), at(0, 0), 1))).toMatch(/^TOO_LARGE.*2\^20 links/);
  expect(grid.linksAt(0, 1)).toEqual([]);
  grid.setLink(at(0, 0), at(0, 1), 2);
  grid.setLink(at(0, 0), at(1, 1), Infinity);
  grid.setLink(at(0, 1), at(0, 0), 1);
  expect([grid.linksAt(0, 0)[0].cost, grid.linksAt(0, 0).length, grid.linksAt(0, 1).length]).toEqual([2, 1023, 1]);
});

test.each([
  [() => new Grid(2, 2, { layout: "odd-s" }), /^BAD_OPTION.*"odd-s".*"odd-r"/],
  [() => new Grid(2, 2, { layuot: "odd-r" }), /^BAD_OPTION.*Did you mean "layout"/],
  [() => new Grid(2, 2, "odd-r"), /^BAD_.*"odd-r"/],
  [() => Grid.from(2, 2, () => 1, { layout: "hex" }), /^BAD_OPTION.*"hex".*"even-q"/],
  [() => Grid.fromRows([[0]], { layout: 6 }), /^BAD_OPTION.*"square"/],
  [() => Grid.fromText(".", { layout: "ODD-R" }), /^BAD_OPTION.*Did you mean "odd-r"/],
])("refuses bad layout %#", (call, message) => {
  expect(failure(call)).toMatch(message);
});

test.each([
  ["square", (grid) => grid.setFence(0, 0, "northeast", true), /^BAD_OPTION.*"northeast".*"north", "east", "south"/],
  ["square", (grid) => grid.setFence(0, 0, "East", true), /^BAD_OPTION.*Did you mean "east"/],
  ["square", (grid) => grid.setFence(0, 0, "east"), /^BAD_OPTION.*true or false/],
  ["square", (grid) => grid.setFence(0, 0, "east", 0), /^BAD_OPTION.*true or false/],
  ["square", (grid) => grid.setFence(3, 0, "west", true), /^OUTSIDE_GRID.*from 0 to 2/],
  ["square", (grid) => grid.setFence(0.5, 0, "west", true), /^BAD_POINT/],
  ["square", (grid) => grid.fencesAt(0, -1), /^OUTSIDE_GRID/],
  ["odd-r", (grid) => grid.setFence(0, 0, "south", true), /^BAD_OPTION.*"south" in the layout "odd-r".*"southeast"/],
  ["even-q", (grid) => grid.setFence(0, 0, "east", true), /^BAD_OPTION.*"east" in the layout "even-q".*"northeast"/],
  ["even-r", (grid) => grid.setExits(0, 0, ["east", "north"]), /^BAD_OPTION.*"north" in the layout "even-r"/],
  ["odd-r", (grid) => grid.setFence(3, 0, "west", true), /^OUTSIDE_GRID.*from 0 to 2/],
  ["square", (grid) => grid.setLink(at(0, 0), at(3, 0), 1), /^OUTSIDE_GRID: The link's end.*from 0 to 2/],
  ["odd-q", (grid) => grid.setLink(at(0, 2), at(0, 0), 1), /^OUTSIDE_GRID: The link's start.*from 0 to 1/],
  ["square", (grid) => grid.setLink([0, 0], at(2, 1), 1), /^BAD_POINT.*\{ x: /],
  ["square", (grid) => grid.setLink(0, 0, 2, 1, 1), /^BAD_POINT.*must be a point such as/],
  ["square", (grid) => grid.setLink(at(0, 0), at(2, 1), -1), /^BAD_MAP.*-1.*from 0.*Infinity to remove/],
  ["square", (grid) => grid.setLink(at(0, 0), at(2, 1), Number.NaN), /^BAD_MAP.*NaN/],
  ["square", (grid) => grid.setLink(at(0, 0), at(2, 1), "1"), /^BAD_MAP.*"1"/],
  ["square", (grid) => grid.setLink(at(0, 0), at(2, 1)), /^BAD_MAP.*undefined.*from 0/],
  ["square", (grid) => grid.setLink(at(0, 0), at(2, 1), 2e9), /^TOO_LARGE.*1e9/],
  ["square", (grid) => grid.linksAt(3, 0), /^OUTSIDE_GRID/],
])("a grid in %s refuses a bad call, and stays as it was (%#)", (layout, call, message) => {
  const grid = new Grid(3, 2, { layout });
  grid.setFence(0, 0, sidesOf(layout)[1], true);
  grid.setLink(at(0, 0), at(2, 1), 4);
  const before = contentsOf(grid);
  expect(failure(() => call(grid))).toMatch(message);
  expect(contentsOf(grid)).toEqual(before);
});

const SEARCHES = [
  (grid, options) => findRoute(grid, at(0, 0), at(1, 1), options),
  (grid, options) => reach(grid, at(0, 0), options),
  (grid, options) => flowTo(grid, at(0, 0), options),
  prepare,
];

test.each([
  ["odd-r", { piece: "4-way" }, /^BAD_PIECE.*"4-way".*hexagons.*"6-way".*"rook"/],
  ["even-q", { piece: "queen" }, /^BAD_PIECE.*"6-way".*"rook"/],
  ["odd-q", { piece: { moves: [{ dx: 1, dy: 0, range: 3 }] } }, /^BAD_PIECE.*"6-way".*"rook"/],
  ["odd-q", { piece: { moves: [{ dx: 1, dy: 0, range: Infinity, length: 2 }] } }, /^BAD_PIECE.*"6-way".*"rook"/],
  ["odd-r", { piece: "6way" }, /^BAD_PIECE.*"6-way"/],
  ["even-r", { size: 2 }, /^BAD_OPTION.*size.*1 on hexagons/],
  ["square", { piece: "6-way" }, /^BAD_PIECE.*hexagons.*layout/],
])("every search in %s refuses %j", (layout, options, message) => {
  for (const search of SEARCHES) expect(failure(() => search(new Grid(3, 3, { layout }), options))).toMatch(message);
});

test.each([
  ["odd-r", "north"],
  ["even-q", "west"],
])("nothing in %s may face %s", (layout, way) => {
  const [grid, from, to] = [new Grid(3, 3, { layout }), at(0, 0), at(1, 1)];
  const flow = flowTo(grid, to);
  for (const call of [
    () => findRoute(grid, from, to, { heading: way }),
    () => findRoute(grid, from, to, { arrive: way }),
    () => prepare(grid).findRoute(from, to, { heading: way }),
    () => flow.valueAt(0, 0, way),
    () => flow.next(from, way),
    () => flow.routeFrom(from, way),
  ]) {
    expect(failure(call)).toMatch(new RegExp(`^BAD_OPTION.*"${way}" in the layout "${layout}".*"northeast"`));
  }
});

test.each(HEXAGONAL)("errors in %s name points by column and row", (layout) => {
  const grid = Grid.fromText("...\n...\n..#", { layout });
  expect(failure(() => findRoute(grid, at(2, 2), at(0, 0)))).toMatch(/^START_ON_WALL.*\(2, 2\)/);
  for (const outside of [at(3, 0), at(0, 3)]) {
    for (const call of [
      () => findRoute(grid, at(0, 0), outside),
      () => reach(grid, at(0, 0)).routeTo(outside),
      () => flowTo(grid, at(0, 0)).next(outside),
    ]) {
      expect(failure(call)).toMatch(/^OUTSIDE_GRID.*x.* from 0 to 2 and y from 0 to 2/);
    }
    expect(reach(grid, at(0, 0)).valueAt(outside.x, outside.y)).toBe(Infinity);
    expect(flowTo(grid, at(0, 0)).valueAt(outside.x, outside.y)).toBe(Infinity);
  }
});

test("the rook slides on hexagons however it was defined", () => {
  const grid = new Grid(4, 4, { layout: "even-q" });
  for (const piece of ["rook", definePiece("WW"), { moves: [{ dx: 0, dy: 1, range: Infinity, length: 1 }] }]) {
    expect(findRoute(grid, at(0, 0), at(3, 2), { piece, minimize: "moves" })).toMatchObject({ moves: 1, distance: 3 });
  }
});

test('"6-way" is no piece off a grid', () => {
  expect(failure(() => definePiece("6-way"))).toMatch(/^BAD_PIECE.*hexagons/);
  expect(failure(() => planeRoute(at(0, 0), at(1, 1), { piece: "6-way" }))).toMatch(/^BAD_PIECE.*hexagons/);
});

test("a toll is kept for one direction of one cell, and a bad one changes nothing", () => {
  const grid = new Grid(3, 2);
  grid.setToll(1, 0, "east", 2.5);
  expect([grid.tollAt(1, 0, "east"), grid.tollAt(1, 0, "west"), grid.tollAt(2, 0, "west")]).toEqual([2.5, 0, 0]);
  const refusalOf = (...args) => failure(() => grid.setToll(...args));
  expect(refusalOf(1, 0, "east", -1)).toMatch(/^BAD_MAP: .*from 0 to 1e9/);
  expect(refusalOf(1, 0, "east", "2")).toMatch(/^BAD_MAP/);
  expect(refusalOf(1, 0, "east", Infinity)).toMatch(/^BAD_MAP: .*setExits/);
  expect(refusalOf(1, 0, "east", 2e9)).toMatch(/^TOO_LARGE/);
  expect(refusalOf(1, 0, "up", 1)).toMatch(/^BAD_OPTION/);
  expect(refusalOf(3, 0, "east", 1)).toMatch(/^OUTSIDE_GRID/);
  expect(failure(() => new Grid(2, 2, { layout: "odd-r" }).setToll(0, 0, "north", 1))).toMatch(/^BAD_OPTION/);
  expect([grid.tollAt(1, 0, "east"), grid.clone().tollAt(1, 0, "east")]).toEqual([2.5, 2.5]);
});
