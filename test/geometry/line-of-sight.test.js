import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { Grid, lineOfSight } from "../../src/index.ts";
import { randomPoint } from "../support/cases.js";
import { anyDice, holds, randomCosts } from "../support/generate.js";
import { gridOf } from "../support/product.js";
import { sightOf } from "../support/sight.js";
import { randomRadius, roomyWorld } from "../support/sight-cases.js";

const at = (x, y) => ({ x, y });

function assertSight(grid, a, b, options, expected) {
  const both = [lineOfSight(grid, a, b, options), lineOfSight(grid, b, a, options)];
  assert.deepEqual(both, [expected, expected], JSON.stringify({ a, b, options }));
}

test("it agrees with exact geometry from both ends, with edits between queries", () => {
  const answers = { true: 0, false: 0 };
  holds(400, anyDice, (roll) => {
    const world = roomyWorld(roll, 14);
    const point = () => randomPoint(roll, world.map.costs);
    roll.list(10, () => {
      const [a, b, radius] = [point(), point(), randomRadius(roll)];
      const options = { size: roll.pick([1, 1, 1, 2, 3]), avoid: roll.some(0, 2, () => roll.pick([a, b, point()])) };
      const expected = sightOf(world.map, [a, b], options).sees(a, b, radius);
      assertSight(world.grid, a, b, { ...options, radius: radius.cells }, expected);
      answers[expected]++;
      world.edit(roll, roll.between(0, 1));
    });
  });
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(400);
});

test("a line is blocked by a radius of exactly its clearance, and not by a shade less", () => {
  let clear = 0;
  holds(300, anyDice, (roll) => {
    const { map, grid } = roomyWorld(roll, 30);
    const sight = sightOf(map);
    roll.list(6, () => {
      const [a, b] = [randomPoint(roll, map.costs), randomPoint(roll, map.costs)];
      const [over, under] = sight.clearance(a, b);
      const radius = Math.sqrt(over / under) / 2;
      assertSight(grid, a, b, { radius }, false);
      if (radius === 0) return;
      assertSight(grid, a, b, { radius: radius * (1 - 1e-12) }, true);
      clear++;
    });
  });
  expect(clear).toBeGreaterThan(400);
});

test("a wide line finds a lone wall at any angle and distance", () => {
  holds(150, anyDice, (roll) => {
    const costs = randomCosts(roll, 40, 40, 0);
    const [a, b, wall] = roll.list(3, () => at(roll.between(12, 27), roll.between(12, 27)));
    costs[wall.y][wall.x] = Infinity;
    const [over, under] = sightOf({ costs }).clearance(a, b);
    const radius = Math.sqrt(over / under) / 2;
    assertSight(gridOf(costs), a, b, { radius }, false);
    assertSight(gridOf(costs), a, b, { radius: radius * (1 - 1e-12) }, radius > 0);
  });
});

test.each([
  ["a wall's side", at(2, 2), at(6, 2), at(4, 3), 0.5],
  ["a corner, from a 3-4-5 line", at(2, 2), at(6, 5), at(3, 4), 0.3],
  ["a corner, from a diagonal", at(2, 2), at(6, 6), at(5, 3), Math.SQRT1_2],
  ["a corner, from an end", at(2, 2), at(4, 2), at(5, 3), Math.SQRT1_2],
  ["the outside", at(1, 4), at(4, 4), at(8, 8), 1.5],
])("a radius that just touches %s blocks the line", (_, a, b, wall, radius) => {
  const grid = new Grid(9, 9);
  grid.setCost(wall.x, wall.y, Infinity);
  expect([radius, radius - 1e-9].map((radius) => lineOfSight(grid, a, b, { radius }))).toEqual([false, true]);
});

test.each([25, 30, 50, 70, 100])("a radius in metres, over cells of %d mm, still touches", (millimetres) => {
  const grid = new Grid(201, 201);
  const cellsFromEdge = Array.from({ length: 100 }, (_, x) => x);
  const radiusFor = (x) => ((x + 0.5) * millimetres) / 1000 / (millimetres / 1000);
  expect(cellsFromEdge.filter((x) => lineOfSight(grid, at(x, 100), at(100, 100), { radius: radiusFor(x) }))).toEqual(
    [],
  );
});

test("touching the corner of a wall or the end of a fence blocks a line of no width", () => {
  const fenced = new Grid(2, 2);
  expect(lineOfSight(fenced, at(0, 0), at(1, 1))).toBe(true);
  fenced.setFence(1, 0, "south", true);
  const grids = [fenced, Grid.fromText(".#\n.."), Grid.fromText("..\n#.")];
  expect(grids.map((grid) => lineOfSight(grid, at(0, 0), at(1, 1)))).toEqual([false, false, false]);
});

test("a long line tells a near miss from a touch", () => {
  const grid = new Grid(200_001, 2);
  grid.setCost(99_999, 1, Infinity);
  // These cross between the rows at x = 99,999.5, which is the wall's corner, and half a cell later.
  expect([199_999, 200_000].map((x) => lineOfSight(grid, at(0, 0), at(x, 1)))).toEqual([false, true]);
});
