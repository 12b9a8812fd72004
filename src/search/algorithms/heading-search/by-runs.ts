import { roughQueue } from "../../../queues/rough-queue.js";
import type { Course } from "../../problem/course.js";
import { leastDistance } from "../../problem/estimates.js";
import { gap } from "../../problem/goals.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave } from "../../view/hops.js";
import type { Finish } from "./retrace.js";
import type { States } from "./states.js";
import * as weights from "./weights.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { HOP_BITS } = weights;
const { between: BETWEEN } = weights.FIRST;
const QUEUE = roughQueue;

/** Values this close differ by rounding alone, and the later one is no improvement. */
const NOISE = 1 - 2 ** -50;

/**
 * The heading search under limits on runs, by cost or by turns. A state is the end of a whole run, and an edge is a turn
 * and then a whole run of any length allowed. So no state need count its hops, and none makes another needless.
 */
export class ByRuns {
  finish: Finish | null = null;
  // These start as fractions, so that V8 makes the fields doubles.
  /** No route whose measure is more is wanted. */
  private bound: number = 0.5;
  /** 1 if travel counts, and otherwise 0. */
  private readonly travels: number = 0.5;
  private readonly guide: number = 0.5;
  private readonly problem: Problem;
  private readonly course: Course;
  private readonly states: States;
  private readonly least: number;
  private readonly most: number;
  private readonly restricted: boolean;

  constructor(problem: Problem, course: Course, states: States) {
    const { view, movement, measures, cheapest, minRun, maxRun } = problem;
    this.problem = problem;
    this.course = course;
    this.states = states;
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.travels = +(measures[0] === "cost");
    this.guide = course.ends.cells.length > 0 ? this.travels * cheapest : 0;
    this.least = Math.min(minRun, 2 ** 29) | 0;
    this.most = Math.min(maxRun, 2 ** 29) | 0;
    this.restricted = isRestricted(view, movement);
    weights.FIRST.fill(problem, course, measures[0]);
    for (let hop = 0; hop < course.hops.length; hop++) BETWEEN[(hop << HOP_BITS) | hop] = Infinity;
    QUEUE.reset(measures[0] === "cost" ? cheapest * Math.min(minRun, 8) : 1);
  }

  run(): boolean {
    this.states.plant(this.problem.view, this.course, QUEUE);
    while (this.advance());
    return true;
  }

  /** Expands a few cells. Returns false once no more could do better. */
  private advance(): boolean {
    const { states, course } = this;
    const { open } = this.problem.view;
    const count = course.hops.length;
    for (let left = 32; left > 0; left--) {
      const cell = QUEUE.pop();
      if (cell < 0 || QUEUE.floor > this.bound) return false;
      const slot = states.slotOf(cell);
      const { marks, values } = states;
      const arrived = marks[slot << 1];
      if (arrived === 0) continue;
      marks[slot << 1] = 0;
      if (course.ends.has(cell)) this.end(cell, slot, arrived);
      // Only a route's first hop may leave a wall.
      const known = open[cell] === 1 ? marks[(slot << 1) | 1] : 0;
      const origin = (arrived >> count) & 1 ? course.costAt(cell) : Infinity;
      for (let hop = 0; hop < count; hop++) {
        // The run is made only if a state that has just arrived is better for it than all that came earlier.
        let ready = origin + BETWEEN[(count << HOP_BITS) | hop];
        let before = count;
        for (let rest = known; rest !== 0; rest &= rest - 1) {
          const last = 31 - Math.clz32(rest & -rest);
          const value = values[(Math.imul(slot, count) + last) | 0] + BETWEEN[(last << HOP_BITS) | hop];
          if (value > ready || (value === ready && (arrived >> last) & 1)) continue;
          ready = value;
          before = last;
        }
        if ((arrived >> before) & 1 && ready <= this.bound) this.walk(cell, hop, before, ready);
      }
    }
    return true;
  }

  private walk(from: number, index: number, before: number, ready: number): void {
    const { states, least, most, restricted } = this;
    const { view, movement } = this.problem;
    const { open, costs, stride, width, height } = view;
    const { hops, way, ends } = this.course;
    const hop = hops[index];
    const dx = Math.imul(way, hop.dx);
    const dy = Math.imul(way, hop.dy);
    const length = this.travels * hop.length;
    let y = (((from / stride) | 0) - 1) | 0;
    let x = (from - Math.imul(y + 1, stride) - 1) | 0;
    let total = ready;
    for (let steps = 1, cell = from; steps <= most; steps++) {
      x = (x + dx) | 0;
      y = (y + dy) | 0;
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      const to = (Math.imul(y + 1, stride) + x + 1) | 0;
      if ((open[to] === 0 && !ends.has(to)) || (restricted && !letsLeave(view, way > 0 ? cell : to, hop))) return;
      total += costs === null ? length : length * costs[way > 0 ? to : cell];
      cell = to;
      // Each cell of a run gets a slot, so that a flood's tree has a place for it.
      const slot = states.slotOf(to);
      if (steps >= least) {
        const state = (Math.imul(slot, hops.length) + index) | 0;
        const { marks, values } = states;
        const lengths = states.lengths as Int32Array;
        if ((marks[(slot << 1) | 1] >> index) & 1 && total >= values[state] * NOISE) {
          // The run that made this state goes at least as far, unless it is the longer one and has a limit.
          if (lengths[state] <= steps || most === 2 ** 29) return;
        } else {
          const distance = leastDistance(
            movement.diagonalExtra,
            gap(x, ends.left, ends.right),
            gap(y, ends.top, ends.bottom),
          );
          const estimate = total + this.guide * distance;
          if (estimate > this.bound) return;
          values[state] = total;
          lengths[state] = steps;
          states.via[state] = before;
          marks[slot << 1] |= 1 << index;
          marks[(slot << 1) | 1] |= 1 << index;
          if (total < states.slots[slot << 1]) {
            states.slots[slot << 1] = total;
            states.bestHops[slot] = index;
          }
          QUEUE.push(to, estimate);
        }
      }
      if (open[to] === 0) return;
    }
  }

  private end(cell: number, slot: number, arrived: number): void {
    const count = this.course.hops.length;
    for (let last = 0; last <= count; last++) {
      if (((arrived >> last) & 1) === 0) continue;
      const total =
        (last === count ? 0 : this.states.values[slot * count + last]) + BETWEEN[(last << HOP_BITS) | count];
      if (total > this.bound) continue;
      this.finish = { cell, last };
      this.bound = total * NOISE - Number.MIN_VALUE;
    }
  }
}
