import { checkGridSize } from "../../model/limits.js";
import { badMap, type MapContent, type Source } from "../map.js";
import { type Judge, mazeOfPicture, type Picture, type Verdicts } from "./picture.js";

export function readPgm(source: Source): MapContent {
  return mazeOfPicture(decodePgm(source), source);
}

/** Netpbm's grey map: P5 has binary samples, high byte first, and P2 has decimal ones. */
export function decodePgm(source: Source): Picture {
  const binary = String.fromCharCode(...source.bytes(2)) === "P5";
  const bytes = binary ? source.bytes() : new TextEncoder().encode(source.text().trimStart());
  if (!binary && !(bytes[0] === 0x50 && bytes[1] === 0x32)) throw badMap('A PGM begins with "P5" or "P2".');
  const scanner = new Scanner(bytes);
  const [width, height, white] = ["width", "height", "greatest grey"].map((what) => {
    const value = scanner.number();
    if (value < 0) throw badMap(`The PGM's header has no ${what} at byte ${scanner.at}.`);
    return value;
  });
  checkGridSize(width, height);
  if (white < 1 || white > 65535) throw badMap(`The PGM's greatest grey is ${white}. It must be from 1 to 65535.`);
  const count = width * height;
  const samples = binary ? scanner.binary(count, white > 255 ? 2 : 1) : scanner.decimal(count);
  return {
    width,
    height,
    paint(judge: Judge, into: Verdicts, first: number, stride: number): void {
      const verdicts = new Float64Array(white + 1).map((_, grey) => judge(grey / white, grey / white, grey / white, 1));
      for (let y = 0, i = 0; y < height; y++) {
        for (let x = 0; x < width; x++, i++) {
          if (samples[i] > white) throw badMap(`The pixel (${x}, ${y}) is past the PGM's greatest grey, ${white}.`);
          into[first + y * stride + x] = verdicts[samples[i]];
        }
      }
    },
  };
}

class Scanner {
  at: number = 2;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** The next number, or -1. */
  number(): number {
    const { bytes } = this;
    this.skipBlanks();
    const start = this.at;
    let value = 0;
    while (bytes[this.at] >= 0x30 && bytes[this.at] <= 0x39) value = 10 * value + bytes[this.at++] - 0x30;
    return this.at > start ? value : -1;
  }

  binary(count: number, size: number): Uint8Array | Uint16Array {
    const { bytes } = this;
    if (bytes[this.at] === 0x23) this.skipComment();
    // One blank ends the header. A CRLF there shows only by the file being a byte longer than it should be.
    const crlf = bytes[this.at] === 13 && bytes[this.at + 1] === 10 && bytes.length - this.at - 2 >= count * size;
    const data = bytes.subarray(this.at + (crlf ? 2 : 1));
    if (data.length < count * size) throw cutShort(Math.floor(data.length / size), count);
    this.at = bytes.length - data.length + count * size;
    this.end();
    return size === 1 ? data : new Uint16Array(count).map((_, i) => (data[2 * i] << 8) | data[2 * i + 1]);
  }

  decimal(count: number): Uint32Array {
    const samples = new Uint32Array(Math.min(count, this.bytes.length));
    for (let i = 0; i < count; i++) {
      const value = this.number();
      if (value < 0 && this.at >= this.bytes.length) throw cutShort(i, count);
      if (value < 0) throw badMap(`The PGM has no number at byte ${this.at}, where pixel ${i + 1} should be.`);
      samples[i] = Math.min(value, 65536);
    }
    this.end();
    return samples;
  }

  /** More pixels than the header gives mean a wrong size, which would shear the map. A second picture may follow. */
  private end(): void {
    this.skipBlanks();
    if (this.at >= this.bytes.length || (this.bytes[this.at] === 0x50 && this.bytes[this.at + 1] === 0x35)) return;
    throw badMap(`The PGM has more pixels than its header gives, from byte ${this.at}.`);
  }

  private skipBlanks(): void {
    for (const { bytes } = this; ; this.at++) {
      if (bytes[this.at] === 0x23) this.skipComment();
      if (!(bytes[this.at] === 32 || (bytes[this.at] >= 9 && bytes[this.at] <= 13))) return;
    }
  }

  private skipComment(): void {
    while (this.at < this.bytes.length && this.bytes[this.at] !== 10 && this.bytes[this.at] !== 13) this.at++;
  }
}

function cutShort(found: number, count: number): Error {
  return badMap(`The PGM is cut short: it ends after ${found} of its ${count} pixels.`);
}
