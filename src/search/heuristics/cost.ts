// The heuristic of the A* searches by cost. It is admissible: it never overstates the cost from a cell to the goals. Unless
// a search allows otherwise, it is also consistent: no hop, turn or link lowers it by more than its own cost. In a flood it
// is 0, and A* is Dijkstra's search. The contour search and the Dial search build the plain distance into their keys instead.

import type { Vector } from "../../model/direction.js";
import { leastDistance, type Norm } from "../../model/norm.js";
import { FREE, MAX_PRICE } from "../../model/turning.js";
import { type Goals, offsetToRange } from "../problem/goals.js";
import type { LandmarkHeuristic } from "../problem/landmarks.js";
import { Need } from "../problem/needs.js";
import { isFlood, type Problem } from "../problem/problem.js";
import { costSummary } from "../view/cost-summary.js";
import { wallCountsOf } from "../view/wall-counts.js";
import { linkClusters, withCheapCells } from "./clusters.js";
import { type LineSavings, lineSavingsOf } from "./lines.js";
import { costMetric } from "./metric.js";
import type { Savings } from "./savings.js";
import { sitesOf } from "./shortcuts.js";
import type { Sites } from "./sites.js";

// For a search that visits only corners. A cheap cell adds about eight of those.
/** Setting up reads each pair of cheap cells, and this many pairs take as long as a corner does. */
const PAIRS_PER_CORNER = 20;
/** With fewer corners than this for each cheap cell, the search reads too little of the sites to repay their quadtree. */
const CORNERS_PER_SITE = 100;

/** For a search that differs from the usual. */
export interface HeuristicTuning {
  /** Where it weighs diagonals or turns in its own way, its norm and its least price of a turn. */
  readonly norm?: Norm;
  readonly turnPrice?: number;
  /** It is 4-way or 8-way, and expands a node again if that improves, so its heuristic needn't be consistent. */
  readonly reopens?: boolean;
  /** It reopens, and visits only the cells at corners. So it has less to gain from a heuristic that is slow to set up. */
  readonly visitsCorners?: boolean;
}

/**
 * The distance to the box around the goals, at the usual cost, plus the least price of each turn that is still needed.
 * Links and cheap cells may lower that (shortcuts.ts and lines.ts), and a planner's landmarks may raise it.
 */
export class CostHeuristic {
  private readonly goals: Goals;
  private readonly norm: Norm;
  private readonly directions: readonly Vector[];
  private readonly stride: number;
  /** The most that `leastTurns` gives. */
  private readonly mostTurns: number;
  /** 1 with one goal, and 0 with more. */
  private readonly loneGoal: number;
  // These start as fractions, so that V8 makes the fields doubles.
  /** The least cost for each unit of the norm, of a route that takes no shortcut. */
  private readonly perUnit: number = 0.5;
  private readonly turnPrice: number = 0.5;
  private readonly cheapestLink: number = 0.5;
  private readonly ceiling: number = 0.5;
  private readonly sites: Sites | null = null;
  private readonly savings: Savings | null = null;
  private readonly lines: LineSavings | null = null;
  private readonly landmarks: LandmarkHeuristic | null = null;
  /** Whether it is the distance and the turns alone. */
  private readonly isPlain: boolean;

  constructor(problem: Problem, tuning: HeuristicTuning = {}) {
    const { query, view, movement, turning, goals, cheapest } = problem;
    const { norm = movement.norm, turnPrice = turning.least, visitsCorners = false, reopens = visitsCorners } = tuning;
    this.goals = goals;
    this.norm = norm;
    this.directions = movement.directions;
    this.stride = view.stride;
    this.mostTurns = isFlood(problem) ? 0 : movement.straight ? 2 : 1;
    this.loneGoal = +(goals.cells.length === 1);
    // Where all turns are forbidden any price would do, and a finite one times no turns is 0.
    this.turnPrice = this.mostTurns === 0 ? 0 : Math.min(turnPrice, MAX_PRICE);
    this.cheapestLink = view.links === null ? Infinity : view.links.distinctCosts[0];
    this.perUnit = 0;
    let sites: Sites | null = null;
    if (!isFlood(problem)) {
      this.perUnit = takesCheapCells(problem, visitsCorners)
        ? costSummary(view.terrain).usual * movement.leastLengthPerUnit
        : cheapest;
      if (reopens && this.perUnit > cheapest) this.lines = lineSavingsOf(problem, this.turnPrice);
      if (this.lines === null && (this.perUnit > cheapest || view.links !== null))
        sites = shortcutsOf(problem, norm, this.perUnit, visitsCorners);
      this.landmarks = query.landmarks?.heuristicFor(problem) ?? null;
    }
    // Links that got no site were compared with the metric, which for a straight line is less than the norm.
    this.sites = sites?.isSingle && norm !== "line" ? null : sites;
    this.savings = sites?.savings ?? null;
    this.ceiling = sites?.ceiling ?? Infinity;
    this.isPlain = sites === null && this.lines === null && this.landmarks === null && view.links === null;
  }

