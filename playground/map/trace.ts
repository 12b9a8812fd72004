import type { Point, Route } from "turnwise";
import { gapBetween, isSameCell } from "./layout.js";

/**
 * Cells in a row, as x, y and 1 where a link led there or else 0. It is flat, since a million objects would take
 * seconds to send.
 */
export type Trail = Int32Array;

/** A route to show. */
export interface Trace extends Pick<Route, "turns" | "moves" | "cost" | "distance" | "reached"> {
  readonly waypoints: Trail;
  /** Where a piece lands, or where one that only steps turns. */
  readonly marks: Trail;
  readonly smoothed?: { readonly line: Trail; readonly distance: number } | undefined;
}

export function traceOf(route: Route, onlySteps: boolean, line: readonly Point[] | undefined): Trace {
  const { turns, moves, cost, distance, reached } = route;
  const waypoints = trailOf(route.waypoints, route);
  const marks = onlySteps ? waypoints : trailOf(route.stops(), route);
  return { turns, moves, cost, distance, reached, waypoints, marks, smoothed: line && measured(line, route) };
}

/** The points are some of the route's, among them both ends of each link. */
function trailOf(points: readonly Point[], { links = [] }: Route): Trail {
  const trail = new Int32Array(3 * points.length);
  let taken = 0;
  for (const [i, point] of points.entries()) {
    const link = links[taken];
    const isLinked = i > 0 && link !== undefined && isSameCell(link.from, points[i - 1]) && isSameCell(link.to, point);
    if (isLinked) taken++;
    trail.set([point.x, point.y, Number(isLinked)], 3 * i);
  }
  return trail;
}

export function lengthOf(trail: Trail): number {
  return trail.length / 3;
}

export function pointOf(trail: Trail, index: number): Point {
  return { x: trail[3 * index], y: trail[3 * index + 1] };
}

export function isByLink(trail: Trail, index: number): boolean {
  return trail[3 * index + 2] === 1;
}

function measured(points: readonly Point[], route: Route): Trace["smoothed"] {
  const line = trailOf(points, route);
  let distance = 0;
  for (let i = 1; i < points.length; i++) if (!isByLink(line, i)) distance += gapBetween(points[i - 1], points[i]);
  return { line, distance };
}
