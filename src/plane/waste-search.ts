import type { Vector } from "../model/direction.js";
import { checkScratch } from "../model/limits.js";
import { PointQueue } from "./point-queue.js";
import type { Stage } from "./stage.js";
import type { Step } from "./steps.js";

/** The steps to choose from, and what a route may waste. */
export interface Budget {
  /** The two of the basis, then the others in ascending order of waste. */
  readonly steps: readonly Step[];
  readonly wastes: readonly number[];
  /** A route has a whole number of leaps, so it wastes `least` plus a multiple of `leap`. */
  readonly least: number;
  readonly leap: number;
  readonly most: number;
}

const BASIS_STEPS = 2;
const CELL_BYTES = Float64Array.BYTES_PER_ELEMENT + Uint16Array.BYTES_PER_ELEMENT;
const UNSEEN = 0;
const START = 0xffff;

/**
 * A* for the least waste from (0, 0) to a point that covers the goal, under a ceiling that rises. Steps that would
 * pass the ceiling wait for it, which spares a piece with thousands of steps from trying the wasteful ones everywhere.
 */
export class WasteSearch {
  private readonly stage: Stage;
  private readonly budget: Budget;
  private readonly guide: WasteSearch | undefined;
  private readonly wasted: Float64Array;
  /** One more than the index of the step that leads to each cell. */
  private readonly arrival: Uint16Array;
  private readonly queue: PointQueue = new PointQueue();
  /** The x, y and next step of each point that the ceiling has stopped. */
  private postponed: number[] = [];
  /** Every point whose priority is below the floor has been settled. */
  private floor: number = 0;
  private ceiling: number;
  private end: Vector = { dx: 0, dy: 0 };
  private endWaste: number = Infinity;

  /** `guide` is a finished search of the torus with the same budget. It knows what the rest of a route must waste. */
  constructor(stage: Stage, budget: Budget, guide: WasteSearch | undefined) {
    checkScratch(stage.board.size * CELL_BYTES);
    this.stage = stage;
    this.budget = budget;
    this.guide = guide;
    this.wasted = new Float64Array(stage.board.size);
    this.arrival = new Uint16Array(stage.board.size);
    this.ceiling = budget.least;
  }

  /** How often the best route takes each step up to that point, or null if no route is within the budget. */
  run(): Map<Step, number> | null {
    const { stage, budget, queue, wasted } = this;
    const { board } = stage;
    this.arrive(0, 0, board.cellAt(0, 0), 0, START);
    for (let rise = budget.leap; this.postponed.length > 0 || queue.lowest < Infinity; rise *= 2) {
      const resumed = this.postponed;
      this.postponed = [];
      for (let i = 0; i < resumed.length; i += 3) {
        const [x, y] = [resumed[i], resumed[i + 1]];
        this.leave(x, y, wasted[board.cellAt(x, y)], resumed[i + 2], budget.steps.length);
        if (this.isSolved()) return this.retrace();
      }
      while (queue.lowest <= this.ceiling) {
        this.floor = queue.lowest;
        const points = queue.popLowest();
        for (let i = 0; i < points.length; i += 2) {
          if (this.isSolved()) return this.retrace();
          this.visit(points[i], points[i + 1]);
        }
      }
      this.floor = this.ceiling + 1;
      this.ceiling = Math.min(budget.most, this.ceiling + rise);
    }
    return null;
  }

  /** A better route would be better by a whole leap, and so would have been found below the floor. */
  private isSolved(): boolean {
    return this.endWaste - this.budget.leap < this.floor;
  }

  private visit(x: number, y: number): void {
    const before = this.wasted[this.stage.board.cellAt(x, y)];
    if (before + this.estimate(x, y) < this.floor) return;
    const state = this.stage.settle(x, y);
    if (state === "new") this.leave(x, y, before, BASIS_STEPS, this.budget.steps.length);
    else if (state === "outside") this.leave(x, y, before, 0, BASIS_STEPS);
  }

  private leave(x: number, y: number, before: number, firstStep: number, endStep: number): void {
    const { wasted, arrival, ceiling } = this;
    const { board } = this.stage;
    const { steps, wastes, most } = this.budget;
    for (let i = firstStep; i < endStep; i++) {
      const total = before + wastes[i];
      if (total > ceiling) {
        if (total <= most) this.postponed.push(x, y, i);
        return;
      }
      const { dx, dy } = steps[i];
      const cell = board.cellAt(x + dx, y + dy);
      if (cell >= 0 && (arrival[cell] === UNSEEN || total < wasted[cell])) {
        this.arrive(x + dx, y + dy, cell, total, i + 1);
      }
    }
  }

  private arrive(x: number, y: number, cell: number, total: number, arrival: number): void {
    this.wasted[cell] = total;
    this.arrival[cell] = arrival;
    if (total < this.endWaste && this.stage.coversGoal(x, y)) [this.end, this.endWaste] = [{ dx: x, dy: y }, total];
    const priority = total + this.estimate(x, y);
    if (priority <= this.budget.most) this.queue.push(priority, x, y);
  }

  /** The least waste from a point to the goal on the torus, cut off where the guide stopped. It is consistent. */
  private estimate(x: number, y: number): number {
    const { guide } = this;
    if (guide === undefined) return 0;
    const cell = guide.stage.board.cellAt(this.stage.goal.dx - x, this.stage.goal.dy - y);
    return guide.arrival[cell] === UNSEEN ? guide.floor : Math.min(guide.floor, guide.wasted[cell]);
  }

  private retrace(): Map<Step, number> {
    const counts = new Map<Step, number>();
    for (let { dx: x, dy: y } = this.end; ; ) {
      const arrival = this.arrival[this.stage.board.cellAt(x, y)];
      if (arrival === START) return counts;
      const step = this.budget.steps[arrival - 1];
      counts.set(step, (counts.get(step) ?? 0) + 1);
      x -= step.dx;
      y -= step.dy;
    }
  }
}
