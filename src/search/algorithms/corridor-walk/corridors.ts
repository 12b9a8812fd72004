import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow } from "../../../queues/grow.js";
import type { Cells } from "../../view/hops.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";

// Directions go from 0 for north to 3 for west, so the lowest bit of one is its axis. A cell's byte is 0 until a run
// first comes to it. From then on it has a bit for each direction in which it may be left, and these.
/** A run has passed this junction along its column. The next bit is the same for its row. */
const PASSED = 16;
const GOAL = 64;
const NORTH_AND_SOUTH = 0b0101;

/** V8 optimises a function that is called often sooner than a loop that runs long. */
const RUNS_PER_CALL = 32;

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
  private goals: readonly number[] = [];

  constructor({ open, stride }: Terrain) {
    checkScratch(2 * open.length);
    this.bytes = new Uint8Array((open.length + 3) & ~3);
    this.steps = Int32Array.of(-stride, 1, stride, -1);
  }

  begin(cells: Cells, starts: readonly number[], goals: readonly number[]): void {
    this.forgetJunctions();
    this.next = this.end = this.levelEnd = 2;
    this.moves = 0;
    this.goal = -1;
    this.goals = goals;
    for (const cell of goals) this.bytes[cell] = GOAL;
    this.reserve(8 * starts.length);
    for (const cell of starts) {
      for (let direction = 0; direction < 4; direction++) {
        if (((waysOut(cells, cell) >> direction) & 1) === 0) continue;
        this.queue[this.end++] = cell;
        this.queue[this.end++] = direction;
      }
    }
  }

  /** Walks the next few runs, or as far as a goal. */
  advance(cells: Cells): void {
    // A run queues at most two others at each of its cells.
    const room = 4 * Math.max(cells.width, cells.height);
    this.reserve(2 * room);
    this.walk(cells, this.queue.length - room);
  }

  /** It is apart from `advance`, since V8 would throw its compiled code away when the queue first grew. */
  private walk(cells: Cells, full: number): void {
    const { bytes, queue, steps } = this;
    let last = this.next + 2 * RUNS_PER_CALL;
    let { next, end, moves, levelEnd } = this;
    for (; next < end && next < last && end < full; next = (next + 2) | 0) {
      // Masks, and writes that are only sometimes kept, take the place of branches that would be mispredicted.
      const beginsLevel = +(next === levelEnd);
      moves = (moves + beginsLevel) | 0;
      levelEnd ^= (levelEnd ^ end) & (0 - beginsLevel);
      const direction = queue[next | 1] & 3;
      const right = (direction + 1) & 3;
      const step = steps[direction];
      const corridor = NORTH_AND_SOUTH << (direction & 1);
      const passed = PASSED << (direction & 1);
      let cell = queue[next];
      let byte = 0;
      do {
        do {
          cell = (cell + step) | 0;
          byte = bytes[cell];
        } while (byte === corridor);
        if (byte === 0) byte = waysOut(cells, cell);
        if ((byte & (passed | GOAL)) !== 0) {
          if (byte !== GOAL) break;
          this.goal = cell;
          last = 0;
          break;
        }
        const toRight = (byte >> right) & 1;
        const toLeft = (byte >> (right ^ 2)) & 1;
        bytes[cell] = byte | Math.imul(passed, toRight | toLeft);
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
    this.bytes[cell] = 0;
    for (const step of this.steps) this.bytes[cell + step] = 0;
  }

  /** The junctions wait for the next search, so a program that asks once never clears them. */
  clear(): void {
    for (const cell of this.goals) this.bytes[cell] = 0;
  }

  /** Every junction that the last search passed is in its queue. After a long search, it is quicker to mask all bytes. */
  private forgetJunctions(): void {
    const { bytes, queue, end } = this;
    if (end < bytes.length >> 4) {
      for (let run = 2; run < end; run += 2) bytes[queue[run]] &= PASSED - 1;
    } else {
      const words = new Int32Array(bytes.buffer);
      for (let i = 0; i < words.length; i++) words[i] &= 0x0f0f0f0f;
    }
  }

  private reserve(words: number): void {
    while (this.end + words > this.queue.length) this.queue = grow(this.queue, this.bytes.length);
  }
}

/** The rule of `letsLeave` for the four straight steps at once. */
function waysOut({ open, stride, fences, closedExits }: Cells, cell: number): number {
  const ways = open[cell - stride] | (open[cell + 1] << 1) | (open[cell + stride] << 2) | (open[cell - 1] << 3);
  const closed = (fences === null ? 0 : fences[cell]) | (closedExits === null ? 0 : closedExits[cell]);
  // Those have a bit for each of the eight compass directions.
  return ways & ~((closed & 1) | ((closed >> 1) & 2) | ((closed >> 2) & 4) | ((closed >> 3) & 8));
}

export const corridorsOf: (terrain: Terrain) => Corridors = /* @__PURE__ */ table((terrain) => new Corridors(terrain));