  /** `facing` is one of the piece's directions, or `FREE`. */
  at(x: number, y: number, facing: number): number {
    if (!this.isPlain) return this.refinedAt(x, y, facing);
    const east = offsetToRange(x, this.goals.left, this.goals.right);
    const south = offsetToRange(y, this.goals.top, this.goals.bottom);
    const walk = this.perUnit * leastDistance(this.norm, Math.abs(east) | 0, Math.abs(south) | 0);
    return this.turnPrice === 0 ? walk : walk + this.turnPrice * this.turnsToward(east, south, facing);
  }

  /** Whether no other facing has a greater heuristic at this cell. */
  isGreatest(x: number, y: number, facing: number): boolean {
    return this.landmarks === null && (this.turnPrice === 0 || this.leastTurns(x, y, facing) === this.mostTurns);
  }

  /** The fewest turns from a cell to the goals, on a map with no walls or links. */
  leastTurns(x: number, y: number, facing: number): number {
    const { left, right, top, bottom } = this.goals;
    return this.mostTurns === 0
      ? 0
      : this.turnsToward(offsetToRange(x, left, right), offsetToRange(y, top, bottom), facing);
  }

  private turnsToward(east: number, south: number, facing: number): number {
    if (facing === FREE) return 0;
    const { dx, dy } = this.directions[facing];
    // Each axis along which this direction doesn't near the box needs another direction.
    const axes = +(Math.imul(east, dx) < +(east !== 0)) + +(Math.imul(south, dy) < +(south !== 0));
    if (this.mostTurns === 2) return axes;
    return +(axes > 0) | (this.loneGoal & +(Math.imul(east, dy) !== Math.imul(south, dx)));
  }

  private refinedAt(x: number, y: number, facing: number): number {
    const { goals, sites, landmarks, turnPrice } = this;
    let rest =
      sites === null
        ? this.perUnit * leastDistance(this.norm, goals.columnsFrom(x), goals.rowsFrom(y))
        : sites.leastAt(x, y);
    if (rest > this.ceiling) rest = this.ceiling;
    if (this.savings !== null) rest = this.savings.lowered(rest);
    // A route that takes a link may need none of those turns, but it costs at least the link.
    if (turnPrice > 0 && rest < this.cheapestLink) {
      const turns = this.leastTurns(x, y, facing);
      rest = Math.min(rest + turnPrice * turns, this.cheapestLink);
      if (this.lines !== null) rest -= this.lines.at(x, y, facing, turns);
    }
    if (landmarks === null) return rest;
    return Math.max(rest, landmarks.at((Math.imul(y + 1, this.stride) + x + 1) | 0, facing));
  }
}

/** Whether to take the cheap cells for shortcuts. Otherwise the distance is priced as if all cells were that cheap. */
function takesCheapCells({ view, needs }: Problem, visitsCorners: boolean): boolean {
  // A goal on a wall costs 1, which may be less than is usual.
  if ((needs & (Need.Terrain | Need.OpenEnds)) !== Need.Terrain) return false;
  const { length } = costSummary(view.terrain).cheapCells;
  return !visitsCorners || length ** 2 < PAIRS_PER_CORNER * (8 * length + wallCountsOf(view.terrain).corners);
}

function shortcutsOf(problem: Problem, norm: Norm, perUnit: number, visitsCorners: boolean): Sites {
  const { view, movement, cheapest } = problem;
  const { terrain, links } = view;
  const metric = costMetric(norm, perUnit);
  const clusters = links === null ? NO_CLUSTERS : linkClusters(terrain, links, metric);
  if (perUnit <= cheapest) return sitesOf(problem, clusters, metric);
  const { cheapCells, usual } = costSummary(terrain);
  const isCoarse = visitsCorners && wallCountsOf(terrain).corners < CORNERS_PER_SITE * cheapCells.length;
  return sitesOf(problem, withCheapCells(clusters, terrain, cheapCells, usual, movement.longest), metric, isCoarse);
}

const NO_CLUSTERS: Float64Array = /* @__PURE__ */ new Float64Array(0);
