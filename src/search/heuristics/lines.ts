// Where turns have a price, a route seldom gains by going out of its way to a cheap cell. A run saves at most what the
// cheap cells of its line do. If no line saves more than a turn costs, a turn that isn't needed never pays. So the savings
// are at most those of the line that a route is on, of a line through the goal, and of one more line for each needed
// turn after the first. Most lines save nothing, so this keeps the ties by which a search goes straight to its goal.
// It is admissible and not consistent.

import { DX, DY } from "../../model/direction.js";
import { FREE } from "../../model/turning.js";
import type { Problem } from "../problem/problem.js";
import { costSummary } from "../view/cost-summary.js";

/** What the cheap cells of each row, column and diagonal save a 4-way or 8-way piece that takes no link. */
export class LineSavings {
  // These start as fractions, so that V8 makes the fields doubles.
  /** The most that any line saves, and that a route's last run can. */
  readonly most: number = 0.5;
  private readonly last: number = 0.5;
  private readonly byLine = new Map<number, number>();

  constructor({ view, movement, goals }: Problem) {
    const { cheapCells, usual } = costSummary(view.terrain);
    const axes = movement.hops.filter(({ direction }) => direction < 4);
    this.most = 0;
    for (const cell of cheapCells) {
      const { x, y } = view.pointOf(cell);
      for (const { direction, length } of axes) {
        const sum = this.along(x, y, direction) + (usual - view.terrain.costOf(cell)) * length;
        this.byLine.set(lineOf(x, y, direction), sum);
        this.most = Math.max(this.most, sum);
      }
    }
    const atGoal = axes.map(({ direction }) => this.along(goals.left, goals.top, direction));
    this.last = goals.cells.length === 1 ? Math.max(...atGoal) : this.most;
  }

  /** From a cell with a compass direction or `FREE` for its facing, where this many turns are needed. */
  at(x: number, y: number, facing: number, turns: number): number {
    const first = facing === FREE ? this.most : this.along(x, y, facing);
    return first + (turns === 0 ? 0 : this.last + (turns - 1) * this.most);
  }

  private along(x: number, y: number, direction: number): number {
    return this.byLine.get(lineOf(x, y, direction & 3)) ?? 0;
  }
}

/** Null where the bound doesn't hold. */
export function lineSavingsOf(problem: Problem, turnPrice: number): LineSavings | null {
  if (turnPrice === 0 || problem.view.links !== null || problem.movement.hasLengths) return null;
  const lines = new LineSavings(problem);
  return lines.most <= turnPrice ? lines : null;
}

function lineOf(x: number, y: number, axis: number): number {
  return ((Math.imul(DX[axis], y) - Math.imul(DY[axis], x)) << 2) | axis | 0;
}
