// A few cheap cells lower the heuristic by a bound on what they save, and a bound that is too small shows in few pairs of cells.
import assert from "node:assert/strict";
import { test } from "vitest";
import { cornerSearch, solveByCorners } from "../../../src/search/algorithms/corner-search/corner-search.ts";
import { raySearch } from "../../../src/search/algorithms/ray-search/ray-search.ts";
import { answer } from "../../../src/search/find-route.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { assertValues, explained } from "../../support/agree.js";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { oracleField } from "../../support/oracle.js";
import { gridOf } from "../../support/product.js";

const NEVER_PASSES = { handles: -1, solve: () => assert.fail("The algorithm passed") };
const ALGORITHMS = {
  raySearch,
  cornerSearch: { handles: cornerSearch.handles, solve: (problem) => solveByCorners(problem, () => true) },
};

test.each(Object.keys(ALGORITHMS))(
  "%s finds the least cost with a price past a few cheap cells, for every pair",
  (name) => {
    holds(6, anyDice, (roll) => {
      const costs = randomCosts(roll, roll.between(5, 9), roll.between(4, 6), roll.pick([0, 0.1, 0.2]));
      const cells = openCells(costs);
      for (const { x, y } of roll.some(1, 4, () => roll.pick(cells))) costs[y][x] = roll.pick([0.1, 0.5, 0.8]);
      const [grid, options] = [
        gridOf(costs),
        { piece: roll.pick(["4-way", "8-way"]), turnCost: roll.pick([0.5, 1, 1.5]) },
      ];
      const algorithms = [ALGORITHMS[name], name === "raySearch" ? NEVER_PASSES : raySearch];
      for (const from of cells) {
        const field = oracleField({ costs, from, options });
        for (const to of cells) {
          explained({ costs, from, to, options }, name, () => {
            const [route, values] = [answer(readQuery(grid, from, to, options), algorithms), field[to.y][to.x]];
            assert.equal(route === null, values === null);
            if (route !== null) assertValues(route, "cost", values);
          });
        }
      }
    });
  },
);
