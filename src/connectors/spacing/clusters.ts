// A cluster starts as the segments that bonds join. Placing it moves them, which may bring bonds with more, and so it
// grows until it has room. Nothing outside a cluster bears on it, so any set of whole clusters settles as it would
// among all the others. That is what keeps the effect of an edit local, and its result that of a fresh diagram.
import type { Rules } from "../input.js";
import { sort } from "../sorting.js";
import { APART, bondOf, HOT, mayBond } from "./bonds.js";
import { hugsBorder } from "./borders.js";
import { OpenList } from "./open-list.js";
import { order } from "./ordering.js";
import { place } from "./placing.js";
import { railsOf } from "./rails.js";
import type { Segment } from "./segment.js";

/** In a cluster larger than this, a segment that lies all but on another leaves the sweep to that one. */
const CROWD = 64;

/** The open segments whose trails have grown since the last sweep, and the others. All sweeps share them. */
const grown = /* @__PURE__ */ new OpenList();
const still = /* @__PURE__ */ new OpenList();

/** Places segments of one pass, and gives each its `cluster`. It sorts the list. */
export function settle(segments: Segment[], rules: Rules): void {
  if (segments.length === 0) return;
  const { spacing } = rules;
  const { obstacles } = segments[0].wire.solo.surroundings;
  sort(segments, byLowEnd);
  for (const segment of segments) {
    segment.reset();
    if (obstacles.hasGroups()) segment.hot = segment.stale = hugsBorder(segment, spacing);
  }
  for (let moved = true; moved; ) {
    sweep(segments, spacing);
    moved = false;
    for (const cluster of staleClusters(segments)) {
      const { hair } = cluster[0].wire.solo.surroundings.ends;
      place(order(railsOf(cluster, rules), spacing), spacing, hair);
      for (const segment of cluster) moved = segment.extendTrail() || moved;
    }
  }
}

function byLowEnd(a: Segment, b: Segment): number {
  return a.low < b.low ? -1 : a.low > b.low ? 1 : a.wire.rank - b.wire.rank || a.k - b.k;
}

/** Joins the clusters of all pairs with a bond, of which one has grown. */
function sweep(segments: readonly Segment[], spacing: number): void {
  grown.clear();
  still.clear();
  for (let i = 0; i < segments.length; i++) {
    const segment = segments[i];
    const covered = meet(segment, grown, spacing);
    if (segment.grown) meet(segment, still, spacing);
    if (!covered) (segment.grown ? grown : still).add(segment, segment.low - spacing);
    segment.grown = false;
  }
  grown.clear();
  still.clear();
}

/** Tests a segment against those before it, and drops the ones that it covers. Tells whether one covers it. */
function meet(segment: Segment, open: OpenList, spacing: number): boolean {
  const passed = segment.low - spacing;
  const low = segment.reachLow - 2 * spacing;
  const high = segment.reachHigh + 2 * spacing;
  let covered = false;
  for (let i = open.find(2 ** 29, low, high, passed); i >= 0; i = open.find(i, low, high, passed)) {
    const other = open.at(i);
    const root = mayBond(segment, other, spacing) ? join(segment, other, spacing) : undefined;
    if (root === undefined || root.size <= CROWD) continue;
    covered ||= covers(other, segment, spacing);
    if (!covered && segment.grown && covers(segment, other, spacing)) open.drop(i);
  }
  return covered;
}

function covers(a: Segment, b: Segment, spacing: number): boolean {
  const slack = spacing / 8;
  return a.sureHigh >= b.sureHigh && a.trailLow - slack <= b.trailLow && a.trailHigh + slack >= b.trailHigh;
}

/** Gives their root if they are now in one cluster. */
function join(a: Segment, b: Segment, spacing: number): Segment | undefined {
  let root = rootOf(a);
  let other = rootOf(b);
  if (root === other && root.hot) return root;
  const bond = bondOf(a, b, spacing);
  if (root !== other) {
    if (bond === APART) return undefined;
    if (root.size < other.size) [root, other] = [other, root];
    other.parent = root;
    root.size += other.size;
    root.hot ||= other.hot;
  }
  root.hot ||= bond === HOT;
  root.stale = root.hot;
  return root;
}

function rootOf(segment: Segment): Segment {
  let root = segment;
  while (root.parent !== root) root = root.parent;
  segment.parent = root;
  return root;
}

/** The clusters that must be placed, and have not been since they last grew. */
function staleClusters(segments: readonly Segment[]): Segment[][] {
  const clusters: Segment[][] = [];
  for (const segment of segments) {
    if (segment.parent !== segment || !segment.stale) continue;
    segment.cluster = [];
    clusters.push(segment.cluster);
  }
  if (clusters.length === 0) return clusters;
  for (const segment of segments) {
    const { stale, cluster } = rootOf(segment);
    if (!stale) continue;
    segment.cluster = cluster;
    cluster?.push(segment);
  }
  for (const [first] of clusters) rootOf(first).stale = false;
  return clusters;
}
