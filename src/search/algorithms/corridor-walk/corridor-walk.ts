// Line search (Mikami and Tabuchi, 1968), as in the rook fill, but a cell at a time and from the starts alone.
// Runs leave a queue in order of their moves, so the first to come to a goal has the fewest. A run ends at a
// cell that another has passed along the same axis, since both ways from that one's beginning were
// queued no later than this.
//
// Among corridors one cell wide, a front has a few short lanes, and words of 32 cells only add to the work.

import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { withScratch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import { type Corridors, corridorsOf } from "./corridors.js";

const SAMPLES = 48;

/** A rook's fewest moves in a maze, or among fences, which the searches by whole words don't take. */
export const corridorWalk: Algorithm = {
  handles: Need.FewestMoves | Need.FewestTurns | Need.Slides | Need.Fences,
  solve: (problem) => (isMaze(problem.view) ? walkCorridors(problem) : PASS),
};

/** Whether, in a fixed sample of 2 × 2 squares, hardly any is all open, and few are all walls. */
function isMaze({ open, stride }: View): boolean {
  let filled = 0;
  let empty = 0;
  for (let i = 1; i <= SAMPLES; i++) {
    const cell = Math.floor(((i * 0.6180339887) % 1) * (open.length - stride - 1));
    const count = open[cell] + open[cell + 1] + open[cell + stride] + open[cell + stride + 1];
    filled += +(count === 4);
    empty += +(count === 0);
    if (filled > 1 || empty > SAMPLES / 4) return false;
  }
  return true;
}

export function walkCorridors(problem: Problem): Path | null {
  const { view, starts, goals, cutOff } = problem;
  const corridors = corridorsOf(view.terrain);
  return withScratch(corridors, view, () => {
    corridors.begin(
      starts.map(({ x, y }) => view.cellAt(x, y)),
      goals.cells,
    );
    for (let moves = 1; moves <= cutOff + +problem.counts.turns && corridors.next < corridors.end; moves++) {
      for (const last = corridors.end; corridors.next < last; ) {
        corridors.advance(last);
        if (corridors.goal >= 0) return walkBack(problem, corridors, moves);
      }
    }
    return null;
  });
}

function walkBack({ view, movement }: Problem, { turns, next, goal }: Corridors, moves: number): Path {
  const [north, , east, , south, , west] = movement.steps;
  const hops = [south, north, east, west];
  const runs = new Array<number>(2 * moves);
  let cell = goal;
  for (let i = 2 * moves - 2, turn = next - 2; i >= 0; i -= 2, turn = (turns[turn + 1] >> 3) << 1) {
    const axis = (turns[turn + 1] >> 2) & 1;
    const shift = cell - turns[turn];
    runs[i] = hops[2 * axis + (shift >>> 31)];
    runs[i + 1] = (Math.abs(shift) / ((view.stride & (axis - 1)) | axis)) | 0;
    cell = turns[turn];
  }
  return { start: view.pointOf(cell), runs };
}
