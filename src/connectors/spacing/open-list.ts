import { grow } from "../../queues/grow.js";
import type { Segment } from "./segment.js";

const STRIDE = 3;

/** Segments that later ones may meet, in order. Their bounds lie in one array, for a quick scan. */
export class OpenList {
  private readonly segments: (Segment | undefined)[] = [];
  /** The two ends of each one's reach, and the high end of its span. */
  private bounds: Float64Array = new Float64Array(64 * STRIDE);
  /** For each one, an index from which all up to it are known to be in its cluster. */
  private readonly starts: number[] = [];
  private count: number = 0;
  /** The most that it has held since it was cleared. */
  private used: number = 0;
  private limit: number = 16;

  clear(): void {
    for (let i = 0; i < this.used; i++) this.segments[i] = undefined;
    this.used = 0;
    this.count = 0;
    this.limit = 16;
  }

  /** Spans that end before `passed` will never be asked for again. */
  add(segment: Segment, passed: number): void {
    if (this.count >= this.limit) this.compact(passed);
    const at = STRIDE * this.count;
    if (at === this.bounds.length) this.bounds = grow(this.bounds);
    this.bounds[at] = segment.reachLow;
    this.bounds[at + 1] = segment.reachHigh;
    this.bounds[at + 2] = segment.high;
    this.starts[this.count] = this.count;
    this.segments[this.count++] = segment;
    if (this.count > this.used) this.used = this.count;
  }

  /** The last index below `end` whose reach meets a range, and whose span goes on to `passed`. Otherwise -1. */
  find(end: number, low: number, high: number, passed: number): number {
    const { bounds } = this;
    let i = Math.min(end, this.count) - 1;
    while (
      i >= 0 &&
      !(+(bounds[STRIDE * i] <= high) & +(bounds[STRIDE * i + 1] >= low) & +(bounds[STRIDE * i + 2] >= passed))
    )
      i--;
    return i;
  }

  at(index: number): Segment {
    return this.segments[index] as Segment;
  }

  /** The first index of the run of one cluster's segments that ends at `index`. Clusters only grow, so it is kept. */
  startOfRun(index: number, root: Segment): number {
    const { starts } = this;
    let start = starts[index];
    while (start > 0 && this.at(start - 1).root() === root) start = starts[start - 1];
    starts[index] = start;
    return start;
  }

  private compact(passed: number): void {
    const { bounds, segments } = this;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      if (bounds[STRIDE * i + 2] < passed) continue;
      for (let j = 0; j < STRIDE; j++) bounds[STRIDE * kept + j] = bounds[STRIDE * i + j];
      this.starts[kept] = kept;
      segments[kept++] = segments[i];
    }
    this.count = kept;
    this.limit = kept + (kept >> 2) + 16;
  }
}
