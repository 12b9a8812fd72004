// A* over (cell, heading), the usual way to price turns (Caldwell, "On Finding Minimum Routes in a Network with Turn
// Penalties", 1961). The hop that came to a cell is all that the rest of a route depends on, so the best way to each
// such state is all that need be kept. It runs forward from the starts, or in reverse from the goals.
//
// Two things make it fast, and neither loses a route.
// - A state is dominated, and dropped, if the cell's best state does as well toward every next hop and toward the end.
// - The queue's order is rough. So a state that improves later is reopened, and the search ends only when no key in
//   the queue is below the best route found.

import { isInside } from "../../../model/point.js";
import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, ANY_MEASURES, ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import { Backtrace, type Tree } from "../../trees/tree.js";
import { checkFloodFits } from "../flood-size.js";
import { ByCells } from "./by-cells.js";
import { ByStates } from "./by-states.js";
import { treeBytesPerCell, treeOfStates } from "./state-tree.js";
import { parentOfState, type States, withStates } from "./states.js";
import { fillHops } from "./successors.js";
import { BETWEEN, fillWeights, MARGINS } from "./weights.js";

/** A cell's states are the bits of a word, with one more for a route with no hop. */
const MOST_HOPS = 30;
/** V8 compiles a short function that is called often better than a loop that is already running. */
const AT_ONCE = 32;

/** A probe may expand one cell in this many of the map. */
const CELLS_PER_PROBE = 2048;
const CELLS_PER_FLOOD_PROBE = 256;
/** A start is in the open if the cells in line with it are this many times the distance to the goals. */
const OPENNESS = 16;

const HANDLES =
  ANY_MEASURES |
  ANY_COSTS |
  Need.TurnRules |
  ANY_VECTORS |
  Need.Leaps |
  Need.Slides |
  EXITS_OR_FENCES |
  Need.Facing |
  Need.OpenEnds |
  Need.Lengths |
  Need.Links |
  Need.Runs;

/** One measure or a pair, with any costs, prices, facings and limits on runs. */
export const headingSearch: Algorithm = { handles: HANDLES, solve: (problem) => solveByHeading(problem) };

/** The same search with no goals, to its end. */
export const headingFlood: Algorithm<Tree> = {
  handles: HANDLES | Need.Reverse | Need.GoalCosts,
  solve(problem: Problem): Tree | typeof PASS {
    const stateBytes = (1 + 8 * problem.measures.length) * (problem.movement.hops.length + 1);
    if (suits(problem)) checkFloodFits(problem, 25 + stateBytes + treeBytesPerCell(problem));
    return floodByHeading(problem, Infinity);
  },
};

/** For floods that need memory for the whole map: this one's follows the cells in reach, and it passes unless they are few. */
export function probeFloodByHeading(problem: Problem): Tree | typeof PASS {
  return floodByHeading(problem, problem.view.open.length / CELLS_PER_FLOOD_PROBE);
}

/** For searches that scan whole rows and columns: on a large, open map, this one finds a short route sooner. */
export function probeByHeading(problem: Problem): Path | null | typeof PASS {
  if (problem.needs & ~HANDLES) return PASS;
  // To rule out a lesser count, the probe follows each straight line out of the start to its end.
  const inLine = cellsInLine(problem);
  const allowance = inLine > OPENNESS * manhattanDistanceOf(problem) ? inLine : 0;
  return solveByHeading(problem, problem.view.open.length / CELLS_PER_PROBE + allowance);
}

/** It passes after about `budget` expansions. */
export function solveByHeading(problem: Problem, budget: number = Infinity): Path | null | typeof PASS {
  return search(problem, budget, (traversal, states, finish) => {
    if (finish < 0) return null;
    const { x, y } = problem.view.pointOf(states.cellOf(Math.floor(finish / states.width)));
    const backtrace = new Backtrace(traversal, x, y);
    for (let state = finish; state >= 0; ) state = parentOfState(states, state, backtrace);
    return backtrace.path();
  });
}

function floodByHeading(problem: Problem, budget: number): Tree | typeof PASS {
  return search(problem, budget, (traversal, states) => treeOfStates(problem, traversal, states));
}

/** `answer` is given the state at which the best route ends, or -1. */
function search<Answer>(
  problem: Problem,
  budget: number,
  answer: (traversal: Traversal, states: States, finish: number) => Answer,
): Answer | typeof PASS {
  if (!suits(problem)) return PASS;
  const traversal = new Traversal(problem);
  fillHops(problem.view, traversal);
  fillWeights(problem, traversal, problem.measures[0], BETWEEN, MARGINS);
  const costAlone = (problem.needs & (ANY_MEASURES | Need.Runs)) === Need.LeastCost;
  return withStates((states) => {
    const search = new (costAlone ? ByCells : ByStates)(problem, traversal, states);
    for (let left = budget; search.advance(AT_ONCE); left -= AT_ONCE) if (left < 0) return PASS;
    return search.isExact() ? answer(traversal, states, search.finish) : PASS;
  });
}

function suits({ movement, counts, needs }: Problem): boolean {
  if (movement.hops.length === 0 || movement.hops.length > MOST_HOPS) return false;
  if (needs & Need.Runs && !movement.oneHopPerDirection) return false;
  if ((needs & Need.Links) === 0) return true;
  // No state records that a link came in the middle of a run, or that it ended a slide and kept the facing.
  const facingMatters = counts.turns || (needs & (Need.TurnPrice | Need.TurnRules)) !== 0;
  return !(needs & Need.Runs || (needs & Need.Slides && facingMatters));
}

/** The open cells in a clear line with the first start. */
function cellsInLine({ view, movement, starts: [start] }: Problem): number {
  let cells = 0;
  for (const { dx, dy } of movement.hops) {
    let [x, y] = [start.x + dx, start.y + dy];
    for (; isInside(view, x, y) && view.open[view.cellAt(x, y)] === 1; x += dx, y += dy) cells++;
  }
  return cells;
}
