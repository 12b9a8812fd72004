import { checkScratch } from "../../../model/limits.js";
import type { Point } from "../../../model/point.js";
import type { Terrain } from "../../../model/terrain.js";
import { type Table, table } from "../../view/table.js";
import { bitOf, COLUMN, ROW } from "./block.js";

/** With the records, the seven lists and the log that a fill adds. */
const BYTES_PER_BLOCK = 8 + 32 + 28 + 1;

/**
 * Where a rook can move. A lane is two or more open cells in a row or a column, from wall to wall.
 * The blocks have an empty border, so a fill stops at the edge by itself.
 */
export class Lanes implements Table {
  /** The distance from a block to the one below it. */
  readonly stride: number;
  /** At `2 * block + axis`, the block's cells that lie in a lane along that axis. */
  readonly bits: Int32Array;
  readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.stride = ((terrain.width + 7) >> 3) + 1;
    const blocks = this.stride * (((terrain.height + 3) >> 2) + 2);
    checkScratch(blocks * BYTES_PER_BLOCK);
    this.bits = new Int32Array(2 * blocks);
    const open = this.openBlocks();
    for (let block = this.stride; block < open.length - this.stride; block++) {
      const here = open[block];
      const toWest = ((here << 1) & 0xfefefefe) | ((open[block - 1] >>> 7) & 0x01010101);
      const toEast = ((here >>> 1) & 0x7f7f7f7f) | ((open[block + 1] << 7) & 0x80808080);
      const toNorth = (here << 8) | (open[block - this.stride] >>> 24);
      const toSouth = (here >>> 8) | (open[block + this.stride] << 24);
      this.bits[2 * block + ROW] = here & (toWest | toEast);
      this.bits[2 * block + COLUMN] = here & (toNorth | toSouth);
    }
  }

  blockOf(x: number, y: number): number {
    return ((y >> 2) + 1) * this.stride + (x >> 3);
  }

  /** The highest of these cells of a block. */
  pointIn(block: number, cells: number): Point {
    const bit = 31 - Math.clz32(cells);
    return { x: (block % this.stride) * 8 + (bit & 7), y: (((block / this.stride) | 0) - 1) * 4 + (bit >> 3) };
  }

  /** Catches up with an edit. It may change the blocks of the cell and of its four neighbours. */
  repair(cell: number): void {
    const { x, y } = this.terrain.pointOf(cell);
    for (let offset = -1; offset <= 1; offset++) {
      if (x + offset >= 0) this.refresh(x + offset, y, ROW, 1);
      if (y + offset >= 0) this.refresh(x, y + offset, COLUMN, this.terrain.stride);
    }
  }

  private refresh(x: number, y: number, axis: number, step: number): void {
    const { open } = this.terrain;
    const cell = this.terrain.cellAt(x, y);
    const at = 2 * this.blockOf(x, y) + axis;
    if (open[cell] === 1 && (open[cell - step] | open[cell + step]) === 1) this.bits[at] |= bitOf(x, y);
    else this.bits[at] &= ~bitOf(x, y);
  }

  private openBlocks(): Int32Array {
    const { terrain } = this;
    const blocks = new Int32Array(this.bits.length / 2);
    const bytes = new DataView(terrain.open.buffer);
    for (let y = 0; y < terrain.height; y++) {
      let block = this.blockOf(0, y);
      for (let x = 0, cell = terrain.cellAt(0, y); x < terrain.width; x += 4, cell += 4) {
        // The product gathers the low bits of four bytes in its top four. Past the width they belong to the next row.
        const four = Math.imul(bytes.getInt32(cell, true), 0x10204080) >>> 28;
        const inside = terrain.width - x >= 4 ? 15 : (1 << (terrain.width - x)) - 1;
        blocks[block] |= (four & inside) << (((y & 3) << 3) | (x & 4));
        block += (x >> 2) & 1;
      }
    }
    return blocks;
  }
}

export const lanesOf: (terrain: Terrain) => Lanes = /* @__PURE__ */ table((terrain) => new Lanes(terrain));
