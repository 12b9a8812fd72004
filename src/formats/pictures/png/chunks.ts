import { crc32 } from "@exodus/bytes/crc.js";
import { quote } from "../../../model/quote.js";
import { viewOf } from "../../decoding/inflate.js";
import { badMap } from "../../map.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10];
const NEEDED = ["IHDR", "PLTE", "tRNS", "IDAT"];

/** The data of the chunks that bear on the pixels, by type. `onHeader` sees the header before anything else is read. */
export function readChunks(bytes: Uint8Array, onHeader: (header: DataView) => void): Map<string, Uint8Array> {
  if (SIGNATURE.some((byte, i) => bytes[i] !== byte)) {
    throw badMap("The data doesn't begin as a PNG does. A PNG must be read and copied as bytes, not as text.");
  }
  const view = viewOf(bytes);
  const parts = new Map<string, Uint8Array[]>();
  for (let at = 8; ; ) {
    const end = at + 12 > bytes.length ? Infinity : at + 12 + view.getUint32(at);
    if (end > bytes.length) throw badMap(`The PNG is cut short, in the chunk at byte ${at}.`);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((at === 8) !== (type === "IHDR") || (at === 8 && end !== 33)) {
      throw badMap(`The PNG has ${quote(type)} at byte ${at}. It must have one header, as its first chunk.`);
    }
    if (at === 8) onHeader(viewOf(bytes.subarray(16, 29)));
    if (type === "IEND") break;
    // The check covers the type, so it also catches a needed chunk whose name is damaged.
    if (crc32(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4)) {
      throw badMap(`The PNG is damaged: the chunk ${quote(type)} at byte ${at} fails its check.`);
    }
    const [data, earlier] = [bytes.subarray(at + 8, end - 4), parts.get(type)];
    if (!NEEDED.includes(type)) {
      // A capital first letter says that the picture can't be read rightly without the chunk.
      if ((bytes[at + 4] & 0x20) === 0)
        throw badMap(`The PNG has an unknown critical chunk, ${quote(type)}, at byte ${at}.`);
    } else if (earlier === undefined) parts.set(type, [data]);
    else if (type === "IDAT") earlier.push(data);
    else if (crc32(earlier[0]) !== crc32(data)) throw badMap(`The PNG has two ${quote(type)} chunks that differ.`);
    at = end;
  }
  return new Map([...parts].map(([type, list]) => [type, join(list)]));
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
