import { halvable, hex, type Line, type Mosaic, type Picture, type Shape } from "../shapes/picture.js";
import { documentOf, elementOf, type Figure } from "./figures.js";
import { mosaicToPng } from "./mosaic-png.js";

/** Past this many runs of equal squares, about 60 kB of paths, a mosaic is embedded as a bitmap. */
const MOST_RUNS = 5000;

export function toSvg({ paper, shapes, ...page }: Picture): string {
  return documentOf({ ...page, paper: hex(paper) }, shapes.map(elementOfShape));
}

export function elementOfShape(shape: Shape): string {
  return elementOf(figureOf(shape));
}

function figureOf(shape: Shape): Figure {
  if ("squares" in shape) return mosaicPaths(shape) ?? mosaicImage(shape);
  const { colour, opacity } = shape;
  if ("lines" in shape)
    return { d: shape.lines.map(pathData).join(""), stroke: hex(colour), width: shape.width, opacity };
  return { d: shape.polygons.map((corners) => `${pathData(corners)}z`).join(""), fill: hex(colour), opacity };
}

/** Relative moves are short. Each is the difference of two rounded points, so that rounding never adds up. */
function pathData(line: Line): string {
  const exact = line.map(hundredths);
  let data = `M${exact[0] / 100} ${exact[1] / 100}`;
  for (let i = 2; i < exact.length; i += 2) {
    const [dx, dy] = [(exact[i] - exact[i - 2]) / 100, (exact[i + 1] - exact[i - 1]) / 100];
    data += dy === 0 ? `h${dx}` : dx === 0 ? `v${dy}` : `l${dx} ${dy}`;
  }
  return exact.length === 2 ? `${data}h0` : data;
}

/** One path for each paint, or `undefined` where they would be too long. Equal rows share their rectangles. */
function mosaicPaths({ left, top, columns, rows, zoom, squares, paints }: Mosaic): Figure | undefined {
  const data = paints.map(() => "");
  const rowAt = (y: number): Uint8Array => squares.subarray(y * columns, (y + 1) * columns);
  let runs = 0;
  for (let y = 0, down = 1; y < rows; y += down) {
    const row = rowAt(y);
    for (down = 1; y + down < rows && rowAt(y + down).every((paint, x) => paint === row[x]); ) down++;
    for (let x = 0, across = 1; x < columns; x += across) {
      for (across = 1; x + across < columns && row[x + across] === row[x]; ) across++;
      if (paints[row[x]].opacity === 0) continue;
      if (++runs > MOST_RUNS) return undefined;
      data[row[x]] += `M${x} ${y}h${across}v${down}h-${across}z`;
    }
  }
  // Smoothing would show seams between paints. One paint has none, and its thin walls need it when scaled down.
  const crisp = data.filter(Boolean).length > 1;
  const figures = paints.map(({ colour, opacity }, i) => ({ d: data[i], fill: hex(colour), opacity }));
  return { figures, transform: `translate(${left} ${top}) scale(${zoom})`, crisp };
}

function mosaicImage(whole: Mosaic): Figure {
  const mosaic = whole.zoom === 1 && whole.paints[0].opacity === 0 ? padded(whole) : whole;
  const { left, top, columns, rows, zoom } = mosaic;
  const href = `data:image/png;base64,${base64(mosaicToPng(mosaic))}`;
  // Squares of one pixel are mostly seen scaled down, where picking the nearest would drop whole walls.
  return { href, x: left, y: top, width: columns * zoom, height: rows * zoom, crisp: zoom > 1 };
}

/** The same mosaic with a rim of its first paint, which must be clear. */
function padded(mosaic: Mosaic): Mosaic {
  const [columns, rows] = [mosaic.columns, mosaic.rows].map(halvable);
  const squares = new Uint8Array(columns * rows);
  for (let y = 0; y < mosaic.rows; y++) {
    squares.set(mosaic.squares.subarray(y * mosaic.columns, (y + 1) * mosaic.columns), y * columns);
  }
  return { ...mosaic, columns, rows, squares };
}

function base64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 4096) text += String.fromCharCode(...bytes.subarray(at, at + 4096));
  return btoa(text);
}

export function hundredths(value: number): number {
  return Math.round(100 * value);
}
