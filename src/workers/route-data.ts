import type { Movement } from "../model/movement.js";
import type { Point } from "../model/point.js";
import { BuiltRoute, methodsOf, type PricedPath, pricedPathOf, type Route } from "../model/route.js";

/** A route without its methods, and with the path that they follow. Its measures need cells that may be edited since. */
export interface RouteData extends Omit<Route, "cells" | "stops" | "steps"> {
  readonly priced: PricedPath;
}

export function dataOf(route: Route): RouteData {
  return { ...route, priced: pricedPathOf(route) };
}

export function routeFrom(data: RouteData, { lattice, hops }: Movement): Route {
  const { cost, distance, turns, moves, waypoints, priced, ...others } = data;
  const route = new BuiltRoute(cost, distance, turns, moves, waypoints as Point[], methodsOf(lattice, hops, priced));
  return Object.assign(route, others);
}
