// Costs within one part in 10^9 are equal, which is far more than rounding, so the second measure must decide there.
import { expect, test } from "vitest";
import { findRoute, Grid, reach } from "../../../src/index.ts";
import { assertAgrees } from "../../support/agree.js";
import { withEnds } from "../../support/cases.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { gridOf } from "../../support/product.js";

const minimize = ["cost", "turns"];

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
