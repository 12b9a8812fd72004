import type { Point } from "../../model/point.js";
import type { Path } from "../../model/route.js";
import type { Footprint } from "./footprint.js";

/** What a flood finds: the best route to every cell in reach. It holds nothing of the grid, nor any scratch space. */
export interface Tree {
  readonly footprint: Footprint;
  /** The first measure of the route to a place, or Infinity if there is none. */
  valueAt(place: number): number;
  /** The cell must be in reach. */
  pathTo(x: number, y: number): Path;
}

export function valueAt(tree: Tree, x: number, y: number): number {
  const place = tree.footprint.placeOf(x, y);
  return place < 0 ? Infinity : tree.valueAt(place);
}

/** The cells in reach, row by row. */
export function cellsOf(tree: Tree): Point[] {
  const points: Point[] = [];
  tree.footprint.forEach((place, x, y) => {
    if (tree.valueAt(place) < Infinity) points.push({ x, y });
  });
  return points;
}
