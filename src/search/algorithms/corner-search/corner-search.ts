// A* over the turns that obstacles make necessary, as on the corner graphs of Clarkson, Kapoor and Vaidya ("Rectilinear
// Shortest Paths through Polygonal Obstacles", 1987), with the bit scans of jump point search. A run can slide sideways
// at no cost until a wall, a dearer cell, a toll, an exit or a fence stops it. So some best route has every middle run pass
// such a corner, and a turn is tried only where it leads to one. rules.ts has the rules and their proofs.
//
// Those need the price of a turn to rise evenly with its angle. So it searches under weights that do, and that overstate
// no turn, and it answers only if its route pays just that. Between two links, a route is a best one with a facing at each
// end, so the rules hold for each such part. Near ends and avoided cells, which the table doesn't know of, it tries every step.

import { buildRoute, type Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { isShortOnHugeMap, manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { costSummary } from "../../view/cost-summary.js";
import { irregularCellsOf } from "../../view/irregular.js";
import { wallCountsOf } from "../../view/wall-counts.js";
import { solveByHeading } from "../heading-search/heading-search.js";
import { addObstacles } from "./avoided.js";
import { type CornerRules, cornerRulesOf } from "./rules.js";
import { CornerSearch } from "./search.js";
import { type Weights, weightsOf } from "./weights.js";

const MOST_ROUNDS = 5;
const MOST_OBSTACLES = 128;
/** A query is short up to this distance, and its probe may expand this many cells for each step of its distance. */
const SHORT = 64;

const MEASURES = Need.LeastCost | Need.FewestTurns | Need.SecondMeasure;
const CELLS = ANY_COSTS | EXITS_OR_FENCES | Need.Links | Need.OpenEnds;

/** Cost with prices on turns, or paired with turns, 4-way or 8-way. */
export const cornerSearch: Algorithm = {
  handles: MEASURES | CELLS | Need.TurnRules | Need.EightWay | Need.Flanks | Need.Facing,
  solve: (problem) => solveByCorners(problem, paysOff, probeIfShort),
};

/** Tests pass a `pays` that is always true, and no probe. */
export function solveByCorners(
  problem: Problem,
  pays: typeof paysOff,
  probe: Algorithm["solve"] = () => PASS,
): Path | null | typeof PASS {
  const { view, movement, turning, measures, cutOff } = problem;
  const weights = weightsOf(problem);
  const rules = weights && cornerRulesOf(movement, (weights.flat * weights.unit) / costSummary(view.terrain).usual);
  if (weights === null || rules === null || !pays(problem, rules)) return PASS;
  const probed = probe(problem);
  if (probed !== PASS) return probed;
  const path = lightestPath(problem, weights, rules);
  if (path === null || path === PASS) return path;
  if (!weights.holdFor(problem, path)) return PASS;
  // The search's own cut-off is slightly too wide.
  return cutOff === Infinity || buildRoute(view, movement.hops, turning, path)[measures[0]] <= cutOff ? path : PASS;
}

/** 8-way, a short route takes less time to find with no table than the table takes to catch up with a few edits. */
function probeIfShort(problem: Problem): Path | null | typeof PASS {
  const distance = manhattanDistanceOf(problem);
  return problem.needs & Need.EightWay && distance <= SHORT ? solveByHeading(problem, SHORT * (distance + 8)) : PASS;
}

/**
 * Avoided cells slow the search, and most are nowhere near the route. So it starts without them, and takes in those that
 * its route runs into. A route that is best with fewer walls, and meets none of the others, is best with all.
 */
function lightestPath(problem: Problem, weights: Weights, rules: CornerRules): Path | null | typeof PASS {
  const obstacles = new Set<number>();
  for (let round = 0; round < MOST_ROUNDS && obstacles.size <= MOST_OBSTACLES; round++) {
    const path = new CornerSearch(problem, weights, rules, obstacles).solve();
    if (path === null || path === PASS || problem.view.avoided.length === 0) return path;
    if (!addObstacles(problem, path, 2 << round, obstacles)) return path;
  }
  return PASS;
}

/**
 * Whether this is likely to beat a search of every cell. The bounds are where the two tie on generated maps of noise,
 * blocks and mazes. They read only the grid and the query, so the route doesn't depend on what was asked before.
 */
function paysOff(problem: Problem, { depth }: CornerRules): boolean {
  const { view, needs } = problem;
  if (isShortOnHugeMap(problem) || (needs & (Need.TurnPrice | Need.SecondMeasure | Need.OpenEnds)) === 0) return false;
  const { openCells, wallSides, islands } = wallCountsOf(view.terrain);
  // A route that would run into avoided cells again and again takes too many rounds.
  if (view.avoided.length * manhattanDistanceOf(problem) > 3 * openCells) return false;
  if ((irregularCellsOf(view.terrain)?.count ?? 0) > 0.1 * openCells) return false;
  if (needs & Need.SecondMeasure && depth < 2) return true;
  // Among small islands nearly every cell is a place to turn. The searches for one price are lean, and leanest 4-way.
  if (needs & (Need.TurnRules | Need.OpenEnds | Need.SecondMeasure))
    return islands * Math.max(2, depth) < 0.09 * openCells;
  return depth === 0 ? islands < 0.07 * wallSides : islands * Math.max(2, depth) < 0.045 * openCells;
}
