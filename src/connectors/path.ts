import type { Point } from "../model/point.js";
import { emptyRect, type Rect } from "./rect.js";
import type { Line } from "./types.js";

/**
 * A right-angled line as coordinates that alternate between the axes, starting on `axis`.
 * Segment k, counted from 1, lies at `stops[k]` and runs from `stops[k - 1]` to `stops[k + 1]`.
 * So one number moves a segment sideways, and its neighbours follow.
 */
export interface Path {
  readonly axis: number;
  readonly stops: number[];
}

/** The axis along which segment k runs. */
export function axisOf(path: Path, k: number): number {
  return (path.axis + k + 1) & 1;
}

/** Segment k, as a rectangle with no thickness. */
export function rectOf(path: Path, k: number): Rect {
  const { stops } = path;
  const low = Math.min(stops[k - 1], stops[k + 1]);
  const high = Math.max(stops[k - 1], stops[k + 1]);
  return axisOf(path, k) === 0 ? [low, stops[k], high, stops[k]] : [stops[k], low, stops[k], high];
}

/** Which way segment k runs along its axis: 1, -1, or 0 if it has no length. */
export function signOf({ stops }: Path, k: number): number {
  return Math.sign(stops[k + 1] - stops[k - 1]);
}

/** Whether segment k is a middle one whose neighbours run the same way, so that it can slide at no cost. */
export function isStep({ stops }: Path, k: number): boolean {
  return k > 1 && k < stops.length - 2 && stops[k - 2] < stops[k] === stops[k] < stops[k + 2];
}

/** The least rectangle that holds a path. */
export function boundsOf({ axis, stops }: Path): Rect {
  const rect = emptyRect();
  for (let k = 0; k < stops.length; k++) {
    const along = (axis + k) & 1;
    if (stops[k] < rect[along]) rect[along] = stops[k];
    if (stops[k] > rect[along + 2]) rect[along + 2] = stops[k];
  }
  return rect;
}

export function isSamePath(a: Path, b: Path): boolean {
  return a.axis === b.axis && isSameList(a.stops, b.stops);
}

export function isSameList(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function reversed({ axis, stops }: Path): Path {
  return { axis: (axis + stops.length + 1) & 1, stops: stops.slice().reverse() };
}

/** A line that shares nothing with the path, so that no caller can alter what a diagram keeps. */
export function lineOf(path: Path, blocked: boolean): Line {
  const { stops } = path;
  const points = new Array<Point>(stops.length - 1);
  let distance = 0;
  for (let k = 1; k < stops.length; k++) {
    const swap = axisOf(path, k);
    points[k - 1] = { x: stops[k - 1 + swap], y: stops[k - swap] };
    if (k > 1) distance += Math.abs(stops[k] - stops[k - 2]);
  }
  const turns = stops.length - 3;
  return blocked ? { points, distance, turns, blocked } : { points, distance, turns };
}
