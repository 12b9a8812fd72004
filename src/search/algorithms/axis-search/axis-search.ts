// A* over (cell, axis): the heading search's method (Caldwell, 1961) with half the states, for rows and columns and one
// price for every turn. A route that may set off in any direction gains nothing by reversing, so the two ways along an
// axis can share a state. It holds a third of the memory for each cell that it explores, so it covers larger maps.

import { BackwardPath, type Path } from "../../../model/route.js";
import { queue } from "../../../queues/bucket-queue.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { gap } from "../../problem/goals.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { type Scores, START, solveByScores } from "../scores.js";

/** In `via`, above the quarter (north 0, east 1, south 2, west 3): the step followed a turn. */
const TURNED = 4;

/** A state is `2 * cell + (quarter & 1)`. */
export const axisSearch: Algorithm = {
  handles: Need.LeastCost | Need.WideCosts | Need.TurnPrice | Need.Terrain | Need.Exits | Need.OpenEnds,
  solve: /* @__PURE__ */ solveByScores(1, search, walkBack),
};

function search(problem: Problem, scores: Scores): number {
  const { view, starts, goals, cheapest, cutOff } = problem;
  const { costs, stride, closedExits } = view;
  const { left, right, top, bottom } = goals;
  const { best, via } = scores;
  const price = problem.turning.most;
  queue.reset(cheapest);
  for (const { x, y } of starts) queue.push(2 * view.cellAt(x, y), 0);
  for (let state = queue.pop(); state >= 0 && queue.key <= cutOff; state = queue.pop()) {
    const score = best[state];
    if (score < 0) continue;
    const cell = state >> 1;
    if (goals.has(cell)) return state;
    best[state] = -1;
    const y = ((cell / stride) | 0) - 1;
    const x = cell - (y + 1) * stride - 1;
    const atStart = via[state] === START;
    const ahead = via[state] & 3;
    // The choices are: back (at a start alone), right, left, and straight on, which is last so that it wins ties.
    // There is no need to turn if the cell's state on the other axis is closed, or costs no more than this one turned.
    const first = atStart ? 0 : best[state ^ 1] <= score + price ? 3 : 1;
    for (let choice = first; choice < 4; choice++) {
      const quarter = (ahead + ((0b00_11_01_10 >> (2 * choice)) & 3)) & 3;
      const sign = ((quarter + 1) & 2) - 1;
      const across = quarter & 1;
      const toX = x + (sign & -across);
      const toY = y + (sign & (across - 1));
      const to = (toY + 1) * stride + toX + 1;
      const turned = choice < 3 && !atStart;
      const total = score + (costs === null ? 1 : costs[to]) + (turned ? price : 0);
      if (total >= best[2 * to + across]) continue;
      if (closedExits !== null && (closedExits[cell] & (1 << (2 * quarter))) !== 0) continue;
      best[2 * to + across] = total;
      via[2 * to + across] = turned ? quarter + TURNED : quarter;
      scores.touch(to);
      const columns = gap(toX, left, right);
      const rows = gap(toY, top, bottom);
      queue.push(2 * to + across, total + cheapest * (columns + rows) + ((across ? rows : columns) > 0 ? price : 0));
    }
  }
  return -1;
}

function walkBack({ view, movement }: Problem, { via }: Scores, goal: number): Path {
  const path = new BackwardPath();
  const offsets = [-view.stride, 1, view.stride, -1];
  let state = goal;
  while (via[state] !== START) {
    const quarter = via[state] & 3;
    path.prepend(movement.steps[2 * quarter], 1);
    state = (state - 2 * offsets[quarter]) ^ (via[state] & TURNED ? 1 : 0);
  }
  return path.from(view.pointOf(state >> 1));
}
