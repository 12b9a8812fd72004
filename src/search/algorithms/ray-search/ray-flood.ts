import type { Link } from "../../../model/links.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import { CostTree } from "../../trees/cost-tree.js";
import type { Tree } from "../../trees/tree.js";
import { withScratch } from "../../view/scratch.js";
import { probeFloodByHeading } from "../heading-search/heading-search.js";
import { type Bests, bestsOf, SOURCE } from "./bests.js";
import { BY_LINK, floodWithFreeTurns } from "./free-turns.js";
import { raySearch } from "./ray-search.js";
import { Rays } from "./rays.js";

/** The ray search with no goals, to its end. In reverse it needs free turns, since it keeps one route for each cell. */
export const rayFlood: Algorithm<Tree> = {
  handles: raySearch.handles | Need.OpenEnds | Need.Reverse | Need.GoalCosts | Need.Links,
  solve(problem: Problem): Tree | typeof PASS {
    const { view, needs } = problem;
    if (needs & Need.TurnPrice && needs & (Need.Reverse | Need.OpenEnds | Need.Links)) return PASS;
    // A small room of a huge map doesn't wait for scratch space for all of it.
    const probed = view.open.length > 2 ** 21 ? probeFloodByHeading(problem) : PASS;
    if (probed !== PASS) return probed;
    const traversal = new Traversal(problem);
    const bests = bestsOf(view.terrain);
    return withScratch(bests, view, () => {
      const taken = new Map<number, Link>();
      if (needs & Need.TurnPrice) new Rays(problem, bests).run();
      else floodWithFreeTurns(problem, traversal, bests, taken);
      return treeOf(problem, traversal, bests, taken);
    });
  },
};

function treeOf(
  { view, needs }: Problem,
  traversal: Traversal,
  { values, runs, touched, touchedCount }: Bests,
  taken: ReadonlyMap<number, Link>,
): Tree {
  const cellIndex = CellIndex.around(view, touchedCount, () => touched.subarray(0, touchedCount));
  const tree = new CostTree(traversal, cellIndex, (needs & Need.TurnPrice) !== 0);
  const { costs, hops, lengths } = tree;
  // Where that is much of the map, its own order is kinder to the cache than the flood's.
  const inOrder = 4 * touchedCount > runs.length;
  for (let i = 0, count = inOrder ? runs.length : touchedCount; i < count; i++) {
    const cell = inOrder ? i : touched[i];
    const cost = values[cell << 1];
    if (cost < 0 || cost === Infinity) continue;
    const index = cellIndex.indexOfCell(cell);
    costs[index] = cost;
    hops[index] = runs[cell] & SOURCE ? 0 : (runs[cell] & 7) + 1;
    if (lengths !== null) lengths[index] = runs[cell] >> 4;
  }
  for (const [cell, link] of taken) {
    if ((runs[cell] & 63) === BY_LINK) tree.links.set(cellIndex.indexOfCell(cell), link);
  }
  for (const { x, y } of traversal.sources) {
    if (!view.isOpen({ x, y })) costs[cellIndex.indexAt(x, y)] = traversal.costAt(view.cellAt(x, y));
  }
  return tree;
}
