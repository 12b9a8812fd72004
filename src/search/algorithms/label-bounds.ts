import { FREE } from "../../model/turning.js";
import { leastDistance, MoveBound } from "../estimates.js";
import { gap } from "../goals.js";
import type { Measure } from "../options.js";
import type { Problem } from "../problem.js";

/** The least that each measure can come to, once a route is carried on to a goal. With no goals, what it is so far. */
export class LabelBounds {
  /** It starts as a fraction, so that V8 makes the field a double. */
  cost: number = 0.5;
  turns: number = 0;
  moves: number = 0;
  private readonly problem: Problem;
  private readonly moveBound: MoveBound;
  private readonly leastPrice: number;

  constructor(problem: Problem) {
    this.problem = problem;
    this.moveBound = new MoveBound(problem.movement, problem.goals.cells.length === 1);
    this.leastPrice = problem.turning.least;
  }

  of(measure: Measure): number {
    return measure === "cost" ? this.cost : measure === "turns" ? this.turns : this.moves;
  }

  /** Sets the bounds for a route that has come this far, and returns whether it can stay within the limits. */
  set(x: number, y: number, facing: number, cost: number, turns: number, moves: number, midMove: boolean): boolean {
    const { goals, movement, cheapest, counts, limits } = this.problem;
    this.cost = cost;
    this.turns = turns;
    this.moves = moves;
    if (goals.cells.length > 0) {
      const across = gap(x, goals.left, goals.right);
      const down = gap(y, goals.top, goals.bottom);
      const turnsLeft = goals.cells.length === 1 ? this.leastTurns(goals.left - x, goals.top - y, facing) : 0;
      this.turns += turnsLeft;
      this.cost += cheapest * leastDistance(movement.diagonalExtra, across, down);
      if (turnsLeft > 0) this.cost += turnsLeft * this.leastPrice;
      if (counts.moves) this.moves += Math.max(0, this.moveBound.leastMoves(across, down) - (midMove ? 1 : 0));
    }
    return this.cost < Infinity && this.cost <= limits.cost && this.turns <= limits.turns && this.moves <= limits.moves;
  }

  private leastTurns(x: number, y: number, facing: number): number {
    if (facing === FREE || (x === 0 && y === 0)) return 0;
    const { directions, diagonalExtra } = this.problem.movement;
    const { dx, dy } = directions[facing];
    const ahead = x * dx + y * dy;
    if (x * dy === y * dx && ahead > 0) return 0;
    // Along rows and columns, a goal off both axes takes two directions, and this may be neither.
    return diagonalExtra === 1 && x !== 0 && y !== 0 && (ahead < 0 || dx * dy !== 0) ? 2 : 1;
  }
}
