import { isInside, type Point } from "../model/point.js";
import { type BuiltRoute, buildRoute, type Route } from "../model/route.js";
import { flood } from "./flood.js";
import type { Algorithm } from "./problem/algorithm.js";
import type { Query } from "./problem/query.js";
import { MEASURES } from "./problem/settings.js";
import { solve } from "./solve.js";
import { cellsOf } from "./trees/tree.js";
import { regionsOf } from "./view/regions.js";
import type { View } from "./view/view.js";

/**
 * The best route to a position as close to a target as any in reach, for a query that has no route.
 * A miss is a squared distance to the nearest target, so that it is whole. However the least miss is found, the route
 * comes from one search for all the cells at that miss, so what the grid has learnt before can't change it.
 */
export function solveNearest(asked: Query, view: View, algorithms: readonly Algorithm[]): Route {
  const query = { ...asked, turning: asked.turning.withoutArrival() };
  const { movement, turning, starts } = query;
  const startMisses = starts.map((start) => missOf(query, start));
  const startMiss = startMisses.reduce((a, b) => Math.min(a, b));
  const routeAt = (miss: number): BuiltRoute | null => {
    if (miss === startMiss) {
      return buildRoute(view, movement.hops, turning, { start: starts[startMisses.indexOf(miss)], runs: [] });
    }
    // Without `arrive` a target itself may be in reach, and it alone may be a wall.
    return solve(miss === 0 ? query : { ...query, goalPoints: cellsAt(query, miss), openGoals: [] }, view, algorithms);
  };
  let route = asked.turning.arrive === turning.arrive ? null : routeAt(0);
  // The closest open cells are often in reach, and if not, the failure teaches the regions which cells are.
  for (let tries = 0; route === null && tries < 2; tries++) {
    const miss = likelyMiss(query, view, startMiss);
    if (miss !== null) route = routeAt(miss);
  }
  route ??= routeAt(missInReach(query, view)) as BuiltRoute;
  route.reached = false;
  return route;
}

function missOf({ terrain, goalPoints }: Query, { x, y }: Point): number {
  let miss = Infinity;
  for (const target of goalPoints) miss = Math.min(miss, terrain.lattice.squaredLength(x - target.x, y - target.y));
  return miss;
}

function cellsAt({ terrain, goalPoints }: Query, miss: number): Point[] {
  const cells: Point[] = [];
  const { lattice } = terrain;
  for (let across = 0; lattice.squaredLength(across, 0) <= miss; across++) {
    const down = Math.sqrt((miss - lattice.squaredLength(across, 0)) / lattice.squaredLength(0, 1));
    if (!Number.isInteger(down)) continue;
    for (const { x, y } of goalPoints) {
      for (const toX of [x - across, x + across]) {
        cells.push({ x: toX, y: (y - down) | 0 }, { x: toX, y: (y + down) | 0 });
      }
    }
  }
  return cells.filter(({ x, y }) => isInside(terrain, x, y));
}

/** The least miss of a cell not known to be out of reach, by squares around the targets. Null if a flood is quicker. */
function likelyMiss({ terrain, movement, starts, goalPoints }: Query, view: View, startMiss: number): number | null {
  const mayReach = regionsOf(terrain, movement).mayReach(starts);
  let least = startMiss;
  let budget = 4 * terrain.open.length;
  const consider = (target: Point, dx: number, dy: number): void => {
    const miss = terrain.lattice.squaredLength(dx, dy);
    if (miss >= least || !isInside(terrain, target.x + dx, target.y + dy)) return;
    const cell = terrain.cellAt(target.x + dx, target.y + dy);
    if (view.open[cell] === 1 && mayReach(cell)) least = miss;
  };
  for (let radius = 1; radius * radius < least; radius++) {
    budget -= 8 * radius * goalPoints.length;
    if (budget < 0) return null;
    for (const target of goalPoints) {
      for (let along = -radius; along <= radius; along++) {
        for (let out = -radius; out <= radius; out += 2 * radius) {
          consider(target, along, out);
          consider(target, out, along);
        }
      }
    }
  }
  return least;
}

function missInReach(query: Query, view: View): number {
  // Only the limits bear on what is in reach, so the flood minimises a limited measure where there is one.
  const measures = [MEASURES.find((measure) => query.limits[measure] < Infinity) ?? "cost"];
  let least = Infinity;
  for (const point of cellsOf(flood({ ...query, measures }, view))) least = Math.min(least, missOf(query, point));
  return least;
}
