import type { Grid } from "../model/grid.js";
import { type Point, readPoint } from "../model/point.js";
import { type SightOptions, squareTerrainOf, withSight } from "./arguments.js";
import { isClear } from "./clearance.js";

/**
 * Whether the segment between two cells' centres stays further than `radius` from every wall and fence, and from the
 * outside. So touching a wall's corner blocks it. It is exact, and the same from either end.
 * Time follows the line's length times its width.
 * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION`, or `BAD_MAP` on hexagons.
 */
export function lineOfSight(grid: Grid, from: Point, to: Point, options: SightOptions = {}): boolean {
  const cells = squareTerrainOf(grid, "lineOfSight");
  const a = readPoint(cells, from, "The start");
  const b = readPoint(cells, to, "The end");
  return withSight(cells, [a, b], options, (view, radius) => isClear(view, a.x, a.y, b.x, b.y, radius));
}
