// The heuristic of every A* by cost. It is admissible: it never overstates the cost from a cell to the goals. It is also
// consistent: no hop, turn or link lowers it by more than its own cost. In a flood it is 0, and A* is Dijkstra's search.

import type { Vector } from "../../model/direction.js";
import { leastDistance, type Norm } from "../../model/norm.js";
import { FREE } from "../../model/turning.js";
import type { Goals } from "../problem/goals.js";
import type { LandmarkHeuristic } from "../problem/landmarks.js";
import { Need } from "../problem/needs.js";
import { isFlood, type Problem } from "../problem/problem.js";
import { costSummary } from "../view/cost-summary.js";
import { linkClusters, withCheapCells } from "./clusters.js";
import { costMetric } from "./metric.js";
import { Shortcuts } from "./shortcuts.js";

/**
 * The distance to the box around the goals, at the usual cost, plus the least price of each turn that is still needed.
 * Links and cheap cells may lower that (shortcuts.ts), and a planner's landmarks may raise it.
 */
export class CostHeuristic {
  /** Whether it is the distance and the turns alone. */
  private readonly isPlain: boolean;
  /** The most that `leastTurns` gives. */
  private readonly mostTurns: number;
  private readonly goals: Goals;
  private readonly norm: Norm;
  private readonly directions: readonly Vector[];
  private readonly stride: number;
  /** The cost of each unit of the norm. It starts as a fraction, so that V8 makes the field a double. */
  private readonly perUnit: number = 0.5;
  /** The least price of 0, 1 and 2 turns. Null where that is nothing. */
  private readonly turnPrices: readonly number[] | null;
  private readonly shortcuts: Shortcuts | null = null;
  private readonly landmarks: LandmarkHeuristic | null = null;

  /** A search that weighs diagonals or turns in its own way passes its norm, and its least price of a turn. */
  constructor(problem: Problem, norm: Norm = problem.movement.norm, turnPrice: number = problem.turning.least) {
    const { query, view, movement, goals, cheapest } = problem;
    this.goals = goals;
    this.norm = norm;
    this.directions = movement.directions;
    this.stride = view.stride;
    // A link may lead past the goals' row or column with no turn.
    this.mostTurns = isFlood(problem) || view.links !== null ? 0 : movement.straight ? 2 : 1;
    this.turnPrices = this.mostTurns > 0 && turnPrice > 0 ? [0, turnPrice, 2 * turnPrice] : null;
    this.perUnit = 0;
    if (!isFlood(problem)) {
      // A goal on a wall costs 1, which may be less than is usual.
      const withCheap = (problem.needs & (Need.Terrain | Need.OpenEnds)) === Need.Terrain;
      this.perUnit = withCheap ? costSummary(view.terrain).usual * movement.leastLengthPerUnit : cheapest;
      if (this.perUnit > cheapest || view.links !== null) this.shortcuts = shortcutsOf(problem, norm, this.perUnit);
      this.landmarks = query.landmarks?.heuristicFor(problem) ?? null;
    }
    this.isPlain = this.shortcuts === null && this.landmarks === null;
  }

  /** `facing` is one of the piece's directions, or `FREE`. */
  at(x: number, y: number, facing: number): number {
    const { goals } = this;
    let rest = this.perUnit * leastDistance(this.norm, goals.columnsFrom(x), goals.rowsFrom(y));
    if (this.turnPrices !== null) rest += this.turnPrices[this.leastTurns(x, y, facing)];
    return this.isPlain ? rest : this.refine(x, y, facing, rest);
  }

  /** Whether no other facing has a greater heuristic at this cell. */
  isGreatest(x: number, y: number, facing: number): boolean {
    return this.landmarks === null && (this.turnPrices === null || this.leastTurns(x, y, facing) === this.mostTurns);
  }

  /** The fewest turns from a cell to the goals, on a map with no walls. */
  leastTurns(x: number, y: number, facing: number): number {
    if (facing === FREE || this.mostTurns === 0) return 0;
    const { left, right, top, bottom } = this.goals;
    const { dx, dy } = this.directions[facing];
    // The signed columns and rows to the box. Masks take the place of branches, which a search can't predict.
    const east = ((left - x) & ((x - left) >> 31)) | ((right - x) & ((right - x) >> 31));
    const south = ((top - y) & ((y - top) >> 31)) | ((bottom - y) & ((bottom - y) >> 31));
    // Each axis along which this direction doesn't near the box needs another direction.
    const axes = +(Math.imul(east, dx) < +(east !== 0)) + +(Math.imul(south, dy) < +(south !== 0));
    if (this.mostTurns === 2) return axes;
    const missesLoneGoal = +(((right - left) | (bottom - top)) === 0) & +(east * dy !== south * dx);
    return +(axes > 0) | missesLoneGoal;
  }

  private refine(x: number, y: number, facing: number, direct: number): number {
    const { shortcuts, landmarks } = this;
    const rest = shortcuts === null ? direct : shortcuts.lower(x, y, direct);
    if (landmarks === null) return rest;
    return Math.max(rest, landmarks.at((Math.imul(y + 1, this.stride) + x + 1) | 0, facing));
  }
}

function shortcutsOf(problem: Problem, norm: Norm, perUnit: number): Shortcuts | null {
  const { view, movement, cheapest } = problem;
  const { terrain, links } = view;
  const metric = costMetric(norm, perUnit);
  let clusters = links === null ? NO_CLUSTERS : linkClusters(terrain, links, metric);
  if (perUnit > cheapest) {
    const { cheapCells, usual } = costSummary(terrain);
    clusters = withCheapCells(clusters, terrain, cheapCells, usual, movement.longest);
  }
  return clusters.length === 0 ? null : new Shortcuts(problem, clusters, metric);
}

const NO_CLUSTERS: Float64Array = /* @__PURE__ */ new Float64Array(0);
