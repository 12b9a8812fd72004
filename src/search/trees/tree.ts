import type { Link } from "../../model/links.js";
import type { Hop } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import { BackwardPath, LINK, type Path } from "../../model/route.js";
import { FREE } from "../../model/turning.js";
import type { CellIndex } from "./cell-index.js";

/**
 * What a flood finds: the best route between its origins and every cell in reach. It holds nothing of the grid, nor any
 * scratch space. `facing` is how the piece faces at that cell. It is `FREE` unless the flood ran in reverse.
 */
export interface Tree {
  readonly cellIndex: CellIndex;
  /** The first measure of a place's route, or Infinity if there is none. */
  valueAt(index: number, facing: number): number;
  /**
   * The hop with which a place's route leaves it in reverse, or -1 if it has none. There must be a route.
   * It means nothing where that route begins with a link.
   */
  hopAt(index: number, facing: number): number;
  /** There must be a route. With `firstMove`, a tree in reverse may cut the path short anywhere after that move. */
  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path;
}

/** What a tree keeps of its course. */
export interface Travel {
  readonly hops: readonly Hop[];
  readonly sign: 1 | -1;
}

export function valueAt(tree: Tree, x: number, y: number, facing: number = FREE): number {
  const index = tree.cellIndex.indexAt(x, y);
  return index < 0 ? Infinity : tree.valueAt(index, facing);
}

/** The cells in reach, row by row. */
export function cellsOf(tree: Tree): Point[] {
  const points: Point[] = [];
  tree.cellIndex.forEach((index, x, y) => {
    if (tree.valueAt(index, FREE) < Infinity) points.push({ x, y });
  });
  return points;
}

/** Follows a search's hops from a cell back to its origin, and gives them in the order of travel. */
export class Backtrace {
  x: number;
  y: number;
  private readonly travel: Travel;
  private readonly end: Point;
  private readonly runs: number[] = [];
  private links: Link[] | undefined;
  private readonly firstMove: boolean;

  constructor(travel: Travel, x: number, y: number, firstMove: boolean = false) {
    this.firstMove = firstMove;
    this.travel = travel;
    this.end = { x, y };
    this.x = x;
    this.y = y;
  }

  /** False once it holds the first move, if that is all that is wanted. */
  wantsMore(): boolean {
    const { runs } = this;
    return (
      !this.firstMove ||
      runs.length === 0 ||
      (runs.length === 2 && runs[0] !== LINK && runs[1] < this.travel.hops[runs[0]].range)
    );
  }

  back(hop: number, count: number): void {
    const { runs } = this;
    const { hops, sign } = this.travel;
    if (runs.length > 0 && runs[runs.length - 2] === hop) runs[runs.length - 1] += count;
    else runs.push(hop, count);
    this.x = (this.x - sign * count * hops[hop].dx) | 0;
    this.y = (this.y - sign * count * hops[hop].dy) | 0;
  }

  cross(link: Link): void {
    const { sign } = this.travel;
    this.runs.push(LINK, 1);
    this.links ??= [];
    this.links.push(link);
    this.x = (this.x - sign * link.dx) | 0;
    this.y = (this.y - sign * link.dy) | 0;
  }

  path(): Path {
    const { runs, links, x, y } = this;
    if (this.travel.sign < 0) return { start: this.end, runs, links };
    const path = new BackwardPath();
    for (let i = 0, taken = 0; i < runs.length; i += 2) {
      if (links !== undefined && runs[i] === LINK) path.prependLink(links[taken++]);
      else path.prepend(runs[i], runs[i + 1]);
    }
    return path.from({ x, y });
  }
}
