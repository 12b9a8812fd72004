import { expect, test } from "vitest";
import { reach } from "../../../src/index.ts";
import { assertAgrees, explained, runs } from "../../support/agree.js";
import { randomExits, randomMap, randomOptions, randomPoint, withEnds, withStarts } from "../../support/cases.js";
import { assertField } from "../../support/field.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { gridOf } from "../../support/product.js";

function edit(roll, map, grid) {
  const { x, y } = randomPoint(roll, map.costs);
  if (Object.keys(map.exits).length > 0 && roll.chance(0.3)) {
    map.exits[`${x},${y}`] = randomExits(roll);
    grid.setExits(x, y, map.exits[`${x},${y}`]);
  } else {
    map.costs[y][x] = roll.chance(0.35) ? Infinity : roll.pick(map.palette);
    grid.setCost(x, y, map.costs[y][x]);
  }
}

test.each([
  ["few", 0.08],
  ["some", 0.25],
  ["most", 0.6],
])("every algorithm agrees with the oracle on mixes of %s options, with edits between queries", (_, share) => {
  holds(share < 0.1 ? 500 : 300, anyDice, (roll) => {
    const map = randomMap(roll, 7, share);
    const grid = gridOf(map.costs, map.exits);
    let options = randomOptions(roll, map, share);
    for (let round = 0; round < 4; round++) {
      if (roll.chance(0.4)) options = randomOptions(roll, map, share);
      const problem = withEnds(roll, map, options);
      if (problem) assertAgrees(problem, grid);
      roll.some(0, roll.pick([2, 5, 150]), () => edit(roll, map, grid));
    }
  });
});

test("every algorithm agrees with the oracle on 4-way mixes with one price for turns", () => {
  holds(80, anyDice, (roll) => {
    const map = randomMap(roll, 7, 0.2);
    const options = { ...randomOptions(roll, map, 0.1), piece: "4-way", minimize: "cost", turnCost: roll.pick([1, 3]) };
    const problem = withEnds(roll, map, options);
    if (problem) assertAgrees(problem);
  });
});

test("those mixes reach every algorithm for squares without links", () => {
  const { hexagonDive, raysPastLinks, ...others } = runs;
  for (const [name, count] of Object.entries(others)) expect(count, name).toBeGreaterThan(20);
});

test("nearest gives the same route whatever earlier failures have taught the grid", () => {
  holds(150, anyDice, (roll) => {
    const map = { costs: randomCosts(roll, 9, 9, 0.4), exits: {} };
    const grid = gridOf(map.costs);
    for (let round = 0; round < 6; round++) {
      const problem = withEnds(roll, map, { nearest: true, piece: roll.pick(["4-way", "bishop"]) });
      assertAgrees(problem, grid);
    }
  });
});

test("reach agrees with the oracle at every cell, and keeps its answers through edits", () => {
  holds(700, anyDice, (roll) => {
    const map = randomMap(roll, 6, 0.3);
    const problem = structuredCopy(withStarts(roll, map, randomOptions(roll, map, roll.pick([0.1, 0.3]))));
    if (problem === null) return;
    const grid = gridOf(map.costs, map.exits);
    const field = reach(grid, problem.from, problem.options);
    roll.some(5, 5, () => edit(roll, map, grid));
    reach(grid, randomPoint(roll, map.costs), { openEnds: "start" });
    explained(problem, "reach", () => assertField(problem, field));
  });
});

function structuredCopy(problem) {
  return problem && { ...problem, costs: structuredClone(problem.costs), exits: structuredClone(problem.exits) };
}
