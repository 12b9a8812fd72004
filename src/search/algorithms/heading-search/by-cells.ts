import { IMPROVES, TIE } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { isRestricted, letsLeave } from "../../view/hops.js";
import type { States } from "./states.js";
import { DX, DY, LENGTHS, promisingHops, READY, SHIFTS } from "./successors.js";
import { BETWEEN, HOP_BITS, MARGINS } from "./weights.js";

/** In hops at the least cost. */
const CHEAP_TURN = 4;

/** For each hop out of the cell being expanded, the hop of the state that gives its entry in `READY`. */
const BEFORE = /* @__PURE__ */ new Int32Array(32);

/**
 * The heading search where cost alone counts. The queue holds cells, and a cell's open states are expanded together.
 * That is 1.5 to 2 times as fast as `ByStates`.
 */
export class ByCells {
  /** The state at which the best route so far ends, or -1. */
  finish: number = -1;
  /** No route that costs more is wanted. It starts as a fraction, so that V8 makes the field a double. */
  private bound: number = 0.5;
  private readonly problem: Problem;
  private readonly traversal: Traversal;
  private readonly states: States;
  private readonly heuristic: CostHeuristic;
  private readonly restricted: boolean;

  constructor(problem: Problem, traversal: Traversal, states: States) {
    const { view, movement, turning, needs, cutOff, cheapest } = problem;
    this.problem = problem;
    this.traversal = traversal;
    this.states = states;
    this.bound = Math.min(cutOff, Number.MAX_VALUE);
    // Over terrain the distance falls far short of the cost, and counting a cheap turn too takes more time than it saves.
    const countsTurns = (needs & Need.Terrain) === 0 || turning.least > CHEAP_TURN * cheapest;
    this.heuristic = new CostHeuristic(problem, countsTurns ? {} : { turnPrice: 0 });
    this.restricted = isRestricted(view, movement);
    states.begin(problem, traversal, false);
    roughQueue.reset(cheapest);
    for (const { x, y } of traversal.sources) roughQueue.push(view.cellAt(x, y), traversal.costAt(view.cellAt(x, y)));
  }

  isExact(): boolean {
    return true;
  }

  /** Expands up to this many cells. Returns false once no more could do better. */
  advance(most: number): boolean {
    const { states } = this;
    const { view } = this.problem;
    const { hops, targets } = this.traversal;
    states.reserve(most * hops.length);
    const { bestHops, marks, width } = states;
    for (let left = most; left > 0; left--) {
      const cell = roughQueue.pop();
      if (cell < 0 || roughQueue.floor > this.bound) return false;
      const here = states.slotOf(cell);
      let openStates = marks[here << 1];
      if (openStates === 0) continue;
      marks[here << 1] = 0;
      if (targets.has(cell)) this.end(here, openStates);
      // Only a route's first hop may leave a wall.
      const onWall = view.open[cell] === 0;
      if (onWall) openStates &= 1 << hops.length;
      const promising = this.prepareHops(cell, here, openStates, onWall ? hops.length : bestHops[here]);
      if (promising !== 0) this.relaxHops(cell, here, promising);
      if (view.links === null || view.links.ends[cell] === 0) continue;
      for (let hop = 0; hop < width; hop++) if ((openStates >> hop) & 1) this.crossLinks(cell, here, hop);
      // That may have taken new arrays.
      return true;
    }
    return true;
  }

  /** Makes these hops from a cell, as `READY` has them. */
  private relaxHops(cell: number, here: number, promising: number): void {
    const { states, restricted } = this;
    const { view } = this.problem;
    const { hops, sign } = this.traversal;
    const { slots, bestHops, marks, values, width } = states;
    let improved = 0;
    let queued = 0;
    for (let rest = promising; rest !== 0; rest &= rest - 1) {
      const hop = 31 - Math.clz32(rest & -rest);
      const to = (cell + SHIFTS[hop]) | 0;
      const slot = states.slotOf(to);
      let total = READY[hop] + LENGTHS[hop] * slots[(slot << 1) | 1];
      if (view.tolls !== null) total += view.tolls.at(sign > 0 ? cell : to, hops[hop].direction);
      const best = slots[slot << 1];
      if (best < 0 || total > this.bound) continue;
      if (states.hasValue(slot, hop) && total >= values[(Math.imul(slot, width) + hop) | 0] * IMPROVES) continue;
      if (restricted && !letsLeave(view, sign > 0 ? cell : to, hops[hop])) continue;
      const isBest = +(total < best);
      queued |= ((marks[slot << 1] >> bestHops[slot]) & (isBest ^ 1)) << hop;
      improved |= 1 << hop;
      states.open(slot, hop, total, BEFORE[hop]);
      READY[hop] = total;
      if (isBest === 0) continue;
      slots[slot << 1] = total;
      bestHops[slot] = hop;
    }
    if (improved !== 0) this.enqueue(cell, here, improved, queued);
  }

