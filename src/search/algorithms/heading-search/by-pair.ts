import { COST_TOLERANCE, ROUTE_ROUNDING, STEP_ROUNDING } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { MeasureHeuristics } from "../../heuristics/measures.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { costSummary } from "../../view/cost-summary.js";
import { letsLeave, linksFrom, unfencedHops } from "../../view/hops.js";
import * as departures from "./departures.js";
import { promisingHops, promisingSteps } from "./departures.js";
import type { Finish } from "./retrace.js";
import type { States } from "./states.js";
import * as weights from "./weights.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { HOP_BITS } = weights;
const { between: BETWEEN, margins: MARGINS } = weights.FIRST;
const { between: SECOND_BETWEEN, margins: SECOND_MARGINS } = weights.SECOND;
const { dx: DX, dy: DY, shifts: SHIFTS, lengths: LENGTHS, ready: READY, before: BEFORE } = departures.DEPARTURES;

// For each hop out of the cell being expanded, the measures with which it can be made, less what it pays for travel.
const READY_FIRSTS = /* @__PURE__ */ new Float64Array(32);
const READY_SECONDS = /* @__PURE__ */ new Float64Array(32);

const ROUNDING = ROUTE_ROUNDING;

/**
 * The heading search where two measures count, one before the other. A lone count has cost second, to guide it.
 *
 * Costs within the tolerance are a tie, but the tolerance grows with the whole route, which isn't known until the end.
 * So this compares costs as they are, and notes the least gap by which it let a better second measure go.
 */
export class ByPair {
  finish: Finish | null = null;
  /** The key past which nothing can beat `finish`. */
  private bound: number = Infinity;
  private readonly problem: Problem;
  private readonly traversal: Traversal;
  private readonly states: States;
  private readonly measures: readonly [Measure, Measure];
  private readonly heuristics: MeasureHeuristics;
  /** Where the first measure is a count, what one of it adds to a key: more than the second can ever come to. */
  private readonly scale: number;
  /** A state that is this far behind in the first measure is dropped, whatever its second. */
  private readonly margin: number;
  private narrowest: number;
  // The measures of `finish`.
  private firstToBeat: number = Infinity;
  private secondToBeat: number = Infinity;
  // The heuristics of the cell being expanded. A state that ties with both goes first, so that the search dives.
  private firstToTie: number = -Infinity;
  private secondToTie: number = -Infinity;

  constructor(problem: Problem, traversal: Traversal, states: States) {
    const { view, movement, turning, measures, cheapest } = problem;
    const [first, second = "cost"] = measures;
    this.problem = problem;
    this.traversal = traversal;
    this.states = states;
    this.measures = [first, second];
    weights.FIRST.fill(problem, traversal, first);
    weights.SECOND.fill(problem, traversal, second);
    this.heuristics = new MeasureHeuristics(problem);
    roughQueue.reset(first === "cost" || second === "cost" ? cheapest : 1);
    const dearestTravel = Math.max(2 * movement.span, movement.longest) * Math.max(1, costSummary(view.terrain).most);
    const dearestHop = Math.max(dearestTravel, view.links?.dearest ?? 0) + turning.mostAllowed;
    this.scale =
      first === "cost" ? 0 : 2 ** Math.ceil(Math.log2(2 * dearestHop * view.open.length * (traversal.hops.length + 1)));
    this.narrowest = this.margin = first === "cost" ? Math.max(cheapest / 64, dearestHop / 4096) : 0.5;
  }

  /** Returns false if it gave up after expanding `budget` cells, or if a near tie may have changed the answer. */
  run(budget: number): boolean {
    const { states, traversal } = this;
    const { view } = this.problem;
    const count = traversal.hops.length;
    states.plant(view, traversal, (cell, cost) => roughQueue.push(cell, cost));
    let left = budget;
    for (let cell = roughQueue.pop(); cell >= 0 && roughQueue.floor <= this.bound; cell = roughQueue.pop()) {
      const slot = states.slotOf(cell);
      const arrived = states.marks[2 * slot];
      if (arrived === 0) continue;
      if (--left < 0) return false;
      states.marks[2 * slot] = 0;
      states.reserve(count);
      if (traversal.targets.has(cell)) this.end(cell, slot, arrived);
      // Only a route's first hop may leave a wall.
      const leaving = view.open[cell] === 1 ? arrived : arrived & (1 << count);
      this.prepare(cell, slot, leaving);
      if (traversal.targets.cells.length > 0) this.noteTies(cell, slot);
      this.expand(cell);
      if (view.links !== null) this.cross(cell, slot, leaving);
    }
    if (this.measures[0] !== "cost") return true;
    const cost =
      traversal.targets.cells.length > 0 ? this.firstToBeat : states.greatestValue() + this.problem.turning.mostAllowed;
    return cost === Infinity || this.narrowest > 2 * COST_TOLERANCE * cost;
  }

