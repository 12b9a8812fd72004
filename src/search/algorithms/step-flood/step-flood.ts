// Breadth-first search (Moore, "The Shortest Path through a Maze", 1959). Where every step along a row or a column
// costs the same, cells leave a plain queue in order of their cost, forward or in reverse.

import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow } from "../../../queues/grow.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import type { Cursor, Travel, Tree } from "../../trees/tree.js";
import { costSummary } from "../../view/cost-summary.js";
import { type WallAwareScratch, withScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";
import { checkFloodFits } from "../flood-size.js";

/** The least cost or the fewest moves, 4-way at one cost. */
export const stepFlood: Algorithm<Tree> = {
  handles: Need.LeastCost | Need.FewestMoves | Need.Leaps | Need.OpenEnds | Need.Reverse,
  solve(problem: Problem): Tree | typeof PASS {
    const { view, measures, needs, cheapest, cutOff } = problem;
    const unit = measures[0] === "cost" ? cheapest : 1;
    // A goal on a wall costs 1, whatever the other cells do.
    if (needs & Need.OpenEnds && measures[0] === "cost" && costSummary(view.terrain).most !== 1) return PASS;
    checkFloodFits(problem, 9);
    const traversal = new Traversal(problem);
    const frontier = frontierOf(view.terrain);
    return withScratch(frontier, view, () => {
      // A piece's hops are in order of dy and then dx: north, west, east, south.
      const [down, right] = [traversal.sign * view.stride, traversal.sign];
      for (const { x, y } of traversal.sources) frontier.addSource(view.cellAt(x, y));
      const levelEnds = [frontier.end];
      for (let from = 0; from < frontier.end && levelEnds.length * unit <= cutOff; levelEnds.push(frontier.end)) {
        from = frontier.expand(from, down, right);
      }
      return new StepTree(problem, traversal, frontier.queue, levelEnds, unit);
    });
  },
};

/** The queue of the search, which keeps every cell that has passed through it. */
class Frontier implements WallAwareScratch {
  /** Each cell in reach times 4, plus the hop that came to it. */
  queue: Int32Array = new Int32Array(256);
  end: number = 0;
  /** 1 for an open cell that isn't in the queue. */
  private readonly free: Uint8Array;
  private readonly open: Uint8Array;

  constructor({ open }: Terrain) {
    checkScratch(4 * open.length);
    this.open = open;
    this.free = open.slice();
  }

  addSource(cell: number): void {
    if (this.end === this.queue.length) this.queue = grow(this.queue, this.free.length);
    this.free[cell] = 0;
    this.queue[this.end++] = cell << 2;
  }

  /** Queues the neighbours of the cells from this index on, and returns the index of the first of those. */
  expand(from: number, down: number, right: number): number {
    const last = this.end;
    while (last + 4 * (last - from) >= this.queue.length) this.queue = grow(this.queue, this.free.length);
    const { queue, free } = this;
    let end = last;
    for (let i = from; i < last; i = (i + 1) | 0) {
      const cell = queue[i] >> 2;
      // Written out, because V8 checks each typed array again in every round of a loop.
      let to = (cell - down) | 0;
      if (free[to] === 1) {
        free[to] = 0;
        queue[end] = to << 2;
        end = (end + 1) | 0;
      }
      to = (cell - right) | 0;
      if (free[to] === 1) {
        free[to] = 0;
        queue[end] = (to << 2) | 1;
        end = (end + 1) | 0;
      }
      to = (cell + right) | 0;
      if (free[to] === 1) {
        free[to] = 0;
        queue[end] = (to << 2) | 2;
        end = (end + 1) | 0;
      }
      to = (cell + down) | 0;
      if (free[to] === 1) {
        free[to] = 0;
        queue[end] = (to << 2) | 3;
        end = (end + 1) | 0;
      }
    }
    this.end = end;
    return last;
  }

  addWall(cell: number): void {
    this.free[cell] = 0;
  }

  repair(cell: number): void {
    this.free[cell] = this.open[cell];
  }

  clear(): void {
    if (this.end > this.free.length >> 5) this.free.set(this.open);
    else for (let i = 0; i < this.end; i++) this.repair(this.queue[i] >> 2);
    this.end = 0;
  }
}

const frontierOf = /* @__PURE__ */ table((terrain) => new Frontier(terrain));

export class StepTree implements Tree {
  readonly cellIndex: CellIndex;
  /** For each index, 4 times one more than its steps, plus its hop. It is 0 out of reach. */
  private readonly words: Int32Array;
  readonly travel: Travel;
  readonly nodeCount: number;
  private readonly unit: number;

  constructor(
    { view }: Problem,
    { hops, sign }: Traversal,
    queue: Int32Array,
    levelEnds: readonly number[],
    unit: number,
  ) {
    const count = levelEnds[levelEnds.length - 1];
    const cellIndex = CellIndex.around(view, count, () => queue.subarray(0, count).map((entry) => entry >> 2));
    this.cellIndex = cellIndex;
    this.words = new Int32Array(cellIndex.size);
    this.travel = { hops, sign };
    this.nodeCount = cellIndex.size;
    this.unit = unit;
    for (let level = 0; level < levelEnds.length; level++) {
      this.fill(queue, level === 0 ? 0 : levelEnds[level - 1], levelEnds[level], (level + 1) << 2);
    }
  }

  valueAt(index: number): number {
    return this.words[index] === 0 ? Infinity : ((this.words[index] >> 2) - 1) * this.unit;
  }

  nodeAt(index: number): number {
    return index;
  }

  parentOf(node: number, cursor: Cursor): number {
    if (this.words[node] < 8) return -1;
    cursor.back(this.words[node] & 3, 1);
    return this.cellIndex.indexAt(cursor.x, cursor.y);
  }

  private fill(queue: Int32Array, from: number, to: number, level: number): void {
    const { words, cellIndex } = this;
    if (cellIndex.isWhole) for (let i = from; i < to; i++) words[queue[i] >> 2] = level | (queue[i] & 3);
    else for (let i = from; i < to; i++) words[cellIndex.indexOfCell(queue[i] >> 2)] = level | (queue[i] & 3);
  }
}
