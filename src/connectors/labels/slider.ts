import type { Rect } from "../rect.js";

/** What is known of some rectangles, taken together. */
export interface Row {
  /** It holds them all. */
  readonly rect: Rect;
  /** On each axis, the greatest low edge and the least high one: a band that meets this meets them all. */
  readonly core: Rect;
  /** On each axis, a bound on the widest gap between them. */
  readonly gaps: number[];
}

/** The gaps of a row of one. */
export const NO_GAPS: number[] = [-Infinity, -Infinity];

/** A rectangle that slides along one axis, past obstacles. Places on that axis are times `sign`, so they only grow. */
export class Slider {
  readonly axis: number;
  readonly sign: number;
  /** Its centre. */
  at: number;
  steps: number = 0;
  /** It halts after this many steps. */
  pause: number = Infinity;
  private readonly end: number;
  private readonly half: number;
  /** Its edges on the other axis. */
  private readonly low: number;
  private readonly high: number;
  /** An overlap no deeper than this is rounding. */
  private readonly slack: number;
  /** All that it has passed, as a row. */
  private first: number = Infinity;
  private gap: number = -Infinity;
  private coreLow: number = -Infinity;
  private coreHigh: number = Infinity;

  constructor(axis: number, across: number, from: number, to: number, halves: readonly number[], slack: number) {
    this.axis = axis;
    this.sign = to < from ? -1 : 1;
    this.at = this.sign * from;
    this.end = this.sign * to;
    this.half = halves[axis];
    this.low = across - halves[1 - axis];
    this.high = across + halves[1 - axis];
    this.slack = slack;
  }

  /** Where it stands, or `undefined` if that is past its end. */
  place(): number | undefined {
    return this.at > this.end + this.slack ? undefined : this.sign * Math.min(this.at, this.end);
  }

  /** What it covers, less the slack. */
  inside(): Rect {
    const { half, slack } = this;
    const [near, far] = [this.sign * this.at - half + slack, this.sign * this.at + half - slack];
    const [low, high] = [this.low + slack, this.high - slack];
    return this.axis === 0 ? [near, low, far, high] : [low, near, high, far];
  }

  /** Whether it overlaps a rectangle, and may still move. */
  isHeldBy(rect: Rect): boolean {
    const { axis, half, slack } = this;
    if (rect[1 - axis] + slack >= this.high || rect[3 - axis] - slack <= this.low) return false;
    const centre = this.sign * this.at;
    if (centre <= rect[axis] - half + slack || centre >= rect[axis + 2] + half - slack) return false;
    return this.at <= this.end + slack && this.steps < this.pause;
  }

  /** Moves to the far side of a row that holds it, unless there may be a free place within the row. */
  pass({ rect, core, gaps }: Row): boolean {
    const { axis, sign, half, slack } = this;
    if (core[1 - axis] + slack >= this.high || core[3 - axis] - slack <= this.low) return false;
    if (gaps[axis] + slack >= 2 * half) return false;
    const near = sign > 0 ? rect[axis] : -rect[axis + 2];
    if (this.steps++ === 0) this.first = near;
    else this.gap = Math.max(this.gap, near - (this.at - half));
    this.gap = Math.max(this.gap, gaps[axis]);
    this.coreLow = Math.max(this.coreLow, core[1 - axis]);
    this.coreHigh = Math.min(this.coreHigh, core[3 - axis]);
    this.at = (sign > 0 ? rect[axis + 2] : -rect[axis]) + half;
    return true;
  }

  /** What it has passed. That is a row on its own axis alone, and its core stands for its breadth. */
  passed(): Row {
    const { axis, sign, first, coreLow, coreHigh } = this;
    const last = this.at - this.half;
    const [near, far] = sign > 0 ? [first, last] : [-last, -first];
    const rect = axis === 0 ? [near, coreLow, far, coreHigh] : [coreLow, near, coreHigh, far];
    return { rect, core: rect, gaps: axis === 0 ? [this.gap, Infinity] : [Infinity, this.gap] };
  }
}
