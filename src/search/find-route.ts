import { TurnwiseError } from "../model/error.js";
import type { Grid } from "../model/grid.js";
import type { Point } from "../model/point.js";
import { buildRoute, type Route } from "../model/route.js";
import { rookFill } from "./algorithms/rook-fill.js";
import { type Algorithm, type RouteOptions, readProblem } from "./problem.js";

/** Fastest first. */
const ALGORITHMS: readonly Algorithm[] = [rookFill];

/**
 * An optimal route from any start to any goal, or `null` where there is none. Goals on walls are skipped.
 * @throws `BAD_POINT`, `OUTSIDE_GRID`, `START_ON_WALL`, `BAD_OPTION`, `BAD_PIECE`, `TOO_LARGE`.
 */
export function findRoute(
  grid: Grid,
  from: Point | readonly Point[],
  to: Point | readonly Point[],
  options: RouteOptions = {},
): Route | null {
  const problem = readProblem(grid, from, to, options);
  const { terrain, hops, starts, goals, needs } = problem;
  const algorithm = ALGORITHMS.find(({ handles }) => (needs & ~handles) === 0);
  if (algorithm === undefined) {
    throw new TurnwiseError("BAD_OPTION", 'Only `minimize` "turns" is built yet, on a grid with no one-way cells.');
  }
  if (goals.length === 0) return null;
  const goalCells = new Set(goals.map(({ x, y }) => terrain.cellAt(x, y)));
  const start = starts.find(({ x, y }) => goalCells.has(terrain.cellAt(x, y)));
  const path = start === undefined ? algorithm.solve(problem) : { start, runs: [] };
  return path && buildRoute(terrain, hops, path);
}
