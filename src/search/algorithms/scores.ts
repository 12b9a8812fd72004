import { checkScratch } from "../../model/limits.js";
import type { Link, Links } from "../../model/links.js";
import type { Path } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import { Need } from "../problem/needs.js";
import type { Problem } from "../problem/problem.js";
import { Backtrace, type Travel } from "../trees/tree.js";
import { farEnd, linksFrom } from "../view/hops.js";
import type { WallAwareScratch } from "../view/scratch.js";
import { UNSEEN } from "../view/scratch.js";
import { table } from "../view/table.js";
import type { View } from "../view/view.js";
import { nodeIndexOf } from "./node-index.js";

// An entry of `via` says how a cell's score came about. From the high bit: EXPANDED, BY_LINK, and then either the cell at
// the link's other end, or a run: its count of hops, and in the low `hopBits` its hop. At a source it has none of those.
export const EXPANDED: number = 1 << 31;
export const BY_LINK: number = 1 << 30;
export const SOURCE = 0;

const AT_ONCE = 1024;

export type Enqueue = (cell: number, score: number) => void;

/** The scratch space of the searches that keep one score for each cell: the g of A*. */
export class Scores implements WallAwareScratch {
  static readonly BYTES_PER_CELL: number = 13;

  /** The best score so far: Infinity before any, and -Infinity on a wall, so that nothing beats it. */
  readonly best: Float64Array;
  /** It means nothing for a cell without a score. Other searches use the same array as their index of nodes. */
  readonly via: Int32Array;
  /** The cells with scores, so that a short search clears little. When it overflows, all are cleared. */
  private readonly touched: Int32Array;
  private touchedCount: number = 0;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const cells = terrain.open.length;
    checkScratch(Scores.BYTES_PER_CELL * cells);
    this.terrain = terrain;
    this.best = new Float64Array(cells);
    this.via = nodeIndexOf(terrain);
    this.touched = new Int32Array((cells >> 2) + 1);
    this.clearAll();
  }

  /** The cell may be a wall. With a score of Infinity, that lets a search enter it. */
  set(cell: number, score: number, via: number): void {
    const { touched, touchedCount } = this;
    // Written whether or not the cell is new, since a branch on that would be mispredicted.
    if (touchedCount < touched.length) touched[touchedCount] = cell;
    this.touchedCount = (touchedCount + +(Math.abs(this.best[cell]) === Infinity)) | 0;
    this.best[cell] = score;
    this.via[cell] = via;
  }

  /** Relaxes the links at a cell with this score, and passes each cell that improves to `enqueue`. */
  crossLinks({ view, measures, needs, cutOff }: Problem, cell: number, score: number, enqueue: Enqueue): void {
    const sign = needs & Need.Reverse ? -1 : 1;
    for (const link of linksFrom(view, cell, sign)) {
      const other = farEnd(link, sign);
      const total = score + (measures[0] === "cost" ? link.cost : 1);
      if (total > cutOff || total >= this.best[other]) continue;
      this.set(other, total, BY_LINK | cell);
      enqueue(other, total);
    }
  }

  /** The link by which a cell got its score, if it got it by one. */
  linkTo({ links }: View, cell: number, sign: 1 | -1): Link | undefined {
    if ((this.via[cell] & BY_LINK) === 0) return undefined;
    const other = this.via[cell] & (BY_LINK - 1);
    return sign > 0 ? (links as Links).between(other, cell) : (links as Links).between(cell, other);
  }

  /** The path of a search forward. `lastVia` may stand in for the entry of the cell where it ends. */
  pathTo(view: View, { hops }: Pick<Travel, "hops">, end: number, lastVia: number = this.via[end]): Path {
    const { x, y } = view.pointOf(end);
    const backtrace = new Backtrace({ hops, sign: 1 }, x, y);
    const bits = hopBitsOf(hops.length);
    for (let cell = end, via = lastVia & ~EXPANDED; via !== SOURCE; via = this.via[cell] & ~EXPANDED) {
      if (via & BY_LINK) backtrace.cross(this.linkTo(view, cell, 1) as Link);
      else backtrace.back(via & ((1 << bits) - 1), via >> bits);
      cell = view.cellAt(backtrace.x, backtrace.y);
    }
    return backtrace.path();
  }

  /** The cells with scores, or null where they are too many to have been listed. */
  touchedCells(): Int32Array | null {
    return this.touchedCount < this.touched.length ? this.touched.subarray(0, this.touchedCount) : null;
  }

  clear(): void {
    if (this.touchedCount >= this.touched.length) this.clearAll();
    else for (let i = 0; i < this.touchedCount; i++) this.repair(this.touched[i]);
    this.touchedCount = 0;
  }

  addWall(cell: number): void {
    this.best[cell] = UNSEEN[0];
  }

  repair(cell: number): void {
    this.best[cell] = UNSEEN[this.terrain.open[cell]];
  }

  private clearAll(): void {
    const { length } = this.best;
    for (let cell = 0; cell < length; cell += AT_ONCE) this.clearRange(cell, Math.min(length, cell + AT_ONCE));
  }

  private clearRange(start: number, end: number): void {
    const { best } = this;
    const { open } = this.terrain;
    for (let cell = start; cell < end; cell++) best[cell] = UNSEEN[open[cell]];
  }
}

/** The bits that a hop's index takes in `via`. */
export function hopBitsOf(hopCount: number): number {
  return 32 - Math.clz32(Math.max(8, hopCount) - 1);
}

/** A run of more hops than this doesn't fit in `via`. */
export function longestRunOf(hopCount: number): number {
  return (BY_LINK >> hopBitsOf(hopCount)) - 1;
}

export const scoresOf: (terrain: Terrain) => Scores = /* @__PURE__ */ table((terrain) => new Scores(terrain));
