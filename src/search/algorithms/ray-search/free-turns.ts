import { IMPROVES } from "../../../model/limits.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { isRestricted, letsLeave, unfencedHops } from "../../view/hops.js";
import { EXPANDED, type Scores, SOURCE } from "../scores.js";
import { ONE_STEP } from "./rays.js";
import { fillSteps, improvingSteps, improvingStepsAt, LENGTHS, SHIFTS } from "./steps.js";

const AT_ONCE = 64;

/**
 * The flood where turns are free, forward or in reverse. Every ray is then one step, and this is Dijkstra's search.
 * No step is cheaper than a bucket is wide, so only a link brings a cell back to the queue.
 */
export function floodWithFreeTurns(problem: Problem, traversal: Traversal, scores: Scores): void {
  const { view, cheapest } = problem;
  fillSteps(traversal.hops, traversal.sign, view.stride);
  roughQueue.reset(cheapest);
  for (const { x, y } of traversal.sources) {
    const cell = view.cellAt(x, y);
    // A source on a wall stays one, so that no step enters it.
    scores.set(cell, view.open[cell] === 1 ? traversal.costAt(cell) : -Infinity, SOURCE);
    roughQueue.push(cell, traversal.costAt(cell));
  }
  while (advance(problem, traversal, scores));
}

/** Expands a few cells. Returns false once the queue is empty. */
function advance(problem: Problem, traversal: Traversal, scores: Scores): boolean {
  const { view, movement, cutOff } = problem;
  const { hops, sign } = traversal;
  const { costs, tolls, links } = view;
  const restricted = isRestricted(view, movement);
  const unfenced = view.fences && unfencedHops(movement, sign);
  const { best, via } = scores;
  const landingCosts = sign > 0 ? costs : null;
  for (let left = AT_ONCE; left > 0; left--) {
    const cell = roughQueue.pop();
    if (cell < 0) return false;
    if (via[cell] & EXPANDED) continue;
    via[cell] |= EXPANDED;
    const score = best[cell] < 0 ? traversal.costAt(cell) : best[cell];
    // In reverse a hop pays for the cell that it leaves.
    const cost = costs === null ? 1 : costs[cell];
    let rest =
      landingCosts === null
        ? improvingStepsAt(best, cost, cell, hops.length, score)
        : improvingSteps(best, landingCosts, cell, hops.length, score);
    if (unfenced !== null) rest &= unfenced[(view.fences as Uint8Array)[cell]];
    for (; rest !== 0; rest &= rest - 1) {
      const hop = 31 - Math.clz32(rest & -rest);
      const to = (cell + SHIFTS[hop]) | 0;
      let total = score + LENGTHS[hop] * (landingCosts === null ? cost : landingCosts[to]);
      if (tolls !== null) total += tolls.at(sign > 0 ? cell : to, hops[hop].direction);
      if (total > cutOff || total >= best[to] * IMPROVES) continue;
      if (restricted && !letsLeave(view, sign > 0 ? cell : to, hops[hop])) continue;
      scores.set(to, total, ONE_STEP | hop);
      roughQueue.push(to, total);
    }
    if (links !== null && links.ends[cell] !== 0) scores.crossLinks(problem, cell, score, enqueue);
  }
  return true;
}

function enqueue(cell: number, score: number): void {
  roughQueue.push(cell, score);
}
