import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { findRoute } from "../../search/find-route.js";
import { findTour } from "../../search/find-tour.js";
import type { RouteOptions } from "../../search/problem/options.js";
import type { TourOptions } from "../../search/tours/tour-query.js";
import { whyNoRoute } from "../../search/why-no-route.js";
import { placeName, withFlags } from "../io/terminal.js";
import type { Clearance } from "./radius.js";

/** Why there is no route, in the words of the flags, or "" where there is one. `grid` is the map as it was read. */
export function reasonFor(
  grid: Grid,
  starts: readonly Point[],
  goals: readonly Point[],
  options: RouteOptions,
  clearance: Clearance | undefined,
): string {
  const why = whyNoRoute(clearance?.inflated ?? grid, starts, goals, options);
  if (why === null) return "";
  const isTooNarrow = clearance && why.cause !== "limit" && findRoute(grid, starts, goals, options)?.reached;
  return clearance?.whyBlocked(goals, "goal") || (isTooNarrow ? clearance.tooNarrow : withFlags(why.message));
}

/** For a tour that has no route: a stop or an end that is out of reach by itself, or else the rule that links them badly. */
export function whyNoTour(
  grid: Grid,
  starts: readonly Point[],
  stops: readonly Point[],
  options: TourOptions,
  clearance: Clearance | undefined,
): string {
  const { order, to, arrive, ...shared } = options;
  for (const stop of stops) {
    const reason = reasonFor(grid, starts, [stop], shared, clearance);
    if (reason) return `No route reaches the stop ${placeName(stop)}. ${reason.replace(/^The goal \(.*?\)/, "It")}`;
  }
  const reason = to && reasonFor(grid, starts, [to].flat(), { ...shared, arrive }, clearance);
  if (reason) return `No route reaches the end. ${reason}`;
  if (clearance !== undefined && findTour(grid, starts, stops, options) !== null) return clearance.tooNarrow;
  const cause =
    findTour(grid, starts, stops, { ...options, turnCost: 0, minimize: "cost" }) !== null
      ? "--turn-cost forbids a turn that is needed"
      : "one-way cells, links or the piece's moves leave no way on from one of them";
  return `Each stop can be reached, but not all in ${order === "given" ? "this order" : "one route"}: ${cause}.`;
}
