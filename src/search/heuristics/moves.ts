import type { Goals } from "../problem/goals.js";
import type { Problem } from "../problem/problem.js";
import { linkClusters } from "./clusters.js";
import { type Metric, moveMetric } from "./metric.js";
import { sitesOf } from "./shortcuts.js";
import type { Sites } from "./sites.js";

/** A consistent heuristic for the moves from a cell to the goals, of which there must be some. */
export class MoveHeuristic {
  private readonly goals: Goals;
  private readonly metric: Metric;
  /** 1 where every move changes the colour of the cell, so that a lone goal's colour fixes the count's parity. */
  private readonly parity: number;
  private readonly sites: Sites | null;

  constructor(problem: Problem) {
    const { view, movement, goals } = problem;
    const { terrain, links } = view;
    const alternates = movement.hops.every(({ dx, dy, range }) => range === 1 && ((dx + dy) & 1) === 1);
    this.goals = goals;
    this.metric = moveMetric(movement);
    this.parity = +(alternates && goals.cells.length === 1 && links === null);
    this.sites = links && sitesOf(problem, linkClusters(terrain, links, this.metric, 1), this.metric);
  }

  at(x: number, y: number): number {
    const across = this.goals.columnsFrom(x);
    const down = this.goals.rowsFrom(y);
    const moves = Math.ceil(this.sites === null ? this.metric.walk(across, down) : this.sites.leastAt(x, y)) | 0;
    return moves + ((moves ^ across ^ down) & this.parity);
  }
}
