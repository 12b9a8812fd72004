/** A compass direction. North is y − 1, and east is x + 1. */
export type Direction = "north" | "northeast" | "east" | "southeast" | "south" | "southwest" | "west" | "northwest";

/** A shift, with dx to the right and dy down. */
export interface Vector {
  readonly dx: number;
  readonly dy: number;
}

/** Clockwise from north. Exits and headings are numbered by their place here. */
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

// The bits of a square's sides, as its fences have them.
export const NORTH: number = 1 << 0;
export const EAST: number = 1 << 2;
export const SOUTH: number = 1 << 4;
export const WEST: number = 1 << 6;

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

/** The same steps, for hot loops. */
export const DX: Int32Array = /* @__PURE__ */ Int32Array.from(COMPASS, ({ dx }) => dx);
export const DY: Int32Array = /* @__PURE__ */ Int32Array.from(COMPASS, ({ dy }) => dy);

const BY_SIGNS = [7, 0, 1, 6, -1, 2, 5, 4, 3];

/** The place of a vector's direction in `DIRECTIONS`, or -1 for one between them, such as a knight's. */
export function compassIndex(dx: number, dy: number): number {
  if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) return -1;
  return BY_SIGNS[3 * Math.sign(dy) + Math.sign(dx) + 4];
}

/** A bit for each of these directions, by its place in `DIRECTIONS`. */
export function bitsOf(directions: readonly Direction[]): number {
  return directions.reduce((bits, name) => bits | (1 << DIRECTIONS.indexOf(name)), 0);
}

/** The directions whose bits are set, clockwise from north. */
export function directionsIn(bits: number): Direction[] {
  return DIRECTIONS.filter((_, index) => (bits >> index) & 1);
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}
