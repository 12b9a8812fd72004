import {
  type Field,
  findRoute,
  type Grid,
  type ReachOptions,
  type Route,
  type RouteOptions,
  reach,
  TurnwiseError,
} from "turnwise";
import { Problem } from "../page/problem.js";
import { optionsOf, type Query } from "./state.js";

export interface Finding {
  readonly route: Route | null;
  readonly field?: Field;
  readonly ms: number;
}

/** Runs a query's searches. */
export function ask(grid: Grid, query: Query): Finding[] {
  try {
    return optionsOf(query).map((options) => search(grid, query, options));
  } catch (error) {
    if (!(error instanceof TurnwiseError && error.code === "START_ON_WALL")) throw error;
    const { size } = query;
    const cause = size === 1 ? "The start is on a wall" : `A piece of ${size} × ${size} cells doesn't fit at the start`;
    throw new Problem(`${cause}. Move the start, or tick “Ends may be walls”.`);
  }
}

function search(grid: Grid, { view, starts, goals }: Query, options: RouteOptions): Finding {
  const began = performance.now();
  if (view !== "reach") return { route: findRoute(grid, starts, goals, options), ms: performance.now() - began };
  const field = reach(grid, starts, options as ReachOptions);
  const ms = performance.now() - began;
  return { route: field.routeTo(goals[0]), field, ms };
}
