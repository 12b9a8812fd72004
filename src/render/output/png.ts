import { encode } from "fast-png";
import type { Picture, Shape } from "../shapes/picture.js";
import { PixelCanvas } from "./pixel-canvas.js";

/** A picture whose shapes are read once. */
export interface Raster extends Omit<Picture, "shapes"> {
  readonly shapes: Iterable<Shape>;
}

export function toPng({ width, height, title, paper, shapes }: Raster): Uint8Array<ArrayBuffer> {
  const canvas = new PixelCanvas(width, height, paper);
  for (const shape of shapes) {
    if ("lines" in shape) canvas.stroke(shape);
    else if ("polygons" in shape) canvas.fill(shape);
    else canvas.lay(shape);
  }
  // A PNG's plain text holds only the printable part of Latin-1.
  const text = title ? { Title: title.replace(/[^ -~\u00a0-\u00ff]/gu, "?") } : undefined;
  return encode(
    { width, height, channels: 3, data: canvas.rgb, text },
    { zlib: { level: 4 } },
  ) as Uint8Array<ArrayBuffer>;
}
