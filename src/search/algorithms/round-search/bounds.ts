import { COST_TOLERANCE } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { MoveHeuristic } from "../../heuristics/moves.js";
import type { Problem } from "../../problem/problem.js";
import { type Tree, valueAt } from "../../trees/tree.js";

/** False only if no route leads from (x, y) to a goal within this cost and this count. `facing` may be `FREE`. */
export type MayFinish = (x: number, y: number, facing: number, cost: number, count: number) => boolean;

/** `perTurn` is what a route is sure to pay for each of the count that it has left. */
export function byHeuristics(problem: Problem, perTurn: number): MayFinish {
  const { movement, counts } = problem;
  const byCost = new CostHeuristic(problem);
  // In the middle of a move the heuristic is too high, so it serves only pieces whose moves are single hops.
  const byMoves = counts.moves && !movement.slides && !movement.limitedSlides ? new MoveHeuristic(problem) : null;
  return (x, y, _facing, cost, count) =>
    (byMoves === null || byMoves.at(x, y) <= count) && byCost.at(x, y, FREE) + perTurn * count <= cost;
}

/**
 * `rest` has the least cost from each cell to the goals where each turn costs `multiplier` more. A route within a
 * cost C and T turns would then cost at most C + T × `multiplier`.
 */
export function byMultiplier(rest: Tree, multiplier: number): MayFinish {
  // A tree is asked only for the facings of the compass.
  return (x, y, facing, cost, count) =>
    valueAt(rest, x, y, facing < 8 ? facing : FREE) <= (cost + multiplier * count) * (1 + COST_TOLERANCE);
}
