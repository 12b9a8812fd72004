import { DIRECTIONS, type Direction } from "../model/direction.js";
import { TurnwiseError } from "../model/error.js";
import { isItemOfList, refuseExtra } from "../model/extra-arguments.js";
import type { Grid } from "../model/grid.js";
import type { Lattice } from "../model/layout.js";
import { checkWhole, type Point, readPoint } from "../model/point.js";
import { LINK, type Route } from "../model/route.js";
import { headingOf } from "../model/steps.js";
import { FREE } from "../model/turning.js";
import { flood } from "./flood.js";
import { type FlowQuery, readFlowQuery } from "./problem/flow-query.js";
import type { FlowOptions } from "./problem/options.js";
import { checkCall, type Query } from "./problem/query.js";
import { MEASURES, readFacing } from "./problem/settings.js";
import { KeptTree } from "./trees/kept-tree.js";
import { Cursor } from "./trees/tree.js";
import { withView } from "./view/view.js";

/** Where a unit's next move ends. */
export interface Stop extends Point {
  /**
   * The way it then faces, to pass to the next call. After a link it is as it was.
   * It is undefined after a hop with no compass name, such as a knight's.
   */
  readonly heading: Direction | undefined;
}

/**
 * The best route to the goals from everywhere. It keeps its answers through later searches and edits.
 * In each method, `heading` is the way that the unit faces, and is free by default.
 */
export interface Flow {
  /**
   * The first measure of the best route from a cell, with its goal's entry of `goalCosts`.
   * It is `Infinity` on a wall, out of reach, and outside the grid.
   * @throws `BAD_POINT` for coordinates that aren't whole, `BAD_OPTION` for an unknown heading.
   */
  valueAt(x: number, y: number, heading?: Direction): number;
  /**
   * An optimal route from a point, or `null` where there is none.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION`.
   */
  routeFrom(point: Point, heading?: Direction): Route | null;
  /**
   * Where the first move of that route ends, or `null` where it has no move. Its time follows the length of that move alone.
   * A unit that follows it, passing each `heading` back in, arrives at the value promised.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, and `BAD_OPTION` where a cell and a heading don't settle the next move: with
   * `minRun` or `maxRun`, a limit on a later measure, or turns between hops with no compass name. Use `routeFrom` there.
   */
  next(point: Point, heading?: Direction): Stop | null;
  /** Every point with a route, row by row. Each call builds a new array. */
  cells(): Point[];
}

/**
 * Searches back from the goals as far as the limits allow: one search that serves any number of units.
 * Goals on walls are skipped. Time and memory follow the number of cells with a route.
 * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION`, `BAD_PIECE`, or `TOO_LARGE` past 2 GiB of scratch space.
 */
export function flowTo(grid: Grid, to: Point | readonly Point[], options?: FlowOptions): Flow;
export function flowTo(grid: Grid, to: Point | readonly Point[], options: FlowOptions = {}, ...extra: unknown[]): Flow {
  checkCall(to, options, extra, "flowTo(grid, to, options)");
  return flowOf(keepFlow(readFlowQuery(grid, to, options)));
}

export const FIRST_STOP: unique symbol = Symbol("first stop");

/** For pictures, which show each cell's first move even where a unit can't steer by it. */
export interface ShownFlow {
  /** As `next`, for a cell of the grid, and never refused. */
  [FIRST_STOP](x: number, y: number, facing: number): Stop | null;
}

/** All that a flow answers from. */
export interface KeptFlow {
  readonly kept: KeptTree;
  /** The goals that are walls, row by row. The tree ends routes there, but none may begin there. */
  readonly walls: ReadonlySet<number>;
  readonly limit: number;
  readonly leastGoalCost: number;
  /** Why `next` is refused, or null where it isn't. */
  readonly refusal: string | null;
}

export function keepFlow({ query, leastGoalCost }: FlowQuery): KeptFlow {
  return withView(query, (view) => {
    const kept = new KeptTree(query, view, flood(query, view));
    const wallGoals = query.openGoals.filter((goal) => !view.isOpen(goal));
    const walls = new Set(
      wallGoals.map((goal) => view.lattice.outward(goal)).map(({ x, y }) => y * kept.size.width + x),
    );
    return { kept, walls, limit: query.limits[query.measures[0]], leastGoalCost, refusal: whyNoNext(query) };
  });
}

