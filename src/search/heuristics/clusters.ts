// Shortcuts in the form that shortcuts.ts reads. Links that lie side by side, such as those along an edge, are gathered
// into one cluster, with a box around its starts, another around its ends, and the least weight of any. That only
// shortens walks, so the heuristic stays admissible.

import type { Links } from "../../model/links.js";
import type { Terrain } from "../../model/terrain.js";
import type { Metric } from "./metric.js";

/** Past this many, scattered links are clustered too. */
const MOST_CLUSTERS = 16384;
/** Links that lie side by side are clustered up to this width. */
const WIDEST = 64;

/** A link is its start's x and y, its end's x and y, and its weight. */
const MEMBER = 5;
/** A cluster is the least of each of those, then the greatest of the first four, then its discount. */
export const Cluster = {
  Left: 0,
  Top: 1,
  ToLeft: 2,
  ToTop: 3,
  Weight: 4,
  Right: 5,
  Bottom: 6,
  ToRight: 7,
  ToBottom: 8,
  /** The most that the hop onto a cheap cell can save. It is 0 for links. */
  Discount: 9,
  Size: 10,
} as const;

const METRICS_KEPT = 8;
const kept = /* @__PURE__ */ new WeakMap<Links, { revision: number; byMetric: Map<string, Float64Array> }>();

/**
 * A link weighs its cost, or `weight` where that is given.
 * The clusters are found again after any edit of the links, so that equal grids have equal ones.
 */
export function linkClusters(terrain: Terrain, links: Links, metric: Metric, weight?: number): Float64Array {
  let entry = kept.get(links);
  if (entry?.revision !== links.revision || entry.byMetric.size > METRICS_KEPT) {
    entry = { revision: links.revision, byMetric: new Map() };
    kept.set(links, entry);
  }
  const key = `${metric.key} ${weight}`;
  if (!entry.byMetric.has(key)) entry.byMetric.set(key, gather(membersOf(terrain, links, metric, weight)));
  return entry.byMetric.get(key) as Float64Array;
}

/** These clusters, and one for each cell that costs less than `usual`. `longest` is the length of the longest hop. */
export function withCheapCells(
  clusters: ArrayLike<number>,
  terrain: Terrain,
  cells: readonly number[],
  usual: number,
  longest: number,
): Float64Array {
  const all = new Float64Array(clusters.length + Cluster.Size * cells.length);
  all.set(clusters);
  for (let i = 0, at = clusters.length; i < cells.length; i++, at += Cluster.Size) {
    const { x, y } = terrain.pointOf(cells[i]);
    all[at + Cluster.Left] = all[at + Cluster.ToLeft] = all[at + Cluster.Right] = all[at + Cluster.ToRight] = x;
    all[at + Cluster.Top] = all[at + Cluster.ToTop] = all[at + Cluster.Bottom] = all[at + Cluster.ToBottom] = y;
    all[at + Cluster.Discount] = (usual - terrain.costOf(cells[i])) * longest;
  }
  return all;
}

/** Halves each group across its widest coordinate, level by level, until it is one link or a tight row of them. */
function gather(members: Float64Array): Float64Array {
  const clusters: number[] = [];
  let groups = members.length === 0 ? [] : [members];
  while (groups.length > 0) {
    const maySplit = clusters.length / Cluster.Size + 2 * groups.length <= MOST_CLUSTERS;
    groups = groups.flatMap((group) => {
      const cluster = clusterOf(group);
      const widths = [0, 1, 2, 3].map((i) => cluster[Cluster.Right + i] - cluster[i]);
      const width = Math.max(...widths);
      const widest = widths.indexOf(width);
      if (maySplit && width > Math.min(WIDEST, group.length / MEMBER))
        return halve(group, widest, cluster[widest] + width / 2);
      clusters.push(...cluster);
      return [];
    });
  }
  return Float64Array.from(clusters);
}

function membersOf(terrain: Terrain, links: Links, metric: Metric, weight: number | undefined): Float64Array {
  const members = new Float64Array(MEMBER * links.count);
  let end = 0;
  for (const { from, dx, dy, cost } of links.all()) {
    // A link that is no better than the bound on walking it is no shortcut.
    if ((weight ?? cost) >= metric.walk(Math.abs(dx), Math.abs(dy))) continue;
    const { x, y } = terrain.pointOf(from);
    members[end++] = x;
    members[end++] = y;
    members[end++] = x + dx;
    members[end++] = y + dy;
    members[end++] = weight ?? cost;
  }
  return members.subarray(0, end);
}

function clusterOf(group: Float64Array): number[] {
  const cluster = [Infinity, Infinity, Infinity, Infinity, Infinity, 0, 0, 0, 0, 0];
  for (let at = 0; at < group.length; at += MEMBER) {
    for (let i = 0; i < MEMBER; i++) {
      if (group[at + i] < cluster[i]) cluster[i] = group[at + i];
      if (i < 4 && group[at + i] > cluster[Cluster.Right + i]) cluster[Cluster.Right + i] = group[at + i];
    }
  }
  return cluster;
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
