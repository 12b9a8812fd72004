// Relaxation, the usual first step for a constrained shortest path (Handler and Zang, "A Dual Algorithm for the
// Constrained Shortest Path Problem", 1980). The best route without a limit is the best with it, if it meets it. And if
// the least of a limited measure is past its limit, no route meets it. Only between the two is there a trade-off.
// Each simpler problem keeps the cut-off that the limits imply, so that it searches little further than they allow.

import { COST_TOLERANCE } from "../../../model/limits.js";
import { buildRoute, LINK, type Path, type Route } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { MoveHeuristic } from "../../heuristics/moves.js";
import { type Algorithm, bestPath, firstAnswer, PASS } from "../../problem/algorithm.js";
import {
  impliedLimits,
  isConfined,
  laterLimitsOf,
  radiusOf,
  withoutImpliedLimits,
} from "../../problem/implied-limits.js";
import { isWithin, NO_LIMITS } from "../../problem/limits.js";
import { EVERYTHING, Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import { manhattanDistanceOf, type Problem, problemOf, withLimits } from "../../problem/problem.js";
import type { Query } from "../../problem/query.js";

/** A cut-off that lets a search go this many times as far as the limits do is no substitute for them. */
const TOO_LOOSE = 16;
/** A limit on turns is tight if it needs runs of this many cells on average. */
const LONG_RUN = 32;

/** Limits on runs and on later measures. The algorithms must handle everything, and are asked the simpler problems first. */
export function looseLimitsOver(algorithms: readonly Algorithm[]): Algorithm {
  return {
    handles: EVERYTHING,
    solve: (problem) => (problem.needs & (Need.OtherLimit | Need.Runs) ? solve(problem, algorithms) : PASS),
  };
}

function solve(problem: Problem, algorithms: readonly Algorithm[]): Path | null {
  const { query, view, measures, limits, needs } = problem;
  if (isOutOfRange(problem)) return null;
  if (needs & Need.Runs) {
    const [first] = measures;
    const anyRuns = {
      ...query,
      minRun: 1,
      maxRun: Infinity,
      limits: { ...limits, [first]: impliedLimits(problem)[first] },
    };
    if (!strays(problem, anyRuns)) {
      const path = solve(problemOf(anyRuns, view), algorithms);
      if (path === null || meetsRunLimits(problem, path)) return path;
    }
  }
  const reduced = withoutImpliedLimits(problem);
  return reduced.needs & Need.OtherLimit ? solveLimited(reduced, algorithms) : bestPath(algorithms, reduced);
}

function solveLimited(problem: Problem, algorithms: readonly Algorithm[]): Path | null {
  const { query, view, movement, turning, measures, limits } = problem;
  const [first] = measures;
  const implied = impliedLimits(problem);
  const relaxed = (...order: Measure[]): Query => ({
    ...query,
    measures: order,
    limits: { ...NO_LIMITS, [order[0]]: implied[order[0]] },
  });
  if (strays(problem, relaxed(first))) return bestPath(algorithms, problem);
  const routeOf = (path: Path): Route => buildRoute(view, movement.hops, turning, path);
  const fits = (path: Path): boolean => isWithin(limits, routeOf(path));
  const bestFor = (simpler: Query): Path | null => bestPath(algorithms, problemOf(simpler, view));

  if (hasTightTurns(problem) && bestFor(relaxed("turns")) === null) return null;
  const best = bestFor(relaxed(...measures));
  if (best === null || fits(best)) return best;
  const later = laterLimitsOf(problem);
  const broken = later.filter((measure) => routeOf(best)[measure] > limits[measure]);
  let { cutOff } = problem;
  for (const limited of broken.filter((measure) => !strays(problem, relaxed(measure)))) {
    const least = bestFor(relaxed(limited));
    if (least === null) return null;
    if (fits(least)) cutOff = Math.min(cutOff, routeOf(least)[first] * (first === "cost" ? 1 + 2 * COST_TOLERANCE : 1));
    // Another route may tie with the best, and meet the limit.
    const tied = measures.length === 1 ? bestFor(relaxed(first, limited)) : null;
    if (tied !== null && fits(tied)) return tied;
  }
  // A trade-off of two measures is far quicker than one of three.
  for (const limited of later.length > 1 ? broken : []) {
    const path = bestFor({ ...query, limits: { ...NO_LIMITS, [first]: cutOff, [limited]: limits[limited] } });
    if (path === null || fits(path)) return path;
  }
  return firstAnswer(algorithms, withLimits(problem, { ...limits, [first]: cutOff }));
}

/** Whether a simpler query may search much more of the map than the problem's own limits allow. */
function strays(problem: Problem, simpler: Query): boolean {
  return isConfined(problem) && radiusOf(simpler) > TOO_LOOSE * radiusOf(problem.query);
}

/** Whether the limit on turns is likely to fail, and much quicker to test than a search that goes cell by cell. */
function hasTightTurns(problem: Problem): boolean {
  const { measures, limits, needs } = problem;
  const byCells = (needs & (Need.Terrain | Need.OtherVectors)) !== 0;
  return byCells && measures[0] !== "turns" && LONG_RUN * (limits.turns + 1) < manhattanDistanceOf(problem);
}

/** A run goes on across a link, and across a change of hop that keeps its direction. */
function meetsRunLimits({ movement, minRun, maxRun }: Problem, { runs }: Path): boolean {
  const lengths: number[] = [];
  for (let i = 0, facing = -1; i < runs.length; i += 2) {
    if (runs[i] === LINK) continue;
    const { direction } = movement.hops[runs[i]];
    if (direction !== facing) lengths.push(0);
    lengths[lengths.length - 1] += runs[i + 1];
    facing = direction;
  }
  return lengths.every((length) => length >= minRun && length <= maxRun);
}

/** Whether the goals are too far from every start for the limits, even with no wall between. */
function isOutOfRange(problem: Problem): boolean {
  const { query, limits, starts, goals } = problem;
  const radius = radiusOf(query);
  if (radius === Infinity) return false;
  const [byCost, byMoves] = [new CostHeuristic(problem), new MoveHeuristic(problem)];
  return starts.every(
    ({ x, y }) =>
      Math.max(goals.columnsFrom(x), goals.rowsFrom(y)) > radius ||
      byMoves.at(x, y) > limits.moves ||
      byCost.at(x, y, FREE) > limits.cost,
  );
}
