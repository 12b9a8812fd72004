import { IMPROVES, TIE } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { grow, lengthen } from "../../../queues/grow.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { hasBarredHops, letsLeave, unfencedHops } from "../../view/hops.js";
import { Scores, SOURCE } from "../scores.js";
import { fillSteps, improvingSteps, improvingStepsAt, LENGTHS, pastFlanks, SHIFTS } from "./steps.js";

/** A run is stored as in `Scores.via`: its steps times this, plus its hop. */
export const ONE_STEP = 8;
const HOP = ONE_STEP - 1;

const AT_ONCE = 64;

/** A queued ray is an even index into both arrays. A free one has the next free one for its cell. */
const queued = {
  /** Its cost, then its key. */
  costs: /* @__PURE__ */ new Float64Array(2048) as Float64Array,
  /** Its cell, then its run. */
  words: /* @__PURE__ */ new Int32Array(2048) as Int32Array,
};

/** One run of the search. A queued ray is a route that was its cell's best when it got there. */
export class Rays {
  /** Where the best route ends, or -1, and its last run. */
  goal: number = -1;
  lastRun: number = SOURCE;
  private readonly problem: Problem;
  private readonly scores: Scores;
  private readonly heuristic: CostHeuristic;
  // These start as fractions, so that V8 makes the fields doubles.
  /** No route that costs more is wanted. */
  private bound: number = 0.5;
  private readonly price: number = 0.5;
  /** A bit for each hop that may leave a start with no turn. */
  private readonly freeHops: number = 0;
  private freeRay: number = 0;
  private raysEnd: number = 2;

  constructor(problem: Problem, scores: Scores) {
    const { view, movement, turning, needs } = problem;
    fillSteps(movement.hops, 1, view.stride);
    this.problem = problem;
    this.scores = scores;
    this.heuristic = new CostHeuristic(problem, { reopens: true });
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.price = needs & Need.TurnPrice ? turning.most : 0;
    for (const [hop, { direction }] of movement.hops.entries()) {
      if (turning.heading === FREE || turning.heading === direction) this.freeHops |= 1 << hop;
    }
  }

  run(): this {
    const { view, starts, goals, needs, cheapest } = this.problem;
    // Toward a goal, turns of 45 degrees make many keys that differ by less than a step.
    roughQueue.reset(needs & Need.EightWay && this.price > 0 && goals.cells.length > 0 ? cheapest / 4 : cheapest);
    this.reserve(starts.length);
    for (const { x, y } of starts) {
      this.scores.set(view.cellAt(x, y), 0, SOURCE);
      const ray = this.newRay(view.cellAt(x, y), SOURCE);
      queued.costs.fill(0, ray, ray + 2);
      roughQueue.push(ray, 0);
    }
    while (this.advance());
    return this;
  }

  /** Takes a few rays from the queue. Returns false once no more could do better. */
  private advance(): boolean {
    const { scores, price, heuristic } = this;
    const { view, movement, goals } = this.problem;
    const { open, costs, tolls, stride } = view;
    const { hops } = movement;
    const hasGoals = goals.cells.length > 0;
    const hasFlanks = movement.flanks > 0;
    const restricted = hasBarredHops(view);
    const unfenced = view.fences && unfencedHops(movement, 1);
    this.reserve(8 * AT_ONCE);
    const { best, via } = scores;
    const { costs: rayCosts, words: rayWords } = queued;
    for (let left = AT_ONCE; left > 0; left--) {
      const ray = roughQueue.pop();
      if (ray < 0 || roughQueue.floor > this.bound) return false;
      const cost = rayCosts[ray];
      const rayKey = rayCosts[ray | 1];
      const cell = rayWords[ray];
      const run = rayWords[ray | 1];
      rayWords[ray] = this.freeRay;
      this.freeRay = ray;
      const isBest = cost <= best[cell];
      if (rayKey > this.bound || (!isBest && (cost >= best[cell] + price || ((via[cell] ^ run) & HOP) === 0))) continue;
      if (goals.has(cell)) this.finish(cell, run, cost);
      const straight = run === SOURCE ? this.freeHops : 1 << (run & HOP);
      // After a turn, only a step that would lead with no turn can come within one price of the best.
      let rest = price > 0 ? straight : 0;
      if (isBest && costs === null) rest |= improvingStepsAt(best, 1, cell, hops.length, cost);
      else if (isBest) rest |= improvingSteps(best, costs as Float64Array, cell, hops.length, cost);
      if (hasFlanks) rest &= pastFlanks(open, cell, stride);
      if (unfenced !== null) rest &= unfenced[(view.fences as Uint8Array)[cell]];
      for (; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        const goesOn = (straight >> hop) & 1;
        let total = cost + (goesOn ^ 1) * price;
        let onward = (run & ~HOP & -goesOn) | hop;
        for (let at = cell, to = (cell + SHIFTS[hop]) | 0; ; at = to, to = (to + SHIFTS[hop]) | 0) {
          total += costs === null ? LENGTHS[hop] : LENGTHS[hop] * costs[to];
          if (tolls !== null) total += tolls.at(at, hops[hop].direction);
          onward = (onward + ONE_STEP) | 0;
          const rival = best[to];
          if (!(total < rival + price) || (restricted && !letsLeave(view, at, hops[hop]))) break;
          if (total >= rival * IMPROVES) {
            if (price === 0 || (via[to] & HOP) === hop) break;
            if (goals.has(to)) this.finish(to, onward, total);
            if (hasFlanks && ((pastFlanks(open, to, stride) >> hop) & 1) === 0) break;
            continue;
          }
          const y = (((to / stride) | 0) - 1) | 0;
          const x = (to - Math.imul(y + 1, stride) - 1) | 0;
          const key = hasGoals ? total + heuristic.at(x, y, hops[hop].direction) : total;
          if (key > this.bound) break;
          scores.set(to, total, onward);
          const next = this.newRay(to, onward);
          rayCosts[next] = total;
          rayCosts[next | 1] = key;
          // Ties go first, so that the search goes depth first across open ground.
          if (key <= rayKey * TIE) roughQueue.pushNext(next);
          else roughQueue.push(next, key);
          break;
        }
      }
    }
    return true;
  }

  /** Makes room for this many more rays. It may take new arrays. */
  private reserve(rays: number): void {
    while (this.raysEnd + 2 * rays > queued.words.length) {
      queued.costs = grow(queued.costs, Scores.BYTES_PER_CELL * this.scores.best.length + queued.words.byteLength);
      queued.words = lengthen(queued.words, queued.costs.length);
    }
  }

  /** The caller writes its costs, since V8 allocates each fraction that is passed to a call which it has not inlined. */
  private newRay(cell: number, run: number): number {
    const { words } = queued;
    let ray = this.freeRay;
    if (ray !== 0) this.freeRay = words[ray];
    else {
      ray = this.raysEnd;
      this.raysEnd = (ray + 2) | 0;
    }
    words[ray] = cell;
    words[ray | 1] = run;
    return ray;
  }

  private finish(cell: number, run: number, cost: number): void {
    const { movement, turning } = this.problem;
    const facing = run === SOURCE ? turning.heading : movement.hops[run & HOP].direction;
    const total = cost + turning.price(facing, turning.arrive);
    if (total > this.bound) return;
    this.goal = cell;
    this.lastRun = run;
    this.bound = total / TIE - Number.MIN_VALUE;
  }
}
