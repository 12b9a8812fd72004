import { type BuiltRoute, buildRoute } from "../model/route.js";
import { type Algorithm, bestPath } from "./problem/algorithm.js";
import { type Problem, problemOf } from "./problem/problem.js";
import type { Query } from "./problem/query.js";
import { regionsOf } from "./view/regions.js";
import type { View } from "./view/view.js";

/** The best route to one of a query's goals. */
export function solve(query: Query, view: View, algorithms: readonly Algorithm[]): BuiltRoute | null {
  const { movement, turning, starts } = query;
  const problem = problemOf(query, view);
  const { goals } = problem;
  if (goals.cells.length === 0) return null;
  const regions = regionsOf(view.terrain, movement);
  if (regions.separates(starts, goals.points)) return null;
  const path = bestPath(algorithms, problem);
  if (path === null) regions.learn(starts, cellsWithinLimits(problem));
  return path && buildRoute(view, movement.hops, turning, path);
}

/** About how many cells a search may have seen. A run is taken to be a few cells long. */
function cellsWithinLimits({ movement, limits, cheapest }: Problem): number {
  const run = 8 * movement.span;
  const move = movement.slides || movement.limitedSlides ? run : movement.span;
  return (2 * Math.min(limits.cost / cheapest, (limits.turns + 1) * run, limits.moves * move) + 1) ** 2;
}
