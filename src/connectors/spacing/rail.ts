import { clamp } from "../rect.js";
import type { Range } from "./range.js";
import type { Segment } from "./segment.js";

/** What gets one place: a segment, those that a trunk or a fork joins, or with no segment a group's border. */
export class Rail implements Range {
  readonly segments: Segment[];
  at: number;
  low: number;
  high: number;
  least: number;
  most: number;
  hardLeast: number;
  hardMost: number;
  /** Where all its segments may slide at no cost. */
  freeLow: number;
  freeHigh: number;
  /** The rails that must stay on its low side. */
  readonly lower: Rail[] = [];
  /** The spacing that it still asks for. */
  gap: number = 0.5;
  /** The range that leaves room for the others. */
  floor: number = 0.5;
  ceiling: number = 0.5;
  /** Its place if every crowd spread towards the high side, and if towards the low. */
  raised: number = 0.5;
  lowered: number = 0.5;

  constructor(segments: Segment[], at: number, low: number, high: number, range: Range) {
    this.segments = segments;
    this.at = this.freeLow = this.freeHigh = at;
    this.low = low;
    this.high = high;
    this.least = range.least;
    this.most = range.most;
    this.hardLeast = range.hardLeast;
    this.hardMost = range.hardMost;
  }

  isFixed(): boolean {
    return this.hardLeast === this.hardMost;
  }

  /** Takes over another's segments, if some place suits them all. */
  absorb(other: Rail, spacing: number): boolean {
    const least = Math.max(this.least, other.least);
    const most = Math.min(this.most, other.most);
    const freeLow = Math.max(this.freeLow, other.freeLow);
    const freeHigh = Math.min(this.freeHigh, other.freeHigh);
    if (least > most || freeLow - freeHigh >= spacing) return false;
    this.at = clamp(this.at === other.at ? this.at : (freeLow + freeHigh) / 2, least, most);
    this.low = Math.min(this.low, other.low);
    this.high = Math.max(this.high, other.high);
    this.least = least;
    this.most = most;
    this.freeLow = freeLow;
    this.freeHigh = freeHigh;
    this.hardLeast = Math.max(this.hardLeast, other.hardLeast);
    this.hardMost = Math.min(this.hardMost, other.hardMost);
    for (const segment of other.segments.splice(0)) this.segments.push(segment);
    return true;
  }
}
