// What the wires keep of their clusters between calls. A cluster is one array of numbers, with a record for each
// member, since an object for each would be most of a diagram's memory, and slow to collect.
import { PASSES, type Segment } from "./segment.js";
import type { Wire } from "./wire.js";

/** For each member: its rank and its k, its trail, and its range with how far that was measured. */
export type Cluster = readonly number[];

const STRIDE = 9;

/** Stores a cluster that has been placed. */
export function remember(members: readonly Segment[]): void {
  const cluster = new Array<number>(STRIDE * members.length).fill(0.5);
  for (let i = 0, at = 0; i < members.length; i++) {
    const { wire, k, pass, trailLow, trailHigh, measured, range } = members[i];
    wire.clusters ??= new Array(PASSES * (wire.ideal.stops.length - 2)).fill(undefined);
    wire.clusters[slotOf(k, pass)] = cluster;
    wire.clusters[slotOf(k, pass) + 1] = at;
    cluster[at++] = wire.rank;
    cluster[at++] = k;
    cluster[at++] = trailLow;
    cluster[at++] = trailHigh;
    cluster[at++] = measured;
    cluster[at++] = range.least;
    cluster[at++] = range.most;
    cluster[at++] = range.hardLeast;
    cluster[at++] = range.hardMost;
  }
}

/** Gives a segment what it had when its cluster was stored, if it has one. */
export function recall(segment: Segment): void {
  const { wire, k, pass } = segment;
  const cluster = clusterOf(wire, k, pass);
  if (cluster === undefined) return;
  const at = wire.clusters?.[slotOf(k, pass) + 1] as number;
  segment.extendTrail(cluster[at + 2]);
  segment.extendTrail(cluster[at + 3]);
  segment.measured = cluster[at + 4] | 0;
  segment.range.set(cluster[at + 5], cluster[at + 6], cluster[at + 7], cluster[at + 8]);
}

export function clusterOf({ clusters }: Wire, k: number, pass: number): Cluster | undefined {
  return clusters?.[slotOf(k, pass)] as Cluster | undefined;
}

export function forget({ clusters }: Wire, k: number, pass: number): void {
  if (clusters) clusters[slotOf(k, pass)] = undefined;
}

export function forEachMember(cluster: Cluster, visit: (rank: number, k: number) => void): void {
  for (let at = 0; at < cluster.length; at += STRIDE) visit(cluster[at] | 0, cluster[at + 1] | 0);
}

/** A segment is in every other pass, and has two entries for each: its cluster, and where its record starts. */
function slotOf(k: number, pass: number): number {
  return PASSES * (k - 1) + (pass & ~1);
}
