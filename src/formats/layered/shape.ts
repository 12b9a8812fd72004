import type { Point, Size } from "../../model/point.js";

/** Something solid, in a map's own units. An affine map of its points is that map of the shape. */
export type Shape = Path | Round;

export interface Path {
  readonly kind: "polygon" | "polyline";
  readonly points: readonly Point[];
}

/** An ellipse or a capsule: all that is within one radius of its core, which is a point or a segment. */
export interface Round {
  readonly kind: "round";
  /** Its centre, then the ends of a radius along each of its two axes. */
  readonly points: readonly Point[];
  /** The core runs from minus this to this, in radii along those axes. */
  readonly core: Point;
}

export interface Box extends Point, Size {}

/** One with no width or no height is a line. */
export function rectangleOf({ x, y, width, height }: Box): Path {
  const [right, bottom] = [x + width, y + height];
  if (width * height === 0) return { kind: "polyline", points: [point(x, y), point(right, bottom)] };
  return { kind: "polygon", points: [point(x, y), point(right, y), point(right, bottom), point(x, bottom)] };
}

export function mapped(shape: Shape, move: (point: Point) => Point): Shape {
  return { ...shape, points: shape.points.map(move) };
}

export function point(x: number, y: number): Point {
  return { x, y };
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** Whether the segment from `a` to `b` crosses the one from `c` to `d`. */
export function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  return isLeft(a, b, c) !== isLeft(a, b, d) && isLeft(c, d, a) !== isLeft(c, d, b);
}

function isLeft(from: Point, to: Point, { x, y }: Point): boolean {
  return (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x);
}

/** The test of whether a point is in a polygon: a ray to its right crosses an odd number of edges. */
export function insideOf(corners: readonly Point[]): (point: Point) => boolean {
  // Cells come row by row, and a row's centres mostly lie on one line, or two for hexagons. So each meets the edges once.
  const lines = new Map<number, number[]>();
  return ({ x, y }) => {
    let crossings = lines.get(y);
    if (crossings === undefined) {
      if (lines.size > 1) lines.clear();
      crossings = crossingsOf(corners, y);
      lines.set(y, crossings);
    }
    let [low, high] = [0, crossings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (x < crossings[middle]) high = middle;
      else low = middle + 1;
    }
    return (crossings.length - low) % 2 === 1;
  };
}

function crossingsOf(corners: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  for (let i = 0, a = corners[corners.length - 1]; i < corners.length; a = corners[i++]) {
    const b = corners[i];
    if (a.y > y !== b.y > y) crossings.push(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }
  return crossings.sort((a, b) => a - b);
}

/** The corners of the parallelogram around a round shape, and the distance from its core to a segment, in radii. */
export function measuresOf({ points: [centre, first, second], core }: Round): {
  corners: Point[];
  distanceTo(from: Point, to: Point): number;
} {
  const [u, v] = [first, second].map(({ x, y }) => point(x - centre.x, y - centre.y));
  const area = u.x * v.y - u.y * v.x;
  const inRadii = ({ x, y }: Point): Point =>
    point((v.y * (x - centre.x) - v.x * (y - centre.y)) / area, (u.x * (y - centre.y) - u.y * (x - centre.x)) / area);
  const start = point(-core.x, -core.y);
  return {
    corners: [-1 - core.x, 1 + core.x].flatMap((i) =>
      [-1 - core.y, 1 + core.y].map((j) => point(centre.x + i * u.x + j * v.x, centre.y + i * u.y + j * v.y)),
    ),
    distanceTo(from: Point, to: Point): number {
      const [a, b] = [inRadii(from), inRadii(to)];
      if (crosses(a, b, start, core)) return 0;
      return Math.min(away(a, start, core), away(b, start, core), away(start, a, b), away(core, a, b));
    },
  };
}

/** The distance from a point to a segment. */
function away({ x, y }: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0));
  return Math.sqrt((from.x + along * dx - x) ** 2 + (from.y + along * dy - y) ** 2);
}
