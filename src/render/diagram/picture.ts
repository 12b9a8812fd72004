import { trace } from "../../connectors/drawing/trace.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import type { LineArt } from "../output/png.js";
import { type Colour, channelsOf, type Line, type Paint, type Shape, stroke } from "../shapes/picture.js";
import { DASH, type Figure, LEADER, LINE_WIDTH, PLATE_RADIUS, type Plate } from "./figure.js";
import { PEN_WIDTH, unwritable, write } from "./pen.js";
import { Polyline } from "./polyline.js";
import { type Area, extentOf } from "./scene.js";
import { LINE_HEIGHT } from "./text.js";

/** Up to the first a picture has two pixels to a unit, and it keeps one up to the second. */
const PIXELS = { roomy: 2 ** 24, most: 2 ** 26 };
/** The longest side that viewers are sure to open. */
const LONGEST_SIDE = 2 ** 15 - 1;
/** The pixels that boxes may cover in all, which nested ones do many times over. */
const MOST_PAINTED = 2 ** 27;
/** With fewer pixels to a unit, text can't be read. */
const LEGIBLE_SCALE: number = 0.6;
/** A letter's curves need no pieces shorter than this, in pixels. */
const FINEST_STEP = 1;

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
export function pictureOf(figure: Figure): LineArt {
  const { area, ink, style, title, boxes, connectors, labels } = figure;
  const scale = scaleOf(figure);
  const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.floor(side * scale)));
  // This holds a hop, a stroke's width, and text that has moved out of its box.
  const overhang = style.jump + 2 * LINE_HEIGHT + 2 / scale;
  const extents = connectors.map(({ points }) => extentOf([], points));
  const shapesWithin = (top: number, bottom: number): Iterable<Shape> => {
    const [from, to] = [area.y + top / scale, area.y + bottom / scale];
    const isNear = ({ y, height }: Area): boolean => y - overhang < to && y + height + overhang > from;
    const band = {
      area: { ...area, y: from },
      boxes: boxes.filter(isNear),
      connectors: connectors.filter((_, i) => isNear(extents[i])),
      labels: labels.filter((label) => isNear(extentOf([label], label.leader ?? []))),
    };
    return shapesOf({ ...figure, ...band }, scale);
  };
  return { width, height, title, paper: colourOf(ink.paper), shapesWithin };
}

function* shapesOf({ area, ink, style, boxes, connectors, labels }: Figure, scale: number): Generator<Shape> {
  const inPixels = (line: number[]): Line => {
    for (let i = 0; i < line.length; i += 2) {
      line[i] = (line[i] - area.x) * scale;
      line[i + 1] = (line[i + 1] - area.y) * scale;
    }
    return line;
  };
  const penOf = (width: number): number => Math.max(0.5, width * scale);
  const plateShapes = (plate: Plate): Shape[] => {
    const polygons = [inPixels(insideOf(plate))];
    // Text that would be under three pixels high is only a smudge.
    const letters =
      scale < LEGIBLE_SCALE / 2 ? [] : plate.rows.flatMap(({ text, x, y }) => write(text, x, y, FINEST_STEP / scale));
    return [
      ...merged(plate.fills).map(({ colour, opacity }) => ({ colour, opacity, polygons })),
      stroke([inPixels(outlineOf(plate, scale))], penOf(1), colourOf(plate.edge.colour), plate.edge.opacity),
      stroke(letters.map(inPixels), PEN_WIDTH * scale, colourOf(ink.text)),
    ];
  };
  for (const box of boxes) yield* plateShapes(box);
  for (const { points, colour, dashed, heads, hops } of connectors) {
    const pen = new Polyline(scale);
    trace(pen, points, style, hops);
    const line = inPixels(pen.line);
    yield stroke(dashed ? dashesOf(line, Math.max(1, scale)) : [line], penOf(LINE_WIDTH), colourOf(colour));
    yield { polygons: heads.map((head) => inPixels(flattened(head))), colour: colourOf(colour), opacity: 1 };
  }
  for (const { leader, edge } of labels) {
    if (leader === undefined) continue;
    const line = inPixels(flattened(leader));
    yield stroke([line], penOf(LEADER.width), colourOf(edge.colour));
    yield stroke([line.slice(0, 2)], penOf(2 * LEADER.dot), colourOf(edge.colour));
  }
  for (const label of labels) yield* plateShapes(label);
}

function colourOf(hex: string): Colour {
  return Number.parseInt(hex.slice(1), 16);
}

/** A tint over an opaque fill is painted as one colour. */
function merged(fills: Plate["fills"]): Paint[] {
  const paints = fills.map(({ colour, opacity }) => ({ colour: colourOf(colour), opacity }));
  if (paints.length !== 2 || paints[0].opacity < 1) return paints;
  const [under, over] = paints.map(({ colour }) => channelsOf(colour));
  const mixed = under.map((value, i) => Math.round(value + (over[i] - value) * paints[1].opacity));
  return [{ colour: (mixed[0] << 16) | (mixed[1] << 8) | mixed[2], opacity: 1 }];
}

function flattened(points: readonly Point[]): number[] {
  const line: number[] = [];
  for (const { x, y } of points) line.push(x, y);
  return line;
}

function outlineOf({ x, y, width, height }: Plate, scale: number): number[] {
  const r = Math.min(PLATE_RADIUS, width / 2, height / 2);
  const [right, bottom] = [x + width, y + height];
  const pen = new Polyline(scale);
  pen.moveTo(x, y + r);
  pen.arcTo(x + r, y, r, true);
  pen.lineTo(right - r, y);
  pen.arcTo(right, y + r, r, true);
  pen.lineTo(right, bottom - r);
  pen.arcTo(right - r, bottom, r, true);
  pen.lineTo(x + r, bottom);
  pen.arcTo(x, bottom - r, r, true);
  pen.lineTo(x, y + r);
  return pen.line;
}

/** An octagon, which is quicker to fill than the outline and differs from it only under the edge's stroke. */
function insideOf({ x, y, width, height }: Plate): number[] {
  const cut = 0.6 * Math.min(PLATE_RADIUS, width / 2, height / 2);
  const [right, bottom] = [x + width, y + height];
  const upper = [x, y + cut, x + cut, y, right - cut, y, right, y + cut];
  return [...upper, right, bottom - cut, right - cut, bottom, x + cut, bottom, x, bottom - cut];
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
