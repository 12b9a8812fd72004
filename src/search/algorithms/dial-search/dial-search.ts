// A* on Dial's ring of buckets (Dial, "Algorithm 360: Shortest-Path Forest with Topological Ordering", 1969).
// Estimates are whole, never fall, and rise by less than the ring is long, so the buckets give them in exact order.
//
// A state is a cell, or with a price on turns `2 * cell + axis`, where axis 1 runs along a row. The two ways along an
// axis can share a state, because a route that may set off in any direction gains nothing by reversing.

import { compassIndex } from "../../../model/direction.js";
import { checkScratch } from "../../../model/limits.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow } from "../../../queues/grow.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { distanceToRange } from "../../problem/goals.js";
import { EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { costSummary } from "../../view/cost-summary.js";
import { type WallAwareScratch, withScratch } from "../../view/scratch.js";
import { tableBy } from "../../view/table.js";

/** More than any one step can raise an estimate, where `Need.WideCosts` is not in play. */
const BUCKETS = 256;
const UNSEEN = 0x7ffffffe;
/** An entry of the queue is its state, the next entry of its bucket, and the entry that it came from. */
const ENTRY = 3;

/** The least cost along rows and columns, for small whole costs. Its inner loop has no branch that depends on the map. */
export const dialSearch: Algorithm = {
  handles: Need.LeastCost | Need.Terrain | Need.TurnPrice | EXITS_OR_FENCES,
  solve(problem: Problem): Path | null | typeof PASS {
    if (!fitsRing(problem) || isBetterGuided(problem)) return PASS;
    const dial = dialOf(problem.view.terrain, problem.turning.most > 0 ? 1 : 0);
    return withScratch(dial, problem.view, () => {
      const goal = search(problem, dial);
      return goal === 0 ? null : walkBack(problem, dial, goal);
    });
  },
};

function fitsRing({ view, turning }: Problem): boolean {
  const { most, divisor } = costSummary(view.terrain);
  const rise = 2 * (most + turning.most);
  return (
    divisor > 0 &&
    Number.isInteger(divisor) &&
    Number.isInteger(turning.most) &&
    rise < BUCKETS &&
    rise * view.open.length < 2 ** 30
  );
}

/** Its estimates are built into its steps. So where a guide knows clearly more, the slower ray search follows that. */
function isBetterGuided(problem: Problem): boolean {
  const {
    starts: [{ x, y }],
    cheapest,
    turning,
  } = problem;
  const guided = new CostHeuristic(problem).at(x, y, 0);
  return guided > 1.05 * cheapest * manhattanDistanceOf(problem) + 2 * turning.most;
}

class Dial implements WallAwareScratch {
  /** Each state's least estimate of the whole route's cost, or -1 on a wall. */
  readonly best: Int32Array;
  readonly costs: Uint8Array;
  readonly heads: Int32Array = new Int32Array(BUCKETS);
  /** Entries are never reused within a search, so they also list what to clear. Entry 0 stands for none. */
  entries: Int32Array = new Int32Array(256 * ENTRY);
  end: number = ENTRY;
  readonly shift: number;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain, shift: number) {
    const cells = terrain.open.length;
    checkScratch(cells * (1 + (4 << shift)));
    this.terrain = terrain;
    this.shift = shift;
    this.best = new Int32Array(cells << shift);
    this.costs = new Uint8Array(cells);
    for (let cell = 0; cell < cells; cell++) this.repair(cell);
  }

  repair(cell: number): void {
    const { open, costs } = this.terrain;
    const state = cell << this.shift;
    this.best[state] = this.best[state + this.shift] = open[cell] === 1 ? UNSEEN : -1;
    this.costs[cell] = costs === null ? 1 : costs[cell];
  }

  addWall(cell: number): void {
    const state = cell << this.shift;
    this.best[state] = this.best[state + this.shift] = -1;
  }

  /** Makes room for the entries of one more expansion. */
  reserve(): Int32Array {
    if (this.end + 5 * ENTRY > this.entries.length) this.entries = grow(this.entries, 1.25 * this.best.byteLength);
    return this.entries;
  }

  clear(): void {
    const { best, entries } = this;
    for (let entry = ENTRY; entry < this.end; entry += ENTRY) best[entries[entry]] = UNSEEN;
    this.heads.fill(0);
    this.end = ENTRY;
  }
}

const dialOf = /* @__PURE__ */ tableBy((terrain, shift: number) => new Dial(terrain, shift));

