import { TurnwiseError } from "./error.js";
import { quote } from "./quote.js";

/** A place. On a grid it is a cell, in whole numbers counted from 0. Other properties are ignored. */
export interface Point {
  /** To the right: on a grid, the column. */
  readonly x: number;
  /** Downward, except in the metres of a ROS map: on a grid, the row. */
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function isInside(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** `role` opens the message, as in "The start". */
export function checkWhole(x: number, y: number, role: string): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  let advice = Number.isFinite(x) && Number.isFinite(y) ? " Round them, for instance with Math.floor." : "";
  if (typeof x === "object" && x !== null) advice = " Pass x and y apart.";
  throw new TurnwiseError("BAD_POINT", `${role} (${quote(x)}, ${quote(y)}) needs whole numbers for x and y.${advice}`);
}

/** Throws `BAD_POINT` or `OUTSIDE_GRID` for anything but a cell of the grid. */
export function checkInside(size: Size, x: number, y: number, role: string): void {
  checkWhole(x, y, role);
  if (isInside(size, x, y)) return;
  const bounds = `x runs from 0 to ${size.width - 1} and y from 0 to ${size.height - 1}`;
  const hint = isInside(size, y, x)
    ? ` Are x and y swapped? (${y}, ${x}) would fit: x is the column and y the row.`
    : "";
  throw new TurnwiseError("OUTSIDE_GRID", `${role} (${x}, ${y}) is outside the grid, where ${bounds}.${hint}`);
}

/** Checks only that there are an x and a y, since what they may be depends on the caller. */
export function checkIsPoint(value: unknown, role: string): void {
  if (typeof value === "object" && value !== null && "x" in value && "y" in value) return;
  throw new TurnwiseError("BAD_POINT", `${role} must be a point such as { x: 3, y: 0 }, not ${quote(value)}.`);
}

/** A plain copy of a point inside the grid. */
export function readPoint(size: Size, value: Point, role: string): Point {
  checkIsPoint(value, role);
  const { x, y } = value;
  checkInside(size, x, y, role);
  return { x: x | 0, y: y | 0 };
}

/** Plain copies of one point or of an array of them, which may be empty. */
export function readPoints(size: Size, value: Point | readonly Point[], role: string): Point[] {
  if (value instanceof Set || value instanceof Map) {
    const advice = value instanceof Set ? "[...points]" : "[...points.values()]";
    throw new TurnwiseError(
      "BAD_POINT",
      `${role} must be a point or an array of them, not ${quote(value)}. Pass ${advice}.`,
    );
  }
  if (!Array.isArray(value)) return [readPoint(size, value as Point, role)];
  if (typeof value[0] === "number") checkIsPoint(value, role);
  const points: Point[] = [];
  for (const point of value) points.push(readPoint(size, point, role));
  return points;
}
