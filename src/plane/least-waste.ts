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
 * How often each step is taken on a route of least waste from (0, 0) to the goal's cell, or null if none is within
 * the budget. This is Dijkstra's search under a ceiling that rises. Steps that would pass the ceiling wait for it,
 * which spares a piece with thousands of steps from trying the wasteful ones at every cell.
 */
export function leastWaste(board: Board, goal: Vector, budget: Budget): Map<Step, number> | null {
  const { steps, wastes, least, leap, most } = budget;
  const [startCell, goalCell] = [board.cellAt(0, 0), board.cellAt(goal.dx, goal.dy)];
  if (startCell === goalCell) return new Map();
  checkScratch(board.size * CELL_BYTES);
  const wasted = new Float64Array(board.size);
  // One more than the index of the step that leads to each cell.
  const arrival = new Uint16Array(board.size);
  const queue = new PointQueue();
  let ceiling = least;
  // The x, y and next step of each point that the ceiling has stopped.
  let postponed = [0, 0, 0];

  function leave(x: number, y: number, before: number, firstStep: number): void {
    for (let i = firstStep; i < steps.length; i++) {
      const total = before + wastes[i];
      if (total > ceiling) {
        if (total <= most) postponed.push(x, y, i);
        return;
      }
      const { dx, dy } = steps[i];
      const cell = board.cellAt(x + dx, y + dy);
      if (cell < 0 || (arrival[cell] !== UNSEEN && wasted[cell] <= total)) continue;
      wasted[cell] = total;
      arrival[cell] = i + 1;
      queue.push(total, x + dx, y + dy);
    }
  }

  /** Every route that wastes less than `floor` is known, and a better route would be better by a whole leap. */
  const isSolved = (floor: number): boolean => arrival[goalCell] !== UNSEEN && wasted[goalCell] - leap < floor;

  function retrace(): Map<Step, number> {
    const counts = new Map<Step, number>();
    let { dx: x, dy: y } = goal;
    for (let cell = goalCell; cell !== startCell; cell = board.cellAt(x, y)) {
      const step = steps[arrival[cell] - 1];
      counts.set(step, (counts.get(step) ?? 0) + 1);
      x -= step.dx;
      y -= step.dy;
    }
    return counts;
  }

  arrival[startCell] = START;
  for (let floor = 0, rise = leap; postponed.length > 0; rise *= 2) {
    const resumed = postponed;
    postponed = [];
    for (let i = 0; i < resumed.length; i += 3) {
      leave(resumed[i], resumed[i + 1], wasted[board.cellAt(resumed[i], resumed[i + 1])], resumed[i + 2]);
      if (isSolved(floor)) return retrace();
    }
    for (let next = queue.popAll(); next !== undefined; next = queue.popAll()) {
      const { priority, points } = next;
      for (let i = 0; i < points.length; i += 2) {
        if (wasted[board.cellAt(points[i], points[i + 1])] === priority) leave(points[i], points[i + 1], priority, 0);
        if (isSolved(priority)) return retrace();
      }
    }
    floor = ceiling + 1;
    ceiling = Math.min(most, ceiling + rise);
  }
  return null;
}
