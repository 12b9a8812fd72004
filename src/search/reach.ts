import { badOption } from "../model/error.js";
import { refuseExtra, refuseExtraToItem } from "../model/extra-arguments.js";
import type { Grid } from "../model/grid.js";
import { checkWhole, type Point, readPoint } from "../model/point.js";
import type { Route } from "../model/route.js";
import { FREE } from "../model/turning.js";
import { flood } from "./flood.js";
import type { ReachOptions } from "./problem/options.js";
import { checkCall, checkOptions, OPTION_NAMES, positioned, type Query, readArguments } from "./problem/query.js";
import { KeptTree } from "./trees/kept-tree.js";
import { withView } from "./view/view.js";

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
  return fieldOf(keepField(positioned(readReachArguments(grid, from, options))));
}

export function readReachArguments(grid: Grid, from: Point | readonly Point[], options: ReachOptions): Query {
  const names = OPTION_NAMES.filter((name) => name !== "arrive" && name !== "nearest" && name !== "goalCosts");
  checkOptions(options, names, "the options of reach");
  if (options.openEnds && options.openEnds !== "start") {
    throw badOption("openEnds", options.openEnds, '"start", since reach has no goal');
  }
  return readArguments(grid, from, [], options);
}

export function keepField(query: Query): KeptTree {
  return withView(query, (view) => new KeptTree(query, view, flood(query, view)));
}

export function fieldOf(kept: KeptTree): Field {
  return {
    valueAt(x: number, y: number, ...extra: unknown[]): number {
      refuseExtra(extra, "valueAt(x, y)");
      checkWhole(x, y, "The cell");
      return kept.valueAt(x, y, FREE);
    },
    routeTo(point: Point, ...extra: unknown[]): Route | null {
      refuseExtraToItem(point, extra, "routeTo(point), and give options to reach");
      const { x, y } = readPoint(kept.size, point, "The goal");
      return kept.routeAt(x, y, FREE, Infinity);
    },
    cells: () => kept.cells(),
  };
}
