import { compassIndex } from "../../../model/direction.js";
import type { Link } from "../../../model/links.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow } from "../../../queues/grow.js";
import type { Problem } from "../../problem/problem.js";
import { scratch } from "../../view/scratch.js";
import { nodeIndexOf } from "../node-index.js";
import { JumpTable } from "./jump-table.js";

// In place of a direction of arrival.
export const START = 8;
export const BY_LINK = 9;

/** The nodes of one search: its starts, its jump points, and the cells where a leading run pauses. */
export class JumpNodes {
  count: number = 0;
  /** For each node: its cell, then its parent node times 16 plus the direction of arrival. */
  words: Int32Array = new Int32Array(512);
  /** For each node: its least cost so far, then its key, which is Infinity once it has been expanded at that cost. */
  scores: Float64Array = new Float64Array(512);
  readonly index: Int32Array;

  constructor(index: Int32Array) {
    this.index = index;
  }

  /** The node of a cell. Making a new one may take new arrays. */
  at(cell: number): number {
    const known = this.index[cell];
    if (known >>> 0 < this.count && this.words[2 * known] === cell) return known;
    const node = this.count++;
    if (2 * node + 2 > this.words.length) this.makeRoom();
    this.index[cell] = node;
    this.words[2 * node] = cell;
    this.scores[2 * node] = Infinity;
    return node;
  }

  /** From a node's parent, the leading steps come first and the trailing run after them. */
  pathTo({ view, movement }: Problem, goal: number): Path {
    const { words } = this;
    const { stride } = view;
    const { steps } = movement;
    const isFourWay = movement.shape === "4-way";
    const path = new BackwardPath();
    let cell = words[2 * goal];
    for (let node = goal, y = (cell / stride) | 0; (words[2 * node + 1] & 15) !== START; ) {
      const arrival = words[2 * node + 1] & 15;
      node = words[2 * node + 1] >>> 4;
      const from = words[2 * node];
      const dy = y - ((from / stride) | 0);
      const dx = cell - from - Math.imul(dy, stride);
      const leading = isFourWay ? Math.abs(dx) : Math.min(Math.abs(dx), Math.abs(dy));
      if (arrival === BY_LINK) {
        path.prependLink(view.links?.between(from, cell) as Link);
      } else {
        path.prepend(steps[arrival], Math.abs(dx) + Math.abs(dy) - (isFourWay ? leading : 2 * leading));
        if (leading > 0) path.prepend(steps[compassIndex(Math.sign(dx), isFourWay ? 0 : Math.sign(dy))], leading);
      }
      cell = from;
      y -= dy;
    }
    return path.from(view.pointOf(cell));
  }

  private makeRoom(): void {
    const held = this.index.length * JumpTable.BYTES_PER_CELL;
    const words = grow(this.words, held + this.scores.byteLength);
    this.scores = grow(this.scores, held + words.byteLength);
    this.words = words;
  }
}

export const jumpNodesOf: (terrain: Terrain) => JumpNodes = /* @__PURE__ */ scratch(
  (terrain) => new JumpNodes(nodeIndexOf(terrain)),
);
