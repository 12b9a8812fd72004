import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { forEachInMargin } from "../scene/margin.js";
import { placeOfCell, type Sheet } from "./sheet.js";
import { INK } from "./text-canvas.js";

/** Marks the cells that inflating closes, and returns a line that says so if any shows. It hides no wall. */
export function drawMargin({ canvas, squares, placeOf }: Sheet, terrain: Terrain, inflated: Terrain): string {
  let key = "";
  forEachInMargin(terrain, inflated, squares, (column, row, { cells, open, closed }) => {
    if (open < cells || 2 * closed < open) return;
    const { x, y } = placeOf(column, row);
    canvas.put(x, y, ":", INK.wall);
    key = "Colons are cells that the radius closes.\n";
  });
  return key;
}

/** A part of a smoothed line with no link: a star on the cell nearest to it in each row or column, and a ring at each bend. */
export function drawStraight(sheet: Sheet, points: readonly Point[], terrain: Terrain): void {
  const mark = (cell: Point, glyph: string): void => {
    const { x, y } = placeOfCell(sheet, cell);
    sheet.canvas.put(x, y, glyph, INK.route);
  };
  for (let i = 1; i < points.length; i++) {
    const { x, y } = points[i - 1];
    const [dx, dy] = [points[i].x - x, points[i].y - y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step < steps; step++) {
      const cell = { x: x + Math.round((dx * step) / steps), y: y + Math.round((dy * step) / steps) };
      // A leap that stays in the line may pass over a wall.
      if (terrain.isOpen(cell)) mark(cell, "*");
    }
  }
  for (const point of points) mark(point, "o");
}
