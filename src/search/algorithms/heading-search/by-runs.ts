import { STEP_ROUNDING } from "../../../model/limits.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { isRestricted, letsLeave } from "../../view/hops.js";
import * as departures from "./departures.js";
import type { Finish } from "./retrace.js";
import type { States } from "./states.js";
import * as paging from "./states.js";
import * as weights from "./weights.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { PAGE, PAGE_BITS } = paging;
const { HOP_BITS } = weights;
const { between: BETWEEN, margins: MARGINS } = weights.FIRST;
const { dx: DX, dy: DY, shifts: SHIFTS, lengths: LENGTHS } = departures.DEPARTURES;
const QUEUE = roughQueue;
/** For each hop, and last for an origin, a bit for each hop that may follow it. Turns are alike both ways round. */
const TURNS = /* @__PURE__ */ new Int32Array(32);
/** For each hop, another that does as well toward all that may follow, as its opposite may where none reverses. */
const TWINS = /* @__PURE__ */ new Int32Array(32);

const ENDLESS = 1 << 29;
/** A cost improves on another only if it is less than this share of it. */
const IMPROVES = 1 - STEP_ROUNDING;

const AT_ONCE = 32;

/**
 * The heading search under limits on runs, by cost or by turns. A state is the end of a whole run, and an edge is a turn
 * and then a whole run of any length allowed. So no state need count its hops. The queue holds states, each as its slot
 * and its hop, since those of one cell lie far apart in value.
 */
export class ByRuns {
  finish: Finish | null = null;
  // These start as fractions, so that V8 makes the fields doubles.
  /** No route whose measure is more is wanted. */
  private bound: number = 0.5;
  /** 1 if travel counts, and otherwise 0. */
  private readonly travels: number = 0.5;
  /** Null where turns are minimised. */
  private readonly heuristic: CostHeuristic | null;
  private readonly problem: Problem;
  private readonly traversal: Traversal;
  private readonly states: States;
  private readonly least: number;
  private readonly most: number;
  private readonly restricted: boolean;
  private readonly floods: boolean;

  constructor(problem: Problem, traversal: Traversal, states: States) {
    const { view, movement, measures, cheapest, minRun, maxRun } = problem;
    this.problem = problem;
    this.traversal = traversal;
    this.states = states;
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.travels = +(measures[0] === "cost");
    this.heuristic = measures[0] === "cost" ? new CostHeuristic(problem) : null;
    this.least = Math.min(minRun, ENDLESS) | 0;
    this.most = Math.min(maxRun, ENDLESS) | 0;
    this.floods = traversal.targets.cells.length === 0;
    this.restricted = isRestricted(view, movement);
    weights.FIRST.fill(problem, traversal, measures[0]);
    const count = traversal.hops.length;
    for (let last = 0; last <= count; last++) {
      TURNS[last] = 0;
      TWINS[last] = last;
      for (let hop = 0; hop < count; hop++) {
        if (BETWEEN[(last << HOP_BITS) | hop] < Infinity) TURNS[last] |= 1 << hop;
        // A long run needs its own states, since meeting one is what ends it.
        if (hop !== last && MARGINS[(hop << HOP_BITS) | last] === 0 && maxRun <= 32) TWINS[last] = hop;
      }
    }
    QUEUE.reset(measures[0] === "cost" ? cheapest * Math.min(minRun, 8) : 1);
  }

  /** Returns false if it gave up after about `budget` states. */
  run(budget: number): boolean {
    const { states, traversal } = this;
    states.plant(this.problem.view, traversal, (cell, cost) =>
      QUEUE.push((states.slotOf(cell) << HOP_BITS) | traversal.hops.length, cost),
    );
    for (let left = budget; this.advance(); left -= AT_ONCE) if (left < 0) return false;
    return true;
  }

