import { encode } from "fast-png";
import type { Picture, Shape } from "../shapes/picture.js";
import { PixelCanvas } from "./pixel-canvas.js";
import { RunLengthPng } from "./run-length-png.js";

/** A picture that is mostly paper, flat fills and straight lines, with no side past 2^15. */
export interface LineArt extends Omit<Picture, "shapes"> {
  /** At least the shapes that reach the rows from `top` up to `bottom`, moved up by `top`. */
  readonly shapesWithin: (top: number, bottom: number) => Iterable<Shape>;
}

/** Line art of more pixels than this is drawn in bands of this many, and written by runs. */
const BAND = 2 ** 22;

export function toPng({ width, height, title, paper, shapes }: Picture): Uint8Array<ArrayBuffer> {
  const canvas = new PixelCanvas(width, height, paper);
  for (const shape of shapes) canvas.draw(shape);
  const text = title ? { Title: inLatin1(title) } : undefined;
  return encode(
    { width, height, channels: 3, data: canvas.rgb, text },
    { zlib: { level: 4 } },
  ) as Uint8Array<ArrayBuffer>;
}

export function lineArtToPng({ shapesWithin, ...page }: LineArt): Uint8Array<ArrayBuffer> {
  const { width, height, title, paper } = page;
  if (width * height <= BAND) return toPng({ ...page, shapes: [...shapesWithin(0, height)] });
  const rows = Math.floor(BAND / width);
  const canvas = new PixelCanvas(width, rows, paper);
  const png = new RunLengthPng(width);
  for (let top = 0; top < height; top += rows) {
    if (top > 0) canvas.clear(paper);
    for (const shape of shapesWithin(top, top + rows)) canvas.draw(shape);
    png.addRows(canvas.rgb, Math.min(rows, height - top));
  }
  return png.finish(title && inLatin1(title));
}

/** A PNG's plain text holds only the printable part of Latin-1. */
function inLatin1(text: string): string {
  return text.replace(/[^ -~\u00a0-\u00ff]/gu, "?");
}
