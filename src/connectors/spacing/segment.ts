import type { Path } from "../path.js";
import { Range } from "./range.js";
import type { Wire } from "./wire.js";

/** A pass stretches the other axis's segments, which can overlap anew. */
export const PASSES: number = 6;

/** Upright segments first, then level ones, and so on. */
export function axisOfPass(pass: number): number {
  return 1 - (pass & 1);
}

/** The first two passes arrange each axis, and the later ones only mend the overlaps that those have made. */
export function isMending(pass: number): boolean {
  return pass >= 2;
}

const NO_PATH: Path = { axis: 0, stops: [] };

/**
 * Segment k of a wire, during one pass. Its *legs* are the segments before and after it.
 * These objects are used again by each pass, and memory.ts keeps what a later call needs of them.
 */
export class Segment {
  wire: Wire = undefined as never;
  path: Path = NO_PATH;
  k: number = 0;
  pass: number = 0;
  /** The wire's next segment in this pass. */
  next: Segment | undefined = undefined;
  at: number = 0.5;
  /** Its span along its own axis. */
  low: number = 0.5;
  high: number = 0.5;
  /** The number of the leg at each end of the span. It is off the path's segments at an end of the line. */
  lowLeg: number = 0;
  highLeg: number = 0;
  /** The ends of the part of its span that it keeps wherever its legs are yet to slide. */
  sureLow: number = 0.5;
  sureHigh: number = 0.5;
  /** The same in the last pass on this axis, where there was one. */
  oldLow: number = 0.5;
  oldHigh: number = 0.5;
  /** Whether it has any span that no earlier pass has cleared. */
  isNew: boolean = false;
  /** Where it may slide to cross less. */
  freeLow: number = 0.5;
  freeHigh: number = 0.5;
  /** Its *trail* holds every place that it has been given in this pass. */
  trailLow: number = 0.5;
  trailHigh: number = 0.5;
  placed: number = 0.5;
  /** What its trail and its free places cover together. */
  reachLow: number = 0.5;
  reachHigh: number = 0.5;
  /** Its range, and for how many spacings beyond its free places that was measured, or 0 if it wasn't. */
  readonly range: Range = new Range();
  measured: number = 0;
  /** A forest, with a tree for each cluster. A root has the cluster's size, and what it needs. */
  parent: Segment = this;
  size: number = 1;
  hot: boolean = false;
  stale: boolean = false;
  /** A root's list of its cluster, once that has had to be placed, and how much of the list is filled. */
  members: Segment[] | undefined = undefined;
  listed: number = 0;
  /** Whether its trail has grown since the last sweep. */
  grown: boolean = false;
  /** Whether the pass has taken it up. */
  due: boolean = false;

  set(wire: Wire, k: number, pass: number, next: Segment | undefined): Segment {
    const path = wire.before(pass);
    const { stops } = path;
    this.wire = wire;
    this.path = path;
    this.k = k;
    this.pass = pass;
    this.next = next;
    this.at = stops[k];
    this.lowLeg = stops[k - 1] < stops[k + 1] ? k - 1 : k + 1;
    this.highLeg = 2 * k - this.lowLeg;
    this.low = stops[this.lowLeg];
    this.high = stops[this.highLeg];
    const mends = isMending(pass);
    const old = wire.before(pass - 2).stops;
    this.sureLow = (pass === 0 ? wire.highs : stops)[this.lowLeg];
    this.sureHigh = (pass === 0 ? wire.lows : stops)[this.highLeg];
    this.oldLow = mends ? (pass === 2 ? wire.highs : old)[this.lowLeg] : Infinity;
    this.oldHigh = mends ? (pass === 2 ? wire.lows : old)[this.highLeg] : -Infinity;
    this.isNew = this.low < this.oldLow || this.high > this.oldHigh;
    this.freeLow = (mends ? stops : wire.lows)[k];
    this.freeHigh = (mends ? stops : wire.highs)[k];
    this.measured = 0;
    this.due = false;
    this.reset();
    return this;
  }

  /** Lets go of its wire, which would keep a whole diagram in memory. */
  release(): void {
    this.wire.segment = undefined;
    this.wire = undefined as never;
    this.path = NO_PATH;
    this.members = this.next = undefined;
    this.parent = this;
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

  /** Adds a place to its trail, and tells whether that has grown. */
  extendTrail(placed: number): boolean {
    if (placed >= this.trailLow && placed <= this.trailHigh) return false;
    this.trailLow = Math.min(this.trailLow, placed);
    this.trailHigh = Math.max(this.trailHigh, placed);
    this.reachLow = Math.min(this.reachLow, placed);
    this.reachHigh = Math.max(this.reachHigh, placed);
    this.grown = true;
    return true;
  }

  root(): Segment {
    let root: Segment = this.parent;
    while (root.parent !== root) root = root.parent;
    this.parent = root;
    return root;
  }

  reset(): void {
    this.trailLow = this.trailHigh = this.placed = this.at;
    this.reachLow = this.freeLow;
    this.reachHigh = this.freeHigh;
    this.parent = this;
    this.size = 1;
    this.hot = this.stale = false;
    this.grown = true;
    this.members = undefined;
  }
}
