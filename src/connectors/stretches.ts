import type { Point } from "../model/point.js";
import { indexes, sortByKey } from "./sorting.js";

/** The points of each line, or `null` for a link that has none. */
export type Polylines = readonly (readonly Point[] | null)[];

/** The segments of some lines that run along one axis, as parallel arrays. */
export class Stretches {
  readonly count: number;
  /** Each one's line, and the index of the point at which it ends. */
  readonly line: Int32Array;
  readonly end: Int32Array;
  /** Where it lies on the other axis, and its span on its own. */
  readonly at: Float64Array;
  readonly low: Float64Array;
  readonly high: Float64Array;

  constructor(lines: Polylines, axis: number) {
    let most = 0;
    for (const points of lines) most += points ? points.length - 1 : 0;
    this.line = new Int32Array(most);
    this.end = new Int32Array(most);
    this.at = new Float64Array(most);
    this.low = new Float64Array(most);
    this.high = new Float64Array(most);
    let count = 0;
    for (let line = 0; line < lines.length; line++) count = this.addLine(count, line, lines[line] ?? [], axis);
    this.count = count;
  }

  /** Calls `visit` with each part of a stretch that no other lies on, in order of `at` and then of `low`. */
  forEachUnshared(visit: (stretch: number, low: number, high: number) => void): void {
    const { count, at, low, high } = this;
    const order = this.byRow();
    // `reached` is the highest end so far in this row. What lies within a stretch is scanned for that one alone.
    for (let i = 0, reached = -Infinity; i < count; i++) {
      const own = order[i];
      if (i > 0 && at[order[i - 1]] !== at[own]) reached = -Infinity;
      let from = Math.max(low[own], reached);
      reached = Math.max(reached, high[own]);
      for (let j = i + 1; from < high[own]; j++) {
        const isMet = j < count && at[order[j]] === at[own] && low[order[j]] < high[own];
        const to = isMet ? low[order[j]] : high[own];
        if (from < to) visit(own, from, to);
        from = isMet ? Math.max(from, high[order[j]]) : to;
      }
    }
  }

  private byRow(): Int32Array {
    const { count, at, low } = this;
    const order = sortByKey(indexes(count), at);
    for (let first = 0, end = 1; first < count; first = end++) {
      while (end < count && at[order[end]] === at[order[first]]) end++;
      if (end - first > 1) sortByKey(order.subarray(first, end), low);
    }
    return order;
  }

  private addLine(first: number, line: number, points: readonly Point[], axis: number): number {
    let count = first;
    for (let end = 1; end < points.length; end++) {
      const { x, y } = points[end - 1];
      const { x: toX, y: toY } = points[end];
      if (axis === 0 ? y !== toY || x === toX : x !== toX || y === toY) continue;
      this.line[count] = line;
      this.end[count] = end;
      this.at[count] = axis === 0 ? y : x;
      this.low[count] = axis === 0 ? Math.min(x, toX) : Math.min(y, toY);
      this.high[count++] = axis === 0 ? Math.max(x, toX) : Math.max(y, toY);
    }
    return count;
  }
}
