import { refuseExtra } from "../../model/extra-arguments.js";
import type { Point } from "../../model/point.js";
import { checkShare, pointsOf } from "../input.js";
import { lengthOf, towards } from "./trace.js";

/**
 * Where to centre a line's label: the point that is `at` of the way along it, from 0 to 1, and by default halfway.
 * @throws `BAD_POINT` for what is no line, `BAD_OPTION` for a wrong `at`.
 */
export function labelPosition(line: { readonly points: readonly Point[] }, at?: number): Point;
export function labelPosition(
  line: { readonly points: readonly Point[] },
  at: number = 0.5,
  ...extra: unknown[]
): Point {
  refuseExtra(extra, "labelPosition(line, at)");
  const points = pointsOf(line);
  checkShare(at, "BAD_OPTION");
  const lengths = points.slice(1).map((point, i) => lengthOf(points[i], point));
  let left = at * lengths.reduce((sum, length) => sum + length);
  for (const [i, length] of lengths.entries()) {
    if (left < length && at < 1) return towards(points[i], points[i + 1], left);
    left -= length;
  }
  const { x, y } = points[lengths.length];
  return { x, y };
}
