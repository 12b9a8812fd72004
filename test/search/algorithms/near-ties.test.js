// Costs within one part in 10^9 are equal, which is far more than rounding, so the second measure must decide there.
import { expect, test } from "vitest";
import { findRoute, flowTo, Grid, reach } from "../../../src/index.ts";
import { assertAgrees, explained } from "../../support/agree.js";
import { randomMap, randomOptions, withEnds, withGoals, withStarts } from "../../support/cases.js";
import { assertField } from "../../support/field.js";
import { assertFlow, unitsOf } from "../../support/flow.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { oracleField } from "../../support/oracle.js";
import { gridOf, gridOfMap } from "../../support/product.js";

const minimize = ["cost", "turns"];
const PAIRS = [minimize, ["turns", "cost"], ["moves", "cost"], ["cost", "moves"]];

/** Corner to corner of a square, where the routes with one turn cost more than those with two by this share. */
function dearCorners(side, share) {
  const costs = Array.from({ length: side }, () => Array(side).fill(1));
  costs[0][side - 1] = costs[side - 1][0] = 1 + 2 * (side - 1) * share;
  const [from, to] = [0, side - 1].map((at) => ({ x: at, y: at }));
  return { costs, from, to, options: { minimize } };
}

const turnsByReach = ({ costs, from, to, options }) => reach(gridOf(costs), from, options).routeTo(to).turns;

test.each([
  [1e-12, 1],
  [1e-11, 1],
  [1e-10, 1],
  [9e-10, 1],
  [1.1e-9, 2],
  [1e-8, 2],
])("where one turn costs more than two by a share of %d, the route has %d", (share, turns) => {
  // The tolerance follows the whole route, so the longer one forgives a far dearer corner.
  for (const problem of [dearCorners(3, share), dearCorners(40, share)]) {
    expect(findRoute(gridOf(problem.costs), problem.from, problem.to, problem.options).turns).toBe(turns);
    assertAgrees(problem);
  }
});

test("every algorithm agrees with the oracle on maps full of near ties", () => {
  holds(150, anyDice, (roll) => {
    const palette = [1, 1 + roll.pick([3e-12, 1e-10, 7e-10]), roll.pick([1, 2])];
    const costs = randomCosts(roll, roll.between(2, 7), roll.between(2, 7), roll.pick([0, 0.15]), palette);
    const problem = withEnds(roll, { costs }, { minimize, piece: roll.pick(["4-way", "8-way", "knight"]) });
    if (problem) assertAgrees(problem);
  });
});

test("reach lets turns decide a near tie, and not a wider gap", () => {
  expect([1e-12, 1e-10, 1.1e-9].map((share) => turnsByReach(dearCorners(40, share)))).toEqual([1, 1, 2]);
});

test("reach keeps a route that comes within the tolerance only at its end", () => {
  expect(turnsByReach(dearCorners(3, 9e-10))).toBe(1);
});

test("reach keeps both of two first hops that tie at one cell", () => {
  const starts = [
    { x: 0, y: 1 },
    { x: 1, y: 0 },
  ];
  const turnsFrom = (from) => reach(new Grid(3, 2), from, { minimize, maxMoves: 99 }).routeTo({ x: 2, y: 1 }).turns;
  expect([starts, starts.toReversed()].map(turnsFrom)).toEqual([0, 0]);
});

test.each([1e13, 1e100])("a price of %d on turns hides no difference between routes that make none", (turnCost) => {
  const starts = [2, 1].map((x) => ({ x, y: 0 }));
  const field = reach(new Grid(3, 1), starts, { minimize: ["turns", "cost"], turnCost });
  expect(field.routeTo({ x: 0, y: 0 }).cost).toBe(1);
});

test("routes, fields and flows agree with the oracle under prices that dwarf every cost", () => {
  holds(120, anyDice, (roll) => {
    const map = randomMap(roll, 5, 0.4);
    const price = roll.pick([1e9, 1e13, 1e16, 1e100]);
    const turnCost = roll.pick([price, price, (degrees) => (degrees > 90 ? price : 1)]);
    const options = {
      ...randomOptions(roll, map, 0.2),
      turnCost,
      ...(roll.chance(0.6) && { minimize: roll.pick(PAIRS) }),
    };
    const [route, field, flow] = [withEnds, withStarts, withGoals].map((make) => make(roll, map, options));
    if (route === null || field === null || flow === null) return;
    const grid = gridOfMap(map);
    assertAgrees(route);
    explained(field, "reach", () => assertField(field, reach(grid, field.from, field.options), oracleField(field)));
    const units = unitsOf(flow, undefined, [undefined, "east"]);
    explained(flow, "flowTo", () => assertFlow(flowTo(grid, flow.to, flow.options), units));
  });
});

test.each([
  [1e9, 3],
  [1e5, 1.0001],
])(
  "past doors that cost %d, a cell of %d is within the tolerance, so the route with fewer turns wins",
  (door, cost) => {
    const isPost = (x, y) => y >= 45 && x % 3 === 2 && y % 3 === 0;
    const grid = Grid.from(60, 60, (x, y) => {
      if ([20, 30, 40].includes(x)) return y === 30 ? door : Infinity;
      return isPost(x, y) ? Infinity : x === 10 && y === 30 ? cost : 1;
    });
    expect(findRoute(grid, { x: 0, y: 18 }, { x: 50, y: 30 }, { minimize: ["cost", "turns"] }).turns).toBe(1);
  },
);

test.each([1e-17, 1e-299, Number.MIN_VALUE])("a useless link that costs %d changes no route", (cost) => {
  const grid = Grid.from(20, 20, (x, y) => (["15,0", "0,9"].includes(`${x},${y}`) ? Infinity : 1));
  grid.setLink({ x: 3, y: 17 }, { x: 4, y: 19 }, cost);
  expect(findRoute(grid, { x: 0, y: 0 }, { x: 15, y: 9 }, { turnCost: 1 }).cost).toBe(26);
});
