// A* over (cell, heading), the usual way to price turns (Caldwell, "On Finding Minimum Routes in a Network with Turn
// Penalties", 1961). The hop that came to a cell is all that the rest of a route depends on, so the best way to each
// such state is all that need be kept. It runs forward from the starts, or in reverse from the goals.
// A link keeps the facing, so it joins states with the same hop: see crossings.ts.
//
// Two things make it fast, and neither loses a route.
// - A state is dropped if the cell's best one does as well toward every next hop, and toward the end. With one price for
//   all turns, that drops a state which is a price behind, and leaves turning to the best one alone.
// - The queue holds cells, in rough order, and a cell's states are expanded together. A state that improves later
//   queues its cell again, and the search ends only when no estimate in the queue is below the best route found.
//   Under limits on runs it holds states: see by-runs.ts.

import { isInside } from "../../../model/point.js";
import type { Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { ANY_COSTS, ANY_MEASURES, ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import { manhattanDistanceOf, type Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import type { Tree } from "../../trees/tree.js";
import { ByCost } from "./by-cost.js";
import { ByPair } from "./by-pair.js";
import { ByRuns } from "./by-runs.js";
import { DEPARTURES } from "./departures.js";
import { type Finish, retrace } from "./retrace.js";
import { treeOfStates } from "./state-tree.js";
import { statesOf } from "./states.js";

/** A cell's pending states are the bits of a word, with one more for an origin. */
const MOST_HOPS = 30;

/** A probe may expand one cell in this many of the map. */
const CELLS_PER_PROBE = 2048;
/** A start is in the open if its lanes add up to this many times the extent of the query. */
const LANES_PER_EXTENT = 16;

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

/** One measure or a pair, with any costs, prices and facings. Under limits on runs, cost alone or turns alone. */
export const headingSearch: Algorithm = { handles: HANDLES, solve: (problem) => solveByHeading(problem) };

/** The same search with no goals, to its end. */
export const headingFlood: Algorithm<Tree> = {
  handles: HANDLES | Need.Reverse | Need.GoalCosts,
  solve: (problem) => floodByHeading(problem),
};

/** It passes after expanding about `budget` cells. */
export function floodByHeading(problem: Problem, budget: number = Infinity): Tree | typeof PASS {
  const traversal = new Traversal(problem);
  return search(problem, traversal, budget) === PASS
    ? PASS
    : treeOfStates(problem, traversal, statesOf(problem.view.terrain));
}

/** For floods that need scratch space for the whole map: this one's follows the cells in reach, if those are few. */
export function probeFloodByHeading(problem: Problem): Tree | typeof PASS {
  return floodByHeading(problem, (8 * problem.view.open.length) / CELLS_PER_PROBE);
}

/** For searches that fill whole lanes: on a large, open map a short route is found sooner by heading for it. */
export function probeByHeading(problem: Problem): Path | null | typeof PASS {
  if (problem.needs & ~HANDLES) return PASS;
  // To rule out a lesser count, the probe follows each lane out of the start to its end.
  const lanes = cellsInLine(problem);
  const allowance = lanes > LANES_PER_EXTENT * manhattanDistanceOf(problem) ? lanes : 0;
  return solveByHeading(problem, problem.view.open.length / CELLS_PER_PROBE + allowance);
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

/** It passes after expanding about `budget` cells. */
export function solveByHeading(problem: Problem, budget: number = Infinity): Path | null | typeof PASS {
  const { view } = problem;
  const traversal = new Traversal(problem);
  const finish = search(problem, traversal, budget);
  if (finish === null || finish === PASS) return finish;
  const states = statesOf(view.terrain);
  const slotAt = (x: number, y: number): number => states.slotOf(view.cellAt(x, y));
  return retrace(traversal, states, slotAt, view.pointOf(finish.cell), finish.last);
}

function search(problem: Problem, traversal: Traversal, budget: number): Finish | null | typeof PASS {
  const count = traversal.hops.length;
  if (count === 0 || count > MOST_HOPS) return PASS;
  const { view, movement, needs } = problem;
  const byRuns = (needs & Need.Runs) !== 0;
  if (byRuns && (needs & (Need.SecondMeasure | Need.FewestMoves) || !movement.oneHopPerDirection)) return PASS;
  // A link may come in the middle of a run, and it ends a slide. No state tells those apart.
  if (needs & Need.Links && (byRuns || needs & Need.Slides)) return PASS;
  const states = statesOf(view.terrain);
  const paired = !byRuns && (needs & ANY_MEASURES) !== Need.LeastCost;
  states.begin(problem, traversal, paired);
  DEPARTURES.fill(view, traversal);
  const search = new (byRuns ? ByRuns : paired ? ByPair : ByCost)(problem, traversal, states);
  return search.run(budget) ? search.finish : PASS;
}
