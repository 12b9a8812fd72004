// The same relaxation for a flood. A tree found without a limit is the right one with it, if every route in it meets
// the limit. So a flood starts with no limit on a later measure, and takes on each one only once its tree has broken it.

import { type Algorithm, firstAnswer, PASS } from "../../problem/algorithm.js";
import { impliedLimits, laterLimitsOf } from "../../problem/implied-limits.js";
import { type Limits, NO_LIMITS } from "../../problem/limits.js";
import { EVERYTHING, Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import { type Problem, problemOf } from "../../problem/problem.js";
import type { Tree } from "../../trees/tree.js";
import { meetsLimit } from "./tree-limits.js";

/** Each trial flood goes this many times as far as the last, while it covers at most one cell in `CELLS_PER_TRIAL`. */
const WIDENING = 4;
const CELLS_PER_TRIAL = 8;

/** The floods must handle everything. */
export function looseFloodOver(floods: readonly Algorithm<Tree>[]): Algorithm<Tree> {
  return {
    handles: EVERYTHING,
    solve: (problem) => (problem.needs & Need.OtherLimit ? solve(problem, floods) : PASS),
  };
}

function solve(problem: Problem, floods: readonly Algorithm<Tree>[]): Tree | typeof PASS {
  const { query, view, measures, limits } = problem;
  const [first] = measures;
  const cutOff = impliedLimits(problem)[first];
  const later = laterLimitsOf(problem);
  const taken: Partial<Record<Measure, number>> = {};
  const cutOffs = [...trialCutOffs(problem).filter((trial) => trial < cutOff), cutOff];
  while (later.some((measure) => taken[measure] === undefined)) {
    const simpler = problemOf({ ...query, limits: { ...NO_LIMITS, ...taken, [first]: cutOffs[0] } as Limits }, view);
    const tree = firstAnswer(floods, simpler);
    const broken = later.find(
      (measure) => taken[measure] === undefined && !meetsLimit(problem, simpler, tree, measure),
    );
    if (broken !== undefined) taken[broken] = limits[broken];
    else if (cutOffs.length > 1) cutOffs.shift();
    else return tree;
  }
  return PASS;
}

/** A tight limit on a count may keep the flood small. These cut-offs show that it binds, before the whole map is flooded. */
function trialCutOffs({ view, measures, limits, cheapest }: Problem): number[] {
  const [first] = measures;
  const count = Math.min(first === "turns" ? Infinity : limits.turns, first === "moves" ? Infinity : limits.moves);
  const cutOffs: number[] = [];
  for (let hops = WIDENING * (count + 1); CELLS_PER_TRIAL * (2 * hops) ** 2 < view.open.length; hops *= WIDENING) {
    cutOffs.push(first === "cost" ? hops * cheapest : hops);
  }
  return cutOffs;
}
