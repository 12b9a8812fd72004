import type { Path } from "../path.js";
import type { Range } from "./range.js";
import type { Wire } from "./wire.js";

/** Upright segments first, then level ones, and so on. */
export function axisOfPass(pass: number): number {
  return 1 - (pass & 1);
}

/** The first two passes arrange each axis, and the later ones only mend the overlaps that those have made. */
export function isMending(pass: number): boolean {
  return pass >= 2;
}

/** Segment k of a wire, during one pass. Its *legs* are the segments before and after it. */
export class Segment {
  readonly wire: Wire;
  readonly path: Path;
  readonly k: number;
  readonly pass: number;
  readonly at: number;
  /** Its span along its own axis. */
  readonly low: number;
  readonly high: number;
  /** The number of the leg at each end of the span. It is off the path's segments at an end of the line. */
  readonly lowLeg: number;
  readonly highLeg: number;
  /** Its *trail* holds every place that it has been given in this pass. */
  trailLow: number;
  trailHigh: number;
  placed: number;
  /** What its trail and its free places cover together. */
  reachLow: number;
  reachHigh: number;
  /** Its range, and for how many spacings beyond its free places that was measured. */
  range: Range | undefined = undefined;
  measured: number = 0;
  /** A forest, with a tree for each cluster. A root has the cluster's size, and what it needs. */
  parent: Segment = this;
  size: number = 1;
  hot: boolean = false;
  stale: boolean = false;
  /** Whether its trail has grown since the last sweep. */
  grown: boolean = false;
  /** The segments that it was placed with, if it had to be. */
  cluster: Segment[] | undefined = undefined;
  /** The last update of a pass that took it up. */
  taken: number = 0;

  constructor(wire: Wire, k: number, pass: number) {
    const path = wire.before(pass);
    const { stops } = path;
    const at = stops[k];
    const lowLeg = stops[k - 1] < stops[k + 1] ? k - 1 : k + 1;
    const highLeg = 2 * k - lowLeg;
    this.wire = wire;
    this.path = path;
    this.k = k;
    this.pass = pass;
    this.at = at;
    this.low = stops[lowLeg];
    this.high = stops[highLeg];
    this.lowLeg = lowLeg;
    this.highLeg = highLeg;
    this.trailLow = at;
    this.trailHigh = at;
    this.placed = at;
    this.reachLow = this.freeLow;
    this.reachHigh = this.freeHigh;
  }

  /** The ends of the part of its span that it keeps wherever its legs are yet to slide. */
  get sureLow(): number {
    return this.pass === 0 ? this.wire.highs[this.lowLeg] : this.low;
  }

  get sureHigh(): number {
    return this.pass === 0 ? this.wire.lows[this.highLeg] : this.high;
  }

  /** The same in the last pass on this axis, where there was one. */
  get oldLow(): number {
    return !isMending(this.pass) ? Infinity : sureEnd(this.wire, this.lowLeg, this.pass - 2, this.wire.highs);
  }

  get oldHigh(): number {
    return !isMending(this.pass) ? -Infinity : sureEnd(this.wire, this.highLeg, this.pass - 2, this.wire.lows);
  }

  /** Where it may slide to cross less. */
  get freeLow(): number {
    return !isMending(this.pass) ? this.wire.lows[this.k] : this.at;
  }

  get freeHigh(): number {
    return !isMending(this.pass) ? this.wire.highs[this.k] : this.at;
  }

  /** Whether it has any span that no earlier pass has cleared. */
  isNew(): boolean {
    return this.low < this.oldLow || this.high > this.oldHigh;
  }

  /** The direction in which a leg leaves it, or 0 at an end of the line. */
  turnAt(leg: number): number {
    const { stops } = this.path;
    const far = 2 * leg - this.k;
    return far < 0 || far >= stops.length ? 0 : Math.sign(stops[far] - this.at);
  }

  /** Where the line ends, if that leg is its pinned end segment. Otherwise NaN. */
  tipAt(leg: number): number {
    const { stops } = this.path;
    const far = 2 * leg - this.k;
    return (far === 0 || far === stops.length - 1) && this.wire.held[leg] ? stops[far] : Number.NaN;
  }

  /** Adds its place to its trail, and tells whether that has grown. */
  extendTrail(): boolean {
    const { placed } = this;
    if (placed >= this.trailLow && placed <= this.trailHigh) return false;
    this.trailLow = Math.min(this.trailLow, placed);
    this.trailHigh = Math.max(this.trailHigh, placed);
    this.reachLow = Math.min(this.reachLow, placed);
    this.reachHigh = Math.max(this.reachHigh, placed);
    this.grown = true;
    return true;
  }

  reset(): void {
    this.trailLow = this.trailHigh = this.placed = this.at;
    this.reachLow = this.freeLow;
    this.reachHigh = this.freeHigh;
    this.parent = this;
    this.size = 1;
    this.hot = this.stale = false;
    this.grown = true;
    this.cluster = undefined;
  }
}

function sureEnd(wire: Wire, leg: number, pass: number, innermost: readonly number[]): number {
  return pass === 0 ? innermost[leg] : wire.before(pass).stops[leg];
}
