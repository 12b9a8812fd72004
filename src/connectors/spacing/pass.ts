import type { Rules } from "../input.js";
import { axisOf } from "../path.js";
import { Stock } from "../stock.js";
import { settle } from "./clusters.js";
import { type Cluster, clusterOf, forEachMember, forget, recall, remember } from "./memory.js";
import type { Reaches } from "./reaches.js";
import { Seekers } from "./seekers.js";
import { axisOfPass, Segment } from "./segment.js";
import type { Wire } from "./wire.js";

/** With more segments than this to find the neighbours of, or a tenth of the wires, it is quicker to settle them all. */
const MANY = 200;
/** Up to this pass, most segments have something to be checked. */
const LAST_BUSY = 2;
/** Each pass takes its segments from this, and gives them all back. */
export const segmentStock: Stock<Segment> = /* @__PURE__ */ new Stock(() => new Segment(), 2 ** 29);

/** One pass over the segments along one axis. It keeps their clusters, and settles again those that a change reaches. */
export class Pass {
  private readonly number: number;
  private readonly axis: number;
  private readonly rules: Rules;
  private readonly reaches: Reaches;
  /** Whether any segment has ever been in a cluster. */
  private used: boolean = false;
  /** Whether any has ever had a new span. */
  private hadNew: boolean = false;
  private due: Segment[] = [];

  constructor(number: number, rules: Rules, reaches: Reaches) {
    this.reaches = reaches;
    this.number = number;
    this.axis = axisOfPass(number);
    this.rules = rules;
  }

  /** `gone` are the wires that have been replaced or removed. Those that it leaves elsewhere than last time join `dirty`. */
  update(wires: readonly (Wire | undefined)[], dirty: Wire[], gone: readonly Wire[]): void {
    const { number } = this;
    if (this.used) this.breakUp(wires, [...dirty, ...gone]);
    const isFresh = wires.every((wire) => wire === undefined || wire.dirty);
    // Only a new span can start a cluster. An old one matters if it may have moved onto a new one of a wire that is clean.
    const onlyNew = isFresh || !this.hadNew;
    for (const wire of dirty) this.takeWire(wire, onlyNew);
    this.settleDue(wires, isFresh && number <= LAST_BUSY);
    for (const segment of this.due) this.record(segment, dirty);
    for (const { members } of this.due) if (members) remember(members);
    segmentStock.recall(release);
    this.due = [];
  }

  private takeWire(wire: Wire, onlyNew: boolean): void {
    const { number } = this;
    wire.rewindTo(number);
    if (onlyNew && number > LAST_BUSY && wire.before(number - 2) === wire.before(number)) return;
    for (let segment = this.firstOf(wire); segment; segment = segment.next) {
      this.hadNew ||= segment.isNew;
      if (!onlyNew || segment.isNew) this.take(segment);
    }
  }

  /** Takes up what is left of the clusters that the changed wires were in. */
  private breakUp(wires: readonly (Wire | undefined)[], changed: readonly Wire[]): void {
    const { number } = this;
    const clusters = new Set<Cluster>();
    for (const wire of changed) {
      for (let k = this.lastOf(wire); k > 0; k -= 2) {
        const cluster = clusterOf(wire, k, number);
        if (cluster) clusters.add(cluster);
        forget(wire, k, number);
      }
    }
    for (const cluster of clusters) this.takeMembers(cluster, wires);
  }

  /** A dirty wire is left out, since it may be another than the cluster's. */
  private takeMembers(cluster: Cluster, wires: readonly (Wire | undefined)[]): void {
    forEachMember(cluster, (rank, k) => {
      const wire = wires[rank];
      if (wire === undefined || wire.dirty) return;
      for (let segment = this.firstOf(wire); segment; segment = segment.next) if (segment.k === k) this.take(segment);
    });
  }

  /** Settles the segments that are due, along with all that they turn out to have a bond with. */
  private settleDue(wires: readonly (Wire | undefined)[], takesAll: boolean): void {
    const { due, rules } = this;
    if (due.length === 0) return;
    const limit = takesAll ? 0 : Math.max(MANY, wires.length / 10);
    for (let asked = 0, settled = 0; ; ) {
      while (asked < due.length && due.length <= limit) {
        const seekers = due.slice(asked);
        asked = due.length;
        this.takeNeighbours(seekers, wires);
      }
      if (settled === due.length) return;
      const whole = due.length > limit;
      if (whole) this.takeAll(wires);
      settle(due, rules);
      if (whole) return;
      settled = asked = due.length;
      this.takeNeighbours(
        due.filter(({ trailLow, trailHigh }) => trailLow < trailHigh),
        wires,
      );
    }
  }

  private takeAll(wires: readonly (Wire | undefined)[]): void {
    for (const wire of wires)
      for (let segment = wire && this.firstOf(wire); segment; segment = segment.next) this.take(segment);
  }

  private takeNeighbours(segments: readonly Segment[], wires: readonly (Wire | undefined)[]): void {
    const { number, reaches } = this;
    const seekers = new Seekers(segments, this.rules.spacing);
    for (let rank = reaches.next(0, seekers.area); rank >= 0; rank = reaches.next(rank + 1, seekers.area)) {
      const wire = wires[rank] as Wire;
      if (!wire.segment && !seekers.meet(wire.reach)) continue;
      for (let segment = this.firstOf(wire); segment; segment = segment.next) {
        if (segment.due || !seekers.haveBondWith(segment)) continue;
        const cluster = clusterOf(wire, segment.k, number);
        if (cluster) this.takeMembers(cluster, wires);
        this.take(segment);
      }
    }
  }

  private take(segment: Segment): void {
    if (segment.due) return;
    segment.due = true;
    this.due.push(segment);
  }

  /** The first of a wire's segments along this axis, each of which links to the next. */
  private firstOf(wire: Wire): Segment | undefined {
    if (wire.segment) return wire.segment;
    for (let k = this.lastOf(wire); k > 0; k -= 2) {
      wire.segment = segmentStock.take().set(wire, k, this.number, wire.segment);
      if (this.used) recall(wire.segment);
    }
    return wire.segment;
  }

  /** The number of a wire's last segment along this axis, or 0. A line with no length has no segment. */
  private lastOf({ ideal }: Wire): number {
    const last = ideal.stops.length - 2;
    return ideal.stops[0] === ideal.stops[2] ? 0 : last - (axisOf(ideal, last) ^ this.axis);
  }

  /** Writes a segment's place into its wire's next stage. */
  private record({ wire, k, placed, members, trailLow, trailHigh }: Segment, dirty: Wire[]): void {
    const { number, axis } = this;
    const { reach } = wire;
    if (members) this.used = true;
    forget(wire, k, number);
    if (trailLow < reach[1 - axis]) reach[1 - axis] = trailLow;
    if (trailHigh > reach[3 - axis]) reach[3 - axis] = trailHigh;
    if (trailLow < trailHigh) this.reaches.set(wire.rank, reach);
    if (wire.before(number + 1).stops[k] === placed) return;
    if (!wire.dirty) dirty.push(wire);
    wire.dirty = true;
    wire.move(k, placed, number);
  }
}

function release(segment: Segment): void {
  segment.release();
}