  /** Expands a few states. Returns false once no more could do better. It is one piece because V8 won't inline its parts. */
  private advance(): boolean {
    const { states, traversal, least, most, restricted, travels, heuristic } = this;
    const { view } = this.problem;
    const { open, costs, stride, width, height } = view;
    const { hops, sign, targets } = traversal;
    const count = hops.length;
    const longest = Math.min(most, Math.max(width, height));
    const atOnce = longest > 32 ? 1 : AT_ONCE;
    states.reserve(atOnce * count * longest);
    const { pages, used, slots, bestHops, marks, values, via } = states;
    const lengths = states.lengths as Int32Array;
    for (let left = atOnce; left > 0; left--) {
      const item = QUEUE.pop();
      if (item < 0 || QUEUE.floor > this.bound) return false;
      const here = item >> HOP_BITS;
      const arrived = marks[here << 1] & (1 << item);
      if (arrived === 0) continue;
      marks[here << 1] ^= arrived;
      const from = ((used[(here >> PAGE_BITS) - 1] << PAGE_BITS) + (here & (PAGE - 1))) | 0;
      const last = item & 31;
      const value = last === count ? traversal.costAt(from) : values[(Math.imul(here, count) + last) | 0];
      if (targets.has(from)) this.end(from, last, value);
      const row = (((from / stride) | 0) - 1) | 0;
      const column = (from - Math.imul(row + 1, stride) - 1) | 0;
      for (let rest = this.turnsFrom(here, last, value, open[from] === 0); rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        let total = value + BETWEEN[(last << HOP_BITS) | hop];
        for (let steps = 1, cell = from, x = column, y = row, onWall = false; steps <= most && !onWall; steps++) {
          x = (x + DX[hop]) | 0;
          y = (y + DY[hop]) | 0;
          if ((x | y | (width - 1 - x) | (height - 1 - y)) < 0) break;
          const to = (cell + SHIFTS[hop]) | 0;
          onWall = open[to] === 0;
          if ((onWall && !targets.has(to)) || (restricted && !letsLeave(view, sign > 0 ? cell : to, hops[hop]))) break;
          total += travels * LENGTHS[hop] * (costs === null ? 1 : costs[sign > 0 ? to : cell]);
          cell = to;
          // Each cell of a run gets a slot, so that a flood's tree has a place for it.
          const slot = ((pages[to >> PAGE_BITS] || states.addPage(to >> PAGE_BITS)) + (to & (PAGE - 1))) | 0;
          if (steps < least) continue;
          const first = Math.imul(slot, count);
          const state = (first + hop) | 0;
          const known = marks[(slot << 1) | 1];
          if ((known >> hop) & 1 && total >= values[state] * IMPROVES) {
            // The run that made this state goes at least as far, unless it is the longer one and has a limit.
            if (most === ENDLESS || lengths[state] <= steps) break;
            continue;
          }
          if ((known >> TWINS[hop]) & 1 && total >= values[(first + TWINS[hop]) | 0]) continue;
          const estimate = heuristic === null ? total : total + heuristic.at(x, y, hops[hop].direction);
          if (estimate > this.bound) break;
          values[state] = total;
          lengths[state] = steps;
          via[state] = last;
          marks[slot << 1] |= 1 << hop;
          marks[(slot << 1) | 1] = known | (1 << hop);
          if (this.floods && total < slots[slot << 1]) {
            slots[slot << 1] = total;
            bestHops[slot] = hop;
          }
          QUEUE.push((slot << HOP_BITS) | hop, estimate);
        }
      }
    }
    return true;
  }

  /** The hops that may follow a state, less those for which an expanded state of its cell did as well. */
  private turnsFrom(slot: number, last: number, value: number, onWall: boolean): number {
    const { marks, values } = this.states;
    const first = Math.imul(slot, this.traversal.hops.length);
    // Only a route's first hop may leave a wall.
    if (onWall) return last === this.traversal.hops.length ? TURNS[last] : 0;
    let hops = TURNS[last];
    for (let rivals = marks[(slot << 1) | 1] & ~marks[slot << 1] & ~(1 << last); rivals !== 0; rivals &= rivals - 1) {
      const rival = 31 - Math.clz32(rivals & -rivals);
      for (let shared = hops & TURNS[rival]; shared !== 0; shared &= shared - 1) {
        const hop = 31 - Math.clz32(shared & -shared);
        const other = values[(first + rival) | 0] + BETWEEN[(rival << HOP_BITS) | hop];
        hops ^= +(other <= value + BETWEEN[(last << HOP_BITS) | hop]) << hop;
      }
    }
    return hops;
  }

  private end(cell: number, last: number, value: number): void {
    const total = value + BETWEEN[(last << HOP_BITS) | this.traversal.hops.length];
    if (total > this.bound) return;
    this.finish = { cell, last };
    this.bound = total * IMPROVES - Number.MIN_VALUE;
  }
}
