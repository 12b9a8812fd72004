import { COST_TOLERANCE, IMPROVES, ROUTE_ROUNDING, TIE } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { MeasureHeuristics } from "../../heuristics/measures.js";
import { RunHeuristic } from "../../heuristics/runs.js";
import { Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { dearestHop } from "../../view/cost-summary.js";
import { costOfHop, isRestricted, letsLeave } from "../../view/hops.js";
import { PAGE } from "../pages.js";
import type { States } from "./states.js";
import { DX, DY, LENGTHS, promisingHops, READY, SHIFTS } from "./successors.js";
import { BETWEEN, fillWeights, HOP_BITS, MARGINS, SECOND_BETWEEN, SECOND_MARGINS } from "./weights.js";

/** No run is this long. */
const ENDLESS = 1 << 29;

/**
 * The heading search for two measures, one before the other, and for limits on runs. The queue holds states.
 * No state counts the hops of its run. Instead, an edge that turns makes a whole run, of each length from `minRun` to
 * `maxRun`. Without `maxRun` it makes `minRun` hops, and an edge of one hop goes straight on.
 *
 * Costs within the tolerance are a tie, but the tolerance grows with the whole route, which isn't known until the end.
 * So this compares costs as they are, and notes the least gap for which it gave up a better second measure.
 */
export class ByStates {
  /** The state at which the best route so far ends, or -1. */
  finish: number = -1;
  // Fields that will hold fractions start as fractions or as Infinity, so that V8 makes them doubles.
  /** The measures of that route, and the key past which nothing can beat it. */
  private firstToBeat: number = Infinity;
  private secondToBeat: number = Infinity;
  private bound: number = Infinity;
  /** The measures plus heuristics of the state being expanded. A state that ties with both is expanded next. */
  private firstToTie: number = -Infinity;
  private secondToTie: number = -Infinity;
  /** Where a count comes first, the queue holds one level of it at a time, keyed by the second measure less `base`. */
  private level: number = 0;
  private base: number = 0.5;
  /** The open states of each later level. */
  private readonly levels: number[][] = [];
  /** A state that is this far behind in the first measure is dropped, whatever its second. */
  private readonly widestTie: number = 0.5;
  private leastGap: number = 0.5;
  private readonly problem: Problem;
  private readonly traversal: Traversal;
  private readonly states: States;
  private readonly first: Measure;
  private readonly second: Measure | "none";
  private readonly heuristics: MeasureHeuristics;
  /** Null unless turns count under `maxRun`. Each run that is still needed is then a turn. */
  private readonly runHeuristic: RunHeuristic | null;
  private readonly hasSecond: boolean;
  /** Whether only the two best states of a cell are expanded. That takes `maxRun`, and one price for all turns. */
  private readonly keepsTwo: boolean;
  private readonly costFirst: boolean;
  private readonly byRuns: boolean;
  private readonly restricted: boolean;
  /** The least and the most hops of an edge that turns. */
  private readonly leastHops: number;
  private readonly mostHops: number;

  constructor(problem: Problem, traversal: Traversal, states: States) {
    const { view, movement, turning, measures, cheapest, needs, minRun, maxRun } = problem;
    this.problem = problem;
    this.traversal = traversal;
    this.states = states;
    this.heuristics = new MeasureHeuristics(problem);
    const boundsRuns = maxRun < Infinity && problem.counts.turns && traversal.targets.cells.length > 0;
    this.runHeuristic = boundsRuns ? new RunHeuristic(problem) : null;
    this.byRuns = (needs & Need.Runs) !== 0;
    this.leastHops = Math.min(minRun, ENDLESS) | 0;
    this.mostHops = this.byRuns && maxRun < Infinity ? Math.min(maxRun, ENDLESS) | 0 : this.leastHops;
    this.restricted = isRestricted(view, movement);
    this.first = measures[0];
    this.costFirst = this.first === "cost";
    // Where only turns or moves are minimised, cost breaks ties. Its heuristic leads toward the goals, and in a flow it breaks ties between links.
    const usesCost =
      !this.byRuns && (traversal.targets.cells.length > 0 || (traversal.sign < 0 && view.links !== null));
    this.second = measures.length > 1 ? measures[1] : usesCost ? "cost" : "none";
    this.hasSecond = this.second !== "none";
    this.keepsTwo = maxRun < Infinity && (needs & Need.TurnRules) === 0;
    if (this.second === "none") for (const weights of [SECOND_BETWEEN, SECOND_MARGINS]) weights.fill(0);
    else fillWeights(problem, traversal, this.second, SECOND_BETWEEN, SECOND_MARGINS);
    const dearestTravel = dearestHop(view.terrain, Math.max(2 * movement.span, movement.longest));
    const dearestEdge = Math.max(dearestTravel, view.links?.dearest ?? 0) + turning.mostAllowed;
    this.base = 0;
    this.leastGap = this.widestTie = this.costFirst ? Math.max(cheapest / 64, dearestEdge / 4096) : 0.5;
    states.begin(problem, traversal, this.hasSecond);
    this.resetQueue();
    for (const { x, y } of traversal.sources) {
      roughQueue.push((states.indexAt(x, y) << HOP_BITS) | traversal.hops.length, traversal.costAt(view.cellAt(x, y)));
    }
  }

  /** False if a near tie in cost may have changed the answer. */
  isExact(): boolean {
    const { states, traversal } = this;
    if (!this.costFirst || !this.hasSecond) return true;
    if (traversal.targets.cells.length > 0) {
      return this.finish < 0 || this.leastGap > 2 * COST_TOLERANCE * this.firstToBeat;
    }
    let dearest = 0;
    for (let slot = PAGE; slot < states.slotsEnd; slot++) {
      if (states.slots[2 * slot] < Infinity) dearest = Math.max(dearest, states.slots[2 * slot]);
    }
    return this.leastGap > 2 * COST_TOLERANCE * (dearest + this.problem.turning.mostAllowed);
  }

  /** Expands up to this many states. Returns false once no more could do better. */
  advance(most: number): boolean {
    const { states, traversal } = this;
    const { view } = this.problem;
    for (let left = most; left > 0; left--) {
      const item = roughQueue.pop();
      if (item < 0) return this.startNextLevel();
      if (roughQueue.floor > this.bound) return false;
      const slot = item >> HOP_BITS;
      const last = item & 31;
      if (((states.marks[slot << 1] >> last) & 1) === 0) continue;
      states.marks[slot << 1] ^= 1 << last;
      const cell = states.cellOf(slot);
      const state = (Math.imul(slot, states.width) + last) | 0;
      if (traversal.targets.has(cell)) this.end(state, last);
      // Only a route's first hop may leave a wall.
      if (view.open[cell] === 0 && last < traversal.hops.length) continue;
      this.expand(cell, slot, last);
      if (view.links !== null && view.links.ends[cell] !== 0) this.crossLinks(cell, state, last);
    }
    return true;
  }

  /** Returns false if no later level could do better. */
  private startNextLevel(): boolean {
    const { states, levels } = this;
    do this.level++;
    while (this.level < levels.length && levels[this.level] === undefined);
    if (this.level >= levels.length || this.level > this.firstToBeat) return false;
    const items = levels[this.level];
    const keys = new Float64Array(items.length);
    let base = Infinity;
    for (let i = 0; i < items.length; i++) {
      const { x, y } = this.problem.view.pointOf(states.cellOf(items[i] >> HOP_BITS));
      this.setHeuristics(x, y, items[i] & 31);
      keys[i] =
        this.secondOf((items[i] >> HOP_BITS) * states.width + (items[i] & 31)) + this.heuristics.of(this.second);
      base = Math.min(base, keys[i]);
    }
    this.base = base;
    this.resetQueue();
    for (let i = 0; i < items.length; i++) roughQueue.push(items[i], keys[i] - base);
    items.length = 0;
    this.setBound();
    return true;
  }

  private resetQueue(): void {
    const { cheapest, minRun } = this.problem;
    roughQueue.reset(this.costFirst || this.second === "cost" ? cheapest * Math.min(minRun, 8) : 1);
  }

  private expand(cell: number, slot: number, last: number): void {
    const { states, traversal } = this;
    const { view } = this.problem;
    const { values, width } = states;
    const firstState = Math.imul(slot, width);
    const first = values[(firstState + last) | 0];
    const second = this.secondOf((firstState + last) | 0);
    // The cell's best state makes every hop that it may. Another need make only those that it makes better, and under
    // `minRun` the one that goes straight on, since that edge is shorter.
    const best = states.bestHops[slot];
    const hasRival = best !== last && view.open[cell] === 1;
    const bestFirst = values[(firstState + best) | 0];
    const bestSecond = this.secondOf((firstState + best) | 0);
    const y = (((cell / view.stride) | 0) - 1) | 0;
    const x = (cell - Math.imul(y + 1, view.stride) - 1) | 0;
    let hops = (1 << (width - 1)) - 1;
    if (!this.byRuns) {
      const leaving = traversal.sign < 0 && this.costFirst ? (view.costs?.[cell] ?? 1) : 0;
      for (let hop = 0; hop < width - 1; hop++) {
        READY[hop] = first + BETWEEN[(last << HOP_BITS) | hop] + LENGTHS[hop] * leaving - this.widestTie;
      }
      hops = promisingHops(this.problem, states, cell);
    }
    if (hops !== 0 && !this.byRuns && traversal.targets.cells.length > 0) {
      this.setHeuristics(x, y, last);
      this.firstToTie = (first + this.heuristics.of(this.first)) * TIE;
      this.secondToTie = (second + this.heuristics.of(this.second)) * TIE;
    }
    for (; hops !== 0; hops &= hops - 1) {
      const hop = 31 - Math.clz32(hops & -hops);
      const readyFirst = first + BETWEEN[(last << HOP_BITS) | hop];
      const readySecond = second + SECOND_BETWEEN[(last << HOP_BITS) | hop];
      if (readyFirst === Infinity) continue;
      if (hasRival && !(this.byRuns && hop === last)) {
        const pair = (best << HOP_BITS) | hop;
        if (!this.beats(readyFirst, readySecond, bestFirst + BETWEEN[pair], bestSecond + SECOND_BETWEEN[pair]))
          continue;
      }
      this.relaxEdges(x, y, last, hop, (firstState + last) | 0);
    }
  }

  /** Relaxes each edge that makes this hop from a state at (x, y). */
  private relaxEdges(x: number, y: number, last: number, index: number, from: number): void {
    const { states, restricted, costFirst } = this;
    const leastHops = index === last ? 1 : this.leastHops;
    let mostHops = index === last ? 1 : this.mostHops;
    const { view } = this.problem;
    const { open, width, height } = view;
    const { hops, sign, targets } = this.traversal;
    const hop = hops[index];
    const costSecond = this.second === "cost";
    // The first hop's move is in `BETWEEN`. A later one is a move too, unless it slides.
    const move = mostHops > 1 && hop.range === 1;
    const firstPerHop = +(move && this.first === "moves");
    const secondPerHop = +(move && this.second === "moves");
    let first = states.values[from] + BETWEEN[(last << HOP_BITS) | index] - firstPerHop;
    let second = this.secondOf(from) + SECOND_BETWEEN[(last << HOP_BITS) | index] - secondPerHop;
    let cell = (Math.imul(y + 1, view.stride) + x + 1) | 0;
    for (let count = 1; count <= mostHops && (count === 1 || open[cell] === 1); count++) {
      x = (x + DX[index]) | 0;
      y = (y + DY[index]) | 0;
      if ((x | y | (width - 1 - x) | (height - 1 - y)) < 0) return;
      const to = (cell + SHIFTS[index]) | 0;
      if ((open[to] === 0 && !targets.has(to)) || (restricted && !letsLeave(view, sign > 0 ? cell : to, hop))) return;
      const travel = sign > 0 ? costOfHop(view, cell, to, hop) : costOfHop(view, to, cell, hop);
      first += costFirst ? travel : firstPerHop;
      second += costSecond ? travel : secondPerHop;
      cell = to;
      // Each cell of a run gets a slot, so that a flood's tree has an index for it.
      const slot = states.slotOf(to);
      if (count + leastHops <= mostHops && this.isOvertaken(slot, index, first, second))
        mostHops = count + leastHops - 1;
      if (count < leastHops) continue;
      const state = (Math.imul(slot, states.width) + index) | 0;
      if (this.improves(slot, index, first, second)) {
        if (this.keepsTwo && this.isThirdBest(slot, first) && !targets.has(to)) {
          states.record(slot, index, first, last);
          if (this.hasSecond) states.seconds[state] = second;
        } else if (!this.open(slot, x, y, index, first, second, last)) {
          // A longer run may leave fewer runs to make. By any other heuristic, it would do no better.
          if (this.runHeuristic === null) return;
          continue;
        }
        if (states.lengths !== null) states.lengths[state] = count;
      } else if (states.lengths === null || states.lengths[state] <= count) {
        // The run that made this state is no worse, and may go at least as far.
        return;
      }
    }
  }

  private crossLinks(cell: number, state: number, last: number): void {
    const { values, width } = this.states;
    // A link ends a slide, so the state after it has no hop. Facings then don't matter: see `suits`.
    const hop = this.problem.needs & Need.Slides ? width - 1 : last;
    this.states.crossLinks(cell, last, hop, this.traversal.sign, (slot, x, y, cost, via) => {
      const weightOf = (measure: Measure | "none"): number => (measure === "cost" ? cost : +(measure === "moves"));
      const first = values[state] + weightOf(this.first);
      const second = this.secondOf(state) + weightOf(this.second);
      return this.improves(slot, hop, first, second) && this.open(slot, x, y, hop, first, second, via);
    });
  }

  /** Whether these measures beat the state's own, and aren't dominated by the best state of its cell. */
  private improves(slot: number, hop: number, first: number, second: number): boolean {
    const { states } = this;
    const { values, slots } = states;
    const firstState = Math.imul(slot, states.width);
    const state = (firstState + hop) | 0;
    if (states.hasValue(slot, hop) && !this.beats(first, second, values[state], this.secondOf(state))) return false;
    if (this.byRuns || slots[slot << 1] === Infinity) return true;
    const bestHop = states.bestHops[slot];
    const pair = (bestHop << HOP_BITS) | hop;
    const bestSecond = this.secondOf((firstState + bestHop) | 0);
    return this.beats(first, second, slots[slot << 1] + MARGINS[pair], bestSecond + SECOND_MARGINS[pair]);
  }

  /**
   * Whether the cell's best state can begin a run that is no worse than one passing with these measures. The new one may
   * go further, so the passing one need end only where the new one is too short to.
   */
  private isOvertaken(slot: number, hop: number, first: number, second: number): boolean {
    const { slots, bestHops, width } = this.states;
    const pair = (bestHops[slot] << HOP_BITS) | hop;
    const freshFirst = slots[slot << 1] + BETWEEN[pair];
    if (!this.hasSecond) return freshFirst <= first;
    const freshSecond = this.secondOf((Math.imul(slot, width) + bestHops[slot]) | 0) + SECOND_BETWEEN[pair];
    return !this.beats(first, second, freshFirst, freshSecond);
  }

  /** Such a state needn't be expanded. Whatever hop comes next, one of the two better states came by another, and may make it. */
  private isThirdBest(slot: number, first: number): boolean {
    return first > this.states.slots[(slot << 1) | 1] + this.widestTie;
  }

  /** Records a state and queues it. Returns false, and does neither, where it can't lead to a better route. */
  private open(slot: number, x: number, y: number, hop: number, first: number, second: number, via: number): boolean {
    const { states, costFirst } = this;
    this.setHeuristics(x, y, hop);
    const leastFirst = first + this.heuristics.of(this.first);
    const leastSecond = second + this.heuristics.of(this.second);
    if (leastFirst > this.problem.cutOff || leastFirst + leastSecond === Infinity) return false;
    if (leastFirst >= this.firstToBeat && leastSecond >= this.secondToBeat) return false;
    const { slots, bestHops } = states;
    const firstState = Math.imul(slot, states.width);
    if (this.keepsTwo && hop !== bestHops[slot]) {
      slots[(slot << 1) | 1] = Math.min(slots[(slot << 1) | 1], Math.max(first, slots[slot << 1]));
    }
    if (this.beats(first, second, slots[slot << 1], this.secondOf((firstState + bestHops[slot]) | 0))) {
      slots[slot << 1] = first;
      bestHops[slot] = hop;
    }
    const state = (firstState + hop) | 0;
    const isListed = !costFirst && (states.marks[slot << 1] >> hop) & 1 && states.values[state] === first;
    states.open(slot, hop, first, via);
    if (this.hasSecond) states.seconds[state] = second;
    const item = (slot << HOP_BITS) | hop;
    const key = costFirst ? leastFirst : leastSecond - this.base;
    if (!costFirst && leastFirst > this.level) {
      this.levels[leastFirst | 0] ??= [];
      if (!isListed) this.levels[leastFirst | 0].push(item);
    } else if (leastFirst <= this.firstToTie && leastSecond <= this.secondToTie && roughQueue.isDue(key)) {
      roughQueue.pushNext(item);
    } else {
      roughQueue.push(item, key);
    }
    return true;
  }

  private secondOf(state: number): number {
    return this.hasSecond ? this.states.seconds[state] : 0;
  }

  private setHeuristics(x: number, y: number, hop: number): void {
    const { hops } = this.traversal;
    if (hop < hops.length) this.heuristics.set(x, y, hops[hop].direction, hops[hop].range > 1);
    else this.heuristics.set(x, y, FREE, false);
    if (this.runHeuristic !== null) this.heuristics.turns = this.runHeuristic.at(x, y);
  }

  private end(state: number, last: number): void {
    const { values, width } = this.states;
    const first = values[state] + BETWEEN[(last << HOP_BITS) | (width - 1)];
    const second = this.secondOf(state) + SECOND_BETWEEN[(last << HOP_BITS) | (width - 1)];
    if (first === Infinity || first > this.problem.cutOff) return;
    if (!this.beats(first, second, this.firstToBeat, this.secondToBeat)) return;
    this.finish = state;
    this.firstToBeat = first;
    this.secondToBeat = second;
    this.setBound();
  }

  private setBound(): void {
    const { firstToBeat, secondToBeat } = this;
    if (this.costFirst && this.hasSecond) this.bound = firstToBeat * (1 + 2 * COST_TOLERANCE);
    else if (this.costFirst) this.bound = firstToBeat / TIE - Number.MIN_VALUE;
    else if (firstToBeat <= this.level) this.bound = secondToBeat / TIE - this.base - Number.MIN_VALUE;
  }

  private beats(first: number, second: number, otherFirst: number, otherSecond: number): boolean {
    const gap = Math.abs(first - otherFirst);
    if (gap <= first * ROUTE_ROUNDING) return second < otherSecond * IMPROVES;
    const wins = first < otherFirst;
    if (gap < this.leastGap && (wins ? otherSecond < second : second < otherSecond)) this.leastGap = gap;
    return wins;
  }
}
