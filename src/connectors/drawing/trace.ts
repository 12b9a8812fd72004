import type { Point } from "../../model/point.js";

/** The radii of a line's corners and of its hops. */
export interface LineStyle {
  readonly radius: number;
  readonly jump: number;
}

/** By the point at which a segment ends, the x of the first and the last crossing of each hop, from the left. */
export type Hops = (number[] | undefined)[];

/** What a line is drawn with. The calls mean what SVG's M, L and A do. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arcTo(x: number, y: number, radius: number, isClockwise: boolean): void;
}

/** Draws a line with its corners rounded, and with its hops. */
export function trace(pen: Pen, points: readonly Point[], { radius, jump }: LineStyle, hops: Hops | undefined): void {
  pen.moveTo(points[0].x, points[0].y);
  for (let i = 1; i < points.length; i++) {
    const before = points[i - 1];
    const corner = points[i];
    const runs = hops !== undefined && i < hops.length ? hops[i] : undefined;
    if (runs) traceHops(pen, runs, corner.y, jump, corner.x > before.x);
    const r = cornerRadius(points, i, radius);
    if (r === 0) {
      pen.lineTo(corner.x, corner.y);
      continue;
    }
    const start = towards(corner, before, r);
    const stop = towards(corner, points[i + 1], r);
    pen.lineTo(start.x, start.y);
    pen.arcTo(stop.x, stop.y, r, bendAt(points, i) > 0);
  }
}

/** A middle segment is shared by two corners. An end segment keeps half too, so that it still meets its side squarely. */
export function cornerRadius(points: readonly Point[], i: number, radius: number): number {
  if (radius === 0 || i === 0 || i === points.length - 1 || bendAt(points, i) === 0) return 0;
  return Math.min(radius, lengthOf(points[i - 1], points[i]) / 2, lengthOf(points[i], points[i + 1]) / 2);
}

export function lengthOf(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx === 0 || dy === 0 ? Math.abs(dx + dy) : Math.hypot(dx, dy);
}

export function towards(from: Point, to: Point, distance: number): Point {
  const length = lengthOf(from, to) || 1;
  return { x: from.x + ((to.x - from.x) / length) * distance, y: from.y + ((to.y - from.y) / length) * distance };
}

/** A hop is above its line whichever way that runs. One over several crossings has a flat top. */
function traceHops(pen: Pen, runs: readonly number[], y: number, jump: number, isRightward: boolean): void {
  const step = isRightward ? 1 : -1;
  for (let i = isRightward ? 0 : runs.length - 1; i >= 0 && i < runs.length; i += 2 * step) {
    const first = runs[i];
    const last = runs[i + step];
    pen.lineTo(first - step * jump, y);
    if (first !== last) {
      pen.arcTo(first, y - jump, jump, isRightward);
      pen.lineTo(last, y - jump);
    }
    pen.arcTo(last + step * jump, y, jump, isRightward);
  }
}

/** Above 0 where a line turns clockwise. */
function bendAt(points: readonly Point[], i: number): number {
  const { x, y } = points[i];
  return (x - points[i - 1].x) * (points[i + 1].y - y) - (y - points[i - 1].y) * (points[i + 1].x - x);
}
