import { findHops } from "../../connectors/drawing/hops.js";
import { JUMP } from "../../connectors/drawing/svg-path.js";
import type { Hops, LineStyle } from "../../connectors/drawing/trace.js";
import { readLength } from "../../connectors/input.js";
import { readLabels } from "../../connectors/labels/input.js";
import { placeLabels } from "../../connectors/labels/place-labels.js";
import { clamp } from "../../connectors/rect.js";
import { badOption } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { COLOUR } from "../shapes/palette.js";
import { hex } from "../shapes/picture.js";
import { BoxTexts } from "./box-texts.js";
import { type Area, extentOf, readDiagramScene, rectOf, type SceneBox, type SceneLine } from "./scene.js";
import { LINE_HEIGHT, PADDING, type Row, rowRect, rowsAbout, widthOf, wrap } from "./text.js";
import type { DiagramPictureOptions, DiagramScene } from "./types.js";

export const PLATE_RADIUS: number = 4;
export const LINE_WIDTH: number = 1.5;
/** The width of a label's leader, and the radius of its dot. */
export const LEADER: { readonly width: number; readonly dot: number } = { width: 1, dot: 2 };
/** A dash, and the gap after it. */
export const DASH: readonly number[] = [5, 4];
const BORDER = 20;
/** No wider than the default spacing, so that neighbouring arrowheads stay apart. */
const ARROW = { length: 8, width: 6 };
/** `gap` is kept around a label, so that it touches nothing. */
const LABEL = { width: 160, rows: 4, gap: 2 };

/** As `#rrggbb`. */
type Colour = string;

export interface Paint {
  readonly colour: Colour;
  readonly opacity: number;
}

type Ink = Readonly<Record<"paper" | "text" | "wall" | "frame" | "route" | "goal", Colour>>;

const LIGHT: Ink = {
  paper: hex(COLOUR.paper),
  text: hex(COLOUR.text),
  wall: hex(COLOUR.wall),
  frame: hex(COLOUR.frame),
  route: hex(COLOUR.route),
  goal: hex(COLOUR.goal),
};
const DARK: Ink = {
  paper: "#12161d",
  text: "#e6eaf1",
  wall: "#8f9bb0",
  frame: "#6b788c",
  route: "#6fb0ff",
  goal: "#ff7b81",
};

/** A box or a label. */
export interface Plate extends Area {
  /** From the bottom up. */
  readonly fills: readonly Paint[];
  readonly edge: Paint;
  readonly rows: readonly Row[];
}

interface BoxPlate extends Plate {
  /** Whether it is a group, or holds another box. */
  readonly isFrame: boolean;
}

export interface LabelPlate extends Plate {
  /** Where it stands beside its line, a stroke from a dot on the line to its edge. */
  readonly leader: readonly Point[] | undefined;
}

export interface Connector {
  readonly points: readonly Point[];
  readonly colour: Colour;
  readonly dashed: boolean;
  readonly hops: Hops | undefined;
  /** Triangles, each with its tip first. */
  readonly heads: readonly (readonly Point[])[];
}

/** All that SVG and PNG need to draw a diagram, so that the two can't differ in layout or colour. */
export interface Figure {
  /** In whole units. */
  readonly area: Area;
  readonly title: string | undefined;
  readonly ink: Ink;
  readonly style: LineStyle;
  /** These three lie in this order, each from the bottom up. */
  readonly boxes: readonly Plate[];
  readonly connectors: readonly Connector[];
  readonly labels: readonly LabelPlate[];
}

