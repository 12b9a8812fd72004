import { COST_TOLERANCE } from "../model/limits.js";
import type { Point } from "../model/point.js";
import { costSummary } from "../search/view/cost-summary.js";
import type { View } from "../search/view/view.js";
import { isClear } from "./clearance.js";

/** Says which straight segments may join the cells of a walk, which is a part of a route with no link, and weighs them. */
export class Segments {
  readonly count: number;
  /** For each cell, the last one that the walk comes to before it turns. */
  readonly runEnds: Int32Array;
  private readonly view: View;
  private readonly points: readonly Point[];
  private readonly radius: number;
  private readonly cheapest: number;
  /**
   * For each cell, three numbers about the walk so far: its weight, what rounding has lost of that, and how many of its
   * hops leap a wall. Null where all cells cost the same, since no segment is then dearer than what it replaces.
   */
  private readonly sums: Float64Array | null = null;
  private crossedDirected: boolean = false;

  constructor(view: View, points: readonly Point[], radius: number) {
    const { least, most } = costSummary(view.terrain);
    const count = points.length;
    this.view = view;
    this.points = points;
    this.count = count;
    this.radius = radius;
    this.cheapest = Math.min(least, Number.MAX_VALUE);
    this.runEnds = new Int32Array(count).fill(count - 1);
    for (let i = count - 3; i >= 0; i--) {
      this.runEnds[i] = goesStraight(points[i], points[i + 1], points[i + 2]) ? this.runEnds[i + 1] : i + 1;
    }
    if (least < most) this.sums = this.sumWeights();
  }

  /** No segment between these cells weighs less. It takes constant time. */
  leastWeight(from: number, to: number): number {
    const { points } = this;
    return this.cheapest * Math.sqrt((points[to].x - points[from].x) ** 2 + (points[to].y - points[from].y) ** 2);
  }

  /** The length inside each cell times its cost, or Infinity for a segment that neither lies on the walk nor is a shortcut. */
  weight(from: number, to: number): number {
    const { view, points, sums } = this;
    if (to <= this.runEnds[from]) return sums === null ? this.leastWeight(from, to) : this.weightAlong(sums, from, to);
    const a = points[from];
    const b = points[to];
    if (!isClear(view, a.x, a.y, b.x, b.y, this.radius)) return Infinity;
    if (sums === null && view.closedExits === null && view.tolls === null) return this.leastWeight(from, to);
    const weight = this.weighCells(a, b);
    if (this.crossedDirected) return Infinity;
    if (sums === null || sums[3 * to + 2] > sums[3 * from + 2]) return weight;
    return weight <= this.weightAlong(sums, from, to) * (1 + COST_TOLERANCE) ? weight : Infinity;
  }

  private weightAlong(sums: Float64Array, from: number, to: number): number {
    return sums[3 * to] - sums[3 * from] + (sums[3 * to + 1] - sums[3 * from + 1]);
  }

  /** Knuth's two-sum keeps a cheap stretch exact after a dear one. */
  private sumWeights(): Float64Array {
    const { points } = this;
    const sums = new Float64Array(3 * this.count);
    for (let i = 1; i < this.count; i++) {
      const crossed = this.weighCells(points[i - 1], points[i]);
      const weight = crossed < Infinity ? crossed : this.leastWeight(i - 1, i);
      const before = sums[3 * i - 3];
      const sum = before + weight;
      const added = sum - before;
      sums[3 * i] = sum;
      sums[3 * i + 1] = sums[3 * i - 2] + (before - (sum - added) + (weight - added));
      sums[3 * i + 2] = sums[3 * i - 1] + +(crossed === Infinity);
    }
    return sums;
  }

  /**
   * Walks the cells that a segment has some length in, as Amanatides and Woo do (1987), and notes whether one is one-way or has a toll.
   * Time is counted in parts of which the segment has a whole number, so that passing through a corner is exact.
   */
  private weighCells(a: Point, b: Point): number {
    const { open, costs, closedExits, tolls, stride } = this.view;
    const across = Math.abs(b.x - a.x);
    const down = Math.abs(b.y - a.y);
    const perColumn = 2 * Math.max(1, down);
    const perRow = 2 * Math.max(1, across);
    const end = (perColumn * perRow) / 2;
    let nextColumn = across === 0 ? Infinity : perColumn / 2;
    let nextRow = down === 0 ? Infinity : perRow / 2;
    let sum = 0;
    this.crossedDirected = false;
    for (let cell = this.view.cellAt(a.x, a.y), time = 0; time < end; ) {
      const until = Math.min(nextColumn, nextRow, end);
      if (open[cell] === 0) return Infinity;
      if (closedExits?.[cell] || tolls?.rowAt[cell]) this.crossedDirected = true;
      sum += (until - time) * (costs === null ? 1 : costs[cell]);
      time = until;
      if (nextColumn === time) {
        nextColumn += perColumn;
        cell += b.x > a.x ? 1 : -1;
      }
      if (nextRow === time) {
        nextRow += perRow;
        cell += b.y > a.y ? stride : -stride;
      }
    }
    return (sum / end) * Math.sqrt(across * across + down * down);
  }
}

function goesStraight(a: Point, b: Point, c: Point): boolean {
  const isInLine = (b.x - a.x) * (c.y - b.y) === (b.y - a.y) * (c.x - b.x);
  return isInLine && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}
