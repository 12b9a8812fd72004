// Where the count comes first, the rounds alone would fill the map before they came to the goal. But the least count is
// quick to find by itself, and then only cost is left to bound. So the rounds run with that count and a bound on cost
// that is widened until a route fits, as in iterative deepening (Korf, 1985). It serves what the block fill leaves:
// prices that differ by angle, slides of limited range, and long hops.

import { COST_TOLERANCE } from "../../../model/limits.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { FREE, Turning } from "../../../model/turning.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { type Algorithm, bestPath, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import { type Problem, problemOf } from "../../problem/problem.js";
import { byHeuristics } from "./bounds.js";
import { bestPathByRounds } from "./rounds.js";

/** The first detour that is allowed, in steps. Each later one is this many times the last. */
const WIDENING = 4;
/** A bound that may fail is tried only while it leaves at most one cell in this many of the map. */
const CELLS_PER_TRY = 8;

/** For a problem whose count comes first, with no other limit. It passes where forbidden turns raise the count. */
export function solveFewestFirst(problem: Problem, algorithms: readonly Algorithm[]): Path | null | typeof PASS {
  const { query, view, movement, turning, measures, counts, cheapest, needs } = problem;
  // No quick search for a count takes an end on a wall.
  if (needs & Need.OpenEnds) return PASS;
  const [first] = measures;
  const free = new Turning(movement, 0, turning.heading, turning.arrive);
  const fewest = bestPath(algorithms, problemOf({ ...query, turning: free, measures: [first] }, view));
  if (fewest === null) return null;
  const { cost, [first]: count } = buildRoute(view, movement.hops, turning, fewest);
  if (cost < Infinity && measures.length === 1) return fewest;
  if (turning.least === Infinity && cost === Infinity) return PASS;

  // Every route that is wanted has exactly this count, so it must still pay the least price for each turn it has left.
  const perTurn = counts.turns && count > 0 ? turning.least : 0;
  const within = (most: number): Path | null =>
    bestPathByRounds(problem, byHeuristics(problem, perTurn), count, most * (1 + COST_TOLERANCE));
  const distance = distanceOf(problem);
  for (let detour = WIDENING; ; detour *= WIDENING) {
    const most = cheapest * (distance + detour) + count * perTurn;
    const area = problem.starts.length * (distance + detour) * Math.sqrt(detour * (2 * distance + detour));
    if (most >= cost || CELLS_PER_TRY * area > view.open.length) break;
    const path = within(most);
    if (path !== null) return path;
  }
  return cost < Infinity ? (within(cost) ?? PASS) : PASS;
}

function distanceOf(problem: Problem): number {
  const heuristic = new CostHeuristic(problem);
  return (
    problem.starts.reduce((least, { x, y }) => Math.min(least, heuristic.at(x, y, FREE)), Infinity) / problem.cheapest
  );
}
