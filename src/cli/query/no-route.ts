import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { findRoute } from "../../search/find-route.js";
import { findTour } from "../../search/find-tour.js";
import type { RouteOptions } from "../../search/problem/options.js";
import { readArguments } from "../../search/problem/query.js";
import type { TourOptions } from "../../search/tours/tour-query.js";
import { diagnose } from "../../search/why-no-route.js";
import { withFlags } from "../io/terminal.js";
import type { Units } from "../map/units.js";
import type { Clearance } from "./radius.js";

/**
 * Why there is no route, in the words of the flags, or "" where there is one. `grid` is the map as it was read.
 * `subject` stands in for the name of a goal.
 */
export function reasonFor(
  grid: Grid,
  units: Units,
  starts: readonly Point[],
  goals: readonly Point[],
  options: RouteOptions,
  clearance: Clearance | undefined,
  subject?: string,
): string {
  const why = diagnose(readArguments(clearance?.inflated ?? grid, starts, goals, options));
  if (why === null) return "";
  const tooNear = clearance?.whyBlocked(goals, "goal", subject);
  if (tooNear) return tooNear;
  if (clearance && why.cause !== "limit" && findRoute(grid, starts, goals, options)?.reached)
    return clearance.tooNarrow;
  const words = withFlags(why.words);
  if (why.goal) return `${subject ?? `The goal ${units.name(why.goal)}`} ${words}`;
  return why.measure === "cost" && units.cellWidth
    ? `${words} Costs count cells, each ${units.cellWidth} wide.`
    : words;
}

/** For a tour that has no route: a stop or an end that is out of reach by itself, or else the rule that links them badly. */
export function whyNoTour(
  grid: Grid,
  units: Units,
  starts: readonly Point[],
  stops: readonly Point[],
  options: TourOptions,
  clearance: Clearance | undefined,
): string {
  const { order, to, arrive, ...shared } = options;
  for (const stop of stops) {
    const reason = reasonFor(grid, units, starts, [stop], shared, clearance, "It");
    if (reason) return `No route reaches the stop ${units.name(stop)}. ${reason}`;
  }
  const reason = to && reasonFor(grid, units, starts, [to].flat(), { ...shared, arrive }, clearance);
  if (reason) return `No route reaches the end. ${reason}`;
  if (clearance !== undefined && findTour(grid, starts, stops, options) !== null) return clearance.tooNarrow;
  const cause =
    findTour(grid, starts, stops, { ...options, turnCost: 0, minimize: "cost" }) !== null
      ? "--turn-cost forbids a turn that is needed"
      : "one-way cells, links or the piece's moves leave no way on from one of them";
  return `Each stop can be reached, but not all in ${order === "given" ? "this order" : "one route"}: ${cause}.`;
}
