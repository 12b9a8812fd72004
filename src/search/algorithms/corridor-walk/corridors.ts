import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow } from "../../../queues/grow.js";
import type { Cells } from "../../view/hops.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";

// Directions go from 0 for north to 3 for west, so the lowest bit of one is its axis. A cell's byte is 0 until a run
// first comes to it. From then on it has a bit for each direction in which it may be left, or it is one of these.
const GOAL = 16;
/** Added to those bits where a cell may have a way in that is no way out. A start has this alone, which ends every run. */
const JUNCTION = 32;
/**
 * A cell between two others in line, with no other way in or out. Below this are two counts of three bits: of such
 * cells in a row from this one, as far as is known, going north or east and going south or west.
 */
const STRAIGHT = 192;
const MOST_COUNTED = 7;
const NORTH_AND_SOUTH = 0b0101;

/** V8 optimises a function that is called often sooner than a loop that runs long. */
const RUNS_PER_CALL = 24;

/** The corridor walk's scratch space, and its inner loop. */
export class Corridors implements WallAwareScratch {
  /**
   * Two words for each run: the cell that it leaves, then 2 times the run before it, plus its direction.
   * A run is known by the index of its first word, and 0 stands for none.
   */
  queue: Int32Array = new Int32Array(128);
  /** The next run to be walked, and the end of the queue. */
  next: number = 2;
  end: number = 2;
  /** The moves up to and with the run before `next`, and where the runs with that many end. */
  moves: number = 0;
  private levelEnd: number = 2;
  /** The goal that the run before `next` has come to, or -1. */
  goal: number = -1;
  /** The distance to the next cell in each direction. */
  readonly steps: Int32Array;
  private readonly bytes: Uint8Array;
  /** Two bits for each junction: whether a run has passed it along its column, and along its row. */
  private readonly passed: Uint8Array;
  /** The starts and the goals. */
  private ends: readonly number[] = [];

  constructor({ open, stride }: Terrain) {
    checkScratch(2 * open.length);
    this.bytes = new Uint8Array(open.length);
    this.passed = new Uint8Array((open.length >> 2) + 1);
    this.steps = Int32Array.of(-stride, 1, stride, -1);
  }

  /** Walks until a run comes to a goal, or has more than `mostMoves`. */
  search(cells: Cells, starts: readonly number[], goals: readonly number[], mostMoves: number): void {
    this.forgetJunctions();
    this.next = this.end = this.levelEnd = 2;
    this.moves = 0;
    this.goal = -1;
    this.ends = starts.concat(goals);
    for (const cell of starts) this.set(cell, JUNCTION);
    for (const cell of goals) this.set(cell, GOAL);
    this.reserve(8 * starts.length);
    for (const cell of starts) {
      for (let direction = 0; direction < 4; direction++) {
        if (((waysOut(cells, cell) >> direction) & 1) === 0) continue;
        this.queue[this.end++] = cell;
        this.queue[this.end++] = direction;
      }
    }
    // A run queues at most two others at each of its cells.
    const room = 4 * Math.max(cells.width, cells.height);
    while (this.goal < 0 && this.next < this.end && this.moves <= mostMoves) {
      this.reserve(2 * room);
      this.walk(cells, this.queue.length - room);
    }
  }

