// Limits and bounds that keep a search to a part of the map, which only a map much larger than the route can show.
import { expect, test } from "vitest";
import { findRoute, flowTo, Grid } from "../../../src/index.ts";
import { FASTEST_FIRST } from "../../../src/search/algorithms/fastest-first.ts";
import { answer } from "../../../src/search/find-route.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { assertValues, explained } from "../../support/agree.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { gridOf } from "../../support/product.js";
import { COMPASS } from "../../support/rules.js";
import { walk } from "../../support/walk.js";

const PRICES = [0, 0, 1, 1000, (degrees) => degrees ** 2 / 2000, (degrees) => (degrees > 90 ? Infinity : 0)];

/** The oracle is too slow for these maps, so the label search, which it checks on small ones, stands in. */
function assertAgreesNearby(roll, side, distance, nextOptions) {
  const costs = randomCosts(roll, side, side, roll.pick([0.02, 0.1, 0.25]), roll.pick([[1], [0.5, 1, 4], [1, 300]]));
  const grid = gridOf(costs);
  for (let round = 0; round < 12; round++) {
    const from = { x: roll.between(20, side - 21), y: roll.between(20, side - 21) };
    const to = { x: from.x + roll.between(-distance, distance), y: from.y + roll.between(-distance, distance) };
    if (costs[from.y][from.x] === Infinity) continue;
    const options = { turnCost: roll.pick(PRICES), ...nextOptions() };
    for (const name of ["heading", "arrive"]) if (roll.chance(0.3)) options[name] = roll.pick(Object.keys(COMPASS));
    const expected = answer(readQuery(grid, from, to, options), [FASTEST_FIRST.labelSearch]);
    explained({ from, to, options }, "findRoute", () => {
      const route = findRoute(grid, from, to, options);
      expect(route?.reached).toBe(expected?.reached);
      if (route === null) return;
      walk({ costs, from, to, options }, route);
      const values = [options.minimize].flat().map((measure) => expected[measure]);
      assertValues(route, options.minimize, values);
    });
  }
}

test("limits that confine a route to a small part of the map leave it optimal", () => {
  holds(10, anyDice, (roll) =>
    assertAgreesNearby(roll, 200, 4, () => ({
      piece: roll.pick(["4-way", "8-way", "king", "knight", "rook"]),
      minimize: roll.pick(["cost", "turns", "moves", ["turns", "cost"], ["cost", "turns"]]),
      ...roll.pick([{ maxMoves: roll.between(0, 8) }, { maxCost: roll.between(1, 8) }, { maxTurns: 2, maxRun: 2 }]),
      nearest: roll.chance(0.3),
    })),
  );
});

test("the least count, and then the least cost, is found under a widening bound", () => {
  holds(10, anyDice, (roll) =>
    assertAgreesNearby(roll, 80, 12, () =>
      roll.pick([
        { piece: roll.pick(["4-way", "8-way", "king"]), minimize: ["turns", "cost"] },
        { piece: roll.pick(["rook", "queen"]), minimize: ["moves", "cost"] },
      ]),
    ),
  );
});

test("a tight limit on turns across terrain is met where it can be", () => {
  const grid = Grid.from(200, 9, (x, y) => (x === 100 && y < 8 ? Infinity : 1 + (y === 8)));
  const turns = (maxTurns) => findRoute(grid, { x: 0, y: 0 }, { x: 199, y: 0 }, { maxTurns })?.turns;
  expect([turns(1), turns(2)]).toEqual([undefined, 2]);
});

test("where turns are free, a route across open ground still goes straight", () => {
  const options = { piece: "8-way", turnCost: (degrees) => (degrees > 90 ? Infinity : 0), heading: "northwest" };
  expect(findRoute(new Grid(300, 300), { x: 5, y: 5 }, { x: 290, y: 170 }, options).turns).toBeLessThan(8);
});

test("a sliding piece's next stop is the first stop of its route", () => {
  holds(20, anyDice, (roll) => {
    const grid = gridOf(randomCosts(roll, 14, 14, 0.15, roll.pick([[1], [1, 3]])));
    grid.setCost(7, 7, 1);
    const flow = flowTo(
      grid,
      { x: 7, y: 7 },
      {
        piece: roll.pick(["rook", "queen", { moves: [{ dx: 1, dy: 0, range: 3 }] }]),
        minimize: roll.pick(["cost", "turns", "moves", ["moves", "cost"]]),
        ...roll.pick([{}, { turnCost: 2 }, { turnCost: (degrees) => degrees / 45 }]),
      },
    );
    for (const point of flow.cells()) {
      const stop = flow.next(point);
      expect(stop && { x: stop.x, y: stop.y }).toEqual(flow.routeFrom(point).stops()[1] ?? null);
    }
  });
});
