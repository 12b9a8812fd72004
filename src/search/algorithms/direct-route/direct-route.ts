// A test of the obvious answer, before any search. No route is shorter than the one that takes its straight and its
// diagonal steps, or its steps along each axis, in two runs. Ends that share no line need a turn, and these two have no
// more. So if either crosses only open cells of the least cost, it is best by every measure at once.

import { compassIndex } from "../../../model/direction.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { isTurn } from "../../../model/turning.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isWithin } from "../../problem/query.js";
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
    const spotTurns = (first: number, last: number): number =>
      +isTurn(turning.heading, legs[first].direction) + +isTurn(legs[last].direction, turning.arrive);
    // Every 4-way route has both directions in one order or the other. An 8-way one may suit the ends' facings better.
    const last = legs.length - 1;
    const mayTurn =
      problem.needs & Need.Facing
        ? movement.shape === "4-way"
          ? Math.min(spotTurns(0, last), spotTurns(last, 0))
          : 0
        : 2;
    for (let order = 0; order < legs.length; order++, legs.reverse()) {
      if (spotTurns(0, last) > mayTurn) continue;
      const path = { start, runs: legs.flatMap(({ direction, count }) => [movement.steps[direction], count]) };
      if (!isClear(problem, path)) continue;
      if (Math.min(limits.cost, limits.turns, limits.moves) === Infinity) return path;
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
