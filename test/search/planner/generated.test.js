import { expect, test } from "vitest";
import { findRoute } from "../../../src/index.ts";
import { explained } from "../../support/agree.js";
import { randomExits, randomMap, randomOptions, randomPiece, randomPoint, withEnds } from "../../support/cases.js";
import { anyDice, holds, openCells } from "../../support/generate.js";
import { randomLandscape } from "../../support/landscapes.js";
import { oracle, squaredGap } from "../../support/oracle.js";
import { assertBest, editBoth, overflowLog, partOptions, plannerFor } from "../../support/planners.js";
import { gridOf } from "../../support/product.js";
import { COMPASS, rulesOf } from "../../support/rules.js";

test.each([0.1, 0.3])("two planners on one grid agree with the oracle through edits, at a share of %d", (share) => {
  let routes = 0;
  holds(100, anyDice, (roll) => {
    const map = randomMap(roll, 9, 0.4);
    const grid = gridOf(map.costs, map.exits);
    const units = roll.list(2, () => {
      const [fixed] = partOptions(randomOptions(roll, map, 0.35));
      if (roll.chance(0.8)) fixed.minimize = roll.pick(["cost", "cost", "cost", ["cost", "turns"], ["cost", "moves"]]);
      return { fixed, solve: plannerFor(grid, fixed) };
    });
    // Costs may stray far from those that the planners were prepared on.
    if (roll.chance(0.3)) map.palette = [...map.palette, roll.pick([1e-6, 0.25, 1, 7, 1e9])];
    roll.list(10, () => {
      const { fixed, solve } = roll.pick(units);
      const problem = withEnds(roll, map, { ...fixed, ...partOptions(randomOptions(roll, map, share))[1] });
      if (problem) {
        const expected = oracle(problem);
        explained(problem, "a planner", () => assertBest(problem, solve(problem), expected));
        if (expected) routes++;
      }
      editBoth(roll, map, grid, roll.pick([0, 0, 1, 1, 1, 3, 12]), share / 2);
      if (roll.chance(0.03)) overflowLog(grid);
    });
  });
  expect(routes).toBeGreaterThan(300);
});

const WALKERS = ["4-way", "4-way", "8-way", "8-way-cut", "king"];
const TERRAINS = [
  [1, 2, 5],
  [0.1, 0.7, 1.3],
  [1, 1, 1, 400],
  [2e8, 1e9],
  [1e-6, 2e-6, 3e-6, 1e9],
];
const PRICES = [0.3, 1, 3, 1000, (degrees) => degrees / 45, (degrees) => (degrees > 90 ? Infinity : 1)];

const walker = (roll) => ({ piece: roll.pick(WALKERS) });
const priced = (roll) => ({ ...walker(roll), turnCost: roll.pick(PRICES) });
const oneCost = (roll) => [roll.pick([1, 1, 3, 0.3])];
const terrain = (roll) => roll.pick(TERRAINS);
const anyCosts = (roll) => roll.pick([oneCost, terrain])(roll);

function randomQuery(roll, map, open, fixed) {
  const { isOpen } = rulesOf({ ...map, from: [], options: fixed });
  const fits = roll.list(40, () => roll.pick(open)).filter(({ x, y }) => isOpen(x, y));
  if (fits.length === 0) return null;
  const from = fits.splice(0, roll.chance(0.1) ? 2 : 1);
  const to = fits.slice(0, roll.pick([1, 1, 1, 2, 6]));
  const makers = {
    heading: () => roll.pick(Object.keys(COMPASS)),
    arrive: () => roll.pick(Object.keys(COMPASS)),
    avoid: () => roll.some(1, 8, () => roll.pick(open)),
    nearest: () => true,
  };
  const options = Object.entries(makers).flatMap(([name, make]) => (roll.chance(0.07) ? [[name, make()]] : []));
  return { ...map, from, to, options: { ...fixed, ...Object.fromEntries(options) } };
}

test.each([
  ["4-way at one cost", oneCost, () => ({})],
  ["any walker at one cost", oneCost, walker],
  ["prices on turns", oneCost, priced],
  ["terrain", terrain, walker],
  ["terrain and prices on turns", terrain, priced],
  ["a pair of measures", anyCosts, (roll) => ({ ...walker(roll), minimize: ["cost", roll.pick(["turns", "moves"])] })],
  ["a large piece", anyCosts, (roll) => ({ ...roll.pick([walker, priced])(roll), size: 2 })],
  ["other pieces", anyCosts, (roll) => ({ piece: roll.pick(["knight", "bishop", randomPiece(roll)]) })],
])("on larger maps a planner's routes are as good as findRoute's through edits, for %s", (_, paletteOf, optionsOf) => {
  let routes = 0;
  holds(5, anyDice, (roll) => {
    const [palette, fixed] = [paletteOf(roll), optionsOf(roll)];
    const map = { costs: randomLandscape(roll, palette, 60, roll.pick([70, 70, 150])), palette, exits: {} };
    const exitShare = roll.pick([0, 0, 0, 0.2]);
    for (const { x, y } of roll.list(200 * exitShare, () => randomPoint(roll, map.costs))) {
      map.exits[`${x},${y}`] = randomExits(roll);
    }
    // The twin shares no table with the planner, so a fault in one can't hide.
    const grids = [gridOf(map.costs, map.exits), gridOf(map.costs, map.exits)];
    const [grid, twin] = grids;
    const both = {
      setCost: (...edit) => grids.map((each) => each.setCost(...edit)),
      setExits: (...edit) => grids.map((each) => each.setExits(...edit)),
    };
    const solve = plannerFor(grid, fixed);
    const open = openCells(map.costs);
    roll.list(open.length > 0 ? 20 : 0, (_, round) => {
      if (round > 5) editBoth(roll, map, both, roll.pick([0, 0, 1, 1, 5, 40]), exitShare);
      if (round > 12 && roll.chance(0.1)) overflowLog(grid);
      const problem = randomQuery(roll, map, open, fixed);
      if (problem === null) return;
      const { from, to, options } = problem;
      // These find nothing, and move repairs and renewals on to some point along the way.
      for (let calls = roll.pick([0, 0, 3, 20]); calls > 0; calls--) solve({ from, to: [], options: fixed });
      const best = findRoute(twin, from, to, options);
      const expected = best && {
        reached: best.reached,
        values: [options.minimize ?? "cost"].flat().map((measure) => best[measure]),
        gap: squaredGap(to, best.waypoints.at(-1)),
      };
      if (best?.reached && roll.chance(0.2)) options.maxCost = best.cost;
      explained({ from, to, options, palette }, "a planner", () => assertBest(problem, solve(problem), expected));
      if (best) routes++;
    });
  });
  expect(routes).toBeGreaterThan(5);
});
