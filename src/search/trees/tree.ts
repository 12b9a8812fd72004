import type { Link } from "../../model/links.js";
import type { Hop } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import { BackwardPath, LINK, type Path } from "../../model/route.js";
import { FREE } from "../../model/turning.js";
import type { CellIndex } from "./cell-index.js";

/**
 * The shortest-path tree that a flood finds: the best route between its sources and every cell in reach. It holds
 * nothing of the grid, nor any scratch space. `facing` is how the piece faces at a cell, and is `FREE` unless the flood
 * ran in reverse. A cell may have several nodes, such as one for each facing.
 */
export interface Tree {
  readonly cellIndex: CellIndex;
  readonly travel: Travel;
  /** Nodes are numbered from 0 to below this. */
  readonly nodeCount: number;
  /** The first measure of a cell's route, or Infinity if there is none. */
  valueAt(index: number, facing: number): number;
  /** The node of a cell's route. There must be a route, if only one that the turn on the spot takes past a limit. */
  nodeAt(index: number, facing: number): number;
  /** Where a tree lists each cell's nodes from that for `FREE`: the one after each node, or 0. */
  readonly next?: Int32Array;
  /** Moves the cursor from a node's cell to its parent's, and returns the parent. A source has none, and gives -1. */
  parentOf(node: number, cursor: Cursor): number;
}

/** What a tree keeps of its `Traversal`. */
export interface Travel {
  readonly hops: readonly Hop[];
  readonly sign: 1 | -1;
}

export function valueAt(tree: Tree, x: number, y: number, facing: number = FREE): number {
  const index = tree.cellIndex.indexAt(x, y);
  return index < 0 ? Infinity : tree.valueAt(index, facing);
}

/** There must be a route. */
export function pathAt(tree: Tree, x: number, y: number, facing: number): Path {
  const backtrace = new Backtrace(tree.travel, x, y);
  let node = tree.nodeAt(tree.cellIndex.indexAt(x, y), facing);
  while (node >= 0) node = tree.parentOf(node, backtrace);
  return backtrace.path();
}

/** The cells in reach, row by row. */
export function cellsOf(tree: Tree): Point[] {
  const points: Point[] = [];
  tree.cellIndex.forEach((index, x, y) => {
    if (tree.valueAt(index, FREE) < Infinity) points.push({ x, y });
  });
  return points;
}

/** A position that moves back toward a search's source, and the edge that it last crossed. */
export class Cursor {
  x: number;
  y: number;
  /** The edge is `count` of this hop. Where this is `LINK`, it is `link`. */
  hop: number = -1;
  count: number = 0;
  link: Link | null = null;
  protected readonly travel: Travel;

  constructor(travel: Travel, x: number, y: number) {
    this.travel = travel;
    this.x = x;
    this.y = y;
  }

  back(hop: number, count: number): void {
    const { hops, sign } = this.travel;
    this.hop = hop;
    this.count = count;
    this.x = (this.x - sign * count * hops[hop].dx) | 0;
    this.y = (this.y - sign * count * hops[hop].dy) | 0;
  }

  cross(link: Link): void {
    const { sign } = this.travel;
    this.hop = LINK;
    this.link = link;
    this.x = (this.x - sign * link.dx) | 0;
    this.y = (this.y - sign * link.dy) | 0;
  }
}

/** A cursor that records every edge, and gives them as a path in the order of travel. */
export class Backtrace extends Cursor {
  private readonly end: Point = { x: this.x, y: this.y };
  private readonly edges: BackwardPath = new BackwardPath();

  override back(hop: number, count: number): void {
    super.back(hop, count);
    this.edges.prepend(hop, count);
  }

  override cross(link: Link): void {
    super.cross(link);
    this.edges.prependLink(link);
  }

  path(): Path {
    return this.travel.sign > 0 ? this.edges.from({ x: this.x, y: this.y }) : this.edges.inOrderFrom(this.end);
  }
}
