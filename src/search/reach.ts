import { badOption } from "../model/error.js";
import { refuseExtra, refuseExtraToItem } from "../model/extra-arguments.js";
import type { Grid } from "../model/grid.js";
import { checkKeys } from "../model/names.js";
import { checkWhole, type Point, readPoint } from "../model/point.js";
import { buildRoute, type Route } from "../model/route.js";
import { Label } from "./algorithms/labels.js";
import { flood } from "./flood.js";
import type { ReachOptions } from "./options.js";
import { checkCall, OPTION_NAMES, readQuery } from "./query.js";

/** Everywhere that a piece can get to. It keeps its answers through later searches and edits. */
export interface Field {
  /**
   * The least value of the first measure in `minimize`: `Infinity` where out of reach, and outside the grid.
   * @throws `BAD_POINT` for coordinates that aren't whole.
   */
  valueAt(x: number, y: number): number;
  /**
   * An optimal route to a point, or `null` where it is out of reach.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`.
   */
  routeTo(point: Point): Route | null;
  /** Every point in reach, row by row. Each call builds a new array. */
  cells(): Point[];
}

/**
 * Searches from the starts as far as the limits allow. Time and memory follow the number of cells in reach.
 * @throws as `findRoute` does.
 */
export function reach(grid: Grid, from: Point | readonly Point[], options?: ReachOptions): Field;
export function reach(
  grid: Grid,
  from: Point | readonly Point[],
  options: ReachOptions = {},
  ...extra: unknown[]
): Field {
  checkCall(from, options, extra, "reach(grid, from, options)");
  const names = OPTION_NAMES.filter((name) => name !== "arrive" && name !== "nearest");
  checkKeys(options, names, "the options of reach");
  if (options.openEnds && options.openEnds !== "start") {
    throw badOption("openEnds", options.openEnds, '"start", since reach has no goal');
  }
  const query = readQuery(grid, from, [], options);
  const { terrain, movement, turning, measures } = query;
  const { labels, ends } = flood(query);

  let [left, top, right, bottom] = [terrain.width, terrain.height, 0, 0];
  for (const label of ends) {
    const { x, y } = terrain.pointOf(labels.words[label + Label.Cell]);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  const width = right - left + 1;
  const best = new Int32Array(width * (bottom - top + 1));
  for (const label of ends) {
    const { x, y } = terrain.pointOf(labels.words[label + Label.Cell]);
    best[(y - top) * width + x - left] = label;
  }
  const labelAt = (x: number, y: number): number =>
    x < left || x > right || y < top || y > bottom ? 0 : best[(y - top) * width + x - left];

  return {
    valueAt(x: number, y: number, ...extra: unknown[]): number {
      refuseExtra(extra, "valueAt(x, y)");
      checkWhole(x, y, "The cell");
      const label = labelAt(x, y);
      return label === 0 ? Infinity : labels.measure(label, measures[0]);
    },
    routeTo(point: Point, ...extra: unknown[]): Route | null {
      refuseExtraToItem(point, extra, "routeTo(point), and give options to reach");
      const { x, y } = readPoint(terrain, point, "The goal");
      const label = labelAt(x, y);
      if (label === 0) return null;
      // The terrain may have been edited since, so the cost is the one that the search saw.
      const route = buildRoute(terrain, movement.hops, turning, labels.pathTo({ terrain, movement }, label));
      route.cost = labels.measure(label, "cost");
      return route;
    },
    cells(): Point[] {
      const points: Point[] = [];
      for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (labelAt(x, y)) points.push({ x, y });
      return points;
    },
  };
}
