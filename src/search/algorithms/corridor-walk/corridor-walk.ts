// Line search (Mikami and Tabuchi, 1968), a cell at a time and from the starts alone. Runs leave a queue in order of
// their moves, so the first to come to a goal has the fewest. A run ends at a junction that another has passed along
// the same axis, since both ways from that one's beginning were queued no later than this.
//
// Among corridors one cell wide, a level has a few short runs, and blocks of 32 cells only add to the work. The
// processor can't predict where a run ends, so a cell notes how far its corridor goes straight, and later runs skip that.
//
// An 8-way piece that may cut no corner has no diagonal step in such a maze. A cell that does allow one is open to both
// its parts, so on coming there the walk queues a run along one of them. If no queued run is like that, the answer stands.

import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isPassable } from "../../view/hops.js";
import { samplePlace } from "../../view/sample.js";
import { withScratch } from "../../view/scratch.js";
import { type Corridors, corridorsOf } from "./corridors.js";

const SAMPLES = 48;
const EAST_OR_SOUTH = 0b00010100;
const WEST_OR_NORTH = 0b01000001;

/** The fewest turns, or a rook's fewest moves, in a maze of walls or of fences. */
export const corridorWalk: Algorithm = {
  handles: Need.FewestMoves | Need.FewestTurns | Need.Slides | EXITS_OR_FENCES | Need.EightWay | Need.Flanks,
  solve: (problem) => (isMaze(problem) ? walkCorridors(problem) : PASS),
};

/**
 * Whether, in a fixed sample of 2 × 2 squares, many have a fence inside, or hardly any is all open and few all walls.
 * For an 8-way piece, none may allow a diagonal step.
 */
function isMaze({ view: { open, fences, stride }, needs }: Problem): boolean {
  let filled = 0;
  let empty = 0;
  let fenced = 0;
  for (let i = 1; i <= SAMPLES && (filled <= 1 || fences !== null); i++) {
    const cell = samplePlace(i, open.length - stride - 1);
    const count = open[cell] + open[cell + 1] + open[cell + stride] + open[cell + stride + 1];
    filled += +(count === 4);
    empty += +(count === 0);
    if (fences !== null && (fences[cell] & EAST_OR_SOUTH) | (fences[cell + stride + 1] & WEST_OR_NORTH)) fenced++;
    else if (count === 4 && needs & Need.EightWay) return false;
  }
  return fenced > SAMPLES / 4 || (filled <= 1 && empty <= SAMPLES / 4);
}

export function walkCorridors(problem: Problem): Path | null | typeof PASS {
  const { view, movement, starts, goals, counts, cutOff, needs } = problem;
  if (needs & Need.EightWay && (movement.flanks < 2 || needs & Need.Exits)) return PASS;
  const mostMoves = cutOff + +counts.turns;
  const corridors = corridorsOf(view.terrain);
  return withScratch(corridors, view, () => {
    const startCells = starts.map(({ x, y }) => view.cellAt(x, y));
    corridors.search(view, startCells, goals.cells, mostMoves);
    if (needs & Need.EightWay && hasMetDiagonal(problem, corridors)) return PASS;
    if (corridors.goal < 0 || corridors.moves > mostMoves) return null;
    // A route may have tens of thousands of runs, and V8 takes new pages from the system for a plain array that long.
    const runs = new Int32Array(2 * corridors.moves);
    return { start: view.pointOf(walkBack(corridors, movement.steps, runs)), runs };
  });
}

/** Whether any queued run could have begun with a diagonal step to either side. */
function hasMetDiagonal({ view, movement }: Problem, { queue, end }: Corridors): boolean {
  for (let run = 2; run < end; run += 2) {
    const direction = 2 * (queue[run | 1] & 3);
    for (let side = -1; side <= 1; side += 2) {
      const hop = movement.hops[movement.steps[(direction + side) & 7]];
      if (view.open[queue[run] + hop.dy * view.stride + hop.dx] === 1 && isPassable(view, queue[run], hop)) return true;
    }
  }
  return false;
}

/** Fills `runs` from its end, and returns the start. `hops` has the hop in each compass direction. */
function walkBack({ queue, next, goal, steps }: Corridors, hops: readonly number[], runs: Int32Array): number {
  let cell = goal;
  for (let run = next - 2, i = runs.length; run > 0; run = (queue[run | 1] >> 2) << 1) {
    const direction = queue[run | 1] & 3;
    runs[--i] = ((cell - queue[run]) / steps[direction]) | 0;
    runs[--i] = hops[2 * direction];
    cell = queue[run];
  }
  return cell;
}
