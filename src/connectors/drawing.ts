import { refusal } from "../model/error.js";
import { refuseExtra } from "../model/extra-arguments.js";
import { checkKeys } from "../model/names.js";
import type { Point } from "../model/point.js";
import { checkShare, isLine, readLength } from "./input.js";

/** How `svgPath` draws a line. */
export interface SvgPathOptions {
  /** The radius of the corners, 0 by default. It shrinks where a segment is too short for it. */
  readonly radius?: number | undefined;
}

/**
 * The `d` attribute of an SVG path that draws a line. `Path2D` takes it too.
 * @throws `BAD_POINT` for what is no line, `BAD_OPTION` for a wrong or unknown option.
 */
export function svgPath(line: { readonly points: readonly Point[] }, options: SvgPathOptions = {}): string {
  const points = pointsOf(line);
  checkKeys(options, ["radius"], "the options");
  const { radius = 0 } = options;
  readLength(radius, "`radius`");
  const last = points.length - 1;
  let data = `M${spelt(points[0])}`;
  for (let i = 1; i < last; i++) {
    const [before, corner, after] = points.slice(i - 1, i + 2);
    const bend = (corner.x - before.x) * (after.y - corner.y) - (corner.y - before.y) * (after.x - corner.x);
    // A middle segment is shared by two corners. An end segment keeps half too, so that it still meets its side squarely.
    const r = bend === 0 ? 0 : Math.min(radius, lengthOf(before, corner) / 2, lengthOf(corner, after) / 2);
    data += ` L${spelt(towards(corner, before, r))}`;
    const sweep = bend > 0 ? 1 : 0;
    if (r > 0) data += ` A${r} ${r} 0 0 ${sweep} ${spelt(towards(corner, after, r))}`;
  }
  return `${data} L${spelt(points[last])}`;
}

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

export function pointsOf(line: { readonly points: readonly Point[] }): readonly Point[] {
  if (isLine(line)) return line.points;
  throw refusal("BAD_POINT", "A line", line, "{ points }, with two or more points { x, y }");
}

function lengthOf(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function towards(from: Point, to: Point, distance: number): Point {
  const length = lengthOf(from, to) || 1;
  return { x: from.x + ((to.x - from.x) / length) * distance, y: from.y + ((to.y - from.y) / length) * distance };
}

function spelt({ x, y }: Point): string {
  return `${x} ${y}`;
}
