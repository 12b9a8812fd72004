// Bellman and Ford by whole runs, as RAPTOR scans whole lines of transit (Delling, Pajor and Werneck, "Round-Based
// Public Transit Routing", 2012). It weighs cost against one count, of turns or of moves. After round k it knows the
// least cost of leaving each cell within that count, so it finds the whole Pareto set, and needs no queue.

import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { isConfined } from "../../problem/implied-limits.js";
import { ANY_COSTS, ANY_MEASURES, ANY_RANGES, ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Tree } from "../../trees/tree.js";
import { checkFloodFits } from "../flood-size.js";
import { probeByHeading } from "../heading-search/heading-search.js";
import { byHeuristics } from "./bounds.js";
import { solveFewestFirst } from "./fewest-first.js";
import { solveByMultiplier } from "./lagrangian.js";
import { bestPathByRounds, floodByRounds } from "./rounds.js";

const HANDLES =
  ANY_MEASURES |
  ANY_COSTS |
  ANY_VECTORS |
  ANY_RANGES |
  Need.OtherLimit |
  Need.Lengths |
  Need.Links |
  Need.TurnRules |
  EXITS_OR_FENCES |
  Need.Facing |
  Need.OpenEnds;

/**
 * Cost and one count, where either is limited, or where the count comes first and runs are long.
 * The algorithms answer the simpler problems that narrow a trade-off, and the last must handle everything.
 */
export function roundSearchOver(algorithms: readonly Algorithm[]): Algorithm {
  return { handles: HANDLES, solve: (problem) => (suits(problem) ? solve(problem, algorithms) : PASS) };
}

function solve(problem: Problem, algorithms: readonly Algorithm[]): Path | null {
  const tradesOff = (problem.needs & Need.OtherLimit) !== 0;
  let path = tradesOff ? PASS : probeByHeading(problem);
  if (path === PASS && !tradesOff) path = solveFewestFirst(problem, algorithms);
  if (tradesOff && problem.counts.turns && !isConfined(problem)) path = solveByMultiplier(problem, algorithms);
  return path === PASS ? bestPathByRounds(problem, byHeuristics(problem, 0)) : path;
}

/** The same search with no goals, to its end. */
export const roundFlood: Algorithm<Tree> = {
  handles: HANDLES,
  solve(problem: Problem): Tree | typeof PASS {
    // The heading flood is quicker for a count alone, since it weighs no cost.
    if (!suits(problem) || !problem.counts.cost) return PASS;
    // Each cell takes a slot, a label, and its part of the tree.
    checkFloodFits(problem, 53 + 40 + 24);
    return floodByRounds(problem);
  },
};

function suits({ movement, measures, counts, needs }: Problem): boolean {
  if (counts.turns === counts.moves || (counts.turns && !movement.oneHopPerDirection) || movement.hops.length > 32)
    return false;
  return (needs & Need.OtherLimit) !== 0 || (measures[0] !== "cost" && (counts.turns || movement.slides));
}
