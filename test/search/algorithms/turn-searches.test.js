// The searches that count turns on a bitboard or along corridors, each against the oracle.
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { findRoute, Grid } from "../../../src/index.ts";
import { blockFill, solveByBlocks } from "../../../src/search/algorithms/block-fill/block-fill.ts";
import { contourSearch, solveByContours } from "../../../src/search/algorithms/contour-search/contour-search.ts";
import { corridorWalk, walkCorridors } from "../../../src/search/algorithms/corridor-walk/corridor-walk.ts";
import { FASTEST_FIRST } from "../../../src/search/algorithms/fastest-first.ts";
import { answer } from "../../../src/search/find-route.ts";
import { PASS } from "../../../src/search/problem/algorithm.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { assertValues, explained } from "../../support/agree.js";
import { randomExits, randomPiece, randomPoint } from "../../support/cases.js";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { oracleByGoal } from "../../support/oracle.js";
import { gridOfMap } from "../../support/product.js";
import { walk } from "../../support/walk.js";
import { lopsided, World } from "../../support/worlds.js";

let answered = 0;

/** One algorithm on any map that it is exact for, as a function like `findRoute`. It counts its answers. */
function forced({ handles }, solveAnywhere) {
  const solve = (problem) => {
    const path = solveAnywhere(problem);
    answered += +(path !== PASS);
    return path;
  };
  return (...call) => answer(readQuery(...call), [{ handles, solve }, FASTEST_FIRST.labelSearch]);
}

const byBlocks = forced(blockFill, solveByBlocks);
const byContours = forced(contourSearch, solveByContours);
const byCorridors = forced(corridorWalk, walkCorridors);

function addSpecialCells(roll, world, most) {
  const some = () => (roll.chance(0.5) ? roll.between(1, most) : 0);
  roll.list(some(), () => world.setExits(randomPoint(roll, world.map.costs), randomExits(roll)));
  world.addFences(roll, some());
  if (world.features.includes("links")) world.addLinks(roll, some());
}

function randomWorld(roll, width, height, features) {
  const palette = roll.pick([[1], [1, 1, 1, 3, 0.5], [1, 2, 7]]);
  const costs = randomCosts(roll, width, height, roll.pick([0, 0.1, 0.25]), palette);
  const world = new World({ costs, palette }, features);
  addSpecialCells(roll, world, (width * height) >> roll.pick([2, 4]));
  return world;
}

function assertBestFrom(solve, { map, grid }, from, goals, options) {
  const bestTo = oracleByGoal({ ...map, from, options });
  for (const to of goals) {
    const [problem, expected] = [{ ...map, from, to, options }, bestTo(to)];
    const route = solve(grid, from, to, options);
    try {
      assert.equal(route === null, expected === null);
      if (route === null) continue;
      walk(problem, route);
      assertValues(route, options.minimize, expected.values);
    } catch (error) {
      explained(problem, "the route", () => assert.fail(error));
    }
  }
}

const maybeFacing = (roll) => (roll.chance(0.3) ? roll.pick(["north", "east", "south", "west"]) : undefined);

function byTurns(roll, piece) {
  return {
    piece,
    minimize: roll.pick(["turns", ["turns", "cost"]]),
    heading: maybeFacing(roll),
    arrive: maybeFacing(roll),
    turnCost: roll.pick([0, 0, 2]),
    maxTurns: roll.pick([undefined, undefined, 0, 1, 3]),
  };
}

const byMoves = (roll, piece) => ({ piece, minimize: roll.pick(["moves", ["moves", "cost"]]) });

const ROWS = [
  ["4-way turns", ["fences", "links"], (roll) => byTurns(roll, "4-way")],
  ["8-way turns", ["fences", "links"], (roll) => byTurns(roll, roll.pick(["8-way", "8-way-cut", "king"]))],
  [
    "other pieces' turns",
    ["fences", "links"],
    (roll) => byTurns(roll, roll.pick(["knight", "bishop", lopsided(roll)])),
  ],
  [
    "moves",
    ["fences"],
    (roll) => byMoves(roll, roll.pick(["rook", "queen", randomPiece(roll, [1, Infinity, Infinity], 4)])),
  ],
];

test.each(ROWS)(
  "the block fill finds the fewest %s between every pair of cells of small maps",
  (_, features, makeOptions) => {
    const before = answered;
    holds(8, anyDice, (roll) => {
      const world = randomWorld(
        roll,
        ...roll.pick([
          [10, 3],
          [5, 5],
          [3, 9],
        ]),
        features,
      );
      const cells = openCells(world.map.costs);
      for (const from of cells) assertBestFrom(byBlocks, world, from, cells, makeOptions(roll));
    });
    expect(answered - before).toBeGreaterThan(500);
  },
);

