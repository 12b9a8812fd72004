import type { Point } from "../../../model/point.js";
import { grow } from "../../../queues/grow.js";
import type { Problem } from "../../problem/problem.js";
import { type Bitboard, REACHED, SEEN } from "./bitboard.js";
import { bitOf, lowestBit } from "./bits.js";
import { ANY_HOP, Moves } from "./moves.js";

/** One end's breadth-first search. A level is all the cells that take one more move. */
export class Levels {
  readonly sign: 1 | -1;
  /** This search's field of the bitboard. */
  readonly seen: number;
  /** For each level, where it begins and ends in the log, and the hop of its move or `ANY_HOP`. */
  private readonly levels: number[] = [];
  /** The cells that the next move sets out from, as a range of the log. */
  private frontierStart: number = 0;
  private frontierEnd: number = 0;
  private readonly moves: Moves;
  private readonly board: Bitboard;
  /** Whether the last level has a cell that the other search has seen. */
  meets: boolean = false;

  constructor(problem: Problem, board: Bitboard, points: readonly Point[], sign: 1 | -1) {
    this.board = board;
    this.sign = sign;
    this.seen = sign > 0 ? SEEN : SEEN + 1;
    this.moves = new Moves(problem, board, this.seen, sign);
    const start = this.beginLevel();
    for (const { x, y } of points) board.reach(board.blockOf(x, y), bitOf(x, y));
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
    const start = this.beginLevel();
    this.moves.makeFrom(frontierStart, frontierEnd, only);
    this.closeLevel(start, only);
    if (only !== ANY_HOP) this.frontierStart = frontierStart;
  }

  /** Takes the last level out of the seen cells, and returns the hop of its move. */
  retreat(): number {
    const { levels, seen } = this;
    const { words, log } = this.board;
    const hop = levels.pop() as number;
    const end = levels.pop() as number;
    for (let i = levels.pop() as number; i < end; i += 2) words[log[i] | seen] ^= log[i | 1];
    return hop;
  }

  /** A cell of the last level that the other search has seen. There must be one. */
  meetingWith(other: Levels): Point {
    const { words, log } = this.board;
    for (let i = this.frontierStart; ; i += 2) {
      const shared = log[i | 1] & words[log[i] + other.seen];
      if (shared !== 0) return this.board.pointOf(log[i], lowestBit(shared));
    }
  }

  /** Once the two have met, goes on to the other's end through its levels, which it uses up. */
  advanceThrough(other: Levels): void {
    this.moves.within = other.seen;
    while (other.depth > 0) {
      this.advance(other.levels[other.levels.length - 1]);
      other.retreat();
    }
  }

  /** Makes room in the log for every block, and returns where the level will begin. */
  private beginLevel(): number {
    const { board } = this;
    while (board.logEnd + 2 * board.blockCount > board.log.length) board.log = grow(board.log, board.words.byteLength);
    return board.logEnd;
  }

  private closeLevel(start: number, hop: number): void {
    const { seen } = this;
    const { words, log, logEnd } = this.board;
    const other = 2 * SEEN + 1 - seen;
    let shared = 0;
    for (let i = start; i < logEnd; i += 2) {
      const block = log[i];
      const cells = words[block | REACHED];
      log[i | 1] = cells;
      words[block | REACHED] = 0;
      words[block | seen] |= cells;
      shared |= cells & words[block | other];
    }
    this.meets = shared !== 0;
    this.levels.push(start, logEnd, hop);
    this.frontierStart = start;
    this.frontierEnd = logEnd;
  }
}
