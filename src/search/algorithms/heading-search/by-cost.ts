import { ROUTE_ROUNDING, STEP_ROUNDING } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { isRestricted, letsLeave, linksFrom } from "../../view/hops.js";
import type { View } from "../../view/view.js";
import * as departures from "./departures.js";
import { promisingHops } from "./departures.js";
import type { Finish } from "./retrace.js";
import type { States } from "./states.js";
import * as paging from "./states.js";
import * as weights from "./weights.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { PAGE, PAGE_BITS } = paging;
const { HOP_BITS } = weights;
const { between: BETWEEN, margins: MARGINS } = weights.FIRST;
const { dx: DX, dy: DY, shifts: SHIFTS, lengths: LENGTHS, ready: READY, before: BEFORE } = departures.DEPARTURES;
const QUEUE = roughQueue;
const { improvingSteps, promisingSteps } = departures;

const AT_ONCE = 32;

/** A cost improves on another only if it is less than this share of it. */
const IMPROVES = 1 - STEP_ROUNDING;
const TIE = 1 + ROUTE_ROUNDING;

/** The heading search where cost alone counts. */
export class ByCost {
  finish: Finish | null = null;
  /** No route that costs more is wanted. It starts as a fraction, so that V8 makes the field a double. */
  private bound: number = 0.5;
  private readonly view: View;
  private readonly traversal: Traversal;
  private readonly states: States;
  private readonly walks: boolean;
  private readonly restricted: boolean;
  private readonly wallEnds: boolean;
  /** Where some turn is free, whole areas tie. Ties then go first, and straight on first of all, to cross them. */
  private readonly dives: boolean;
  /** The price of every turn where they are all alike, and otherwise -1. */
  private readonly price: number = 0.5;
  private readonly widestMargin: number = 0.5;
  private readonly heuristic: CostHeuristic;

  constructor(problem: Problem, traversal: Traversal, states: States) {
    const { view, movement, turning, cheapest } = problem;
    const targets = traversal.targets.cells.length;
    this.view = view;
    this.traversal = traversal;
    this.states = states;
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.walks = movement.shape !== "other";
    this.restricted = isRestricted(view, movement);
    this.wallEnds = (problem.needs & Need.OpenEnds) !== 0;
    this.dives = targets > 0 && turning.least === 0;
    this.price = turning.least === turning.most && this.walks && traversal.sign > 0 ? turning.most : -1;
    this.widestMargin = turning.most;
    this.heuristic = new CostHeuristic(problem);
    weights.FIRST.fill(problem, traversal, "cost");
    QUEUE.reset(cheapest);
  }

  /** Returns false if it gave up after about `budget` cells. */
  run(budget: number): boolean {
    this.states.plant(this.view, this.traversal, (cell, cost) => QUEUE.push(cell, cost));
    // V8 compiles a loop that is already running without its module's constants, so the work is done in short calls.
    for (let left = budget; this.advance(); left -= AT_ONCE) if (left < 0) return false;
    return true;
  }

  /** Expands a few cells. Returns false once no more could do better. It is one piece because V8 won't inline its parts. */
  private advance(): boolean {
    const { view, states, traversal, price, restricted, heuristic } = this;
    const { hops, targets } = traversal;
    const count = hops.length;
    states.reserve(AT_ONCE * count);
    const { pages, slots, bestHops, marks, values, via } = states;
    for (let left = AT_ONCE; left > 0; left--) {
      const cell = QUEUE.pop();
      if (cell < 0 || QUEUE.floor > this.bound) return false;
      const here = (pages[cell >> PAGE_BITS] + (cell & (PAGE - 1))) | 0;
      let arrived = marks[here << 1];
      if (arrived === 0) continue;
      marks[here << 1] = 0;
      if (targets.has(cell)) this.end(cell, here, arrived);
      // Only a route's first hop may leave a wall.
      const onWall = this.wallEnds && view.open[cell] === 0;
      if (onWall) arrived &= 1 << count;

      // Where all turns are alike, a cell's best state makes them all, and the others only go straight on.
      const bestHop = bestHops[here];
      const best = slots[here << 1];
      const alike = price >= 0 && bestHop < count && arrived < 1 << count;
      let rest = arrived;
      if (!alike) rest = this.prepareTurns(cell, here, arrived, onWall);
      else if ((arrived >> bestHop) & 1) rest |= improvingSteps(states, cell, count, best);

      const y = (((cell / view.stride) | 0) - 1) | 0;
      const x = (cell - Math.imul(y + 1, view.stride) - 1) | 0;
      const tie = this.dives ? (best + heuristic.at(x, y, FREE)) * TIE : -1;
      let straightOn = -1;
      for (; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        let ready = alike ? best + price : READY[hop];
        let before = alike ? bestHop : BEFORE[hop];
        if (alike && (arrived >> hop) & 1) {
          const straight = hop === bestHop ? best : values[(Math.imul(here, count) + hop) | 0];
          if (straight <= ready) {
            ready = straight;
            before = hop;
          }
        }
        const to = (cell + SHIFTS[hop]) | 0;
        const slot = ((pages[to >> PAGE_BITS] || states.addPage(to >> PAGE_BITS)) + (to & (PAGE - 1))) | 0;
        const total = ready + LENGTHS[hop] * slots[(slot << 1) | 1];
        const rival = slots[slot << 1];
        if (!(total < rival + this.widestMargin) || total > this.bound) continue;
        const state = (Math.imul(slot, count) + hop) | 0;
        const pending = marks[slot << 1];
        const known = marks[(slot << 1) | 1];
        if ((known >> hop) & 1 && total >= values[state] * IMPROVES) continue;
        if (restricted && !letsLeave(view, traversal.sign > 0 ? cell : to, hops[hop])) continue;
        values[state] = total;
        via[state] = before;
        marks[slot << 1] = pending | (1 << hop);
        marks[(slot << 1) | 1] = known | (1 << hop);
        const toX = (x + DX[hop]) | 0;
        const toY = (y + DY[hop]) | 0;
        const { direction } = hops[hop];
        if (total < rival) {
          slots[slot << 1] = total;
          bestHops[slot] = hop;
        } else if ((pending >> bestHops[slot]) & 1 && heuristic.isGreatest(toX, toY, direction)) {
          // The cell is in the queue already, for a state with no greater estimate.
          continue;
        }
        const estimate = total + heuristic.at(toX, toY, direction);
        if (estimate > this.bound) continue;
        if (estimate > tie || !QUEUE.isDue(estimate)) QUEUE.push(to, estimate);
        else if (hop === before) straightOn = to;
        else QUEUE.pushNext(to);
      }
      if (straightOn >= 0) QUEUE.pushNext(straightOn);
      if (view.links === null || view.links.ends[cell] === 0) continue;
      this.cross(cell, here, arrived);
      return true;
    }
    return true;
  }

