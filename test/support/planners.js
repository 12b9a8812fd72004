import assert from "node:assert/strict";
import { prepare } from "../../src/index.ts";
import { assertValues } from "./agree.js";
import { randomExits, randomPoint } from "./cases.js";
import { squaredGap } from "./oracle.js";
import { walk } from "./walk.js";

/** Parts the options of `findRoute` into those of `prepare` and those of one route. */
export function partOptions({ piece, size, turnCost, minimize, ...others }) {
  return [{ piece, size, turnCost, minimize }, others];
}

/** A function that gives a case's route, through a planner for these options. */
export function plannerFor(grid, options) {
  const planner = prepare(grid, partOptions(options)[0]);
  return ({ from, to, options }) => {
    const [, others] = partOptions(options);
    return planner.findRoute(from, to, Object.keys(others).length > 0 ? others : undefined);
  };
}

/** `expected` is in the form that the oracle gives. */
export function assertBest(problem, route, expected) {
  assert.equal(route?.reached, expected?.reached);
  if (route === null) return;
  walk(problem, route);
  assertValues(route, problem.options.minimize, expected.values);
  assert.equal(squaredGap([problem.to].flat(), route.waypoints.at(-1), problem.layout), expected.gap);
}

/** Makes the same edits to a map and its grid: walls, openings, costs from `map.palette`, and a share of exits. */
export function editBoth(roll, map, grid, count, exitShare = 0) {
  const wallShare = roll.pick([0, 0.2, 0.2, count > 20 ? 0.3 : 1]);
  roll.list(count, () => {
    const { x, y } = randomPoint(roll, map.costs);
    if (roll.chance(exitShare)) {
      map.exits[`${x},${y}`] = randomExits(roll);
      grid.setExits(x, y, map.exits[`${x},${y}`]);
    } else {
      map.costs[y][x] = roll.chance(wallShare) ? Infinity : roll.pick(map.palette);
      grid.setCost(x, y, map.costs[y][x]);
    }
  });
}

/** Makes more edits than a grid's log holds, and undoes them. */
export function overflowLog(grid) {
  const cost = grid.costAt(0, 0);
  for (let i = 0; i < 100 + ((grid.width + 2) * (grid.height + 2)) / 128; i++) {
    grid.setCost(0, 0, cost === Infinity ? 1 : Infinity);
    grid.setCost(0, 0, cost);
  }
}