  /** Walks the next few runs, or as far as a goal. */
  private walk(cells: Cells, full: number): void {
    const { bytes, passed, queue, steps } = this;
    let last = this.next + 2 * RUNS_PER_CALL;
    let { next, end, moves, levelEnd } = this;
    for (; next < end && next < last && end < full; next = (next + 2) | 0) {
      // Masks, and writes that are only sometimes kept, take the place of branches that would be mispredicted.
      const beginsLevel = +(next === levelEnd);
      moves = (moves + beginsLevel) | 0;
      levelEnd ^= (levelEnd ^ end) & (0 - beginsLevel);
      const direction = queue[next | 1] & 3;
      const step = steps[direction];
      const shift = (direction & 2) | (direction >> 1);
      let cell = queue[next];
      let byte = 0;
      do {
        const first = (cell + step) | 0;
        byte = bytes[first];
        cell = (first + Math.imul(step, (byte >> shift) & MOST_COUNTED & (0 - (byte >> 7)))) | 0;
        byte = bytes[cell];
        // Where it is 0 or `STRAIGHT`, the count is unknown or too short, so the run goes a cell at a time and counts afresh.
        if (((byte - 1) & 128) !== 0) {
          const straight = NORTH_AND_SOUTH << (direction & 1);
          let count = 0;
          for (cell = first; ; cell = (cell + step) | 0, count = (count + 1) | 0) {
            byte = bytes[cell];
            if (byte === 0) {
              byte = waysOut(cells, cell);
              bytes[cell] = byte = byte === straight ? STRAIGHT : byte;
            }
            if (byte < STRAIGHT) break;
          }
          if (count > 0)
            bytes[first] = (bytes[first] & ~(MOST_COUNTED << shift)) | (Math.min(count, MOST_COUNTED) << shift);
        }
        // Most runs end at a bend or a dead end. Those need no mark, since every loop has a junction or a start.
        const turn = byte ^ (1 << (direction ^ 2));
        if ((turn & ((turn - 1) | (1 << direction) | GOAL | JUNCTION)) === 0) {
          queue[end] = cell;
          queue[end | 1] = (next << 1) | (31 - Math.clz32(turn | 1));
          end = (end + (+(turn !== 0) << 1)) | 0;
          break;
        }
        const marks = passed[cell >> 2];
        const mark = 1 << (((cell & 3) << 1) | (direction & 1));
        if (((marks & mark) | (byte & GOAL)) !== 0) {
          if (byte !== GOAL) break;
          this.goal = cell;
          last = 0;
          break;
        }
        const right = (direction + 1) & 3;
        const toRight = (byte >> right) & 1;
        const toLeft = (byte >> (right ^ 2)) & 1;
        passed[cell >> 2] = marks | Math.imul(mark, toRight | toLeft);
        queue[end] = cell;
        queue[end | 1] = (next << 1) | right;
        end = (end + (toRight << 1)) | 0;
        queue[end] = cell;
        queue[end | 1] = (next << 1) | (right ^ 2);
        end = (end + (toLeft << 1)) | 0;
      } while (((byte >> direction) & 1) !== 0);
    }
    this.next = next;
    this.end = end;
    this.moves = moves;
    this.levelEnd = levelEnd;
  }

  addWall(cell: number): void {
    this.repair(cell);
  }

  repair(cell: number): void {
    this.set(cell, 0);
    for (const step of this.steps) this.set(cell + step, 0);
  }

  /** The junctions wait for the next search, so a program that asks once never clears them. */
  clear(): void {
    for (const cell of this.ends) this.bytes[cell] = 0;
  }

  /** Replaces a cell's byte, and clears the counts that took it in. */
  private set(cell: number, byte: number): void {
    const { bytes, steps } = this;
    for (let direction = 0; bytes[cell] >= STRAIGHT && direction < 4; direction++) {
      const step = steps[direction];
      for (let far = 1; far < MOST_COUNTED && bytes[cell + far * step] >= STRAIGHT; far++)
        bytes[cell + far * step] = STRAIGHT;
    }
    bytes[cell] = byte;
  }

  /** Every junction that the last search passed is in its queue. After a long search, it is quicker to clear all. */
  private forgetJunctions(): void {
    const { passed, queue, end } = this;
    if (end > passed.length >> 5) passed.fill(0);
    else for (let run = 2; run < end; run += 2) passed[queue[run] >> 2] = 0;
  }

  private reserve(words: number): void {
    while (this.end + words > this.queue.length) this.queue = grow(this.queue, this.bytes.length);
  }
}

/** The rule of `letsLeave` for the four straight steps at once, with `JUNCTION` at or beside a closed exit. */
function waysOut({ open, stride, fences, closedExits: exits }: Cells, cell: number): number {
  const north = (cell - stride) | 0;
  const south = (cell + stride) | 0;
  const ways = open[north] | (open[cell + 1] << 1) | (open[south] << 2) | (open[cell - 1] << 3);
  if (fences === null && exits === null) return ways;
  const closed = (fences === null ? 0 : fences[cell]) | (exits === null ? 0 : exits[cell]);
  // Those have a bit for each of the eight compass directions.
  const left = ways & ~((closed & 1) | ((closed >> 1) & 2) | ((closed >> 2) & 4) | ((closed >> 3) & 8));
  const isOneWay =
    exits !== null && (exits[cell] | exits[north] | exits[cell + 1] | exits[south] | exits[cell - 1]) !== 0;
  return isOneWay ? left | JUNCTION : left;
}

export const corridorsOf: (terrain: Terrain) => Corridors = /* @__PURE__ */ table((terrain) => new Corridors(terrain));
