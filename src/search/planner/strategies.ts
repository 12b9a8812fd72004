// What a planner tries before the usual algorithms, where its landmarks suggest it. None changes the least cost.

import { COST_TOLERANCE } from "../../model/limits.js";
import type { Point } from "../../model/point.js";
import { buildRoute, type Path } from "../../model/route.js";
import { monotoneDive } from "../algorithms/monotone-dive/monotone-dive.js";
import { type Algorithm, firstAnswer, PASS } from "../problem/algorithm.js";
import { ANY_COSTS, ANY_VECTORS, EXITS_OR_FENCES, Need } from "../problem/needs.js";
import { manhattanDistanceOf, type Problem, problemOf } from "../problem/problem.js";
import type { LandmarkChooser } from "./heuristic.js";

const BY_COST = Need.LeastCost | ANY_COSTS | Need.TurnRules;
/** A route of fewer steps is found about as soon either way. */
const WORTH_REVERSING = 48;
const MOST_TRIED_ALONE = 3;

/** The monotone dive, unless the landmarks show that every route must step away from the goal. */
export function diveIfLikely(chooser: LandmarkChooser): Algorithm {
  return {
    handles: monotoneDive.handles,
    solve(problem: Problem): Path | null | typeof PASS {
      const { view, starts, goals, cheapest } = problem;
      const bound = chooser.between(view.cellAt(starts[0].x, starts[0].y), goals.cells[0]);
      return bound > (manhattanDistanceOf(problem) + 1) * cheapest ? PASS : monotoneDive.solve(problem);
    },
  };
}

/**
 * A landmark behind the goal leads a search straight to it, but one behind the start only favours every cell that is far from the start. So where
 * the second kind says more, this searches from the goal. That needs every route to be as good backward: no exits, tolls or
 * facings, and one cost, or 4-way, where going backward changes the cost of all routes alike.
 */
export function fromBetterEnd(chooser: LandmarkChooser, algorithms: readonly Algorithm[]): Algorithm {
  return {
    handles: (BY_COST & ~Need.Tolls) | Need.EightWay | Need.Flanks | Need.FewestTurns | Need.SecondMeasure,
    solve(problem: Problem): Path | null | typeof PASS {
      const { query, view, starts, goals, needs, cutOff } = problem;
      if (starts.length > 1 || goals.cells.length > 1 || !chooser.suits(problem)) return PASS;
      if (needs & Need.Terrain && (needs & (Need.EightWay | Need.SecondMeasure) || cutOff < Infinity)) return PASS;
      const start = view.cellAt(starts[0].x, starts[0].y);
      // Going backward pays for the start, and a sum that is mostly that would round the routes' differences away.
      if (view.terrain.costOf(start) > manhattanDistanceOf(problem) * problem.cheapest) return PASS;
      if (chooser.furtherBy(goals.cells[0], start) < WORTH_REVERSING * problem.cheapest) return PASS;
      const path = firstAnswer(
        algorithms,
        problemOf({ ...query, starts: goals.points, goalPoints: starts, openGoals: [] }, view),
      );
      return path && { start: starts[0], runs: backward(path.runs, problem.movement.hops.length) };
    },
  };
}

/** A piece's hops are in order of dy and then dx, so the opposite of each is as far from the other end of the list. */
function backward(runs: ArrayLike<number>, hops: number): number[] {
  const reversed: number[] = [];
  for (let i = runs.length - 2; i >= 0; i -= 2) reversed.push(hops - 1 - runs[i], runs[i + 1]);
  return reversed;
}

/**
 * A bound toward several goals is weak among them. So this searches for the likeliest goal alone, drops every goal whose
 * own bound is no better than that route, and goes on with the rest.
 */
export function likeliestGoalFirst(chooser: LandmarkChooser, algorithms: readonly Algorithm[]): Algorithm {
  return {
    handles: BY_COST | ANY_VECTORS | EXITS_OR_FENCES | Need.Lengths | Need.Facing | Need.Runs,
    solve(problem: Problem): Path | null | typeof PASS {
      const { query, view, movement, turning, starts, goals, cheapest } = problem;
      if (starts.length > 1 || goals.cells.length === 1 || !chooser.suits(problem)) return PASS;
      const start = view.cellAt(starts[0].x, starts[0].y);
      const search = (goalPoints: readonly Point[], cost: number): Path | null =>
        firstAnswer(
          algorithms,
          problemOf({ ...query, goalPoints, openGoals: [], limits: { ...query.limits, cost } }, view),
        );
      let rest = goals.points.map((point, i) => ({ point, bound: chooser.between(start, goals.cells[i]) }));
      let best: Path | null = null;
      let { cutOff } = problem;
      for (let tried = 0; tried < MOST_TRIED_ALONE && rest.length > 0; tried++) {
        const likeliest = rest.reduce((a, b) => (b.bound < a.bound ? b : a));
        // A goal may be much further than it looks, or shut in, and another near.
        const budget = 1.5 * likeliest.bound + 16 * cheapest;
        const path = search([likeliest.point], Math.min(cutOff, budget));
        if (path === null && budget < cutOff) break;
        if (path !== null)
          [best, cutOff] = [path, buildRoute(view, movement.hops, turning, path).cost * (1 - COST_TOLERANCE / 1024)];
        rest = rest.filter((goal) => goal !== likeliest && goal.bound <= cutOff);
      }
      const others = rest.map(({ point }) => point);
      return others.length === 0 ? best : (search(others, cutOff) ?? best);
    },
  };
}
