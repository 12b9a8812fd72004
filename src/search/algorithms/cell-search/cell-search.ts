// A* over cells (Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost Paths",
// 1968). Where turns are free, how a cell was reached has no bearing on the rest of the route. No hop or link
// lowers the estimate by more than it costs, so a cell's first score out of the queue is its least.

import { leastDistance } from "../../../model/norm.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { queue } from "../../../queues/bucket-queue.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { gap } from "../../problem/goals.js";
import { type Guide, guideOf } from "../../problem/guide.js";
import { ANY_BARS, ANY_VECTORS, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave, linksFrom } from "../../view/hops.js";
import type { View } from "../../view/view.js";
import { BY_LINK, type Scores, START, solveByScores } from "../scores.js";

/** The least cost for any piece, where turns are free. */
export const cellSearch: Algorithm = {
  handles:
    Need.LeastCost | Need.WideCosts | ANY_VECTORS | Need.Terrain | ANY_BARS | Need.OpenEnds | Need.Lengths | Need.Links,
  solve: /* @__PURE__ */ solveByScores(search, walkBack),
};

function search(problem: Problem, scores: Scores): number {
  const { view, movement, starts, goals, cheapest, cutOff } = problem;
  const { costs, stride, width, height } = view;
  const { hops, norm } = movement;
  const { left, right, top, bottom } = goals;
  const { best, via } = scores;
  const long = movement.span > 1;
  const restricted = isRestricted(view, movement);
  const guide = guideOf(problem);
  const perStep = view.links === null ? cheapest : 0;
  queue.reset(cheapest);
  for (const { x, y } of starts) {
    queue.push(view.cellAt(x, y), perStep * leastDistance(norm, gap(x, left, right), gap(y, top, bottom)));
  }
  for (let cell = queue.pop(); cell >= 0 && queue.key <= cutOff; cell = queue.pop()) {
    const score = best[cell];
    if (score < 0) continue;
    if (goals.has(cell)) return cell;
    best[cell] = -1; // closed, like a wall
    const y = ((cell / stride) | 0) - 1;
    const x = cell - (y + 1) * stride - 1;
    if (view.links !== null) cross(view, scores, guide as Guide, cell, score);
    for (let index = 0; index < hops.length; index++) {
      const hop = hops[index];
      const toX = x + hop.dx;
      const toY = y + hop.dy;
      if (long && (toX < 0 || toY < 0 || toX >= width || toY >= height)) continue;
      const to = (toY + 1) * stride + toX + 1;
      const total = score + (costs === null ? hop.length : hop.length * costs[to]);
      if (total >= best[to] || (restricted && !letsLeave(view, cell, hop))) continue;
      best[to] = total;
      via[to] = index;
      scores.touch(to);
      const ahead = perStep * leastDistance(norm, gap(toX, left, right), gap(toY, top, bottom));
      queue.push(to, total + (guide === null ? ahead : Math.max(ahead, guide.at(to, hop.direction))));
    }
  }
  return -1;
}

function cross(view: View, scores: Scores, guide: Guide, cell: number, score: number): void {
  for (const link of linksFrom(view, cell)) {
    if (scores.offerLink(link, score + link.cost)) queue.push(link.to, score + link.cost + guide.at(link.to, 0));
  }
}

function walkBack({ view, movement }: Problem, { via, links }: Scores, goal: number): Path {
  const path = new BackwardPath();
  let cell = goal;
  while (via[cell] !== START) {
    const link = via[cell] === BY_LINK ? links.get(cell) : undefined;
    const { dx, dy } = link ?? movement.hops[via[cell]];
    if (link === undefined) path.prepend(via[cell], 1);
    else path.prependLink(link);
    cell -= dy * view.stride + dx;
  }
  return path.from(view.pointOf(cell));
}
