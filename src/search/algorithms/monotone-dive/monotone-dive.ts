// Depth-first search over the steps that near the goal, which is the first pass of Hadlock's "A Shortest Path Algorithm
// for Grid Graphs" (1977). 4-way and on hexagons there are two such steps, and at one cost a route made of those alone is
// a shortest one. Among scattered walls there nearly always is one, and keeping some of both steps in reserve for going round the walls finds it.

import type { Movement } from "../../../model/movement.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { lengthen } from "../../../queues/grow.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { scratch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import { nodeIndexOf } from "../node-index.js";

const listsOf = /* @__PURE__ */ scratch(() => ({ cells: new Int32Array(0), deadEnds: new Int32Array(0) }));

/** One of the two hops, the distance to the cell where it lands, and how many of it the route takes. */
interface HopCount {
  readonly hop: number;
  readonly shift: number;
  readonly count: number;
}

/** It passes unless it finds such a route soon. 4-way, only a planner tries it, and only where it sees no detour. */
export const monotoneDive: Algorithm = {
  handles: Need.LeastCost,
  solve(problem: Problem): Path | typeof PASS {
    const { view, movement, starts, goals, cheapest, cutOff } = problem;
    const [start] = starts;
    if (starts.length > 1 || goals.cells.length > 1) return PASS;
    const [one, other] = hopCountsOf(view, movement, goals.left - start.x, goals.top - start.y);
    const steps = one.count + other.count;
    if (steps * cheapest > cutOff) return PASS;
    const lists = listsOf(view.terrain);
    lists.cells = lengthen(lists.cells, steps + 1);
    lists.deadEnds = lengthen(lists.deadEnds, steps);
    const { cells, deadEnds } = lists;
    cells[0] = view.cellAt(start.x, start.y);
    if (!dive(view, one, other, cells, deadEnds)) return PASS;
    const path = new BackwardPath();
    for (let end = steps, begin = end - 1; end > 0; end = begin--) {
      const shift = cells[end] - cells[begin];
      while (begin > 0 && cells[begin] - cells[begin - 1] === shift) begin--;
      path.prepend(shift === one.shift ? one.hop : other.hop, end - begin);
    }
    return path.from(start);
  },
};

/** The same on hexagons. */
export const hexagonDive: Algorithm = {
  handles: monotoneDive.handles | Need.OtherVectors,
  solve: (problem) => (problem.view.lattice.isSquare ? PASS : monotoneDive.solve(problem)),
};

/** The two hops that make up a shift in the fewest steps. */
function hopCountsOf({ stride }: View, { hops }: Movement, across: number, down: number): [HopCount, HopCount] {
  let best: [HopCount, HopCount] | undefined;
  for (let i = 0; i < hops.length; i++) {
    for (let j = 0; j < i; j++) {
      const [a, b] = [hops[i], hops[j]];
      // Cramer's rule. For opposite hops it gives no finite counts.
      const area = a.dx * b.dy - a.dy * b.dx;
      const first = (across * b.dy - down * b.dx) / area;
      const second = (a.dx * down - a.dy * across) / area;
      if (!(first >= 0 && second >= 0 && first + second < (best ? best[0].count + best[1].count : Infinity))) continue;
      best = [
        { hop: i, shift: a.dy * stride + a.dx, count: first | 0 },
        { hop: j, shift: b.dy * stride + b.dx, count: second | 0 },
      ];
    }
  }
  return best as [HopCount, HopCount];
}

/** Returns whether `trail` now holds the cells of a route. It gives up after one dead end for each step. */
function dive(
  { open, terrain }: View,
  one: HopCount,
  other: HopCount,
  cells: Int32Array,
  deadEnds: Int32Array,
): boolean {
  const index = nodeIndexOf(terrain);
  const steps = one.count + other.count;
  let ones = one.count;
  let others = other.count;
  let dead = 0;
  const isFree = (cell: number): boolean =>
    open[cell] === 1 && !(index[cell] >>> 0 < dead && deadEnds[index[cell]] === cell);
  let takesOne = ones >= others;
  // Until it meets a wall it goes straight, so that open ground gets a route with one turn.
  let hasMetWall = false;
  for (let depth = 0; depth < steps; ) {
    const cell = cells[depth];
    if (hasMetWall && (takesOne ? 2 * ones < others : 2 * others < ones)) takesOne = !takesOne;
    if (!(takesOne ? ones > 0 && isFree(cell + one.shift) : others > 0 && isFree(cell + other.shift))) {
      hasMetWall = true;
      takesOne = !takesOne;
      if (!(takesOne ? ones > 0 && isFree(cell + one.shift) : others > 0 && isFree(cell + other.shift))) {
        if (depth === 0 || dead === steps) return false;
        index[cell] = dead;
        deadEnds[dead++] = cell;
        if (cell - cells[--depth] === one.shift) ones++;
        else others++;
        continue;
      }
    }
    cells[++depth] = cell + (takesOne ? one.shift : other.shift);
    if (takesOne) ones--;
    else others--;
  }
  return true;
}
