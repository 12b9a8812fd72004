import type { Point } from "../../model/point.js";
import type { Frame } from "../map.js";

/** Cells of `cell.x` by `cell.y` pixels. The grid's first is the map's cell `corner`, and the map's first begins at `origin`. */
export function squareFrame(cell: Point, corner: Point, origin: Point): Frame {
  return {
    cellSize: cell.x,
    toGrid: ({ x, y }) => ({ x: (x - origin.x) / cell.x - corner.x, y: (y - origin.y) / cell.y - corner.y }),
    toWorld: ({ x, y }) => ({ x: (x + corner.x) * cell.x + origin.x, y: (y + corner.y) * cell.y + origin.y }),
  };
}
