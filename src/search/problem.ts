import type { Movement } from "../model/movement.js";
import type { Point } from "../model/point.js";
import type { Path } from "../model/route.js";
import type { Terrain } from "../model/terrain.js";
import { FREE } from "../model/turning.js";
import { Goals } from "./goals.js";
import { Need } from "./needs.js";
import type { Measure, RouteOptions } from "./options.js";
import { goalsOf, type Query } from "./query.js";
import { costRange } from "./tables/cost-range.js";

/** A query in the form that algorithms read. */
export interface Problem extends Pick<Query, "movement" | "turning" | "measures" | "limits"> {
  /** Avoided cells are walls in it. */
  readonly terrain: Terrain;
  /** The measures that are minimised or limited. */
  readonly counts: Readonly<Record<Measure, boolean>>;
  /** The limit on the first measure. */
  readonly cutOff: number;
  /** The least that a hop can pay for each unit of its length. */
  readonly cheapest: number;
  /** A start may be a wall. */
  readonly starts: readonly Point[];
  /** A goal that is a wall may be entered, and not left. */
  readonly goals: Goals;
  /** The bits of `Need` that are in play. */
  readonly needs: number;
}

/** A way to solve some problems exactly. It reads no option, and leaves its scratch space ready for the next call. */
export interface Algorithm {
  /** The bits of `Need` that it answers exactly. */
  readonly handles: number;
  /** There is at least one goal. Unless `Facing` is in play, no start is one. */
  solve(problem: Problem): Path | null;
}

export function covers({ handles }: Algorithm, { needs }: Problem): boolean {
  return (needs & ~handles) === 0;
}

/** Poses a query's problem. Its avoided cells are walls while `use` runs, and are as before once it ends. */
export function withProblem<Result>(query: Query, use: (problem: Problem) => Result): Result {
  const { terrain, avoided } = query;
  if (avoided.length === 0) return use(pose(query));
  const costs = avoided.map((cell) => terrain.costOf(cell));
  try {
    for (const cell of avoided) terrain.setCost(cell, Infinity);
    return use(pose(query));
  } finally {
    for (const [i, cell] of avoided.entries()) terrain.setCost(cell, costs[i]);
  }
}

function pose(query: Query): Problem {
  const { terrain, movement, turning, measures, limits, starts } = query;
  const isOpen = (point: Point): boolean => terrain.isOpen(point);
  const goals = new Goals(terrain, goalsOf(query));
  const wallGoal = query.openGoals && !goals.points.every(isOpen);
  const [first] = measures;
  const counted = (measure: Measure): boolean => measures.includes(measure) || limits[measure] < Infinity;
  const counts = { cost: counted("cost"), turns: counted("turns"), moves: counted("moves") };
  const { least, most } = costRange(terrain);
  const priced = counts.cost && turning.most > 0;
  const facingMatters = counts.turns || priced || turning.most === Infinity;
  const rise = 2 * (most + turning.most);
  const whole = terrain.fractionalCells === 0 && Number.isInteger(turning.most);
  const narrow = whole && rise < 256 && rise * terrain.open.length < 2 ** 30;
  const limited = (measure: Measure): number => when(first !== measure && limits[measure] < Infinity, Need.OtherLimit);

  // An option that is missing here doesn't compile, so no algorithm can ignore one by accident.
  const byOption: Record<keyof RouteOptions | "grid", number> = {
    grid:
      when(counts.cost && least < most, Need.Terrain) |
      when(counts.cost && !narrow, Need.WideCosts) |
      when(terrain.oneWayCells > 0, Need.Exits),
    piece: pieceNeeds(movement, counts.moves),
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
    size: 0, // reduced to an eroded terrain
    avoid: 0, // reduced to walls
    openEnds: when(wallGoal || !starts.every(isOpen), Need.OpenEnds),
    nearest: 0, // reduced to a second search
  };
  let needs = 0;
  for (const option in byOption) needs |= byOption[option as keyof typeof byOption];
  const cheapest = wallGoal || least === Infinity ? Math.min(1, least) : least;
  const cutOff = limits[first];
  return { terrain, movement, turning, measures, limits, counts, cutOff, cheapest, starts, goals, needs };
}

function pieceNeeds({ shape, span, sides, leaps, limitedSlides, slides }: Movement, rangesMatter: boolean): number {
  const ranges = when(leaps, Need.Leaps) | when(limitedSlides, Need.LimitedSlides) | when(slides, Need.Slides);
  return (
    when(shape === "8-way", Need.EightWay) |
    when(shape === "other", Need.OtherVectors) |
    when(span >= 32, Need.LongHops) |
    when(sides > 0, Need.Corners) |
    when(rangesMatter, ranges)
  );
}

function when(inPlay: boolean, need: number): number {
  return inPlay ? need : 0;
}