test.each(ROWS)(
  "the block fill finds the fewest %s across blocks, through edits and past avoided cells",
  (_, features, makeOptions) => {
    const before = answered;
    holds(6, anyDice, (roll) => {
      const world = randomWorld(roll, roll.between(15, 33), roll.between(7, 18), features);
      roll.list(3, () => {
        const cells = openCells(world.map.costs);
        const ends = () => roll.some(1, roll.pick([1, 4]), () => roll.pick(cells));
        const [from, goals] = [ends(), roll.list(20, ends)];
        const options = { ...makeOptions(roll), avoid: roll.chance(0.3) ? roll.list(12, () => roll.pick(cells)) : [] };
        assertBestFrom(byBlocks, world, from, goals, options);
        const [edited, fresh] = [world.grid, gridOfMap(world.map)].map((grid) =>
          byBlocks(grid, from, goals[0], options),
        );
        assert.deepEqual(edited?.cells(), fresh?.cells());
        world.edit(roll, 6);
        addSpecialCells(roll, world, 2);
      });
    });
    expect(answered - before).toBeGreaterThan(100);
  },
);

test("a run goes on through a chain of links, and a circle of them ends", () => {
  const grid = Grid.fromText("..#..#..");
  const at = (x) => ({ x, y: 0 });
  for (const [from, to] of [
    [1, 3],
    [4, 0],
    [4, 6],
  ])
    grid.setLink(at(from), at(to), 0);
  expect(findRoute(grid, at(0), at(7), { minimize: ["turns", "cost"] })).toMatchObject({ turns: 0, cost: 3 });
});

function byCost(roll) {
  const measures = roll.pick([
    () => ({ turnCost: roll.pick([0.3, 1, 2, 3, 40]) }),
    () => ({ minimize: ["cost", "turns"], turnCost: roll.pick([0, 0, 1, 2]) }),
  ])();
  const [heading, arrive] = roll.list(2, () => maybeFacing(roll));
  return { ...measures, heading, arrive, maxCost: roll.chance(0.2) ? roll.between(4, 30) : undefined };
}

/** Mostly one cost, with some dear and cheap cells, tolls, exits, fences and links. */
function nearlyPlainWorld(roll, width, height) {
  const mostlyOne = (...others) => [...Array(20).fill(1), ...others];
  const palette = roll.pick([[1], [0.5], mostlyOne(3), mostlyOne(0.5, 0.5), mostlyOne(0.1, 0.25, 2, 1 / 3)]);
  const costs = randomCosts(roll, width, height, roll.pick([0.1, 0.2, 0.3]), palette);
  const world = new World({ costs, palette }, roll.pick([[], ["links"]]));
  addSpecialCells(roll, world, 4);
  world.addTolls(roll, roll.pick([0, 3]));
  return world;
}

test("contour search finds the least cost with turns between every pair of cells of small maps", () => {
  const before = answered;
  holds(10, anyDice, (roll) => {
    const world = nearlyPlainWorld(roll, roll.between(4, 10), roll.between(3, 6));
    const cells = openCells(world.map.costs);
    for (const from of cells) assertBestFrom(byContours, world, from, cells, byCost(roll));
  });
  expect(answered - before).toBeGreaterThan(500);
});

test("contour search finds the least cost with turns across blocks, and past avoided cells", () => {
  const before = answered;
  holds(24, anyDice, (roll) => {
    const world = nearlyPlainWorld(roll, roll.between(17, 34), roll.between(9, 22));
    const cells = openCells(world.map.costs);
    const some = (count) => roll.list(count, () => roll.pick(cells));
    assertBestFrom(byContours, world, roll.pick(cells), some(60), { ...byCost(roll), avoid: some(roll.pick([0, 12])) });
  });
  expect(answered - before).toBeGreaterThan(100);
});

test("the corridor walk finds the fewest turns between every pair of cells of small maps, through edits", () => {
  const before = answered;
  holds(8, anyDice, (roll) => {
    const world = randomWorld(roll, roll.between(3, 8), roll.between(3, 6), ["fences"]);
    roll.list(2, () => {
      const cells = openCells(world.map.costs);
      for (const from of cells) {
        const options = roll.pick([
          { minimize: "turns", avoid: roll.some(0, 2, () => roll.pick(cells)) },
          { minimize: "turns", maxTurns: 2 },
          { minimize: "moves", piece: "rook", maxMoves: 3 },
        ]);
        assertBestFrom(byCorridors, world, from, cells, options);
      }
      world.edit(roll, 3);
      addSpecialCells(roll, world, 1);
    });
  });
  expect(answered - before).toBeGreaterThan(500);
});
