import type { Point } from "../../model/point.js";
import type { Path } from "../../model/route.js";
import type { Footprint } from "./footprint.js";
import type { Tree } from "./tree.js";

/** The tree of a window, in the coordinates of the whole map. */
export class ShiftedTree implements Tree {
  readonly footprint: Footprint;
  private readonly tree: Tree;
  private readonly corner: Point;

  constructor(tree: Tree, corner: Point) {
    this.footprint = tree.footprint.shifted(corner);
    this.tree = tree;
    this.corner = corner;
  }

  valueAt(place: number, facing: number): number {
    return this.tree.valueAt(place, facing);
  }

  hopAt(place: number, facing: number): number {
    return this.tree.hopAt(place, facing);
  }

  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path {
    const { corner } = this;
    const { start, runs } = this.tree.pathAt(x - corner.x, y - corner.y, facing, firstMove);
    return { start: { x: start.x + corner.x, y: start.y + corner.y }, runs };
  }
}
