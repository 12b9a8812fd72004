import type { Layout } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Fields } from "../decoding/fields.js";
import type { Frame } from "../map.js";
import { staggerOf } from "./stagger.js";

/** The layout and the pixels of a hexagonal map. `corner` is the map's cell that is the grid's (0, 0). */
export function hexagonsOf(map: Fields, corner: Point): { layout: Layout; frame: Frame } {
  // What follows is written for shifted rows.
  const { axis, shifted, swap } = staggerOf(map);
  const tile = swap({ x: map.whole("tilewidth", 2), y: map.whole("tileheight", 2) });
  const first = swap(corner);
  // Tiled rounds these down to whole pixels, which adds up across a map.
  const side = map.whole("hexsidelength", 0, 0);
  const [half, tip] = [Math.floor(tile.x / 2), Math.trunc((tile.y - side) / 2)];
  const [pitch, middle] = [tip + side, tip + side / 2];
  const shiftOf = (row: number): number => ((row & 1) === shifted ? half : 0);
  const centreOf = (column: number, row: number): Point => ({
    x: (2 * column + 1) * half + shiftOf(Math.round(row)),
    y: row * pitch + middle,
  });
  const frame: Frame = {
    cellSize: map.whole("tilewidth", 2),
    // As in Tiled, a point belongs to the nearest centre, which is in one of the two rows around it.
    toGrid(world: Point): Point {
      const { x, y } = swap(world);
      const above = Math.floor((y - middle) / pitch);
      const [upper, lower] = [above, above + 1].map((row) => {
        const column = Math.floor((x - shiftOf(row)) / (2 * half));
        const centre = centreOf(column, row);
        return { column, row, distance: (centre.x - x) ** 2 + (centre.y - y) ** 2 };
      });
      const { column, row } = lower.distance < upper.distance ? lower : upper;
      return swap({ x: column - first.x + 0.5, y: row - first.y + 0.5 });
    },
    toWorld(grid: Point): Point {
      const { x, y } = swap(grid);
      return swap(centreOf(x - 0.5 + first.x, y - 0.5 + first.y));
    },
  };
  // An infinite map may begin at an odd row, which makes its odd rows the grid's even ones.
  const parity = (shifted ^ first.y) & 1 ? "odd" : "even";
  return { layout: `${parity}-${axis === "y" ? "r" : "q"}`, frame };
}
