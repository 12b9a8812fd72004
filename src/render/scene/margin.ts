// The margin is the cells that are open on a map, and walls once it is inflated.

import type { Terrain } from "../../model/terrain.js";
import type { Squares } from "./heat.js";

/** The cells under one square of a picture, or under one character. */
interface Patch {
  readonly cells: number;
  readonly open: number;
  /** Those of the open ones that lie in the margin. */
  readonly closed: number;
}

/** Visits each square that has some of the margin in it. */
export function forEachInMargin(
  terrain: Terrain,
  inflated: Terrain,
  { columns, rows, across, down }: Squares,
  visit: (column: number, row: number, patch: Patch) => void,
): void {
  for (let row = 0; row < rows; row++) {
    const [top, bottom] = [row * down, Math.min(terrain.height, (row + 1) * down)];
    for (let column = 0; column < columns; column++) {
      const left = Math.floor(column * across);
      const width = Math.min(terrain.width - left, Math.ceil(across));
      let open = 0;
      let closed = 0;
      for (let y = top; y < bottom; y++) {
        for (let cell = terrain.cellAt(left, y), end = cell + width; cell < end; cell++) {
          open += terrain.open[cell];
          closed += terrain.open[cell] & ~inflated.open[cell];
        }
      }
      if (closed > 0) visit(column, row, { cells: width * (bottom - top), open, closed });
    }
  }
}
