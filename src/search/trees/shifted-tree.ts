import type { Point } from "../../model/point.js";
import type { Path } from "../../model/route.js";
import type { CellIndex } from "./cell-index.js";
import type { Tree } from "./tree.js";

/** The tree of a window, in the coordinates of the whole map. */
export class ShiftedTree implements Tree {
  readonly cellIndex: CellIndex;
  private readonly tree: Tree;
  private readonly corner: Point;

  constructor(tree: Tree, corner: Point) {
    this.cellIndex = tree.cellIndex.shifted(corner);
    this.tree = tree;
    this.corner = corner;
  }

  valueAt(index: number, facing: number): number {
    return this.tree.valueAt(index, facing);
  }

  hopAt(index: number, facing: number): number {
    return this.tree.hopAt(index, facing);
  }

  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path {
    const { corner } = this;
    const { start, runs } = this.tree.pathAt(x - corner.x, y - corner.y, facing, firstMove);
    return { start: { x: start.x + corner.x, y: start.y + corner.y }, runs };
  }
}
