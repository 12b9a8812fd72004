import { expect, onTestFinished, test, vi } from "vitest";
import { Segments } from "../../src/geometry/segments.ts";
import { findRoute, flowTo, Grid, inflate, reach, smooth } from "../../src/index.ts";
import { randomPiece, randomPoint, withEnds } from "../support/cases.js";
import { anyDice, holds } from "../support/generate.js";
import { gridOf } from "../support/product.js";
import { COMPASS, PIECES } from "../support/rules.js";
import { radiusOf } from "../support/sight.js";
import { randomRadius, roomyWorld } from "../support/sight-cases.js";
import { assertSmoothed } from "../support/smoothed.js";
import { optionsFor } from "../support/worlds.js";

const at = (x, y) => ({ x, y });
const points = (...pairs) => pairs.map(([x, y]) => at(x, y));
const doublesBack = (route) => new Set(route.cells().map(({ x, y }) => `${x},${y}`)).size < route.cells().length;

/** Smooths the routes that `optionsOf` leads to, checks each, and counts what they had. */
function survey(runs, side, optionsOf) {
  const seen = { shortcuts: 0, links: 0, loops: 0, wallEnds: 0 };
  holds(runs, anyDice, (roll) => {
    const world = roomyWorld(roll, side);
    const { map, grid } = world;
    const problem = withEnds(roll, map, optionsOf(roll, world));
    const route = problem && findRoute(grid, problem.from, problem.to, problem.options);
    if (!route) return;
    // A line may be asked for on a map that has changed under its route.
    if (roll.chance(0.2)) world.edit(roll, 4);
    const { size, avoid } = problem.options;
    const radius = randomRadius(roll);
    const line = smooth(grid, route, { size, avoid, radius: radius.cells });
    seen.shortcuts += assertSmoothed(map, route, line, { size, avoid, radius });
    seen.links += Number("links" in route);
    seen.loops += Number(doublesBack(route));
    seen.wallEnds += Number([line[0], line.at(-1)].some(({ x, y }) => map.costs[y][x] === Infinity));
  });
  return seen;
}

test("it keeps every rule on the routes of all pieces and options", () => {
  const seen = survey(1500, 12, (roll, world) => optionsFor(roll, world, roll.pick([0.05, 0.2])));
  expect(seen.shortcuts).toBeGreaterThan(50);
  expect(Math.min(seen.links, seen.wallEnds)).toBeGreaterThan(2);
});

test("it keeps every rule on routes that are long enough to tighten", () => {
  const seen = survey(150, 50, (roll, { map }) => ({
    piece: roll.pick(["4-way", "4-way", "8-way", "king", "knight"]),
    minimize: roll.pick(["cost", "cost", "turns"]),
    size: roll.pick([1, 1, 2]),
    avoid: roll.some(0, 3, () => randomPoint(roll, map.costs)),
  }));
  expect(seen.shortcuts).toBeGreaterThan(50);
});

test("it keeps every rule on routes that double back", () => {
  const seen = survey(1200, 10, (roll) => ({
    piece: roll.chance(0.2) ? randomPiece(roll) : roll.pick(["4-way", "8-way", ...Object.keys(PIECES)]),
    ...roll.pick([{ minRun: 3 }, { minRun: 4 }, { turnCost: (degrees) => (degrees > 45 ? Infinity : 0) }]),
    heading: roll.pick(Object.keys(COMPASS)),
  }));
  expect(seen.loops).toBeGreaterThan(20);
});

test("an open room takes one segment, whichever search made the route", () => {
  const [grid, from, to] = [new Grid(9, 5), at(0, 0), at(8, 3)];
  const routes = [findRoute(grid, from, to), reach(grid, from).routeTo(to), flowTo(grid, to).routeFrom(from)];
  for (const route of routes) expect(smooth(grid, route)).toEqual([from, to]);
});

test("a route with no hop is one point", () => {
  const grid = new Grid(1, 1);
  expect(smooth(grid, findRoute(grid, at(0, 0), at(0, 0)))).toEqual([at(0, 0)]);
});

test("a route that comes back to its start keeps both ends", () => {
  const [grid, home] = [new Grid(3, 3), at(1, 1)];
  const turnCost = (degrees) => (degrees === 90 ? 1 : Infinity);
  const route = findRoute(grid, home, home, { heading: "east", arrive: "west", turnCost });
  expect([route.distance, smooth(grid, route)]).toEqual([4, [home, home]]);
});

test("a line stays on a cheap road, and cuts across ground that is no dearer", () => {
  const lineOver = (cost) => {
    const grid = Grid.from(5, 5, (x, y) => (y === 0 || x === 4 ? 1 : cost));
    return smooth(grid, findRoute(grid, at(0, 0), at(4, 4)));
  };
  expect(lineOver(9)).toEqual(points([0, 0], [4, 0], [4, 4]));
  expect(lineOver(1.1)).toEqual(points([0, 0], [4, 4]));
});

