// A route with `goalCosts`, by branch and bound over searches without them. A search finds the goal with the cheapest
// route, which beats every goal whose own cost is no less. So only goals that cost less are left for the next search.

import { COST_TOLERANCE } from "../model/limits.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import { flood } from "./flood.js";
import type { Algorithm } from "./problem/algorithm.js";
import { checkSpread } from "./problem/goal-costs.js";
import type { Query } from "./problem/query.js";
import { solve } from "./solve.js";
import { valueAt } from "./trees/tree.js";
import type { View } from "./view/view.js";

/** Each search may rule out only one goal. After this many, one flood bounds the routes to all that are left. */
const SEARCHES_BEFORE_FLOOD = 3;

interface Goal extends Point {
  readonly cost: number;
  /** A lower bound on its cost plus its route's. */
  least: number;
}

/** The route for which its cost plus its goal's is least, with ties broken by the second measure. */
export function solveWithGoalCosts(asked: Query, view: View, algorithms: readonly Algorithm[]): Route | null {
  checkSpread(asked);
  const second = asked.measures.at(1);
  const goalAt = goalsByCell(asked, view);
  let best: Route | null = null;
  let bestTotal = Infinity;

  const queryFor = (goals: readonly Goal[]): Query => {
    const least = goals.reduce((cost, goal) => Math.min(cost, goal.cost), Infinity);
    const limits = { ...asked.limits, cost: Math.max(0, bestTotal * (1 + COST_TOLERANCE) - least) };
    return { ...asked, goalCosts: null, limits, goalPoints: goals, openGoals: asked.openGoals.length > 0 ? goals : [] };
  };
  /** Keeps the best route to these goals if it is the best so far, and gives its goal's cost. */
  const tryGoals = (goals: readonly Goal[]): number => {
    const route = solve(queryFor(goals), view, algorithms);
    if (route === null) return -Infinity;
    const { x, y } = route.waypoints[route.waypoints.length - 1];
    const { cost } = goalAt.get(view.terrain.cellOfGrid(x, y)) as Goal;
    const total = route.cost + cost;
    const isTied = Math.abs(total - bestTotal) <= COST_TOLERANCE * total;
    if (best !== null && second !== undefined && isTied ? route[second] < best[second] : total < bestTotal)
      best = route;
    bestTotal = Math.min(bestTotal, total);
    return cost;
  };
  const mayWin = ({ least }: Goal): boolean =>
    least < (second === undefined ? bestTotal : bestTotal * (1 + COST_TOLERANCE));

  let left = [...goalAt.values()];
  for (let searches = 1; left.length > 0; searches++) {
    const found = tryGoals(left);
    left = left.filter((goal) => goal.cost < found && mayWin(goal));
    if (searches !== SEARCHES_BEFORE_FLOOD || left.length <= 1) continue;
    raiseBounds(left, queryFor(left), view);
    const likeliest = left.reduce((one, other) => (other.least < one.least ? other : one));
    tryGoals([likeliest]);
    left = left.filter((goal) => goal !== likeliest && mayWin(goal));
  }
  return best;
}

/** A goal that is listed twice has the lesser cost. */
function goalsByCell({ goalPoints, goalCosts }: Query, view: View): Map<number, Goal> {
  const goals = new Map<number, Goal>();
  goalCosts?.forEach((cost, i) => {
    const { x, y } = goalPoints[i];
    const cell = view.cellAt(x, y);
    if (cost < (goals.get(cell)?.cost ?? Infinity)) goals.set(cell, { x, y, cost, least: cost });
  });
  return goals;
}

/** A flood leaves out the turn to `arrive`, so its values are lower bounds. It enters no wall, so it bounds no open end. */
function raiseBounds(goals: readonly Goal[], query: Query, view: View): void {
  const tree = flood({ ...query, measures: ["cost"], turning: query.turning.withoutArrival() }, view);
  for (const goal of goals) {
    if (view.isOpen(goal) || query.openGoals.length === 0) goal.least += valueAt(tree, goal.x, goal.y);
  }
}