  private end(cell: number, slot: number, arrived: number): void {
    const count = this.traversal.hops.length;
    for (let last = 0; last <= count; last++) {
      if (((arrived >> last) & 1) === 0) continue;
      const first = this.states.firstOf(this.traversal, cell, slot, last) + BETWEEN[(last << HOP_BITS) | count];
      const second = this.states.secondOf(cell, slot, last) + SECOND_BETWEEN[(last << HOP_BITS) | count];
      if (first === Infinity || first > this.problem.cutOff) continue;
      if (!this.beats(first, second, this.firstToBeat, this.secondToBeat)) continue;
      this.finish = { cell, last };
      this.firstToBeat = first;
      this.secondToBeat = second;
      this.bound = this.scale === 0 ? first * (1 + 2 * COST_TOLERANCE) : first * this.scale + second;
    }
  }

  /** Finds the best of the arrived states for each hop out of a slot. */
  private prepare(cell: number, slot: number, arrived: number): void {
    const { values, seconds } = this.states;
    const count = this.traversal.hops.length;
    for (let hop = 0; hop < count; hop++) READY_FIRSTS[hop] = Infinity;
    for (let rest = arrived; rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const value =
        last === count ? this.states.firstOf(this.traversal, cell, slot, last) : values[slot * count + last];
      const secondValue = last === count ? this.states.secondOf(cell, slot, last) : seconds[slot * count + last];
      if (last < count && last !== this.states.bestHops[slot] && this.isNeedless(slot, last, value, secondValue))
        continue;
      for (let hop = 0; hop < count; hop++) {
        const first = value + BETWEEN[(last << HOP_BITS) | hop];
        const second = secondValue + SECOND_BETWEEN[(last << HOP_BITS) | hop];
        if (READY_FIRSTS[hop] < Infinity && !this.beats(first, second, READY_FIRSTS[hop], READY_SECONDS[hop])) continue;
        READY_FIRSTS[hop] = first;
        READY_SECONDS[hop] = second;
        BEFORE[hop] = last;
      }
    }
  }

  private noteTies(cell: number, slot: number): void {
    const { heuristics, measures, states } = this;
    const { stride } = this.problem.view;
    const { hops } = this.traversal;
    const last = states.bestHops[slot];
    const row = (cell / stride) | 0;
    const moving = last < hops.length;
    heuristics.set(
      cell - row * stride - 1,
      row - 1,
      moving ? hops[last].direction : FREE,
      moving && hops[last].range > 1,
    );
    this.firstToTie = (states.slots[2 * slot] + heuristics.of(measures[0])) * (1 + ROUNDING);
    this.secondToTie = (states.bestSeconds[slot] + heuristics.of(measures[1])) * (1 + ROUNDING);
  }