test("a cheap stretch is weighed exactly after a very dear one", () => {
  const costs = [0, 1, 2, 3].map((y) =>
    Array.from({ length: 104 }, (_, x) => {
      if (x < 100) return y === 0 ? 1e9 : Infinity;
      return y === 0 || x === 103 ? 1e-6 : 2e-6;
    }),
  );
  const grid = gridOf(costs);
  const route = findRoute(grid, at(0, 0), at(103, 3), { minimize: "turns" });
  const line = smooth(grid, route);
  assertSmoothed({ costs }, route, line, { radius: radiusOf(0) });
  expect(line).toHaveLength(3);
});

test.each([
  ["at its start", at(0, 0), 3],
  ["at its end", at(1, 1), 3],
  ["that it only touches", at(0, 1), 2],
])("a shortcut with a one-way cell %s, at %j, leaves %d points", (_, { x, y }, count) => {
  const grid = new Grid(2, 2);
  grid.setExits(x, y, ["east"]);
  expect(smooth(grid, findRoute(grid, at(0, 0), at(1, 1)))).toHaveLength(count);
});

test("both ends of a link stay, even in line with the walk", () => {
  const grid = new Grid(9, 1);
  grid.setLink(at(2, 0), at(6, 0), 0);
  expect(smooth(grid, findRoute(grid, at(0, 0), at(8, 0)))).toEqual(points([0, 0], [2, 0], [6, 0], [8, 0]));
});

test.each([0, 0.4])("a staircase of 100,000 cells becomes one segment, with a radius of %d", (radius) => {
  const grid = Grid.from(99_990, 11, (x, y) => (x + y === 10 ? 1 + 1e-12 : 1));
  const route = findRoute(grid, at(0, 0), at(99_989, 10));
  expect([route.cells().length, smooth(grid, route, { radius })]).toEqual([100_000, points([0, 0], [99_989, 10])]);
});

test("a winding corridor of 100,000 cells keeps each corner", () => {
  const grid = Grid.from(4, 40_001, (x, y) => (y % 2 === 0 || x === (y % 4 === 1 ? 3 : 0) ? 1 : Infinity));
  const route = findRoute(grid, at(0, 0), at(0, 40_000));
  expect(route.cells()).toHaveLength(100_001);
  expect(smooth(grid, route)).toEqual(route.waypoints);
});

test.each([
  ["bishop", (x) => x % 2 === 0],
  ["knight", (x) => x % 2 === 1],
  ["knight", (x) => x % 4 !== 2],
])("a %s's weave between pillars, where sight comes and goes, takes work near its length", (piece, isPillar) => {
  const grid = Grid.from(10_001, 3, (x, y) => (y === 1 && isPillar(x) ? Infinity : 1));
  const route = findRoute(grid, at(0, 0), at(10_000, 0), { piece });
  const weight = vi.spyOn(Segments.prototype, "weight");
  onTestFinished(() => weight.mockRestore());
  expect(smooth(grid, route)).toEqual(points([0, 0], [10_000, 0]));
  const spanned = weight.mock.calls.reduce((sum, [from, to]) => sum + to - from, 0);
  expect(spanned / route.moves).toBeLessThan(100);
});

test("it keeps every rule on weaves that take several sweeps", () => {
  holds(12, anyDice, (roll) => {
    const isPillar = (x, y) => y === 1 && x % 2 === 0;
    const costs = [0, 1, 2].map((y) => Array.from({ length: 141 }, (_, x) => (isPillar(x, y) ? Infinity : 1)));
    roll.some(0, 2, () => costs[roll.pick([0, 2])].splice(2 * roll.between(0, 69) + 1, 1, roll.pick([9, Infinity])));
    const grid = gridOf(costs);
    const route = findRoute(grid, at(0, 0), at(140, 0), { piece: "bishop" });
    expect(assertSmoothed({ costs }, route, smooth(grid, route), { radius: radiusOf(0) })).toBeGreaterThan(0);
  });
});

test("no shortcut crosses a cell with a toll, and inflate keeps tolls", () => {
  const grid = new Grid(5, 5);
  const line = () => smooth(grid, findRoute(grid, { x: 0, y: 0 }, { x: 4, y: 4 }, { minimize: "turns" }));
  expect(line()).toHaveLength(2);
  grid.setToll(2, 2, "north", 1);
  expect(line()).toHaveLength(3);
  expect(inflate(grid, 0).tollAt(2, 2, "north")).toBe(1);
});
