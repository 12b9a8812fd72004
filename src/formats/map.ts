import type { Grid } from "../model/grid.js";
import type { Point } from "../model/point.js";

/** What a reader finds in a file. */
export interface MapContent {
  readonly grid: Grid;
  readonly starts?: Point[];
  readonly goals?: Point[];
}
