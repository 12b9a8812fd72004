// A* over cells (Hart, Nilsson and Raphael, 1968), where an edge is a whole move and costs 1. No move lowers the
// heuristic by more than 1, so a cell's first count out of the queue is its least. A slide ends at a cell that took no
// more moves than its own, since that cell slides at least as far. So a long slide scans each cell once for each
// direction, and a short one at most once for each hop of its range.

import type { Path } from "../../../model/route.js";
import { queue } from "../../../queues/bucket-queue.js";
import { MoveHeuristic } from "../../heuristics/moves.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave } from "../../view/hops.js";
import { withScratch } from "../../view/scratch.js";
import { EXPANDED, hopBitsOf, longestRunOf, type Scores, SOURCE, scoresOf } from "../scores.js";

/** The fewest moves for any piece. */
export const moveSearch: Algorithm = {
  handles:
    Need.FewestMoves |
    ANY_VECTORS |
    Need.Leaps |
    Need.LimitedSlides |
    Need.Slides |
    EXITS_OR_FENCES |
    Need.OpenEnds |
    Need.Links,
  solve(problem: Problem): Path | null | typeof PASS {
    const { view, movement } = problem;
    if (Math.max(view.width, view.height) > longestRunOf(movement.hops.length)) return PASS;
    const scores = scoresOf(view.terrain);
    return withScratch(scores, view, () => search(problem, scores));
  },
};

function search(problem: Problem, scores: Scores): Path | null {
  const { view, movement, starts, goals, cutOff } = problem;
  const { best, via } = scores;
  const heuristic = new MoveHeuristic(problem);
  const enqueue = (cell: number, moves: number): void => {
    const { x, y } = view.pointOf(cell);
    queue.push(cell, moves + heuristic.at(x, y));
  };
  queue.reset(1);
  for (const cell of goals.cells) scores.set(cell, Infinity, SOURCE);
  for (const { x, y } of starts) {
    scores.set(view.cellAt(x, y), 0, SOURCE);
    enqueue(view.cellAt(x, y), 0);
  }
  for (let cell = queue.pop(); cell >= 0 && queue.key <= cutOff; cell = queue.pop()) {
    if (via[cell] & EXPANDED) continue;
    via[cell] |= EXPANDED;
    if (goals.has(cell)) return scores.pathTo(view, movement, cell);
    if (view.links?.ends[cell]) scores.crossLinks(problem, cell, best[cell], enqueue);
    expand(problem, scores, heuristic, cell);
  }
  return null;
}

function expand({ view, movement }: Problem, scores: Scores, heuristic: MoveHeuristic, cell: number): void {
  const { open, stride, width, height } = view;
  const { hops } = movement;
  const { best } = scores;
  const restricted = isRestricted(view, movement);
  const hopBits = hopBitsOf(hops.length);
  const moves = best[cell] + 1;
  const y = ((cell / stride) | 0) - 1;
  const x = cell - (y + 1) * stride - 1;
  for (let index = 0; index < hops.length; index++) {
    const hop = hops[index];
    for (let at = cell, toX = x + hop.dx, toY = y + hop.dy, count = 1; ; toX += hop.dx, toY += hop.dy, count++) {
      if (toX < 0 || toY < 0 || toX >= width || toY >= height) break;
      const to = (toY + 1) * stride + toX + 1;
      const known = best[to];
      if (known < moves || (restricted && !letsLeave(view, at, hop))) break;
      if (known > moves) {
        scores.set(to, moves, (count << hopBits) | index);
        queue.push(to, moves + heuristic.at(toX, toY));
      }
      if (count >= hop.range || open[to] === 0) break;
      at = to;
    }
  }
}
