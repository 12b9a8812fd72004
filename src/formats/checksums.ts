// fflate checks no sum when it unpacks, and a damaged file must not pass for another map.
// It does write one when it packs, so these store the bytes uncompressed and take the sum from the end.
import { gzipSync, zlibSync } from "fflate/browser";

/** The sum of PNG and gzip. */
export function crc32(bytes: Uint8Array): number {
  return viewOf(gzipSync(bytes, { level: 0, mtime: 0 }).subarray(-8)).getUint32(0, true);
}

/** The sum of zlib. */
export function adler32(bytes: Uint8Array): number {
  return viewOf(zlibSync(bytes, { level: 0 }).subarray(-4)).getUint32(0);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
