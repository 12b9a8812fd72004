import type { Point } from "../model/point.js";

/** Left, top, right, bottom: `rect[axis]` is the low edge on an axis (0 for x, 1 for y), and `rect[axis + 2]` the high. */
export type Rect = number[];

/** Whether two rectangles overlap, touch, or come within `gap` on both axes. */
export function meets(a: Rect, b: Rect, gap: number): boolean {
  return a[0] - gap <= b[2] && a[2] + gap >= b[0] && a[1] - gap <= b[3] && a[3] + gap >= b[1];
}

export function holds(outer: Rect, inner: Rect): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

export function rectBetween(a: Point, b: Point): Rect {
  return [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y)];
}

/** It meets nothing, and `cover` grows it to just the other rectangle. */
export function emptyRect(): Rect {
  return [Infinity, Infinity, -Infinity, -Infinity];
}

/** Grows `rect` until it holds `other`, with a gap around that. */
export function cover(rect: Rect, other: Rect, gap: number = 0): void {
  if (other[0] - gap < rect[0]) rect[0] = other[0] - gap;
  if (other[1] - gap < rect[1]) rect[1] = other[1] - gap;
  if (other[2] + gap > rect[2]) rect[2] = other[2] + gap;
  if (other[3] + gap > rect[3]) rect[3] = other[3] + gap;
}

/** An order by geometry alone. */
export function byPlace({ rect: a }: { readonly rect: Rect }, { rect: b }: { readonly rect: Rect }): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
