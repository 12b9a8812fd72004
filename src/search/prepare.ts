import { copyPiece } from "../model/define-piece.js";
import { TurnwiseError } from "../model/error.js";
import { type Grid, terrainOf } from "../model/grid.js";
import { withinMemory } from "../model/limits.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import type { Terrain } from "../model/terrain.js";
import { FASTEST_FIRST } from "./algorithms/fastest-first.js";
import { jumpSearchWith } from "./algorithms/jump-search/jump-search.js";
import { ALGORITHMS, answer } from "./find-route.js";
import { LandmarkGraph } from "./planner/graph.js";
import { LandmarkChooser } from "./planner/heuristic.js";
import { Landmarks } from "./planner/landmarks.js";
import { searchByLookahead } from "./planner/lookahead-search.js";
import { RepairBudget } from "./planner/repair-budget.js";
import { diveIfLikely, fromBetterEnd, likeliestGoalFirst } from "./planner/strategies.js";
import type { PlannerOptions, PrepareOptions, RouteOptions } from "./problem/options.js";
import { checkCall, checkOptions, OPTION_NAMES, type Query, readQuery } from "./problem/query.js";
import { readSettings, type Settings } from "./problem/settings.js";
import { erode } from "./view/erosion.js";
import { regionsOf } from "./view/regions.js";

/** Finds routes on one grid for one kind of unit. It follows every edit of the grid by itself. */
export interface Planner {
  /**
   * As good a route as `findRoute` gives with the planner's options and these, though ties may break differently.
   * @throws as `findRoute` does, and `BAD_OPTION` for an option that belongs to `prepare`.
   */
  findRoute(from: Point | readonly Point[], to: Point | readonly Point[], options?: PlannerOptions): Route | null;
}

const PREPARED: readonly string[] = ["piece", "size", "turnCost", "minimize"] satisfies (keyof PrepareOptions)[];
const PER_ROUTE = /* @__PURE__ */ OPTION_NAMES.filter((name) => !PREPARED.includes(name));

/**
 * Studies a grid once, so that routes which minimise cost first are found several times as fast.
 * It takes time linear in the cells, and keeps 34 bytes for each square, or 68 for each hexagon. For another first
 * measure it keeps nothing. While the grid has links, a planner is no faster than `findRoute`.
 * @throws `BAD_OPTION`, `BAD_PIECE`, or `TOO_LARGE` past about 2^26 squares or 2^25 hexagons.
 */
export function prepare(grid: Grid, options: PrepareOptions = {}): Planner {
  checkOptions(options, OPTION_NAMES, "the options");
  refuseMisplaced(options, PER_ROUTE, "differ from route to route. Give it to planner.findRoute");
  const cells = terrainOf(grid);
  const { size, turnCost, minimize } = options;
  const piece = copyPiece(options.piece);
  const settings = readSettings({ piece, size, turnCost, minimize }, cells, false);
  const [first, second] = settings.measures;
  const fixed: RouteOptions = { piece, size: settings.size, turnCost, minimize: second ? [first, second] : first };
  const solve = withinMemory(() => solverFor(erode(cells, settings.size), settings));
  return {
    findRoute(from, to, more?: PlannerOptions, ...others: unknown[]): Route | null {
      checkCall(from, more, others, "planner.findRoute(from, to, options), which returns the route");
      if (more === undefined) return solve(readQuery(grid, from, to, fixed, settings));
      checkOptions(more, OPTION_NAMES, "the options");
      refuseMisplaced(more, PREPARED, "not change for a planner. Give it to prepare, once for each kind of unit");
      const joined = join(fixed, more);
      return solve(readQuery(grid, from, to, joined, readSettings(joined, terrainOf(grid), false)));
    },
  };
}

function solverFor(terrain: Terrain, { movement, turning, measures }: Settings): (query: Query) => Route | null {
  if (measures[0] !== "cost" || movement.hops.length === 0) return (query) => answer(query, ALGORITHMS);
  const landmarks = new Landmarks(terrain, new LandmarkGraph(movement, turning));
  regionsOf(terrain, movement).learnAll();
  const repairBudget = new RepairBudget(landmarks);
  const chooser = new LandmarkChooser(landmarks);
  const jumpSearch = jumpSearchWith((problem, table) => searchByLookahead(chooser, problem, table));
  const plain = Object.values({ ...FASTEST_FIRST, jumpSearch });
  const oneGoal = [diveIfLikely(chooser), fromBetterEnd(chooser, plain), ...plain];
  const algorithms = [likeliestGoalFirst(chooser, oneGoal), ...oneGoal];
  return (query) => {
    withinMemory(() => repairBudget.spend(query.terrain, chooser.reads));
    chooser.reads = 0;
    return answer({ ...query, landmarks: chooser }, algorithms);
  };
}

/** Options are read by name, as `findRoute` reads them, since a spread would lose those that are inherited. */
function join(fixed: RouteOptions, more: PlannerOptions): RouteOptions {
  const joined: Record<string, unknown> = { ...fixed };
  for (const name of PER_ROUTE) {
    const value = more[name as keyof PlannerOptions];
    if (value !== undefined) joined[name] = value;
  }
  return joined;
}

function refuseMisplaced(options: RouteOptions, misplaced: readonly string[], advice: string): void {
  const name = misplaced.find((each) => options[each as keyof RouteOptions] !== undefined);
  if (name !== undefined) throw new TurnwiseError("BAD_OPTION", `\`${name}\` may ${advice}.`);
}
