import { checkScratch } from "../../../model/limits.js";
import type { Point } from "../../../model/point.js";
import type { Terrain } from "../../../model/terrain.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";
import { bitOf, EAST_EDGE, WEST_EDGE } from "./bits.js";

// A block has a record of eight words, side by side in memory, each with a bit for each of its cells. A block is known
// by the index of its first word, so `block | field` is the index of a word, and `word & -RECORD` is its block.
export const RECORD = 8;
export const OPEN = 0;
/** The cells with a closed exit, a fence or an end of a link. */
export const SPECIAL = 1;
/** The open cells in no level of the search from the starts. `UNREACHED ^ 1` is the same for the search from the goals. */
export const UNREACHED = 2;
// The cells of the level that is being filled, by how they were reached.
export const BY_ROW = 4;
export const BY_COLUMN = 5;
export const BY_OTHER = 6;
/** The cells where hops have come into the block, while it waits in a queue. */
export const PENDING = 7;

/** The terrain in blocks of 8 × 4 cells. It has a border of empty blocks, so a slide stops at the edge by itself. */
export class Bitboard implements WallAwareScratch {
  readonly words: Int32Array;
  /** The distance from a block to the one below it. */
  readonly stride: number;
  readonly blockCount: number;
  /** The levels of both searches, as pairs of a `BY_` word's index and its cells. It also lists what to clear. */
  log: Int32Array = new Int32Array(0);
  logEnd: number = 0;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const across = ((terrain.width + 7) >> 3) + 1;
    this.terrain = terrain;
    this.stride = RECORD * across;
    this.blockCount = across * (((terrain.height + 3) >> 2) + 2) + 2;
    checkScratch(4 * RECORD * this.blockCount);
    this.words = new Int32Array(RECORD * this.blockCount);
    const bytes = new DataView(terrain.open.buffer);
    for (let y = 0; y < terrain.height; y++) this.packRow(bytes, y);
    for (const marks of [terrain.closedExits, terrain.fences, terrain.links?.ends]) {
      for (let cell = 0; marks && cell < marks.length; cell++) if (marks[cell] !== 0) this.repair(cell);
    }
  }

  blockOf(x: number, y: number): number {
    return ((y >> 2) + 1) * this.stride + ((x >> 3) + 1) * RECORD;
  }

  pointOf(block: number, bit: number): Point {
    const row = (block / this.stride) | 0;
    return { x: block - row * this.stride - RECORD + (bit & 7), y: (row - 1) * 4 + (bit >> 3) };
  }

  has(field: number, x: number, y: number): boolean {
    return (this.words[this.blockOf(x, y) | field] & bitOf(x, y)) !== 0;
  }

  /** The cells of a block that a diagonal step may enter, if `flanks` of the two cells that it passes must be open. */
  pastFlanks(block: number, dx: number, dy: number, flanks: number): number {
    const { words } = this;
    const open = words[block | OPEN];
    const beside = words[(block - dx * RECORD) | OPEN];
    const behind = words[(block - dy * this.stride) | OPEN];
    const inRow =
      dx > 0
        ? ((open << 1) & ~WEST_EDGE) | ((beside >>> 7) & WEST_EDGE)
        : ((open >>> 1) & ~EAST_EDGE) | ((beside << 7) & EAST_EDGE);
    const inColumn = dy > 0 ? (open << 8) | (behind >>> 24) : (open >>> 8) | (behind << 24);
    return flanks === 2 ? inRow & inColumn : inRow | inColumn;
  }

  /** Makes room in the log for this many more pairs. */
  reserve(pairs: number): void {
    if (this.logEnd + 2 * pairs >= this.log.length) this.growLog(Math.ceil(1.125 * this.logEnd) + 3 * pairs + 64);
  }

  /** Adds cells to one of the `BY_` words. The log must have room for it. */
  reach(word: number, cells: number): void {
    const { words, logEnd } = this;
    const before = words[word];
    words[word] = before | cells;
    // Always written and only sometimes kept: a branch here would be mispredicted.
    this.log[logEnd] = word;
    this.logEnd = (logEnd + ((+(before === 0) & +(cells !== 0)) << 1)) | 0;
  }

  /** Takes the cells reached since this place in the log out of the field `free`. Returns whether the other search has any. */
  take(free: number, start: number): boolean {
    const { words, log, logEnd } = this;
    let shared = 0;
    for (let i = start; i < logEnd; i = (i + 2) | 0) {
      const word = log[i];
      const freeWord = (word & -RECORD) | free;
      const before = words[freeWord];
      const cells = words[word] & before;
      log[i | 1] = cells;
      words[word] = 0;
      words[freeWord] = before ^ cells;
      shared |= cells & ~words[freeWord ^ 1];
    }
    return shared !== 0;
  }

  /** Puts back the cells of a range of the log. */
  release(free: number, start: number, end: number): void {
    const { words, log } = this;
    for (let i = start; i < end; i = (i + 2) | 0) words[(log[i] & -RECORD) | free] |= log[i | 1];
  }

  repair(cell: number): void {
    const { open, closedExits, fences, links } = this.terrain;
    this.set(cell, OPEN, open[cell] === 1);
    this.set(cell, SPECIAL, Boolean(closedExits?.[cell] || fences?.[cell] || links?.ends[cell]));
  }

  addWall(cell: number): void {
    this.set(cell, OPEN, false);
  }

  clear(): void {
    const { words, log, logEnd } = this;
    for (let i = 0; i < logEnd; i += 2) {
      words[log[i]] = 0;
      this.freeAll(log[i] & -RECORD);
    }
    this.logEnd = 0;
  }

  private growLog(length: number): void {
    checkScratch(this.words.byteLength + 4 * length);
    // Most of it is spare room, and copying that would make the system find memory for it.
    const used = this.log.subarray(0, this.logEnd);
    this.log = new Int32Array(length);
    this.log.set(used);
  }

  private freeAll(block: number): void {
    const { words } = this;
    words[block | UNREACHED] = words[block | (UNREACHED ^ 1)] = words[block | OPEN];
  }

  private set(cell: number, field: number, value: boolean): void {
    const { words } = this;
    const { x, y } = this.terrain.pointOf(cell);
    const block = this.blockOf(x, y);
    words[block | field] = value ? words[block | field] | bitOf(x, y) : words[block | field] & ~bitOf(x, y);
    this.freeAll(block);
  }

  private packRow(bytes: DataView, y: number): void {
    const { terrain, words } = this;
    let block = this.blockOf(0, y);
    for (let left = terrain.width, cell = terrain.cellAt(0, y); left > 0; left -= 8, cell += 8, block += RECORD) {
      // The product gathers two bits from each of four bytes in its top byte. Past the width lies the next row.
      const spaced = bytes.getInt32(cell, true) | (left > 4 ? bytes.getInt32(cell + 4, true) << 4 : 0);
      const row = (Math.imul(spaced, 0x01020408) >>> 24) & (left < 8 ? (1 << left) - 1 : 255);
      words[block | UNREACHED] = words[block | (UNREACHED ^ 1)] = words[block | OPEN] |= row << ((y & 3) << 3);
    }
  }
}

export const bitboardOf: (terrain: Terrain) => Bitboard = /* @__PURE__ */ table((terrain) => new Bitboard(terrain));
