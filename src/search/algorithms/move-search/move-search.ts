// A* over cells (Hart, Nilsson and Raphael, 1968), where an edge is a whole move and costs 1. No move lowers the
// estimate by more than 1, so a cell's first count out of the queue is its least. A slide ends at a cell that took no
// more moves than its own, since that cell slides at least as far. So a long slide scans each cell once for each
// direction, and a short one at most once for each hop of its range.

import { BackwardPath, type Path } from "../../../model/route.js";
import { queue } from "../../../queues/bucket-queue.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { MoveBound } from "../../problem/estimates.js";
import { gap } from "../../problem/goals.js";
import type { LinkBound } from "../../problem/link-bound.js";
import { ANY_BARS, ANY_VECTORS, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave, linksFrom } from "../../view/hops.js";
import { BY_LINK, type Scores, START, solveByScores } from "../scores.js";

/** In `via`, above the hop's index: the cell has been expanded. */
const CLOSED = 0x8000;
/** In `via`: a start that has not been expanded. */
const OPEN_START = START - CLOSED;

/** The fewest moves for any piece. */
export const moveSearch: Algorithm = {
  handles:
    Need.FewestMoves |
    ANY_VECTORS |
    Need.Leaps |
    Need.LimitedSlides |
    Need.Slides |
    ANY_BARS |
    Need.OpenEnds |
    Need.Links,
  solve: /* @__PURE__ */ solveByScores(search, walkBack),
};

/** The same search, for the pieces whose bound on moves makes it the fastest. */
export const leapSearch: Algorithm = { handles: moveSearch.handles & ~Need.Slides, solve: moveSearch.solve };

function search(problem: Problem, scores: Scores): number {
  const { view, movement, starts, goals, cutOff } = problem;
  const { open, stride, width, height } = view;
  const { hops } = movement;
  const { left, right, top, bottom } = goals;
  const { best, via } = scores;
  const bound = new MoveBound(movement, goals.cells.length === 1);
  const linkBound = MoveBound.throughLinks(problem);
  const restricted = isRestricted(view, movement);
  queue.reset(1);
  for (const { x, y } of starts) {
    via[view.cellAt(x, y)] = OPEN_START;
    queue.push(view.cellAt(x, y), linkBound?.at(x, y) ?? bound.leastMoves(gap(x, left, right), gap(y, top, bottom)));
  }
  for (let cell = queue.pop(); cell >= 0 && queue.key <= cutOff; cell = queue.pop()) {
    if (via[cell] >= CLOSED) continue;
    via[cell] += CLOSED;
    if (goals.has(cell)) return cell;
    const moves = best[cell] + 1;
    const y = ((cell / stride) | 0) - 1;
    const x = cell - (y + 1) * stride - 1;
    if (linkBound !== null && view.links?.ends[cell]) {
      cross(problem, scores, linkBound, cell, moves);
    }
    for (let index = 0; index < hops.length; index++) {
      const hop = hops[index];
      for (let at = cell, toX = x + hop.dx, toY = y + hop.dy, count = 1; ; toX += hop.dx, toY += hop.dy, count++) {
        if (toX < 0 || toY < 0 || toX >= width || toY >= height) break;
        const to = (toY + 1) * stride + toX + 1;
        if (best[to] < moves || (restricted && !letsLeave(view, at, hop))) break;
        if (best[to] > moves) {
          best[to] = moves;
          via[to] = index;
          scores.touch(to);
          const rest =
            linkBound === null
              ? bound.leastMoves(gap(toX, left, right), gap(toY, top, bottom))
              : linkBound.at(toX, toY);
          queue.push(to, moves + rest);
        }
        if (count >= hop.range || open[to] === 0) break;
        at = to;
      }
    }
  }
  return -1;
}

function cross({ view }: Problem, scores: Scores, linkBound: LinkBound, cell: number, moves: number): void {
  const { x, y } = view.pointOf(cell);
  for (const link of linksFrom(view, cell)) {
    if (scores.offerLink(link, moves)) queue.push(link.to, moves + linkBound.at(x + link.dx, y + link.dy));
  }
}

/** A move began at the nearest cell back along its hop that took fewer moves. */
function walkBack({ view, movement }: Problem, { best, via, links }: Scores, goal: number): Path {
  const path = new BackwardPath();
  let cell = goal;
  while (best[cell] > 0) {
    const index = via[cell] & ~CLOSED;
    const link = index === BY_LINK ? links.get(cell) : undefined;
    if (link !== undefined) {
      path.prependLink(link);
      cell = link.from;
      continue;
    }
    const { dx, dy } = movement.hops[index];
    for (const moves = best[cell]; best[cell] >= moves; cell -= dy * view.stride + dx) path.prepend(index, 1);
  }
  return path.from(view.pointOf(cell));
}
