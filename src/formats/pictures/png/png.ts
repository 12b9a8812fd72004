import { checkGridSize, checkScratch } from "../../../model/limits.js";
import { inflate } from "../../decoding/inflate.js";
import { badMap, type MapContent, type Source } from "../../map.js";
import { type Judge, mazeOfPicture, type Picture, type Verdicts } from "../picture.js";
import { readChunks } from "./chunks.js";
import { unfilter } from "./filters.js";

const PALETTE = 3;
const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** For each pass: its first column and row, then its steps across and down. */
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

/** In a table of samples: the palette has no such entry. */
const NO_COLOUR = -1;

export function readPng(source: Source): MapContent {
  return mazeOfPicture(decodePng(source), source);
}

/**
 * fast-png isn't used here: it unpacks without a bound, pads short data with zeros, and misreads interlacing below
 * 8 bits. The picture can be painted once, since its rows are unfiltered in place.
 */
export function decodePng(source: Source): Picture {
  let [width, height, depth, type, interlace] = [0, 0, 0, 0, 0];
  const chunks = readChunks(source.bytes(), (header) => {
    [width, height] = [header.getUint32(0), header.getUint32(4)];
    [depth, type, interlace] = [8, 9, 12].map((at) => header.getUint8(at));
    checkGridSize(width, height);
    if (COLOUR_TYPES[type]?.depths.includes(depth) && interlace <= 1 && header.getUint16(10) === 0) return;
    throw badMap(`The PNG's header is not valid, with colour type ${type}, depth ${depth} and interlace ${interlace}.`);
  });
  const { channels } = COLOUR_TYPES[type];
  const passes = (interlace ? ADAM7 : ["0011"]).map((pass) => {
    const [left, top, across, down] = Array.from(pass, Number);
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    const rowBytes = Math.ceil((columns * channels * depth) / 8);
    return {
      left,
      top,
      across,
      down,
      columns,
      rows,
      rowBytes,
      size: columns > 0 && rows > 0 ? rows * (rowBytes + 1) : 0,
    };
  });
  const size = passes.reduce((sum, pass) => sum + pass.size, 0);
  checkScratch(size);
  const packed = chunks.get("IDAT");
  if (packed === undefined) throw badMap("The PNG has no pixels: its IDAT chunk is missing.");
  const filtered = source.quickInflate?.(packed, size) ?? inflate(packed, "zlib", size);
  return {
    width,
    height,
    paint(judge: Judge, into: Verdicts, first: number, stride: number): void {
      const table = channels === 1 ? sampleTable(judge, type, depth, chunks) : null;
      const pixel = table === null ? pixelJudge(judge, channels, depth, chunks.get("tRNS")) : null;
      let at = 0;
      for (const { left, top, across, down, columns, rows, rowBytes } of passes.filter((pass) => pass.size > 0)) {
        let above: Uint8Array = new Uint8Array(rowBytes + 1);
        for (let row = 0; row < rows; row++, at += rowBytes + 1) {
          const line = filtered.subarray(at, at + rowBytes + 1);
          unfilter(line, above, Math.ceil((channels * depth) / 8));
          above = line;
          const samples = depth === 16 ? wideSamples(line) : line.subarray(1);
          const cell = first + (top + row * down) * stride + left;
          if (pixel !== null) for (let x = 0; x < columns; x++) into[cell + x * across] = pixel(samples, x * channels);
          else if (paintSamples(samples, columns, depth, table as Float64Array, into, cell, across) < 0) {
            throw badMap(`Row ${top + row * down} of the PNG has a colour that its palette lacks.`);
          }
        }
      }
    },
  };
}

/** A row's samples of 16 bits, which come high byte first after the filter's type. */
function wideSamples(line: Uint8Array): Uint16Array {
  const samples = new Uint16Array(line.length >> 1);
  for (let i = 0; i < samples.length; i++) samples[i] = (line[2 * i + 1] << 8) | line[2 * i + 2];
  return samples;
}

/** The verdict on each value of a grey or palette sample. */
function sampleTable(judge: Judge, type: number, depth: number, chunks: ReadonlyMap<string, Uint8Array>): Float64Array {
  const [palette, clear] = [chunks.get("PLTE") ?? [], chunks.get("tRNS") ?? []];
  const white = 2 ** depth - 1;
  return new Float64Array(white + 1).map((_, sample) => {
    if (type !== PALETTE) {
      const grey = sample / white;
      return judge(grey, grey, grey, clear.length === 2 && sample === (clear[0] << 8) + clear[1] ? 0 : 1);
    }
    if (3 * sample + 3 > palette.length) return NO_COLOUR;
    const [red, green, blue] = [0, 1, 2].map((channel) => palette[3 * sample + channel] / 255);
    return judge(red, green, blue, (clear[sample] ?? 255) / 255);
  });
}

/** Returns a negative number if it wrote `NO_COLOUR`. Samples below 8 bits are packed from the high bit of a byte down. */
function paintSamples(
  samples: ArrayLike<number>,
  count: number,
  depth: number,
  table: Float64Array,
  into: Verdicts,
  first: number,
  step: number,
): number {
  const unit = depth === 16 ? 4 : 3;
  const top = (1 << unit) - depth;
  const mask = table.length - 1;
  let seen = 0;
  for (let x = 0, bit = 0, cell = first; x < count; x++, bit += depth, cell += step) {
    const verdict = table[(samples[bit >>> unit] >> (top - (bit & top))) & mask];
    into[cell] = verdict;
    seen |= verdict;
  }
  return seen;
}

function pixelJudge(
  judge: Judge,
  channels: number,
  depth: number,
  clear: Uint8Array | undefined,
): (samples: ArrayLike<number>, at: number) => number {
  const full = 2 ** depth - 1;
  const key = [0, 2, 4].map((at) => (clear?.length === 6 ? (clear[at] << 8) + clear[at + 1] : -1));
  return (samples, at) => {
    const red = samples[at];
    if (channels === 2) return judge(red / full, red / full, red / full, samples[at + 1] / full);
    const green = samples[at + 1];
    const blue = samples[at + 2];
    const alpha = channels === 4 ? samples[at + 3] / full : +(red !== key[0] || green !== key[1] || blue !== key[2]);
    return judge(red / full, green / full, blue / full, alpha);
  };
}
