import type { Link } from "../../../model/links.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Course } from "../../problem/course.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { CostTree } from "../../trees/cost-tree.js";
import { Footprint } from "../../trees/footprint.js";
import type { Tree } from "../../trees/tree.js";
import { drawOn } from "../../view/scratch.js";
import { probeFloodByHeading } from "../heading-search/heading-search.js";
import { type Bests, bestsOf, ORIGIN } from "./bests.js";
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
    const course = new Course(problem);
    const bests = bestsOf(view.terrain);
    return drawOn(bests, view, () => {
      const taken = new Map<number, Link>();
      if (needs & Need.TurnPrice) new Rays(problem, bests).run();
      else floodWithFreeTurns(problem, course, bests, taken);
      return treeOf(problem, course, bests, taken);
    });
  },
};

function treeOf(
  { view, needs }: Problem,
  course: Course,
  { values, runs, touched, touchedCount }: Bests,
  taken: ReadonlyMap<number, Link>,
): Tree {
  const footprint = Footprint.around(view, touchedCount, () => touched.subarray(0, touchedCount));
  const tree = new CostTree(course, footprint, (needs & Need.TurnPrice) !== 0);
  const { costs, hops, lengths } = tree;
  // Where that is much of the map, its own order is kinder to the cache than the flood's.
  const inOrder = 4 * touchedCount > runs.length;
  for (let i = 0, count = inOrder ? runs.length : touchedCount; i < count; i++) {
    const cell = inOrder ? i : touched[i];
    const cost = values[cell << 1];
    if (cost < 0 || cost === Infinity) continue;
    const place = footprint.placeOfCell(cell);
    costs[place] = cost;
    hops[place] = runs[cell] & ORIGIN ? 0 : (runs[cell] & 7) + 1;
    if (lengths !== null) lengths[place] = runs[cell] >> 4;
  }
  for (const [cell, link] of taken) {
    if ((runs[cell] & 63) === BY_LINK) tree.links.set(footprint.placeOfCell(cell), link);
  }
  for (const { x, y } of course.origins) {
    if (!view.isOpen({ x, y })) costs[footprint.placeOf(x, y)] = course.costAt(view.cellAt(x, y));
  }
  return tree;
}
