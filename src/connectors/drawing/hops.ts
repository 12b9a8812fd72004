// A sweep from the top down keeps the vertical segments that cross its row, and where each run of close ones starts.
// So a hop costs the same however many lines it clears, and time follows the segments and hops, not the crossings.
import { indexes, sortByKey } from "../sorting.js";
import { type Polylines, Stretches } from "../stretches.js";
import { BitTree } from "./bit-tree.js";
import { cornerRadius, type Hops, type LineStyle } from "./trace.js";

/** A segment that passes a row by less than this share of `jump` ends on it, but for rounding. */
const GRAZE = 2 ** -10;

/** Each line's hops, if it has any. */
export function findHops(lines: Polylines, { radius, jump }: LineStyle): (Hops | undefined)[] {
  const hops = new Array<Hops | undefined>(lines.length).fill(undefined);
  if (jump === 0) return hops;
  const levels = new Stretches(lines, 0);
  const sweep = new Sweep(new Stretches(lines, 1), jump);
  levels.forEachUnshared((level, low, high) => {
    const line = levels.line[level];
    const end = levels.end[level];
    const points = lines[line] ?? [];
    const left = points[end].x < points[end - 1].x ? end : end - 1;
    const right = left === end ? end - 1 : end;
    const from = Math.max(low, points[left].x + cornerRadius(points, left, radius));
    const to = Math.min(high, points[right].x - cornerRadius(points, right, radius));
    sweep.descendTo(levels.at[level]);
    const runs = sweep.runsWithin(from + jump, to - jump, hops[line]?.[end]);
    if (runs === undefined) return;
    hops[line] ??= [];
    hops[line][end] = runs;
  });
  return hops;
}

/** The vertical segments that a hop on one row would clear. */
class Sweep {
  private readonly uprights: Stretches;
  private readonly jump: number;
  /** A *column* is an index into `xs`, the distinct places of the segments in order. */
  private readonly xs: Float64Array;
  private readonly columns: Int32Array;
  /** The segments in the order in which they enter and leave, and how many have. */
  private readonly byTop: Int32Array;
  private readonly byBottom: Int32Array;
  private entered: number = 0;
  private left: number = 0;
  /** For each column, the number of its segments that cross the row. */
  private readonly counts: Int32Array;
  private readonly crossed: BitTree;
  /** The crossed columns whose hop wouldn't overlap that of the one before. */
  private readonly starts: BitTree;

  constructor(uprights: Stretches, jump: number) {
    const { count, at, low, high } = uprights;
    const tall = indexes(count).filter((i) => low[i] + jump < high[i] - GRAZE * jump);
    const xs = new Float64Array(tall.length);
    let size = 0;
    this.columns = new Int32Array(count);
    for (const upright of sortByKey(tall, at)) {
      if (size === 0 || xs[size - 1] !== at[upright]) xs[size++] = at[upright];
      this.columns[upright] = size - 1;
    }
    this.uprights = uprights;
    this.jump = jump;
    this.xs = xs.subarray(0, size);
    this.byTop = sortByKey(tall.slice(), low);
    this.byBottom = sortByKey(tall, high);
    this.counts = new Int32Array(size);
    this.crossed = new BitTree(size);
    this.starts = new BitTree(size);
  }

  /** A segment counts once it reaches up to the top of a hop, and until it ends. */
  descendTo(y: number): void {
    const { byTop, byBottom, jump, columns, counts } = this;
    const { low, high } = this.uprights;
    while (this.entered < byTop.length && low[byTop[this.entered]] + jump <= y) {
      const column = columns[byTop[this.entered++]];
      if (counts[column]++ === 0) this.mark(column, true);
    }
    while (this.left < byBottom.length && high[byBottom[this.left]] - GRAZE * jump <= y) {
      const column = columns[byBottom[this.left++]];
      if (--counts[column] === 0) this.mark(column, false);
    }
  }

  /** Adds to `earlier` the first and last x of each run of crossings from `least` to `most`. */
  runsWithin(least: number, most: number, earlier: number[] | undefined): number[] | undefined {
    const { xs, crossed, starts } = this;
    let runs = earlier;
    let first = crossed.next(this.columnsBelow(least, false));
    while (first >= 0 && xs[first] <= most) {
      const next = starts.next(first + 1);
      let last = crossed.previous(next < 0 ? xs.length : next);
      if (xs[last] > most) last = crossed.previous(this.columnsBelow(most, true));
      runs ??= [];
      runs.push(xs[first], xs[last]);
      first = next;
    }
    return runs;
  }

  private mark(column: number, isCrossed: boolean): void {
    const { crossed, starts } = this;
    const before = crossed.previous(column);
    const after = crossed.next(column + 1);
    crossed.set(column, isCrossed);
    starts.set(column, isCrossed && this.areApart(before, column));
    if (after >= 0) starts.set(after, this.areApart(isCrossed ? column : before, after));
  }

  private areApart(before: number, after: number): boolean {
    return before < 0 || this.xs[after] - this.xs[before] >= 2 * this.jump;
  }

  private columnsBelow(x: number, orAt: boolean): number {
    const { xs } = this;
    let low = 0;
    for (let high = xs.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (xs[middle] < x || (orAt && xs[middle] === x)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
