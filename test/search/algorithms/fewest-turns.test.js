import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { findRoute, Grid } from "../../../src/index.ts";
import { anyDice, dice, holds, openCells, randomCosts } from "../../support/generate.js";
import { gridOf } from "../../support/product.js";
import { textbookTurns } from "../../support/textbook.js";
import { walk } from "../../support/walk.js";

const options = { minimize: "turns" };

function check(grid, costs, from, to, turns = textbookTurns(costs, from)) {
  const route = findRoute(grid, from, to, options);
  assert.equal(route?.turns ?? Infinity, Math.min(...to.map(({ x, y }) => turns[y][x])));
  if (route) walk({ costs, from, to, options }, route);
  return route;
}

function checkAllPairs(costs) {
  const grid = gridOf(costs);
  const cells = openCells(costs);
  for (const from of cells) {
    const turns = textbookTurns(costs, [from]);
    for (const to of cells) check(grid, costs, [from], [to], turns);
  }
}

test("agrees with the textbook on every pair of cells of every 3 × 3 maze", () => {
  for (let walls = 0; walls < 512; walls++) {
    checkAllPairs([0, 1, 2].map((y) => [0, 1, 2].map((x) => ((walls >> (3 * y + x)) & 1 ? Infinity : 1))));
  }
});

test("agrees with the textbook on every pair of cells of tiny random mazes", () => {
  holds(60, anyDice, (roll) => {
    checkAllPairs(randomCosts(roll, roll.between(1, 10), roll.between(1, 6), roll.fraction() / 2));
  });
});

test.each([7, 8, 9, 31, 32, 33, 63, 64, 65])("agrees with the textbook at a width or a height of %i", (side) => {
  holds(20, anyDice, (roll) => {
    const [width, height] = roll.chance(0.7) ? [side, roll.between(1, 40)] : [roll.between(1, 40), side];
    const costs = randomCosts(roll, width, height, roll.pick([0, 0.02, 0.1, 0.3, 0.4]), roll.pick([[1], [1, 3]]));
    costs[0][0] = costs[height - 1][width - 1] = 1;
    const [grid, cells] = [gridOf(costs), openCells(costs)];
    check(grid, costs, [cells[0]], [cells.at(-1)]);
    const ends = () => roll.some(1, 3, () => roll.pick(cells));
    for (let query = 0; query < 4; query++) check(grid, costs, ends(), ends());
  });
});

test("counts more than 65,535 turns", () => {
  // A corridor that weaves between the top and the bottom of three rows has two turns for each wall.
  const walls = 33_000;
  const row = (y) => Array.from({ length: 2 * walls + 1 }, (_, x) => (x % 2 && y !== (x % 4) - 1 ? Infinity : 1));
  const costs = [0, 1, 2].map(row);
  expect(check(gridOf(costs), costs, [{ x: 0, y: 1 }], [{ x: 2 * walls, y: 1 }]).turns).toBe(2 * walls);
});

test("an edited grid gives the route of a fresh one, after few edits or many", () => {
  holds(40, anyDice, (roll) => {
    const [width, height] = [roll.between(2, 40), roll.between(2, 40)];
    const costs = randomCosts(roll, width, height, 0.25);
    const grid = gridOf(costs);
    const point = () => ({ x: roll.between(0, width - 1), y: roll.between(0, height - 1) });
    const edit = ({ x, y }, cost) => {
      costs[y][x] = cost;
      grid.setCost(x, y, cost);
    };
    for (let round = 0; round < 8; round++) {
      for (let left = roll.pick([1, 5, 400]); left > 0; left--) edit(point(), roll.chance(0.3) ? Infinity : 1);
      const [from, to] = [point(), point()];
      edit(from, 1);
      const route = check(grid, costs, [from], [to]);
      assert.deepEqual(route?.waypoints, findRoute(gridOf(costs), from, to, options)?.waypoints);
    }
  });
});

test("short searches on a large grid leave nothing behind", () => {
  const roll = dice(1);
  const costs = randomCosts(roll, 200, 200, 0.3);
  const grid = gridOf(costs);
  const near = openCells(costs).filter(({ x, y }) => Math.abs(x - 100) < 6 && Math.abs(y - 100) < 6);
  for (let query = 0; query < 15; query++) check(grid, costs, [roll.pick(near)], [roll.pick(near)]);
});

test("a route keeps its answers through later edits and searches", () => {
  const grid = Grid.fromText("..#\n#..");
  const route = findRoute(grid, { x: 0, y: 0 }, { x: 2, y: 1 }, options);
  grid.setCost(1, 1, 9);
  grid.setCost(1, 0, Infinity);
  expect(findRoute(grid, { x: 0, y: 0 }, { x: 2, y: 1 }, options)).toBeNull();
  expect(route).toMatchObject({ cost: 3, turns: 2 });
  expect(route.cells().map(({ x, y }) => `${x},${y}`)).toEqual(["0,0", "1,0", "1,1", "2,1"]);
});
