// Line search (Mikami and Tabuchi, 1968), a cell at a time and from the starts alone. Runs leave a queue in order of
// their moves, so the first to come to a goal has the fewest. A run ends at a junction that another has passed along
// the same axis, since both ways from that one's beginning were queued no later than this.
//
// Among corridors one cell wide, a level has a few short runs, and blocks of 32 cells only add to the work.

import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { samplePlace } from "../../view/sample.js";
import { withScratch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import { type Corridors, corridorsOf } from "./corridors.js";

const SAMPLES = 48;
const EAST_OR_SOUTH = 0b00010100;
const WEST_OR_NORTH = 0b01000001;

/** The fewest turns 4-way, or a rook's fewest moves, in a maze of walls or of fences. */
export const corridorWalk: Algorithm = {
  handles: Need.FewestMoves | Need.FewestTurns | Need.Slides | EXITS_OR_FENCES,
  solve: (problem) => (isMaze(problem.view) ? walkCorridors(problem) : PASS),
};

/** Whether, in a fixed sample of 2 × 2 squares, many have a fence inside, or hardly any is all open and few all walls. */
function isMaze({ open, fences, stride }: View): boolean {
  let filled = 0;
  let empty = 0;
  let fenced = 0;
  for (let i = 1; i <= SAMPLES && (filled <= 1 || fences !== null); i++) {
    const cell = samplePlace(i, open.length - stride - 1);
    const count = open[cell] + open[cell + 1] + open[cell + stride] + open[cell + stride + 1];
    filled += +(count === 4);
    empty += +(count === 0);
    if (fences !== null && (fences[cell] & EAST_OR_SOUTH) | (fences[cell + stride + 1] & WEST_OR_NORTH)) fenced++;
  }
  return fenced > SAMPLES / 4 || (filled <= 1 && empty <= SAMPLES / 4);
}

export function walkCorridors(problem: Problem): Path | null {
  const { view, movement, starts, goals, counts, cutOff } = problem;
  const mostMoves = cutOff + +counts.turns;
  const corridors = corridorsOf(view.terrain);
  return withScratch(corridors, view, () => {
    const startCells = starts.map(({ x, y }) => view.cellAt(x, y));
    corridors.search(view, startCells, goals.cells, mostMoves);
    if (corridors.goal < 0 || corridors.moves > mostMoves) return null;
    const runs = new Array<number>(2 * corridors.moves);
    return { start: view.pointOf(walkBack(corridors, movement.steps, runs)), runs };
  });
}

/** Fills `runs` from its end, and returns the start. `hops` has the hop in each compass direction. */
function walkBack({ queue, next, goal, steps }: Corridors, hops: readonly number[], runs: number[]): number {
  let cell = goal;
  for (let run = next - 2, i = runs.length; run > 0; run = (queue[run | 1] >> 2) << 1) {
    const direction = queue[run | 1] & 3;
    runs[--i] = ((cell - queue[run]) / steps[direction]) | 0;
    runs[--i] = hops[2 * direction];
    cell = queue[run];
  }
  return cell;
}
