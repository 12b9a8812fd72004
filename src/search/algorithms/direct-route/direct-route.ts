// Pattern routing (Kastner, Bozorgzadeh and Sarrafzadeh, 2002): a test of the obvious answer, before any search.
// No route is shorter than one that takes its straight and its diagonal steps, or its steps along each axis, in two runs.
// Ends that share no line need a turn, and the two orders of those runs have no more. So if either crosses only open
// cells of the least cost, it is best by every measure at once.
// With facings, any 4-way route makes both directions in some order, so it turns no less than the better of the two.
// An 8-way one is taken only if it needs no turn on the spot.

import { compassIndex } from "../../../model/direction.js";
import type { Movement } from "../../../model/movement.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { isTurn } from "../../../model/turning.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { isLimited, isWithin } from "../../problem/limits.js";
import { ANY_COSTS, ANY_MEASURES, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave } from "../../view/hops.js";

/** It spares a short query the tables, and the long rows and columns of an open map. */
export const directRoute: Algorithm = {
  handles:
    ANY_MEASURES |
    ANY_COSTS |
    Need.OtherLimit |
    Need.EightWay |
    Need.Flanks |
    Need.Slides |
    EXITS_OR_FENCES |
    Need.Facing,
  solve(problem: Problem): Path | typeof PASS {
    const { view, movement, turning, starts, goals, limits, counts } = problem;
    const [start] = starts;
    if (starts.length > 1 || goals.points.length > 1 || !(problem.needs & TURNS_COUNT || counts.turns)) return PASS;
    const across = goals.left - start.x;
    const down = goals.top - start.y;
    if (across === 0 && down === 0) return PASS;
    // The two runs: 4-way along the row and the column, and 8-way along the diagonal and what is left.
    const diagonal = movement.shape === "8-way" ? Math.min(Math.abs(across), Math.abs(down)) : 0;
    const dx = diagonal > 0 ? Math.sign(across) * diagonal : across;
    const dy = Math.sign(down) * diagonal;
    const one = runOf(movement, dx, dy);
    const other = runOf(movement, across - dx, down - dy);
    const orders = [
      [...one, ...other],
      [...other, ...one],
    ];
    // Every 4-way route has both directions, in one order or the other. An 8-way one may suit the facings better.
    const fewest =
      movement.shape === "4-way" ? Math.min(spotTurns(problem, orders[0]), spotTurns(problem, orders[1])) : 0;
    for (const runs of orders) {
      const path = { start, runs };
      if (spotTurns(problem, runs) > fewest || !isClear(problem, path)) continue;
      return !isLimited(problem) || isWithin(limits, buildRoute(view, movement.hops, turning, path)) ? path : PASS;
    }
    return PASS;
  },
};

/** Without these or a count of turns, other searches go straight to the goal by themselves. */
const TURNS_COUNT = Need.TurnPrice | Need.Slides;

/** A hop and its count, or nothing for no shift. */
function runOf({ steps }: Movement, dx: number, dy: number): number[] {
  return dx === 0 && dy === 0 ? [] : [steps[compassIndex(dx, dy)], Math.max(Math.abs(dx), Math.abs(dy))];
}

/** The turns on the spot, at the start and at the goal. */
function spotTurns({ movement: { hops }, turning, needs }: Problem, runs: readonly number[]): number {
  if ((needs & Need.Facing) === 0) return 0;
  return (
    +isTurn(turning.heading, hops[runs[0]].direction) + +isTurn(hops[runs[runs.length - 2]].direction, turning.arrive)
  );
}

/** Whether a path with no link is legal, and where cost counts, enters only cells of the least cost and pays no toll. */
function isClear({ view, movement, counts, cheapest }: Problem, { start, runs }: Path): boolean {
  const { open, stride } = view;
  const costs = counts.cost ? view.costs : null;
  const restricted = isRestricted(view, movement);
  let cell = view.cellAt(start.x, start.y);
  for (let i = 0; i < runs.length; i += 2) {
    const hop = movement.hops[runs[i]];
    const step = hop.dy * stride + hop.dx;
    for (let left = runs[i + 1]; left > 0; left--) {
      if (restricted && !letsLeave(view, cell, hop)) return false;
      if (counts.cost && view.tolls?.at(cell, hop.direction)) return false;
      cell += step;
      if (open[cell] === 0 || (costs !== null && costs[cell] > cheapest)) return false;
    }
  }
  return true;
}
