import { expect, test } from "vitest";
import { findTour, Grid, smooth } from "../../src/index.ts";
import { renderSvg } from "../../src/render/index.ts";
import { explained } from "../support/agree.js";
import { randomPoint, withEnds } from "../support/cases.js";
import { anyDice, holds } from "../support/generate.js";
import { oracleField } from "../support/oracle.js";
import { failure } from "../support/product.js";
import { isClose } from "../support/rules.js";
import { tourOracle } from "../support/tour-oracle.js";
import { walk } from "../support/walk.js";
import { FEATURES, optionsFor, randomWorld } from "../support/worlds.js";

const at = (x, y) => ({ x, y });

function randomTour(roll, world) {
  const { piece, size, turnCost, heading, arrive, avoid } = optionsFor(roll, world, 0.4);
  const shared = { piece, size, turnCost: turnCost ?? roll.pick([0, 2]), heading, arrive, avoid };
  const ends = withEnds(roll, world.map, shared);
  if (ends === null) return null;
  const field = oracleField({ ...ends, to: [] });
  const inReach = field.flatMap((row, y) => row.flatMap((values, x) => (values ? [at(x, y)] : [])));
  const somewhere = () => (roll.chance(0.97) ? roll.pick(inReach) : randomPoint(roll, world.map.costs));
  const options = {
    ...shared,
    order: roll.pick(["best", "best", "given"]),
    minimize: roll.pick(["cost", "cost", "turns"]),
    to: roll.chance(0.5) ? roll.some(1, 2, somewhere) : undefined,
  };
  return { ...ends, stops: roll.some(0, 4, somewhere), options };
}

test("a tour is as good as a search over cells, facings and stops passed, through edits", () => {
  holds(150, anyDice, (roll) => {
    const features = FEATURES.filter(() => roll.chance(0.25));
    const world = randomWorld(roll, features, 6, 0.3);
    for (let round = 0; round < 2; round++, world.edit(roll, 3)) {
      const problem = randomTour(roll, world);
      if (problem === null) continue;
      const { from, stops, options } = problem;
      const [tour, best] = [findTour(world.grid, from, stops, options), tourOracle(problem)];
      explained(problem, "findTour", () => {
        expect(tour === null).toBe(best === null);
        if (tour === null) return;
        const { order, visits } = tour;
        expect(isClose(tour[options.minimize], best), `${tour[options.minimize]} against ${best}`).toBe(true);
        walk({ ...problem, to: options.to ?? stops[order.at(-1)] ?? from }, tour);
        expect(options.order === "given" ? order : order.toSorted()).toEqual([...stops.keys()]);
        expect(visits.map((i) => tour.cells()[i])).toEqual(order.map((i) => stops[i]));
        expect(visits).toEqual(visits.toSorted((a, b) => a - b));
      });
    }
  });
});

test("a reversal at a stop is one turn, and not two cheaper ones on the spot", () => {
  const tour = (turnCost) => findTour(new Grid(3, 1), at(0, 0), [at(2, 0)], { to: at(0, 0), turnCost });
  expect(tour((degrees) => (degrees === 180 ? 10 : 1))).toMatchObject({ cost: 14, turns: 1, visits: [2] });
  expect(tour((degrees) => (degrees === 180 ? Infinity : 1))).toBeNull();
});

test("it takes 16 stops in the best order, and 1,000 in a given one", () => {
  const shuffled = Array.from({ length: 16 }, (_, i) => at(1 + ((7 * i) % 16), 0));
  const tour = findTour(new Grid(17, 1), at(0, 0), shuffled, { turnCost: 1 });
  expect([tour.cost, tour.order.map((i) => shuffled[i].x)]).toEqual([16, shuffled.map((_, i) => i + 1)]);
  const shuttle = Array.from({ length: 1000 }, (_, i) => at(i % 2 ? 0 : 2, 0));
  expect(findTour(new Grid(3, 1), at(0, 0), shuttle, { order: "given", turnCost: 1 }).cost).toBe(2999);
});

test("smooth keeps the stops, and a picture numbers them", () => {
  const [grid, stops] = [new Grid(6, 4), [at(5, 0), at(2, 3)]];
  const route = findTour(grid, at(0, 0), stops, { to: at(0, 0), order: "given" });
  expect(smooth(grid, route)).toEqual([at(0, 0), ...stops, at(0, 0)]);
  const unnumbered = { reached: true, cells: route.cells };
  expect(renderSvg({ grid, route })).not.toBe(renderSvg({ grid, route: unnumbered }));
});

test.each([
  [17, {}, /^TOO_LARGE: There are 17 stops.*16.*"given"/],
  [1001, { order: "given" }, /^TOO_LARGE.*1,000/],
  [2, { order: "any" }, /^BAD_OPTION.*"best", "given"/],
  [2, { minimize: "moves" }, /^BAD_OPTION.*"cost" or "turns"/],
  [2, { minimize: ["cost", "turns"] }, /^BAD_OPTION.*"cost" or "turns"/],
  [2, { maxCost: 3 }, /^BAD_OPTION.*"maxCost".*A tour takes order, to/],
  [2, { to: at(9, 0) }, /^OUTSIDE_GRID/],
])("%i stops with %j are refused", (length, options, message) => {
  expect(failure(() => findTour(new Grid(3, 1), at(0, 0), Array(length).fill(at(1, 0)), options))).toMatch(message);
});

test("a start on a wall is refused without advising an option that a tour lacks", () => {
  const [grid, start] = [Grid.fromText("#.."), { x: 0, y: 0 }];
  const refusal = "START_ON_WALL: The start (0, 0) is on a wall. Move it.";
  expect(failure(() => findTour(grid, start, [{ x: 2, y: 0 }]))).toBe(refusal);
});
