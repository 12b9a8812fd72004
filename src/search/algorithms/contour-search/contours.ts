import type { Point } from "../../../model/point.js";
import { type Bitboard, BY_ROW, OPEN, PENDING, RECORD, UNREACHED } from "../block-fill/bitboard.js";
import { bitOf, EAST_EDGE, spreadEast, spreadNorth, spreadSouth, spreadWest, WEST_EDGE } from "../block-fill/bits.js";

// A state is a cell and an axis: 0 for its row, and 1 for its column. The two ways along an axis share a state, because
// a route gains nothing by reversing. `UNREACHED + axis` has the states that aren't closed, and `BY_ROW + axis` those
// that wait to be closed. So the word of the first is this many before that of the second.
const TO_UNREACHED = BY_ROW - UNREACHED;

/** The word of a block that has its *scalar* cells. A contour enters those, and leaves the steps out of them to its caller. */
export const SCALAR: number = PENDING;

/** A*'s closed states, as contours: all the states with one key, which is a range of the bitboard's log. */
export class Contours {
  /** The scalar states of the latest contour, as pairs of a `BY_` word's index and its cells. */
  readonly scalars: number[] = [];
  /** The keys of the contours, in rising order. */
  private readonly keys: number[] = [];
  /** Where each begins in the log, and where the last one ends. */
  private readonly starts: number[] = [0];
  /** How many contours are closed. Only `closeUpTo` leaves that fewer than all. */
  private closed: number = 0;
  /** The first contours whose steps away, and whose turns, are still to be made. */
  private stepped: number = 0;
  private turned: number = 0;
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

  /** The least key that a turn or a step away still leads to. */
  get nextKey(): number {
    const { keys, stepped, turned } = this;
    const afterStep = stepped < keys.length ? keys[stepped] + this.away : Infinity;
    return turned < keys.length ? Math.min(afterStep, keys[turned] + this.turn) : afterStep;
  }

  isClosed(x: number, y: number, axis: number): boolean {
    return this.board.has(OPEN, x, y) && !this.board.has(UNREACHED + axis, x, y);
  }

  /** Adds a state to the next contour, unless it is closed. */
  add(x: number, y: number, axis: number): void {
    const { board } = this;
    const block = board.blockOf(x, y);
    board.reserve(1);
    board.reach(block + BY_ROW + axis, bitOf(x, y) & board.words[block + UNREACHED + axis]);
  }

  /** Closes the next contour, whose key is at most `nextKey`. Returns how many words that took. */
  advance(key: number): number {
    const { board, keys, starts } = this;
    while (this.stepped < keys.length && keys[this.stepped] + this.away === key) this.stepAwayFrom(this.stepped++);
    while (this.turned < keys.length && keys[this.turned] + this.turn === key) this.turnFrom(this.turned++);
    const start = starts[keys.length];
    this.spread(start);
    if (board.logEnd === start) return 0;
    this.closed = keys.push(key);
    starts[this.closed] = board.logEnd;
    return (board.logEnd - start) >> 1;
  }

  /** Forgets the contours with greater keys, so that `advance` makes them afresh. */
  rewindTo(key: number): void {
    const { keys } = this;
    this.closeUpTo(key);
    while (keys.length > this.closed) keys.pop();
    while (this.stepped > keys.length || (this.stepped > 0 && keys[this.stepped - 1] + this.away > key)) this.stepped--;
    while (this.turned > keys.length || (this.turned > 0 && keys[this.turned - 1] + this.turn > key)) this.turned--;
  }

  /** Opens or closes contours, until just those with up to this key are closed. */
  closeUpTo(key: number): void {
    const { board, keys } = this;
    const { words, log, logEnd } = board;
    while (this.closed > 0 && keys[this.closed - 1] > key) this.closed--;
    while (this.closed < keys.length && keys[this.closed] <= key) this.closed++;
    board.logEnd = this.starts[this.closed];
    const end = Math.max(logEnd, board.logEnd);
    for (let i = Math.min(logEnd, board.logEnd); i < end; i += 2) words[log[i] - TO_UNREACHED] ^= log[i | 1];
  }

