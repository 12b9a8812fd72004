import { checkScratch } from "../../model/limits.js";
import type { Link } from "../../model/links.js";
import type { Path } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import type { Problem } from "../problem/problem.js";
import { drawOn, type Sketch } from "../view/scratch.js";
import { table } from "../view/table.js";

/** In `via`: the cell is a start. */
export const START = 0xffff;
/** In `via`: the best score came by a link. It is past any hop's index. */
export const BY_LINK = 0x4000;

/** A best-first search's scratch space, with a score for each cell. */
export class Scores implements Sketch {
  /** The best score so far: Infinity before any, and -1 on a wall, so that nothing beats it. */
  readonly best: Float64Array;
  /** How the best score came about. It means nothing for a cell without one. */
  readonly via: Uint16Array;
  /** For each cell that has `BY_LINK`, the link. */
  readonly links: Map<number, Link> = new Map();
  /** A ring of the cells with scores, so that a short search clears little. When it overflows, all are cleared. */
  private readonly touched: Int32Array;
  private touchedCount: number = 0;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const cells = terrain.open.length;
    checkScratch(10.5 * cells);
    this.terrain = terrain;
    this.best = new Float64Array(cells);
    this.via = new Uint16Array(cells);
    this.touched = new Int32Array(1 << Math.max(0, 28 - Math.clz32(cells)));
    this.clearAll();
  }

  /** Lets the goals be entered, walls or not, and gives the starts a score of 0. */
  begin({ starts, goals }: Problem): void {
    for (const cell of goals.cells) this.set(cell, Infinity);
    for (const { x, y } of starts) this.set(this.terrain.cellAt(x, y), 0);
  }

  /** Returns whether this is the best score yet at the link's end. */
  offerLink(link: Link, score: number): boolean {
    if (score >= this.best[link.to]) return false;
    this.set(link.to, score);
    this.via[link.to] = BY_LINK;
    this.links.set(link.to, link);
    return true;
  }

  touch(cell: number): void {
    this.touched[this.touchedCount++ & (this.touched.length - 1)] = cell;
  }

  clear(): void {
    if (this.touchedCount > this.touched.length) this.clearAll();
    else for (let i = 0; i < this.touchedCount; i++) this.repair(this.touched[i]);
    this.touchedCount = 0;
    if (this.links.size > 0) this.links.clear();
  }

  addWall(cell: number): void {
    this.best[cell] = UNSEEN[0];
  }

  repair(cell: number): void {
    this.best[cell] = UNSEEN[this.terrain.open[cell]];
  }

  private set(cell: number, score: number): void {
    this.best[cell] = score;
    this.via[cell] = START;
    this.touch(cell);
  }

  private clearAll(): void {
    const { best } = this;
    const { open } = this.terrain;
    for (let cell = 0; cell < best.length; cell++) best[cell] = UNSEEN[open[cell]];
  }
}

const UNSEEN = /* @__PURE__ */ Float64Array.of(-1, Infinity);

const scoresOf = /* @__PURE__ */ table((terrain) => new Scores(terrain));

/** An algorithm's `solve`, from its two halves. */
export function solveByScores(
  search: (problem: Problem, scores: Scores) => number,
  walkBack: (problem: Problem, scores: Scores, goal: number) => Path,
): (problem: Problem) => Path | null {
  return (problem) => {
    const scores = scoresOf(problem.view.terrain);
    return drawOn(scores, problem.view, () => {
      scores.begin(problem);
      const goal = search(problem, scores);
      return goal < 0 ? null : walkBack(problem, scores, goal);
    });
  };
}
