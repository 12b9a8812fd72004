import { Gunzip, Unzlib } from "fflate/browser";
import { TurnwiseError } from "../../model/error.js";
import { badMap } from "../map.js";

/** Deflate grows at most this many times. */
const GREATEST_RATIO = 1032;
const SLICE = 1 << 14;

/** Unpacks data whose size is known. It goes a slice at a time, so that it stops early on data that holds more. */
export function inflate(packed: Uint8Array, wrapper: "zlib" | "gzip", size: number): Uint8Array {
  if (packed.length * GREATEST_RATIO < size) throw wrongSize("less", size);
  return collectChunks(size, (onChunk) => {
    const stream = wrapper === "zlib" ? new Unzlib(onChunk) : new Gunzip(onChunk);
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  });
}

/** Joins what a streaming decompressor gives, which must come to exactly `size` bytes. */
export function collectChunks(size: number, unpack: (onChunk: (chunk: Uint8Array) => void) => void): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const onChunk = (chunk: Uint8Array): void => {
    if (length + chunk.length > size) throw wrongSize("more", size);
    bytes.set(chunk, length);
    length += chunk.length;
  };
  unpacking(() => unpack(onChunk));
  if (length < size) throw wrongSize("less", size);
  return bytes;
}

/** Runs a decompressor, and reports its failure as bad data. */
export function unpacking<Result>(unpack: () => Result): Result {
  try {
    return unpack();
  } catch (error) {
    throw error instanceof TurnwiseError ? error : damaged();
  }
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function damaged(): TurnwiseError {
  return badMap("The compressed data is damaged or cut short.");
}

export function wrongSize(how: "more" | "less", size: number): TurnwiseError {
  return badMap(`The compressed data holds ${how} than the ${size} bytes that the width and the height call for.`);
}
