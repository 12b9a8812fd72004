import { COMPASS } from "../../../model/direction.js";
import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { irregularCellsOf } from "../../view/irregular.js";
import { type Table, tableBy } from "../../view/table.js";
import { JUMP_POINT, type JumpRules, REGULAR_SIGNATURES } from "./rules.js";
import { Signatures } from "./signatures.js";

/** The lowest bit of each of a word's four bytes. */
const LOW_BITS = 0x01010101;
/** A straight run is cut into pieces about this long, so that a short query never scans a whole row of a huge map. */
const LONGEST_RUN = 256;

/**
 * The signature of each cell, and where a straight run must stop: at a wall or a jump point.
 *
 * Each of the four straight directions has a bit for every cell, laid out so that the run goes toward higher bit
 * numbers, and from the high bit of a word to the low. So one count of leading zeros scans 32 cells, whichever way it
 * runs. The first build takes four cells at a time, a byte of a word each, so the arrays of bytes have a little slack.
 */
export class JumpTable implements Table {
  /** With the index of nodes that a search adds. */
  static readonly BYTES_PER_CELL: number = 6.5;

  readonly signatureOf: Uint16Array;
  readonly signatures: Signatures;
  readonly bits: Int32Array;
  /** For each straight direction, at `2 * direction`: the bit of the padded corner, then the shifts for x and y. */
  readonly layout: Int32Array;
  /** The distance to the next cell in each direction. */
  readonly offsets: Int32Array;
  readonly terrain: Terrain;
  readonly rules: JumpRules;

