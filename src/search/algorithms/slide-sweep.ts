import { checkScratch } from "../../model/limits.js";
import type { Hop } from "../../model/movement.js";
import { isInside, type Point } from "../../model/point.js";
import { BackwardPath, type Path } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import { derived } from "../derived.js";
import { Need } from "../needs.js";
import type { Algorithm, Problem } from "../problem.js";
import { SweepSide } from "./sweep-side.js";

/** The fewest moves for a piece that slides: breadth-first search from both ends, on rows of bits. */
export const slideSweep: Algorithm = {
  handles: Need.FewestMoves | Need.EightWay | Need.OtherVectors | Need.Leaps | Need.Slides,
  solve(problem: Problem): Path | null {
    const board = boardOf(problem.terrain);
    try {
      return search(problem, board);
    } finally {
      board.clear();
    }
  },
};

/** The open cells as bits. Each row ends in an empty word, which catches what a hop shifts over either edge. */
class SweepBoard {
  readonly stride: number;
  readonly open: Int32Array;
  readonly sides: readonly SweepSide[];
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
    this.sides = [0, 1].map(() => new SweepSide(this.open, { stride, reached, reachedWords, carried }));
  }

  wordOf(x: number, y: number): number {
    return y * this.stride + (x >> 5);
  }

  repair(cell: number): void {
    const { x, y } = this.terrain.pointOf(cell);
    const word = this.wordOf(x, y);
    this.open[word] = (this.open[word] & ~(1 << x)) | (this.terrain.open[cell] << x);
    for (const side of this.sides) side.free[word] = this.open[word];
  }

  clear(): void {
    for (const side of this.sides) side.clear(this.open);
  }
}

const boardOf = /* @__PURE__ */ derived((terrain) => new SweepBoard(terrain));

function search({ movement, starts, goals, cutOff }: Problem, board: SweepBoard): Path | null {
  const [near, far] = board.sides;
  for (const { x, y } of starts) near.reach(board.wordOf(x, y), 1 << x);
  near.closeLevel();
  for (const { x, y } of goals.points) far.reach(board.wordOf(x, y), 1 << x);
  far.closeLevel();
  for (let moves = 0; moves < cutOff; moves++) {
    const [side, other] = near.frontierSize() <= far.frontierSize() ? [near, far] : [far, near];
    if (side.frontierSize() === 0) break;
    for (const hop of movement.hops) side.sweep(hop, side === near ? 1 : -1);
    side.closeLevel();
    const { log, levels } = side;
    for (let i = levels[levels.length - 2]; i < levels[levels.length - 1]; i += 2) {
      const met = log[i + 1] & ~other.free[log[i]];
      if (met === 0) continue;
      const meeting = { x: 32 * (log[i] % board.stride) + 31 - Math.clz32(met), y: (log[i] / board.stride) | 0 };
      const path = new BackwardPath();
      for (const [hop, count] of walkOut(board, far, movement.hops, meeting, 1).moves.reverse()) {
        path.prepend(hop, count);
      }
      const back = walkOut(board, near, movement.hops, meeting, -1);
      for (const [hop, count] of back.moves) path.prepend(hop, count);
      return path.from(back.end);
    }
  }
  return null;
}

/** Goes from the meeting down a side's levels to its end: along the hops (`sign` 1) or against them. */
function walkOut(
  board: SweepBoard,
  side: SweepSide,
  hops: readonly Hop[],
  meeting: Point,
  sign: number,
): { moves: number[][]; end: Point } {
  const moves: number[][] = [];
  let end = meeting;
  for (let level = side.levels.length - 3; level >= 0; level--) {
    // All hops advance together, so that the shortest move is found, and no long line is scanned in vain.
    let alive = hops.map((_, index) => index);
    for (let count = 1, found = -1; found < 0; count++) {
      const from = end;
      alive = alive.filter((index) => {
        const { dx, dy, range } = hops[index];
        const [x, y] = [(from.x + sign * count * dx) | 0, (from.y + sign * count * dy) | 0];
        if (found >= 0 || count > range || !isInside(board.terrain, x, y)) return false;
        if (side.levelHas(level, board.wordOf(x, y), 1 << x)) [found, end] = [index, { x, y }];
        return (board.open[board.wordOf(x, y)] & (1 << x)) !== 0;
      });
      if (found >= 0) moves.push([found, count]);
    }
  }
  return { moves, end };
}
