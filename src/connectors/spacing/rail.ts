import { clamp } from "../rect.js";
import { Range } from "./range.js";
import type { Segment } from "./segment.js";

/** What gets one place: a segment, those that a trunk or a fork joins, or with no segment a group's border. */
export class Rail extends Range {
  readonly segments: Segment[] = [];
  at: number = 0.5;
  low: number = 0.5;
  high: number = 0.5;
  /** Where all its segments may slide at no cost. */
  freeLow: number = 0.5;
  freeHigh: number = 0.5;
  /** While it waits to be ordered: its last pair, and what it costs if it lies on the low side of all that still wait. */
  lastPair: number = 0;
  against: number = 0.5;
  /** The part of its `Order`'s `lower` that must stay on its low side. It is -1 until the rail is in the order. */
  firstLower: number = 0;
  endLower: number = 0;
  /** The spacing that it still asks for. */
  gap: number = 0.5;
  /** The range that leaves room for the others, and the least hard limit that does. */
  floor: number = 0.5;
  ceiling: number = 0.5;
  hardFloor: number = 0.5;
  /** Its place if every crowd spread towards the high side, and if towards the low. */
  raised: number = 0.5;
  lowered: number = 0.5;

  /** Makes it the rail of one segment. */
  carry(segment: Segment): Rail {
    const { segments } = this;
    const { range } = segment;
    segments[0] = segment;
    if (segments.length > 1) segments.length = 1;
    this.at = segment.at;
    this.low = segment.low;
    this.high = segment.high;
    this.freeLow = segment.freeLow;
    this.freeHigh = segment.freeHigh;
    this.set(range.least, range.most, range.hardLeast, range.hardMost);
    return this;
  }

  /** Makes a new one a border. */
  fix(at: number, low: number, high: number): Rail {
    this.at = this.freeLow = this.freeHigh = at;
    this.low = low;
    this.high = high;
    this.set(at, at, at, at);
    return this;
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

/** Rails from the low side to the high, and which must stay below which. Every cluster uses the same one. */
export class Order {
  rails: Rail[] = [];
  readonly lower: Rail[] = [];
  private size: number = 0;
  private constraints: number = 0;

  start(size: number): void {
    this.rails = new Array<Rail>(size);
    this.size = this.constraints = 0;
  }

  add(rail: Rail): void {
    this.rails[this.size++] = rail;
    rail.firstLower = rail.endLower = this.constraints;
  }

  /** Notes that the rail last added must stay above this one. */
  keepAbove(rail: Rail): void {
    this.lower[this.constraints++] = rail;
    this.rails[this.size - 1].endLower++;
  }
}
