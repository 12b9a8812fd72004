import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { bitOf, COLUMN, ROW } from "./tile.js";

/**
 * Where a rook can move. A lane is two or more open cells in a row or a column, from wall to wall.
 * The tiles have an empty border, so a fill stops at the edge by itself.
 */
export class Lanes {
  /** The distance from a tile to the one below it. */
  readonly stride: number;
  /** At `2 * tile + axis`, the tile's cells that lie in a lane along that axis. */
  readonly bits: Int32Array;
  private readonly terrain: Terrain;

  static tileCount({ width, height }: Terrain): number {
    return (((width + 7) >> 3) + 1) * (((height + 3) >> 2) + 2);
  }

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.stride = ((terrain.width + 7) >> 3) + 1;
    this.bits = new Int32Array(2 * Lanes.tileCount(terrain));
    const open = this.openTiles();
    for (let tile = this.stride; tile < open.length - this.stride; tile++) {
      const here = open[tile];
      const toWest = ((here << 1) & 0xfefefefe) | ((open[tile - 1] >>> 7) & 0x01010101);
      const toEast = ((here >>> 1) & 0x7f7f7f7f) | ((open[tile + 1] << 7) & 0x80808080);
      const toNorth = (here << 8) | (open[tile - this.stride] >>> 24);
      const toSouth = (here >>> 8) | (open[tile + this.stride] << 24);
      this.bits[2 * tile + ROW] = here & (toWest | toEast);
      this.bits[2 * tile + COLUMN] = here & (toNorth | toSouth);
    }
  }

  tileOf(x: number, y: number): number {
    return ((y >> 2) + 1) * this.stride + (x >> 3);
  }

  /** The highest of these cells of a tile. */
  pointIn(tile: number, cells: number): Point {
    const bit = 31 - Math.clz32(cells);
    return { x: (tile % this.stride) * 8 + (bit & 7), y: (((tile / this.stride) | 0) - 1) * 4 + (bit >> 3) };
  }

  /** Catches up with an edit, and reports each tile that it may have changed. */
  repair(cell: number, changed: (tile: number) => void): void {
    const { x, y } = this.terrain.pointOf(cell);
    for (let offset = -1; offset <= 1; offset++) {
      if (x + offset >= 0) changed(this.refresh(x + offset, y, ROW, 1));
      if (y + offset >= 0) changed(this.refresh(x, y + offset, COLUMN, this.terrain.stride));
    }
  }

  private refresh(x: number, y: number, axis: number, step: number): number {
    const { open } = this.terrain;
    const cell = this.terrain.cellAt(x, y);
    const at = 2 * this.tileOf(x, y) + axis;
    if (open[cell] === 1 && (open[cell - step] | open[cell + step]) === 1) this.bits[at] |= bitOf(x, y);
    else this.bits[at] &= ~bitOf(x, y);
    return at >> 1;
  }

  private openTiles(): Int32Array {
    const { terrain } = this;
    const tiles = new Int32Array(this.bits.length / 2);
    const bytes = new DataView(terrain.open.buffer);
    for (let y = 0; y < terrain.height; y++) {
      let tile = this.tileOf(0, y);
      for (let x = 0, cell = terrain.cellAt(0, y); x < terrain.width; x += 4, cell += 4) {
        // The product gathers the low bits of four bytes in its top four. Past the width they belong to the next row.
        const four = Math.imul(bytes.getInt32(cell, true), 0x10204080) >>> 28;
        const inside = terrain.width - x >= 4 ? 15 : (1 << (terrain.width - x)) - 1;
        tiles[tile] |= (four & inside) << (((y & 3) << 3) | (x & 4));
        tile += (x >> 2) & 1;
      }
    }
    return tiles;
  }
}
