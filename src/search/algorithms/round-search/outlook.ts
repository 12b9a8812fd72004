import { COST_TOLERANCE } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { MoveHeuristic } from "../../heuristics/moves.js";
import type { Problem } from "../../problem/problem.js";
import { type Tree, valueAt } from "../../trees/tree.js";

/** From each cell to the goals, the least that a route can come to if each turn is charged `surcharge` more. */
export interface Surcharged {
  readonly surcharge: number;
  readonly rest: Tree;
}

/** Says whether a route can still get to a goal with the cost and the count that it has left. */
export class Outlook {
  private readonly byCost: CostHeuristic;
  private readonly moveBound: MoveHeuristic | null;
  private readonly surcharged: Surcharged | null;
  private readonly owed: number;

  /** `owed` is what a route is sure to pay for each of the count that it has left. */
  constructor(problem: Problem, surcharged: Surcharged | null, owed: number) {
    const { movement, counts } = problem;
    this.byCost = new CostHeuristic(problem);
    // In the middle of a move the bound is too high, so it serves only pieces whose moves are single hops.
    const leaps = counts.moves && !movement.slides && !movement.limitedSlides;
    this.moveBound = leaps ? new MoveHeuristic(problem) : null;
    this.surcharged = surcharged;
    this.owed = owed;
  }

  allows(x: number, y: number, cost: number, count: number): boolean {
    const { surcharged, moveBound } = this;
    if (surcharged !== null)
      return valueAt(surcharged.rest, x, y) <= (cost + surcharged.surcharge * count) * (1 + COST_TOLERANCE);
    if (moveBound !== null && moveBound.at(x, y) > count) return false;
    return this.byCost.at(x, y, FREE) + this.owed * count <= cost;
  }
}
