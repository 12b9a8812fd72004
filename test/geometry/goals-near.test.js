import { expect, test } from "vitest";
import { findRoute, Grid, goalsNear } from "../../src/index.ts";
import { randomPoint } from "../support/cases.js";
import { anyDice, holds, openCells } from "../support/generate.js";
import { oracleField } from "../support/oracle.js";
import { failure } from "../support/product.js";
import { isAmong, rulesOf } from "../support/rules.js";
import { radiusOf, sightOf } from "../support/sight.js";
import { FEATURES, optionsFor, randomWorld } from "../support/worlds.js";

const at = (x, y) => ({ x, y });

test("it gives the positions that the definition does", () => {
  holds(200, anyDice, (roll) => {
    const features = FEATURES.filter(() => roll.chance(0.3));
    const world = randomWorld(roll, features, 6, 0.3);
    const { costs, layout } = world.map;
    const { piece, size = 1 } = optionsFor(roll, world, 0.4);
    const [within, sight] = [roll.pick([0, 1, 1, 2, 3, Infinity]), layout === "square" && roll.chance(0.5)];
    const targets = roll.some(1, 4, () => randomPoint(roll, costs));
    const empty = costs.map((row) => row.map(() => 1));
    const opened = costs.map((row, y) => row.map((cost, x) => (isAmong(targets, x, y) ? 1 : cost)));
    const lines = sight && sightOf({ ...world.map, costs: opened });
    const strikes = (from) => {
      const moves = oracleField({ costs: empty, layout, from, options: { piece, minimize: "moves" } });
      return targets.some((to) => moves[to.y][to.x]?.[0] <= within && (!sight || lines.sees(from, to, radiusOf(0))));
    };
    const { isOpen } = rulesOf({ ...world.map, from: [], options: { size } });
    const expected = openCells(costs).filter(({ x, y }) => {
      const cells = Array.from({ length: size * size }, (_, i) => at(x + (i % size), y + Math.floor(i / size)));
      return isOpen(x, y) && !cells.some((cell) => isAmong(targets, cell.x, cell.y)) && cells.some(strikes);
    });
    expect(goalsNear(world.grid, targets, { within, piece, size, sight })).toEqual(expected);
  });
});

test("a large unit touches a building with its nearer side, and sight rules out a blow through a fence", () => {
  const grid = Grid.fromText(".......\n.....#.\n.......");
  expect(findRoute(grid, at(0, 0), goalsNear(grid, at(5, 1), { size: 2 }), { size: 2 }).moves).toBe(3);
  grid.setFence(5, 1, "west", true);
  expect(goalsNear(grid, at(5, 1))).toContainEqual(at(4, 1));
  expect(goalsNear(grid, at(5, 1), { sight: true })).toEqual([at(5, 0), at(6, 1), at(5, 2)]);
  expect(findRoute(grid, at(5, 0), at(5, 2), { avoid: [at(6, 1)] }).cost).toBe(4);
});

test.each([
  [at(3, 0), {}, /^OUTSIDE_GRID: The target/],
  [at(0, 0), { within: 1.5 }, /^BAD_OPTION: `within`.*whole number/],
  [at(0, 0), { range: 1 }, /^BAD_OPTION.*"within"/],
  [at(0, 0), { sight: 1 }, /^BAD_OPTION.*true or false/],
  [at(0, 0), { sight: true }, /^BAD_OPTION.*hexagons/],
  [at(0, 0), { size: 2 }, /^BAD_OPTION.*hexagons/],
])("it refuses %j with %j", (target, options, message) => {
  expect(failure(() => goalsNear(new Grid(3, 3, { layout: "odd-r" }), target, options))).toMatch(message);
});
