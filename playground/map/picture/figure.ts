// A picture is a list of figures, in pixels. The screen and an exported file both draw that one list.
import type { Point } from "turnwise";
import type { View } from "../../page/camera.js";
import { clamp } from "../../page/numbers.js";
import type { Palette } from "../../page/theme.js";
import type { Ground } from "../ground.js";
import { cellAt, middleOf, towards } from "../layout.js";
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

interface Part {
  /** What it shows. */
  readonly name: string;
  readonly opacity?: number | undefined;
}

export interface Path extends Part {
  /** In SVG's notation. */
  readonly d: string;
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly width?: number | undefined;
  /** From one dot to the next, in a dotted line. */
  readonly dots?: number | undefined;
  /** Whether its edges must stay hard in a file that is scaled, where soft ones would show as seams. */
  readonly isCrisp?: boolean | undefined;
}

/** An image of the whole map, with a pixel for each cell. */
export interface Raster extends Part {
  readonly image: HTMLCanvasElement;
  readonly corner: Point;
  readonly width: number;
  readonly height: number;
}

/** Bold text, centred on a point. */
export interface Letter extends Part {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly fill: string;
}

export type Figure = Path | Raster | Letter;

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
    cellAt(ground.layout, {
      x: (share * view.width - view.x) / view.scale,
      y: (share * view.height - view.y) / view.scale,
    }),
  );
  const [left, right] = [first.x - 1, last.x + 2].map((x) => clamp(x, 0, ground.width));
  const [top, bottom] = [first.y - 1, last.y + 2].map((y) => clamp(y, 0, ground.height));
  return { left, top, right, bottom };
}

export function rounded(pixels: number): number {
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

export function arrowhead(tip: Point, angle: number, arm: number): string {
  return line(towards(tip, angle + 0.78 * Math.PI, arm), tip, towards(tip, angle - 0.78 * Math.PI, arm));
}

/** A path over a rim of paper, so that it shows on any ground. */
export function rimmed(path: Path, { paper }: Palette, rim = 2.5): Path[] {
  return [{ ...path, name: "rim", fill: undefined, stroke: paper, width: (path.width ?? 0) + rim }, path];
}
