// A line's way is its sides and the directions of its segments.
import type { Point } from "../../model/point.js";
import { axisOf, type Path, signOf } from "../path.js";
import type { Ends, Port } from "./ends.js";

/** A way that a line must keep to: its two ports, and the direction of each segment along its axis. */
export interface Way {
  readonly source: Port;
  readonly target: Port;
  readonly signs: readonly number[];
}

export function hasWayOf(path: Path, points: readonly Point[]): boolean {
  if (points.length !== path.stops.length - 1) return false;
  for (let k = 1; k < points.length; k++) {
    const shift = axisOf(path, k) === 0 ? points[k].x - points[k - 1].x : points[k].y - points[k - 1].y;
    if (Math.sign(shift) !== signOf(path, k)) return false;
  }
  return true;
}

/** How far a path's segments lie from those of a line with the same way. */
export function gapTo(path: Path, points: readonly Point[]): number {
  let sum = 0;
  for (let k = 1; k < points.length; k++)
    sum += Math.abs(path.stops[k] - (axisOf(path, k) ? points[k].x : points[k].y));
  return sum;
}

/** `undefined` unless the points make a right-angled line that the ends' ports allow. */
export function wayOf(points: readonly Point[], { sources, targets }: Ends): Way | undefined {
  const places = points.map(({ x, y }) => [x, y]);
  const axis = places[0][0] === places[1][0] ? 1 : 0;
  const signs: number[] = [];
  for (let k = 1; k < places.length; k++) {
    const along = (axis + k + 1) & 1;
    signs.push(Math.sign(places[k][along] - places[k - 1][along]));
    if (signs[k - 1] === 0 || places[k][1 - along] !== places[k - 1][1 - along]) return undefined;
  }
  const last = signs.length;
  const source = nearestPort(sources, axis, signs[0], places[0]);
  const target = nearestPort(targets, (axis + last + 1) & 1, -signs[last - 1], places[last]);
  return source && target && { source, target, signs };
}

function nearestPort(ports: readonly Port[], axis: number, sign: number, place: readonly number[]): Port | undefined {
  const fitting = ports.filter((port) => port.axis === axis && port.sign === sign);
  return fitting.sort((a, b) => Math.abs(a.start - place[axis]) - Math.abs(b.start - place[axis]))[0];
}
