// Depth-first search over the steps that near the goal, which is the first pass of Hadlock's "A Shortest Path Algorithm
// for Grid Graphs" (1977). At one cost, a 4-way route that never steps away from the goal is a shortest one. Among
// scattered walls there nearly always is one, and it is found by saving steps in both directions for going round them.

import { compassIndex } from "../../../model/direction.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { lengthen } from "../../../queues/grow.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import { extentOf, type Problem } from "../../problem/problem.js";
import { scratch } from "../../view/scratch.js";
import { nodeIndexOf } from "../node-index.js";

/** It gives up after this many dead ends for each step between the ends. */
const PATIENCE = 1;

const listsOf = /* @__PURE__ */ scratch(() => ({ trail: new Int32Array(0), deadEnds: new Int32Array(0) }));

/** It passes unless it finds such a route soon. Only a planner tries it, since only that can tell when it is hopeless. */
export const monotoneDive: Algorithm = {
  handles: Need.LeastCost | Need.WideCosts,
  solve(problem: Problem): Path | typeof PASS {
    const { view, movement, starts, goals, cheapest, cutOff } = problem;
    const extent = extentOf(problem);
    if (starts.length > 1 || goals.cells.length > 1 || extent * cheapest > cutOff) return PASS;
    const [start] = starts;
    const lists = listsOf(view.terrain);
    lists.trail = lengthen(lists.trail, extent + 1);
    lists.deadEnds = lengthen(lists.deadEnds, PATIENCE * extent);
    const [dx, dy] = [goals.left < start.x ? -1 : 1, goals.top < start.y ? -1 : 1];
    if (!dive(problem, dx, dy * view.stride, lists.trail, lists.deadEnds)) return PASS;
    const { trail } = lists;
    const path = new BackwardPath();
    const [alongRow, alongColumn] = [movement.steps[compassIndex(dx, 0)], movement.steps[compassIndex(0, dy)]];
    for (let end = extent, begin = end - 1; end > 0; end = begin--) {
      const step = trail[end] - trail[begin];
      while (begin > 0 && trail[begin] - trail[begin - 1] === step) begin--;
      path.prepend(step === dx ? alongRow : alongColumn, end - begin);
    }
    return path.from(start);
  },
};

/** Returns whether `trail` now holds the cells of a route. */
function dive(problem: Problem, rowStep: number, columnStep: number, trail: Int32Array, deadEnds: Int32Array): boolean {
  const { view, starts, goals } = problem;
  const { open } = view;
  const index = nodeIndexOf(view.terrain);
  let across = Math.abs(goals.left - starts[0].x);
  let down = Math.abs(goals.top - starts[0].y);
  const extent = across + down;
  let dead = 0;
  const isFree = (cell: number): boolean => open[cell] === 1 && !(index[cell] < dead && deadEnds[index[cell]] === cell);
  let onRow = across >= down;
  // Until it meets a wall it goes straight, so that open ground gets a route with one turn.
  let wary = false;
  trail[0] = view.cellAt(starts[0].x, starts[0].y);
  for (let depth = 0; depth < extent; ) {
    const cell = trail[depth];
    if (wary && (onRow ? 2 * across < down : 2 * down < across)) onRow = !onRow;
    if (!(onRow ? across > 0 && isFree(cell + rowStep) : down > 0 && isFree(cell + columnStep))) {
      wary = true;
      onRow = !onRow;
      if (!(onRow ? across > 0 && isFree(cell + rowStep) : down > 0 && isFree(cell + columnStep))) {
        if (depth === 0 || dead === PATIENCE * extent) return false;
        index[cell] = dead;
        deadEnds[dead++] = cell;
        if (cell - trail[--depth] === rowStep) across++;
        else down++;
        continue;
      }
    }
    trail[++depth] = cell + (onRow ? rowStep : columnStep);
    if (onRow) across--;
    else down--;
  }
  return true;
}
