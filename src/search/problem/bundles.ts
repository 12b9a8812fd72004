// Links that lie side by side, such as those along an edge, are gathered into bundles, each with a box around its starts,
// another around its ends, and the least weight of any. That only shortens walks, so a bound by bundles still holds.

import type { Links } from "../../model/links.js";
import type { Terrain } from "../../model/terrain.js";

/** Past this many, scattered links are bundled too. */
const MOST_BUNDLES = 16384;
/** Links that lie side by side are bundled up to this width. */
const WIDEST = 64;

/** A link is its start's x and y, its end's x and y, and its weight. */
const MEMBER = 5;
/** A bundle is the least of each of those, then the greatest of the first four. */
export const Bundle = {
  Left: 0,
  Top: 1,
  ToLeft: 2,
  ToTop: 3,
  Weight: 4,
  Right: 5,
  Bottom: 6,
  ToRight: 7,
  ToBottom: 8,
  Size: 9,
} as const;

/** How one measure is bounded. */
export interface Gauge {
  /** Equal keys mean equal gauges. */
  readonly key: string;
  /** The least that a walk across this many columns and rows can take. */
  walk(across: number, down: number): number;
  /** What a link of this cost takes. */
  link(cost: number): number;
}

const KEYS_KEPT = 8;
const kept = /* @__PURE__ */ new WeakMap<Links, { revision: number; byGauge: Map<string, Float64Array> }>();

/** They are found again after any edit of the links, so that equal grids have equal bundles. */
export function bundlesOf(terrain: Terrain, links: Links, gauge: Gauge): Float64Array {
  let entry = kept.get(links);
  if (entry?.revision !== links.revision || entry.byGauge.size > KEYS_KEPT) {
    entry = { revision: links.revision, byGauge: new Map() };
    kept.set(links, entry);
  }
  if (!entry.byGauge.has(gauge.key)) entry.byGauge.set(gauge.key, gather(terrain, links, gauge));
  return entry.byGauge.get(gauge.key) as Float64Array;
}

/** Halves each group across its widest coordinate, level by level, until it is one link or a tight row of them. */
function gather(terrain: Terrain, links: Links, gauge: Gauge): Float64Array {
  const members = membersOf(terrain, links, gauge);
  const bundles: number[] = [];
  let groups = members.length === 0 ? [] : [members];
  while (groups.length > 0) {
    const maySplit = bundles.length / Bundle.Size + 2 * groups.length <= MOST_BUNDLES;
    groups = groups.flatMap((group) => {
      const bundle = bundleOf(group);
      const widths = [0, 1, 2, 3].map((i) => bundle[Bundle.Right + i] - bundle[i]);
      const width = Math.max(...widths);
      const widest = widths.indexOf(width);
      if (maySplit && width > Math.min(WIDEST, group.length / MEMBER))
        return halve(group, widest, bundle[widest] + width / 2);
      bundles.push(...bundle);
      return [];
    });
  }
  return Float64Array.from(bundles);
}

function membersOf(terrain: Terrain, links: Links, gauge: Gauge): Float64Array {
  const members = new Float64Array(MEMBER * links.count);
  let end = 0;
  for (const { from, dx, dy, cost } of links.all()) {
    // A link that is no better than the bound on walking it can't lower an estimate.
    if (gauge.link(cost) >= gauge.walk(Math.abs(dx), Math.abs(dy))) continue;
    const { x, y } = terrain.pointOf(from);
    members[end++] = x;
    members[end++] = y;
    members[end++] = x + dx;
    members[end++] = y + dy;
    members[end++] = gauge.link(cost);
  }
  return members.subarray(0, end);
}

function bundleOf(group: Float64Array): number[] {
  const bundle = [Infinity, Infinity, Infinity, Infinity, Infinity, 0, 0, 0, 0];
  for (let at = 0; at < group.length; at += MEMBER) {
    for (let i = 0; i < MEMBER; i++) {
      if (group[at + i] < bundle[i]) bundle[i] = group[at + i];
      if (i < 4 && group[at + i] > bundle[Bundle.Right + i]) bundle[Bundle.Right + i] = group[at + i];
    }
  }
  return bundle;
}

function halve(group: Float64Array, coordinate: number, middle: number): Float64Array[] {
  let low = 0;
  for (let at = 0; at < group.length; at += MEMBER) {
    if (group[at + coordinate] >= middle) continue;
    for (let i = 0; i < MEMBER; i++) {
      const moved = group[low + i];
      group[low + i] = group[at + i];
      group[at + i] = moved;
    }
    low += MEMBER;
  }
  return [group.subarray(0, low), group.subarray(low)];
}
