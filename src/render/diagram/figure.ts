import { readLength } from "../../connectors/input.js";
import { readLabels } from "../../connectors/labels/input.js";
import { placeLabels } from "../../connectors/labels/place-labels.js";
import { badOption } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { COLOUR } from "../shapes/palette.js";
import { hex } from "../shapes/picture.js";
import { type Area, type CheckedScene, extentOf, readDiagramScene, type SceneBox, type SceneLine } from "./scene.js";
import { LINE_HEIGHT, widthOf, wrap } from "./text.js";
import type { DiagramPictureOptions, DiagramScene } from "./types.js";

export const PLATE_RADIUS: number = 4;
export const LINE_WIDTH: number = 1.5;
/** A dash, and the gap after it. */
export const DASH: readonly number[] = [5, 4];
const BORDER = 20;
const PADDING = 6;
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
  /** Its rows of text, each by its centre. */
  readonly rows: readonly (Point & { readonly text: string })[];
}

export interface Connector {
  readonly points: readonly Point[];
  readonly colour: Colour;
  readonly dashed: boolean;
  /** Triangles, each with its tip first. */
  readonly heads: readonly (readonly Point[])[];
}

/** All that SVG and PNG need to draw a diagram, so that the two can't differ in layout or colour. */
export interface Figure {
  /** In whole units. */
  readonly area: Area;
  readonly title: string | undefined;
  readonly ink: Ink;
  readonly radius: number;
  /** These three lie in this order, each from the bottom up. */
  readonly boxes: readonly Plate[];
  readonly connectors: readonly Connector[];
  readonly labels: readonly Plate[];
}

/** Checks a scene and its options, and lays it out. */
export function composeDiagram(given: DiagramScene, options: DiagramPictureOptions): Figure {
  const scene = readDiagramScene(given);
  checkKeys(options, ["radius", "dark", "title"], "the options of a picture");
  const { radius = 4, dark = false, title } = options;
  readLength(radius, "`radius`");
  if (typeof dark !== "boolean") throw badOption("dark", dark, "true or false");
  if (title !== undefined && typeof title !== "string") throw badOption("title", title, "a string");
  const ink = dark ? DARK : LIGHT;
  const boxes = scene.boxes.map((box) => plateOf(box, ink));
  const connectors = [
    ...scene.lines.map((line) => connectorOf(line, ink)),
    ...scene.missing.map((points) => ({ points, colour: ink.goal, dashed: true, heads: [] })),
  ];
  const labels = labelsOf(scene, ink);
  const extent = extentOf(
    [...boxes, ...labels],
    [...scene.lines, ...connectors].flatMap(({ points }) => points),
  );
  const [x, y] = [extent.x - BORDER, extent.y - BORDER].map(Math.floor);
  const [width, height] = [extent.width + 2 * BORDER, extent.height + 2 * BORDER].map(Math.ceil);
  return { area: { x, y, width, height }, title, ink, radius, boxes, connectors, labels };
}

function plateOf(box: SceneBox, ink: Ink): Plate {
  const { x, y, width, height, colour, group, label } = box;
  const tint = { colour: colour ?? ink.frame, opacity: group ? 0.08 : 0.14 };
  const fills = group ? [tint] : [{ colour: ink.paper, opacity: 1 }, tint];
  const edge = { colour: colour ?? (group ? ink.frame : ink.wall), opacity: group ? 0.7 : 1 };
  const texts = wrap(label, width - PADDING, group ? 1 : Math.max(1, Math.floor((height - 2) / LINE_HEIGHT)));
  const middle = y + (group ? Math.min(height, LINE_HEIGHT + PADDING) : height) / 2;
  return { x, y, width, height, fills, edge, rows: rowsAbout(texts, x + width / 2, middle) };
}

function connectorOf(line: SceneLine, ink: Ink): Connector {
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

/** Labels keep off a group's name, as they keep off the other boxes. */
function labelsOf({ boxes, lines }: CheckedScene, ink: Ink): Plate[] {
  const labelled = lines.filter(({ label }) => label.trim() !== "");
  const texts = labelled.map(({ label }) => wrap(label, LABEL.width, LABEL.rows));
  const sizes = texts.map((rows) => ({
    width: Math.max(...rows.map(widthOf)) + PADDING,
    height: rows.length * LINE_HEIGHT,
  }));
  const padded = sizes.map(({ width, height }) => ({ width: width + 2 * LABEL.gap, height: height + 2 * LABEL.gap }));
  const obstacles = boxes.flatMap((box) =>
    box.group ? plateOf(box, ink).rows.map(rowRect) : { rect: [box.x, box.y, box.x + box.width, box.y + box.height] },
  );
  return placeLabels(readLabels(labelled, padded), obstacles).map((centre, i) => {
    const [{ x, y }, { width, height }] = [centre as Point, sizes[i]];
    const fills = [{ colour: ink.paper, opacity: 1 }];
    const edge = { colour: labelled[i].colour ?? ink.route, opacity: 0.3 };
    return { x: x - width / 2, y: y - height / 2, width, height, fills, edge, rows: rowsAbout(texts[i], x, y) };
  });
}

function rowRect({ text, x, y }: Plate["rows"][number]): { rect: number[] } {
  const [across, down] = [widthOf(text) / 2, LINE_HEIGHT / 2];
  return { rect: [x - across, y - down, x + across, y + down] };
}

function rowsAbout(texts: readonly string[], x: number, y: number): Plate["rows"] {
  return texts.flatMap((text, i) =>
    text === "" ? [] : { text, x, y: y + (i - (texts.length - 1) / 2) * LINE_HEIGHT },
  );
}
