import type { Point } from "../model/point.js";
import type { Rect } from "./rect.js";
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

export function reversed({ axis, stops }: Path): Path {
  return { axis: (axis + stops.length + 1) & 1, stops: [...stops].reverse() };
}

/** A line that shares nothing with the path, so that no caller can alter what a diagram keeps. */
export function lineOf(path: Path): Line {
  const { stops } = path;
  const points: Point[] = [];
  let distance = 0;
  for (let k = 1; k < stops.length; k++) {
    const swap = axisOf(path, k);
    points.push({ x: stops[k - 1 + swap], y: stops[k - swap] });
    if (k > 1) distance += Math.abs(stops[k] - stops[k - 2]);
  }
  return { points, distance, turns: stops.length - 3 };
}
