// A* (Hart, Nilsson and Raphael, 1968) on a bitboard, for 4-way routes where turns have one price or come second. With
// the Manhattan distance for a heuristic, a step toward the goal leaves the key as it is, a step away adds twice its
// cost, and a turn adds its price. So many states share each key, and contours.ts closes them together, 32 to a word.
// leg.ts adds the cells that aren't plain, and legs.ts the links.

import { buildRoute, type Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, EXITS_OR_FENCES, Need, TERRAIN_OR_TOLLS } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { costSummary } from "../../view/cost-summary.js";
import { sampleOpenCells } from "../../view/sample.js";
import { withScratch } from "../../view/scratch.js";
import { wallCountsOf } from "../../view/wall-counts.js";
import { bitboardOf } from "../block-fill/bitboard.js";
import { Legs } from "./legs.js";
import { scaleOf } from "./scale.js";

/** It ties with the corner search at about this many free-standing obstacles for each open cell. */
const LEAST_ISLANDS = 0.008;
/** A special cell slows the corner search as much as this many of those, and this search hardly at all. */
const ISLANDS_PER_SPECIAL = 3;
/** The other searches have a planner's landmarks for a heuristic, and this one can't use them. */
const LEAST_ISLANDS_IN_PLANNER = 0.03;
/** Its route is likely to meet few cells that aren't plain if a sample of this many has no more than this many. */
const SAMPLES = 64;
const MOST_NOT_PLAIN = 8;
/** Each link that a route may take costs a search. */
const MOST_LINKS = 256;

/** From one start to one goal, among small islands of wall, where a search that skips from corner to corner gains little. */
export const contourSearch: Algorithm = {
  handles: Need.LeastCost | Need.SecondMeasure | ANY_COSTS | EXITS_OR_FENCES | Need.Links | Need.Facing,
  solve: (problem) => (paysOff(problem) ? solveByContours(problem) : PASS),
};

function paysOff({ query, view, needs }: Problem): boolean {
  const { terrain, links } = view;
  if ((needs & (Need.TurnPrice | Need.SecondMeasure)) === 0 || (links !== null && links.count > MOST_LINKS))
    return false;
  const { islands, openCells } = wallCountsOf(terrain);
  const { usual, cheapCells } = costSummary(terrain);
  const special = cheapCells.length + terrain.oneWayCells + terrain.fencedCells / 2 + 2 * (links?.count ?? 0);
  const least = query.landmarks ? LEAST_ISLANDS_IN_PLANNER : LEAST_ISLANDS;
  if (islands + ISLANDS_PER_SPECIAL * special < least * openCells) return false;
  if ((needs & (TERRAIN_OR_TOLLS | EXITS_OR_FENCES)) === 0) return true;
  return sampleOpenCells(terrain, SAMPLES).filter((cell) => !terrain.isPlainAt(cell, usual)).length <= MOST_NOT_PLAIN;
}

/** Tests call it on any map. */
export function solveByContours(problem: Problem): Path | null | typeof PASS {
  const { view, movement, turning, starts, goals, counts, cutOff } = problem;
  const isDiagonal = (facing: number): boolean => facing !== FREE && (facing & 1) === 1;
  if (starts.length > 1 || goals.points.length > 1 || counts.moves) return PASS;
  const scale = scaleOf(problem);
  if (scale === null || isDiagonal(turning.heading) || isDiagonal(turning.arrive)) return PASS;
  const board = bitboardOf(view.terrain);
  const path = withScratch(board, view, () => new Legs(problem, scale, board).solve());
  if (path === null || path === PASS || cutOff === Infinity) return path;
  // The search's own cut-off is slightly too wide.
  return buildRoute(view, movement.hops, turning, path).cost <= cutOff ? path : null;
}
