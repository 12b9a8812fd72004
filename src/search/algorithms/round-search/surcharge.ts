// Lagrangian relaxation (Handler and Zang, "A Dual Algorithm for the Constrained Shortest Path Problem", 1980).
// Charge each turn some more, and the trade-off is a plain search again. The right surcharge gives a route that is
// nearly the best, and a bound from each cell that leaves the rounds only a narrow band of the map.
// The bound loses no route: a rest within a cost C and T turns comes to at most C plus T surcharges.

import { COST_TOLERANCE } from "../../../model/limits.js";
import { buildRoute, type Route } from "../../../model/route.js";
import { type Algorithm, bestPath, PASS } from "../../problem/algorithm.js";
import { isWithin, NO_LIMITS } from "../../problem/limits.js";
import { type Problem, problemOf, withLimits } from "../../problem/problem.js";
import type { Query } from "../../problem/query.js";
import { floodByHeading } from "../heading-search/heading-search.js";
import type { Surcharged } from "./outlook.js";

const MOST_TRIES = 5;

/** The problem with limits as tight as the routes found allow, and the bound, or null if none is to be had. */
export function surchargeFor(problem: Problem, algorithms: readonly Algorithm[]): [Problem, Surcharged | null] {
  const { query, view, movement, turning, measures } = problem;
  const [first] = measures;
  const priced = (surcharge: number): Query => ({
    ...query,
    turning: turning.withSurcharge(surcharge),
    measures: ["cost"],
    limits: NO_LIMITS,
  });
  const routeFor = (relaxed: Query): Route | null => {
    const path = bestPath(algorithms, problemOf(relaxed, view));
    return path && buildRoute(view, movement.hops, turning, path);
  };
  let cheap = routeFor(priced(0));
  let straight = routeFor({ ...query, measures: ["turns"], limits: NO_LIMITS });
  if (cheap === null || straight === null) return [problem, null];
  const limits = { ...problem.limits };
  const tighten = (route: Route): void => {
    if (isWithin(limits, route)) limits[first] = Math.min(limits[first], route[first] * (1 + 2 * COST_TOLERANCE));
  };
  tighten(cheap);
  tighten(straight);
  let surcharge = 0;
  for (let tries = 0; tries < MOST_TRIES && cheap.turns > straight.turns && cheap.cost < straight.cost; tries++) {
    // The surcharge at which the two tie. A route that then beats them takes the place of the one on its side.
    surcharge = (straight.cost - cheap.cost) / (cheap.turns - straight.turns);
    const route = routeFor(priced(surcharge)) as Route;
    tighten(route);
    if (route.cost + surcharge * route.turns > cheap.cost + surcharge * (cheap.turns - 0.5)) break;
    if (first === "cost" ? route.turns > limits.turns : route.cost <= limits.cost) cheap = route;
    else straight = route;
  }
  limits.turns = Math.floor(limits.turns);
  const most = { ...NO_LIMITS, cost: (limits.cost + surcharge * limits.turns) * (1 + COST_TOLERANCE) };
  const rest =
    most.cost < Infinity ? floodByHeading(problemOf({ ...priced(surcharge), starts: [], limits: most }, view)) : PASS;
  return [withLimits(problem, limits), rest === PASS ? null : { surcharge, rest }];
}
