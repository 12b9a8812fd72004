// Many links are gathered into a few bundles, each with a box around its starts, another around its ends, and the least
// weight of any. That only shortens walks, so the bound holds, and it still guides where links lie together.

import type { Links } from "../../model/links.js";
import type { Terrain } from "../../model/terrain.js";

const MOST_BUNDLES = 32;

/** How one measure is bounded. */
export interface Gauge {
  /** Equal keys mean equal gauges. */
  readonly key: string;
  /** The least that a walk across this many columns and rows can take. */
  walk(across: number, down: number): number;
  /** What a link of this cost takes. */
  link(cost: number): number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Bundle {
  readonly from: Box;
  readonly to: Box;
  readonly weight: number;
}

const KEYS_KEPT = 8;
const kept = /* @__PURE__ */ new WeakMap<Links, { revision: number; byGauge: Map<string, readonly Bundle[]> }>();

/** They are found again after any edit of the links, so that equal grids have equal bundles. */
export function bundlesOf(terrain: Terrain, links: Links, gauge: Gauge): readonly Bundle[] {
  let entry = kept.get(links);
  if (entry?.revision !== links.revision || entry.byGauge.size > KEYS_KEPT) {
    entry = { revision: links.revision, byGauge: new Map() };
    kept.set(links, entry);
  }
  if (!entry.byGauge.has(gauge.key)) entry.byGauge.set(gauge.key, gather(terrain, links, gauge));
  return entry.byGauge.get(gauge.key) as readonly Bundle[];
}

/** Some links, each as its start's x and y, its end's x and y, and its weight, and the range of each of those. */
class Cluster {
  readonly least: number[] = [Infinity, Infinity, Infinity, Infinity, Infinity];
  readonly most: number[] = [0, 0, 0, 0];
  /** The coordinate in which they lie furthest apart, and by how much. */
  readonly widest: number;
  readonly width: number;

  constructor(readonly members: readonly (readonly number[])[]) {
    const { least, most } = this;
    for (const member of members) {
      for (let i = 0; i < 5; i++) least[i] = Math.min(least[i], member[i]);
      for (let i = 0; i < 4; i++) most[i] = Math.max(most[i], member[i]);
    }
    const widths = most.map((value, i) => value - least[i]);
    this.width = Math.max(...widths);
    this.widest = widths.indexOf(this.width);
  }

  halves(): Cluster[] {
    const { members, widest } = this;
    const middle = this.least[widest] + this.width / 2;
    return [true, false].map((low) => new Cluster(members.filter((member) => member[widest] < middle === low)));
  }

  boxAt(i: number): Box {
    const { least, most } = this;
    return { left: least[i] | 0, top: least[i + 1] | 0, right: most[i] | 0, bottom: most[i + 1] | 0 };
  }
}

function gather(terrain: Terrain, links: Links, gauge: Gauge): Bundle[] {
  // A link that is no better than the bound on walking it can't lower an estimate.
  const members = links
    .all()
    .filter(({ dx, dy, cost }) => gauge.link(cost) < gauge.walk(Math.abs(dx), Math.abs(dy)))
    .map(({ from, dx, dy, cost }) => {
      const { x, y } = terrain.pointOf(from);
      return [x, y, x + dx, y + dy, gauge.link(cost)];
    });
  const clusters = members.length === 0 ? [] : [new Cluster(members)];
  while (clusters.length < Math.min(MOST_BUNDLES, members.length)) {
    const widest = clusters.reduce((most, { width }, i) => (width > clusters[most].width ? i : most), 0);
    clusters.splice(widest, 1, ...clusters[widest].halves());
  }
  return clusters.map((cluster) => ({ from: cluster.boxAt(0), to: cluster.boxAt(2), weight: cluster.least[4] }));
}
