// The same relaxation for a flood. A tree found without a limit is the right one with it, if every route in it meets
// the limit. So a flood starts with no `maxRun` and no limit on a later measure, and takes on each one only once its tree has broken it.

import { type Algorithm, firstAnswer, PASS } from "../../problem/algorithm.js";
import { impliedLimits, laterLimitsOf } from "../../problem/implied-limits.js";
import { EVERYTHING, Need } from "../../problem/needs.js";
import { type Problem, problemOf } from "../../problem/problem.js";
import type { Tree } from "../../trees/tree.js";
import { type Limited, meetsLimit } from "./tree-limits.js";

/** Each trial flood goes this many times as far as the last, while it covers at most one cell in `CELLS_PER_TRIAL`. */
const WIDENING = 4;
const CELLS_PER_TRIAL = 8;

/** The floods must handle everything. */
export function looseFloodOver(floods: readonly Algorithm<Tree>[]): Algorithm<Tree> {
  return {
    handles: EVERYTHING,
    solve: (problem) => (problem.needs & (Need.OtherLimit | Need.Runs) ? solve(problem, floods) : PASS),
  };
}

function solve(problem: Problem, floods: readonly Algorithm<Tree>[]): Tree | typeof PASS {
  const { query, view, measures, limits, maxRun } = problem;
  const [first] = measures;
  const cutOff = impliedLimits(problem)[first];
  const cutOffs = [...trialCutOffs(problem).filter((trial) => trial < cutOff), cutOff];
  const dropped = new Set<Limited>(laterLimitsOf(problem));
  if (maxRun < Infinity) dropped.add("run");
  while (dropped.size > 0) {
    const kept = { ...limits, [first]: cutOffs[0] };
    for (const measure of dropped) if (measure !== "run") kept[measure] = Infinity;
    const simpler = problemOf({ ...query, limits: kept, maxRun: dropped.has("run") ? Infinity : maxRun }, view);
    const tree = firstAnswer(floods, simpler);
    const broken = [...dropped].find((measure) => !meetsLimit(problem, simpler, tree, measure));
    if (broken !== undefined) dropped.delete(broken);
    else if (cutOffs.length > 1) cutOffs.shift();
    else return tree;
  }
  return PASS;
}

/** A tight limit on a count or on runs may keep the flood small. These cut-offs show that it binds, before the whole map is flooded. */
function trialCutOffs({ view, measures, limits, maxRun, cheapest }: Problem): number[] {
  const [first] = measures;
  const count = Math.min(
    first === "turns" ? Infinity : limits.turns,
    first === "moves" ? Infinity : limits.moves,
    maxRun,
  );
  const cutOffs: number[] = [];
  for (let hops = WIDENING * (count + 1); CELLS_PER_TRIAL * (2 * hops) ** 2 < view.open.length; hops *= WIDENING) {
    cutOffs.push(first === "cost" ? hops * cheapest : hops);
  }
  return cutOffs;
}
