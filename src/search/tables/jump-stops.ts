import { COMPASS } from "../../model/direction.js";
import { checkScratch } from "../../model/limits.js";
import type { Terrain } from "../../model/terrain.js";
import { derivedBy } from "../derived.js";
import type { JumpRules } from "./jump-rules.js";

const EAST = 2;
const SOUTH = 4;

/**
 * Where a straight run must stop: at a wall, or at a cell with a forced step.
 *
 * Each of the four straight directions has a bit for every cell, laid out so that the run goes toward higher places,
 * and from the high bit of a word to the low. So one count of leading zeros scans 32 cells, whichever way it runs.
 */
export class JumpStops {
  /** With the index of nodes that a search adds. */
  static readonly BYTES_PER_CELL: number = 5.5;

  /** For each cell, a bit for each open neighbour, in compass order. */
  readonly around: Uint8Array;
  readonly bits: Int32Array;
  /** For each straight direction, at `2 * direction`: the place of the padded corner, then the shifts for x and y. */
  readonly layout: Int32Array;
  /** The distance to the next cell in each direction. */
  readonly offsets: Int32Array;
  private readonly terrain: Terrain;
  /** For each set of open neighbours, a bit for each straight direction in which it forces a step. */
  private readonly forcing: Uint8Array;

  constructor(terrain: Terrain, rules: JumpRules) {
    const { open, stride, height } = terrain;
    const cells = open.length;
    checkScratch(cells * JumpStops.BYTES_PER_CELL);
    this.terrain = terrain;
    const words = (cells + 31) >> 5;
    const span = 32 * words;
    this.around = new Uint8Array(cells);
    this.bits = new Int32Array(4 * words + 2);
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * stride + dx);
    const tall = height + 2;
    const north = [span - 1, -tall, -1, 0];
    const west = [4 * span - 1, -1, -stride, 0];
    this.layout = Int32Array.of(...north, span, 1, stride, 0, 2 * span, tall, 1, 0, ...west);
    this.forcing = new Uint8Array(256).map((_, around) => {
      let forced = 0;
      for (let d = 0; d < 8; d += 2) if (rules.next[(d << 8) | around] & ~rules.natural(d)) forced |= 1 << d;
      return forced;
    });
    if (cells > 2 * stride + 6) fillAround(open, stride, this.around);
    else for (let cell = stride + 1; cell < cells - stride - 1; cell++) this.repair(cell);
    this.fillBits(EAST, 1, 2 * words, 4 * words - 1, words);
    this.fillBits(SOUTH, stride, 3 * words, words - 1, words);
  }

  /** The place of a cell's bit. Here x and y count from the padded corner. */
  placeOf(direction: number, x: number, y: number): number {
    const { layout } = this;
    return layout[2 * direction] + layout[2 * direction + 1] * x + layout[2 * direction + 2] * y;
  }

  /** Makes runs stop at a cell from every side, as at a goal, or stops them no more than the walls ask. */
  mark(cell: number, stop: boolean): void {
    const { open, stride } = this.terrain;
    const stops = stop || open[cell] === 0 ? 255 : this.forcing[this.around[cell]];
    this.write(cell % stride, (cell / stride) | 0, stops);
  }

  repair(cell: number): void {
    const { stride, width, height } = this.terrain;
    const [x, y] = [cell % stride, (cell / stride) | 0];
    for (let row = Math.max(1, y - 1); row <= Math.min(height, y + 1); row++) {
      for (let column = Math.max(1, x - 1); column <= Math.min(width, x + 1); column++) this.refresh(column, row);
    }
  }

  /** Goes through the cells along rows or columns, and writes the words of that direction and of its opposite. */
  private fillBits(direction: number, step: number, end: number, mirror: number, words: number): void {
    const { around, forcing, bits } = this;
    const { open } = this.terrain;
    for (let word = 0, cell = 0; word < words; word++) {
      let forward = 0;
      let backward = 0;
      for (let bit = 0; bit < 32; bit++) {
        const stops = forcing[around[cell]] | (open[cell] - 1);
        forward = (forward << 1) | ((stops >> direction) & 1);
        backward |= ((stops >> (direction ^ 4)) & 1) << bit;
        // Past the last row comes the top of the next column. Places past the last cell are never reached by a run.
        cell += step;
        if (cell >= open.length) cell -= open.length - 1;
      }
      bits[end - words + word] = forward;
      bits[mirror - word] = backward;
    }
  }

  private refresh(x: number, y: number): void {
    const { open, stride } = this.terrain;
    const cell = y * stride + x;
    const [above, below] = [cell - stride, cell + stride];
    const eastern = open[above] | (open[above + 1] << 1) | (open[cell + 1] << 2) | (open[below + 1] << 3);
    const western = open[below] | (open[below - 1] << 1) | (open[cell - 1] << 2) | (open[above - 1] << 3);
    this.around[cell] = eastern | (western << 4);
    this.write(x, y, open[cell] === 0 ? 255 : this.forcing[this.around[cell]]);
  }

  private write(x: number, y: number, stops: number): void {
    const { bits } = this;
    for (let direction = 0; direction < 8; direction += 2) {
      const place = this.placeOf(direction, x, y);
      bits[place >> 5] = (bits[place >> 5] & ~(1 << ~place)) | (((stops >> direction) & 1) << ~place);
    }
  }
}

/** Four cells at a time: each byte of a word holds one cell's 0 or 1, so shifts by up to 7 stay within it. */
function fillAround(open: Uint8Array, stride: number, around: Uint8Array): void {
  const from = new DataView(open.buffer);
  const into = new DataView(around.buffer);
  const last = open.length - stride - 5;
  for (let next = stride + 1; next < last + 4; next += 4) {
    const cell = Math.min(next, last);
    const above = cell - stride;
    const below = cell + stride;
    const north =
      (from.getInt32(above - 1, true) << 7) | from.getInt32(above, true) | (from.getInt32(above + 1, true) << 1);
    const south =
      (from.getInt32(below + 1, true) << 3) | (from.getInt32(below, true) << 4) | (from.getInt32(below - 1, true) << 5);
    into.setInt32(
      cell,
      north | south | (from.getInt32(cell + 1, true) << 2) | (from.getInt32(cell - 1, true) << 6),
      true,
    );
  }
}

export const jumpStopsOf: (terrain: Terrain, rules: JumpRules) => JumpStops = /* @__PURE__ */ derivedBy(
  (terrain, rules: JumpRules) => new JumpStops(terrain, rules),
);
