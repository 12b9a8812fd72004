// Lets the searches that know nothing of links answer where no link can help. A route that takes a link costs at least
// the distance to its first one, that link, and the heuristic from there. So the best route with no link is the best
// of all, if it costs less than the least such bound. That bound is also the search's cut-off.

import { COST_TOLERANCE } from "../../../model/limits.js";
import type { Links } from "../../../model/links.js";
import { leastDistance } from "../../../model/norm.js";
import type { Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import { manhattanDistanceOf, type Problem, withLimits } from "../../problem/problem.js";

/** The bound takes time for each pair of a start and a link. */
const MOST_PAIRS = 256;

/**
 * For algorithms that minimise cost first. A search that fails is wasted, so one is tried only if the bound is at least
 * `detour` times the least cost of the distance.
 */
export function idleLinksOver(algorithms: readonly Algorithm[], detour: number): Algorithm {
  return {
    handles: algorithms.reduce((handles, algorithm) => handles | algorithm.handles, Need.Links),
    solve(problem: Problem): Path | null | typeof PASS {
      const { view, starts, limits } = problem;
      if (view.links === null || view.links.count * starts.length > MOST_PAIRS) return PASS;
      const byLink = leastCostByLink(problem, view.links) * (1 - 4 * COST_TOLERANCE);
      if (byLink < detour * problem.cheapest * manhattanDistanceOf(problem)) return PASS;
      const needs = problem.needs & ~Need.Links;
      const bounded = { ...withLimits(problem, { ...limits, cost: Math.min(limits.cost, byLink) }), needs };
      for (const { handles, solve } of algorithms) {
        const path = (needs & ~handles) === 0 ? solve(bounded) : PASS;
        if (path !== PASS) return path === null && byLink <= limits.cost ? PASS : path;
      }
      return PASS;
    },
  };
}

function leastCostByLink(problem: Problem, links: Links): number {
  const { view, movement, starts, cheapest } = problem;
  const heuristic = new CostHeuristic(problem);
  let least = Infinity;
  for (const { from, dx, dy, cost } of links.all()) {
    const { x, y } = view.pointOf(from);
    const onward = cost + heuristic.at(x + dx, y + dy, FREE);
    for (const start of starts) {
      const distance = leastDistance(movement.norm, Math.abs(x - start.x), Math.abs(y - start.y));
      least = Math.min(least, cheapest * distance + onward);
    }
  }
  return least;
}
