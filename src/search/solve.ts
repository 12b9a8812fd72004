import { type BuiltRoute, buildRoute } from "../model/route.js";
import { type Algorithm, firstAnswer } from "./problem/algorithm.js";
import { Need } from "./problem/needs.js";
import { pose } from "./problem/problem.js";
import { isLimited, type Query } from "./problem/query.js";
import { regionsOf } from "./view/regions.js";
import type { View } from "./view/view.js";

/** The best route to one of a query's goals. */
export function solve(query: Query, view: View, algorithms: readonly Algorithm[]): BuiltRoute | null {
  const { movement, turning, starts } = query;
  const problem = pose(query, view);
  const { goals, needs } = problem;
  if (goals.cells.length === 0) return null;
  const regions = regionsOf(view.terrain, movement);
  if (regions.separates(starts, goals.points)) return null;
  const there = needs & Need.Facing ? undefined : starts.find(({ x, y }) => goals.has(view.cellAt(x, y)));
  const path = there === undefined ? firstAnswer(algorithms, problem) : { start: there, runs: [] };
  // Under a limit the search may have seen little of the region, and finding it all would cost far more.
  if (path === null && !isLimited(query)) regions.learn(starts);
  return path && buildRoute(view, movement.hops, turning, path);
}
