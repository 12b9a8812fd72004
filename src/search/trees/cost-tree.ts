import type { Link } from "../../model/links.js";
import type { Path } from "../../model/route.js";
import type { Footprint } from "./footprint.js";
import { Trail, type Travel, type Tree } from "./tree.js";

/** A tree by cost, in which each cell has one route whatever the facing: its last run, then the route of that run's first cell. */
export class CostTree implements Tree {
  readonly footprint: Footprint;
  /** Infinity out of reach. */
  readonly costs: Float64Array;
  /** The last run's hop plus 1, or 0 at an origin. */
  readonly hops: Uint8Array;
  /** The last run's hops, where that can be more than 1. */
  readonly lengths: Int32Array | null;
  /** For each place whose route came to it by a link, that link. Its entry in `hops` is then any but 0. */
  readonly links: Map<number, Link> = new Map();
  private readonly travel: Travel;

  constructor({ hops, way }: Travel, footprint: Footprint, withLengths: boolean) {
    this.travel = { hops, way };
    this.footprint = footprint;
    this.costs = new Float64Array(footprint.size).fill(Infinity);
    this.hops = new Uint8Array(footprint.size);
    this.lengths = withLengths ? new Int32Array(footprint.size) : null;
  }

  valueAt(place: number): number {
    return this.costs[place];
  }

  hopAt(place: number): number {
    return this.hops[place] - 1;
  }

  pathAt(x: number, y: number, _facing: number, firstMove?: boolean): Path {
    const trail = new Trail(this.travel, x, y, firstMove);
    for (
      let place = this.footprint.placeOf(x, y);
      this.hops[place] > 0 && trail.wantsMore();
      place = this.footprint.placeOf(trail.x, trail.y)
    ) {
      const link = this.links.size > 0 ? this.links.get(place) : undefined;
      if (link !== undefined) trail.cross(link);
      else trail.back(this.hops[place] - 1, this.lengths?.[place] ?? 1);
    }
    return trail.path();
  }
}
