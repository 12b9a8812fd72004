import type { Grid } from "../model/grid.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import { FASTEST_FIRST } from "./algorithms/fastest-first.js";
import { solveWithGoalCosts } from "./best-goal.js";
import { solveNearest } from "./nearest.js";
import type { Algorithm } from "./problem/algorithm.js";
import type { RouteOptions } from "./problem/options.js";
import { checkCall, type Query, readQuery } from "./problem/query.js";
import { solve } from "./solve.js";
import { withView } from "./view/view.js";

export const ALGORITHMS: readonly Algorithm[] = /* @__PURE__ */ Object.values(FASTEST_FIRST);

/**
 * An optimal route from any start to any goal, or `null` where there is none. Goals on walls are skipped.
 *
 * The first search of a kind on a grid builds its tables, in time linear in the cells. After that, and after edits,
 * a search costs what it explores. Within a release, the same call on equal grids gives the same route.
 * @throws `BAD_POINT`, `OUTSIDE_GRID`, `START_ON_WALL`, `BAD_OPTION`, `BAD_PIECE`, or `TOO_LARGE` past 2 GiB of scratch space.
 */
export function findRoute(
  grid: Grid,
  from: Point | readonly Point[],
  to: Point | readonly Point[],
  options?: RouteOptions,
): Route | null;
export function findRoute(
  grid: Grid,
  from: Point | readonly Point[],
  to: Point | readonly Point[],
  options: RouteOptions = {},
  ...extra: unknown[]
): Route | null {
  checkCall(from, options, extra, "findRoute(grid, from, to, options), which returns the route");
  return answer(readQuery(grid, from, to, options), ALGORITHMS);
}

/** The algorithms are a parameter so that tests can put each one before the oracle. */
export function answer(query: Query, algorithms: readonly Algorithm[]): Route | null {
  return withView(query, (view) => {
    const route = (query.goalCosts === null ? solve : solveWithGoalCosts)(query, view, algorithms);
    return route === null && query.nearest && query.goalPoints.length > 0
      ? solveNearest({ ...query, goalCosts: null }, view, algorithms)
      : route;
  });
}
