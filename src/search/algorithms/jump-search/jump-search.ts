// Jump point search (Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", 2011), with the bit
// scans of their "Improving Jump Point Search" (2014). It is A* over the steps that rules.ts doesn't prune. On plain
// ground those leave one way to go on, or for a leading run one more to each side. So a run needs no queue until it
// comes to a jump point: a cell beside a corner, a change of cost, a toll, an exit, a fence or a link.

import type { Hop } from "../../../model/movement.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { EXITS_OR_FENCES, Need, TERRAIN_OR_TOLLS } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { costSummary } from "../../view/cost-summary.js";
import { irregularCellsOf } from "../../view/irregular.js";
import { wallCountsOf } from "../../view/wall-counts.js";
import { dialUnitOf } from "../dial-search/dial-search.js";
import { type JumpTable, jumpTableOf } from "./jump-table.js";
import { withQueryCells } from "./overlay.js";
import { jumpRulesOf } from "./rules.js";
import { JumpSearch } from "./search.js";

/** A diagonal of length 2 ties with two straight steps, which would prune nothing. So it is searched this much shorter. */
const SHORTENING = 2 ** -24;
/** With costs further apart, rounding in a route's sum could pass the margin of rules.ts. */
const WIDEST_COSTS = 2 ** 20;

const FEW_IRREGULAR = 0.01;

/** The least cost 4-way or 8-way, with any rule on flanks and a diagonal of length 1 to 2. */
export const jumpSearch: Algorithm = /* @__PURE__ */ jumpSearchWith(null);

/** A planner's own search, which is tried first where there is one goal and no avoided cell. */
type Prepared = (problem: Problem, table: JumpTable) => Path | null | typeof PASS;

/** Tests pass a `pays` that is always true. */
export function jumpSearchWith(prepared: Prepared | null, pays: typeof paysOff = paysOff): Algorithm {
  return {
    handles:
      Need.LeastCost | TERRAIN_OR_TOLLS | EXITS_OR_FENCES | Need.EightWay | Need.Flanks | Need.Lengths | Need.Links,
    solve(problem: Problem): Path | null | typeof PASS {
      const { view, movement, turning, needs, cutOff } = problem;
      const diagonal = movement.shape === "4-way" ? 2 : movement.hops[0].length;
      const isEven = ({ direction, length }: Hop): boolean => length === (direction & 1 ? diagonal : 1);
      if (needs & Need.Lengths && (diagonal < 1 || !movement.hops.every(isEven))) return PASS;
      const { least, most } = costSummary(view.terrain);
      if (most + (view.tolls?.most ?? 0) > WIDEST_COSTS * least || !pays(problem)) return PASS;
      if (movement.shape === "4-way" || diagonal < 2 - SHORTENING) return jump(problem, diagonal, prepared);
      // All lengths must be whole, and a whole route must be shortened by less than 1.
      if (diagonal !== 2 || needs & (Need.Links | TERRAIN_OR_TOLLS) || view.open.length * SHORTENING > 1) return PASS;
      const path = jump(problem, 2 - SHORTENING, null);
      return path && buildRoute(view, movement.hops, turning, path).cost <= cutOff ? path : null;
    },
  };
}

/**
 * Whether this is likely to beat a search of every cell. Most irregular cells and most corners are jump points. Among many
 * corners it still wins while the heuristic keeps it to a narrow band, which it does unless much of the map is irregular.
 */
function paysOff(problem: Problem): boolean {
  const { view, needs } = problem;
  if ((needs & (TERRAIN_OR_TOLLS | EXITS_OR_FENCES)) === 0) return true;
  const irregular = irregularCellsOf(view.terrain)?.count ?? 0;
  const { openCells, corners } = wallCountsOf(view.terrain);
  if (irregular < FEW_IRREGULAR * openCells) return true;
  const isDial = (needs & (Need.EightWay | Need.Lengths | Need.Links)) === 0 && dialUnitOf(problem) > 0;
  return irregular + corners < (isDial ? 0.15 : 0.4) * openCells;
}

function jump(problem: Problem, diagonal: number, prepared: Prepared | null): Path | null {
  const { view, movement, goals } = problem;
  const rules = jumpRulesOf(movement, diagonal);
  const table = jumpTableOf(view.terrain, rules);
  if (view.avoided.length > 0 || goals.cells.length > 1) {
    return withQueryCells(table, view, goals.cells, () => new JumpSearch(problem, diagonal, table).solve());
  }
  const path = prepared === null ? PASS : prepared(problem, table);
  return path === PASS ? new JumpSearch(problem, diagonal, table).solve() : path;
}
