import type { Hop } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import { Goals } from "./goals.js";
import { Need } from "./needs.js";
import type { Problem } from "./problem.js";

/** The order in which a search covers a problem: forward from the starts, or for `flowTo` in reverse from the goals. */
export class Traversal {
  /** 1 forward and -1 in reverse. The search moves by each hop times this. */
  readonly sign: 1 | -1;
  readonly hops: readonly Hop[];
  /** Where the search begins, and the direction that the piece faces there. */
  readonly sources: readonly Point[];
  readonly sourceFacing: number;
  /** Where the search ends, and the direction that the piece faces there. A flood has no targets. */
  readonly targets: Goals;
  readonly targetFacing: number;
  private readonly goalCosts: Map<number, number> | null = null;

  constructor(problem: Problem) {
    const sign = problem.needs & Need.Reverse ? -1 : 1;
    const { query, view, movement, turning, starts, goals } = problem;
    this.sign = sign;
    this.hops = movement.hops;
    this.sources = sign > 0 ? starts : goals.points;
    this.sourceFacing = sign > 0 ? turning.heading : turning.arrive;
    this.targets = sign > 0 ? goals : new Goals(view, starts);
    this.targetFacing = sign > 0 ? turning.arrive : turning.heading;
    if (query.goalCosts === null) return;
    this.goalCosts = new Map();
    for (const [i, { x, y }] of query.goalPoints.entries()) {
      const cell = view.cellAt(x, y);
      this.goalCosts.set(cell, Math.min(query.goalCosts[i], this.goalCosts.get(cell) ?? Infinity));
    }
  }

  /** The cost with which a search begins at a source. */
  costAt(source: number): number {
    return this.goalCosts?.get(source) ?? 0;
  }
}
