import { Decompress, decompress } from "fzstd";
import { TurnwiseError } from "../../model/error.js";
import { collectChunks, damaged, unpacking, wrongSize } from "./inflate.js";

/** The window that Zstandard asks every decoder to allow. */
const USUAL_WINDOW = 1 << 23;
const LARGEST_BLOCK = 1 << 17;

/** Unpacks one frame of a known size. The decoder allocates what a header claims, so the claims are checked first. */
export function unzstd(packed: Uint8Array, size: number): Uint8Array {
  const { declared, window, blocks } = readFrame(packed);
  if (Math.max(declared ?? 0, window) > Math.max(2 ** 30, size)) {
    throw new TurnwiseError("TOO_LARGE", "The compressed data claims more than the limit of 2^28 tiles.");
  }
  if (declared !== null && declared !== size) throw wrongSize(declared > size ? "more" : "less", size);
  if (blocks * LARGEST_BLOCK < size) throw wrongSize("less", size);
  if (declared !== null) return unpacking(() => decompress(packed));
  if (window > Math.max(USUAL_WINDOW, 2 * size)) throw wrongSize("more", size);
  return collectChunks(size, (onChunk) => new Decompress(onChunk).push(packed, true));
}

/** Reads a frame's header and steps over its blocks (RFC 8878, section 3.1.1). */
function readFrame(bytes: Uint8Array): { declared: number | null; window: number; blocks: number } {
  let at = 0;
  const take = (length: number): number => {
    if (at + length > bytes.length) throw damaged();
    at += length;
    return bytes.subarray(at - length, at).reduceRight((value, byte) => 256 * value + byte, 0);
  };
  if (take(4) !== 0xfd2fb528) throw damaged();
  const flags = take(1);
  const oneSegment = (flags & 0x20) !== 0;
  const descriptor = oneSegment ? 0 : take(1);
  take([0, 1, 2, 4][flags & 3]);
  const sizeBytes = [oneSegment ? 1 : 0, 2, 4, 8][flags >> 6];
  const declared = sizeBytes === 0 ? null : take(sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  let blocks = 0;
  for (let last = false; !last; blocks++) {
    const header = take(3);
    last = (header & 1) === 1;
    at += (header & 6) === 2 ? 1 : header >> 3;
  }
  if (at + (flags & 4) !== bytes.length) throw damaged();
  return { declared, window: 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8), blocks };
}