  constructor(terrain: Terrain, rules: JumpRules) {
    const { open, stride, height } = terrain;
    // Columns are padded to whole bytes, and each direction's bits to whole words.
    const tall = (height + 9) & ~7;
    const bitsPerDirection = 32 * Math.ceil((tall * stride) / 32);
    checkScratch(Math.max(open.length * JumpTable.BYTES_PER_CELL, 4 * bitsPerDirection));
    this.terrain = terrain;
    this.rules = rules;
    this.bits = new Int32Array(bitsPerDirection / 8 + 2);
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * stride + dx);
    this.signatures = new Signatures(terrain, rules, this.offsets);
    const north = [bitsPerDirection - 1, -tall, -1, 0];
    const west = [4 * bitsPerDirection - 1, -1, -stride, 0];
    this.layout = Int32Array.of(...north, bitsPerDirection, 1, stride, 0, 2 * bitsPerDirection, tall, 1, 0, ...west);
    const stops = new Uint8Array(bitsPerDirection + 4).fill(255);
    this.signatureOf = new Uint16Array(this.fillAsIfRegular(new DataView(stops.buffer)));
    irregularCellsOf(terrain)?.forEach((cell) => {
      this.signatureOf[cell] = this.signatures.of(cell);
      stops[cell] = this.stopsOf(this.signatureOf[cell]);
    });
    this.fillRows(new Int32Array(stops.buffer), bitsPerDirection / 32);
    this.fillColumns(new DataView(stops.buffer), tall, bitsPerDirection);
  }

  get needsRebuild(): boolean {
    return this.signatures.overflowed;
  }

  /** The number of a cell's bit. Here x and y count from the padded corner. */
  bitOf(direction: number, x: number, y: number): number {
    const { layout } = this;
    return (
      (layout[2 * direction] + Math.imul(layout[2 * direction + 1], x) + Math.imul(layout[2 * direction + 2], y)) | 0
    );
  }

  repair(edited: number): void {
    const irregular = irregularCellsOf(this.terrain);
    for (let near = 0; near <= 8; near++) {
      const cell = near < 8 ? edited + this.offsets[near] : edited;
      this.refresh(cell, irregular?.has(cell) === true);
    }
  }

  private refresh(cell: number, isIrregular: boolean): void {
    const { bits, offsets } = this;
    const { open, stride } = this.terrain;
    let signature = isIrregular ? this.signatures.of(cell) : 0;
    for (let d = 0; d < 8 && !isIrregular && open[cell] === 1; d++) signature |= open[cell + offsets[d]] << d;
    this.signatureOf[cell] = signature;
    const stops = open[cell] === 0 ? 255 : this.stopsOf(signature);
    const y = (cell / stride) | 0;
    for (let direction = 0; direction < 8; direction += 2) {
      const bit = this.bitOf(direction, cell - y * stride, y);
      bits[bit >> 5] = (bits[bit >> 5] & ~(1 << ~bit)) | (((stops >> direction) & 1) << ~bit);
    }
  }

  /** A bit for each straight direction in which a signature is a jump point. */
  private stopsOf(signature: number): number {
    const { rows } = this.signatures;
    let stops = 0;
    for (let d = 0; d < 8; d += 2) if (rows[8 * signature + d] >= JUMP_POINT) stops |= 1 << d;
    return stops;
  }

  /** Returns each cell's open neighbours, and fills a byte of the directions that stop there. Shifts by up to 7 stay in a byte. */
  private fillAsIfRegular(stops: DataView): Uint8Array {
    const bySignature = new Uint8Array(REGULAR_SIGNATURES).map((_, signature) => this.stopsOf(signature));
    const { stride } = this.terrain;
    const cells = this.terrain.open.length;
    const [padded, signatures] = [new Uint8Array(cells + 4), new Uint8Array(cells + 4)];
    padded.set(this.terrain.open);
    const [open, into] = [new DataView(padded.buffer), new DataView(signatures.buffer)];
    for (let cell = stride + 1; cell < cells - stride - 1; cell += 4) {
      const above = cell - stride;
      const below = cell + stride;
      let around = (open.getInt32(cell + 1, true) << 2) | (open.getInt32(cell - 1, true) << 6);
      around |=
        (open.getInt32(above - 1, true) << 7) | open.getInt32(above, true) | (open.getInt32(above + 1, true) << 1);
      around |= (open.getInt32(below + 1, true) << 3) | (open.getInt32(below, true) << 4);
      around |= open.getInt32(below - 1, true) << 5;
      const openBytes = Math.imul(open.getInt32(cell, true), 255);
      into.setInt32(cell, around & openBytes, true);
      const low = bySignature[around & 255] | (bySignature[(around >> 8) & 255] << 8);
      const high = bySignature[(around >> 16) & 255] | (bySignature[around >>> 24] << 8);
      stops.setInt32(cell, low | (high << 16) | ~openBytes, true);
    }
    return signatures;
  }

  /** Each product gathers the low bits of four bytes in its top four: one in their order, and one reversed. */
  private fillRows(stops: Int32Array, words: number): void {
    const { bits } = this;
    for (let i = 0; i < 8 * words; i++) {
      const shift = 4 * (i & 7);
      bits[words + (i >> 3)] |= (Math.imul((stops[i] >> 2) & LOW_BITS, 0x80402010) >>> 28) << (28 - shift);
      bits[4 * words - 1 - (i >> 3)] |= (Math.imul((stops[i] >> 6) & LOW_BITS, 0x10204080) >>> 28) << shift;
    }
  }

  /** Eight rows make a byte for each column, southward from its high bit and northward from its low. */
  private fillColumns(stops: DataView, tall: number, bitsPerDirection: number): void {
    const { bits } = this;
    const { stride } = this.terrain;
    for (let y = 0; y < tall; y += 8) {
      for (let x = 0; x < stride; x += 4) {
        let south = 0;
        let north = 0;
        for (let row = 0; row < 8; row++) {
          const four = stops.getInt32((y + row) * stride + x, true);
          south = (south << 1) | ((four >> 4) & LOW_BITS);
          north |= (four & LOW_BITS) << row;
        }
        for (let column = x; column < x + 4 && column < stride; column++, south >>= 8, north >>= 8) {
          const bit = column * tall + y;
          bits[(2 * bitsPerDirection + bit) >> 5] |= (south & 255) << (24 - (bit & 31));
          bits[(bitsPerDirection - 1 - bit) >> 5] |= (north & 255) << (bit & 31);
        }
      }
    }
  }
}

/** The distance from a cell's bit to the next stop after it. */
export function runLength(bits: Int32Array, from: number): number {
  const bit = from + 1;
  let word = bit >> 5;
  const ahead = (bits[word] << bit) | ((bits[word + 1] >>> 1) >>> ~bit);
  if (ahead !== 0) return 1 + Math.clz32(ahead);
  for (const last = word + LONGEST_RUN / 32; ++word < last; ) {
    if (bits[word] !== 0) return (word << 5) + Math.clz32(bits[word]) - from;
  }
  return (word << 5) - from;
}

export const jumpTableOf: (terrain: Terrain, rules: JumpRules) => JumpTable = /* @__PURE__ */ tableBy(
  (terrain, rules: JumpRules) => new JumpTable(terrain, rules),
);