/** Checks a scene and its options, and lays it out. */
export function composeDiagram(given: DiagramScene, options: DiagramPictureOptions): Figure {
  const scene = readDiagramScene(given);
  checkKeys(options, ["radius", "jump", "dark", "title"], "the options of a picture");
  const { radius = 4, jump = JUMP, dark = false, title } = options;
  const style = { radius: readLength(radius, "`radius`"), jump: readLength(jump, "`jump`") };
  if (typeof dark !== "boolean") throw badOption("dark", dark, "true or false");
  if (title !== undefined && typeof title !== "string") throw badOption("title", title, "a string");
  const ink = dark ? DARK : LIGHT;
  const texts = new BoxTexts(scene);
  const boxes = scene.boxes.map((box, i) => plateOf(box, texts.rowsOf(i), texts.frames[i], ink));
  const drawn = scene.lines.map((line) => connectorOf(line, ink));
  const hops = findHops(
    drawn.map(({ points }) => points),
    style,
  );
  const connectors = [
    ...drawn.map(({ points, colour, dashed, heads }, i) => ({ points, colour, dashed, heads, hops: hops[i] })),
    ...scene.missing.map((points) => ({ points, colour: ink.goal, dashed: true, heads: [], hops: undefined })),
  ];
  const labels = labelsOf(scene.lines, boxes, ink);
  const marks: Point[] = scene.missing.flat();
  for (const { rows } of boxes) marks.push(...rows.slice(0, 1));
  for (const [i, { points }] of scene.lines.entries()) {
    points.forEach((point, end) => {
      marks.push(point);
      if (hops[i]?.[end]) marks.push({ x: point.x, y: point.y - jump });
    });
  }
  const extent = extentOf([...boxes, ...labels], marks);
  const [x, y] = [extent.x - BORDER, extent.y - BORDER].map(Math.floor);
  const [width, height] = [extent.width + 2 * BORDER, extent.height + 2 * BORDER].map(Math.ceil);
  return { area: { x, y, width, height }, title, ink, style, boxes, connectors, labels };
}

function plateOf(box: SceneBox, rows: readonly Row[], isFrame: boolean, ink: Ink): BoxPlate {
  const { x, y, width, height, colour, group } = box;
  const tint = { colour: colour ?? ink.frame, opacity: group ? 0.08 : 0.14 };
  const fills = group ? [tint] : [{ colour: ink.paper, opacity: 1 }, tint];
  const edge = { colour: colour ?? (group ? ink.frame : ink.wall), opacity: group ? 0.7 : 1 };
  return { x, y, width, height, fills, edge, rows, isFrame };
}

function connectorOf(line: SceneLine, ink: Ink): Omit<Connector, "hops"> {
  const points = [...line.points];
  const last = points.length - 1;
  const heads: Point[][] = [];
  // The stroke stops inside each head, where its end can't blunt the tip.
  const addHead = (tip: number, next: number): void => {
    const { x, y } = line.points[tip];
    const [dx, dy] = [line.points[next].x - x, line.points[next].y - y];
    const length = Math.min(ARROW.length, Math.abs(dx + dy));
    if (length === 0) return;
    const at = (along: number, across: number): Point => ({
      x: x + Math.sign(dx) * along - Math.sign(dy) * across,
      y: y + Math.sign(dy) * along + Math.sign(dx) * across,
    });
    heads.push([at(0, 0), at(length, -ARROW.width / 2), at(length, ARROW.width / 2)]);
    points[tip] = at(length / 2, 0);
  };
  if (line.arrowAtStart) addHead(0, 1);
  if (line.arrowAtEnd) addHead(last, last - 1);
  return { points, colour: line.colour ?? ink.route, dashed: line.blocked, heads };
}

/** Labels may lie on a box that holds others, but keep off its text. */
function labelsOf(lines: readonly SceneLine[], boxes: readonly BoxPlate[], ink: Ink): LabelPlate[] {
  const texts = lines.map(({ label }) => (label.trim() === "" ? [] : wrap(label, LABEL.width, LABEL.rows)));
  const sizes = texts.map((rows) => ({
    width: Math.max(0, ...rows.map(widthOf)) + PADDING,
    height: rows.length * LINE_HEIGHT,
  }));
  const padded = sizes.map(({ width, height }) =>
    height === 0 ? null : { width: width + 2 * LABEL.gap, height: height + 2 * LABEL.gap },
  );
  const obstacles = boxes.flatMap((box) => (box.isFrame ? box.rows.map(rowRect) : [rectOf(box)]));
  const places = placeLabels(
    readLabels(lines, padded, {}),
    obstacles.map((rect) => ({ rect })),
  );
  return places.flatMap((place, i) => {
    if (place === null) return [];
    const [{ x, y, anchor }, { width, height }] = [place, sizes[i]];
    const area = { x: x - width / 2, y: y - height / 2, width, height };
    const fills = [{ colour: ink.paper, opacity: 1 }];
    const edge = { colour: lines[i].colour ?? ink.route, opacity: 0.3 };
    return {
      ...area,
      fills,
      edge,
      rows: rowsAbout(texts[i], x, y),
      leader: anchor && [anchor, nearestIn(area, anchor)],
    };
  });
}

function nearestIn({ x, y, width, height }: Area, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}
