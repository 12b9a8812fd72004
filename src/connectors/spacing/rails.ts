import type { Rules } from "../input.js";
import { sort } from "../sorting.js";
import { Stock } from "../stock.js";
import { isFork } from "./bonds.js";
import { addBorders } from "./borders.js";
import { Rail } from "./rail.js";
import { narrow } from "./range.js";
import { isMending, type Segment } from "./segment.js";

/** The most spacings by which a segment moves at a cost. */
const MOST_STEPS = 64;
/** In a cluster up to this size, it is quicker to rule out forks by trying every pair. */
const FEW = 64;

const stock = /* @__PURE__ */ new Stock(() => new Rail());

/** The rails of a cluster, whose segments come in order of their low ends. They hold until the next call. */
export function railsOf(cluster: readonly Segment[], rules: Rules): Rail[] {
  const { spacing } = rules;
  // A few sizes, so that a segment is seldom measured again as its cluster grows.
  const steps = cluster.length <= 4 ? 4 : cluster.length <= 16 ? 16 : MOST_STEPS;
  stock.recall();
  let rails = cluster.map((segment) => railOf(segment, steps, rules));
  const hasTrunks = cluster.some(({ wire }) => wire.solo.request.trunk !== undefined);
  const hasForks = mayFork(cluster, spacing);
  if (hasTrunks) joinTrunks(rails, spacing);
  if (hasForks) joinForks(rails, spacing);
  if (hasTrunks || hasForks) rails = rails.filter(({ segments }) => segments.length > 0);
  if (cluster[0].wire.solo.surroundings.obstacles.hasGroups()) addBorders(rails, (steps + 1) * spacing);
  return rails;
}

function railOf(segment: Segment, steps: number, rules: Rules): Rail {
  const { wire, path, k, at, range } = segment;
  if (segment.measured !== steps) {
    const reach = steps * rules.spacing;
    range.hardLeast = Math.min(at, wire.lows[k] - reach);
    range.hardMost = Math.max(at, wire.highs[k] + reach);
    narrow(range, path, k, wire.solo.surroundings, rules);
    segment.measured = steps;
  }
  return stock.take().carry(segment);
}

function joinTrunks(rails: readonly Rail[], spacing: number): void {
  const byTrunk = new Map<unknown, Rail[]>();
  for (const rail of rails) {
    const [{ wire, pass }] = rail.segments;
    const { trunk } = wire.solo.request;
    if (trunk === undefined) continue;
    const open = (byTrunk.get(trunk) ?? []).filter((other) => other.high >= rail.low);
    const joined = open.some((other) => (!isMending(pass) || other.at === rail.at) && other.absorb(rail, spacing));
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

/** A quick test that every cluster with a fork passes. */
function mayFork(cluster: readonly Segment[], spacing: number): boolean {
  for (const upper of cluster) {
    if (!upper.wire.held[upper.lowLeg]) continue;
    if (cluster.length > FEW) return true;
    for (const lower of cluster) if (lower.high === upper.low && isFork(lower, upper, spacing)) return true;
  }
  return false;
}
