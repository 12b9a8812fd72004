// Lagrangian relaxation (Handler and Zang, "A Dual Algorithm for the Constrained Shortest Path Problem", 1980).
// Add a multiplier to the price of each turn, and the trade-off is a plain search again. The right multiplier gives a
// route that is nearly the best, and a lower bound from each cell that leaves the rounds a narrow band of the map.
// The band is as wide as the gap between that bound and the limits. So the limit on the first measure starts just above
// the bound, and is raised until some route fits. The best route within such a limit is the best of all.

import { COST_TOLERANCE } from "../../../model/limits.js";
import type { Point } from "../../../model/point.js";
import { buildRoute, type Path, type Route } from "../../../model/route.js";
import { type Algorithm, bestPath, firstAnswer, PASS } from "../../problem/algorithm.js";
import { isWithin, type Limits, NO_LIMITS } from "../../problem/limits.js";
import { EVERYTHING, Need } from "../../problem/needs.js";
import { type Problem, problemOf, withLimits } from "../../problem/problem.js";
import type { Query } from "../../problem/query.js";
import { pathAt, type Tree, valueAt } from "../../trees/tree.js";
import { headingFlood, headingSearch } from "../heading-search/heading-search.js";
import { priceFlood } from "../price-flood/price-flood.js";
import { raySearch } from "../ray-search/ray-search.js";
import { byMultiplier } from "./bounds.js";
import { bestPathByRounds } from "./rounds.js";
import { bestSplice } from "./splice.js";

const MOST_TRIES = 8;
/** Each gap that is allowed is this many times the last. */
const WIDENING = 4;

const NO_FLOOD: Algorithm<null> = { handles: EVERYTHING, solve: () => null };

/** Over terrain with links, which the ray search doesn't cross, a flood is twice as fast as the heading search. */
const routeByFlood: Algorithm = {
  handles: priceFlood.handles & ~Need.OpenEnds,
  solve({ query, view, starts, turning, needs }: Problem): Path | null | typeof PASS {
    const tree = needs & Need.Terrain ? priceFlood.solve(problemOf({ ...query, starts: [] }, view)) : PASS;
    if (tree === PASS) return PASS;
    const costFrom = ({ x, y }: Point): number => valueAt(tree, x, y, turning.heading);
    const { x, y } = starts.reduce((best, start) => (costFrom(start) < costFrom(best) ? start : best));
    return costFrom({ x, y }) < Infinity ? pathAt(tree, x, y, turning.heading) : null;
  },
};

/** For a trade-off between cost and turns. It passes where it finds no bound. */
export function solveByMultiplier(problem: Problem, algorithms: readonly Algorithm[]): Path | null | typeof PASS {
  const { view, measures, starts } = problem;
  const [first] = measures;
  const { multiplier, limits, optimal } = relax(problem, algorithms);
  if (optimal !== null) return optimal;
  const most = limits.cost + multiplier * limits.turns;
  if (!(most < Infinity)) return PASS;
  const reverse = problemOf({ ...priced(problem, multiplier, most), starts: [] }, view);
  const rest = firstAnswer<Tree | null>([priceFlood, headingFlood, NO_FLOOD], reverse);
  if (rest === null) return PASS;
  const mayFinish = byMultiplier(rest, multiplier);
  const within = (limit: number): Path | null =>
    bestPathByRounds(withLimits(problem, { ...limits, [first]: limit }), mayFinish);

  const bound = starts.reduce((least, { x, y }) => Math.min(least, valueAt(rest, x, y)), Infinity);
  for (let gap = multiplier / 2; gap > 0 && bound + 2 * gap < most; gap *= WIDENING) {
    const total = bound + gap;
    const limit = first === "cost" ? total - multiplier * limits.turns : Math.ceil((total - limits.cost) / multiplier);
    const path = limit < limits[first] && limit >= 0 ? within(limit) : null;
    if (path !== null && isClearOf(limit, problem, path)) return path;
  }
  return within(limits[first]);
}

/** Whether every route that ties with this one by the first measure is within the limit too. */
function isClearOf(limit: number, { view, movement, turning, measures }: Problem, path: Path): boolean {
  return measures[0] !== "cost" || buildRoute(view, movement.hops, turning, path).cost * (1 + COST_TOLERANCE) <= limit;
}

/** A path with its true measures. */
type Candidate = Pick<Route, "cost" | "turns"> & { readonly path: Path };

interface Relaxation {
  readonly multiplier: number;
  /** The problem's limits, with that on the first measure as tight as the routes found allow. */
  readonly limits: Limits;
  /** One of those routes, if it has no more turns than the lower bound and nothing else is minimised. */
  readonly optimal: Path | null;
}

function relax(problem: Problem, algorithms: readonly Algorithm[]): Relaxation {
  const { query, view, movement, turning, measures } = problem;
  const [first] = measures;
  const limits = { ...problem.limits };
  let best: Path | null = null;
  const consider = (path: Path | null): Candidate | null => {
    if (path === null) return null;
    const route = buildRoute(view, movement.hops, turning, path);
    if (isWithin(limits, route)) {
      limits[first] = Math.min(limits[first], route[first] * (first === "cost" ? 1 + 2 * COST_TOLERANCE : 1));
      best = path;
    }
    return { path, cost: route.cost, turns: route.turns };
  };
  let cheap = consider(bestPath(algorithms, problemOf(priced(problem, 0), view)));
  let straight = consider(bestPath(algorithms, problemOf({ ...query, measures: ["turns"], limits: NO_LIMITS }, view)));
  // The first three need no table, and the corner search might build one for each multiplier.
  const byPrice = [raySearch, routeByFlood, headingSearch, ...algorithms];
  let multiplier = 0;
  for (let tries = 0; tries < MOST_TRIES && cheap !== null && straight !== null; tries++) {
    if (cheap.turns <= straight.turns || cheap.cost >= straight.cost) break;
    // The multiplier at which the two tie. A route that then beats them replaces the one on its side of the limit.
    multiplier = (straight.cost - cheap.cost) / (cheap.turns - straight.turns);
    const tie = cheap.cost + multiplier * cheap.turns;
    const route = consider(bestPath(byPrice, problemOf(priced(problem, multiplier, tie), view))) as Candidate;
    const bound = route.cost + multiplier * route.turns;
    const isLast = bound > tie - multiplier / 2;
    if (first === "cost" ? route.turns > limits.turns : route.cost <= limits.cost) cheap = route;
    else straight = route;
    consider(bestSplice(problem, cheap.path, straight.path));
    consider(bestSplice(problem, straight.path, cheap.path));
    const fewerTurnsFail = limits.cost + multiplier * (limits.turns - 1) < bound * (1 - COST_TOLERANCE);
    if (first === "turns" && measures.length === 1 && fewerTurnsFail && best !== null)
      return { multiplier, limits, optimal: best };
    if (isLast) break;
  }
  return { multiplier, limits, optimal: null };
}

/** The least cost, up to `most`, where each turn costs `multiplier` more. */
function priced({ query, turning }: Problem, multiplier: number, most: number = Infinity): Query {
  const limits = { ...NO_LIMITS, cost: most * (1 + COST_TOLERANCE) };
  return { ...query, turning: turning.withAddedPrice(multiplier), measures: ["cost"], limits };
}
