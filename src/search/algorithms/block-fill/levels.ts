import type { Point } from "../../../model/point.js";
import type { Problem } from "../../problem/problem.js";
import { type Bitboard, BY_OTHER, RECORD, UNREACHED } from "./bitboard.js";
import { bitOf, lowestBit } from "./bits.js";
import { ANY_HOP, Moves } from "./moves.js";

/** One end's breadth-first search. A level is all the cells that take one more move. */
export class Levels {
  readonly sign: 1 | -1;
  /** The field of the bitboard with the cells that are in none of its levels. */
  readonly free: number;
  /** Whether the last level shares a cell with the other search. */
  meets: boolean = false;
  /** For each level, where it begins and ends in the log, and the hop of its move or `ANY_HOP`. */
  private readonly levels: number[] = [];
  /** The cells that the next move sets out from, as a range of the log. */
  private frontierStart: number = 0;
  private frontierEnd: number = 0;
  private readonly moves: Moves;
  private readonly board: Bitboard;

  constructor(problem: Problem, board: Bitboard, points: readonly Point[], sign: 1 | -1) {
    this.board = board;
    this.sign = sign;
    this.free = sign > 0 ? UNREACHED : UNREACHED ^ 1;
    this.moves = new Moves(problem, board, this.free, sign);
    const start = board.logEnd;
    board.reserve(points.length);
    for (const { x, y } of points) board.reach(board.blockOf(x, y) | BY_OTHER, bitOf(x, y));
    this.closeLevel(start, ANY_HOP);
  }

  /** The moves that it takes to the last level. */
  get depth(): number {
    return this.levels.length / 3 - 1;
  }

  get frontierSize(): number {
    return this.frontierEnd - this.frontierStart;
  }

  /** Adds a level. With a hop's index, the move is along that hop alone, and may be empty. */
  advance(only: number = ANY_HOP): void {
    const { frontierStart, frontierEnd } = this;
    const start = this.board.logEnd;
    this.moves.makeFrom(frontierStart, frontierEnd, only);
    this.closeLevel(start, only);
    if (only !== ANY_HOP) this.frontierStart = frontierStart;
  }

  /** Frees the cells of the last level, and returns the hop of its move. */
  retreat(): number {
    const { levels } = this;
    const hop = levels.pop() as number;
    const end = levels.pop() as number;
    this.board.release(this.free, levels.pop() as number, end);
    return hop;
  }

  /** A cell of the last level that the other search has too. There must be one. */
  meeting(): Point {
    const { words, log } = this.board;
    for (let i = this.frontierStart; ; i += 2) {
      const block = log[i] & -RECORD;
      const shared = log[i | 1] & ~words[block | (this.free ^ 1)];
      if (shared !== 0) return this.board.pointOf(block, lowestBit(shared));
    }
  }

  /** Once the two have met, goes on to the other's end through its levels, which it uses up. */
  advanceThrough(other: Levels): void {
    this.moves.confine();
    while (other.depth > 0) {
      this.advance(other.levels[other.levels.length - 1]);
      other.retreat();
    }
  }

  private closeLevel(start: number, hop: number): void {
    const { logEnd } = this.board;
    this.meets = this.board.take(this.free, start);
    this.levels.push(start, logEnd, hop);
    this.frontierStart = start;
    this.frontierEnd = logEnd;
  }
}
