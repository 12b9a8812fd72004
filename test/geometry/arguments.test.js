import { describe, expect, test } from "vitest";
import { findRoute, Grid, inflate, lineOfSight, smooth } from "../../src/index.ts";
import { HEXAGONAL } from "../support/geometry.js";
import { failure } from "../support/product.js";

const at = (x, y) => ({ x, y });
const grid = new Grid(4, 3);
const [from, to] = [at(0, 0), at(3, 2)];
const route = findRoute(grid, from, to);

describe.each([
  ["lineOfSight", (on, options) => lineOfSight(on, from, to, options)],
  ["smooth", (on, options) => smooth(on, route, options)],
  ["inflate", (on, options) => inflate(on, options.radius)],
])("%s", (name, call) => {
  test.each(HEXAGONAL)("refuses the layout %s", (layout) => {
    const message = `BAD_MAP: ${name} is for square grids, and this one is "${layout}".`;
    expect(failure(() => call(new Grid(4, 3, { layout }), { radius: 0 }))).toBe(message);
  });

  test.each([[null], [[[0]]], [{ width: 4, height: 3 }]])("refuses %j as a grid", (other) => {
    expect(failure(() => call(other, { radius: 0 }))).toMatch(/^BAD_MAP/);
  });

  test.each([-1, Number.NaN, "1", 1n, true, {}])("refuses a radius of %s", (radius) => {
    expect(failure(() => call(grid, { radius }))).toMatch(/^BAD_OPTION: `radius` can't be/);
  });
});

test.each([
  [0.5, /^BAD_OPTION/],
  [null, /^BAD_OPTION/],
  [{ raduis: 1 }, /^BAD_OPTION.*"radius"/],
  [{ piece: "king" }, /^BAD_OPTION.*"piece"/],
  [{ size: 1.5 }, /^BAD_OPTION: `size`/],
  [{ size: 0 }, /^BAD_OPTION: `size`/],
  [{ avoid: [[1, 1]] }, /^BAD_POINT/],
  [{ avoid: [at(1, 1), at(9, 0.5)] }, /^BAD_POINT/],
])("lineOfSight and smooth refuse the options %j, and later calls are unharmed", (options, message) => {
  expect(failure(() => lineOfSight(grid, from, to, options))).toMatch(message);
  expect(failure(() => smooth(grid, route, options))).toMatch(message);
  expect(lineOfSight(grid, from, to, { avoid: [at(3, 0)] })).toBe(true);
});

test.each([
  [at(0.5, 0), /^BAD_POINT/],
  [[0, 0], /^BAD_POINT/],
  [undefined, /^BAD_POINT/],
  [at(4, 0), /^OUTSIDE_GRID/],
])("lineOfSight refuses %j at either end", (point, message) => {
  expect(failure(() => lineOfSight(grid, point, to))).toMatch(message);
  expect(failure(() => lineOfSight(grid, from, point))).toMatch(message);
});

test("a piece larger than the grid sees nothing, and its route stays as it is", () => {
  expect(lineOfSight(grid, from, from, { size: 1e9 })).toBe(false);
  expect(smooth(grid, route, { size: 1e9 })).toEqual(route.waypoints);
});

test.each([
  ["no route", null, /^BAD_OPTION.*check for that first/],
  ["nothing", undefined, /^BAD_OPTION.*what findRoute returned/],
  ["a route's cells", route.cells(), /^BAD_OPTION.*what findRoute returned/],
  ["a copy of a route", structuredClone(route), /^BAD_OPTION.*the route itself/],
  ["a route of a larger grid", findRoute(new Grid(9, 9), from, at(8, 8)), /^OUTSIDE_GRID: The route's cell/],
])("smooth refuses %s", (_, given, message) => {
  expect(failure(() => smooth(grid, given))).toMatch(message);
});

test.each([
  ["no radius", [], /^BAD_OPTION: `radius`/],
  ["a bare penalty", [0, () => 1], /^BAD_OPTION/],
  ["a misspelt option", [0, { penalti: () => 1 }], /^BAD_OPTION.*"penalty"/],
  ["a penalty that is a number", [0, { penalty: 2 }], /^BAD_OPTION: `penalty` can't be 2/],
  ["a penalty that gives nothing", [0, { penalty: () => {} }], /^BAD_OPTION: `penalty` gave undefined/],
  ["a penalty that gives text", [0, { penalty: () => "1" }], /^BAD_OPTION: `penalty` gave "1"/],
  ["a penalty that gives NaN", [0, { penalty: () => Number.NaN }], /^BAD_OPTION: `penalty` gave NaN/],
  ["a penalty that leaves no cost", [0, { penalty: () => -1 }], /^BAD_OPTION: `penalty` gave -1/],
  ["a penalty past the limit", [0, { penalty: () => 1e9 }], /^TOO_LARGE/],
])("inflate refuses %s", (_, args, message) => {
  expect(failure(() => inflate(grid, ...args))).toMatch(message);
});
