// A* over the turns that walls make necessary, as on the corner graphs of Clarkson, Kapoor and Vaidya ("Rectilinear
// Shortest Paths through Polygonal Obstacles", 1987), with the bit scans of jump point search. Where all cells cost
// the same, a run can slide sideways at no cost until a wall stops it. So some best route has every middle run pass a
// corner, and a turn is tried only where it leads to one. rules.ts has the rules and their proofs.
//
// Those need prices that are regular. So it searches under a tariff that is, and that overstates no turn, and it answers
// only if its route pays just that. Near ends and avoided cells, which the table doesn't know of, it tries every step.
// So it does at links: between two, a route is a best one with a facing at each end, and the rules hold for it.

import { buildRoute, type Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import { isShortOnHugeMap, manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { costSummary } from "../../view/cost-summary.js";
import { solveByHeading } from "../heading-search/heading-search.js";
import { clutterOf } from "./clutter.js";
import { addObstacles } from "./obstacles.js";
import { type CornerRules, cornerRulesOf } from "./rules.js";
import { CornerSearch } from "./search.js";
import { type Tariff, tariffOf } from "./tariff.js";

const MOST_ROUNDS = 5;
const MOST_OBSTACLES = 128;
/** Each query draws a zone around both ends of every link. */
const MOST_LINKS = 64;
/** A query is short up to this extent, and its probe may expand this many cells for each unit of its own. */
const SHORT = 64;

const PRICED = Need.LeastCost | Need.TurnPrice;
const PAIRED = Need.FewestTurns | Need.SecondMeasure;

/** Cost with prices on turns, or paired with turns, 4-way or 8-way where all cells cost the same. */
export const cornerSearch: Algorithm = {
  handles: PRICED | PAIRED | Need.TurnRules | Need.EightWay | Need.Corners | Need.Facing | Need.OpenEnds | Need.Links,
  solve: (problem) => solveByCorners(problem, paysOff, probeIfShort),
};

/** Tests pass a `pays` that is always true, and no probe. */
export function solveByCorners(
  problem: Problem,
  pays: typeof paysOff,
  probe: Algorithm["solve"] = () => PASS,
): Path | null | typeof PASS {
  const { view, movement, turning, measures, needs, cutOff } = problem;
  // A goal on a wall costs 1, whatever the other cells do.
  if (needs & Need.OpenEnds && costSummary(view.terrain).most !== 1) return PASS;
  if (view.links !== null && (view.links.count > MOST_LINKS || view.avoided.length > 0)) return PASS;
  const tariff = tariffOf(problem);
  const rules = tariff && cornerRulesOf(movement, tariff);
  if (tariff === null || rules === null || !pays(problem, rules)) return PASS;
  const probed = probe(problem);
  if (probed !== PASS) return probed;
  const path = lightestPath(problem, tariff, rules);
  if (path === null || path === PASS) return path;
  if (!tariff.holdsFor(problem, path)) return PASS;
  // The tariff's cut-off is a shade too wide.
  return cutOff === Infinity || buildRoute(view, movement.hops, turning, path)[measures[0]] <= cutOff ? path : PASS;
}

/** 8-way, a short route takes less time to find with no table than the table takes to catch up with a few edits. */
function probeIfShort(problem: Problem): Path | null | typeof PASS {
  const extent = manhattanDistanceOf(problem);
  return problem.needs & Need.EightWay && extent <= SHORT ? solveByHeading(problem, SHORT * (extent + 8)) : PASS;
}

/**
 * Avoided cells slow the search, and most are nowhere near the route. So it starts without them, and takes in those that
 * its route runs into. A route that is best with fewer walls, and meets none of the others, is best with all.
 */
function lightestPath(problem: Problem, tariff: Tariff, rules: CornerRules): Path | null | typeof PASS {
  const obstacles = new Set<number>();
  for (let round = 0; round < MOST_ROUNDS && obstacles.size <= MOST_OBSTACLES; round++) {
    const path = new CornerSearch(problem, tariff, rules, obstacles).solve();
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
  if (isShortOnHugeMap(problem)) return false;
  const { openCells, faces, islands } = clutterOf(view.terrain);
  // A route that would run into avoided cells again and again takes too many rounds.
  if (view.avoided.length * manhattanDistanceOf(problem) > 3 * openCells) return false;
  if (needs & Need.SecondMeasure && depth < 2) return true;
  // Among specks nearly every cell is a junction. The searches for one price are lean, and leanest 4-way.
  if (needs & (Need.TurnRules | Need.OpenEnds | Need.SecondMeasure))
    return islands * Math.max(2, depth) < 0.09 * openCells;
  return depth === 0 ? islands < 0.07 * faces : islands * Math.max(2, depth) < 0.045 * openCells;
}
