// A cluster starts as the segments that bonds join. Placing it moves them, which may bring bonds with more, and so it
// grows until it has room. Nothing outside a cluster bears on it, so any set of whole clusters settles as it would
// among all the others. That is what keeps the effect of an edit local, and its result that of a fresh diagram.
import type { Rules } from "../input.js";
import { APART, bondOf, HOT, mayBond } from "./bonds.js";
import { hugsBorder } from "./borders.js";
import { OpenList } from "./open-list.js";
import { order } from "./ordering.js";
import { place } from "./placing.js";
import { railsOf } from "./rails.js";
import type { Segment } from "./segment.js";
import { byLowEnd, stripsOf } from "./strips.js";

/** In a cluster past this size, a segment is tested against only so many of the others. */
const CROWD = { size: 48, tests: 8 };

/** The open segments whose trails have grown since the last sweep, and the others. All sweeps share them. */
const grown = /* @__PURE__ */ new OpenList();
const still = /* @__PURE__ */ new OpenList();

/** Places segments of one pass. The root of each cluster that it places gets its `members`. */
export function settle(given: readonly Segment[], rules: Rules): void {
  if (given.length === 0) return;
  const segments = byLowEnd(given);
  for (const segment of segments) start(segment, rules.spacing);
  for (let moved = true; moved; ) {
    moved = false;
    for (const strip of stripsOf(segments, 2 * rules.spacing)) moved = settleOnce(strip, rules) || moved;
  }
}

function start(segment: Segment, spacing: number): void {
  segment.reset();
  if (segment.wire.solo.surroundings.obstacles.hasGroups()) segment.hot = segment.stale = hugsBorder(segment, spacing);
}

/** Tells whether any trail has grown. */
function settleOnce(strip: readonly Segment[], rules: Rules): boolean {
  if (!strip.some((segment) => segment.grown)) return false;
  sweep(strip, rules.spacing);
  let moved = false;
  for (const cluster of staleClusters(strip)) moved = placeCluster(cluster, rules) || moved;
  return moved;
}

function placeCluster(cluster: readonly Segment[], rules: Rules): boolean {
  const { hair } = cluster[0].wire.solo.surroundings.ends;
  place(order(railsOf(cluster, rules), rules.spacing), rules.spacing, hair);
  let moved = false;
  for (const segment of cluster) moved = segment.extendTrail(segment.placed) || moved;
  return moved;
}

/** Joins the clusters of all pairs with a bond, of which one has grown. */
function sweep(strip: readonly Segment[], spacing: number): void {
  const root = strip[0].root();
  const isOneCluster = root.hot && root.size === strip.length;
  for (const segment of strip) {
    if (!isOneCluster) {
      meet(segment, grown, spacing);
      if (segment.grown) meet(segment, still, spacing);
      (segment.grown ? grown : still).add(segment, segment.low - spacing);
    }
    segment.grown = false;
  }
  grown.clear();
  still.clear();
}

/** Tests a segment against those before it. Within its own cluster, a test can only show that the cluster is hot. */
function meet(segment: Segment, open: OpenList, spacing: number): void {
  const passed = segment.low - spacing;
  const low = segment.reachLow - 2 * spacing;
  const high = segment.reachHigh + 2 * spacing;
  let tested = 0;
  for (let i = open.find(2 ** 29, low, high, passed); i >= 0; i = open.find(i, low, high, passed)) {
    const other = open.at(i);
    const root = segment.root();
    if (root === other.root() && (root.hot || (root.size > CROWD.size && ++tested > CROWD.tests)))
      i = open.startOfRun(i, root);
    else if (mayBond(segment, other, spacing)) join(segment, other, spacing);
  }
}

function join(a: Segment, b: Segment, spacing: number): void {
  const bond = bondOf(a, b, spacing);
  if (bond === APART) return;
  const root = a.root().size < b.root().size ? b.root() : a.root();
  const other = root === a.root() ? b.root() : a.root();
  if (root !== other) {
    other.parent = root;
    other.members = undefined;
    root.size += other.size;
  }
  root.hot ||= other.hot || bond === HOT;
  root.stale = root.hot;
}

/** The clusters that must be placed, and have not been since they last grew. */
function staleClusters(segments: readonly Segment[]): Segment[][] {
  const clusters: Segment[][] = [];
  for (const segment of segments) {
    if (segment.parent !== segment || !segment.stale) continue;
    segment.members = new Array<Segment>(segment.size);
    segment.listed = 0;
    clusters.push(segment.members);
  }
  if (clusters.length === 0) return clusters;
  for (const segment of segments) {
    const root = segment.root();
    if (!root.stale || root.members === undefined) continue;
    root.members[root.listed++] = segment;
    root.stale = root.listed < root.size;
  }
  return clusters;
}
