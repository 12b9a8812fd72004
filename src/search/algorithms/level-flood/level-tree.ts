import type { Link } from "../../../model/links.js";
import { FREE, isTurn } from "../../../model/turning.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import type { Cursor, Travel, Tree } from "../../trees/tree.js";
import { farEnd } from "../../view/hops.js";

/** A link of the tree. */
export interface Crossing {
  readonly link: Link;
  /** By turns, the hop of its run, or -1 where links alone lead from a source. By moves, the number of hops. */
  readonly hop: number;
}

/** A move or a run goes back along its hop to the nearest cell of an earlier level, or to a source. */
export class LevelTree implements Tree {
  readonly cellIndex: CellIndex;
  /** One more than each index's level, or 0 out of reach. */
  private readonly levels: Int32Array;
  /**
   * By moves: 0 at a source, and otherwise 1 more than a hop's index, where the index after the last stands for a link.
   * By turns: a bit for each hop that is best, and none at a source or where links alone lead from one.
   */
  private readonly codes: Uint16Array;
  /** By turns, the bit of the hop in each compass direction, if any. By moves, null. */
  private readonly bits: readonly number[] | null;
  readonly travel: Travel;
  readonly nodeCount: number;
  private readonly sourceFacing: number;
  /** The link of each node that has one in place of a hop. */
  private readonly links: Map<number, Link> = new Map();

  /** `nodes` has three words for each cell in reach: the cell, its level and its code. */
  constructor(
    { view, counts }: Problem,
    { hops, sign, sourceFacing }: Traversal,
    nodes: Int32Array,
    crossings: readonly Crossing[],
  ) {
    this.cellIndex = CellIndex.around(view, nodes.length / 3, () => nodes.filter((_, i) => i % 3 === 0));
    this.levels = new Int32Array(this.cellIndex.size);
    this.codes = new Uint16Array(this.cellIndex.size);
    for (let node = 0; node < nodes.length; node += 3) {
      const index = this.cellIndex.indexOfCell(nodes[node]);
      this.levels[index] = nodes[node + 1] + 1;
      this.codes[index] = nodes[node + 2];
    }
    const bitOf = (facing: number): number => (1 << hops.findIndex(({ direction }) => direction === facing)) & 0xffff;
    this.bits = counts.turns ? Array.from({ length: 8 }, (_, facing) => bitOf(facing)) : null;
    this.travel = { hops, sign };
    this.nodeCount = this.cellIndex.size * (hops.length + 2);
    this.sourceFacing = sourceFacing;
    for (const { link, hop } of crossings) {
      this.links.set((hop + 1) * this.levels.length + this.cellIndex.indexOfCell(farEnd(link, sign)), link);
    }
  }

  valueAt(index: number, facing: number): number {
    const { levels, codes, bits } = this;
    if (levels[index] === 0) return Infinity;
    if (bits === null || facing === FREE) return levels[index] - 1;
    return codes[index] === 0
      ? +isTurn(facing, this.sourceFacing)
      : levels[index] - +((codes[index] & bits[facing]) !== 0);
  }

  private hopAt(index: number, facing: number): number {
    const code = this.codes[index];
    if (this.bits === null) return code - 1;
    return 31 - Math.clz32((facing === FREE ? 0 : code & this.bits[facing]) || code);
  }

  /** A node is a cell, and 1 more than the hop by which its route came there. */
  nodeAt(index: number, facing: number): number {
    return (this.hopAt(index, facing) + 1) * this.levels.length + index;
  }

  parentOf(node: number, cursor: Cursor): number {
    const { levels, codes } = this;
    const hop = (Math.floor(node / levels.length) | 0) - 1;
    const link = this.links.size > 0 ? this.links.get(node) : undefined;
    if (link !== undefined) cursor.cross(link);
    else if (hop < 0) return -1;
    else cursor.back(hop, 1);
    const index = node - (hop + 1) * levels.length;
    const parent = this.cellIndex.indexAt(cursor.x, cursor.y);
    return levels[parent] < levels[index] || codes[parent] === 0 ? this.nodeAt(parent, FREE) : node - index + parent;
  }
}
