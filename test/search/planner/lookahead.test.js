import assert from "node:assert/strict";
import { test } from "vitest";
import { findRoute, prepare } from "../../../src/index.ts";
import { jumpRulesOf } from "../../../src/search/algorithms/jump-search/rules.ts";
import { lookaheadOf } from "../../../src/search/planner/lookahead.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { editBoth } from "../../support/planners.js";
import { gridOf } from "../../support/product.js";
import { isClose } from "../../support/rules.js";
import { walk } from "../../support/walk.js";

test.each(["4-way", "8-way", "8-way-cut", "king"])(
  "a repaired lookahead table equals a fresh one on open cells, for %s",
  (piece) => {
    const tableOf = (grid) => {
      const { terrain, movement } = readQuery(grid, { x: 0, y: 0 }, [], { piece, openEnds: true });
      const lookahead = lookaheadOf(terrain, jumpRulesOf(movement, Math.SQRT2));
      const stopAt = (bit) => (lookahead.stops[bit >> 5] >>> ~bit) & 1;
      const entriesOf = (cell) => [
        ...lookahead.jumps.subarray(4 * cell, 4 * cell + 4),
        ...(piece === "4-way" ? [2, 6] : [1, 3, 5, 7]).map((direction) => stopAt(lookahead.bitOf(direction, cell))),
      ];
      return { lookahead, at: ({ x, y }) => entriesOf(terrain.cellAt(x, y)) };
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

test.each(["4-way", "8-way"])(
  "a planner's routes are best where runs are longer than the table holds, for %s",
  (piece) => {
    holds(4, anyDice, (roll) => {
      const [width, height] = roll.pick([
        [700, 40],
        [40, 700],
        [300, 300],
      ]);
      const costs = randomCosts(roll, width, height, 0.0004, [1]);
      const [grid, open] = [gridOf(costs), openCells(costs)];
      const planner = prepare(grid, { piece });
      roll.list(100, () => {
        const [from, to] = [roll.pick(open), roll.pick(open)];
        const route = planner.findRoute(from, to);
        walk({ costs, from, to, options: { piece } }, route);
        assert(isClose(route.cost, findRoute(grid, from, to, { piece }).cost));
      });
    });
  },
);
