import type { Point } from "../../../model/point.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { type Bitboard, BY_COLUMN, BY_ROW, OPEN, RECORD, UNREACHED } from "../block-fill/bitboard.js";
import { bitOf, EAST_EDGE, spreadEast, spreadNorth, spreadSouth, spreadWest, WEST_EDGE } from "../block-fill/bits.js";

// A state is a cell and an axis: 0 for its row, and 1 for its column. `UNREACHED + axis` has the states that aren't closed,
// and `BY_ROW + axis` those that wait to be closed. So the word of the first is this many before that of the second.
const TO_UNREACHED = BY_ROW - UNREACHED;

/** A*'s closed states, as contours: all the states with one key, which is a range of the bitboard's log. */
export class Contours {
  /** The keys of the contours, in rising order. */
  private readonly keys: number[] = [];
  /** Where each begins in the log, and where the last one ends. */
  private readonly starts: number[] = [0];
  private readonly board: Bitboard;
  private readonly goal: Point;
  /** What a step away from the goal adds to the key, and what a turn does. */
  private readonly away: number;
  private readonly turn: number;
  /** The goal's column and row of blocks, each as the distance from the first. */
  private readonly goalColumn: number;
  private readonly goalRow: number;

  constructor(board: Bitboard, goal: Point, away: number, turn: number) {
    const block = board.blockOf(goal.x, goal.y);
    this.board = board;
    this.goal = goal;
    this.away = away;
    this.turn = turn;
    this.goalColumn = block % board.stride;
    this.goalRow = block - this.goalColumn;
  }

  /** Closes contours until one holds the goal, and returns whether one with a key up to `most` does. */
  fill({ x, y }: Point, most: number): boolean {
    const { board, keys, goal, away, turn } = this;
    board.reserve(2);
    for (const field of [BY_ROW, BY_COLUMN]) board.reach(board.blockOf(x, y) | field, bitOf(x, y));
    // The first contours whose steps away, and whose turns, are still to be made.
    for (let key = 0, stepped = 0, turned = 0; key <= most; ) {
      this.close(key);
      if (this.isClosed(goal.x, goal.y, 0) || this.isClosed(goal.x, goal.y, 1)) return true;
      const afterStep = stepped < keys.length ? keys[stepped] + away : Infinity;
      const afterTurn = turned < keys.length ? keys[turned] + turn : Infinity;
      key = Math.min(afterStep, afterTurn);
      if (key === Infinity) break;
      if (afterStep === key) this.stepAwayFrom(stepped++);
      if (afterTurn === key) this.turnFrom(turned++);
    }
    return false;
  }

  /**
   * Walks back from the goal, and opens contours again as it goes. No neighbour's key is less than this state's, less
   * the weight of the way between them. So one that is closed with at most that key lies on a best route.
   */
  pathFrom(start: Point, steps: readonly number[]): Path {
    const { keys, goal, away, turn } = this;
    const path = new BackwardPath();
    const weights = [0, Math.min(away, turn), Math.max(away, turn)];
    let { x, y } = goal;
    let axis = +!this.isClosed(x, y, 0);
    let key = keys[keys.length - 1];
    for (let tried = 0; x !== start.x || y !== start.y; ) {
      const weight = weights[tried++];
      this.reopenAbove(key - weight);
      const offset = axis === 0 ? goal.x - x : goal.y - y;
      // 1 for a step that came east or south, and -1 for one that came west or north.
      const cameBy = (sign: number): boolean =>
        weight === (sign * offset >= 0 ? 0 : away) && this.isClosed(x - sign * (1 - axis), y - sign * axis, axis);
      const sign = cameBy(1) ? 1 : cameBy(-1) ? -1 : 0;
      if (sign !== 0) {
        path.prepend(steps[(4 - 2 * sign + 2 * axis) & 7], 1);
        x -= sign * (1 - axis);
        y -= sign * axis;
      } else if (weight === turn && this.isClosed(x, y, axis ^ 1)) axis ^= 1;
      else continue;
      key -= weight;
      tried = 0;
    }
    return path.from(start);
  }

  private isClosed(x: number, y: number, axis: number): boolean {
    return this.board.has(OPEN, x, y) && !this.board.has(UNREACHED + axis, x, y);
  }

