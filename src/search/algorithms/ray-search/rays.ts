import { ROUTE_ROUNDING, STEP_ROUNDING } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave, unfencedHops } from "../../view/hops.js";
import * as bests from "./bests.js";
import * as steps from "./steps.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const QUEUE = roughQueue;
const { SOURCE } = bests;
const { shifts: SHIFTS, lengths: LENGTHS } = steps.STEPS;
const { improvingSteps } = steps;

const AT_ONCE = 64;
/** A cost improves on another only if it is less than this share of it. */
const IMPROVES = 1 - STEP_ROUNDING;
const TIE = 1 + ROUTE_ROUNDING;

/** One run of the search. A queued ray is a route that was its cell's best when it got there. */
export class Rays {
  /** Where the best route ends, or -1, and its last run. */
  goal: number = -1;
  lastRun: number = 0;
  private readonly problem: Problem;
  private readonly bests: bests.Bests;
  // These start as fractions, so that V8 makes the fields doubles.
  /** No route that costs more is wanted. */
  private bound: number = 0.5;
  private readonly price: number = 0.5;
  private readonly heuristic: CostHeuristic;
  /** A bit for each hop that may leave a start with no turn. */
  private readonly freeHops: number = 0;
  private freeRay: number = 0;
  private usedRays: number = 2;

  constructor(problem: Problem, space: bests.Bests) {
    const { view, movement, turning, needs } = problem;
    this.problem = problem;
    steps.fillSteps(movement.hops, 1, view.stride);
    this.bests = space;
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.price = needs & Need.TurnPrice ? turning.most : 0;
    this.heuristic = new CostHeuristic(problem);
    for (let hop = 0; hop < movement.hops.length; hop++) {
      const { direction } = movement.hops[hop];
      if (turning.heading === FREE || turning.heading === direction) this.freeHops |= 1 << hop;
    }
  }

  run(): this {
    const { view, starts, cheapest } = this.problem;
    QUEUE.reset(cheapest);
    this.bests.reserve(this.usedRays, starts.length);
    const { values, runs, touched } = this.bests;
    for (const { x, y } of starts) {
      const cell = view.cellAt(x, y);
      values[2 * cell] = 0;
      runs[cell] = SOURCE;
      touched[this.bests.touchedCount++] = cell;
      QUEUE.push(this.newRay(cell, SOURCE, 0, 0), 0);
    }
    // V8 compiles a loop that is already running without its module's constants, so the work is done in short calls.
    while (this.advance());
    return this;
  }

  /** Takes a few rays from the queue. Returns false once no more could do better. */
  private advance(): boolean {
    const { bests, price } = this;
    const { view, movement, goals } = this.problem;
    const guided = goals.cells.length > 0;
    const { hops } = movement;
    const restricted = isRestricted(view, movement);
    const unfenced = view.fences && unfencedHops(movement, 1);
    bests.reserve(this.usedRays, 8 * AT_ONCE);
    const { values, runs, rayCosts, rayWords, touched } = bests;
    for (let left = AT_ONCE; left > 0; left--) {
      const ray = QUEUE.pop();
      if (ray < 0 || QUEUE.floor > this.bound) return false;
      const cost = rayCosts[ray];
      const estimate = rayCosts[ray | 1];
      const cell = rayWords[ray];
      const run = rayWords[ray | 1];
      rayWords[ray] = this.freeRay;
      this.freeRay = ray;
      const best = values[cell << 1];
      if (estimate > this.bound || (cost > best && (cost >= best + price || ((runs[cell] ^ run) & 15) === 0))) continue;
      if (goals.has(cell)) this.finish(cell, run, cost);
      const straight = run === SOURCE ? this.freeHops : 1 << (run & 7);
      // After a turn, only a step that would lead with no turn can come within one price of the best.
      let rest = cost > best ? 0 : improvingSteps(values, cell, hops.length, cost);
      if (price > 0) rest |= straight;
      if (unfenced !== null) rest &= unfenced[(view.fences as Uint8Array)[cell]];
      for (; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        const goesOn = (straight >> hop) & 1;
        let total = cost + (goesOn ^ 1) * price;
        let onward = (run & -16 & -goesOn) | hop;
        for (let at = cell, to = (cell + SHIFTS[hop]) | 0; ; at = to, to = (to + SHIFTS[hop]) | 0) {
          total += LENGTHS[hop] * values[(to << 1) | 1];
          onward = (onward + 16) | 0;
          const rival = values[to << 1];
          if (!(total < rival + price) || (restricted && !letsLeave(view, at, hops[hop]))) break;
          if (total >= rival * IMPROVES) {
            if (price === 0 || (runs[to] & 15) === hop) break;
            if (goals.has(to)) this.finish(to, onward, total);
            continue;
          }
          const key = guided ? total + this.estimate(to, hop) : total;
          if (key > this.bound) break;
          touched[bests.touchedCount] = to;
          bests.touchedCount = (bests.touchedCount + +(rival === Infinity)) | 0;
          values[to << 1] = total;
          runs[to] = onward;
          // Ties go first, so that the search dives across open ground.
          if (key <= estimate * TIE) QUEUE.pushNext(this.newRay(to, onward, total, key));
          else QUEUE.push(this.newRay(to, onward, total, key), key);
          break;
        }
      }
    }
    return true;
  }

  private estimate(cell: number, hop: number): number {
    const { view, movement } = this.problem;
    const y = (((cell / view.stride) | 0) - 1) | 0;
    const x = (cell - Math.imul(y + 1, view.stride) - 1) | 0;
    return this.heuristic.at(x, y, movement.hops[hop].direction);
  }

  private newRay(cell: number, run: number, cost: number, estimate: number): number {
    const { rayCosts, rayWords } = this.bests;
    let ray = this.freeRay;
    if (ray !== 0) this.freeRay = rayWords[ray];
    else {
      ray = this.usedRays;
      this.usedRays = (ray + 2) | 0;
    }
    rayCosts[ray] = cost;
    rayCosts[ray | 1] = estimate;
    rayWords[ray] = cell;
    rayWords[ray | 1] = run;
    return ray;
  }

  private finish(cell: number, run: number, cost: number): void {
    const { movement, turning } = this.problem;
    const total =
      cost + turning.price(run === SOURCE ? turning.heading : movement.hops[run & 7].direction, turning.arrive);
    if (total > this.bound) return;
    this.goal = cell;
    this.lastRun = run;
    this.bound = total / TIE - Number.MIN_VALUE;
  }
}
