import type { Point } from "../../model/point.js";
import type { Squares } from "../scene/heat.js";
import type { TextCanvas } from "./text-canvas.js";

/** A map that has been drawn as text, and where its parts lie. */
export interface Sheet {
  readonly canvas: TextCanvas;
  readonly squares: Squares;
  /** Whether cells lie apart, with room for fences or for the shift of hexagons. */
  readonly isSpaced: boolean;
  /** The character that stands for a square. */
  placeOf(column: number, row: number): Point;
}

/** The character that stands for a cell. */
export function placeOfCell({ squares, placeOf }: Sheet, { x, y }: Point): Point {
  return placeOf(Math.floor(x / squares.across), Math.floor(y / squares.down));
}
