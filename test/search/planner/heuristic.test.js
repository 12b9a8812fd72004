import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { prepare } from "../../../src/index.ts";
import { terrainOf } from "../../../src/model/grid.ts";
import { LandmarkGraph } from "../../../src/search/planner/graph.ts";
import { LandmarkChooser } from "../../../src/search/planner/heuristic.ts";
import { Landmarks } from "../../../src/search/planner/landmarks.ts";
import { FARTHEST } from "../../../src/search/planner/scale.ts";
import { problemOf } from "../../../src/search/problem/problem.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { withView } from "../../../src/search/view/view.ts";
import { explained } from "../../support/agree.js";
import { randomPiece } from "../../support/cases.js";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { randomLandscape, serpentine } from "../../support/landscapes.js";
import { oracle } from "../../support/oracle.js";
import { assertBest, editBoth, overflowLog, plannerFor } from "../../support/planners.js";
import { gridOf } from "../../support/product.js";
import { rulesOf } from "../../support/rules.js";

const PALETTES = [
  [1],
  [0.3],
  [1, 2, 5],
  [0.1, 0.7, 1.3],
  [1e-6, 3e-6],
  [2e8, 1e9],
  [1, 1, 1, 30_000],
  [1e-6, 1e-6, 2e-6, 1e9],
  [1e-6, 1, 1e9, 1e9, 1e9, 1e9, 1e9],
];
const PRICES = [0, 0, 1e-7, 0.1, 1 / 3, 3, 70_000, 1e12, 1e100, Infinity, (degrees) => degrees / 45];

const randomUnit = (roll) => ({
  piece: roll.pick(["4-way", "4-way", "8-way", "8-way-cut", "king", "knight", randomPiece(roll)]),
  turnCost: roll.pick(PRICES),
});

function chooserFor(grid, options) {
  const { terrain, movement, turning } = readQuery(grid, { x: 0, y: 0 }, [], { ...options, openEnds: true });
  return new LandmarkChooser(new Landmarks(terrain, new LandmarkGraph(movement, turning)));
}

/** The guide of a case as a function of a point and a vector, or null while no landmark is ready. */
function boundOf(chooser, grid, { from, to, options }) {
  const query = readQuery(grid, from, to, options);
  const guide = withView(query, (view) => chooser.heuristicFor(problemOf(query, view)));
  const facings = new Map(query.movement.hops.map(({ dx, dy, direction }) => [`${dx},${dy}`, direction]));
  return guide && (({ x, y }, { key }) => guide.at(query.terrain.cellAt(x, y), facings.get(key)));
}

/** No hop or turn lowers the bound by more than it costs, and nothing is left of it at a goal. */
function assertConsistent(problem, bound) {
  const rules = rulesOf(problem);
  const hops = [...rules.hops.values()];
  const turns = hops.flatMap((a) => hops.map((b) => [a, b, rules.turn(a.vector, b.vector).cost]));
  const check = (before, cost, after, { x, y }) => {
    // Rounding is in proportion to the cell's own cost too, which a route has paid on its way in.
    if (before <= after + cost + 1e-13 * (Math.abs(after) + cost + problem.costs[y][x])) return;
    assert.fail(`At (${x}, ${y}) the bound falls from ${before} to ${after} for a cost of ${cost}.`);
  };
  for (const point of openCells(problem.costs)) {
    for (const hop of hops) {
      const cost = rules.hopCost(point.x, point.y, hop, false);
      const next = { x: point.x + hop.vector[0], y: point.y + hop.vector[1] };
      if (cost < Infinity) check(bound(point, hop), cost, bound(next, hop), point);
    }
    for (const [a, b, price] of turns) check(bound(point, a), price, bound(point, b), point);
  }
  for (const goal of rules.goals) for (const hop of hops) check(bound(goal, hop), 0, 0, goal);
}

