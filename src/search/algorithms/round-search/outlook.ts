import { COST_TOLERANCE } from "../../../model/limits.js";
import { leastDistance } from "../../../model/norm.js";
import { MoveBound } from "../../problem/estimates.js";
import { gap } from "../../problem/goals.js";
import type { Problem } from "../../problem/problem.js";
import { type Tree, valueAt } from "../../trees/tree.js";

/** From each cell to the goals, the least that a route can come to if each turn is charged `surcharge` more. */
export interface Surcharged {
  readonly surcharge: number;
  readonly rest: Tree;
}

/** Says whether a route can still get to a goal with the cost and the count that it has left. */
export class Outlook {
  private readonly problem: Problem;
  private readonly moveBound: MoveBound | null;
  private readonly surcharged: Surcharged | null;
  private readonly owed: number;

  /** `owed` is what a route is sure to pay for each of the count that it has left. */
  constructor(problem: Problem, surcharged: Surcharged | null, owed: number) {
    const { movement, counts, goals } = problem;
    this.problem = problem;
    // In the middle of a move the bound is too high, so it serves only pieces whose moves are single hops.
    const leaps = counts.moves && !movement.slides && !movement.limitedSlides;
    this.moveBound = leaps ? new MoveBound(movement, goals.cells.length === 1) : null;
    this.surcharged = surcharged;
    this.owed = owed;
  }

  allows(x: number, y: number, cost: number, count: number): boolean {
    const { surcharged, moveBound } = this;
    if (surcharged !== null)
      return valueAt(surcharged.rest, x, y) <= (cost + surcharged.surcharge * count) * (1 + COST_TOLERANCE);
    const { goals, cheapest, movement } = this.problem;
    const across = gap(x, goals.left, goals.right);
    const down = gap(y, goals.top, goals.bottom);
    if (moveBound !== null && moveBound.leastMoves(across, down) > count) return false;
    return cheapest * leastDistance(movement.norm, across, down) + this.owed * count <= cost;
  }
}
