/** A compass direction. North is y − 1, and east is x + 1. */
export type Direction = "north" | "northeast" | "east" | "southeast" | "south" | "southwest" | "west" | "northwest";

export interface Vector {
  readonly dx: number;
  readonly dy: number;
}

export const DIRECTIONS: readonly Direction[] = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
];

/** The unit step of each of `DIRECTIONS`. */
export const COMPASS: readonly Vector[] = [
  { dx: 0, dy: -1 },
  { dx: 1, dy: -1 },
  { dx: 1, dy: 0 },
  { dx: 1, dy: 1 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: -1, dy: -1 },
];

/** The place of a vector's direction in `DIRECTIONS`, or -1 for one between them, such as a knight's. */
export function compassIndex(dx: number, dy: number): number {
  if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) return -1;
  return COMPASS.findIndex((step) => step.dx === Math.sign(dx) && step.dy === Math.sign(dy));
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}
