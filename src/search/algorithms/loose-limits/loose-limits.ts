// Relaxation, the usual first step for a constrained shortest path (Handler and Zang, "A Dual Algorithm for the
// Constrained Shortest Path Problem", 1980). The best route with no limit is the best under any limit that it meets.
// And if the least of a limited measure is past its limit, no route meets it. Only between the two is there a trade-off.

import { COST_TOLERANCE } from "../../../model/limits.js";
import { buildRoute, type Path, type Route } from "../../../model/route.js";
import { type Algorithm, bestPath, firstAnswer, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import { type Problem, pose } from "../../problem/problem.js";
import { isWithin, NO_LIMITS } from "../../problem/query.js";
import { MEASURES } from "../../problem/terms.js";

/** Limits on later measures. The algorithms must handle everything, and are asked the simpler problems first. */
export function looseLimitsOver(algorithms: readonly Algorithm[]): Algorithm {
  return { handles: -1, solve: (problem) => (problem.needs & Need.OtherLimit ? solve(problem, algorithms) : PASS) };
}

function solve(problem: Problem, algorithms: readonly Algorithm[]): Path | null {
  const { query, view, movement, turning, measures, limits } = problem;
  const [first] = measures;
  const routeOf = (path: Path): Route => buildRoute(view, movement.hops, turning, path);
  const fits = (path: Path): boolean => isWithin(limits, routeOf(path));
  const bestBy = (...order: Measure[]): Path | null =>
    bestPath(
      algorithms,
      pose({ ...query, measures: order, limits: { ...NO_LIMITS, [order[0]]: limits[order[0]] } }, view),
    );

  const best = bestBy(...measures);
  if (best === null || fits(best)) return best;
  let { cutOff } = problem;
  const bestRoute = routeOf(best);
  for (const limited of MEASURES.filter((measure) => bestRoute[measure] > limits[measure])) {
    const least = bestBy(limited);
    if (least === null) return null;
    if (fits(least)) cutOff = Math.min(cutOff, routeOf(least)[first] * (first === "cost" ? 1 + 2 * COST_TOLERANCE : 1));
    // Another route may tie with the best, and meet the limit.
    const tied = measures.length === 1 ? bestBy(first, limited) : null;
    if (tied !== null && fits(tied)) return tied;
  }
  return firstAnswer(algorithms, { ...problem, cutOff, limits: { ...limits, [first]: cutOff } });
}
