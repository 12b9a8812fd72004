// Bellman and Ford by whole runs, as RAPTOR rides whole lines of transit (Delling, Pajor and Werneck, "Round-Based
// Public Transit Routing", 2012). It weighs cost against one count, of turns or of moves. After round k it knows the
// least cost of setting off from each cell within that count, so it finds every best trade-off, and needs no queue.

import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { isConfined } from "../../problem/implied-limits.js";
import { ANY_COSTS, ANY_MEASURES, ANY_RANGES, ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Tree } from "../../trees/tree.js";
import { probeByHeading } from "../heading-search/heading-search.js";
import { solveFewestFirst } from "./fewest-first.js";
import { Outlook } from "./outlook.js";
import { Rounds } from "./rounds.js";
import { surchargeFor } from "./surcharge.js";

const HANDLES =
  ANY_MEASURES |
  ANY_COSTS |
  ANY_VECTORS |
  ANY_RANGES |
  Need.OtherLimit |
  Need.Lengths |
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

function solve(asked: Problem, algorithms: readonly Algorithm[]): Path | null {
  const tradesOff = (asked.needs & Need.OtherLimit) !== 0;
  let path = tradesOff ? PASS : probeByHeading(asked);
  if (path === PASS && !tradesOff) path = solveFewestFirst(asked, algorithms);
  if (path !== PASS) return path;
  const narrows = tradesOff && asked.counts.turns && !isConfined(asked);
  const [problem, surcharged] = narrows ? surchargeFor(asked, algorithms) : [asked, null];
  return new Rounds(problem, new Outlook(problem, surcharged, 0)).run().bestPath();
}

/** The same search with no goals, to its end. */
export const roundFlood: Algorithm<Tree> = {
  handles: HANDLES,
  solve(problem: Problem): Tree | typeof PASS {
    if (!suits(problem)) return PASS;
    const rounds = new Rounds(problem, null).run();
    return rounds.nearTie && problem.measures.length > 1 ? PASS : rounds.labels.treeOf(problem, rounds.bestByCell());
  },
};

function suits({ movement, measures, counts, needs }: Problem): boolean {
  if (counts.turns === counts.moves || (counts.turns && !movement.oneHopPerDirection) || movement.hops.length > 32)
    return false;
  return (needs & Need.OtherLimit) !== 0 || (measures[0] !== "cost" && (counts.turns || movement.slides));
}