  private turnFrom(contour: number): void {
    const { board } = this;
    const end = this.starts[contour + 1];
    board.reserve(end - this.starts[contour]);
    const { words, log } = board;
    let { logEnd } = board;
    for (let i = this.starts[contour]; i < end; i = (i + 2) | 0)
      logEnd = reach(words, log, logEnd, log[i] ^ 1, log[i | 1]);
    board.logEnd = logEnd;
  }

  /** A step toward the goal leads to a closed state, so a step each way finds just the steps away from it. */
  private stepAwayFrom(contour: number): void {
    const { board } = this;
    const end = this.starts[contour + 1];
    board.reserve(2 * (end - this.starts[contour]));
    const { words, log, stride } = board;
    for (let i = this.starts[contour]; i < end; i = (i + 2) | 0) {
      const word = log[i];
      const cells = log[i | 1] & ~words[(word & -RECORD) | SCALAR];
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

  /** Closes the waiting states, and all that they lead to by going straight toward the goal. */
  private spread(start: number): void {
    const { board, goal, goalColumn, goalRow } = this;
    const { words, stride } = board;
    // In the goal's column or row of blocks, the cells that are no further east than it, and so on.
    const notEast = Math.imul(WEST_EDGE, (2 << (goal.x & 7)) - 1);
    const notWest = Math.imul(WEST_EDGE, (255 << (goal.x & 7)) & 255);
    const notSouth = (-1 >>> (24 - 8 * (goal.y & 3))) | 0;
    const notNorth = -1 << (8 * (goal.y & 3));
    const perStride = 1 / stride;
    let { log, logEnd } = board;
    for (let i = start; i < logEnd; i = (i + 2) | 0) {
      if (logEnd + 2 >= log.length) {
        board.logEnd = logEnd;
        board.reserve(1);
        log = board.log;
      }
      const word = log[i];
      const block = word & -RECORD;
      const free = words[(word - TO_UNREACHED) | 0];
      const scalar = words[block | SCALAR];
      let cells = words[word];
      let next = word;
      let carried = 0;
      if ((word & 1) === 0) {
        const column = block - Math.imul(((block + 1) * perStride) | 0, stride);
        if (column < goalColumn) {
          cells = spreadEast(cells, free & ~(scalar << 1));
          carried = ((cells & ~scalar) >>> 7) & WEST_EDGE;
          next += RECORD;
        } else if (column > goalColumn) {
          cells = spreadWest(cells, free & ~(scalar >>> 1));
          carried = ((cells & ~scalar) << 7) & EAST_EDGE;
          next -= RECORD;
        } else
          cells =
            spreadEast(cells, free & notEast & ~(scalar << 1)) | spreadWest(cells, free & notWest & ~(scalar >>> 1));
      } else if (block < goalRow) {
        cells = spreadSouth(cells, free & ~(scalar << 8));
        carried = (cells & ~scalar) >>> 24;
        next += stride;
      } else if (block >= goalRow + stride) {
        cells = spreadNorth(cells, free & ~(scalar >>> 8));
        carried = (cells & ~scalar) << 24;
        next -= stride;
      } else
        cells =
          spreadSouth(cells, free & notSouth & ~(scalar << 8)) | spreadNorth(cells, free & notNorth & ~(scalar >>> 8));
      words[word] = 0;
      words[(word - TO_UNREACHED) | 0] = free ^ cells;
      log[i | 1] = cells;
      if ((cells & scalar) !== 0) this.scalars.push(word, cells & scalar);
      logEnd = reach(words, log, logEnd, next, carried);
    }
    board.logEnd = logEnd;
  }
}

/** `Bitboard.reach` for the cells that aren't closed. The caller keeps the end of the log in a register, and gets the new one. */
function reach(words: Int32Array, log: Int32Array, logEnd: number, word: number, cells: number): number {
  const open = cells & words[(word - TO_UNREACHED) | 0];
  const before = words[word];
  words[word] = before | open;
  log[logEnd] = word;
  return (logEnd + ((+(before === 0) & +(open !== 0)) << 1)) | 0;
}
