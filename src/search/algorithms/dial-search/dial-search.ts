// A* on Dial's ring of buckets (Dial, "Algorithm 360: Shortest-Path Forest with Topological Ordering", 1969).
// Keys are whole numbers of a unit, never fall, and rise by less than the ring is long, so the buckets order them exactly.
//
// The two ways along an axis share a state, because a route that may set off in any direction gains nothing by reversing.
// The heuristic is the plain one of heuristics/cost.ts, and exits and fences are those of view/hops.ts. Both are restated
// here as masks on the change of key, which leaves the inner loop no branch that depends on the map and doubles its speed.

import { BackwardPath, type Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { lengthen } from "../../../queues/grow.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { costSummary, wholeUnitOf } from "../../view/cost-summary.js";
import { withScratch } from "../../view/scratch.js";
import { type DialStates, dialStatesOf, GREATEST_KEY, VIA_BITS } from "./states.js";

const MOST_BUCKETS = 256;

// How the search came to a state. The four steps are half their compass directions.
const TURN = 4;
const START = 5;
const VIA = (1 << VIA_BITS) - 1;

/** The least cost along rows and columns, where all costs are small multiples of one unit. */
export const dialSearch: Algorithm = {
  handles: Need.LeastCost | ANY_COSTS | EXITS_OR_FENCES,
  solve(problem: Problem): Path | null | typeof PASS {
    const unit = dialUnitOf(problem);
    if (unit === 0 || hasBetterHeuristic(problem)) return PASS;
    const states = dialStatesOf(problem.view.terrain);
    states.begin(unit);
    return withScratch(states, problem.view, () => new DialSearch(problem, states, unit).solve());
  },
};

/** The cost of one bucket, or 0 where a step would pass too many. */
export function dialUnitOf(problem: Problem): number {
  const { view, turning } = problem;
  const unit = wholeUnitOf(view.terrain, turning.most);
  return greatestRise(problem) < MOST_BUCKETS * unit ? unit : 0;
}

/** The most that a step or a turn can add to a key, as a cost. */
function greatestRise({ view, turning }: Problem): number {
  return 2 * (costSummary(view.terrain).most + turning.most) + (view.tolls?.most ?? 0);
}

/** Where landmarks or shortcuts say clearly more than the distance does, the slower ray search follows them. */
function hasBetterHeuristic(problem: Problem): boolean {
  const { starts, cheapest } = problem;
  return new CostHeuristic(problem).at(starts[0].x, starts[0].y, FREE) > 1.05 * cheapest * manhattanDistanceOf(problem);
}

/** Each bucket is a stack of states. Its entries are interleaved with the others', so all grow by lengthening this. */
let stacks: Int32Array = /* @__PURE__ */ new Int32Array(2 ** 14);
/** For each bucket, where its next state goes. */
const TOPS = /* @__PURE__ */ new Int32Array(MOST_BUCKETS);

class DialSearch {
  private readonly problem: Problem;
  private readonly states: DialStates;
  private readonly unit: number;
  // In units.
  private readonly cheapest: number;
  private readonly price: number;
  /** A power of two, and more than any step or turn can add to a key. */
  private readonly buckets: number;
  /** How many more states may be expanded before some stack could be full. */
  private room: number = 0;

  constructor(problem: Problem, states: DialStates, unit: number) {
    this.problem = problem;
    this.states = states;
    this.unit = unit;
    this.cheapest = Math.round(problem.cheapest / unit) | 0;
    this.price = Math.round(problem.turning.most / unit) | 0;
    const rise = Math.round(greatestRise(problem) / unit);
    this.buckets = Math.min(MOST_BUCKETS, 1 << (32 - Math.clz32(rise)));
    for (let bucket = 0; bucket < this.buckets; bucket++) TOPS[bucket] = bucket;
  }

  solve(): Path | null | typeof PASS {
    const { states, buckets } = this;
    // Starts may lie further apart than the ring is long, so each joins when the search has come up to its key.
    const waiting = this.startStates().sort((a, b) => b.key - a.key);
    const lastKey = (this.problem.cutOff / this.unit) * (1 + 2 ** -50);
    for (let key = waiting[waiting.length - 1].key, idle = 0; key <= lastKey; key++) {
      if (key + buckets >= GREATEST_KEY) return PASS;
      if (states.base + key + buckets >= states.end) states.widen();
      for (; waiting.length > 0 && waiting[waiting.length - 1].key === key; waiting.pop()) {
        if (this.room-- <= 0) this.makeRoom();
        this.relax(waiting[waiting.length - 1].state, key, START, -1);
      }
      idle++;
      for (const bucket = key & (buckets - 1); TOPS[bucket] !== bucket; idle = 0) {
        if (this.room <= 0) this.makeRoom();
        const goal = this.expand(key | 0);
        if (goal >= 0) return this.pathTo(goal);
      }
      if (idle > buckets && waiting.length === 0) break;
    }
    return null;
  }

  private startStates(): { state: number; key: number }[] {
    const { view, starts, goals } = this.problem;
    return starts.flatMap(({ x, y }) => {
      const [columns, rows] = [goals.columnsFrom(x), goals.rowsFrom(y)];
      const [state, least] = [2 * view.cellAt(x, y), this.cheapest * (columns + rows)];
      return [
        { state, key: least + (columns > 0 ? this.price : 0) },
        { state: state + Math.sign(this.price), key: least + (rows > 0 ? this.price : 0) },
      ];
    });
  }

  /** An expansion adds at most four states to one stack. */
  private makeRoom(): void {
    const highest = Math.max(...TOPS.subarray(0, this.buckets));
    if (2 * highest + 16 * this.buckets > stacks.length) stacks = lengthen(stacks, 2 * stacks.length);
    this.room = ((stacks.length - highest) / (4 * this.buckets) - 2) | 0;
  }

  /** Expands states with this key, newest first, while there is room. Returns a goal's state, or -1. */
  private expand(key: number): number {
    const { goals, view } = this.problem;
    const { stride, closedExits, fences, tolls } = view;
    const { entries, costs, base } = this.states;
    const { cheapest, price, buckets } = this;
    const { left, right, top, bottom } = goals;
    const isRestricted = closedExits !== null || fences !== null;
    const bucket = key & (buckets - 1);
    let { room } = this;
    for (; TOPS[bucket] !== bucket && room > 0; ) {
      TOPS[bucket] -= buckets;
      const state = stacks[TOPS[bucket]];
      if (entries[state] >> VIA_BITS !== base + key) continue;
      const cell = state >> 1;
      if (goals.has(cell)) return state;
      room--;
      const y = (((cell / stride) | 0) - 1) | 0;
      const x = (cell - Math.imul(y + 1, stride) - 1) | 0;
      const closed = isRestricted
        ? (closedExits === null ? 0 : closedExits[cell]) | (fences === null ? 0 : fences[cell])
        : 0;
      // With free turns it steps along both axes. Otherwise it steps along its own, or turns on the spot.
      for (let axis = state & 1, last = price === 0 ? 1 : axis; axis <= last; axis++) {
        const onRow = -axis;
        const step = (stride & ~onRow) | axis;
        const pastLeast = ((x - left) & onRow) | ((y - top) & ~onRow);
        const beforeMost = ((right - x) & onRow) | ((bottom - y) & ~onRow);
        // A step adds its cost to the key, less `cheapest` if it nears the goals' box, and plus that if it leaves it.
        // Back is north or west, and forth is south or east.
        let back = key + costs[cell - step] - (cheapest & (beforeMost >> 31)) + (cheapest & ((pastLeast - 1) >> 31));
        let forth = key + costs[cell + step] - (cheapest & (pastLeast >> 31)) + (cheapest & ((beforeMost - 1) >> 31));
        if (tolls !== null && tolls.rowAt[cell] !== 0) {
          back += Math.round(tolls.at(cell, 6 & onRow) / this.unit);
          forth += Math.round(tolls.at(cell, 4 - (2 & onRow)) / this.unit);
        }
        this.relax((state - (step << 1)) | 0, back | 0, 3 & onRow, ((closed >> (6 & onRow)) & 1) - 1);
        this.relax((state + (step << 1)) | 0, forth | 0, 2 - axis, ((closed >> (4 - (2 & onRow))) & 1) - 1);
      }
      if (price === 0) continue;
      // A state whose axis can't reach the goals must still turn, so its key holds one price. A turn swaps the axes.
      const owedOnRow = price & (((y - top) | (bottom - y)) >> 31);
      const owedOnColumn = price & (((x - left) | (right - x)) >> 31);
      this.relax(state ^ 1, (key + price + Math.imul(1 - 2 * (state & 1), owedOnRow - owedOnColumn)) | 0, TURN, -1);
    }
    this.room = room;
    return -1;
  }

  /** Writes the state in any case, and keeps it by masks if it is better. `allowed` is -1 for a legal step, or else 0. */
  private relax(state: number, key: number, via: number, allowed: number): void {
    const { entries, base } = this.states;
    const known = entries[state];
    const entry = (base + key) << VIA_BITS;
    const better = (((entry | VIA) - known) >> 31) & allowed;
    const bucket = key & (this.buckets - 1);
    const top = TOPS[bucket];
    entries[state] = known ^ ((known ^ (entry | via)) & better);
    stacks[top] = state;
    TOPS[bucket] = top + (this.buckets & better);
  }

  private pathTo(goal: number): Path {
    const { view, movement } = this.problem;
    const { entries } = this.states;
    const path = new BackwardPath();
    let state = goal;
    for (let via = entries[state] & VIA; via !== START; via = entries[state] & VIA) {
      const hop = via === TURN ? -1 : movement.steps[2 * via];
      if (hop >= 0) path.prepend(hop, 1);
      state = hop < 0 ? state ^ 1 : state - 2 * (movement.hops[hop].dy * view.stride + movement.hops[hop].dx);
    }
    return path.from(view.pointOf(state >> 1));
  }
}
