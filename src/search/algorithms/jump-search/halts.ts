import { COMPASS } from "../../../model/direction.js";
import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { type Table, tableBy } from "../../view/table.js";
import type { JumpRules } from "./rules.js";

/** The lowest bit of each of a word's four bytes. */
const LOW_BITS = 0x01010101;

/**
 * Where a straight run must halt: at a wall, at a cell with a forced step, or at an end of a link.
 *
 * Each of the four straight directions has a bit for every cell, laid out so that the run goes toward higher places,
 * and from the high bit of a word to the low. So one count of leading zeros scans 32 cells, whichever way it runs.
 * The first build takes four cells at a time, a byte of a word each, so the arrays of bytes have a little slack.
 */
export class Halts implements Table {
  /** With the index of nodes that a search adds. */
  static readonly BYTES_PER_CELL: number = 5.5;

  /** For each cell, a bit for each open neighbour, in compass order. */
  readonly around: Uint8Array;
  readonly bits: Int32Array;
  /** For each straight direction, at `2 * direction`: the place of the padded corner, then the shifts for x and y. */
  readonly layout: Int32Array;
  /** The distance to the next cell in each direction. */
  readonly offsets: Int32Array;
  readonly terrain: Terrain;
  /** For each set of open neighbours, a bit for each straight direction in which it forces a step. */
  readonly forcing: Uint8Array;

  constructor(terrain: Terrain, rules: JumpRules) {
    const { open, stride, height } = terrain;
    // Columns are padded to whole bytes, and each direction's places to whole words.
    const tall = (height + 9) & ~7;
    const span = 32 * Math.ceil((tall * stride) / 32);
    checkScratch(Math.max(open.length * Halts.BYTES_PER_CELL, 4 * span));
    this.terrain = terrain;
    this.around = new Uint8Array(open.length + 4);
    this.bits = new Int32Array(span / 8 + 2);
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * stride + dx);
    const north = [span - 1, -tall, -1, 0];
    const west = [4 * span - 1, -1, -stride, 0];
    this.layout = Int32Array.of(...north, span, 1, stride, 0, 2 * span, tall, 1, 0, ...west);
    this.forcing = new Uint8Array(256).map((_, around) => {
      let forced = 0;
      for (let d = 0; d < 8; d += 2) if (rules.next[(d << 8) | around] & ~rules.natural(d)) forced |= 1 << d;
      return forced;
    });
    const halts = new Uint8Array(span + 4).fill(255);
    this.fillBytes(new DataView(halts.buffer));
    this.fillRows(new Int32Array(halts.buffer), span / 32);
    this.fillColumns(new DataView(halts.buffer), tall, span);
    for (const { from, to } of terrain.links?.all() ?? []) for (const end of [from, to]) this.refresh(end);
  }

  /** The place of a cell's bit. Here x and y count from the padded corner. */
  placeOf(direction: number, x: number, y: number): number {
    const { layout } = this;
    return layout[2 * direction] + layout[2 * direction + 1] * x + layout[2 * direction + 2] * y;
  }

  private refresh(cell: number): void {
    const { bits } = this;
    const { open, stride, links } = this.terrain;
    const halts = open[cell] === 0 || links?.ends[cell] ? 255 : this.forcing[this.around[cell]];
    for (let direction = 0; direction < 8; direction += 2) {
      const place = this.placeOf(direction, cell % stride, (cell / stride) | 0);
      bits[place >> 5] = (bits[place >> 5] & ~(1 << ~place)) | (((halts >> direction) & 1) << ~place);
    }
  }

  repair(cell: number): void {
    const { around, offsets } = this;
    const isOpen = this.terrain.open[cell];
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = cell - offsets[direction];
      around[neighbour] = (around[neighbour] & ~(1 << direction)) | (isOpen << direction);
      this.refresh(neighbour);
    }
    this.refresh(cell);
  }

  /** Fills `around`, and a byte for each cell of the directions that halt there. Shifts by up to 7 stay in a byte. */
  private fillBytes(halts: DataView): void {
    const { forcing } = this;
    const { stride } = this.terrain;
    const cells = this.terrain.open.length;
    const padded = new Uint8Array(cells + 4);
    padded.set(this.terrain.open);
    const [open, into] = [new DataView(padded.buffer), new DataView(this.around.buffer)];
    for (let cell = stride + 1; cell < cells - stride - 1; cell += 4) {
      const above = cell - stride;
      const below = cell + stride;
      let around = (open.getInt32(cell + 1, true) << 2) | (open.getInt32(cell - 1, true) << 6);
      around |=
        (open.getInt32(above - 1, true) << 7) | open.getInt32(above, true) | (open.getInt32(above + 1, true) << 1);
      around |= (open.getInt32(below + 1, true) << 3) | (open.getInt32(below, true) << 4);
      around |= open.getInt32(below - 1, true) << 5;
      into.setInt32(cell, around, true);
      const low = forcing[around & 255] | (forcing[(around >> 8) & 255] << 8);
      const high = forcing[(around >> 16) & 255] | (forcing[around >>> 24] << 8);
      halts.setInt32(cell, low | (high << 16) | ~Math.imul(open.getInt32(cell, true), 255), true);
    }
  }

  /** Each product gathers the low bits of four bytes in its top four: one in their order, and one reversed. */
  private fillRows(halts: Int32Array, words: number): void {
    const { bits } = this;
    for (let i = 0; i < 8 * words; i++) {
      const shift = 4 * (i & 7);
      bits[words + (i >> 3)] |= (Math.imul((halts[i] >> 2) & LOW_BITS, 0x80402010) >>> 28) << (28 - shift);
      bits[4 * words - 1 - (i >> 3)] |= (Math.imul((halts[i] >> 6) & LOW_BITS, 0x10204080) >>> 28) << shift;
    }
  }

  /** Eight rows make a byte for each column, southward from its high bit and northward from its low. */
  private fillColumns(halts: DataView, tall: number, span: number): void {
    const { bits } = this;
    const { stride } = this.terrain;
    for (let y = 0; y < tall; y += 8) {
      for (let x = 0; x < stride; x += 4) {
        let south = 0;
        let north = 0;
        for (let row = 0; row < 8; row++) {
          const four = halts.getInt32((y + row) * stride + x, true);
          south = (south << 1) | ((four >> 4) & LOW_BITS);
          north |= (four & LOW_BITS) << row;
        }
        for (let column = x; column < x + 4 && column < stride; column++, south >>= 8, north >>= 8) {
          const place = column * tall + y;
          bits[(2 * span + place) >> 5] |= (south & 255) << (24 - (place & 31));
          bits[(span - 1 - place) >> 5] |= (north & 255) << (place & 31);
        }
      }
    }
  }
}

export const haltsOf: (terrain: Terrain, rules: JumpRules) => Halts = /* @__PURE__ */ tableBy(
  (terrain, rules: JumpRules) => new Halts(terrain, rules),
);
