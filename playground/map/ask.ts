import {
  type Field,
  type Flow,
  type FlowOptions,
  findRoute,
  findTour,
  flowTo,
  type Grid,
  type ReachOptions,
  type Route,
  type RouteOptions,
  reach,
  type TourOptions,
} from "turnwise";
import { shown } from "../page/numbers.js";
import { Problem } from "../page/problem.js";
import { optionsOf, tourOptionsOf } from "./options.js";
import type { Query } from "./state.js";

/** The limits of `findTour`, whose own message speaks in code. */
const MOST_STOPS = { best: 16, given: 1000 };

export interface Finding {
  readonly route: Route | null;
  readonly field?: Field;
  readonly flow?: Flow;
  /** Of a tour: the goals' indices, as it takes them. */
  readonly order?: readonly number[] | undefined;
  readonly ms: number;
}

/** Runs the searches of a query in force. */
export function ask(grid: Grid, query: Query): Finding[] {
  return optionsOf(query).map((options) => search(grid, query, options));
}

function search(grid: Grid, query: Query, options: RouteOptions): Finding {
  const { view, starts, goals, heading } = query;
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
  if (view === "tour") {
    checkStops(query);
    const { piece, size, turnCost, arrive, avoid, minimize } = options as TourOptions;
    const rules = { piece, size, turnCost, heading, arrive, avoid, minimize };
    const route = findTour(grid, starts, goals, { ...rules, ...tourOptionsOf(query) });
    return timed({ route, order: route?.order });
  }
  return timed({ route: findRoute(grid, starts, goals, options) });
}

function checkStops({ goals, order }: Query): void {
  if (goals.length <= MOST_STOPS[order]) return;
  const limits = `${MOST_STOPS.best} in the best order, and ${shown(MOST_STOPS.given)} as they were placed`;
  throw new Problem(`There are ${shown(goals.length)} goals. A tour takes ${limits}: see “Order”.`);
}
