import { gcd, type Vector } from "../model/direction.js";
import { cross } from "./steps.js";

/** A finite stand-in for the plane. */
export interface Board {
  readonly size: number;
  /** The number of the cell that a point falls on, or -1 off the board. */
  cellAt(x: number, y: number): number;
}

/** The plane rolled up along two vectors: points that differ by whole multiples of them are one cell. */
export class Torus implements Board {
  readonly size: number;
  private readonly a: Vector;
  private readonly b: Vector;
  private readonly ring: Ring;

  /** `cross(a, b)` must be positive. */
  constructor(a: Vector, b: Vector) {
    this.size = cross(a, b);
    this.a = a;
    this.b = b;
    this.ring = new Ring(a);
  }

  cellAt(x: number, y: number): number {
    const { a, b, size } = this;
    const height = a.dx * y - a.dy * x;
    const laps = Math.floor(height / size);
    return height - laps * size + this.ring.placeOf(x - laps * b.dx, y - laps * b.dy);
  }
}

/**
 * The plane rolled up along one vector, and cut off `margin` steps beyond the heights of the start and the goal.
 * With a margin of 1 any route fits: let it climb while it can and is no higher than the goal, and else descend.
 */
export class Cylinder implements Board {
  readonly size: number;
  private readonly around: Vector;
  private readonly ring: Ring;
  private readonly lowest: number;

  constructor(around: Vector, goal: Vector, steps: readonly Vector[], margin: number) {
    const [lowest, highest] = extent(goal, steps, margin, (vector) => cross(around, vector));
    this.around = around;
    this.ring = new Ring(around);
    this.lowest = lowest;
    this.size = highest - lowest + this.ring.length;
  }

  cellAt(x: number, y: number): number {
    const height = this.around.dx * y - this.around.dy * x - this.lowest;
    return height < 0 || height >= this.size ? -1 : height + this.ring.placeOf(x, y);
  }
}

/**
 * The points within `margin` steps of the straight line from the start to the goal.
 * By Steinitz's lemma, the steps of any route have an order that stays within a margin of 2.
 */
export class Corridor implements Board {
  readonly size: number;
  private readonly goal: Vector;
  /** The unit vector of the axis that is closest to the goal's direction. */
  private readonly forward: Vector;
  private readonly length: number;
  private readonly firstRow: number;
  private readonly edge: number;
  private readonly width: number;
  private readonly lanes: number;

  constructor(goal: Vector, steps: readonly Vector[], margin: number) {
    const isLevel = Math.abs(goal.dx) >= Math.abs(goal.dy);
    const forward = isLevel ? { dx: Math.sign(goal.dx), dy: 0 } : { dx: 0, dy: Math.sign(goal.dy) };
    const rowOf = ({ dx, dy }: Vector): number => dx * forward.dx + dy * forward.dy;
    const [firstRow, lastRow] = extent(goal, steps, margin, rowOf);
    const [edge, farEdge] = extent(goal, steps, margin, (vector) => cross(goal, vector));
    this.goal = goal;
    this.forward = forward;
    this.length = rowOf(goal);
    this.firstRow = firstRow;
    this.edge = edge;
    this.width = farEdge - edge;
    // Within a row, the cross product with the goal changes by `length` from each point to the next.
    this.lanes = Math.floor(this.width / this.length) + 1;
    this.size = (lastRow - firstRow + 1) * this.lanes;
  }

  cellAt(x: number, y: number): number {
    const { goal, forward, lanes } = this;
    const across = goal.dx * y - goal.dy * x - this.edge;
    if (across < 0 || across > this.width) return -1;
    const cell = (x * forward.dx + y * forward.dy - this.firstRow) * lanes + Math.floor(across / this.length);
    return cell < 0 || cell >= this.size ? -1 : cell;
  }
}

/**
 * Tells apart the points of a line that is rolled up along a vector. There are `length` of them, and cross products
 * with the vector are multiples of `length`, so a height plus a place numbers the cells with no gaps.
 */
class Ring {
  readonly length: number;
  private readonly perX: number;
  private readonly perY: number;

  constructor({ dx, dy }: Vector) {
    this.length = gcd(dx, dy);
    [this.perX, this.perY] = bezout(dx, dy);
  }

  placeOf(x: number, y: number): number {
    const along = this.perX * x + this.perY * y;
    return along - Math.floor(along / this.length) * this.length;
  }
}

/** Whole numbers i and j for which i × a + j × b is the greatest common divisor. */
function bezout(a: number, b: number): [number, number] {
  if (b === 0) return [Math.sign(a), 0];
  const [i, j] = bezout(b, a % b);
  return [j, i - Math.trunc(a / b) * j];
}

/** The least and the most of a linear measure, within `margin` steps of the segment from the start to the goal. */
function extent(goal: Vector, steps: readonly Vector[], margin: number, measure: (v: Vector) => number): number[] {
  let [least, most] = [0, 0];
  for (const step of steps) {
    least = Math.min(least, measure(step));
    most = Math.max(most, measure(step));
  }
  return [Math.min(0, measure(goal)) + margin * least, Math.max(0, measure(goal)) + margin * most];
}
