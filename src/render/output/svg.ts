import {
  type Fill,
  halvable,
  hex,
  type Line,
  type Mosaic,
  type Paint,
  type Picture,
  type Shape,
  type Stroke,
} from "../shapes/picture.js";
import { mosaicToPng } from "./mosaic-png.js";
import { escapeXml } from "./xml-text.js";

/** Past this many runs of equal squares, about 60 kB of paths, a mosaic is embedded as a bitmap. */
const MOST_RUNS = 5000;

export function toSvg({ width, height, title, paper, shapes }: Picture): string {
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img">`,
    title ? `<title>${escapeXml(title)}</title>` : "",
    `<rect ${size} fill="${hex(paper)}"/>`,
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ...shapes.map(elementOf),
    "</g>",
    "</svg>\n",
  ]
    .filter((line) => line !== "")
    .join("\n");
}

function elementOf(shape: Shape): string {
  if ("lines" in shape) return strokeElement(shape);
  return "polygons" in shape ? fillElement(shape) : (mosaicPaths(shape) ?? mosaicImage(shape));
}

function fillElement(shape: Fill): string {
  if (shape.polygons.length === 0) return "";
  return `<path ${paintAttributes("fill", shape)} d="${shape.polygons.map(pathData).join("z")}z"/>`;
}

function strokeElement(shape: Stroke): string {
  if (shape.lines.length === 0) return "";
  const data = shape.lines.map(pathData).join("");
  return `<path ${paintAttributes("stroke", shape)} stroke-width="${hundredths(shape.width) / 100}" d="${data}"/>`;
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
function mosaicPaths({ left, top, columns, rows, zoom, squares, paints }: Mosaic): string | undefined {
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
  if (runs === 0) return "";
  const paths = data.map((d, paint) => d && `<path ${paintAttributes("fill", paints[paint])} d="${d}"/>`);
  // Smoothing would show seams between paints. One paint has none, and its thin walls need it when scaled down.
  const edges = paths.filter(Boolean).length > 1 ? ' shape-rendering="crispEdges"' : "";
  return `<g transform="translate(${left} ${top}) scale(${zoom})"${edges}>${paths.join("")}</g>`;
}

function mosaicImage(whole: Mosaic): string {
  const mosaic = whole.zoom === 1 && whole.paints[0].opacity === 0 ? padded(whole) : whole;
  const { left, top, columns, rows, zoom } = mosaic;
  const place = `x="${left}" y="${top}" width="${columns * zoom}" height="${rows * zoom}"`;
  // Squares of one pixel are mostly seen scaled down, where picking the nearest would drop whole walls.
  const edges = zoom > 1 ? ' image-rendering="optimizeSpeed" style="image-rendering:pixelated"' : "";
  return `<image ${place}${edges} href="data:image/png;base64,${base64(mosaicToPng(mosaic))}"/>`;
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

function paintAttributes(role: "fill" | "stroke", { colour, opacity }: Paint): string {
  return `${role}="${hex(colour)}"${opacity < 1 ? ` ${role}-opacity="${hundredths(opacity) / 100}"` : ""}`;
}

function hundredths(value: number): number {
  return Math.round(100 * value);
}
