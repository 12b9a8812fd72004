import type { Rules } from "../input.js";
import { emptyRect } from "../rect.js";
import { APART, bondOf, mayBond } from "./bonds.js";
import { settle } from "./clusters.js";
import { OpenList } from "./open-list.js";
import type { Reaches } from "./reaches.js";
import { axisOfPass, Segment } from "./segment.js";
import type { Wire } from "./wire.js";

/** With more segments than this to find the neighbours of, or a tenth of the wires, it is quicker to settle them all. */
const MANY = 200;
/** Up to this pass, most segments have something to be checked. */
const LAST_BUSY = 2;
const NONE: readonly Segment[] = [];
/** The segments whose neighbours are being looked for. */
const seeking = /* @__PURE__ */ new OpenList();

/** One pass over the segments along one axis. It keeps their clusters, and settles again those that a change reaches. */
export class Pass {
  private readonly number: number;
  private readonly axis: number;
  private readonly rules: Rules;
  private readonly reaches: Reaches;
  /** By rank, each wire's segments, where they have been needed. */
  private readonly segments: (readonly Segment[] | undefined)[] = [];
  /** Whether any segment has ever been in a cluster. */
  private used: boolean = false;
  private updates: number = 0;
  private due: Segment[] = [];

  constructor(number: number, rules: Rules, reaches: Reaches) {
    this.reaches = reaches;
    this.number = number;
    this.axis = axisOfPass(number);
    this.rules = rules;
  }

  /** `gone` are the ranks that have lost their wire. The wires that it leaves elsewhere than last time join `dirty`. */
  update(wires: readonly (Wire | undefined)[], dirty: Wire[], gone: readonly number[]): void {
    const { segments, number } = this;
    while (segments.length < wires.length) segments.push(undefined);
    this.updates++;
    if (this.used) this.breakUp(wires, dirty, gone);
    for (const { rank } of dirty) segments[rank] = undefined;
    for (const rank of gone) segments[rank] = undefined;
    for (const wire of dirty) {
      if (wire.stages.length > number + 1) wire.stages.length = number + 1;
      // With no cluster to join, only a segment that has grown can start anything.
      if (!this.used && number > LAST_BUSY && wire.before(number - 2) === wire.before(number)) continue;
      for (const segment of this.segmentsOf(wire)) if (this.used || segment.isNew()) this.take(segment);
    }
    this.settleDue(wires, dirty.length === wires.length && number <= LAST_BUSY);
    for (const segment of this.due) this.record(segment, dirty);
    // Those that are in no cluster are quick to make again.
    for (const { wire } of this.due) if (!segments[wire.rank]?.some(isClustered)) segments[wire.rank] = undefined;
    this.due = [];
  }

  /** Takes up what is left of the clusters that the changed wires were in. */
  private breakUp(wires: readonly (Wire | undefined)[], dirty: readonly Wire[], gone: readonly number[]): void {
    const clusters = new Set<Segment[]>();
    for (const rank of [...dirty.map((wire) => wire.rank), ...gone]) {
      for (const { cluster } of this.segments[rank] ?? NONE) if (cluster) clusters.add(cluster);
    }
    for (const cluster of clusters) {
      for (const segment of cluster) {
        const { wire } = segment;
        if (wire === wires[wire.rank] && !wire.dirty) this.take(segment);
      }
    }
  }

  /** Settles the segments that are due, along with all that they turn out to have a bond with. */
  private settleDue(wires: readonly (Wire | undefined)[], isFresh: boolean): void {
    const { due, rules } = this;
    if (due.length === 0) return;
    const limit = isFresh ? 0 : Math.max(MANY, wires.length / 10);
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
    for (const wire of wires) if (wire) for (const segment of this.segmentsOf(wire)) this.take(segment);
  }

  private takeNeighbours(seekers: readonly Segment[], wires: readonly (Wire | undefined)[]): void {
    const { axis, updates, reaches } = this;
    const { spacing } = this.rules;
    const area = emptyRect();
    for (const { low, high, reachLow, reachHigh } of seekers) {
      area[axis] = Math.min(area[axis], low);
      area[axis + 2] = Math.max(area[axis + 2], high);
      area[1 - axis] = Math.min(area[1 - axis], reachLow);
      area[3 - axis] = Math.max(area[3 - axis], reachHigh);
    }
    for (const segment of seekers) seeking.add(segment, -Infinity);
    const gap = 2 * spacing;
    for (let rank = reaches.next(0, area, gap); rank >= 0; rank = reaches.next(rank + 1, area, gap)) {
      const wire = wires[rank] as Wire;
      const { reach } = wire;
      if (seeking.find(seekers.length, reach[1 - axis] - gap, reach[3 - axis] + gap, reach[axis] - gap) < 0) continue;
      for (const segment of this.segmentsOf(wire)) {
        const { low, reachLow, reachHigh } = segment;
        for (let i = seekers.length; segment.taken !== updates; ) {
          i = seeking.find(i, reachLow - gap, reachHigh + gap, low - gap);
          if (i < 0) break;
          if (!mayBond(seekers[i], segment, spacing) || bondOf(seekers[i], segment, spacing) === APART) continue;
          for (const member of segment.cluster ?? [segment]) this.take(member);
        }
      }
    }
    seeking.clear();
  }

  private take(segment: Segment): void {
    if (segment.taken === this.updates) return;
    segment.taken = this.updates;
    this.due.push(segment);
  }

  private segmentsOf(wire: Wire): readonly Segment[] {
    const known = this.segments[wire.rank];
    if (known) return known;
    const { axis, stops } = wire.before(this.number);
    const first = axis === this.axis ? 1 : 2;
    // A line with no length has no segment.
    const segments = new Array<Segment>(stops[0] === stops[2] ? 0 : (stops.length - first) >> 1);
    for (let i = 0; i < segments.length; i++) segments[i] = new Segment(wire, first + 2 * i, this.number);
    this.segments[wire.rank] = segments;
    return segments;
  }

  /** Writes a segment's place into its wire's next stage. */
  private record({ wire, k, placed, cluster, trailLow, trailHigh }: Segment, dirty: Wire[]): void {
    const { number, axis } = this;
    const { stages, reach } = wire;
    if (cluster) this.used = true;
    if (trailLow < reach[1 - axis]) reach[1 - axis] = trailLow;
    if (trailHigh > reach[3 - axis]) reach[3 - axis] = trailHigh;
    if (trailLow < trailHigh) this.reaches.set(wire.rank, reach);
    const old = wire.before(number + 1);
    if (old.stops[k] === placed) return;
    if (!wire.dirty) dirty.push(wire);
    wire.dirty = true;
    const input = wire.before(number);
    while (stages.length <= number) stages.push(input);
    const output = old === input ? { axis: old.axis, stops: old.stops.slice() } : old;
    output.stops[k] = placed;
    stages[number + 1] = output;
    if (stages.length > number + 2) stages.length = number + 2;
  }
}

function isClustered({ cluster }: Segment): boolean {
  return cluster !== undefined;
}
