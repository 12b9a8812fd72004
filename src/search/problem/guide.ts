import type { Links } from "../../model/links.js";
import { leastDistance } from "../../model/norm.js";
import { LinkBound } from "./link-bound.js";
import type { Problem } from "./problem.js";

/**
 * A lower bound on the cost from an open cell to a problem's goals, which knows of walls and terrain.
 * A hop or a turn lowers it by at most its own cost, so a search may take the greater of this and its own estimate.
 * On a grid with links it must take this alone.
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

/**
 * For a search from the starts. Null without a planner, and where a planner has nothing to add.
 * Where there are links, a search's own estimate may overstate, and this takes its place.
 */
export function guideOf(problem: Problem): Guide | null {
  const { query, view, goals } = problem;
  if (view.links !== null) return goals.cells.length === 0 ? null : new LinkGuide(problem, view.links);
  return query.guides === null ? null : query.guides.guideFor(problem);
}

class LinkGuide implements Guide {
  private readonly linkBound: LinkBound;
  private readonly stride: number;

  constructor({ view, movement: { norm }, goals, cheapest }: Problem, links: Links) {
    this.stride = view.stride;
    this.linkBound = new LinkBound(view.terrain, links, goals, {
      key: `cost ${norm} ${cheapest}`,
      walk: (across, down) => cheapest * leastDistance(norm, across, down),
      link: (cost) => cost,
    });
  }

  at(cell: number): number {
    const row = (cell / this.stride) | 0;
    return this.linkBound.at(cell - row * this.stride - 1, row - 1);
  }
}