  private expand(cell: number): void {
    const { states, measures } = this;
    const { slots, bestSeconds, bestHops, marks, values, seconds, via } = states;
    const { view, movement, cutOff } = this.problem;
    const { costs, stride } = view;
    const { hops, sign } = this.traversal;
    const count = hops.length;
    const travelsFirst = +(measures[0] === "cost");
    const travelsSecond = +(measures[1] === "cost");
    const leaving = sign < 0 ? travelsFirst * (costs === null ? 1 : costs[cell]) : 0;
    for (let hop = 0; hop < count; hop++) READY[hop] = READY_FIRSTS[hop] + LENGTHS[hop] * leaving - this.margin;
    const row = (cell / stride) | 0;
    const promising =
      movement.shape === "other" ? promisingHops(view, states, cell, count) : promisingSteps(states, cell, count);
    const unfenced = view.fences === null ? -1 : unfencedHops(movement, sign)[view.fences[cell]];
    for (let rest = promising & unfenced; rest !== 0; rest &= rest - 1) {
      const hop = 31 - Math.clz32(rest & -rest);
      const to = cell + SHIFTS[hop];
      const slot = states.slotOf(to);
      const state = slot * count + hop;
      const travel = costs === null ? LENGTHS[hop] : LENGTHS[hop] * costs[sign > 0 ? to : cell];
      const first = READY_FIRSTS[hop] + travelsFirst * travel;
      const second = READY_SECONDS[hop] + travelsSecond * travel;
      if (first > cutOff || this.isNeedless(slot, hop, first, second)) continue;
      if (!letsLeave(view, sign > 0 ? cell : to, hops[hop])) continue;
      if ((marks[2 * slot + 1] >> hop) & 1 && !this.beats(first, second, values[state], seconds[state])) continue;
      values[state] = first;
      seconds[state] = second;
      via[state] = BEFORE[hop];
      marks[2 * slot] |= 1 << hop;
      marks[2 * slot + 1] |= 1 << hop;
      if (this.beats(first, second, slots[2 * slot], bestSeconds[slot])) {
        slots[2 * slot] = first;
        bestSeconds[slot] = second;
        bestHops[slot] = hop;
      }
      this.enqueue(cell - row * stride - 1 + DX[hop], row - 1 + DY[hop], hop, first, second);
    }
  }

  /** Takes each of these states through each link. */
  private cross(cell: number, here: number, arrived: number): void {
    const { states, traversal, measures } = this;
    const { view, cutOff } = this.problem;
    for (const link of linksFrom(view, cell, traversal.sign)) {
      const to = traversal.sign > 0 ? link.to : link.from;
      const { x, y } = view.pointOf(to);
      const slot = states.slotOf(to);
      const adds = { cost: link.cost, turns: 0, moves: 1 };
      for (let rest = arrived; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        const first = states.firstOf(traversal, cell, here, hop) + adds[measures[0]];
        const second = states.secondOf(cell, here, hop) + adds[measures[1]];
        const isNew = !states.isKnown(slot, hop);
        if (
          first > cutOff ||
          !(
            isNew || this.beats(first, second, states.firstOf(traversal, to, slot, hop), states.secondOf(to, slot, hop))
          )
        )
          continue;
        states.arriveByLink(to, slot, hop, link, first, second);
        if (this.beats(first, second, states.slots[2 * slot], states.bestSeconds[slot])) {
          [states.slots[2 * slot], states.bestSeconds[slot], states.bestHops[slot]] = [first, second, hop];
        }
        this.enqueue(x, y, hop, first, second);
      }
    }
  }

  /** Queues the cell of a state, unless the state can't win. */
  private enqueue(x: number, y: number, hop: number, firstSoFar: number, secondSoFar: number): void {
    const { heuristics, scale, measures } = this;
    const { view, cutOff } = this.problem;
    const { hops } = this.traversal;
    if (hop < hops.length) heuristics.set(x, y, hops[hop].direction, hops[hop].range > 1);
    else heuristics.set(x, y, FREE, false);
    const first = firstSoFar + heuristics.of(measures[0]);
    const second = secondSoFar + heuristics.of(measures[1]);
    const key = scale === 0 ? first : first * scale + second;
    if (first > cutOff || key === Infinity || (first >= this.firstToBeat && second >= this.secondToBeat)) return;
    const ties = first <= this.firstToTie && second <= this.secondToTie;
    if (ties && roughQueue.isDue(key)) roughQueue.pushNext(view.cellAt(x, y));
    else roughQueue.push(view.cellAt(x, y), key);
  }

  /** Whether the best state of the slot does as well, even with its handicap. */
  private isNeedless(slot: number, hop: number, first: number, second: number): boolean {
    const { slots, bestSeconds, bestHops } = this.states;
    const pair = (bestHops[slot] << HOP_BITS) | hop;
    // On a wall this is Infinity or NaN.
    const behind = first - (slots[2 * slot] + MARGINS[pair]);
    return (
      !(behind < this.margin) || (behind >= -first * ROUNDING && second >= bestSeconds[slot] + SECOND_MARGINS[pair])
    );
  }

  private beats(first: number, second: number, otherFirst: number, otherSecond: number): boolean {
    const gap = Math.abs(first - otherFirst);
    if (gap <= first * ROUNDING) return second < otherSecond * (1 - STEP_ROUNDING);
    const wins = first < otherFirst;
    if (gap < this.narrowest && (wins ? otherSecond < second : second < otherSecond)) this.narrowest = gap;
    return wins;
  }
}