function search(problem: Problem, dial: Dial): number {
  const { view, goals, cutOff } = problem;
  const { best, heads, shift } = dial;
  const price = problem.turning.most;
  // Starts may lie further apart than the ring is long, so each joins when the search has come up to it.
  const waiting = problem.starts
    .flatMap(({ x, y }) => {
      const [columns, rows] = [
        distanceToRange(x, goals.left, goals.right),
        distanceToRange(y, goals.top, goals.bottom),
      ];
      const state = view.cellAt(x, y) << shift;
      const least = problem.cheapest * (columns + rows);
      return [
        { state, estimate: least + (columns > 0 ? price : 0) },
        { state: state + shift, estimate: least + (rows > 0 ? price : 0) },
      ];
    })
    .sort((a, b) => b.estimate - a.estimate);
  for (let estimate = waiting[waiting.length - 1].estimate, idle = 0; estimate <= cutOff; estimate++) {
    const bucket = estimate & (BUCKETS - 1);
    for (; waiting.length > 0 && waiting[waiting.length - 1].estimate === estimate; waiting.pop()) {
      const { state } = waiting[waiting.length - 1];
      if (best[state] <= estimate) continue;
      best[state] = estimate;
      dial.reserve().set([state, heads[bucket], 0], dial.end);
      heads[bucket] = dial.end;
      dial.end += ENTRY;
    }
    if (heads[bucket] !== 0) {
      const goal = emptyBucket(problem, dial, estimate | 0);
      if (goal !== 0) return goal;
      idle = 0;
    } else if (++idle > BUCKETS && waiting.length === 0) {
      break;
    }
  }
  return 0;
}

/** Expands the states with this estimate, newest first. Returns a goal's entry, or 0. */
function emptyBucket(problem: Problem, dial: Dial, estimate: number): number {
  const { goals } = problem;
  const { stride, closedExits, fences } = problem.view;
  const isBarred = closedExits !== null || fences !== null;
  const { best, costs, heads, shift } = dial;
  const cheapest = problem.cheapest | 0;
  const price = problem.turning.most | 0;
  const { left, right, top, bottom } = goals;
  const bucket = estimate & (BUCKETS - 1);
  let { entries, end } = dial;
  for (let entry = heads[bucket]; entry !== 0; entry = heads[bucket]) {
    heads[bucket] = entries[entry + 1];
    const state = entries[entry];
    if (best[state] !== estimate) continue;
    const cell = state >> shift;
    dial.end = end;
    if (goals.has(cell)) return entry;
    if (end + 5 * ENTRY > entries.length) entries = dial.reserve();
    const y = ((cell / stride) | 0) - 1;
    const x = cell - Math.imul(y + 1, stride) - 1;
    // With one state to a cell it steps along both axes. With two it steps along its own, or turns on the spot.
    for (let axis = state & shift, last = axis | (shift ^ 1); axis <= last; axis++) {
      const onRow = -axis;
      const step = (stride & ~onRow) | axis;
      const pastLeast = ((x - left) & onRow) | ((y - top) & ~onRow);
      const beforeMost = ((right - x) & onRow) | ((bottom - y) & ~onRow);
      // A step adds its cost to the estimate, less `cheapest` if it nears the goals' box, and plus that if it leaves it.
      let back = estimate + costs[cell - step] - (cheapest & (beforeMost >> 31)) + (cheapest & ((pastLeast - 1) >> 31));
      let forth =
        estimate + costs[cell + step] - (cheapest & (pastLeast >> 31)) + (cheapest & ((beforeMost - 1) >> 31));
      if (isBarred) {
        // Back is north or west, and forth is south or east. A step that may not be taken gets a total that beats nothing.
        const bars = (closedExits === null ? 0 : closedExits[cell]) | (fences === null ? 0 : fences[cell]);
        back += (UNSEEN - back) & -((bars >> (6 & onRow)) & 1);
        forth += (UNSEEN - forth) & -((bars >> (4 - (2 & onRow))) & 1);
      }
      end = relax(best, heads, entries, end, entry, state - (step << shift), back | 0);
      end = relax(best, heads, entries, end, entry, state + (step << shift), forth | 0);
    }
    if (shift === 0) continue;
    // A state whose axis can't reach the goals must still turn, so its estimate holds one price. A turn swaps the axes.
    const owedOnRow = price & (((y - top) | (bottom - y)) >> 31);
    const owedOnColumn = price & (((x - left) | (right - x)) >> 31);
    const change = Math.imul(1 - 2 * (state & 1), owedOnRow - owedOnColumn);
    end = relax(best, heads, entries, end, entry, state ^ 1, (estimate + price + change) | 0);
  }
  dial.end = end;
  return 0;
}

/** Writes an entry in any case, and keeps it by masks if it is better. Returns the new end of the entries. */
function relax(
  best: Int32Array,
  heads: Int32Array,
  entries: Int32Array,
  end: number,
  from: number,
  state: number,
  total: number,
): number {
  const known = best[state];
  const better = (total - known) >> 31;
  const head = heads[total & (BUCKETS - 1)];
  best[state] = known ^ ((known ^ total) & better);
  heads[total & (BUCKETS - 1)] = head ^ ((head ^ end) & better);
  entries[end] = state;
  entries[end + 1] = head;
  entries[end + 2] = from;
  return (end + (ENTRY & better)) | 0;
}

function walkBack({ view, movement }: Problem, { entries, shift }: Dial, goal: number): Path {
  const path = new BackwardPath();
  let entry = goal;
  for (; entries[entry + 2] !== 0; entry = entries[entry + 2]) {
    const step = (entries[entry] >> shift) - (entries[entries[entry + 2]] >> shift);
    if (step !== 0) {
      path.prepend(movement.steps[Math.abs(step) === 1 ? compassIndex(step, 0) : compassIndex(0, step)], 1);
    }
  }
  return path.from(view.pointOf(entries[entry] >> shift));
}
