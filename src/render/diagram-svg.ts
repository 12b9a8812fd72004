import { labelPosition, svgPath } from "../connectors/drawing.js";
import type { Point } from "../model/point.js";
import {
  type Area,
  type DiagramScene,
  type DrawnBox,
  type DrawnLine,
  extentOf,
  fromTheBottom,
} from "./diagram-scene.js";
import { FONT_SIZE, LINE_HEIGHT, widthOf, wrap } from "./diagram-text.js";
import { COLOUR } from "./palette.js";
import { hex } from "./picture.js";
import { escapeXml } from "./xml-text.js";

const BORDER = 20;
const PADDING = 6;
const CORNER_RADIUS = 4;
/** No wider than the default spacing, so that neighbouring arrowheads stay apart. */
const ARROW = { length: 7, width: 5.6 };
/** A step no higher than this, about two strokes, would look like a flaw in the drawing. */
const LEAST_STEP = 3;
const LABEL = { width: 160, rows: 3 };

interface Label extends Area {
  readonly rows: readonly string[];
}

/** A whole SVG document, in the diagram's own coordinates. */
export function diagramToSvg(scene: DiagramScene, title: string): string {
  const labels = scene.lines.filter(({ label }) => label.trim() !== "").map(labelOf);
  const extent = extentOf(scene, labels);
  const [x, y] = [extent.x - BORDER, extent.y - BORDER].map(Math.floor);
  const [width, height] = [extent.width + 2 * BORDER, extent.height + 2 * BORDER].map(Math.ceil);
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${width} ${height}" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect x="${x}" y="${y}" ${size} fill="${hex(COLOUR.paper)}"/>`,
    `<g font-family="sans-serif" font-size="${FONT_SIZE}" text-anchor="middle" fill="${hex(COLOUR.text)}">`,
    ...fromTheBottom(scene.boxes).map(boxElements),
    ...scene.lines.map(lineElements),
    ...labels.map((label) => rect(label, `fill="${hex(COLOUR.paper)}"`) + centredText(label.rows, label)),
    "</g>",
    "</svg>\n",
  ].join("\n");
}

function boxElements(box: DrawnBox): string {
  const { colour, group, label } = box;
  const edge = `stroke="${colour ?? hex(group ? COLOUR.frame : COLOUR.wall)}"`;
  const tint = `fill="${colour ?? hex(COLOUR.frame)}" fill-opacity="${group ? 0.08 : 0.14}"`;
  const shape = group
    ? rect(box, `${tint} ${edge} stroke-opacity="0.6"`)
    : rect(box, `fill="${hex(COLOUR.paper)}"`) + rect(box, `${tint} ${edge}`);
  const most = group ? 1 : Math.max(1, Math.floor((box.height - PADDING) / LINE_HEIGHT));
  const rows = wrap(label, box.width - PADDING, most);
  return shape + centredText(rows, group ? { ...box, height: Math.min(box.height, LINE_HEIGHT + PADDING) } : box);
}

function lineElements(line: DrawnLine): string {
  const colour = line.colour ?? hex(COLOUR.route);
  const whole = straightened(line.points);
  const points = [...whole];
  const last = points.length - 1;
  const heads: string[] = [];
  // The stroke stops inside each head, where its square end can't blunt the tip.
  const addHead = (tip: number, next: number): void => {
    const { x, y } = whole[tip];
    const [dx, dy] = [whole[next].x - x, whole[next].y - y];
    const length = Math.min(ARROW.length, Math.abs(dx + dy));
    const at = (along: number, across: number): Point => ({
      x: x + Math.sign(dx) * along + Math.sign(dy) * across,
      y: y + Math.sign(dy) * along + Math.sign(dx) * across,
    });
    const corners = [at(0, 0), at(length, ARROW.width / 2), at(length, -ARROW.width / 2)];
    heads.push(`<polygon points="${corners.map((p) => `${short(p.x)},${short(p.y)}`).join(" ")}" fill="${colour}"/>`);
    points[tip] = at(length / 2, 0);
  };
  if (line.arrowAtStart) addHead(0, 1);
  if (line.arrowAtEnd) addHead(last, last - 1);
  const data = svgPath({ points }, { radius: CORNER_RADIUS }).replace(/-?\d+\.\d+(e-\d+)?/g, (n) => `${short(+n)}`);
  return `<path d="${data}" fill="none" stroke="${colour}" stroke-width="1.4"/>${heads.join("")}`;
}

/** Boxes whose centres all but line up are joined by a line with a tiny step, which is drawn straight. */
function straightened(points: readonly Point[]): readonly Point[] {
  if (points.length !== 4) return points;
  const [a, b, c, d] = points;
  const onward = (b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y) > 0;
  if (!onward || Math.abs(c.x - b.x + c.y - b.y) > LEAST_STEP) return points;
  return [b.x === c.x ? { x: a.x, y: d.y } : { x: d.x, y: a.y }, d];
}

function labelOf(line: DrawnLine): Label {
  const rows = wrap(line.label, LABEL.width, LABEL.rows);
  const { x, y } = labelPosition(line);
  const [width, height] = [Math.max(...rows.map(widthOf)) + PADDING, rows.length * LINE_HEIGHT];
  return { rows, x: x - width / 2, y: y - height / 2, width, height };
}

function rect({ x, y, width, height }: Area, paint: string): string {
  return `<rect x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}" rx="3" ${paint}/>`;
}

function centredText(rows: readonly string[], { x, y, width, height }: Area): string {
  // A baseline about a third of an em below a row's middle centres its letters.
  const first = y + (height - (rows.length - 1) * LINE_HEIGHT) / 2 + 0.35 * FONT_SIZE;
  const place = (i: number): string => `x="${short(x + width / 2)}" y="${short(first + i * LINE_HEIGHT)}"`;
  return rows.map((row, i) => row && `<text ${place(i)}>${escapeXml(row)}</text>`).join("");
}

function short(value: number): number {
  return Math.round(100 * value) / 100;
}
