// Cells, directions and points of the drawing, over the library's `cellGeometry`.
import type { Direction, Layout, Point } from "turnwise";
import { cellGeometry } from "turnwise/render";

export const DIRECTIONS: readonly Direction[] = cellGeometry("square").directions;

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
}

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function directionsOf(layout: Layout): readonly Direction[] {
  return cellGeometry(layout).directions;
}

export function sidesOf(layout: Layout): readonly Direction[] {
  return cellGeometry(layout).sides;
}

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8];
}

/** The angle is in radians, clockwise from north. */
export function towards({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
}

export function gapBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function extentOf(shape: Shape): Point & { width: number; height: number } {
  return { x: 0, y: 0, ...cellGeometry(shape.layout).extentOf(shape) };
}

/** The middle of a piece of this size whose position is the cell. */
export function middleOf(layout: Layout, cell: Point, size: number): Point {
  const { x, y } = cellGeometry(layout).centreOf(cell);
  return { x: x + (size - 1) / 2, y: y + (size - 1) / 2 };
}

export function neighbour(layout: Layout, cell: Point, side: Direction): Point {
  const { angleOf, cellAt, centreOf } = cellGeometry(layout);
  return cellAt(towards(centreOf(cell), angleOf(side), 1));
}
