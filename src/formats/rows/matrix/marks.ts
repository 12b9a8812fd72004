import type { Grid } from "../../../model/grid.js";
import type { Point } from "../../../model/point.js";
import type { Rows } from "../../../model/rows.js";

/** `S` marks a start, and `G` or `E` a goal. */
export function isMark(cell: unknown): boolean {
  return cell === "S" || cell === "G" || cell === "E";
}

/** The marks among a matrix's cells, row by row, less those that a legend has made walls. */
export function marksIn(rows: Rows, grid: Grid): { starts: Point[]; goals: Point[] } {
  const [starts, goals]: Point[][] = [[], []];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const cell = row[x];
      if (typeof cell !== "string" || !isMark(cell) || grid.costAt(x, y) === Infinity) continue;
      (cell === "S" ? starts : goals).push({ x, y });
    }
  }
  return { starts, goals };
}
