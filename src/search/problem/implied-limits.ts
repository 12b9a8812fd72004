// What a limit on one measure says of the others, and of how far a route can go, before any cell is read.

import { COST_TOLERANCE } from "../../model/limits.js";
import { costSummary, dearestHop } from "../view/cost-summary.js";
import type { Limits } from "./limits.js";
import type { Measure } from "./options.js";
import { type Problem, problemOf, withLimits } from "./problem.js";
import type { Query } from "./query.js";
import { MEASURES } from "./settings.js";

/** A small area has at most one cell in this many of the map. */
const CELLS_PER_SMALL_AREA = 128;

/** The most columns or rows that a route within the limits can cross. */
export function radiusOf(query: Query): number {
  const { terrain, movement, limits } = query;
  if (terrain.links !== null) return Infinity;
  // The most columns or rows to a unit of length. A goal on a wall costs 1, whatever the other cells do.
  const pace = (movement.lattice.isSquare ? 1 : 2) / movement.leastLengthPerUnit;
  const byCost =
    limits.cost === Infinity ? Infinity : (pace * limits.cost) / costSummary(terrain).least + movement.span;
  return Math.floor(Math.min(byCost, hopsWithinCounts(query) * Math.max(1, movement.span)));
}

/** Whether the limits keep every route to so little of the map that no search of the whole can pay off. */
export function isConfined({ query, view, starts }: Problem): boolean {
  return CELLS_PER_SMALL_AREA * starts.length * (2 * radiusOf(query) + 1) ** 2 <= view.open.length;
}

/** Limits that every route within the problem's own limits meets. Each is as tight as the others make it. */
export function impliedLimits({ query, view, movement, turning, limits, cheapest }: Problem): Limits {
  if (view.links !== null) return limits;
  const hops = Math.min(hopsWithinCounts(query), Math.ceil(limits.cost / cheapest));
  const moves = Math.min(limits.moves, hops);
  const turns = Math.min(limits.turns, moves + 1);
  if (hops === Infinity) return { cost: limits.cost, turns, moves };
  const dearest = hops * dearestHop(view.terrain, movement.longest) + turns * turning.mostAllowed;
  return { cost: Math.min(limits.cost, dearest * (1 + 2 * COST_TOLERANCE)), turns, moves };
}

/** The measures other than the first that have a limit. */
export function laterLimitsOf({ measures, limits }: Problem): Measure[] {
  return MEASURES.filter((measure) => measure !== measures[0] && limits[measure] < Infinity);
}

/** The same problem without each limit on a later measure that the other limits imply. */
export function withoutImpliedLimits(problem: Problem): Problem {
  let { limits } = problem;
  for (const measure of laterLimitsOf(problem)) {
    const others = { ...limits, [measure]: Infinity };
    if (impliedLimits(withLimits(problem, others))[measure] <= limits[measure]) limits = others;
  }
  return limits === problem.limits ? problem : problemOf({ ...problem.query, limits }, problem.view);
}

/** For a terrain with no links. */
function hopsWithinCounts({ terrain, movement, limits, maxRun }: Query): number {
  const range = movement.hops.reduce((most, hop) => Math.max(most, hop.range), 1);
  const run = Math.min(maxRun, Math.max(terrain.width, terrain.height));
  return Math.min(limits.moves === 0 ? 0 : limits.moves * range, (limits.turns + 1) * run);
}
