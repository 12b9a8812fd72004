import { ROUTE_ROUNDING, STEP_ROUNDING } from "../../../model/limits.js";
import { leastDistance, type Norm } from "../../../model/norm.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import type { Course } from "../../problem/course.js";
import { gap } from "../../problem/goals.js";
import { type Guide, guideOf } from "../../problem/guide.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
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
const { between: BETWEEN, handicaps: HANDICAPS } = weights.FIRST;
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
  private readonly course: Course;
  private readonly states: States;
  private readonly walks: boolean;
  private readonly restricted: boolean;
  private readonly wallEnds: boolean;
  /** Where some turn is free, whole areas tie. Ties then go first, and straight on first of all, to cross them. */
  private readonly dives: boolean;
  /** The price of every turn where they are all alike, and otherwise -1. */
  private readonly price: number = 0.5;
  private readonly mostHandicap: number = 0.5;
  // The estimate of the rest is `perStep` times the distance, plus `owed` for a hop that isn't in line with a lone end.
  private readonly perStep: number = 0.5;
  private readonly owed: number = 0.5;
  private readonly guide: Guide | null;
  private readonly norm: Norm;

  constructor(problem: Problem, course: Course, states: States) {
    const { view, movement, turning, cheapest } = problem;
    const ends = course.ends.cells.length;
    this.view = view;
    this.course = course;
    this.states = states;
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.walks = movement.shape !== "other";
    this.restricted = isRestricted(view, movement);
    this.wallEnds = (problem.needs & Need.OpenEnds) !== 0;
    this.dives = ends > 0 && turning.least === 0;
    this.price = turning.least === turning.most && this.walks && course.way > 0 ? turning.most : -1;
    this.mostHandicap = turning.most;
    this.perStep = ends > 0 && view.links === null ? cheapest : 0;
    this.guide = course.way > 0 ? guideOf(problem) : null;
    this.owed = ends === 1 && view.links === null ? Math.min(turning.least, Number.MAX_VALUE / 2) : 0;
    this.norm = movement.norm;
    weights.FIRST.fill(problem, course, "cost");
    QUEUE.reset(cheapest);
  }

  /** Returns false if it gave up after about `budget` cells. */
  run(budget: number): boolean {
    this.states.plant(this.view, this.course, (cell, cost) => QUEUE.push(cell, cost));
    // V8 compiles a loop that is already running without its module's constants, so the work is done in short calls.
    for (let left = budget; this.advance(); left -= AT_ONCE) if (left < 0) return false;
    return true;
  }

  /** Expands a few cells. Returns false once no more could do better. It is one piece because V8 won't inline its parts. */
  private advance(): boolean {
    const { view, states, course, price, restricted, guide } = this;
    const { hops, ends } = course;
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
      if (ends.has(cell)) this.end(cell, here, arrived);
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
      const tie = this.dives ? (best + this.leastRest(x, y)) * TIE : -1;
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
        if (!(total < rival + this.mostHandicap) || total > this.bound) continue;
        const state = (Math.imul(slot, count) + hop) | 0;
        const pending = marks[slot << 1];
        const known = marks[(slot << 1) | 1];
        if ((known >> hop) & 1 && total >= values[state] * IMPROVES) continue;
        if (restricted && !letsLeave(view, course.way > 0 ? cell : to, hops[hop])) continue;
        values[state] = total;
        via[state] = before;
        marks[slot << 1] = pending | (1 << hop);
        marks[(slot << 1) | 1] = known | (1 << hop);
        const astray = Math.imul(ends.left - x, DY[hop]) !== Math.imul(ends.top - y, DX[hop]);
        if (total < rival) {
          slots[slot << 1] = total;
          bestHops[slot] = hop;
        } else if ((pending >> bestHops[slot]) & 1 && astray && guide === null) {
          // The cell is in the queue already, for a state with no greater estimate.
          continue;
        }
        const across = gap(x + DX[hop], ends.left, ends.right);
        const distance = leastDistance(this.norm, across, gap(y + DY[hop], ends.top, ends.bottom));
        const ahead = this.perStep * distance + (astray ? this.owed : 0);
        const estimate = total + (guide === null ? ahead : Math.max(ahead, guide.at(to, hops[hop].direction)));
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

  private leastRest(x: number, y: number): number {
    const { left, right, top, bottom } = this.course.ends;
    return this.perStep * leastDistance(this.norm, gap(x, left, right), gap(y, top, bottom));
  }

  /** Takes each arrived state through each link. It may take new arrays. */
  private cross(cell: number, here: number, arrived: number): void {
    const { view, states, course, guide } = this;
    for (const link of linksFrom(view, cell, course.way)) {
      const to = course.way > 0 ? link.to : link.from;
      const slot = states.slotOf(to);
      for (let rest = arrived; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        const total = states.firstOf(course, cell, here, hop) + link.cost;
        const estimate = total + (guide?.at(to, 0) ?? 0);
        if (estimate > this.bound) continue;
        if (states.isKnown(slot, hop) && total >= states.firstOf(course, to, slot, hop) * IMPROVES) continue;
        states.arriveByLink(to, slot, hop, link, total, 0);
        if (total < states.slots[2 * slot]) [states.slots[2 * slot], states.bestHops[slot]] = [total, hop];
        QUEUE.push(to, estimate);
      }
    }
  }

  /** Fills `READY` and `BEFORE` from the cheapest arrived state for each hop, and returns the promising hops. */
  private prepareTurns(cell: number, slot: number, arrived: number, onWall: boolean): number {
    const { view, states, course } = this;
    const { slots, bestHops, values } = states;
    const count = course.hops.length;
    const bestHop = onWall ? count : bestHops[slot];
    const best = onWall ? course.costAt(cell) : slots[slot << 1];
    const fromBest = (arrived >> bestHop) & 1 ? best : Infinity;
    for (let hop = 0; hop < count; hop++) {
      READY[hop] = fromBest + BETWEEN[(bestHop << HOP_BITS) | hop];
      BEFORE[hop] = bestHop;
    }
    for (let rest = arrived & ~(1 << bestHop); rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const value = last === count ? states.firstOf(course, cell, slot, last) : values[slot * count + last];
      if (value >= best + HANDICAPS[(bestHop << HOP_BITS) | last]) continue;
      for (let hop = 0; hop < count; hop++) {
        const ready = value + BETWEEN[(last << HOP_BITS) | hop];
        if (ready >= READY[hop]) continue;
        READY[hop] = ready;
        BEFORE[hop] = last;
      }
    }
    // In reverse a hop pays for the cell that it leaves.
    for (let hop = 0; course.way < 0 && hop < count; hop++) READY[hop] += LENGTHS[hop] * (view.costs?.[cell] ?? 1);
    return this.walks ? promisingSteps(states, cell, count) : promisingHops(view, states, cell, count);
  }

  private end(cell: number, slot: number, arrived: number): void {
    const count = this.course.hops.length;
    for (let last = 0; last <= count; last++) {
      if (((arrived >> last) & 1) === 0) continue;
      const total = this.states.firstOf(this.course, cell, slot, last) + BETWEEN[(last << HOP_BITS) | count];
      if (total > this.bound) continue;
      this.finish = { cell, last };
      this.bound = total / TIE - Number.MIN_VALUE;
    }
  }
}
