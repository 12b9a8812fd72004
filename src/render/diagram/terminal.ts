import { readLabels } from "../../connectors/labels/input.js";
import { placeLabels } from "../../connectors/labels/place-labels.js";
import type { Rect } from "../../connectors/rect.js";
import type { Point } from "../../model/point.js";
import { INK, type Screen, TextCanvas } from "../terminal/text-canvas.js";
import { Overlaps } from "./overlaps.js";
import { type CheckedScene, extentOf, type SceneBox, type SceneLine } from "./scene.js";

/** The fewest units to a column. A character is about twice as high as it is wide. */
const FINEST = 5;
const MOST_ROWS = 120;
const LONGEST_LABEL = 20;
const ARROWS: Readonly<Record<string, string>> = { "1,0": "►", "-1,0": "◄", "0,1": "▼", "0,-1": "▲" };

/** A row of text, by its first cell. */
interface Caption extends Point {
  readonly text: string;
}

/** A sketch of a diagram as wide as the screen, or nothing where most boxes would be too small to tell apart. */
export function drawDiagram(scene: CheckedScene, screen: Screen, hops: boolean): string {
  const extent = extentOf(
    scene.boxes,
    scene.lines.flatMap(({ points }) => points),
  );
  const unit = Math.max(FINEST, extent.width / Math.max(1, screen.columns - 2), extent.height / (2 * MOST_ROWS));
  const legible = scene.boxes.filter(({ width, height }) => width >= 2 * unit && height >= 2 * unit);
  if (2 * legible.length <= scene.boxes.length) return "";
  const cellOf = ({ x, y }: Point): Point => ({
    x: Math.round((x - extent.x) / unit),
    y: Math.round((y - extent.y) / unit / 2),
  });
  const farCell = ({ x, y, width, height }: typeof extent): Point => cellOf({ x: x + width, y: y + height });
  const size = farCell(extent);
  const canvas = new TextCanvas(size.x + 2, size.y + 2);
  const frames = scene.boxes.map((box) => [cellOf(box), farCell(box)].flatMap(({ x, y }) => [x, y]));
  for (const [i, { group }] of scene.boxes.entries()) drawBox(canvas, group, frames[i]);
  const overlaps = new Overlaps(frames);
  const names = namesOf(scene.boxes, frames, overlaps);
  for (const name of names) write(canvas, name);
  const lines = scene.lines.map(({ points }) => points.map(cellOf));
  for (const cells of lines) {
    for (let i = 1; i < cells.length; i++) canvas.join(cells[i - 1].x, cells[i - 1].y, cells[i].x, cells[i].y);
  }
  if (hops) canvas.bridgeCrossings(lines.flat());
  const drawArrow = (tip: Point, before: Point): void => {
    const glyph = ARROWS[`${Math.sign(tip.x - before.x)},${Math.sign(tip.y - before.y)}`];
    if (glyph) canvas.put(cellOf(tip).x, cellOf(tip).y, glyph, INK.route);
  };
  for (const { points, arrowAtStart, arrowAtEnd } of scene.lines) {
    if (arrowAtStart) drawArrow(points[0], points[1]);
    if (arrowAtEnd) drawArrow(points[points.length - 1], points[points.length - 2]);
  }
  const solid = frames.filter((_, i) => !scene.boxes[i].group && !overlaps.holdsAnother(i));
  for (const label of labelsOf(scene.lines, lines, solid, names, canvas)) write(canvas, label);
  return `${canvas.toText(screen.colour).replace(/\n+$/, "")}\n`;
}

function drawBox(canvas: TextCanvas, group: boolean, [left, top, right, bottom]: Rect): void {
  // By rows: the top, the middle and the bottom, each with its left end, its filling and its right end.
  const glyphs = group ? "···· ····" : "╔═╗║ ║╚═╝";
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const glyph = glyphs[(y === top ? 0 : y === bottom ? 6 : 3) + (x === left ? 0 : x === right ? 2 : 1)];
      if (!group || glyph !== " ") canvas.put(x, y, glyph, group ? INK.floor : INK.wall);
    }
  }
}

/** A name is in the middle of its box. A group's is on its top edge, as is one that no open part has room for. */
function namesOf(boxes: readonly SceneBox[], frames: readonly Rect[], overlaps: Overlaps): Caption[] {
  return boxes.map(({ group, label }, i) => {
    const captionIn = ([left, top, right, bottom]: Rect): Caption => {
      const text = firstRow(label, right - left - 1);
      return { text, x: Math.ceil((left + right - text.length + 1) / 2), y: (top + bottom) >> 1 };
    };
    const usual = captionIn(frames[i]);
    const onEdge = { ...usual, y: frames[i][1] };
    if (group) return onEdge;
    if (!overlaps.holdsAnother(i) && !overlaps.hides(i, cellsOf(usual, 0.25))) return usual;
    const choices = overlaps.openParts(i).filter(([, top, , bottom]) => bottom - top > 1);
    return choices.map(captionIn).find(({ text }) => text === usual.text) ?? onEdge;
  });
}

/** The links' labels that have a clear place within the sketch, on or next to their lines. */
function labelsOf(
  lines: readonly SceneLine[],
  cells: readonly Point[][],
  boxes: readonly Rect[],
  names: readonly Caption[],
  { width, height }: TextCanvas,
): Caption[] {
  const texts = lines.map(({ label }) => firstRow(label, LONGEST_LABEL));
  // The padding keeps a label off the cells of a line that it stands beside.
  const sizes = texts.map((text) => (text === "" ? null : { width: text.length + 1, height: 1.5 }));
  const edges = [
    [-1, -1, width, -1],
    [-1, -1, -1, height],
    [-1, height, width, height],
    [width, -1, width, height],
  ];
  const obstacles = [...boxes, ...names.map((name) => cellsOf(name, 0)), ...edges];
  const labelling = readLabels(
    cells.map((points) => ({ points })),
    sizes,
    { arrowhead: 0.5 },
  );
  return placeLabels(
    labelling,
    obstacles.map((rect) => ({ rect })),
  ).flatMap((place, i) => {
    if (!place?.clear) return [];
    const { x, y, anchor = place } = place;
    const text = texts[i];
    const isNextToLine = Math.abs(y - anchor.y) <= 1 && Math.abs(x - anchor.x) <= text.length / 2 + 1;
    return isNextToLine ? { text, x: Math.round(x - (text.length - 1) / 2), y: Math.round(y) } : [];
  });
}

/** Only the letters that it keeps are sure to fill one column each, and none of them is a control. */
function firstRow(label: string, most: number): string {
  return label
    .trim()
    .split("\n", 1)[0]
    .slice(0, Math.max(0, most))
    .replace(/\s/g, " ")
    .replace(/[^ -~\u00c0-\u024f\u0391-\u03c9\u0400-\u045f]/g, "?");
}

function cellsOf({ text, x, y }: Caption, padding: number): Rect {
  return [x - padding, y - padding, x + text.length - 1 + padding, y + padding];
}

function write(canvas: TextCanvas, { text, x, y }: Caption): void {
  for (let i = 0; i < text.length; i++) canvas.put(x + i, y, text[i], INK.plain);
}
