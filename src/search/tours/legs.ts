import type { Point } from "../../model/point.js";
import { type Path, pricedPathOf } from "../../model/route.js";
import { FREE } from "../../model/turning.js";
import { ALGORITHMS } from "../find-route.js";
import type { Query } from "../problem/query.js";
import { solve } from "../solve.js";
import type { View } from "../view/view.js";

/** One way of being at a point: a start, a stop or the end. */
export interface Arrival extends Point {
  /** The direction of the last hop, or before any hop the heading. There is no turn on the spot at a stop. */
  readonly facing: number;
  /** The measure so far. At the end it includes the turn to `arrive`. */
  readonly value: number;
  /** The leg that led here. Only a search for one target gives it. */
  readonly leg?: { readonly from: Arrival; readonly path: Path } | undefined;
}

/** Finds the legs of a tour, which are its parts from one stop to the next. */
export interface Legs {
  /** The dominance margin: the most that one facing can lose against another, whatever comes next. */
  readonly margin: number;
  /** What a turn adds to the measure. */
  turn(from: number, to: number): number;
  /**
   * From the best of these sources: for each stop the arrivals that no other dominates, and the best at any end.
   * All the points are open.
   */
  search(sources: readonly Arrival[], stops: readonly Point[], ends: readonly Point[]): Arrivals;
}

export interface Arrivals {
  readonly atStops: readonly (readonly Arrival[])[];
  readonly atEnd: Arrival | null;
}

/** The end of the best route through stops in this order. Each search sets off from every useful facing at the stop before. */
export function follow(
  legs: Legs,
  starts: readonly Arrival[],
  stops: readonly Point[],
  ends: readonly Point[],
): Arrival | null {
  let arrivals = starts;
  for (const stop of stops) {
    [arrivals] = legs.search(arrivals, [stop], []).atStops;
    if (arrivals.length === 0) return null;
  }
  return legs.search(arrivals, [], ends).atEnd;
}

/** Where turns are free the facing is no matter, so each leg is a plain route. Its sources then have one value. */
export function plainLegs(query: Query, view: View): Legs {
  return {
    margin: 0,
    turn: () => 0,
    search(sources, stops, ends): Arrivals {
      const [from] = sources;
      const starts = sources.map(({ x, y }) => ({ x, y }));
      const arrive = (goalPoints: readonly Point[]): Arrival[] => {
        const route = solve({ ...query, starts, goalPoints }, view, ALGORITHMS);
        if (route === null) return [];
        const { x, y } = view.lattice.inward(route.waypoints[route.waypoints.length - 1]);
        const leg = stops.length <= 1 ? { from, path: pricedPathOf(route).path } : undefined;
        return [{ x, y, facing: FREE, value: from.value + route.cost, leg }];
      };
      return { atStops: stops.map((stop) => arrive([stop])), atEnd: arrive(ends)[0] ?? null };
    },
  };
}
