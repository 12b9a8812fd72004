import type { Link } from "../../../model/links.js";
import { FREE, isTurn } from "../../../model/turning.js";
import { grow, lengthen } from "../../../queues/grow.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import type { Cursor, Travel, Tree } from "../../trees/tree.js";
import { UNSEEN } from "../../view/scratch.js";

// A node's code has its hop in the low bits, then the kind of its parent, then a flag of the flood's.
export const HOP = 15;
/** As the hop of a source, or of a node that links alone lead to. */
export const NO_HOP = 8;
const PARENT = 3 << 4;
/** With neither of these, the parent is the node one step back with the same hop. With them it is the best node there, or the one with no hop. */
export const TURNED: number = 1 << 4;
export const FIRST_STEP: number = 2 << 4;
/** The parent is the node with the same hop at the other end of a link. */
export const BY_LINK: number = 3 << 4;
export const EXPANDED: number = 1 << 6;

export const BYTES_PER_NODE = 13;
/** Most maps need between 1 and 2. */
export const NODES_PER_CELL = 2;

/**
 * A node is a cell and the hop that came to it. Each cell has a linked list of nodes. The first is its best, and has the
 * cell's own number. The others came by other hops, and cost less than one price more.
 */
export class PriceTree implements Tree {
  readonly cellIndex: CellIndex;
  readonly travel: Travel;
  nodeCount: number;
  /** Each node's cost. A cell out of reach has Infinity, and a wall -Infinity. */
  values: Float64Array;
  codes: Uint8Array;
  /** The next node of the same cell, or 0. */
  next: Int32Array;
  /** At `16 * cell + hop`, the link of a node that has one. */
  readonly links: Map<number, Link> = new Map();
  private readonly price: number;
  /** The direction that each hop leaves the piece facing. */
  private readonly facings: readonly number[];

  constructor({ view, turning }: Problem, { hops, sign, sourceFacing }: Traversal) {
    const { open } = view;
    this.cellIndex = CellIndex.whole(view);
    this.travel = { hops, sign };
    this.nodeCount = open.length;
    const values = new Float64Array(NODES_PER_CELL * open.length);
    for (let cell = 0; cell < open.length; cell++) values[cell] = UNSEEN[open[cell]];
    this.values = values;
    this.codes = new Uint8Array(values.length);
    this.next = new Int32Array(values.length);
    this.price = turning.most;
    this.facings = Array.from({ length: NO_HOP + 1 }, (_, hop) => hops[hop]?.direction ?? sourceFacing);
  }

  /** A cell's node with this hop, or 0. */
  find(cell: number, hop: number): number {
    const { codes, next } = this;
    let node = cell;
    while (node !== 0 && (codes[node] & HOP) !== hop) node = next[node];
    return node;
  }

  /** Lists a node after its cell's best. Returns it, or 0 if one with its hop is as cheap. It may take new arrays. */
  add(cell: number, value: number, code: number): number {
    let node = this.find(cell, code & HOP);
    if (node !== 0 && this.values[node] <= value) return 0;
    if (node === 0) {
      if (this.nodeCount === this.values.length) this.grow();
      node = this.nodeCount++;
      this.next[node] = this.next[cell];
      this.next[cell] = node;
    }
    this.values[node] = value;
    this.codes[node] = code;
    return node;
  }

  valueAt(index: number, facing: number): number {
    return this.values[index] < 0 ? Infinity : this.valueFacing(this.nodeAt(index, facing), facing);
  }

  /** Among ties the node with no hop wins, so that a unit which has arrived stays. */
  nodeAt(index: number, facing: number): number {
    const { codes, next } = this;
    let best = index;
    let least = this.valueFacing(index, facing);
    for (let node = next[index]; node !== 0 && facing !== FREE; node = next[node]) {
      const value = this.valueFacing(node, facing);
      if (value > least || (value === least && (codes[node] & HOP) !== NO_HOP)) continue;
      best = node;
      least = value;
    }
    return best;
  }

  parentOf(node: number, cursor: Cursor): number {
    const { cellIndex, values } = this;
    const hop = this.codes[node] & HOP;
    const kind = this.codes[node] & PARENT;
    if (kind === BY_LINK) cursor.cross(this.links.get(16 * cellIndex.indexAt(cursor.x, cursor.y) + hop) as Link);
    else if (hop === NO_HOP) return -1;
    else cursor.back(hop, 1);
    const best = cellIndex.indexAt(cursor.x, cursor.y);
    const parent = kind === TURNED ? 0 : this.find(best, kind === FIRST_STEP ? NO_HOP : hop);
    // A node that fell a whole price behind was dropped, and then the best does as well.
    return parent !== 0 && values[parent] <= values[best] + this.price ? parent : best;
  }

  private valueFacing(node: number, facing: number): number {
    return this.values[node] + (isTurn(facing, this.facings[this.codes[node] & HOP]) ? this.price : 0);
  }

  private grow(): void {
    this.values = grow(this.values, this.codes.byteLength + this.next.byteLength);
    this.codes = lengthen(this.codes, this.values.length);
    this.next = lengthen(this.next, this.values.length);
  }
}
