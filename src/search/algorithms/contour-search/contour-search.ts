// A* (Hart, Nilsson and Raphael, 1968) on a bitboard, for 4-way routes where turns have one price or come second. With
// the Manhattan distance for a heuristic, a step toward the goal leaves the key as it is, a step away adds twice its
// cost, and a turn adds its price. So many states share each key, and it closes them together, 32 to a word.
// The two ways along an axis share a state, because a route that may set off in any direction gains nothing by reversing.
//
// It searches as if every open cell had the least cost, and there were no exits or fences. That overstates no route, so
// one that meets none of those is best with them too. Otherwise it passes.

import { COST_TOLERANCE } from "../../../model/limits.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, EXITS_OR_FENCES, Need, TERRAIN_OR_TOLLS } from "../../problem/needs.js";
import { manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { commonDivisor } from "../../view/cost-summary.js";
import { sampleOpenCells } from "../../view/sample.js";
import { withScratch } from "../../view/scratch.js";
import { wallCountsOf } from "../../view/wall-counts.js";
import { bitboardOf } from "../block-fill/bitboard.js";
import { isClear } from "../direct-route/direct-route.js";
import { Contours } from "./contours.js";

/** With greater weights few states would share a key. */
const MOST_WEIGHT = 1024;
/** It ties with the corner search at about this many free-standing obstacles for each open cell. */
const LEAST_ISLANDS = 0.008;
/** The other searches have a planner's landmarks for a heuristic, and this one can't use them. */
const LEAST_ISLANDS_IN_PLANNER = 0.03;
/** Its route is likely enough to stand if, in a sample of cells, this many or fewer have a greater cost, a toll, an exit or a fence. */
const SAMPLES = 64;
const MOST_IRREGULAR = 8;

/** From one start to one goal, among small islands of wall, where a search that skips from corner to corner gains little. */
export const contourSearch: Algorithm = {
  handles: Need.LeastCost | Need.SecondMeasure | ANY_COSTS | EXITS_OR_FENCES,
  solve: (problem) => (paysOff(problem) ? solveByContours(problem) : PASS),
};

function paysOff({ query, view, needs, cheapest }: Problem): boolean {
  const { terrain } = view;
  if ((needs & (Need.TurnPrice | Need.SecondMeasure)) === 0) return false;
  const { islands, openCells } = wallCountsOf(terrain);
  if (islands < (query.landmarks ? LEAST_ISLANDS_IN_PLANNER : LEAST_ISLANDS) * openCells) return false;
  if ((needs & (TERRAIN_OR_TOLLS | EXITS_OR_FENCES)) === 0) return true;
  const isIrregular = (cell: number): boolean =>
    terrain.costOf(cell) > cheapest ||
    (terrain.closedExitsOf(cell) | terrain.fencesOf(cell)) !== 0 ||
    Boolean(terrain.tolls?.rowAt[cell]);
  return sampleOpenCells(terrain, SAMPLES).filter(isIrregular).length <= MOST_IRREGULAR;
}

/** Tests call it on any map. */
export function solveByContours(problem: Problem): Path | null | typeof PASS {
  const { view, movement, turning, starts, goals, counts, cheapest, cutOff } = problem;
  if (starts.length > 1 || goals.points.length > 1 || counts.moves) return PASS;
  const unit = commonDivisor(2 * cheapest, turning.most);
  const [away, turn] = [Math.round((2 * cheapest) / unit), Math.round(turning.most / unit)];
  // Where turns come second, a key is its cost times more than any count of turns, plus its turns.
  const perCost = counts.turns ? view.open.length : 1;
  const keysAreExact = (away + turn) * perCost * view.open.length < Number.MAX_SAFE_INTEGER;
  if (!(away + turn <= MOST_WEIGHT && keysAreExact) || (turn === 0 && !counts.turns)) return PASS;
  const most = ((cutOff * (1 + COST_TOLERANCE) - cheapest * manhattanDistanceOf(problem)) / unit + 1) * perCost;
  const board = bitboardOf(view.terrain);
  const path = withScratch(board, view, () => {
    const contours = new Contours(board, goals.points[0], away * perCost, turn * perCost + +counts.turns);
    return contours.fill(starts[0], most) ? contours.pathFrom(starts[0], movement.steps) : null;
  });
  if (path === null) return null;
  if (problem.needs & (TERRAIN_OR_TOLLS | EXITS_OR_FENCES) && !isClear(problem, path)) return PASS;
  return cutOff === Infinity || buildRoute(view, movement.hops, turning, path).cost <= cutOff ? path : null;
}
