import type { Route } from "./route.js";

/** A route that passes some stops. */
export interface Tour extends Route {
  /** The stops' indexes, in the order in which it takes them. */
  readonly order: readonly number[];
  /** For each entry of `order`, the index in `cells()` and `steps()` at which the route is at that stop. */
  readonly visits: readonly number[];
}

/** None for a route that is no tour. */
export function visitsOf(route: Route): readonly number[] {
  return (route as Partial<Tour>).visits ?? [];
}