  /** Queues the cells where these hops land, at the costs in `READY`. Those of `queued` have a better state that is open. */
  private enqueue(cell: number, here: number, improved: number, queued: number): void {
    const { heuristic } = this;
    const { view, turning } = this.problem;
    const { hops, targets } = this.traversal;
    const y = (((cell / view.stride) | 0) - 1) | 0;
    const x = (cell - Math.imul(y + 1, view.stride) - 1) | 0;
    // Where some turn is free, whole areas tie. Ties then go first, and straight on first of all, to cross them.
    const dives = targets.cells.length > 0 && turning.least === 0;
    const tie = dives ? (this.states.slots[here << 1] + heuristic.at(x, y, FREE)) * TIE : -1;
    let straightOn = -1;
    for (let rest = improved; rest !== 0; rest &= rest - 1) {
      const hop = 31 - Math.clz32(rest & -rest);
      const toX = (x + DX[hop]) | 0;
      const toY = (y + DY[hop]) | 0;
      const { direction } = hops[hop];
      // Such a cell is in the queue already, with no greater key.
      if ((queued >> hop) & 1 && heuristic.isGreatest(toX, toY, direction)) continue;
      const key = READY[hop] + heuristic.at(toX, toY, direction);
      if (key > this.bound) continue;
      const to = (cell + SHIFTS[hop]) | 0;
      if (key > tie || !roughQueue.isDue(key)) roughQueue.push(to, key);
      else if (hop === BEFORE[hop]) straightOn = to;
      else roughQueue.pushNext(to);
    }
    if (straightOn >= 0) roughQueue.pushNext(straightOn);
  }

  /** Fills `READY` and `BEFORE` from the open state that makes each hop most cheaply, and returns the promising hops. */
  private prepareHops(cell: number, slot: number, open: number, bestHop: number): number {
    const { values, width } = this.states;
    const first = Math.imul(slot, width);
    const best = values[(first + bestHop) | 0];
    const fromBest = (open >> bestHop) & 1 ? best : Infinity;
    for (let hop = 0; hop < width - 1; hop++) {
      READY[hop] = fromBest + BETWEEN[(bestHop << HOP_BITS) | hop];
      BEFORE[hop] = bestHop;
    }
    for (let rest = open & ~(1 << bestHop); rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const value = values[(first + last) | 0];
      if (value >= best + MARGINS[(bestHop << HOP_BITS) | last]) continue;
      for (let hop = 0; hop < width - 1; hop++) {
        const ready = value + BETWEEN[(last << HOP_BITS) | hop];
        if (ready >= READY[hop]) continue;
        READY[hop] = ready;
        BEFORE[hop] = last;
      }
    }
    // In reverse a hop pays for the cell that it leaves.
    const { costs } = this.problem.view;
    for (let hop = 0; this.traversal.sign < 0 && hop < width - 1; hop++)
      READY[hop] += LENGTHS[hop] * (costs?.[cell] ?? 1);
    return promisingHops(this.problem, this.states, cell);
  }

  private crossLinks(cell: number, here: number, hop: number): void {
    const { states } = this;
    const value = states.values[here * states.width + hop];
    states.crossLinks(cell, hop, hop, this.traversal.sign, (slot, x, y, cost, via) => {
      const total = value + cost;
      const key = total + this.heuristic.at(x, y, FREE);
      if (key > this.bound) return false;
      if (states.hasValue(slot, hop) && total >= states.values[slot * states.width + hop] * IMPROVES) return false;
      states.open(slot, hop, total, via);
      if (total < states.slots[2 * slot]) [states.slots[2 * slot], states.bestHops[slot]] = [total, hop];
      roughQueue.push(states.cellOf(slot), key);
      return true;
    });
  }

  private end(slot: number, open: number): void {
    const { values, width } = this.states;
    for (let last = 0; last < width; last++) {
      const total = values[slot * width + last] + BETWEEN[(last << HOP_BITS) | (width - 1)];
      if (((open >> last) & 1) === 0 || total > this.bound) continue;
      this.finish = slot * width + last;
      this.bound = total / TIE - Number.MIN_VALUE;
    }
  }
}
