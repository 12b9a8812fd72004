import type { Link } from "../../model/links.js";
import type { Path } from "../../model/route.js";
import type { CellIndex } from "./cell-index.js";
import { Backtrace, type Travel, type Tree } from "./tree.js";

/** A tree by cost, in which each cell has one route whatever the facing: its last run, then the route of that run's first cell. */
export class CostTree implements Tree {
  readonly cellIndex: CellIndex;
  /** Infinity out of reach. */
  readonly costs: Float64Array;
  /** The last run's hop plus 1, or 0 at an origin. */
  readonly hops: Uint8Array;
  /** The last run's hops, where that can be more than 1. */
  readonly lengths: Int32Array | null;
  /** For each place whose route came to it by a link, that link. Its entry in `hops` is then any but 0. */
  readonly links: Map<number, Link> = new Map();
  private readonly travel: Travel;

  constructor({ hops, sign }: Travel, cellIndex: CellIndex, withLengths: boolean) {
    this.travel = { hops, sign };
    this.cellIndex = cellIndex;
    this.costs = new Float64Array(cellIndex.size).fill(Infinity);
    this.hops = new Uint8Array(cellIndex.size);
    this.lengths = withLengths ? new Int32Array(cellIndex.size) : null;
  }

  valueAt(index: number): number {
    return this.costs[index];
  }

  hopAt(index: number): number {
    return this.hops[index] - 1;
  }

  pathAt(x: number, y: number, _facing: number, firstMove?: boolean): Path {
    const backtrace = new Backtrace(this.travel, x, y, firstMove);
    for (
      let index = this.cellIndex.indexAt(x, y);
      this.hops[index] > 0 && backtrace.wantsMore();
      index = this.cellIndex.indexAt(backtrace.x, backtrace.y)
    ) {
      const link = this.links.size > 0 ? this.links.get(index) : undefined;
      if (link !== undefined) backtrace.cross(link);
      else backtrace.back(this.hops[index] - 1, this.lengths?.[index] ?? 1);
    }
    return backtrace.path();
  }
}
