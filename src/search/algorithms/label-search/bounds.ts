import { MeasureHeuristics } from "../../heuristics/measures.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";

/** The least that each measure can come to, once a route is carried on to a goal. With no goals, what it is so far. */
export class LabelBounds {
  /** It starts as a fraction, so that V8 makes the field a double. */
  cost: number = 0.5;
  turns: number = 0;
  moves: number = 0;
  private readonly limits: Problem["limits"];
  private readonly rest: MeasureHeuristics;

  constructor(problem: Problem) {
    this.limits = problem.limits;
    this.rest = new MeasureHeuristics(problem);
  }

  of(measure: Measure): number {
    return measure === "cost" ? this.cost : measure === "turns" ? this.turns : this.moves;
  }

  /** Sets the bounds for a route that has come this far, and returns whether it can stay within the limits. */
  set(x: number, y: number, facing: number, cost: number, turns: number, moves: number, midMove: boolean): boolean {
    const { rest, limits } = this;
    rest.set(x, y, facing, midMove);
    this.cost = cost + rest.cost;
    this.turns = turns + rest.turns;
    this.moves = moves + rest.moves;
    return this.cost < Infinity && this.cost <= limits.cost && this.turns <= limits.turns && this.moves <= limits.moves;
  }
}
