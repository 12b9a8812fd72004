import { isInside, type Point } from "../model/point.js";
import { type BuiltRoute, buildRoute, type Route } from "../model/route.js";
import { flood } from "./flood.js";
import type { Algorithm } from "./problem/algorithm.js";
import type { Query } from "./problem/query.js";
import { MEASURES } from "./problem/terms.js";
import { solve } from "./solve.js";
import { cellsOf } from "./trees/tree.js";
import { regionsOf } from "./view/regions.js";
import type { View } from "./view/view.js";

/**
 * The best route to a position as close to a target as any in reach, for a query that has no route.
 * Gaps are squared, so that they are whole. However the least gap is found, the route comes from one search for all
 * the cells at that gap, so what the grid has learnt before can't change it.
 */
export function solveNearest(asked: Query, view: View, algorithms: readonly Algorithm[]): Route {
  const query = { ...asked, turning: asked.turning.withoutArrival() };
  const { movement, turning, starts, targets } = query;
  const startGaps = starts.map((start) => gapTo(targets, start));
  const startGap = startGaps.reduce((a, b) => Math.min(a, b));
  const routeAt = (gap: number): BuiltRoute | null => {
    if (gap === startGap) {
      return buildRoute(view, movement.hops, turning, { start: starts[startGaps.indexOf(gap)], runs: [] });
    }
    // Without `arrive` a target itself may be in reach, and it alone may be a wall.
    return solve(gap === 0 ? query : { ...query, targets: cellsAt(query, gap), openGoals: [] }, view, algorithms);
  };
  let route = asked.turning.arrive === turning.arrive ? null : routeAt(0);
  // The closest open cells are often in reach, and if not, the failure teaches the regions which cells are.
  for (let tries = 0; route === null && tries < 2; tries++) {
    const gap = likelyGap(query, view, startGap);
    if (gap !== null) route = routeAt(gap);
  }
  route ??= routeAt(gapInReach(query, view)) as BuiltRoute;
  route.reached = false;
  return route;
}

function gapTo(targets: readonly Point[], { x, y }: Point): number {
  let gap = Infinity;
  for (const target of targets) gap = Math.min(gap, (x - target.x) ** 2 + (y - target.y) ** 2);
  return gap;
}

function cellsAt({ terrain, targets }: Query, gap: number): Point[] {
  const cells: Point[] = [];
  for (let across = 0; across * across <= gap; across++) {
    const down = Math.sqrt(gap - across * across);
    if (!Number.isInteger(down)) continue;
    for (const { x, y } of targets) {
      for (const toX of [x - across, x + across]) {
        cells.push({ x: toX, y: (y - down) | 0 }, { x: toX, y: (y + down) | 0 });
      }
    }
  }
  return cells.filter(({ x, y }) => isInside(terrain, x, y));
}

/** The least gap of a cell not known to be out of reach, by squares around the targets. Null if a flood is quicker. */
function likelyGap({ terrain, movement, starts, targets }: Query, view: View, startGap: number): number | null {
  const mayReach = regionsOf(terrain, movement).mayReach(starts);
  let least = startGap;
  let budget = 4 * terrain.open.length;
  const consider = (x: number, y: number, gap: number): void => {
    const cell = terrain.cellAt(x, y);
    if (isInside(terrain, x, y) && view.open[cell] === 1 && mayReach(cell)) least = gap;
  };
  for (let radius = 1; radius * radius < least; radius++) {
    budget -= 8 * radius * targets.length;
    if (budget < 0) return null;
    for (const { x, y } of targets) {
      for (let along = -radius; along <= radius; along++) {
        const gap = radius * radius + along * along;
        for (let out = -radius; out <= radius && gap < least; out += 2 * radius) {
          consider(x + along, y + out, gap);
          consider(x + out, y + along, gap);
        }
      }
    }
  }
  return least;
}

function gapInReach(query: Query, view: View): number {
  // Only the limits bear on what is in reach, so the flood minimises a limited measure where there is one.
  const measures = [MEASURES.find((measure) => query.limits[measure] < Infinity) ?? "cost"];
  let least = Infinity;
  for (const point of cellsOf(flood({ ...query, measures }, view)))
    least = Math.min(least, gapTo(query.targets, point));
  return least;
}
