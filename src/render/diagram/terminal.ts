import type { Point } from "../../model/point.js";
import { INK, type Screen, TextCanvas } from "../terminal/text-canvas.js";
import { type CheckedScene, extentOf, type SceneBox } from "./scene.js";

/** The fewest units to a column. A character is about twice as high as it is wide. */
const FINEST = 5;
const MOST_ROWS = 120;
const ARROWS: Readonly<Record<string, string>> = { "1,0": "►", "-1,0": "◄", "0,1": "▼", "0,-1": "▲" };

/** A sketch of a diagram as wide as the screen, or nothing where most boxes would be too small to tell apart. */
export function drawDiagram(scene: CheckedScene, screen: Screen): string {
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
  for (const box of scene.boxes) drawBox(canvas, box, cellOf(box), farCell(box));
  for (const { points } of scene.lines) {
    const cells = points.map(cellOf);
    for (let i = 1; i < cells.length; i++) canvas.join(cells[i - 1].x, cells[i - 1].y, cells[i].x, cells[i].y);
  }
  const drawArrow = (tip: Point, before: Point): void => {
    const glyph = ARROWS[`${Math.sign(tip.x - before.x)},${Math.sign(tip.y - before.y)}`];
    if (glyph) canvas.put(cellOf(tip).x, cellOf(tip).y, glyph, INK.route);
  };
  for (const { points, arrowAtStart, arrowAtEnd } of scene.lines) {
    if (arrowAtStart) drawArrow(points[0], points[1]);
    if (arrowAtEnd) drawArrow(points[points.length - 1], points[points.length - 2]);
  }
  return `${canvas.toText(screen.colour).replace(/\n+$/, "")}\n`;
}

function drawBox(canvas: TextCanvas, { group, label }: SceneBox, near: Point, far: Point): void {
  // By rows: the top, the middle and the bottom, each with its left end, its filling and its right end.
  const glyphs = group ? "···· ····" : "╔═╗║ ║╚═╝";
  for (let y = near.y; y <= far.y; y++) {
    for (let x = near.x; x <= far.x; x++) {
      const glyph = glyphs[(y === near.y ? 0 : y === far.y ? 6 : 3) + (x === near.x ? 0 : x === far.x ? 2 : 1)];
      if (!group || glyph !== " ") canvas.put(x, y, glyph, group ? INK.floor : INK.wall);
    }
  }
  // Only these letters are sure to fill one column each, and none of them is a control.
  const text = label
    .trim()
    .split("\n", 1)[0]
    .slice(0, Math.max(0, far.x - near.x - 1))
    .replace(/\s/g, " ")
    .replace(/[^ -~\u00c0-\u024f\u0391-\u03c9\u0400-\u045f]/g, "?");
  const left = Math.ceil((near.x + far.x - text.length + 1) / 2);
  for (const [i, letter] of [...text].entries()) {
    canvas.put(left + i, group ? near.y : (near.y + far.y) >> 1, letter, INK.plain);
  }
}
