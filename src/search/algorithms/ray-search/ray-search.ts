// A* over cells (Hart, Nilsson and Raphael, 1968), with a dominance rule for one price on all turns. Only a cell's best
// route need turn there. Any other matters only if it goes straight on, and only while it is less than one price behind
// the best. So a route is carried straight on, with no record, until it is the best at some cell or falls that far
// behind. That stretch is called a ray. A cell keeps its best cost alone, with the run that gave it.
//
// The queue orders keys only roughly, so a cell that improves is queued again, and the search ends only when no key in
// the queue is below the best route found.

import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { isShortOnHugeMap, type Problem } from "../../problem/problem.js";
import { withScratch } from "../../view/scratch.js";
import { scoresOf } from "../scores.js";
import { Rays } from "./rays.js";

/** The least cost 4-way or 8-way, with any costs and one price for all turns, which may be 0. */
export const raySearch: Algorithm = {
  handles: Need.LeastCost | ANY_COSTS | Need.EightWay | Need.Flanks | EXITS_OR_FENCES | Need.Facing | Need.Lengths,
  solve(problem: Problem): Path | null | typeof PASS {
    const { view, movement } = problem;
    if (problem.needs & Need.TurnPrice && isShortOnHugeMap(problem)) return PASS;
    const scores = scoresOf(view.terrain);
    return withScratch(scores, view, () => {
      const { goal, lastRun } = new Rays(problem, scores).run();
      return goal < 0 ? null : scores.pathTo(view, movement, goal, lastRun);
    });
  },
};
