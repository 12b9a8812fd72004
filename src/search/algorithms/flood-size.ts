import { checkScratch, MAX_SCRATCH_BYTES } from "../../model/limits.js";
import type { Hop } from "../../model/movement.js";
import { FREE } from "../../model/turning.js";
import { EXITS_OR_FENCES, Need } from "../problem/needs.js";
import type { Problem } from "../problem/problem.js";
import { Traversal } from "../problem/traversal.js";
import { dearestHop } from "../view/cost-summary.js";
import { landing } from "../view/hops.js";

/** So that a flood which is tried after another was refused needn't count again. */
const counted = /* @__PURE__ */ new WeakMap<Problem, number>();

/**
 * Refuses a flood before it allocates, if the cells that it is sure to reach take it past the limit.
 * `bytesPerCell` is for each cell in reach, in its scratch space and its tree together.
 */
export function checkFloodFits(problem: Problem, bytesPerCell: number): void {
  const mostCells = MAX_SCRATCH_BYTES / bytesPerCell;
  if (problem.view.open.length <= mostCells) return;
  if ((counted.get(problem) ?? 0) <= mostCells) counted.set(problem, countCellsInReach(problem, mostCells));
  checkScratch(bytesPerCell * (counted.get(problem) as number));
}

/** A lower bound, by breadth-first search with a bit for each cell. It stops once it is past `most`. */
function countCellsInReach(problem: Problem, most: number): number {
  const { view, movement, turning, limits, needs } = problem;
  const { sign, sources, sourceFacing } = new Traversal(problem);
  const hops = movement.shape === "8-way" ? movement.hops.filter(({ dx, dy }) => dx * dy === 0) : movement.hops;
  // Its routes never reverse, but they may make any other turn, and have runs of any length.
  const mayFollow = (a: Hop, b: Hop): boolean =>
    (a.dx === -b.dx && a.dy === -b.dy) || turning.price(a.direction, b.direction) < Infinity;
  const mayTurn =
    turning.most < Infinity || (sourceFacing === FREE && hops.every((a) => hops.every((b) => mayFollow(a, b))));
  if (!mayTurn || needs & Need.Runs) return 0;
  // A route of this many hops is within every limit.
  const dearest = dearestHop(view.terrain, movement.longest) + turning.mostAllowed;
  const mostHops = Math.min(limits.cost / dearest, limits.turns, limits.moves);
  const unseen = bitsOf(view.open);
  const shifts = hops.map(({ dx, dy }) => sign * (dy * view.stride + dx));
  const isFree = movement.shape !== "other" && (needs & EXITS_OR_FENCES) === 0;
  const mayLeave = (cell: number, hop: Hop): boolean => {
    const { x, y } = view.pointOf(cell);
    return landing(view, x, y, hop, sign) >= 0;
  };
  const successorsOf = (frontier: readonly number[]): number[] => {
    const next: number[] = [];
    for (const cell of frontier) {
      for (let hop = 0; hop < hops.length; hop++) {
        const to = cell + shifts[hop];
        if (((unseen[to >> 5] >> to) & 1) === 0 || !(isFree || mayLeave(cell, hops[hop]))) continue;
        unseen[to >> 5] ^= 1 << to;
        next.push(to);
      }
    }
    return next;
  };
  let frontier = sources.map(({ x, y }) => view.cellAt(x, y));
  for (const cell of frontier) unseen[cell >> 5] &= ~(1 << cell);
  let count = 0;
  for (let level = 1; level <= mostHops && frontier.length > 0 && count <= most; level++) {
    frontier = successorsOf(frontier);
    count += frontier.length;
  }
  return count;
}

function bitsOf(open: Uint8Array): Int32Array {
  const bits = new Int32Array((open.length >> 5) + 1);
  for (let cell = 0; cell < open.length; cell++) bits[cell >> 5] |= open[cell] << cell;
  return bits;
}
