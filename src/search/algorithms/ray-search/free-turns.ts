import { STEP_ROUNDING } from "../../../model/limits.js";
import type { Link } from "../../../model/links.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { isRestricted, letsLeave, linksFrom, unfencedHops } from "../../view/hops.js";
import { type Bests, SOURCE } from "./bests.js";
import * as steps from "./steps.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const QUEUE = roughQueue;
const { shifts: SHIFTS, lengths: LENGTHS } = steps.STEPS;
const { improvingSteps, improvingStepsBack } = steps;

const AT_ONCE = 64;
/** A cost improves on another only if it is less than this share of it. */
const IMPROVES = 1 - STEP_ROUNDING;
/** In a cell's run: its steps have been tried at its present cost. */
const EXPANDED = 1 << 30;
/** As a cell's run, which is otherwise one step: it came by a link. */
export const BY_LINK = 32;

/**
 * The flood where turns are free, forward or in reverse. Every ray is then one step, and this is Dijkstra's search.
 * No step is cheaper than a bucket is wide, so only a link brings a cell back to the queue.
 * `taken` gets the last link that improved each cell.
 */
export function floodWithFreeTurns(
  problem: Problem,
  traversal: Traversal,
  bests: Bests,
  taken: Map<number, Link>,
): void {
  const { view, cheapest } = problem;
  steps.fillSteps(traversal.hops, traversal.sign, view.stride);
  QUEUE.reset(cheapest);
  bests.reserve(0, traversal.sources.length);
  for (const { x, y } of traversal.sources) {
    const cell = view.cellAt(x, y);
    // An origin on a wall stays one, so that no step enters it.
    if (view.open[cell] === 1) bests.values[2 * cell] = traversal.costAt(cell);
    bests.runs[cell] = SOURCE;
    bests.touched[bests.touchedCount++] = cell;
    QUEUE.push(cell, traversal.costAt(cell));
  }
  // V8 compiles a loop that is already running without its module's constants, so the work is done in short calls.
  while (advance(problem, traversal, bests, taken));
}

function advance(problem: Problem, traversal: Traversal, bests: Bests, taken: Map<number, Link>): boolean {
  const { view, movement, cutOff } = problem;
  const { hops, sign } = traversal;
  const restricted = isRestricted(view, movement);
  const unfenced = view.fences && unfencedHops(movement, sign);
  bests.reserve(0, 8 * AT_ONCE);
  const { values, runs, touched } = bests;
  for (let left = AT_ONCE; left > 0; left--) {
    const cell = QUEUE.pop();
    if (cell < 0) return false;
    if (runs[cell] >= EXPANDED) continue;
    runs[cell] |= EXPANDED;
    const onWall = values[cell << 1] < 0;
    const cost = onWall ? traversal.costAt(cell) : values[cell << 1];
    // In reverse a hop pays for the cell that it leaves, and a goal on a wall costs 1.
    const leaving = onWall ? 1 : values[(cell << 1) | 1];
    let rest =
      sign > 0
        ? improvingSteps(values, cell, hops.length, cost)
        : improvingStepsBack(values, cell, hops.length, cost, leaving);
    if (unfenced !== null) rest &= unfenced[(view.fences as Uint8Array)[cell]];
    for (; rest !== 0; rest &= rest - 1) {
      const hop = 31 - Math.clz32(rest & -rest);
      const to = (cell + SHIFTS[hop]) | 0;
      const total = cost + LENGTHS[hop] * (sign > 0 ? values[(to << 1) | 1] : leaving);
      const rival = values[to << 1];
      if (total > cutOff || total >= rival * IMPROVES) continue;
      if (restricted && !letsLeave(view, sign > 0 ? cell : to, hops[hop])) continue;
      touched[bests.touchedCount] = to;
      bests.touchedCount = (bests.touchedCount + +(rival === Infinity)) | 0;
      values[to << 1] = total;
      runs[to] = 16 | hop;
      QUEUE.push(to, total);
    }
    if (view.links === null || view.links.ends[cell] === 0) continue;
    cross(problem, sign, bests, taken, cell, cost);
    return true;
  }
  return true;
}

/** It may take new arrays. */
function cross(
  { view, cutOff }: Problem,
  sign: 1 | -1,
  bests: Bests,
  taken: Map<number, Link>,
  cell: number,
  cost: number,
): void {
  for (const link of linksFrom(view, cell, sign)) {
    const to = sign > 0 ? link.to : link.from;
    const total = cost + link.cost;
    if (total > cutOff || total >= bests.values[2 * to] * IMPROVES) continue;
    bests.reserve(0, 1);
    if (bests.values[2 * to] === Infinity) bests.touched[bests.touchedCount++] = to;
    bests.values[2 * to] = total;
    bests.runs[to] = BY_LINK;
    taken.set(to, link);
    QUEUE.push(to, total);
  }
}
