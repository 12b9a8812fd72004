import { crc32 } from "@exodus/bytes/crc.js";
import adler32 from "adler-32";
import { within } from "../../model/error.js";
import { quote } from "../../model/quote.js";
import { type Fields, numberOf } from "../decoding/fields.js";
import { damaged, inflate, viewOf } from "../decoding/inflate.js";
import { unzstd } from "../decoding/zstd.js";
import { badMap } from "../map.js";
import type { Patch } from "./layers.js";

/** The top four bits of a global id say how the tile is flipped and rotated. */
export const ID_BITS = 0x0fffffff;

/** A patch's global tile ids, row by row, with their flags. */
export function tileIds(patch: Patch, layer: Fields): Uint32Array {
  try {
    return decode(patch, layer);
  } catch (error) {
    throw within(layer.has("chunks") ? `${layer.place}, chunk (${patch.x}, ${patch.y})` : layer.place, error);
  }
}

function decode({ data, width, height }: Patch, layer: Fields): Uint32Array {
  const count = width * height;
  const encoding = layer.text("encoding", "csv");
  if (Array.isArray(data)) return fromList(data, count, width);
  if (typeof data !== "string") throw badMap("It has no data.");
  if (encoding === "csv") return fromList(data.trim().replace(/,$/, "").split(","), count, width);
  if (encoding !== "base64") throw badMap(`Its encoding is ${quote(encoding)}. Expected "csv" or "base64".`);
  const bytes = unpack(fromBase64(data), layer.text("compression", ""), 4 * count);
  checkCount(bytes.length / 4, count);
  const view = viewOf(bytes);
  return new Uint32Array(count).map((_, i) => view.getUint32(4 * i, true));
}

function fromList(list: readonly unknown[], count: number, width: number): Uint32Array {
  checkCount(list.length, count);
  return new Uint32Array(count).map((_, i) => {
    const id = numberOf(list[i]);
    // Some exporters write the ids of flipped tiles as negative 32-bit numbers.
    if (id === id >>> 0 || (id === (id | 0) && id < -(2 ** 28))) return id;
    throw badMap(`It has ${quote(list[i])} at (${i % width}, ${Math.floor(i / width)}). Expected a tile's id.`);
  });
}

function checkCount(found: number, count: number): void {
  if (found !== count) throw badMap(`It has ${Math.floor(found)} tiles, but its width and height call for ${count}.`);
}

function fromBase64(text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text.replace(/\s+/g, ""));
  } catch {
    throw badMap("Its data is not valid base64.");
  }
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

function unpack(packed: Uint8Array, compression: string, size: number): Uint8Array {
  if (compression === "") return packed;
  if (compression === "zstd") return unzstd(packed, size);
  if (compression !== "zlib" && compression !== "gzip") {
    throw badMap(`Its compression is ${quote(compression)}. Expected "zlib", "gzip" or "zstd".`);
  }
  const bytes = inflate(packed, compression, size);
  // fflate checks no sum, and a damaged file must not pass for another map.
  const end = packed.length;
  const intact =
    end >= 8 &&
    (compression === "zlib"
      ? viewOf(packed).getInt32(end - 4) === adler32.buf(bytes)
      : viewOf(packed).getUint32(end - 8, true) === crc32(bytes));
  if (intact) return bytes;
  throw damaged();
}
