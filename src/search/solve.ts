import { type BuiltRoute, buildRoute } from "../model/route.js";
import { Need } from "./needs.js";
import { type Algorithm, covers, withProblem } from "./problem.js";
import { goalsOf, isLimited, type Query } from "./query.js";
import { regionsOf } from "./tables/regions.js";

/** The best route to one of a query's goals. */
export function solve(query: Query, algorithms: readonly Algorithm[]): BuiltRoute | null {
  const { terrain, movement, turning, starts } = query;
  const targets = goalsOf(query);
  if (targets.length === 0 || regionsOf(terrain, movement).separates(starts, targets)) return null;
  let searched = false;
  const route = withProblem(query, (problem) => {
    const { goals, needs } = problem;
    if (goals.cells.length === 0) return null;
    const there = needs & Need.Facing ? undefined : starts.find(({ x, y }) => goals.has(terrain.cellAt(x, y)));
    const algorithm = algorithms.find((candidate) => covers(candidate, problem)) as Algorithm;
    const path = there === undefined ? algorithm.solve(problem) : { start: there, runs: [] };
    searched = true;
    return path && buildRoute(terrain, movement.hops, turning, path);
  });
  // Under a limit the search may have seen little of the region, and labelling it all would cost far more.
  if (route === null && searched && !isLimited(query)) regionsOf(terrain, movement).learn(starts);
  return route;
}
