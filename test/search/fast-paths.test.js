// The fast algorithms work on words, runs and tables, whose edges only maps larger than a few cells reach.
import { expect, test } from "vitest";
import { findRoute, Grid } from "../../src/index.ts";
import { assertAgrees, runs } from "../support/agree.js";
import { randomPiece, randomPoint, withEnds } from "../support/cases.js";
import { anyDice, holds, randomCosts } from "../support/generate.js";
import { gridOf } from "../support/product.js";

function largerMap(roll, palette) {
  const sides = [roll.pick([9, 20, 31, 32, 33, 64, 65]), roll.between(2, 14)];
  if (roll.chance(0.08)) sides.splice(0, 2, roll.between(260, 330), roll.between(1, 4));
  if (roll.chance(0.15)) sides.splice(0, 2, 26, 26);
  if (roll.chance(0.4)) sides.reverse();
  return { costs: randomCosts(roll, ...sides, roll.pick([0, 0.003, 0.03, 0.1, 0.2, 0.35]), palette) };
}

const WALKERS = ["4-way", "8-way", "8-way-cut", "king"];

test.each([
  ["jumpSearch", [1], (roll) => ({ piece: roll.pick(WALKERS) })],
  ["cellSearch", [1, 2, 0.7, 300], (roll) => ({ piece: roll.pick([...WALKERS, "knight", randomPiece(roll, [1])]) })],
  ["dialSearch", [1, 2, 5, 60], (roll) => ({ turnCost: roll.pick([0, 0, 1, 3, 60]) })],
  ["axisSearch", [1], (roll) => ({ turnCost: roll.pick([0.3, 1, 3, 500]) })],
  ["axisSearch", [1, 2, 5], (roll) => ({ turnCost: roll.pick([0.3, 1, 3, 500]) })],
  ["labelSearch", [1], (roll) => ({ piece: roll.pick(WALKERS), minimize: "turns", maxCost: roll.between(10, 70) })],
  ["labelSearch", [1, 3], (roll) => ({ minimize: ["cost", "moves"], maxTurns: roll.between(2, 12) })],
  ["leapSearch", [1], (roll) => ({ minimize: "moves", piece: randomPiece(roll, [1, 1, 1, 2, 5], roll.pick([3, 40])) })],
  ["slideSweep", [1], (roll) => ({ minimize: "moves", piece: roll.pick(["bishop", "queen", "rook"]) })],
  [
    "slideSweep",
    [1],
    (roll) => ({
      minimize: "moves",
      piece: { ...randomPiece(roll, [1, Infinity], roll.pick([2, 5, 31])), corners: "ignore" },
    }),
  ],
])("%s agrees with the oracle on larger maps, with edits between queries (%#)", (name, palette, makeOptions) => {
  const before = runs[name];
  holds(25, anyDice, (roll) => {
    const [map, options] = [largerMap(roll, palette), makeOptions(roll)];
    const grid = gridOf(map.costs);
    for (let round = 0; round < 3; round++) {
      const problem = withEnds(roll, map, options);
      if (problem) assertAgrees(problem, grid);
      for (const { x, y } of roll.some(1, 6, () => randomPoint(roll, map.costs))) {
        map.costs[y][x] = map.costs[y][x] === Infinity ? roll.pick(palette) : Infinity;
        grid.setCost(x, y, map.costs[y][x]);
      }
    }
  });
  expect(runs[name] - before).toBeGreaterThan(50);
});

test("a walled-off goal is found again once a door opens, and lost once it shuts", () => {
  const grid = Grid.fromText("..#..\n..#..\n..#..");
  const cost = () => findRoute(grid, { x: 0, y: 0 }, { x: 4, y: 0 })?.cost;
  expect([cost(), cost()]).toEqual([undefined, undefined]);
  grid.setCost(2, 2, 1);
  expect(cost()).toBe(8);
  grid.setCost(2, 2, Infinity);
  expect([cost(), cost()]).toEqual([undefined, undefined]);
});

test("a queen covers an open 1500 × 1500 board, with every algorithm that a one-way cell leaves her", () => {
  const grid = new Grid(1500, 1500);
  const moves = () => findRoute(grid, { x: 0, y: 0 }, { x: 1499, y: 700 }, { piece: "queen", minimize: "moves" }).moves;
  expect(moves()).toBe(2);
  grid.setExits(0, 0, ["south"]);
  expect(moves()).toBe(2);
});

test("a large piece is eroded alike across the blocks of a large map", () => {
  const grid = new Grid(600, 300);
  for (let y = 0; y < 300; y++) if (y < 250 || y > 260) grid.setCost(258, y, Infinity);
  const cost = (size) => findRoute(grid, { x: 0, y: 0 }, { x: 500, y: 0 }, { size })?.cost;
  expect([cost(11), cost(12)]).toEqual([1000, undefined]);
});
