import type { Link } from "../../model/links.js";
import type { CellIndex } from "./cell-index.js";
import type { Cursor, Travel, Tree } from "./tree.js";

/** A tree with one node for each cell, whatever the facing: its cost, and the run or the link from its parent. */
export class CostTree implements Tree {
  readonly cellIndex: CellIndex;
  readonly travel: Travel;
  readonly nodeCount: number;
  /** Infinity out of reach. */
  readonly costs: Float64Array;
  /** The run's hop plus 1, or 0 at a source. */
  readonly hops: Uint8Array;
  /** The run's count of hops, where that can be more than 1. */
  readonly lengths: Int32Array | null;
  /** The link of each node that has one in place of a run. */
  readonly links: Map<number, Link> = new Map();

  constructor({ hops, sign }: Travel, cellIndex: CellIndex, withLengths: boolean) {
    this.travel = { hops, sign };
    this.cellIndex = cellIndex;
    this.nodeCount = cellIndex.size;
    this.costs = new Float64Array(cellIndex.size).fill(Infinity);
    this.hops = new Uint8Array(cellIndex.size);
    this.lengths = withLengths ? new Int32Array(cellIndex.size) : null;
  }

  valueAt(index: number): number {
    return this.costs[index];
  }

  nodeAt(index: number): number {
    return index;
  }

  parentOf(node: number, cursor: Cursor): number {
    const link = this.links.size > 0 ? this.links.get(node) : undefined;
    if (link !== undefined) cursor.cross(link);
    else if (this.hops[node] === 0) return -1;
    else cursor.back(this.hops[node] - 1, this.lengths?.[node] ?? 1);
    return this.cellIndex.indexAt(cursor.x, cursor.y);
  }
}
