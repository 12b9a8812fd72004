// A* over cells (Hart, Nilsson and Raphael, 1968), with a rule of this project's own for one price on all turns.
// Only a cell's best route need turn there. Any other matters only if it
// goes straight on, and only while it is less than one price behind the best. So a route is carried straight on as a
// ray, with no record, until it is the best at some cell or falls that far behind. A cell keeps its best cost alone,
// with the run that gave it. The queue is rough, so a cell that improves is queued again, and the search ends only when
// no estimate in the queue is below the best route found.

import { BackwardPath, type Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { isShortOnHugeMap, type Problem } from "../../problem/problem.js";
import { withScratch } from "../../view/scratch.js";
import { bestsOf, SOURCE } from "./bests.js";
import { Rays } from "./rays.js";

/** The least cost 4-way or 8-way, with any costs and one price for all turns, which may be 0. */
export const raySearch: Algorithm = {
  handles: Need.LeastCost | ANY_COSTS | Need.EightWay | Need.Corners | EXITS_OR_FENCES | Need.Facing | Need.Lengths,
  solve(problem: Problem): Path | null | typeof PASS {
    const { view, movement } = problem;
    if (problem.needs & Need.TurnPrice && isShortOnHugeMap(problem)) return PASS;
    const bests = bestsOf(view.terrain);
    return withScratch(bests, view, () => {
      let { goal: cell, lastRun: run } = new Rays(problem, bests).run();
      if (cell < 0) return null;
      const path = new BackwardPath();
      for (; run !== SOURCE; run = bests.runs[cell]) {
        const { dx, dy } = movement.hops[run & 7];
        path.prepend(run & 7, run >> 4);
        cell -= (run >> 4) * (dy * view.stride + dx);
      }
      return path.from(view.pointOf(cell));
    });
  },
};
