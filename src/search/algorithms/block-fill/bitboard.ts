import { checkScratch } from "../../../model/limits.js";
import type { Point } from "../../../model/point.js";
import type { Terrain } from "../../../model/terrain.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";
import { bitOf, EAST_EDGE, WEST_EDGE } from "./bits.js";

// A block has a record of words, side by side in memory, each with a bit for each of its cells.
// A block is known by the index of its first word.
export const OPEN = 0;
/** The cells that the search from the starts has closed. The next word is the same for the search from the goals. */
export const SEEN = 1;
/** The cells of the level that is being filled. */
export const REACHED = 3;
/** The cells where slides have come into the block, while it waits in a queue. */
export const PENDING = 4;
/** The cells with a closed exit, a fence or an end of a link. */
export const SPECIAL = 5;
export const RECORD = 8;

/** The terrain in blocks of 8 × 4 cells. It has a border of empty blocks, so a slide stops at the edge by itself. */
export class Bitboard implements WallAwareScratch {
  readonly words: Int32Array;
  /** The distance from a block to the one below it. */
  readonly stride: number;
  readonly blockCount: number;
  /** The blocks of each level, as pairs of a block and its cells in that level. It also lists what to clear. */
  log: Int32Array = new Int32Array(256);
  logEnd: number = 0;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const across = ((terrain.width + 7) >> 3) + 1;
    this.terrain = terrain;
    this.stride = RECORD * across;
    this.blockCount = across * (((terrain.height + 3) >> 2) + 2) + 2;
    checkScratch(4 * RECORD * this.blockCount);
    this.words = new Int32Array(RECORD * this.blockCount);
    for (let y = 0; y < terrain.height; y++) this.packRow(y);
    for (const marks of [terrain.closedExits, terrain.fences, terrain.links?.ends]) {
      for (let cell = 0; marks && cell < marks.length; cell++) if (marks[cell] !== 0) this.set(cell, SPECIAL, true);
    }
  }

  blockOf(x: number, y: number): number {
    return ((y >> 2) + 1) * this.stride + ((x >> 3) + 1) * RECORD;
  }

  pointOf(block: number, bit: number): Point {
    const row = (block / this.stride) | 0;
    return { x: ((((block - row * this.stride) / RECORD) | 0) - 1) * 8 + (bit & 7), y: (row - 1) * 4 + (bit >> 3) };
  }

  has(field: number, x: number, y: number): boolean {
    return (this.words[this.blockOf(x, y) + field] & bitOf(x, y)) !== 0;
  }

  /** The cells of a block that a diagonal step may enter, if `flanks` of the two cells that it passes must be open. */
  pastFlanks(block: number, dx: number, dy: number, flanks: number): number {
    const { words, stride } = this;
    const open = words[block + OPEN];
    const beside =
      dx > 0
        ? ((open << 1) & ~WEST_EDGE) | ((words[block - RECORD + OPEN] >>> 7) & WEST_EDGE)
        : ((open >>> 1) & ~EAST_EDGE) | ((words[block + RECORD + OPEN] << 7) & EAST_EDGE);
    const behind =
      dy > 0
        ? (open << 8) | (words[block - stride + OPEN] >>> 24)
        : (open >>> 8) | (words[block + stride + OPEN] << 24);
    return flanks === 2 ? beside & behind : beside | behind;
  }

  /** Adds cells to the level that is being filled. The log must have room for their block. */
  reach(block: number, cells: number): void {
    const { words, logEnd } = this;
    const before = words[block | REACHED];
    words[block | REACHED] = before | cells;
    // Always written and only sometimes kept: a branch here would be mispredicted.
    this.log[logEnd] = block;
    this.logEnd = (logEnd + ((+(before === 0) & +(cells !== 0)) << 1)) | 0;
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
      const block = log[i];
      words[block | SEEN] = words[block | (SEEN + 1)] = words[block | REACHED] = 0;
    }
    this.logEnd = 0;
  }

  private set(cell: number, field: number, value: boolean): void {
    const { x, y } = this.terrain.pointOf(cell);
    const word = this.blockOf(x, y) + field;
    this.words[word] = value ? this.words[word] | bitOf(x, y) : this.words[word] & ~bitOf(x, y);
  }

  private packRow(y: number): void {
    const { terrain, words } = this;
    const bytes = new DataView(terrain.open.buffer);
    let word = this.blockOf(0, y) + OPEN;
    for (let x = 0, cell = terrain.cellAt(0, y); x < terrain.width; x += 4, cell += 4) {
      // The product gathers the low bits of four bytes in its top four. Past the width they belong to the next row.
      const four = Math.imul(bytes.getInt32(cell, true), 0x10204080) >>> 28;
      const inside = terrain.width - x >= 4 ? 15 : (1 << (terrain.width - x)) - 1;
      words[word] |= (four & inside) << (((y & 3) << 3) | (x & 4));
      word += ((x >> 2) & 1) * RECORD;
    }
  }
}

export const bitboardOf: (terrain: Terrain) => Bitboard = /* @__PURE__ */ table((terrain) => new Bitboard(terrain));
