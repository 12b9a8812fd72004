import type { Movement } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import { FREE } from "../../model/turning.js";
import { costSummary } from "../view/cost-summary.js";
import type { View } from "../view/view.js";
import { Goals } from "./goals.js";
import type { Limits } from "./limits.js";
import { Need } from "./needs.js";
import type { FlowOptions, Measure, RouteOptions } from "./options.js";
import type { Query } from "./query.js";

/** A query in the form that algorithms read. */
export interface Problem extends Pick<Query, "movement" | "turning" | "measures" | "limits" | "minRun" | "maxRun"> {
  /** A reduction makes a changed copy of it, and a new problem of that. */
  readonly query: Query;
  readonly view: View;
  /** The measures that are minimised or limited. */
  readonly counts: Readonly<Record<Measure, boolean>>;
  /** The limit on the first measure. A search stops once its least key is past it. */
  readonly cutOff: number;
  /** The least that a hop can pay for each unit of the piece's norm. */
  readonly cheapest: number;
  /** A start may be a wall. */
  readonly starts: readonly Point[];
  /** A goal that is a wall may be entered, and not left. */
  readonly goals: Goals;
  /** The bits of `Need` that are in play. */
  readonly needs: number;
}

/** Reduces a query to what can change its answer. */
export function problemOf(query: Query, view: View): Problem {
  const { terrain, movement, turning, measures, limits, minRun, maxRun, starts, goalPoints, openGoals } = query;
  const isOpen = (point: Point): boolean => view.isOpen(point);
  const goals = new Goals(view, openGoals.length > 0 ? goalPoints : goalPoints.filter(isOpen));
  const wallGoal = !openGoals.every(isOpen);
  const [first] = measures;
  const counted = (measure: Measure): boolean => measures.includes(measure) || limits[measure] < Infinity;
  const counts = { cost: counted("cost"), turns: counted("turns"), moves: counted("moves") };
  const { least, most } = costSummary(terrain);
  const priced = counts.cost && turning.most > 0;
  const facingMatters = counts.turns || priced || turning.most === Infinity;
  const limited = (measure: Measure): number => when(first !== measure && limits[measure] < Infinity, Need.OtherLimit);

  // An option that is missing here doesn't compile, so no algorithm can ignore one by accident.
  const byOption: Record<keyof RouteOptions | keyof FlowOptions | "grid" | "from", number> = {
    grid:
      when(counts.cost && least < most, Need.Terrain) |
      when(counts.cost && terrain.tolls !== null, Need.Tolls) |
      when(terrain.oneWayCells > 0, Need.Exits) |
      when(terrain.fencedCells > 0, Need.Fences) |
      when(terrain.links !== null, Need.Links),
    from: when(starts.length === 0, Need.Reverse),
    piece: pieceNeeds(movement, counts.moves) | when(counts.cost && movement.hasLengths, Need.Lengths),
    minimize:
      (first === "cost" ? Need.LeastCost : first === "turns" ? Need.FewestTurns : Need.FewestMoves) |
      when(measures.length > 1, Need.SecondMeasure),
    turnCost:
      when(priced, Need.TurnPrice) |
      when(turning.most === Infinity || (priced && turning.least < turning.most), Need.TurnRules),
    heading: when(facingMatters && turning.heading !== FREE, Need.Facing),
    arrive: when(facingMatters && turning.arrive !== FREE, Need.Facing),
    maxCost: limited("cost"),
    maxTurns: limited("turns"),
    maxMoves: limited("moves"),
    minRun: when(minRun > 1, Need.Runs),
    maxRun: when(maxRun < Infinity, Need.Runs),
    goalCosts: when(query.goalCosts !== null, Need.GoalCosts),
    size: 0, // reduced to an eroded terrain
    avoid: 0, // reduced to walls in the view
    openEnds: when(wallGoal || !starts.every(isOpen), Need.OpenEnds),
    nearest: 0, // reduced to a second search
  };
  let needs = 0;
  for (const option in byOption) needs |= byOption[option as keyof typeof byOption];
  const cheapest = (wallGoal || least === Infinity ? Math.min(1, least) : least) * movement.leastLengthPerUnit;
  const cutOff = limits[first];
  return {
    query,
    view,
    movement,
    turning,
    measures,
    limits,
    minRun,
    maxRun,
    counts,
    cutOff,
    cheapest,
    starts,
    goals,
    needs,
  };
}

/** The same problem under tighter limits, on measures that it counts already. */
export function withLimits(problem: Problem, limits: Limits): Problem {
  return { ...problem, query: { ...problem.query, limits }, limits, cutOff: limits[problem.measures[0]] };
}

/** Whether it asks for the routes to everywhere, or from everywhere, and not for one. */
export function isFlood({ starts, goals }: Problem): boolean {
  return starts.length === 0 || goals.cells.length === 0;
}

/** The columns and rows between the first start and the goals. */
export function manhattanDistanceOf({ starts: [{ x, y }], goals }: Problem): number {
  return goals.columnsFrom(x) + goals.rowsFrom(y);
}

/** Such a query is answered sooner by a search whose space follows what it touches, than by one that builds a table. */
export function isShortOnHugeMap(problem: Problem): boolean {
  return 256 * manhattanDistanceOf(problem) ** 2 < problem.view.open.length - 2 ** 19;
}

function pieceNeeds({ shape, flanks, leaps, limitedSlides, slides }: Movement, rangesMatter: boolean): number {
  const ranges = when(leaps, Need.Leaps) | when(limitedSlides, Need.LimitedSlides) | when(slides, Need.Slides);
  return (
    when(shape === "8-way", Need.EightWay) |
    when(shape === "other", Need.OtherVectors) |
    when(flanks > 0, Need.Flanks) |
    when(rangesMatter, ranges)
  );
}

function when(inPlay: boolean, need: number): number {
  return inPlay ? need : 0;
}
