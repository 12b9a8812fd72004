import { isInside, type Point } from "../model/point.js";
import { type BuiltRoute, buildRoute, type Route } from "../model/route.js";
import { FREE } from "../model/turning.js";
import { ClosestPoint } from "./closest.js";
import { flood } from "./flood.js";
import type { Algorithm } from "./problem/algorithm.js";
import { Goals } from "./problem/goals.js";
import type { Query } from "./problem/query.js";
import { MEASURES } from "./problem/settings.js";
import { solve } from "./solve.js";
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
  const closest = new ClosestPoint(view.lattice, query.goalPoints);
  for (const { x, y } of [...starts].sort((a, b) => a.y - b.y || a.x - b.x)) closest.add(x, y);
  const closestStart = closest.result();
  const routeAt = (miss: number): BuiltRoute | null => {
    if (miss === closestStart.miss)
      return buildRoute(view, movement.hops, turning, { start: closestStart.point, runs: [] });
    // Without `arrive` a target itself may be in reach, and it alone may be a wall.
    return solve(miss === 0 ? query : { ...query, goalPoints: cellsAt(query, miss), openGoals: [] }, view, algorithms);
  };
  let route = asked.turning.arrive === turning.arrive ? null : routeAt(0);
  // The closest open cells are often in reach, and if not, that failed search labels the region in reach.
  for (let tries = 0; route === null && tries < 2; tries++) route = routeAt(likelyMiss(query, view, closestStart.miss));
  route ??= routeAt(missInReach(query, view)) as BuiltRoute;
  route.reached = false;
  return route;
}

/** The open cells at this squared distance from some target, each once. */
function cellsAt({ terrain, goalPoints }: Query, miss: number): Point[] {
  const cells = new Set<number>();
  const { lattice } = terrain;
  const add = (x: number, y: number): void => {
    if (isInside(terrain, x, y) && terrain.open[terrain.cellAt(x, y)] === 1) cells.add(terrain.cellAt(x, y));
  };
  for (let across = 0; lattice.squaredLength(across, 0) <= miss; across++) {
    const down = Math.sqrt((miss - lattice.squaredLength(across, 0)) / lattice.squaredLength(0, 1));
    if (!Number.isInteger(down)) continue;
    for (const dx of new Set([-across | 0, across])) {
      for (const dy of new Set([-down | 0, down | 0])) for (const { x, y } of goalPoints) add(x + dx, y + dy);
    }
  }
  return [...cells].map((cell) => terrain.pointOf(cell));
}

/** The least miss of a cell not known to be out of reach: by squares around the targets, or else by a scan. */
function likelyMiss({ terrain, movement, starts, goalPoints }: Query, view: View, startMiss: number): number {
  const mayReach = regionsOf(terrain, movement).mayReach(starts);
  let least = startMiss;
  let budget = terrain.open.length / 8;
  const consider = (target: Point, dx: number, dy: number): void => {
    const miss = terrain.lattice.squaredLength(dx, dy);
    if (miss >= least || !isInside(terrain, target.x + dx, target.y + dy)) return;
    const cell = terrain.cellAt(target.x + dx, target.y + dy);
    if (view.open[cell] === 1 && mayReach(cell)) least = miss;
  };
  for (let radius = 1; radius * radius < least; radius++) {
    budget -= 8 * radius * goalPoints.length;
    if (budget < 0) return Math.min(least, leastMissByScan(view, goalPoints, mayReach));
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

/** It scans ever wider boxes around all the targets. The answer is at least 1, since the targets themselves were tried. */
function leastMissByScan(view: View, targets: readonly Point[], mayReach: (cell: number) => boolean): number {
  const { open, width, height } = view;
  const { left, top, right, bottom } = new Goals(view, targets);
  for (let margin = 16; ; margin *= 4) {
    const closest = new ClosestPoint(view.lattice, targets);
    for (let y = Math.max(0, top - margin); y < Math.min(height, bottom + margin + 1); y++) {
      for (let x = Math.max(0, left - margin), end = Math.min(width, right + margin + 1); x < end; x++) {
        if (open[view.cellAt(x, y)] === 1 && mayReach(view.cellAt(x, y))) closest.add(x, y);
      }
    }
    const { miss } = closest.result();
    if (miss <= margin * margin || margin > Math.max(width, height)) return Math.max(1, miss);
  }
}

function missInReach(query: Query, view: View): number {
  // Only the limits bear on what is in reach, so the flood minimises a limited measure where there is one.
  const measures = [MEASURES.find((measure) => query.limits[measure] < Infinity) ?? "cost"];
  const tree = flood({ ...query, measures }, view);
  const closest = new ClosestPoint(view.lattice, query.goalPoints);
  tree.cellIndex.forEach((index, x, y) => {
    if (tree.valueAt(index, FREE) < Infinity) closest.add(x, y);
  });
  return closest.result().miss;
}
