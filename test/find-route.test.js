import { expect, test } from "vitest";
import { findRoute, Grid } from "../src/index.ts";
import { failure } from "./support/product.js";

const grid = Grid.fromText("..#.\n#...");
const turns = { minimize: "turns" };
const at = (x, y) => ({ x, y });

test("from a cell to itself there are no moves and one waypoint", () => {
  const route = findRoute(grid, { x: 1, y: 0, name: "unit" }, at(1, 0), turns);
  expect(route).toMatchObject({ cost: 0, distance: 0, turns: 0, moves: 0, reached: true });
  expect([route.waypoints, route.cells(), route.stops()]).toEqual([[at(1, 0)], [at(1, 0)], [at(1, 0)]]);
});

test("goals on walls are skipped, and no goal gives null", () => {
  expect(findRoute(grid, at(0, 0), [at(2, 0), at(1, 1)], turns).waypoints.at(-1)).toEqual(at(1, 1));
  expect(findRoute(grid, at(0, 0), at(2, 0), turns)).toBeNull();
  expect(findRoute(grid, at(0, 0), [], turns)).toBeNull();
});

test.each([
  [[], at(0, 0), /^BAD_POINT.*no start/],
  [[0, 0], at(0, 0), /^BAD_POINT.*\{ x: 3, y: 0 \}, not \[0, 0\]/],
  [at(0, 0), undefined, /^BAD_POINT: The goal/],
  [at("0", 0), at(0, 0), /^BAD_POINT.*"0"/],
  [at(0, 0), at(1.5, 0), /^BAD_POINT.*1\.5/],
  [at(0, 0), at(1, 3), /^OUTSIDE_GRID.*swapped\? \(3, 1\)/],
  [at(-1, 0), at(0, 0), /^OUTSIDE_GRID.*from 0 to 3 and y from 0 to 1\.$/],
  [at(2, 0), at(0, 0), /^START_ON_WALL.*\(2, 0\)/],
])("refuses the ends %j and %j", (from, to, message) => {
  expect(failure(() => findRoute(grid, from, to, turns))).toMatch(message);
});

test.each([
  [{ minimise: "turns" }, /^BAD_OPTION.*Did you mean "minimize"/],
  [{ minimize: "turn" }, /^BAD_OPTION.*Did you mean "turns"/],
  ["turns", /^BAD_OPTION.*object/],
  [{ ...turns, piece: "dragon" }, /^BAD_PIECE.*"4-way"/],
])("refuses the options %j", (options, message) => {
  expect(failure(() => findRoute(grid, at(0, 0), at(3, 1), options))).toMatch(message);
});

test("refuses rows in place of a grid", () => {
  expect(failure(() => findRoute([[0]], at(0, 0), at(0, 0), turns))).toMatch(/^BAD_MAP.*Grid\.fromRows/);
});
