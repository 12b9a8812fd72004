import { checkScratch } from "../../model/limits.js";
import type { Path } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import type { Problem } from "../problem/problem.js";
import { drawOn, type Sketch } from "../view/scratch.js";
import { tableBy } from "../view/table.js";

/** In `via`: the state is a start. */
export const START = 0xffff;

/** A best-first search's scratch space, with one or two states for each cell: `(cell << shift) + which`. */
export class Scores implements Sketch {
  /** The best score so far: Infinity before any, and -1 on a wall, so that nothing beats it. */
  readonly best: Float64Array;
  /** How the best score came about. It means nothing for a state without one. */
  readonly via: Uint16Array;
  /** A ring of the cells with scores, so that a short search clears little. When it overflows, all are cleared. */
  private readonly touched: Int32Array;
  private touchedCount: number = 0;
  private readonly terrain: Terrain;
  private readonly shift: number;

  constructor(terrain: Terrain, shift: number) {
    const cells = terrain.open.length;
    checkScratch(cells * (10 * 2 ** shift + 0.5));
    this.terrain = terrain;
    this.shift = shift;
    this.best = new Float64Array(cells << shift);
    this.via = new Uint16Array(cells << shift);
    this.touched = new Int32Array(1 << Math.max(0, 28 - Math.clz32(cells)));
    this.clearAll();
  }

  /** Lets the goals be entered, walls or not, and gives the starts a score of 0. */
  begin({ starts, goals }: Problem): void {
    for (const cell of goals.cells) this.set(cell, Infinity);
    for (const { x, y } of starts) this.set(this.terrain.cellAt(x, y), 0);
  }

  touch(cell: number): void {
    this.touched[this.touchedCount++ & (this.touched.length - 1)] = cell;
  }

  clear(): void {
    if (this.touchedCount > this.touched.length) this.clearAll();
    else for (let i = 0; i < this.touchedCount; i++) this.repair(this.touched[i]);
    this.touchedCount = 0;
  }

  block(cell: number): void {
    const state = cell << this.shift;
    this.best[state] = this.best[state + this.shift] = UNSEEN[0];
  }

  repair(cell: number): void {
    const state = cell << this.shift;
    this.best[state] = this.best[state + this.shift] = UNSEEN[this.terrain.open[cell]];
  }

  private set(cell: number, score: number): void {
    const state = cell << this.shift;
    this.best[state] = this.best[state + this.shift] = score;
    this.via[state] = this.via[state + this.shift] = START;
    this.touch(cell);
  }

  private clearAll(): void {
    const { best, shift } = this;
    const { open } = this.terrain;
    for (let state = 0; state < best.length; state++) best[state] = UNSEEN[open[state >> shift]];
  }
}

const UNSEEN = /* @__PURE__ */ Float64Array.of(-1, Infinity);

const scoresOf = /* @__PURE__ */ tableBy((terrain, shift: number) => new Scores(terrain, shift));

/** An algorithm's `solve`, from its two halves. `shift` is 0 for one state to a cell, and 1 for two. */
export function solveByScores(
  shift: number,
  search: (problem: Problem, scores: Scores) => number,
  walkBack: (problem: Problem, scores: Scores, goal: number) => Path,
): (problem: Problem) => Path | null {
  return (problem) => {
    const scores = scoresOf(problem.view.terrain, shift);
    return drawOn(scores, problem.view, () => {
      scores.begin(problem);
      const goal = search(problem, scores);
      return goal < 0 ? null : walkBack(problem, scores, goal);
    });
  };
}