/** `next` is told only a cell and a compass heading. This names what else the best move would depend on, if anything. */
function whyNoNext({ movement, turning, measures, limits, minRun, maxRun }: Query): string | null {
  if (minRun > 1 || maxRun < Infinity) {
    return `with \`${minRun > 1 ? "minRun" : "maxRun"}\`, the best move depends on the length of the run so far`;
  }
  const limited = MEASURES.find((measure) => measure !== measures[0] && limits[measure] < Infinity);
  if (limited !== undefined) {
    const option = { cost: "maxCost", turns: "maxTurns", moves: "maxMoves" }[limited];
    return `with \`${option}\`, the best move depends on how much of that limit the unit has used`;
  }
  const turnsMatter =
    measures.includes("turns") || turning.most === Infinity || (measures.includes("cost") && turning.most > 0);
  if (!turnsMatter || movement.directions.length === DIRECTIONS.length) return null;
  return "this piece's turns count, and its hops have no compass name to pass back as a heading";
}

export function flowOf({ kept, walls, limit, leastGoalCost, refusal }: KeptFlow): Flow & ShownFlow {
  const { tree, size, lattice } = kept;
  const cutOff = Math.min(limit, Number.MAX_VALUE);
  const cursor = new Cursor(tree.travel, 0, 0);
  const isWall = (x: number, y: number): boolean => walls.size > 0 && walls.has(y * size.width + x);
  const firstStop = (x: number, y: number, facing: number): Stop | null => {
    const column = lattice.column(x, y);
    const row = lattice.row(x, y);
    const index = tree.cellIndex.indexAt(column, row);
    if (index < 0 || tree.valueAt(index, facing) > cutOff || isWall(x, y)) return null;
    cursor.x = column;
    cursor.y = row;
    let node = tree.parentOf(tree.nodeAt(index, facing), cursor);
    if (node < 0) return null;
    const { hop } = cursor;
    if (hop === LINK) return stopAt(lattice, cursor.x, cursor.y, facing);
    const { dx, dy, range, direction } = tree.travel.hops[hop];
    let { count } = cursor;
    while (count < range) {
      node = tree.parentOf(node, cursor);
      if (node < 0 || cursor.hop !== hop) break;
      count += cursor.count;
    }
    count = Math.min(range, count) | 0;
    return stopAt(lattice, column + count * dx, row + count * dy, direction);
  };
  return {
    [FIRST_STOP]: firstStop,
    valueAt(x: number, y: number, heading?: Direction): number {
      checkWhole(x, y, "The cell");
      const value = kept.valueAt(x, y, readFacing(lattice, heading, "The heading"));
      return value > cutOff || isWall(x, y) ? Infinity : value + leastGoalCost;
    },
    routeFrom(point: Point, ...rest: unknown[]): Route | null {
      const { x, y } = readPoint(size, point, "The start");
      const facing = facingIn(lattice, point, rest, "routeFrom(point, heading), and give options to flowTo");
      return isWall(x, y) ? null : kept.routeAt(x, y, facing, cutOff);
    },
    next(point: Point, ...rest: unknown[]): Stop | null {
      if (refusal !== null) {
        throw new TurnwiseError(
          "BAD_OPTION",
          `\`next\` can't steer on this flow: ${refusal}. Follow \`routeFrom\` instead.`,
        );
      }
      const { x, y } = readPoint(size, point, "The start");
      return firstStop(x, y, facingIn(lattice, point, rest, "next(point, heading)"));
    },
    cells: () => kept.cells().filter(({ x, y }) => !isWall(x, y)),
  };
}

function stopAt({ doublesX, doublesY }: Lattice, column: number, row: number, facing: number): Stop {
  return { x: column >> doublesX, y: row >> doublesY, heading: headingOf(facing) };
}

/** The heading that follows a point. What `map` and `forEach` add is none. */
function facingIn(lattice: Lattice, point: Point, rest: readonly unknown[], usage: string): number {
  if (rest.length > 1) {
    if (rest[1] !== undefined && isItemOfList(point, rest)) return FREE;
    refuseExtra(rest.slice(1), usage);
  }
  return readFacing(lattice, rest[0], "The heading");
}
