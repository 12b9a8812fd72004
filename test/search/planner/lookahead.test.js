import assert from "node:assert/strict";
import { test } from "vitest";
import { lookaheadOf } from "../../../src/search/algorithms/jump-search/lookahead.ts";
import { jumpRulesOf } from "../../../src/search/algorithms/jump-search/rules.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { editBoth } from "../../support/planners.js";
import { gridOf } from "../../support/product.js";

test.each(["4-way", "8-way", "8-way-cut", "king"])(
  "a repaired lookahead table equals a fresh one on open cells, for %s",
  (piece) => {
    const tableOf = (grid) => {
      const { terrain, movement } = readQuery(grid, { x: 0, y: 0 }, [], { piece, openEnds: true });
      const lookahead = lookaheadOf(terrain, jumpRulesOf(movement, Math.SQRT2));
      return { lookahead, at: ({ x, y }) => lookahead.bits[terrain.cellAt(x, y)] };
    };
    holds(40, anyDice, (roll) => {
      const palette = roll.pick([[1], [...Array(20).fill(1), 3]]);
      const costs = randomCosts(
        roll,
        roll.between(1, 30),
        roll.between(1, 30),
        roll.pick([0, 0.02, 0.1, 0.4]),
        palette,
      );
      const grid = gridOf(costs);
      const { lookahead } = tableOf(grid);
      roll.list(6, () => {
        editBoth(roll, { costs, palette }, grid, roll.pick([1, 1, 2, 8, 60]));
        const [repaired, fresh, open] = [tableOf(grid), tableOf(gridOf(costs)), openCells(costs)];
        assert(repaired.lookahead === lookahead, "is repaired, and not built anew");
        assert.deepEqual(open.map(repaired.at), open.map(fresh.at));
      });
    });
  },
);
