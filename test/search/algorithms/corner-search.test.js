// The corner search prunes by rules that hold for some best route alone, so a flaw may show in one pair of cells.
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { terrainOf } from "../../../src/model/grid.ts";
import { cornerSearch, solveByCorners } from "../../../src/search/algorithms/corner-search/corner-search.ts";
import { answer } from "../../../src/search/find-route.ts";
import { PASS } from "../../../src/search/problem/algorithm.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { wallCountsOf } from "../../../src/search/view/wall-counts.ts";
import { assertValues, explained } from "../../support/agree.js";
import { randomPoint } from "../../support/cases.js";
import { anyDice, costsOfText, holds, openCells, randomCosts } from "../../support/generate.js";
import { oracleField } from "../../support/oracle.js";
import { gridOf } from "../../support/product.js";
import { COMPASS } from "../../support/rules.js";
import { walk } from "../../support/walk.js";

const ALGORITHMS = [
  { handles: cornerSearch.handles, solve: (problem) => solveByCorners(problem, () => true) },
  { handles: -1, solve: () => assert.fail(PASS.description) },
];

function assertRoute(grid, problem, values) {
  explained(problem, "cornerSearch", () => {
    const route = answer(readQuery(grid, problem.from, problem.to, problem.options), ALGORITHMS);
    assert.equal(route === null, values === null);
    if (route === null) return;
    walk(problem, route);
    assertValues(route, problem.options.minimize, values);
  });
}

/** With a heading, each pair is also asked backward, where the heading becomes the way to arrive. */
function assertAllPairs(costs, options, grid = gridOf(costs)) {
  const { heading, ...rest } = options;
  const names = Object.keys(COMPASS);
  const backward = { ...rest, arrive: names[(names.indexOf(heading) + 4) % 8] };
  const cells = openCells(costs).filter(({ x, y }) => !options.avoid?.some((point) => point.x === x && point.y === y));
  for (const from of cells) {
    const field = oracleField({ costs, from, options });
    for (const to of cells) {
      assertRoute(grid, { costs, from, to, options }, field[to.y][to.x]);
      if (heading) assertRoute(grid, { costs, from: to, to: from, options: backward }, field[to.y][to.x]);
    }
  }
}

const byAngle = (flat, slope) => (degrees) => flat + (slope * degrees) / 45;
const FOUR_WAY = [
  ...[0.3, 1, 3, 40, byAngle(0, 1), byAngle(1, 0.5)].map((turnCost) => ({ turnCost })),
  ...[0, 0.5, 2].map((turnCost) => ({ turnCost, minimize: ["cost", "turns"] })),
  ...[0, 1].map((turnCost) => ({ turnCost, minimize: ["turns", "cost"] })),
];
const EIGHT_WAY = [
  ...[0.3, 0.7, 1, 1.5, 2, 3.4, byAngle(0, 1), byAngle(1, 0.5)].map((turnCost) => ({ turnCost })),
  ...[0, 1].map((turnCost) => ({ turnCost, minimize: ["cost", "turns"] })),
];

test.each([
  ["4-way", FOUR_WAY],
  ["8-way", EIGHT_WAY],
  ["8-way-cut", EIGHT_WAY],
  ["king", EIGHT_WAY],
])("%s agrees with the oracle on every pair of cells of small maps, before and after edits", (piece, choices) => {
  holds(8, anyDice, (roll) => {
    const costs = randomCosts(roll, roll.between(3, 9), roll.between(3, 8), roll.pick([0.05, 0.12, 0.2, 0.3, 0.4]));
    const options = { piece, ...roll.pick(choices) };
    if (roll.chance(0.4)) options.heading = roll.pick(Object.keys(COMPASS));
    if (roll.chance(0.2)) options.avoid = roll.some(1, 3, () => randomPoint(roll, costs));
    const grid = gridOf(costs);
    assertAllPairs(costs, options, grid);
    for (const { x, y } of roll.some(1, 8, () => randomPoint(roll, costs))) {
      costs[y][x] = costs[y][x] === 1 ? Infinity : 1;
      grid.setCost(x, y, costs[y][x]);
    }
    assertAllPairs(costs, options, grid);
  });
});

test("a map's free obstacles and sides of walls are counted, through edits", () => {
  const grid = gridOf(costsOfText([".......", ".#..##.", ".......", "...#..."]));
  const counts = () => {
    const { openCells, wallSides, islands } = wallCountsOf(terrainOf(grid));
    return { openCells, wallSides, islands };
  };
  // Two obstacles stand free, and the map's edge is an enclosure.
  expect(counts()).toEqual({ openCells: 24, wallSides: 34, islands: 1 });
  grid.setCost(0, 1, Infinity);
  expect(counts()).toEqual({ openCells: 23, wallSides: 34, islands: 0 });
});
