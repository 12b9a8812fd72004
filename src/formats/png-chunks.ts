import { quote } from "../model/quote.js";
import { crc32 } from "./checksums.js";
import { badMap } from "./map.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10];
const STORED_BLOCK = 0xffff;
const NEEDED = ["IHDR", "PLTE", "tRNS", "IDAT"];

/** The data of the chunks that bear on the pixels, by type. `onHeader` sees the header before anything else is read. */
export function readChunks(bytes: Uint8Array, onHeader: (header: DataView) => void): Map<string, Uint8Array> {
  if (SIGNATURE.some((byte, i) => bytes[i] !== byte)) {
    throw badMap("The data doesn't begin as a PNG does. A PNG must be read and copied as bytes, not as text.");
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts = new Map<string, Uint8Array[]>();
  for (let at = 8; ; ) {
    const end = at + 12 > bytes.length ? Infinity : at + 12 + view.getUint32(at);
    if (end > bytes.length) throw badMap(`The PNG is cut short, in the chunk at byte ${at}.`);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((at === 8) !== (type === "IHDR") || (at === 8 && end !== 33)) {
      throw badMap(`The PNG has ${quote(type)} at byte ${at}. It must have one header, as its first chunk.`);
    }
    if (at === 8) onHeader(new DataView(bytes.buffer, bytes.byteOffset + 16, 13));
    if (type === "IEND") break;
    // The check covers the type, so it also catches a needed chunk whose name is damaged.
    if (crc32(bytes.subarray(at + 4, end - 4)) !== view.getInt32(end - 4)) {
      throw badMap(`The PNG is damaged: the chunk ${quote(type)} at byte ${at} fails its check.`);
    }
    if (NEEDED.includes(type) && !parts.has(type)) parts.set(type, []);
    parts.get(type)?.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  return new Map([...parts].map(([type, list]) => [type, join(list)]));
}

/** Filtered rows as a plain PNG of their own, unchecked and uncompressed. */
export function wrapRows(
  rows: Uint8Array,
  width: number,
  height: number,
  depth: number,
  colourType: number,
): Uint8Array {
  const word = (value: number): number[] => [value >>> 24, value >>> 16, value >>> 8, value];
  const head = (type: string, length: number): number[] => [
    ...word(length),
    ...Array.from(type, (c) => c.charCodeAt(0)),
  ];
  const header = [...head("IHDR", 13), ...word(width), ...word(height), depth, colourType, 0, 0, 0, ...word(0)];
  const blocks: Uint8Array[] = [Uint8Array.of(0x78, 1)];
  for (let at = 0; at < rows.length; at += STORED_BLOCK) {
    const block = rows.subarray(at, at + STORED_BLOCK);
    const { length } = block;
    blocks.push(Uint8Array.of(+(at + length === rows.length), length, length >> 8, ~length, ~length >> 8), block);
  }
  blocks.push(new Uint8Array(4));
  const size = blocks.reduce((sum, block) => sum + block.length, 0);
  const before = Uint8Array.from([...SIGNATURE, ...header, ...head("IDAT", size)]);
  return join([before, ...blocks, Uint8Array.from([...word(0), ...head("IEND", 0), ...word(0)])]);
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
