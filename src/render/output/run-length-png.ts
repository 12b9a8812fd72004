// A large drawing is nearly all paper, flat fills and straight lines. With each row written as its difference from the
// row above (PNG's Up filter), those are runs of one pixel, which this writes in deflate's fixed codes (RFC 1951).
// A general compressor hashes every byte, and takes ten times as long for a file of two thirds the size.
import crc32 from "crc-32";
import { lengthen } from "../../queues/grow.js";

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
const UP_FILTER = 2;
const END_OF_BLOCK = 256;
/** The pixels that one of deflate's matches can cover. */
const LONGEST_MATCH = 86;
/** Three bytes back, as five bits in the order in which they are written. */
const PIXEL_DISTANCE = 0b01000;
const ADLER_MODULUS = 65_521;

/** Writes an opaque picture, some rows at a time. */
export class RunLengthPng {
  private readonly stream: RunStream = new RunStream();
  private readonly width: number;
  private height: number = 0;
  private readonly lastRow: Uint8Array;

  constructor(width: number) {
    this.width = width;
    this.lastRow = new Uint8Array(3 * width);
  }

  addRows(rgb: Uint8Array, count: number): void {
    const stride = 3 * this.width;
    let above = new DataView(this.lastRow.buffer);
    for (let y = 0; y < count; y++) {
      const row = new DataView(rgb.buffer, rgb.byteOffset + y * stride, stride);
      this.stream.addRow(row, above, stride);
      above = row;
    }
    this.lastRow.set(rgb.subarray((count - 1) * stride, count * stride));
    this.height += count;
  }

  /** `title` must be in Latin-1. */
  finish(title: string | undefined): Uint8Array<ArrayBuffer> {
    // After the size: 8 bits to a channel, RGB, and no interlacing.
    const header = [...bigEndian(this.width), ...bigEndian(this.height), 8, 2, 0, 0, 0];
    const chunks: [string, ArrayLike<number>][] = [["IHDR", header]];
    if (title) chunks.push(["tEXt", latin1(`Title\0${title}`)]);
    chunks.push(["IDAT", this.stream.finish()], ["IEND", []]);
    const file = new Uint8Array(chunks.reduce((size, [, data]) => size + 12 + data.length, SIGNATURE.length));
    file.set(SIGNATURE);
    let at = SIGNATURE.length;
    for (const [name, data] of chunks) {
      const end = at + 8 + data.length;
      file.set([...bigEndian(data.length), ...latin1(name)], at);
      file.set(data, at + 8);
      file.set(bigEndian(crc32.buf(file.subarray(at + 4, end))), end);
      at = end + 4;
    }
    return file;
  }
}

/** A zlib stream of one block. */
class RunStream {
  /** For each byte, and for a match of each number of pixels: its bits times 32, plus how many they are. */
  private readonly literals: Int32Array = Int32Array.from({ length: END_OF_BLOCK + 1 }, (_, byte) => codeOf(byte));
  private readonly matches: Int32Array = Int32Array.from(
    { length: LONGEST_MATCH + 1 },
    (_, count) => count && matchOf(3 * count),
  );
  private bytes: Uint8Array = Uint8Array.of(0x78, 0x01);
  private size: number = 2;
  /** The bits that don't yet fill a byte. The first three say that this block is the last, and has fixed codes. */
  private bits: number = 0b011;
  private bitCount: number = 3;
  /** The two sums of Adler-32. */
  private sum: number = 1;
  private sumOfSums: number = 0;

  addRow(row: DataView, above: DataView, stride: number): void {
    const needed = this.size + 2 * stride + 16;
    if (needed > this.bytes.length) this.bytes = lengthen(this.bytes, 2 * needed);
    this.put(this.literals[UP_FILTER]);
    this.sum += UP_FILTER;
    this.sumOfSums += this.sum;
    for (let at = 0; at < stride; ) {
      const pixel = differenceAt(row, above, at);
      let end = pixel === 0 ? endOfSame(row, above, at + 3, stride) : at + 3;
      while (end < stride && differenceAt(row, above, end) === pixel) end += 3;
      this.addRun(pixel, ((end - at) / 3) | 0);
      at = end;
    }
    this.sum %= ADLER_MODULUS;
    this.sumOfSums %= ADLER_MODULUS;
  }

  finish(): Uint8Array {
    this.put(this.literals[END_OF_BLOCK]);
    if (this.bitCount > 0) this.bytes[this.size++] = this.bits;
    this.bytes.set(bigEndian((this.sumOfSums << 16) | this.sum), this.size);
    return this.bytes.subarray(0, this.size + 4);
  }

  private addRun(pixel: number, count: number): void {
    const { literals, matches } = this;
    const red = pixel >> 16;
    const green = (pixel >> 8) & 255;
    const blue = pixel & 255;
    this.put(literals[red]);
    this.put(literals[green]);
    this.put(literals[blue]);
    for (let left = count - 1; left > 0; left -= LONGEST_MATCH) this.put(matches[Math.min(left, LONGEST_MATCH)]);
    // What adding each byte in turn would give. A row of 2^15 pixels keeps both sums below 2^53.
    const total = red + green + blue;
    this.sumOfSums += count * (3 * this.sum + 3 * red + 2 * green + blue + 1.5 * total * (count - 1));
    this.sum += count * total;
  }

  private put(code: number): void {
    let bits = this.bits | ((code >> 5) << this.bitCount);
    let count = this.bitCount + (code & 31);
    for (; count >= 8; count -= 8, bits >>= 8) this.bytes[this.size++] = bits;
    this.bits = bits;
    this.bitCount = count;
  }
}

function differenceAt(row: DataView, above: DataView, at: number): number {
  const red = (row.getUint8(at) - above.getUint8(at)) & 255;
  const green = (row.getUint8(at + 1) - above.getUint8(at + 1)) & 255;
  return (red << 16) | (green << 8) | ((row.getUint8(at + 2) - above.getUint8(at + 2)) & 255);
}

/** Skips the pixels that are as those above them, four at a time. */
function endOfSame(row: DataView, above: DataView, first: number, stride: number): number {
  let at = first;
  for (; at + 12 <= stride; at += 12) {
    const change =
      (row.getInt32(at, true) ^ above.getInt32(at, true)) | (row.getInt32(at + 4, true) ^ above.getInt32(at + 4, true));
    if ((change | (row.getInt32(at + 8, true) ^ above.getInt32(at + 8, true))) !== 0) break;
  }
  return at;
}

/** A symbol's fixed code. Deflate writes a code from its high bit, and all else from the low. */
function codeOf(symbol: number): number {
  const [offset, length] = symbol < 144 ? [48, 8] : symbol < 256 ? [256, 9] : symbol < 280 ? [-256, 7] : [-88, 8];
  let reversed = 0;
  for (let bit = 0; bit < length; bit++) reversed = (reversed << 1) | (((symbol + offset) >> bit) & 1);
  return (reversed << 5) | length;
}

/** A match of so many bytes, one pixel back: the symbol of its length, that symbol's extra bits, and the distance. */
function matchOf(length: number): number {
  const excess = length - 3;
  const extra = length === 258 ? 0 : Math.max(0, 29 - Math.clz32(excess));
  const code = codeOf(length === 258 ? 285 : 257 + 4 * extra + (excess >> extra));
  const rest = (excess & ((1 << extra) - 1)) | (PIXEL_DISTANCE << extra);
  return code + (rest << ((code & 31) + 5)) + extra + 5;
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >> shift) & 255);
}

function latin1(text: string): number[] {
  return Array.from(text, (character) => character.charCodeAt(0));
}
