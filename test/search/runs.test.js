import { expect, test } from "vitest";
import { findRoute, flowTo, Grid, reach } from "../../src/index.ts";
import { assertAgrees, explained } from "../support/agree.js";
import { randomMap, randomOptions, randomRuns, withEnds, withStarts } from "../support/cases.js";
import { assertField } from "../support/field.js";
import { anyDice, holds, randomCosts } from "../support/generate.js";
import { oracle } from "../support/oracle.js";
import { failure, gridOf } from "../support/product.js";
import { walk } from "../support/walk.js";

const at = (x, y) => ({ x, y });
const DASH = {
  moves: [
    { dx: 1, dy: 0 },
    { dx: 2, dy: 0 },
  ],
};

test.each([
  ["the first and the last run count", at(1, 0), { minRun: 2 }, 5],
  ["a reversal ends a run", at(5, 0), { maxRun: 3 }, 7],
  ["a route may have no hop", at(0, 0), { minRun: 3 }, 0],
  ["a turn on the spot makes no run", at(3, 0), { minRun: 3, heading: "north", arrive: "west", turnCost: 10 }, 23],
  ["a heading adds no hop to the first run", at(3, 0), { maxRun: 3, heading: "east" }, 3],
  ["a run counts hops, not cells", at(4, 0), { piece: DASH, maxRun: 2 }, 4],
  ["different hops in one direction are one run", at(3, 0), { piece: DASH, minRun: 2, maxRun: 2 }, 3],
  ["a run counts hops, not moves", at(4, 0), { piece: "rook", minRun: 4 }, 4],
  ["no run fits the map", at(5, 0), { minRun: 6 }, undefined],
])("in a corridor of six cells, %s", (_, to, options, cost) => {
  const problem = { costs: [Array(6).fill(1)], from: at(0, 0), to, options };
  expect(oracle(problem)?.values[0]).toBe(cost);
  assertAgrees(problem);
});

test.each([{ minRun: 2 }, { maxRun: 2 }])("the walker refuses runs of 3 hops and 1 under %j", (options) => {
  const problem = { costs: [Array(4).fill(1), Array(4).fill(1)], from: at(0, 0), to: at(3, 1), options };
  const route = findRoute(gridOf(problem.costs), problem.from, problem.to, { minimize: ["turns", "cost"] });
  expect(() => walk(problem, route)).toThrow(/no run of/);
});

function assertSearches(roll, map, options) {
  const problem = withEnds(roll, map, options);
  if (problem === null) return;
  assertAgrees(problem);
  const open = withStarts(roll, map, options);
  explained(open, "reach", () => assertField(open, reach(gridOf(map.costs, map.exits), open.from, open.options)));
}

test("every algorithm, and reach, agree with the oracle on runs among other options", () => {
  holds(250, anyDice, (roll) => {
    const map = randomMap(roll, 9, 0.4);
    const { minRun, maxRun, ...options } = randomOptions(roll, map, roll.pick([0.05, 0.25]));
    assertSearches(roll, map, { ...options, ...randomRuns(roll, 4) });
  });
});

test("they agree on runs of dozens of hops", () => {
  holds(20, anyDice, (roll) => {
    const costs = randomCosts(roll, roll.between(40, 60), roll.between(1, 3), roll.pick([0, 0.02]), [1, 2, 5]);
    const runs = { minRun: roll.pick([1, 1, 2, 9, 30]), maxRun: roll.pick([31, 32, 33, 38, Infinity]) };
    const turnCost = roll.pick([0, 3, (degrees) => (degrees === 180 ? Infinity : 0)]);
    assertSearches(roll, { costs }, { ...runs, turnCost, minimize: roll.pick(["cost", "cost", "turns", "moves"]) });
  });
});

test.each([
  [{ minRun: 4, maxRun: 3 }, /^BAD_OPTION.*`minRun` is 4 and `maxRun` is 3/],
  [{ minRun: 0 }, /^BAD_OPTION.*minRun.*whole number from 1/],
  [{ minRun: 1.5 }, /^BAD_OPTION.*minRun.*1\.5/],
  [{ minRun: Infinity }, /^BAD_OPTION.*minRun.*Infinity/],
  [{ minRun: "2" }, /^BAD_OPTION.*minRun.*"2"/],
  [{ maxRun: 0 }, /^BAD_OPTION.*maxRun.*whole number from 1/],
  [{ maxRun: 2.5 }, /^BAD_OPTION.*maxRun.*2\.5/],
  [{ maxRun: Number.NaN }, /^BAD_OPTION.*maxRun.*NaN/],
  [{ maxRuns: 2 }, /^BAD_OPTION.*Did you mean "maxRun"/],
])("every search refuses %o", (options, message) => {
  const grid = new Grid(3, 3);
  expect(failure(() => findRoute(grid, at(0, 0), at(1, 1), options))).toMatch(message);
  expect(failure(() => reach(grid, at(0, 0), options))).toMatch(message);
  expect(failure(() => flowTo(grid, at(0, 0), options))).toMatch(message);
});
