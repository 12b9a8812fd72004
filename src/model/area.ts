import { refusal, TurnwiseError } from "./error.js";
import type { Point, Size } from "./point.js";

/** A rectangle of cells. Its x and y are those of its top-left cell. */
export interface Area extends Point {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
}

/** A plain copy of a rectangle inside the grid, which may be empty. */
export function readArea(size: Size, value: Area): Area {
  const { x, y, width, height }: Area = Object(value);
  if (![x, y, width, height].every(Number.isInteger) || width < 0 || height < 0) {
    const right = "{ x, y, width, height } in whole numbers, with a width and a height from 0";
    throw refusal("BAD_OPTION", "The rectangle", value, right);
  }
  if (x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height) return { x, y, width, height };
  throw new TurnwiseError(
    "OUTSIDE_GRID",
    `The rectangle of ${width} × ${height} at (${x}, ${y}) reaches outside the grid. Clip it, so that x and y are at least 0, x + width is at most ${size.width}, and y + height at most ${size.height}.`,
  );
}

/** The least rectangle that holds both. */
export function areaAround(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
