// A test of the obvious answer, before any search. No route is shorter than the one that takes its straight and its
// diagonal steps, or its steps along each axis, in two runs. Ends that share no line need a turn, and these two have no
// more. So if either crosses only open cells of the least cost, it is best by every measure at once.

import { compassIndex } from "../../../model/direction.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { isTurn } from "../../../model/turning.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isLimited, isWithin } from "../../problem/query.js";
import { isRestricted, letsLeave } from "../../view/hops.js";

/** It spares a short query the tables, and the long lanes of an open map. */
export const directRoute: Algorithm = {
  handles: -1 & ~(Need.OtherVectors | Need.LongHops | Need.TurnRules | Need.OpenEnds | Need.Leaps | Need.LimitedSlides),
  solve(problem: Problem): Path | typeof PASS {
    const { view, movement, turning, starts, goals, limits, counts } = problem;
    const [start] = starts;
    if (starts.length > 1 || goals.points.length > 1 || !(problem.needs & TURNS_COUNT || counts.turns)) return PASS;
    const [across, down] = [goals.left - start.x, goals.top - start.y];
    const diagonal = movement.shape === "8-way" ? Math.min(Math.abs(across), Math.abs(down)) : 0;
    const [x, y] = [Math.sign(across), Math.sign(down)];
    const legs = [
      { direction: compassIndex(x, y), count: diagonal },
      { direction: compassIndex(x, 0), count: Math.abs(across) - diagonal },
      { direction: compassIndex(0, y), count: Math.abs(down) - diagonal },
    ].filter(({ count }) => count > 0);
    if (legs.length === 0) return PASS;
    const spotTurns = (order: typeof legs): number =>
      +isTurn(turning.heading, order[0].direction) + +isTurn(order[order.length - 1].direction, turning.arrive);
    // Every 4-way route has both directions, in one order or the other. An 8-way one may suit the facings better.
    const fewest = movement.shape === "4-way" ? Math.min(spotTurns(legs), spotTurns([...legs].reverse())) : 0;
    for (let order = 0; order < legs.length; order++, legs.reverse()) {
      if (problem.needs & Need.Facing && spotTurns(legs) > fewest) continue;
      const path = { start, runs: legs.flatMap(({ direction, count }) => [movement.steps[direction], count]) };
      if (!isClear(problem, path)) continue;
      if (!isLimited(problem)) return path;
      return isWithin(limits, buildRoute(view, movement.hops, turning, path)) ? path : PASS;
    }
    return PASS;
  },
};

/** Without these or a count of turns, other searches go straight to the goal by themselves. */
const TURNS_COUNT = Need.TurnPrice | Need.Slides;

function isClear({ view, movement, counts, cheapest }: Problem, { start, runs }: Path): boolean {
  const { open, stride } = view;
  const costs = counts.cost ? view.costs : null;
  const restricted = isRestricted(view, movement);
  let cell = view.cellAt(start.x, start.y);
  for (let i = 0; i < runs.length; i += 2) {
    const hop = movement.hops[runs[i]];
    const step = hop.dy * stride + hop.dx;
    for (let left = runs[i + 1]; left > 0; left--) {
      if (restricted && !letsLeave(view, cell, hop)) return false;
      cell += step;
      if (open[cell] === 0 || (costs !== null && costs[cell] > cheapest)) return false;
    }
  }
  return true;
}
