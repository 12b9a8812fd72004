import { readPiece } from "../model/define-piece.js";
import { TurnwiseError } from "../model/error.js";
import { refuseExtra } from "../model/extra-arguments.js";
import type { Grid } from "../model/grid.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import { FASTEST_FIRST } from "./algorithms/fastest-first.js";
import { answer } from "./find-route.js";
import { diveIfLikely, fromBetterEnd, likeliestGoalFirst } from "./planner/aim.js";
import { LandmarkGuides } from "./planner/guides.js";
import { Landmarks } from "./planner/landmarks.js";
import { Network } from "./planner/network.js";
import { Upkeep } from "./planner/upkeep.js";
import type { PlannerOptions, PrepareOptions, RouteOptions } from "./problem/options.js";
import { checkCall, checkOptions, NO_START, OPTION_NAMES, type Query, readQuery } from "./problem/query.js";

/** Finds routes on one grid for one kind of unit. It follows every edit of the grid by itself. */
export interface Planner {
  /**
   * As good a route as `findRoute` gives with the planner's options and these, though ties may break differently.
   * @throws as `findRoute` does, and `BAD_OPTION` for an option that belongs to `prepare`.
   */
  findRoute(from: Point | readonly Point[], to: Point | readonly Point[], options?: PlannerOptions): Route | null;
}

const PREPARED = ["piece", "size", "turnCost", "minimize"] as const satisfies readonly (keyof PrepareOptions)[];

/**
 * Studies a grid once, so that routes which minimise cost first are found several times as fast.
 * It takes time linear in the cells, and keeps 32 bytes for each. Where that can't help, it keeps nothing.
 * @throws `BAD_OPTION`, `BAD_PIECE`, or `TOO_LARGE` past 2^26 cells.
 */
export function prepare(grid: Grid, options?: PrepareOptions): Planner;
export function prepare(grid: Grid, options: PrepareOptions = {}, ...extra: unknown[]): Planner {
  refuseExtra(extra, "prepare(grid, options)");
  checkOptions(options, OPTION_NAMES, "the options");
  refuseMisplaced(options, (name) => !isPrepared(name), "differ from route to route. Give it to planner.findRoute");
  const first = readQuery(grid, NO_START, [], options);
  const { size, measures } = first;
  const fixed = { piece: readPiece(options.piece ?? "4-way"), size, turnCost: options.turnCost, minimize: measures };
  const solve = solverFor(first);
  return {
    findRoute(from, to, more?: PlannerOptions, ...others: unknown[]): Route | null {
      checkCall(from, more, others, "planner.findRoute(from, to, options), which returns the route");
      if (more === undefined) return solve(readQuery(grid, from, to, fixed as RouteOptions));
      checkOptions(more, OPTION_NAMES, "the options");
      refuseMisplaced(more, isPrepared, "not change for a planner. Give it to prepare, once for each kind of unit");
      return solve(readQuery(grid, from, to, { ...more, ...fixed } as RouteOptions));
    },
  };
}

function solverFor({ terrain, movement, turning, measures }: Query): (query: Query) => Route | null {
  const plain = Object.values(FASTEST_FIRST);
  if (measures[0] !== "cost" || movement.hops.length === 0) return (query) => answer(query, plain);
  const landmarks = new Landmarks(terrain, new Network(movement, turning));
  const upkeep = new Upkeep(landmarks);
  const guides = new LandmarkGuides(landmarks);
  const oneGoal = [diveIfLikely(guides), fromBetterEnd(guides, plain), ...plain];
  const algorithms = [likeliestGoalFirst(guides, oneGoal), ...oneGoal];
  let effort = 0;
  return (query) => {
    upkeep.keep(query.terrain, effort);
    guides.readings = 0;
    query.guides = guides;
    const route = answer(query, algorithms);
    effort = guides.readings + (route?.distance ?? 0) / 8;
    return route;
  };
}

function isPrepared(name: string): boolean {
  return (PREPARED as readonly string[]).includes(name);
}

function refuseMisplaced(options: object, isMisplaced: (name: string) => boolean, advice: string): void {
  for (const name in options) {
    if (options[name as keyof object] !== undefined && isMisplaced(name)) {
      throw new TurnwiseError("BAD_OPTION", `\`${name}\` may ${advice}.`);
    }
  }
}
