// Breadth-first search from both ends (Pohl, "Bi-directional Search", 1971) by whole moves, on a bitboard. It counts
// turns as line search does (Mikami and Tabuchi, 1968): let every hop slide, and a move is a whole run, so the fewest
// turns are the fewest moves less one. A heading fixes the hop of the first move, which may then be empty, and a way to
// arrive fixes that of the last.
//
// Each search finishes a level before the other goes on, so the first cell that both have reached lies on a route of fewest
// moves. A slide ends at a cell of an earlier level, since that cell slides at least as far. A link is a move of its own,
// but no turn, so where turns count a slide goes on across it.

import { BackwardPath, type Path } from "../../../model/route.js";
import { FREE, isTurn } from "../../../model/turning.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, ANY_VECTORS, EXITS_OR_FENCES, Need, TERRAIN_OR_TOLLS } from "../../problem/needs.js";
import { isShortOnHugeMap, type Problem } from "../../problem/problem.js";
import { irregularCellsOf } from "../../view/irregular.js";
import { withScratch } from "../../view/scratch.js";
import { wallCountsOf } from "../../view/wall-counts.js";
import { cornerSearch } from "../corner-search/corner-search.js";
import { probeByHeading } from "../heading-search/heading-search.js";
import { Backtrack } from "./backtrack.js";
import { type Bitboard, bitboardOf } from "./bitboard.js";
import { Levels } from "./levels.js";

/** A longer hop could pass over a whole block. */
const LONGEST_HOP = 4;
/** On a plain map, the corner search is faster where there are fewer sides of walls than this for each open cell. */
const MOST_WALL_SIDES = 0.2;
/** With costs, tolls or links, it is faster only below this many corners and irregular cells for each open cell. */
const MOST_CORNERS = 0.015;

/** The fewest turns, or the fewest moves of a piece that slides, and then the least cost if that is asked for. */
export const blockFill: Algorithm = {
  handles:
    Need.FewestTurns |
    Need.FewestMoves |
    Need.SecondMeasure |
    ANY_VECTORS |
    ANY_COSTS |
    EXITS_OR_FENCES |
    Need.Leaps |
    Need.Slides |
    Need.Lengths |
    Need.Facing |
    Need.Links,
  solve: (problem) => solveByBlocks(problem, tryQuicker),
};

/** Tests leave out `first`, which may answer instead. */
export function solveByBlocks(problem: Problem, first: Algorithm["solve"] = () => PASS): Path | null | typeof PASS {
  if (!suits(problem)) return PASS;
  const answer = first(problem);
  if (answer !== PASS) return answer;
  const board = bitboardOf(problem.view.terrain);
  return withScratch(board, problem.view, () => search(problem, board));
}

function suits({ view, movement, turning, counts, needs }: Problem): boolean {
  if (movement.span > LONGEST_HOP) return false;
  // Such a step depends on a fence and a flank together, and the masks for fences lack the avoided cells.
  if (view.fences !== null && movement.flanks === 1 && view.avoided.length > 0) return false;
  if (counts.moves) return !counts.turns && movement.slides && (needs & Need.TurnPrice) === 0;
  // A link may be taken with a facing that no hop has.
  const hasHop = (facing: number): boolean => facing === FREE || movement.hops.some((hop) => hop.direction === facing);
  return movement.oneHopPerDirection && (view.links === null || (hasHop(turning.heading) && hasHop(turning.arrive)));
}

/**
 * The fill covers whole rows and columns, however short the query. For cost it then visits each cell that lies on any
 * route with the fewest turns, and on an open map those are many.
 */
function tryQuicker(problem: Problem): Path | null | typeof PASS {
  const { view, movement, counts, needs } = problem;
  const isPlainRook = (needs & (Need.Facing | Need.SecondMeasure | ANY_VECTORS)) === 0;
  if (!counts.turns || isPlainRook) return PASS;
  if (isShortOnHugeMap(problem)) return probeByHeading(problem);
  if (!counts.cost || movement.shape !== "4-way" || needs & ~cornerSearch.handles) return PASS;
  const { wallSides, corners, openCells } = wallCountsOf(view.terrain);
  const isOpenMap =
    needs & (TERRAIN_OR_TOLLS | Need.Links)
      ? corners + (irregularCellsOf(view.terrain)?.count ?? 0) < MOST_CORNERS * openCells
      : wallSides < MOST_WALL_SIDES * openCells;
  return isOpenMap ? cornerSearch.solve(problem) : PASS;
}

function search(problem: Problem, board: Bitboard): Path | null {
  const { movement, turning, starts, goals, counts, cutOff, needs } = problem;
  const hopAlong = (facing: number): number => movement.hops.findIndex(({ direction }) => direction === facing);
  const [heading, arrive] = needs & Need.Facing ? [turning.heading, turning.arrive] : [FREE, FREE];
  const near = new Levels(problem, board, starts, 1);
  if (heading !== FREE) near.advance(hopAlong(heading));
  const far = new Levels(problem, board, goals.points, -1);
  const endsLogged = board.logEnd;
  let met = far.meets;
  if (arrive !== FREE) far.advance(hopAlong(arrive));
  met ||= far.meets;
  if (met && +isTurn(heading, arrive) > cutOff) return null;
  let last = far;
  for (; !met; met = last.meets) {
    last = near.frontierSize <= far.frontierSize ? near : far;
    if (last.frontierSize === 0 || near.depth + far.depth + 1 - +counts.turns > cutOff) return null;
    last.advance();
  }

  const path = new BackwardPath();
  let ends = goals.points;
  if (counts.cost) {
    near.advanceThrough(far);
  } else {
    ends = [last.meeting()];
    new Backtrack(problem, board, far).prependTo(path, ends);
  }
  const start = new Backtrack(problem, board, near).prependTo(path, ends);
  // Walking back has freed all other levels.
  board.logEnd = endsLogged;
  return path.from(start);
}
