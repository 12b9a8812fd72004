import { COMPASS } from "../../model/direction.js";
import { checkScratch } from "../../model/limits.js";
import type { Terrain } from "../../model/terrain.js";
import { derivedBy } from "../derived.js";
import type { JumpRules } from "./jump-rules.js";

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
    const { open, stride, width, height } = terrain;
    const cells = open.length;
    checkScratch(cells * JumpStops.BYTES_PER_CELL);
    this.terrain = terrain;
    this.around = new Uint8Array(cells);
    this.bits = new Int32Array((cells >> 3) + 3).fill(-1);
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * stride + dx);
    const tall = height + 2;
    const north = [cells - 1, -tall, -1, 0];
    const west = [4 * cells - 1, -1, -stride, 0];
    this.layout = Int32Array.of(...north, cells, 1, stride, 0, 2 * cells, tall, 1, 0, ...west);
    this.forcing = new Uint8Array(256).map((_, around) => {
      let forced = 0;
      for (let d = 0; d < 8; d += 2) if (rules.next[(d << 8) | around] & ~rules.natural(d)) forced |= 1 << d;
      return forced;
    });
    for (let y = 1; y <= height; y++) for (let x = 1; x <= width; x++) this.refresh(x, y);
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

export const jumpStopsOf: (terrain: Terrain, rules: JumpRules) => JumpStops = /* @__PURE__ */ derivedBy(
  (terrain, rules: JumpRules) => new JumpStops(terrain, rules),
);