/** Calls `check` on a case at first, and after each of some edits and a little or much of the work that mends them. */
function throughEdits(roll, map, options, rounds, check) {
  const grid = gridOf(map.costs);
  const chooser = chooserFor(grid, options);
  const solve = plannerFor(grid, options);
  roll.list(rounds, () => {
    const open = openCells(map.costs);
    if (open.length > 0) {
      const to = roll.some(1, roll.pick([1, 3]), () => roll.pick(open));
      const problem = { costs: map.costs, from: roll.pick(open), to, options };
      const bound = boundOf(chooser, grid, problem);
      if (bound) explained(problem, "a guide", () => check(problem, bound, { chooser, grid, solve }));
    }
    if (roll.chance(0.2)) map.palette = roll.pick(PALETTES);
    roll.some(1, 4, () => {
      editBoth(roll, map, grid, roll.pick([1, 1, 3, 20]));
      if (roll.chance(0.05)) overflowLog(grid);
      chooser.landmarks.follow(terrainOf(grid));
      chooser.landmarks.repair(roll.pick([0, 0.1, 1, 5, 50]) * open.length, roll.pick([1, 512]));
    });
  });
}

test("no bound is above the oracle's cost, and a maxCost of just that cost keeps the route", () => {
  let close = 0;
  holds(150, anyDice, (roll) => {
    const palette = roll.pick(PALETTES);
    const costs = randomCosts(roll, roll.between(1, 9), roll.between(1, 9), roll.pick([0, 0.15, 0.3]), palette);
    throughEdits(roll, { costs, palette }, randomUnit(roll), 4, (problem, bound, { chooser, grid, solve }) => {
      assertConsistent(problem, bound);
      const expected = oracle(problem);
      if (expected === null) return;
      const { from, to, options } = problem;
      const [cost] = expected.values;
      const cellOf = ({ x, y }) => terrainOf(grid).cellAt(x, y);
      const guided = Math.min(...Array.from(rulesOf(problem).hops.values(), (hop) => bound(from, hop)));
      const between = Math.min(...to.map((goal) => chooser.between(cellOf(from), cellOf(goal))));
      assert(Math.max(guided, between) <= cost * (1 + 1e-14), `${guided} or ${between} is above ${cost}`);
      if (guided > 0.9 * cost) close++;
      const limited = { ...problem, options: { ...options, maxCost: cost } };
      assertBest(limited, solve(limited), expected);
    });
  });
  expect(close).toBeGreaterThan(30);
});

test("a guide is consistent on larger maps, while repairs and renewals are half done", () => {
  let halfDone = 0;
  holds(15, anyDice, (roll) => {
    const palette = roll.pick(PALETTES);
    const map = { costs: randomLandscape(roll, palette, 20, roll.pick([30, 30, 80])), palette };
    throughEdits(roll, map, randomUnit(roll), 5, (problem, bound, { chooser: { landmarks } }) => {
      assertConsistent(problem, bound);
      if (landmarks.ready.length < landmarks.count) halfDone++;
    });
  });
  expect(halfDone).toBeGreaterThan(3);
});

test("distances past 16 bits only weaken a bound", () => {
  const costs = serpentine(400, 349);
  const grid = gridOf(costs);
  const problem = { costs, from: { x: 0, y: 0 }, to: { x: 399, y: 348 }, options: {} };
  const length = 175 * 399 + 348;
  const chooser = chooserFor(grid, {});
  expect(chooser.landmarks.distances.entries.includes(FARTHEST)).toBe(true);
  const bound = boundOf(chooser, grid, problem);
  assertConsistent(problem, bound);
  expect(bound(problem.from, { key: "1,0" })).toBeGreaterThan(10_000);
  const { findRoute } = prepare(grid);
  expect(findRoute(problem.from, problem.to, { maxCost: length }).cost).toBe(length);
  expect(findRoute(problem.from, problem.to, { maxCost: length - 1 })).toBeNull();
});

test("a start that costs 1e9 doesn't drown the differences between cheap routes", () => {
  holds(10, anyDice, (roll) => {
    const costs = randomCosts(roll, 100, 4, 0, [1e-6, 1.01e-6, 1.02e-6]);
    const [from, to] = [roll.between(0, 10), roll.between(80, 99)].map((x) => ({ x, y: roll.between(0, 3) }));
    const problem = { costs, from, to, options: {} };
    const grid = gridOf(costs);
    const solve = plannerFor(grid, {});
    costs[from.y][from.x] = 1e9;
    grid.setCost(from.x, from.y, 1e9);
    assertBest(problem, solve(problem), oracle(problem));
  });
});
