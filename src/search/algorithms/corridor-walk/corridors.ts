import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow } from "../../../queues/grow.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";

// A cell's byte is 0 on a wall. Its lowest two bits say that no run has passed it along its column, and along its row.
// The next four are its open neighbours that no fence parts from it: north and south, then west and east.
const UNPASSED = 3;
const GOAL = 64;
const OPEN = 128;
/** The lowest bit of each of a word's four bytes. */
const LOW_BITS = 0x01010101;

/** For each set of fences, the bits of a cell's byte that they leave. */
const UNFENCED = /* @__PURE__ */ Uint8Array.from(
  { length: 256 },
  (_, fences) => ~(((fences & 1) << 2) | ((fences & 16) >> 1) | ((fences & 64) >> 2) | ((fences & 4) << 3)),
);

/** The corridor walk's scratch space, and its inner loop. Axis 0 is a column, and axis 1 a row. */
export class Corridors implements WallAwareScratch {
  /**
   * The queue of turns, of two words each: the cell, then `(turn before | axis) << 2`, plus a bit for each way to go
   * along that axis: backward, then forward. A turn is the index of its first word, and 0 stands for none.
   */
  turns: Int32Array = new Int32Array(1024);
  /** The next turn to be walked from, and the end of the queue. */
  next: number = 2;
  end: number = 2;
  /** The goal that a run from the turn before `next` has come to, or -1. */
  goal: number = -1;
  private readonly cells: Uint8Array;
  private readonly words: Int32Array;
  private readonly terrain: Terrain;
  private goals: readonly number[] = [];

  constructor(terrain: Terrain) {
    const { open, stride } = terrain;
    checkScratch(2 * open.length);
    this.terrain = terrain;
    this.words = new Int32Array((open.length >> 2) + 2);
    this.cells = new Uint8Array(this.words.buffer);
    const padded = new Uint8Array(open.length + 4);
    padded.set(open);
    const [from, into] = [new DataView(padded.buffer), new DataView(this.words.buffer)];
    // Four cells at a time. Shifts by up to 7 stay in a byte.
    for (let cell = stride + 1; cell < open.length - stride - 1; cell += 4) {
      const column = (from.getInt32(cell - stride, true) << 2) | (from.getInt32(cell + stride, true) << 3);
      const row = (from.getInt32(cell - 1, true) << 4) | (from.getInt32(cell + 1, true) << 5);
      const kept = Math.imul(from.getInt32(cell, true), 255);
      into.setInt32(cell, (column | row | Math.imul(LOW_BITS, OPEN | UNPASSED)) & kept, true);
    }
    const { fences } = terrain;
    for (let cell = 0; fences !== null && cell < open.length; cell++) this.cells[cell] &= UNFENCED[fences[cell]];
  }

  begin(starts: readonly number[], goals: readonly number[]): void {
    this.goals = goals;
    for (const cell of goals) this.cells[cell] = GOAL;
    this.reserve(4 * starts.length);
    for (const cell of starts) {
      const ways = UNFENCED[this.terrain.fencesOf(cell)];
      this.turns.set([cell, (ways >> 2) & 3, cell, (1 << 2) | ((ways >> 4) & 3)], this.end);
      this.end += 4;
    }
  }

  /** Walks from the turns before `last`, or as far as a goal. It may stop sooner, to make room. */
  advance(last: number): void {
    const { stride, width, height } = this.terrain;
    const longest = 2 * Math.max(width, height);
    this.reserve(longest + 2);
    const { cells, turns } = this;
    const full = turns.length - longest;
    let { next, end } = this;
    for (; next < last && end < full; next = (next + 2) | 0) {
      const word = turns[next | 1];
      const axis = (word >> 2) & 1;
      const unpassed = 1 << axis;
      const forward = (stride & (axis - 1)) | axis;
      const onward = (next | (axis ^ 1)) << 2;
      const sides = (4 - (axis << 1)) | 0;
      for (let ways = word & 3; ways !== 0; ways &= ways - 1) {
        const step = Math.imul(forward, (1 - ((ways & 1) << 1)) | 0);
        const ahead = (ways & -ways) << (2 + (axis << 1));
        let cell = (turns[next] + step) | 0;
        let known = cells[cell];
        while ((known & unpassed) !== 0) {
          cells[cell] = known ^ unpassed;
          // Always written and only sometimes kept: a branch here would be mispredicted.
          const open = (known >> sides) & 3;
          turns[end] = cell;
          turns[end | 1] = onward | open;
          end = (end + ((open | (open << 1)) & 2)) | 0;
          cell = (cell + step) | 0;
          // A fence reads as a wall.
          known = cells[cell] & (-(known & ahead) >> 31);
        }
        if (known !== GOAL) continue;
        this.goal = cell;
        last = 0;
      }
    }
    this.next = next;
    this.end = end;
  }

  addWall(cell: number): void {
    this.cells[cell] = 0;
  }

  repair(edited: number): void {
    const { open, stride } = this.terrain;
    for (const cell of [edited, edited - stride, edited + stride, edited - 1, edited + 1]) {
      if (open[cell] === 0) this.cells[cell] = 0;
      else
        this.cells[cell] =
          OPEN |
          UNPASSED |
          (open[cell - stride] << 2) |
          (open[cell + stride] << 3) |
          (open[cell - 1] << 4) |
          (open[cell + 1] << 5);
      this.cells[cell] &= UNFENCED[this.terrain.fencesOf(cell)];
    }
  }

  clear(): void {
    const { words, cells, turns, next } = this;
    if (next > cells.length >> 5) {
      for (let i = 0; i < words.length; i++) words[i] |= Math.imul((words[i] >> 7) & LOW_BITS, UNPASSED);
    } else {
      for (let turn = 2; turn < next; turn += 2) {
        const axis = (turns[turn + 1] >> 2) & 1;
        const forward = axis === 1 ? 1 : this.terrain.stride;
        for (let step = -forward; step <= forward; step += 2 * forward) {
          for (let cell = turns[turn] + step; (cells[cell] & (OPEN | (1 << axis))) === OPEN; cell += step)
            cells[cell] |= 1 << axis;
        }
      }
    }
    for (const cell of this.goals) this.repair(cell);
    this.next = this.end = 2;
    this.goal = -1;
  }

  private reserve(words: number): void {
    while (this.end + words > this.turns.length) this.turns = grow(this.turns, this.cells.length);
  }
}

export const corridorsOf: (terrain: Terrain) => Corridors = /* @__PURE__ */ table((terrain) => new Corridors(terrain));
