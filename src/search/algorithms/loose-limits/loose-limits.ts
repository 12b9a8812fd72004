// Relaxation, the usual first step for a constrained shortest path (Handler and Zang, "A Dual Algorithm for the
// Constrained Shortest Path Problem", 1980). The best route with no limit is the best under any limit that it meets.
// And if the least of a limited measure is past its limit, no route meets it. Only between the two is there a trade-off.
// Each simpler problem keeps the cut-off that the limits imply, so that it searches little further than they allow.

import { COST_TOLERANCE } from "../../../model/limits.js";
import { buildRoute, type Path, type Route } from "../../../model/route.js";
import { type Algorithm, bestPath, firstAnswer, PASS } from "../../problem/algorithm.js";
import { impliedLimits, isConfined, isOutOfRange, radiusOf } from "../../problem/implied-limits.js";
import { isWithin, NO_LIMITS } from "../../problem/limits.js";
import { EVERYTHING, Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import { manhattanDistanceOf, type Problem, problemOf, withLimits } from "../../problem/problem.js";
import type { Query } from "../../problem/query.js";
import { MEASURES } from "../../problem/settings.js";

/** A cut-off that lets a search go this many times as far as the limits do is no substitute for them. */
const TOO_LOOSE = 16;
/** A limit on turns is tight if it needs runs of this many cells on average. */
const LONG_RUN = 32;

/** Limits on later measures. The algorithms must handle everything, and are asked the simpler problems first. */
export function looseLimitsOver(algorithms: readonly Algorithm[]): Algorithm {
  return {
    handles: EVERYTHING,
    solve: (problem) => (problem.needs & Need.OtherLimit ? solve(problem, algorithms) : PASS),
  };
}

function solve(problem: Problem, algorithms: readonly Algorithm[]): Path | null {
  const { query, view, movement, turning, measures, limits } = problem;
  if (isOutOfRange(problem)) return null;
  const [first] = measures;
  const implied = impliedLimits(problem);
  const relaxed = (order: readonly Measure[]): Query => ({
    ...query,
    measures: order,
    limits: { ...NO_LIMITS, [order[0]]: implied[order[0]] },
  });
  const confined = isConfined(problem);
  const strays = (measure: Measure): boolean => confined && radiusOf(relaxed([measure])) > TOO_LOOSE * radiusOf(query);
  if (strays(first)) return firstAnswer(algorithms, problem);
  const routeOf = (path: Path): Route => buildRoute(view, movement.hops, turning, path);
  const fits = (path: Path): boolean => isWithin(limits, routeOf(path));
  const bestBy = (...order: Measure[]): Path | null => bestPath(algorithms, problemOf(relaxed(order), view));

  if (hasTightTurns(problem) && bestBy("turns") === null) return null;
  const best = bestBy(...measures);
  if (best === null || fits(best)) return best;
  let { cutOff } = problem;
  const bestRoute = routeOf(best);
  for (const limited of MEASURES.filter((measure) => bestRoute[measure] > limits[measure] && !strays(measure))) {
    const least = bestBy(limited);
    if (least === null) return null;
    if (fits(least)) cutOff = Math.min(cutOff, routeOf(least)[first] * (first === "cost" ? 1 + 2 * COST_TOLERANCE : 1));
    // Another route may tie with the best, and meet the limit.
    const tied = measures.length === 1 ? bestBy(first, limited) : null;
    if (tied !== null && fits(tied)) return tied;
  }
  return firstAnswer(algorithms, withLimits(problem, { ...limits, [first]: cutOff }));
}

/** Whether the limit on turns is likely to fail, and much quicker to test than a search that goes cell by cell. */
function hasTightTurns(problem: Problem): boolean {
  const { measures, limits, needs } = problem;
  const byCells = (needs & (Need.Terrain | Need.OtherVectors)) !== 0;
  return byCells && measures[0] !== "turns" && LONG_RUN * (limits.turns + 1) < manhattanDistanceOf(problem);
}
