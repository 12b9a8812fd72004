// Breadth-first search (Moore, 1959) by whole moves, or for turns by whole runs. A level is all the cells that take one
// more. A slide ends at a cell of an earlier level, since that one slides at least as far. So the search scans a cell
// once for each direction.
//
// A link is a move of its own. It is no turn and keeps the facing, so a run goes on from the far end of each link that it
// passes, and a cell that links alone join to a source is like a source.

import type { Hop } from "../../../model/movement.js";
import { FREE } from "../../../model/turning.js";
import { grow } from "../../../queues/grow.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_RANGES, ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import type { Tree } from "../../trees/tree.js";
import { farEnd, landing, linksFrom } from "../../view/hops.js";
import { checkFloodFits } from "../flood-size.js";
import { nodeIndexOf } from "../node-index.js";
import { type Crossing, LevelTree } from "./level-tree.js";

const ANY_ENDS = Need.Facing | Need.OpenEnds | Need.Reverse;

/** The fewest moves for any piece, or the fewest turns for one with up to 16 hops, each in a direction of its own. */
export const levelFlood: Algorithm<Tree> = {
  handles: Need.FewestMoves | Need.FewestTurns | ANY_VECTORS | ANY_RANGES | ANY_ENDS | EXITS_OR_FENCES | Need.Links,
  solve(problem: Problem): Tree | typeof PASS {
    const { movement, counts } = problem;
    if (counts.turns && (movement.hops.length > 16 || !movement.oneHopPerDirection)) return PASS;
    checkFloodFits(problem, 22);
    const traversal = new Traversal(problem);
    const levels = new Levels(problem, traversal);
    return new LevelTree(problem, traversal, levels.run(), levels.crossings);
  },
};

class Levels {
  readonly crossings: Crossing[] = [];
  /** The ends of links that the present run has come to, and not yet crossed. */
  private readonly linkEnds: number[] = [];
  /** Three words for each cell in reach: the cell, its level, and its hops as `LevelTree` has them. */
  private nodes: Int32Array = new Int32Array(3 * 128);
  private end: number = 0;
  private readonly index: Int32Array;
  private readonly problem: Problem;
  private readonly traversal: Traversal;

  constructor(problem: Problem, traversal: Traversal) {
    this.problem = problem;
    this.traversal = traversal;
    this.index = nodeIndexOf(problem.view.terrain);
  }

  run(): Int32Array {
    const { view, counts, cutOff } = this.problem;
    const { hops, sources, sourceFacing } = this.traversal;
    for (const { x, y } of sources) if (this.nodeAt(view.cellAt(x, y)) < 0) this.add(view.cellAt(x, y), 0, 0);
    for (let node = 0; counts.turns && node < this.end; node += 3) this.addFarEnds(this.nodes[node], 0, -1);
    // A run from a source takes no turn if it keeps the facing there.
    const sourcesEnd = this.end;
    for (const [index, { direction }] of hops.entries()) {
      if (!counts.turns || (sourceFacing !== FREE && sourceFacing !== direction)) continue;
      for (let node = 0; node < sourcesEnd; node += 3) this.move(this.nodes[node], index, 0);
    }
    for (let node = 0; node < this.end && this.nodes[node + 1] < cutOff; node += 3) {
      const cell = this.nodes[node];
      const level = this.nodes[node + 1] + 1;
      for (let index = 0; index < hops.length; index++) this.move(cell, index, level);
      if (counts.moves && view.links?.ends[cell]) this.addFarEnds(cell, level, hops.length);
    }
    return this.nodes.subarray(0, this.end);
  }

  /** Makes a move or a run along one hop. */
  private move(from: number, index: number, level: number): void {
    const { linkEnds } = this;
    const { hops, sign } = this.traversal;
    this.slide(from, hops[index], index, level);
    while (linkEnds.length > 0) {
      for (const link of linksFrom(this.problem.view, linkEnds.pop() as number, sign)) {
        if (!this.arrive(farEnd(link, sign), level, 1 << index)) continue;
        this.crossings.push({ link, hop: index });
        this.slide(farEnd(link, sign), hops[index], index, level);
      }
    }
  }

  private slide(from: number, hop: Hop, index: number, level: number): void {
    const { view, counts } = this.problem;
    const { sign } = this.traversal;
    const range = counts.turns ? Infinity : hop.range;
    const code = counts.turns ? 1 << index : index + 1;
    let y = ((from / view.stride) | 0) - 1;
    let x = from - (y + 1) * view.stride - 1;
    for (let count = 0; count < range; count++, x += sign * hop.dx, y += sign * hop.dy) {
      const cell = landing(view, x, y, hop, sign);
      if (cell < 0 || view.open[cell] === 0 || !this.arrive(cell, level, code)) return;
    }
  }

  /** Returns whether a slide goes on from this cell. */
  private arrive(cell: number, level: number, code: number): boolean {
    const { view, counts } = this.problem;
    const node = this.nodeAt(cell);
    if (node < 0) {
      this.add(cell, level, code);
    } else {
      const known = this.nodes[node + 2];
      if (this.nodes[node + 1] < level || known === 0 || (counts.turns && (known & code) !== 0)) return false;
      if (counts.turns) this.nodes[node + 2] |= code;
    }
    if (view.links !== null && counts.turns && view.links.ends[cell] !== 0) this.linkEnds.push(cell);
    return true;
  }

  /** Adds each new cell that a link leads to from this one. `hop` is as in a `Crossing`. */
  private addFarEnds(cell: number, level: number, hop: number): void {
    const { sign } = this.traversal;
    for (const link of linksFrom(this.problem.view, cell, sign)) {
      if (this.nodeAt(farEnd(link, sign)) >= 0) continue;
      this.add(farEnd(link, sign), level, hop + 1);
      this.crossings.push({ link, hop });
    }
  }

  private nodeAt(cell: number): number {
    const node = 3 * this.index[cell];
    return node < this.end && this.nodes[node] === cell ? node : -1;
  }

  private add(cell: number, level: number, hops: number): void {
    if (this.end + 3 > this.nodes.length) this.nodes = grow(this.nodes, this.index.byteLength);
    const { nodes, end } = this;
    nodes[end] = cell;
    nodes[end + 1] = level;
    nodes[end + 2] = hops;
    this.index[cell] = end / 3;
    this.end += 3;
  }
}
