// A* over cells (Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost Paths",
// 1968). Where turns are free, how a cell was reached has no bearing on the rest of the route. The heuristic is
// consistent, so a cell's first score out of the queue is its least.

import type { Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { queue } from "../../../queues/bucket-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { costOfHop, isRestricted, letsLeave } from "../../view/hops.js";
import { withScratch } from "../../view/scratch.js";
import { hopBitsOf, type Scores, SOURCE, scoresOf } from "../scores.js";

/** The least cost for any piece, where turns are free. */
export const cellSearch: Algorithm = {
  handles:
    Need.LeastCost |
    ANY_VECTORS |
    Need.Terrain |
    EXITS_OR_FENCES |
    Need.OpenEnds |
    Need.Lengths |
    Need.Links |
    Need.Tolls,
  solve(problem: Problem): Path | null {
    const scores = scoresOf(problem.view.terrain);
    return withScratch(scores, problem.view, () => search(problem, scores));
  },
};

function search(problem: Problem, scores: Scores): Path | null {
  const { view, movement, starts, goals, cheapest, cutOff } = problem;
  const { stride, width, height } = view;
  const { hops } = movement;
  const { best } = scores;
  const mayJumpBorder = movement.span > 1;
  const restricted = isRestricted(view, movement);
  const oneHop = 1 << hopBitsOf(hops.length);
  const heuristic = new CostHeuristic(problem);
  const enqueue = (cell: number, score: number): void => {
    const { x, y } = view.pointOf(cell);
    queue.push(cell, score + heuristic.at(x, y, FREE));
  };
  queue.reset(cheapest);
  // A goal may be a wall. A score of Infinity lets the search enter it.
  for (const cell of goals.cells) scores.set(cell, Infinity, SOURCE);
  for (const { x, y } of starts) {
    scores.set(view.cellAt(x, y), 0, SOURCE);
    enqueue(view.cellAt(x, y), 0);
  }
  for (let cell = queue.pop(); cell >= 0 && queue.key <= cutOff; cell = queue.pop()) {
    const score = best[cell];
    if (score < 0) continue;
    if (goals.has(cell)) return scores.pathTo(view, movement, cell);
    best[cell] = -1; // closed: nothing beats it
    const y = ((cell / stride) | 0) - 1;
    const x = cell - (y + 1) * stride - 1;
    if (view.links?.ends[cell]) scores.crossLinks(problem, cell, score, enqueue);
    for (let index = 0; index < hops.length; index++) {
      const hop = hops[index];
      const toX = x + hop.dx;
      const toY = y + hop.dy;
      if (mayJumpBorder && (toX < 0 || toY < 0 || toX >= width || toY >= height)) continue;
      const to = (toY + 1) * stride + toX + 1;
      const total = score + costOfHop(view, cell, to, hop);
      // A wall's score is -Infinity, so this rejects walls too. A border of walls stops single steps at the edge.
      if (total >= best[to] || (restricted && !letsLeave(view, cell, hop))) continue;
      scores.set(to, total, oneHop | index);
      queue.push(to, total + heuristic.at(toX, toY, hop.direction));
    }
  }
  return null;
}