  /** Takes each arrived state through each link. It may take new arrays. */
  private cross(cell: number, here: number, arrived: number): void {
    const { view, states, traversal, heuristic } = this;
    for (const link of linksFrom(view, cell, traversal.sign)) {
      const to = traversal.sign > 0 ? link.to : link.from;
      const slot = states.slotOf(to);
      const { x, y } = view.pointOf(to);
      for (let rest = arrived; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        const total = states.firstOf(traversal, cell, here, hop) + link.cost;
        const estimate = total + heuristic.at(x, y, FREE);
        if (estimate > this.bound) continue;
        if (states.isKnown(slot, hop) && total >= states.firstOf(traversal, to, slot, hop) * IMPROVES) continue;
        states.arriveByLink(to, slot, hop, link, total, 0);
        if (total < states.slots[2 * slot]) [states.slots[2 * slot], states.bestHops[slot]] = [total, hop];
        QUEUE.push(to, estimate);
      }
    }
  }

  /** Fills `READY` and `BEFORE` from the cheapest arrived state for each hop, and returns the promising hops. */
  private prepareTurns(cell: number, slot: number, arrived: number, onWall: boolean): number {
    const { view, states, traversal } = this;
    const { slots, bestHops, values } = states;
    const count = traversal.hops.length;
    const bestHop = onWall ? count : bestHops[slot];
    const best = onWall ? traversal.costAt(cell) : slots[slot << 1];
    const fromBest = (arrived >> bestHop) & 1 ? best : Infinity;
    for (let hop = 0; hop < count; hop++) {
      READY[hop] = fromBest + BETWEEN[(bestHop << HOP_BITS) | hop];
      BEFORE[hop] = bestHop;
    }
    for (let rest = arrived & ~(1 << bestHop); rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const value = last === count ? states.firstOf(traversal, cell, slot, last) : values[slot * count + last];
      if (value >= best + MARGINS[(bestHop << HOP_BITS) | last]) continue;
      for (let hop = 0; hop < count; hop++) {
        const ready = value + BETWEEN[(last << HOP_BITS) | hop];
        if (ready >= READY[hop]) continue;
        READY[hop] = ready;
        BEFORE[hop] = last;
      }
    }
    // In reverse a hop pays for the cell that it leaves.
    for (let hop = 0; traversal.sign < 0 && hop < count; hop++) READY[hop] += LENGTHS[hop] * (view.costs?.[cell] ?? 1);
    return this.walks ? promisingSteps(states, cell, count) : promisingHops(view, states, cell, count);
  }

  private end(cell: number, slot: number, arrived: number): void {
    const count = this.traversal.hops.length;
    for (let last = 0; last <= count; last++) {
      if (((arrived >> last) & 1) === 0) continue;
      const total = this.states.firstOf(this.traversal, cell, slot, last) + BETWEEN[(last << HOP_BITS) | count];
      if (total > this.bound) continue;
      this.finish = { cell, last };
      this.bound = total / TIE - Number.MIN_VALUE;
    }
  }
}
