// Breadth-first search from both ends (Pohl, "Bi-directional Search", 1971), on bitboards: a word holds 32 cells of a
// row, and a hop is a shift. A level is all the cells that take one more move. Each front finishes a level before the
// other goes on, so the first cell that both have reached lies on a route of fewest moves.

import { checkScratch } from "../../../model/limits.js";
import { isInside, type Point } from "../../../model/point.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import type { Terrain } from "../../../model/terrain.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { letsLeave } from "../../view/hops.js";
import { type WallAwareScratch, withScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";
import { SweepFront } from "./front.js";

/** The fewest moves for a piece that slides. */
export const slideSweep: Algorithm = {
  handles: Need.FewestMoves | Need.EightWay | Need.OtherVectors | Need.Corners | Need.Leaps | Need.Slides,
  solve(problem: Problem): Path | null {
    const board = boardOf(problem.view.terrain);
    return withScratch(board, problem.view, () => search(problem, board));
  },
};

/** The open cells as bits. Each row ends in an empty word, which catches what a hop shifts over either edge. */
class SweepBoard implements WallAwareScratch {
  readonly stride: number;
  readonly open: Int32Array;
  readonly fronts: readonly SweepFront[];
  readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const { width, height } = terrain;
    const stride = ((width + 31) >> 5) + 1;
    const words = stride * height;
    checkScratch(28 * words);
    this.terrain = terrain;
    this.stride = stride;
    this.open = new Int32Array(words);
    for (let y = 0; y < height; y++) {
      for (let x = 0, cell = terrain.cellAt(0, y); x < width; x++) {
        this.open[this.wordOf(x, y)] |= terrain.open[cell++] << x;
      }
    }
    const [reached, reachedWords, carried] = [words, words, 2 * words].map((length) => new Int32Array(length));
    this.fronts = [0, 1].map(() => new SweepFront({ stride, open: this.open, reached, reachedWords, carried }));
  }

  wordOf(x: number, y: number): number {
    return y * this.stride + (x >> 5);
  }

  repair(cell: number): void {
    this.draw(cell, this.terrain.open[cell]);
  }

  addWall(cell: number): void {
    this.draw(cell, 0);
  }

  private draw(cell: number, open: number): void {
    const { x, y } = this.terrain.pointOf(cell);
    const word = this.wordOf(x, y);
    this.open[word] = (this.open[word] & ~(1 << x)) | (open << x);
    for (const front of this.fronts) front.free[word] = this.open[word];
  }

  clear(): void {
    for (const front of this.fronts) front.clear();
  }
}

const boardOf = /* @__PURE__ */ table((terrain) => new SweepBoard(terrain));

function search(problem: Problem, board: SweepBoard): Path | null {
  const { movement, starts, goals, cutOff } = problem;
  const [near, far] = board.fronts;
  for (const { x, y } of starts) near.reach(board.wordOf(x, y), 1 << x);
  near.closeLevel();
  for (const { x, y } of goals.points) far.reach(board.wordOf(x, y), 1 << x);
  far.closeLevel();
  for (let moves = 0; moves < cutOff; moves++) {
    const [front, other] = near.frontierSize() <= far.frontierSize() ? [near, far] : [far, near];
    if (front.frontierSize() === 0) break;
    for (const hop of movement.hops) front.sweep(hop, front === near ? 1 : -1);
    front.closeLevel();
    const { log, levels } = front;
    for (let i = levels[levels.length - 2]; i < levels[levels.length - 1]; i += 2) {
      const met = log[i + 1] & ~other.free[log[i]];
      if (met === 0) continue;
      const meeting = { x: 32 * (log[i] % board.stride) + 31 - Math.clz32(met), y: (log[i] / board.stride) | 0 };
      const path = new BackwardPath();
      for (const [hop, count] of walkOut(board, far, problem, meeting, 1).moves.reverse()) {
        path.prepend(hop, count);
      }
      const back = walkOut(board, near, problem, meeting, -1);
      for (const [hop, count] of back.moves) path.prepend(hop, count);
      return path.from(back.end);
    }
  }
  return null;
}

/** Goes from the meeting down a front's levels to its end: along the hops (`sign` 1) or against them. */
function walkOut(
  board: SweepBoard,
  front: SweepFront,
  { view, movement: { hops } }: Problem,
  meeting: Point,
  sign: number,
): { moves: number[][]; end: Point } {
  const moves: number[][] = [];
  let end = meeting;
  for (let level = front.levels.length - 3; level >= 0; level--) {
    // All hops advance together, so that the shortest move is found, and no long line is scanned in vain.
    let alive = hops.map((_, index) => index);
    for (let count = 1, found = -1; found < 0; count++) {
      const from = end;
      alive = alive.filter((index) => {
        const { dx, dy, range } = hops[index];
        const [x, y] = [(from.x + sign * count * dx) | 0, (from.y + sign * count * dy) | 0];
        if (found >= 0 || count > range || !isInside(view, x, y)) return false;
        if (!letsLeave(view, sign > 0 ? view.cellAt(x - dx, y - dy) : view.cellAt(x, y), hops[index])) return false;
        if (front.levelHas(level, board.wordOf(x, y), 1 << x)) [found, end] = [index, { x, y }];
        return (board.open[board.wordOf(x, y)] & (1 << x)) !== 0;
      });
      if (found >= 0) moves.push([found, count]);
    }
  }
  return { moves, end };
}
