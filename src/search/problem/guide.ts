import type { Problem } from "./problem.js";

/**
 * A lower bound on the cost from an open cell to a problem's goals, which knows of walls and terrain.
 * A hop or a turn lowers it by at most its own cost, so a search may take the greater of this and its own estimate.
 */
export interface Guide {
  /** `facing` is one of the piece's directions. */
  at(cell: number, facing: number): number;
}

/** What a planner has prepared. */
export interface Guides {
  suits(problem: Problem): boolean;
  /** Null unless it suits. */
  guideFor(problem: Problem): Guide | null;
}

/** Null without a planner, and where a planner has nothing to add. It is for a search from the starts. */
export function guideOf(problem: Problem): Guide | null {
  const { guides } = problem.query;
  return guides === null ? null : guides.guideFor(problem);
}
