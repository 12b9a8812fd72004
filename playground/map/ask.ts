import {
  type Field,
  type Flow,
  type FlowOptions,
  findRoute,
  flowTo,
  type Grid,
  type ReachOptions,
  type Route,
  type RouteOptions,
  reach,
} from "turnwise";
import { optionsOf } from "./options.js";
import type { Query } from "./state.js";

export interface Finding {
  readonly route: Route | null;
  readonly field?: Field;
  readonly flow?: Flow;
  readonly ms: number;
}

/** Runs the searches of a query in force. */
export function ask(grid: Grid, query: Query): Finding[] {
  return optionsOf(query).map((options) => search(grid, query, options));
}

function search(grid: Grid, { view, starts, goals, heading }: Query, options: RouteOptions): Finding {
  const began = performance.now();
  const timed = <Found extends object>(found: Found): Found & { ms: number } => ({
    ...found,
    ms: performance.now() - began,
  });
  if (view === "reach") {
    const found = timed({ field: reach(grid, starts, options as ReachOptions) });
    return { ...found, route: found.field.routeTo(goals[0]) };
  }
  if (view === "flow") {
    const found = timed({ flow: flowTo(grid, goals, options as FlowOptions) });
    return { ...found, route: found.flow.routeFrom(starts[0], heading) };
  }
  return timed({ route: findRoute(grid, starts, goals, options) });
}
