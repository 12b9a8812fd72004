import type { Hop } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import { Goals } from "./goals.js";
import { Need } from "./needs.js";
import type { Problem } from "./problem.js";

/** A problem as a search meets it: in the order of travel, or against it. */
export class Course {
  /** 1 from the starts to the goals, and -1 from the goals back to the starts. */
  readonly way: 1 | -1;
  readonly hops: readonly Hop[];
  /** Where the search begins, and the direction that the piece faces there. */
  readonly origins: readonly Point[];
  readonly originFacing: number;
  /** Where the search ends, and the direction that the piece faces there. A flood has no ends. */
  readonly ends: Goals;
  readonly endFacing: number;
  private readonly goalCosts: Map<number, number> | null = null;

  constructor(problem: Problem, way: 1 | -1 = problem.needs & Need.Reverse ? -1 : 1) {
    const { query, view, movement, turning, starts, goals } = problem;
    this.way = way;
    this.hops = movement.hops;
    this.origins = way > 0 ? starts : goals.points;
    this.originFacing = way > 0 ? turning.heading : turning.arrive;
    this.ends = way > 0 ? goals : new Goals(view, starts);
    this.endFacing = way > 0 ? turning.arrive : turning.heading;
    if (query.goalCosts === null) return;
    this.goalCosts = new Map();
    for (const [i, { x, y }] of query.targets.entries()) {
      const cell = view.cellAt(x, y);
      this.goalCosts.set(cell, Math.min(query.goalCosts[i], this.goalCosts.get(cell) ?? Infinity));
    }
  }

  /** The cost with which a search begins at an origin. */
  costAt(origin: number): number {
    return this.goalCosts?.get(origin) ?? 0;
  }
}