  private reopenAbove(key: number): void {
    const { board, keys, starts } = this;
    const { words, log, logEnd } = board;
    while (keys.length > 0 && keys[keys.length - 1] > key) keys.pop();
    board.logEnd = starts[keys.length];
    for (let i = board.logEnd; i < logEnd; i += 2) words[log[i] - TO_UNREACHED] |= log[i | 1];
  }

  private turnFrom(contour: number): void {
    const { board } = this;
    const end = this.starts[contour + 1];
    board.reserve(end - this.starts[contour]);
    const { words, log } = board;
    for (let i = this.starts[contour]; i < end; i = (i + 2) | 0) {
      const word = log[i] ^ 1;
      const cells = log[i | 1] & words[(word - TO_UNREACHED) | 0];
      if (cells !== 0) board.reach(word, cells);
    }
  }

  /** A step toward the goal leads to a closed state, so a step each way finds just the steps away from it. */
  private stepAwayFrom(contour: number): void {
    const { board } = this;
    const end = this.starts[contour + 1];
    board.reserve(2 * (end - this.starts[contour]));
    const { words, log, stride } = board;
    for (let i = this.starts[contour]; i < end; i = (i + 2) | 0) {
      const word = log[i];
      const cells = log[i | 1];
      const isRow = (word & 1) === 0;
      const step = isRow ? RECORD : stride;
      const within = isRow ? ((cells << 1) & ~WEST_EDGE) | ((cells >>> 1) & ~EAST_EDGE) : (cells << 8) | (cells >>> 8);
      const free = (word - TO_UNREACHED) | 0;
      const here = within & words[free];
      const ahead = (isRow ? (cells >>> 7) & WEST_EDGE : cells >>> 24) & words[(free + step) | 0];
      const behind = (isRow ? (cells << 7) & EAST_EDGE : cells << 24) & words[(free - step) | 0];
      if (here !== 0) board.reach(word, here);
      if (ahead !== 0) board.reach((word + step) | 0, ahead);
      if (behind !== 0) board.reach((word - step) | 0, behind);
    }
  }

  /** Makes a contour of the waiting states, and of all that they lead to by going straight toward the goal. */
  private close(key: number): void {
    const { board, goal, goalColumn, goalRow, starts } = this;
    const { words, stride } = board;
    const start = starts[starts.length - 1];
    // In the goal's column or row of blocks, the cells that are no further east than it, and so on.
    const notEast = Math.imul(WEST_EDGE, (2 << (goal.x & 7)) - 1);
    const notWest = Math.imul(WEST_EDGE, (255 << (goal.x & 7)) & 255);
    const notSouth = (-1 >>> (24 - 8 * (goal.y & 3))) | 0;
    const notNorth = -1 << (8 * (goal.y & 3));
    for (let i = start; i < board.logEnd; i = (i + 2) | 0) {
      board.reserve(1);
      const word = board.log[i];
      const block = word & -RECORD;
      const free = words[(word - TO_UNREACHED) | 0];
      let cells = words[word];
      let next = word;
      let carried = 0;
      if ((word & 1) === 0) {
        const column = block % stride;
        if (column < goalColumn) {
          cells = spreadEast(cells, free);
          carried = (cells >>> 7) & WEST_EDGE;
          next += RECORD;
        } else if (column > goalColumn) {
          cells = spreadWest(cells, free);
          carried = (cells << 7) & EAST_EDGE;
          next -= RECORD;
        } else cells = spreadEast(cells, free & notEast) | spreadWest(cells, free & notWest);
      } else if (block < goalRow) {
        cells = spreadSouth(cells, free);
        carried = cells >>> 24;
        next += stride;
      } else if (block >= goalRow + stride) {
        cells = spreadNorth(cells, free);
        carried = cells << 24;
        next -= stride;
      } else cells = spreadSouth(cells, free & notSouth) | spreadNorth(cells, free & notNorth);
      words[word] = 0;
      words[(word - TO_UNREACHED) | 0] = free ^ cells;
      board.log[i | 1] = cells;
      board.reach(next, carried & words[(next - TO_UNREACHED) | 0]);
    }
    if (board.logEnd === start) return;
    this.keys.push(key);
    starts.push(board.logEnd);
  }
}
