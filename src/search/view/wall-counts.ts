import type { Terrain } from "../../model/terrain.js";
import { type Table, table } from "./table.js";

/** A chunk is 2 to this power cells, so that each count of it fits in a byte. */
const CHUNK_BITS = 6;

/**
 * For each square of 2 × 2 cells, by a bit for each open one, four counts of a byte: whether its first cell is open, how
 * many of that cell's east and south sides part it from a wall, and whether it is an outer corner, or an inner one.
 */
const COUNTS = /* @__PURE__ */ Int32Array.from({ length: 16 }, (_, square) => {
  const [first, east, south, last] = [0, 1, 2, 3].map((bit) => (square >> bit) & 1);
  const open = first + east + south + last;
  return first | (((first ^ east) + (first ^ south)) << 8) | (+(open === 3) << 16) | (+(open === 1) << 24);
});

/** Counts that say how broken up a terrain is by its walls. It stays exact through edits, so equal grids choose the same search. */
class WallCounts implements Table {
  readonly ignoresCosts: boolean = true;
  openCells: number = 0;
  /** The sides between an open cell and a wall. */
  wallSides: number = 0;
  /** The outer corners of walls. */
  corners: number = 0;
  /** Obstacles that stand free, less enclosures: each has four more outer corners than inner ones, or four fewer. */
  islands: number = 0;
  private readonly counts: Int32Array;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.counts = new Int32Array((terrain.open.length >> CHUNK_BITS) + 1);
    for (let chunk = 0; chunk < this.counts.length; chunk++) this.recount(chunk);
  }

  repair(cell: number): void {
    const { stride } = this.terrain;
    for (let first = cell - stride; first <= cell; first += stride) {
      this.recount(first >> CHUNK_BITS);
      if ((first - 1) >> CHUNK_BITS !== first >> CHUNK_BITS) this.recount((first - 1) >> CHUNK_BITS);
    }
  }

  private recount(chunk: number): void {
    const { open, stride } = this.terrain;
    const end = Math.min((chunk + 1) << CHUNK_BITS, open.length - stride - 1);
    let now = 0;
    for (let cell = chunk << CHUNK_BITS; cell < end; cell++) {
      now += COUNTS[open[cell] | (open[cell + 1] << 1) | (open[cell + stride] << 2) | (open[cell + stride + 1] << 3)];
    }
    const before = this.counts[chunk];
    this.counts[chunk] = now;
    const change = (byte: number): number => ((now >> (8 * byte)) & 255) - ((before >> (8 * byte)) & 255);
    this.openCells += change(0);
    this.wallSides += change(1);
    this.corners += change(2);
    this.islands += (change(2) - change(3)) / 4;
  }
}

export const wallCountsOf: (terrain: Terrain) => WallCounts = /* @__PURE__ */ table(
  (terrain) => new WallCounts(terrain),
);
