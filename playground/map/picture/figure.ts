// A picture is a list of figures, in pixels. The screen and an exported file both draw that one list.
import type { Point } from "turnwise";
import { cellGeometry, type ImageFigure, type PathFigure, type TextFigure } from "turnwise/render";
import type { View } from "../../page/camera.js";
import { clamp } from "../../page/numbers.js";
import type { Palette } from "../../page/theme.js";
import type { Ground } from "../ground.js";
import { middleOf, towards } from "../layout.js";
import type { MapAnswer } from "../solve.js";
import type { Query } from "../state.js";

/** Below this many pixels a cell has no room for rules, arrows or rings. */
export const ROOMY_CELL: number = 8;

/** All that a picture shows. */
export interface Frame {
  readonly view: View;
  readonly palette: Palette;
  readonly ground: Ground;
  readonly query: Query;
  readonly answer: MapAnswer | undefined;
  readonly isStale: boolean;
}

/** An image of the whole map, with a pixel for each cell. It gets a URL only when it is exported. */
export interface Raster extends Omit<ImageFigure, "href"> {
  readonly image: HTMLCanvasElement;
}

export type Figure = PathFigure | Raster | TextFigure;

export function toPixels({ x, y, scale }: View, point: Point): Point {
  return { x: x + point.x * scale, y: y + point.y * scale };
}

/** The middle of a cell, or of a piece of this size there. */
export function placeOf({ view, ground }: Frame, cell: Point, size = 1): Point {
  return toPixels(view, middleOf(ground.layout, cell, size));
}

/** Whether a line between two points may come within `margin` of the stage. */
export function isInSight({ width, height }: View, a: Point, b: Point, margin: number): boolean {
  const meets = (from: number, to: number, side: number): boolean =>
    Math.max(from, to) > -margin && Math.min(from, to) < side + margin;
  return meets(a.x, b.x, width) && meets(a.y, b.y, height);
}

/** The columns and rows in sight and a few more, as the first and one past the last. */
export function cellsInSight({ view, ground }: Frame): Record<"left" | "top" | "right" | "bottom", number> {
  const [first, last] = [0, 1].map((share) =>
    cellGeometry(ground.layout).cellAt({
      x: (share * view.width - view.x) / view.scale,
      y: (share * view.height - view.y) / view.scale,
    }),
  );
  const [left, right] = [first.x - 1, last.x + 2].map((x) => clamp(x, 0, ground.width));
  const [top, bottom] = [first.y - 1, last.y + 2].map((y) => clamp(y, 0, ground.height));
  return { left, top, right, bottom };
}

function rounded(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}

export function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function line(...points: readonly Point[]): string {
  return `M${points.map(pair).join("L")}`;
}

export function box({ x, y }: Point, width: number, height: number): string {
  return `M${pair({ x, y })}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;
}

export function disc({ x, y }: Point, radius: number): string {
  const r = rounded(radius);
  return `M${pair({ x: x - r, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** Lines that `cellGeometry` gives from a cell's centre, for a cell of `size` pixels whose centre is at a place. */
export function markAt({ x, y }: Point, size: number, lines: readonly (readonly Point[])[]): string {
  return lines
    .map((points) => line(...points.map((point) => ({ x: x + point.x * size, y: y + point.y * size }))))
    .join("");
}

/** The head of the library's arrow, for an arrow of this length. */
export function arrowhead({ ground }: Frame, tip: Point, angle: number, length: number): string {
  const [, head] = cellGeometry(ground.layout).arrow(angle);
  return markAt(towards(tip, angle, -length / 2), length, [head]);
}

/** A path over a rim of paper, so that it shows on any ground. */
export function rimmed(path: PathFigure, { paper }: Palette, rim = 2.5): PathFigure[] {
  return [{ ...path, name: "rim", fill: undefined, stroke: paper, width: (path.width ?? 0) + rim }, path];
}
