import type { Rules } from "../input.js";
import { clamp, type Rect } from "../rect.js";
import { sort } from "../sorting.js";
import { crowdedBelow, isFork } from "./bonds.js";
import { type Range, rangeOf } from "./range.js";
import { axisOfPass, type Segment } from "./segment.js";

/** The most spacings by which a segment moves at a cost. */
const MOST_STEPS = 64;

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

/** The rails of a cluster, whose segments come in order of their low ends. */
export function railsOf(cluster: readonly Segment[], rules: Rules): Rail[] {
  const { spacing } = rules;
  // A few sizes, so that a segment is seldom measured again as its cluster grows.
  const steps = cluster.length <= 4 ? 4 : cluster.length <= 16 ? 16 : MOST_STEPS;
  let rails = cluster.map((segment) => railOf(segment, steps, rules));
  if (cluster.some(({ wire, lowLeg }) => wire.solo.request.trunk !== undefined || wire.held[lowLeg])) {
    joinTrunks(rails, spacing);
    joinForks(rails, spacing);
    rails = rails.filter(({ segments }) => segments.length > 0);
  }
  if (cluster[0].wire.solo.surroundings.obstacles.hasGroups()) addBorders(rails, (steps + 1) * spacing);
  return rails;
}

/** Whether a segment has come to run too near along a group's border. */
export function hugsBorder(segment: Segment, spacing: number): boolean {
  const { wire, k, at, pass } = segment;
  if (wire.held[k] || !segment.isNew()) return false;
  const gap = crowdedBelow(pass, spacing);
  return bordersBeside(segment, segment.sureLow, segment.sureHigh, at - gap, at + gap).length > 0;
}

function railOf(segment: Segment, steps: number, rules: Rules): Rail {
  const { wire, path, k, at } = segment;
  if (segment.range === undefined || segment.measured !== steps) {
    const reach = steps * rules.spacing;
    const from = Math.min(at, wire.lows[k] - reach);
    const to = Math.max(at, wire.highs[k] + reach);
    segment.range = rangeOf(path, k, from, to, wire.solo.surroundings, rules);
    segment.measured = steps;
  }
  const rail = new Rail([segment], at, segment.low, segment.high, segment.range);
  rail.freeLow = segment.freeLow;
  rail.freeHigh = segment.freeHigh;
  return rail;
}

function joinTrunks(rails: readonly Rail[], spacing: number): void {
  const byTrunk = new Map<unknown, Rail[]>();
  for (const rail of rails) {
    const [{ wire, pass }] = rail.segments;
    const { trunk } = wire.solo.request;
    if (trunk === undefined) continue;
    const open = (byTrunk.get(trunk) ?? []).filter((other) => other.high >= rail.low);
    const joined = open.some((other) => (pass < 2 || other.at === rail.at) && other.absorb(rail, spacing));
    byTrunk.set(trunk, joined ? open : [...open, rail]);
  }
}

/** Pairs the branches on the two sides of a stem, the longest with the longest, since those turn off first. */
function joinForks(rails: readonly Rail[], spacing: number): void {
  const lone = rails.filter(({ segments }) => segments.length === 1);
  const ends = lone.map((rail) => ({ rail, segment: rail.segments[0] }));
  const rising = ends.filter(({ segment }) => !Number.isNaN(segment.tipAt(segment.lowLeg)));
  const byStem = new Map<number, typeof ends>();
  for (const end of sort(rising, (a, b) => a.segment.high - b.segment.high)) {
    const list = byStem.get(end.segment.low);
    if (list) list.push(end);
    else byStem.set(end.segment.low, [end]);
  }
  const owners = new Map<Rail, Rail>();
  for (const { rail, segment } of ends) {
    const others = byStem.get(segment.high) ?? [];
    const owner = owners.get(rail) ?? rail;
    for (let i = others.length - 1; i >= 0; i--) {
      if (!isFork(segment, others[i].segment, spacing) || !owner.absorb(others[i].rail, spacing)) continue;
      owners.set(others.splice(i, 1)[0].rail, owner);
      break;
    }
  }
}

function addBorders(rails: Rail[], reach: number): void {
  let [least, most] = [Infinity, -Infinity];
  for (const { at } of rails) [least, most] = [Math.min(least, at - reach), Math.max(most, at + reach)];
  const found = new Set<Rect>();
  for (const rail of rails) {
    if (rail.isFixed()) continue;
    const [from, to] = [Math.max(least, rail.hardLeast - reach), Math.min(most, rail.hardMost + reach)];
    for (const rect of bordersBeside(rail.segments[0], rail.low, rail.high, from, to)) found.add(rect);
  }
  const axis = axisOfPass(rails[0].segments[0].pass);
  for (const rect of [...found].sort(
    (a, b) => a[1 - axis] - b[1 - axis] || a[axis] - b[axis] || a[axis + 2] - b[axis + 2],
  )) {
    const at = rect[1 - axis];
    rails.push(new Rail([], at, rect[axis], rect[axis + 2], { least: at, most: at, hardLeast: at, hardMost: at }));
  }
}

function bordersBeside({ wire, pass }: Segment, low: number, high: number, from: number, to: number): Rect[] {
  const axis = axisOfPass(pass);
  const area = axis === 0 ? [low, from, high, to] : [from, low, to, high];
  const rects = wire.solo.surroundings.bordersNear(axis, area);
  return rects.filter((rect) => Math.min(high, rect[axis + 2]) > Math.max(low, rect[axis]));
}
