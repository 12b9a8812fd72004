import type { Vector } from "../model/direction.js";
import { checkScratch } from "../model/limits.js";
import type { Board } from "./boards.js";
import { PointQueue } from "./point-queue.js";
import type { Step } from "./steps.js";

/** The steps to choose from, and what a route may waste. */
export interface Budget {
  /** In ascending order of waste. */
  readonly steps: readonly Step[];
  readonly wastes: readonly number[];
  /** A route has a whole number of leaps, so it wastes `least` plus a multiple of `leap`. */
  readonly least: number;
  readonly leap: number;
  readonly most: number;
}

/** The bytes of a cell in the two tables, and among the postponed points. */
const CELL_BYTES = 8 + 2 + 24;
const UNSEEN = 0;
const START = 0xffff;

/**
 * A* for the route of least waste from (0, 0) to the goal's cell, under a ceiling that rises. Steps that would pass
 * the ceiling wait for it, which spares a piece with thousands of steps from trying the wasteful ones at every cell.
 */
export class WasteSearch {
  private readonly board: Board;
  private readonly goal: Vector;
  private readonly budget: Budget;
  private readonly guide: WasteSearch | undefined;
  private readonly wasted: Float64Array;
  /** One more than the index of the step that leads to each cell. */
  private readonly arrival: Uint16Array;
  private readonly queue: PointQueue = new PointQueue();
  /** The x, y and next step of each point that the ceiling has stopped. */
  private postponed: number[] = [0, 0, 0];
  /** Every point whose priority is below the floor has been settled. */
  private floor: number = 0;
  private ceiling: number;

  /** `guide` is a finished search of the torus with the same budget. It knows what the rest of a route must waste. */
  constructor(board: Board, goal: Vector, budget: Budget, guide: WasteSearch | undefined) {
    checkScratch(board.size * CELL_BYTES);
    this.board = board;
    this.goal = goal;
    this.budget = budget;
    this.guide = guide;
    this.wasted = new Float64Array(board.size);
    this.arrival = new Uint16Array(board.size);
    this.arrival[board.cellAt(0, 0)] = START;
    this.ceiling = budget.least;
  }

  /** How often the best route takes each step, or null if no route is within the budget. */
  run(): Map<Step, number> | null {
    const { board, goal, budget, queue, wasted, arrival } = this;
    const goalCell = board.cellAt(goal.dx, goal.dy);
    // A better route would be better by a whole leap.
    const isSolved = (): boolean => arrival[goalCell] !== UNSEEN && wasted[goalCell] - budget.leap < this.floor;
    if (isSolved()) return this.retrace();

    for (let rise = budget.leap; this.postponed.length > 0 || queue.lowest < Infinity; rise *= 2) {
      const resumed = this.postponed;
      this.postponed = [];
      for (let i = 0; i < resumed.length; i += 3) {
        const [x, y] = [resumed[i], resumed[i + 1]];
        this.leave(x, y, wasted[board.cellAt(x, y)], resumed[i + 2]);
        if (isSolved()) return this.retrace();
      }
      while (queue.lowest <= this.ceiling) {
        this.floor = queue.lowest;
        const points = queue.popLowest();
        for (let i = 0; i < points.length; i += 2) {
          const [x, y] = [points[i], points[i + 1]];
          const before = wasted[board.cellAt(x, y)];
          if (before + this.estimate(x, y) === this.floor) this.leave(x, y, before, 0);
          if (isSolved()) return this.retrace();
        }
      }
      this.floor = this.ceiling + 1;
      this.ceiling = Math.min(budget.most, this.ceiling + rise);
    }
    return null;
  }

  private leave(x: number, y: number, before: number, firstStep: number): void {
    const { board, wasted, arrival, ceiling } = this;
    const { steps, wastes, most } = this.budget;
    for (let i = firstStep; i < steps.length; i++) {
      const total = before + wastes[i];
      if (total > ceiling) {
        if (total <= most) this.postponed.push(x, y, i);
        return;
      }
      const { dx, dy } = steps[i];
      const cell = board.cellAt(x + dx, y + dy);
      if (cell < 0 || (arrival[cell] !== UNSEEN && wasted[cell] <= total)) continue;
      wasted[cell] = total;
      arrival[cell] = i + 1;
      const priority = total + this.estimate(x + dx, y + dy);
      if (priority <= most) this.queue.push(priority, x + dx, y + dy);
    }
  }

  /** The least waste from a point to the goal on the torus, cut off where the guide stopped. It is consistent. */
  private estimate(x: number, y: number): number {
    const { guide, goal } = this;
    if (guide === undefined) return 0;
    const cell = guide.board.cellAt(goal.dx - x, goal.dy - y);
    return guide.arrival[cell] === UNSEEN ? guide.floor : Math.min(guide.floor, guide.wasted[cell]);
  }

  private retrace(): Map<Step, number> {
    const counts = new Map<Step, number>();
    for (let { dx: x, dy: y } = this.goal; ; ) {
      const arrival = this.arrival[this.board.cellAt(x, y)];
      if (arrival === START) return counts;
      const step = this.budget.steps[arrival - 1];
      counts.set(step, (counts.get(step) ?? 0) + 1);
      x -= step.dx;
      y -= step.dy;
    }
  }
}
