import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { bow } from "../shapes/lettering.js";
import { type Colour, type Line, type Picture, type Shape, stroke } from "../shapes/picture.js";
import { type Connector, DASH, type Figure, LINE_WIDTH, PLATE_RADIUS, type Plate } from "./figure.js";
import { PEN_WIDTH, unwritable, write } from "./pen.js";

/** Up to the first a picture has two pixels to a unit, and it keeps one up to the second. */
const PIXELS = { roomy: 2 ** 24, most: 2 ** 26 };
/** The longest side that viewers are sure to open. */
const LONGEST_SIDE = 2 ** 15 - 1;
/** The pixels that boxes may cover in all, which nested ones do many times over. */
const MOST_PAINTED = 2 ** 27;
/** With fewer pixels to a unit, text can't be read. */
const LEGIBLE_SCALE: number = 0.6;

/** The pixels to a unit. */
function scaleOf({ area: { width, height }, boxes }: Figure): number {
  const painted = boxes.reduce((sum, box) => sum + box.width * box.height, 0);
  const within = (pixels: number): number => Math.sqrt(pixels / ((width + 1) * (height + 1)));
  const wanted = Math.min(2, Math.max(1, within(PIXELS.roomy)));
  return Math.min(
    wanted,
    within(PIXELS.most),
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PAINTED / painted),
  );
}

/** Why some of a figure's text can't be read in its picture, in sentences. */
export function faultsOf(figure: Figure): string[] {
  const rows = [...figure.boxes, ...figure.labels].flatMap((plate) => plate.rows);
  if (rows.length > 0 && scaleOf(figure) < LEGIBLE_SCALE)
    return ["The diagram is too large for legible text in a PNG."];
  const lacking = [...new Set(rows.flatMap(({ text }) => unwritable(text)))];
  return lacking.length === 0 ? [] : [`A PNG shows some characters as boxes, such as ${quote(lacking[0])}.`];
}

/** A figure as strokes and fills, in pixels. */
export function pictureOf(figure: Figure): Picture {
  const { area, ink, title } = figure;
  const scale = scaleOf(figure);
  const inPixels = (line: Line): Line => line.map((v, i) => (v - (i % 2 ? area.y : area.x)) * scale);
  const plateShapes = (plate: Plate): Shape[] => {
    const outline = outlineOf(plate);
    // Text that would be under three pixels high is only a smudge.
    const letters = scale < LEGIBLE_SCALE / 2 ? [] : plate.rows.flatMap(({ text, x, y }) => write(text, x, y));
    return [
      ...plate.fills.map(({ colour, opacity }) => ({
        colour: colourOf(colour),
        opacity,
        polygons: [inPixels(insideOf(plate))],
      })),
      stroke([inPixels(outline)], Math.max(0.5, scale), colourOf(plate.edge.colour), plate.edge.opacity),
      stroke(letters.map(inPixels), PEN_WIDTH * scale, colourOf(ink.text)),
    ];
  };
  const connectorShapes = ({ points, colour, dashed, heads }: Connector): Shape[] => {
    const line = inPixels(rounded(points, figure.radius));
    return [
      stroke(dashed ? dashesOf(line, Math.max(1, scale)) : [line], Math.max(0.5, LINE_WIDTH * scale), colourOf(colour)),
      {
        polygons: heads.map((head) => inPixels(head.flatMap(({ x, y }) => [x, y]))),
        colour: colourOf(colour),
        opacity: 1,
      },
    ];
  };
  const shapes = [
    ...figure.boxes.flatMap(plateShapes),
    ...figure.connectors.flatMap(connectorShapes),
    ...figure.labels.flatMap(plateShapes),
  ];
  const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.floor(side * scale)));
  return { width, height, title, paper: colourOf(ink.paper), shapes };
}

function colourOf(hex: string): Colour {
  return Number.parseInt(hex.slice(1), 16);
}

function outlineOf({ x, y, width, height }: Plate): Line {
  const r = Math.min(PLATE_RADIUS, width / 2, height / 2);
  const [left, top, right, bottom] = [x + r, y + r, x + width - r, y + height - r];
  const corners = [left, top, right, top, right, bottom, left, bottom];
  return [
    ...[0, 1, 2, 3].flatMap((i) => bow(corners[2 * i], corners[2 * i + 1], r, r, 180 + 90 * i, 270 + 90 * i)),
    x,
    top,
  ];
}

/** An octagon, which is quicker to fill than the outline and differs from it only under the edge's stroke. */
function insideOf({ x, y, width, height }: Plate): Line {
  const cut = 0.6 * Math.min(PLATE_RADIUS, width / 2, height / 2);
  const [right, bottom] = [x + width, y + height];
  const upper = [x, y + cut, x + cut, y, right - cut, y, right, y + cut];
  return [...upper, right, bottom - cut, right - cut, bottom, x + cut, bottom, x, bottom - cut];
}

/** The corners are rounded as `svgPath` rounds them. */
function rounded(points: readonly Point[], radius: number): Line {
  return points.flatMap(({ x, y }, i) => {
    if (i === 0 || i === points.length - 1) return [x, y];
    const [a, b] = [points[i - 1], points[i + 1]].map((other) => [other.x - x, other.y - y]);
    const r = a[0] * b[1] === a[1] * b[0] ? 0 : Math.min(radius, Math.hypot(...a) / 2, Math.hypot(...b) / 2);
    return Array.from({ length: 9 }, (_, step) => {
      const [back, on] = [1 - Math.sin((step * Math.PI) / 16), 1 - Math.cos((step * Math.PI) / 16)];
      return [x, y].map((v, axis) => v + r * (back * Math.sign(a[axis]) + on * Math.sign(b[axis])));
    }).flat();
  });
}

function dashesOf(line: Line, scale: number): Line[] {
  // The pen's round ends lengthen each dash.
  const [dash, period] = [(DASH[0] - LINE_WIDTH) * scale, (DASH[0] + DASH[1]) * scale];
  const dashes: Line[] = [];
  for (let i = 2, done = 0; i < line.length; i += 2) {
    const [x, y, dx, dy] = [line[i - 2], line[i - 1], line[i] - line[i - 2], line[i + 1] - line[i - 1]];
    const length = Math.hypot(dx, dy);
    for (let start = -(done % period); start < length; start += period) {
      const [from, to] = [Math.max(0, start), Math.min(length, start + dash)];
      if (from < to) dashes.push([from, to].flatMap((at) => [x + (dx * at) / length, y + (dy * at) / length]));
    }
    done += length;
  }
  return dashes;
}
