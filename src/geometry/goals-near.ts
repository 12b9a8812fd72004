import type { PieceName } from "../model/define-piece.js";
import { badOption } from "../model/error.js";
import { refuseExtra } from "../model/extra-arguments.js";
import { type Grid, terrainOf } from "../model/grid.js";
import { checkScratch } from "../model/limits.js";
import type { Hop } from "../model/movement.js";
import { checkKeys } from "../model/names.js";
import type { PieceDefinition } from "../model/piece.js";
import { isInside, type Point, readPoints } from "../model/point.js";
import type { Terrain } from "../model/terrain.js";
import { readSettings } from "../search/problem/settings.js";
import { erode } from "../search/view/erosion.js";
import { withOpenCells } from "../search/view/view.js";
import { isClear } from "./clearance.js";

/** About what a cell takes in a map, two sets and the result. */
const BYTES_PER_CELL = 160;

/** What counts as near a target. */
export interface NearOptions {
  /** The most moves from a cell of the unit to one of the target: 1 by default, and `Infinity` for any number. */
  readonly within?: number | undefined;
  /** The piece whose moves are counted, which needn't be the one that walks. `"4-way"` by default, or `"6-way"`. */
  readonly piece?: PieceName | PieceDefinition | undefined;
  /** The unit covers size × size cells, and its position is the top-left one. */
  readonly size?: number | undefined;
  /** Whether those two cells also need a line of sight, which the target's own cells don't block. For squares only. */
  readonly sight?: boolean | undefined;
}

/**
 * The open positions near a target, row by row, to pass as goals. At each, the unit covers no cell of the target, and
 * one of its cells is within some moves of one of those, as if the grid were empty. The target's cells may be walls.
 * Time follows the cells in range, and with `sight` those of each cell of the target.
 * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION`, `BAD_PIECE`, or `TOO_LARGE` past 13 million cells in range.
 */
export function goalsNear(grid: Grid, target: Point | readonly Point[], options?: NearOptions): Point[];
export function goalsNear(
  grid: Grid,
  target: Point | readonly Point[],
  options: NearOptions = {},
  ...extra: unknown[]
): Point[] {
  const terrain = terrainOf(grid);
  const { lattice } = terrain;
  const targets = readPoints(grid, target, "The target").map(({ x, y }) => terrain.cellOfGrid(x, y));
  refuseExtra(extra, "goalsNear(grid, target, options)");
  checkKeys(options, ["within", "piece", "size", "sight"], "the options of goalsNear");
  const { movement, size } = readSettings({ piece: options.piece, size: options.size }, terrain, false);
  const within = options.within ?? 1;
  if (!(within === Infinity || (Number.isInteger(within) && within >= 0))) {
    throw badOption("within", within, "a whole number of moves from 0");
  }
  const sight = options.sight ?? false;
  if (typeof sight !== "boolean") throw badOption("sight", sight, "true or false");
  if (sight && !lattice.isSquare) throw badOption("sight", sight, "false on hexagons, which have no lines of sight");

  const inRange = (cells: readonly number[]): Iterable<number> => cellsWithin(terrain, movement.hops, cells, within);
  const near = sight ? cellsInSight(terrain, targets, inRange) : inRange(targets);
  const positions = erode(terrain, size);
  const onTarget = positionsOver(terrain, targets, size);
  return [...positionsOver(terrain, near, size)]
    .filter((cell) => positions.open[cell] === 1 && !onTarget.has(cell))
    .map((cell) => lattice.outward(terrain.pointOf(cell)))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

/** A breadth-first search back from the targets, on an empty grid. */
function cellsWithin(
  terrain: Terrain,
  hops: readonly Hop[],
  targets: readonly number[],
  most: number,
): Iterable<number> {
  const movesFrom = new Map(targets.map((cell) => [cell, 0]));
  for (const [cell, moves] of movesFrom) {
    if (moves === most) break;
    checkScratch(BYTES_PER_CELL * movesFrom.size);
    const { x, y } = terrain.pointOf(cell);
    for (const { dx, dy, range } of hops) {
      for (let count = 1; count <= range && isInside(terrain, x - count * dx, y - count * dy); count++) {
        const other = terrain.cellAt(x - count * dx, y - count * dy);
        const known = movesFrom.get(other);
        if (known === undefined) movesFrom.set(other, moves + 1);
        // That cell's own slide covers the rest of this one.
        else if (known <= moves) break;
      }
    }
  }
  return movesFrom.keys();
}

/** Range and sight must hold for the same cell of the target, so each has its own search. */
function cellsInSight(
  terrain: Terrain,
  targets: readonly number[],
  inRange: (cells: readonly number[]) => Iterable<number>,
): Set<number> {
  return withOpenCells(terrain, targets, (view) => {
    const seen = new Set<number>();
    for (const target of targets) {
      const to = terrain.pointOf(target);
      for (const cell of inRange([target])) {
        const { x, y } = terrain.pointOf(cell);
        if (!seen.has(cell) && isClear(view, x, y, to.x, to.y, 0)) seen.add(cell);
      }
    }
    return seen;
  });
}

/** The positions at which a unit covers one of these cells. They spread to the left, and then upward. */
function positionsOver(terrain: Terrain, cells: Iterable<number>, size: number): Set<number> {
  const spread = (from: Iterable<number>, axis: "x" | "y", step: number): Set<number> => {
    const positions = new Set<number>();
    for (const cell of from) {
      const most = Math.min(size - 1, terrain.pointOf(cell)[axis]);
      for (let shift = 0; shift <= most; shift++) positions.add(cell - shift * step);
      checkScratch(BYTES_PER_CELL * positions.size);
    }
    return positions;
  };
  return size === 1 ? new Set(cells) : spread(spread(cells, "x", 1), "y", terrain.stride);
}
