import type { Vector } from "../model/direction.js";
import { Staircase } from "../queues/staircase.js";
import type { Basis } from "./basis.js";
import { type Board, Corridor, Cylinder, Torus } from "./boards.js";

/** Which of the basis steps may have a negative count. The plane is rolled up along those. */
interface Rolled {
  readonly a: boolean;
  readonly b: boolean;
}

/**
 * Where one search runs, and which of its points matter.
 *
 * A point *covers* those that it leads to by a and b alone. These steps waste nothing and can be put off, so a search
 * needs them only to get back into the core, the part of the board that holds some best route. From one step outside
 * the core, the way back to any covered point of it strays one step further at most: hence the board's wider margin.
 */
export class Stage {
  readonly goal: Vector;
  readonly board: Board;
  private readonly core: Board;
  private readonly torus: Torus;
  private readonly basis: Basis;
  private readonly rolled: Rolled;
  /** For each cell of the torus, the points of the core that were settled there. */
  private readonly settled: Map<number, Staircase> = new Map();

  constructor(basis: Basis, rolled: Rolled, goal: Vector, steps: readonly Vector[]) {
    this.goal = goal;
    this.basis = basis;
    this.rolled = rolled;
    this.torus = new Torus(basis.a, basis.b);
    if (rolled.a && rolled.b) {
      this.core = this.board = this.torus;
    } else if (rolled.a || rolled.b) {
      this.core = new Cylinder(rolled.a ? basis.a : basis.b, goal, steps, 1);
      this.board = new Cylinder(rolled.a ? basis.a : basis.b, goal, steps, 2);
    } else {
      this.core = new Corridor(goal, steps, 2);
      this.board = new Corridor(goal, steps, 4);
    }
  }

  coversGoal(x: number, y: number): boolean {
    const { basis, rolled, goal } = this;
    const [u, v] = [this.alongA(goal.dx - x, goal.dy - y), this.alongB(goal.dx - x, goal.dy - y)];
    return (rolled.a || u >= 0) && (rolled.b || v >= 0) && u % basis.area === 0 && v % basis.area === 0;
  }

  /** Says what is left to do with a point. Those on one cell of the torus must come in ascending order of waste. */
  settle(x: number, y: number): "covered" | "outside" | "new" {
    const { torus, rolled, settled } = this;
    if (this.board === torus) return "new";
    const cell = torus.cellAt(x, y);
    const [u, v] = [rolled.a ? 0 : this.alongA(x, y), rolled.b ? 0 : this.alongB(x, y)];
    const staircase = settled.get(cell) ?? new Staircase();
    if (staircase.covers(u, v)) return "covered";
    if (this.core.cellAt(x, y) < 0) return "outside";
    staircase.add(u, v);
    settled.set(cell, staircase);
    return "new";
  }

  private alongA(x: number, y: number): number {
    return x * this.basis.b.dy - y * this.basis.b.dx;
  }

  private alongB(x: number, y: number): number {
    return y * this.basis.a.dx - x * this.basis.a.dy;
  }
}
