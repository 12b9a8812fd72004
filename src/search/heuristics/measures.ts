import type { Measure } from "../problem/options.js";
import { isFlood, type Problem } from "../problem/problem.js";
import { CostHeuristic } from "./cost.js";
import { MoveHeuristic } from "./moves.js";

/** The heuristics of all three measures at one cell, for the searches that weigh several. In a flood, all are 0. */
export class MeasureHeuristics {
  /** It starts as a fraction, so that V8 makes the field a double. */
  cost: number = 0.5;
  turns: number = 0;
  moves: number = 0;
  /** False where turns don't count, or a link may lead to the goals with none. */
  private readonly boundsTurns: boolean;
  private readonly byCost: CostHeuristic;
  private readonly byMoves: MoveHeuristic | null;

  constructor(problem: Problem) {
    this.cost = 0;
    this.boundsTurns = problem.counts.turns && problem.view.links === null;
    this.byCost = new CostHeuristic(problem);
    this.byMoves = problem.counts.moves && !isFlood(problem) ? new MoveHeuristic(problem) : null;
  }

  of(measure: Measure | "none"): number {
    return measure === "cost" ? this.cost : measure === "turns" ? this.turns : measure === "moves" ? this.moves : 0;
  }

  /** `midMove` is whether the last move can be carried on. */
  set(x: number, y: number, facing: number, midMove: boolean): void {
    this.cost = this.byCost.at(x, y, facing);
    if (this.boundsTurns) this.turns = this.byCost.leastTurns(x, y, facing);
    if (this.byMoves !== null) this.moves = Math.max(0, this.byMoves.at(x, y) - +midMove);
  }
}
