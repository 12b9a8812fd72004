import { encode } from "fast-png";
import { channelsOf, type Mosaic } from "../shapes/picture.js";

const DEPTHS = [1, 2, 4, 8] as const;

/** A pixel for each square, in as few bits as the paints in use need: one, for bare walls. */
export function mosaicToPng({ columns, rows, squares, paints }: Mosaic): Uint8Array {
  const used = new Uint8Array(paints.length);
  for (let at = 0; at < squares.length; at++) used[squares[at]] = 1;
  const kept = paints.filter((_, paint) => used[paint] === 1);
  const places = Uint8Array.from(paints, (paint) => kept.indexOf(paint));
  const depth = DEPTHS.find((bits) => kept.length <= 1 << bits) ?? 8;
  const stride = Math.ceil((columns * depth) / 8);
  const data = new Uint8Array(stride * rows);
  for (let y = 0; y < rows; y++) {
    // A PNG packs a row from the high bits of each byte down.
    for (let x = 0, bit = 0; x < columns; x++, bit += depth) {
      data[y * stride + (bit >> 3)] |= places[squares[y * columns + x]] << (8 - depth - (bit & 7));
    }
  }
  const clear = kept.some(({ opacity }) => opacity < 1);
  const palette = kept.map(({ colour, opacity }) => [
    ...channelsOf(colour),
    ...(clear ? [Math.round(255 * opacity)] : []),
  ]);
  return encode({ width: columns, height: rows, channels: 1, depth, data, palette }, { zlib: { level: 6 } });
}
