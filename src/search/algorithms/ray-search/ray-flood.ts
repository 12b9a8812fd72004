import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import { CostTree } from "../../trees/cost-tree.js";
import type { Tree } from "../../trees/tree.js";
import { withScratch } from "../../view/scratch.js";
import { checkFloodFits } from "../flood-size.js";
import { probeFloodByHeading } from "../heading-search/heading-search.js";
import { EXPANDED, type Scores, SOURCE, scoresOf } from "../scores.js";
import { floodWithFreeTurns } from "./free-turns.js";
import { raySearch } from "./ray-search.js";
import { ONE_STEP, Rays } from "./rays.js";

const AT_ONCE = 1024;

/** The ray search with no goals, to its end. In reverse it needs free turns, since it keeps one route for each cell. */
export const rayFlood: Algorithm<Tree> = {
  handles: raySearch.handles | Need.OpenEnds | Need.Reverse | Need.GoalCosts | Need.Links,
  solve(problem: Problem): Tree | typeof PASS {
    const { view, needs } = problem;
    if (needs & Need.TurnPrice && needs & (Need.Reverse | Need.OpenEnds | Need.Links)) return PASS;
    // A small room of a huge map doesn't wait for scratch space for all of it.
    const probed = view.open.length > 2 ** 21 ? probeFloodByHeading(problem) : PASS;
    if (probed !== PASS) return probed;
    checkFloodFits(problem, needs & Need.TurnPrice ? 26 : 22);
    const traversal = new Traversal(problem);
    const scores = scoresOf(view.terrain);
    return withScratch(scores, view, () => {
      if (needs & Need.TurnPrice) new Rays(problem, scores).run();
      else floodWithFreeTurns(problem, traversal, scores);
      return treeOf(problem, traversal, scores);
    });
  },
};

function treeOf({ view, needs }: Problem, traversal: Traversal, scores: Scores): Tree {
  const touched = scores.touchedCells();
  const count = touched?.length ?? view.open.length;
  const cellIndex = CellIndex.around(view, count, () => touched as Int32Array);
  const tree = new CostTree(traversal, cellIndex, (needs & Need.TurnPrice) !== 0);
  for (let i = 0; i < count; i += AT_ONCE) copyScores(scores, tree, touched, i, Math.min(count, i + AT_ONCE));
  for (const { from, to } of view.links?.all() ?? []) {
    const cell = traversal.sign > 0 ? to : from;
    const link = Number.isFinite(scores.best[cell]) ? scores.linkTo(view, cell, traversal.sign) : undefined;
    if (link !== undefined) tree.links.set(cellIndex.indexOfCell(cell), link);
  }
  for (const { x, y } of traversal.sources) {
    if (!view.isOpen({ x, y })) tree.costs[cellIndex.indexAt(x, y)] = traversal.costAt(view.cellAt(x, y));
  }
  return tree;
}

/** For a range of these cells, or with null of all cells. */
function copyScores({ best, via }: Scores, tree: CostTree, cells: Int32Array | null, start: number, end: number): void {
  const { costs, hops, lengths, cellIndex } = tree;
  for (let i = start; i < end; i++) {
    const cell = cells === null ? i : cells[i];
    const score = best[cell];
    if (score < 0 || score === Infinity) continue;
    const index = cellIndex.indexOfCell(cell);
    const run = via[cell] & ~EXPANDED;
    costs[index] = score;
    hops[index] = run === SOURCE ? 0 : (run & (ONE_STEP - 1)) + 1;
    if (lengths !== null) lengths[index] = (run / ONE_STEP) | 0;
  }
}
