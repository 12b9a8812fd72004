import type { Grid } from "../model/grid.js";
import type { Point } from "../model/point.js";
import { BackwardPath, buildRoute, LINK, type Path } from "../model/route.js";
import type { Tour } from "../model/tour.js";
import { checkCall, positioned, type Query } from "./problem/query.js";
import { bestOrder } from "./tours/best-order.js";
import { FacingLegs } from "./tours/facing-legs.js";
import { follow, plainLegs } from "./tours/legs.js";
import { type Itinerary, readTourArguments, type TourOptions } from "./tours/tour-query.js";
import { withView } from "./view/view.js";

/**
 * The best route that passes every stop, or `null` where there is none, as with a stop on a wall.
 * The facing carries through a stop, so a reversal there is a turn.
 *
 * A given order takes a search for each stop. The best order takes a few for each stop, and then time and
 * memory that double with each stop.
 * @throws as `findRoute` does, and `TOO_LARGE` past 16 stops in the best order or 1,000 in a given one.
 */
export function findTour(
  grid: Grid,
  from: Point | readonly Point[],
  stops: readonly Point[],
  options?: TourOptions,
): Tour | null;
export function findTour(
  grid: Grid,
  from: Point | readonly Point[],
  stops: readonly Point[],
  options: TourOptions = {},
  ...extra: unknown[]
): Tour | null {
  checkCall(from, options, extra, "findTour(grid, from, stops, options), which returns the route");
  const { query, itinerary } = readTourArguments(grid, from, stops, options);
  return answerTour(positioned(query, false), itinerary);
}

export function answerTour(query: Query, { stops, order: asked, endsAtLastStop }: Itinerary): Tour | null {
  const { movement, turning, measures } = query;
  return withView(query, (view) => {
    const ends = query.goalPoints.filter((end) => view.isOpen(end));
    if (stops.some((stop) => !view.isOpen(stop)) || (ends.length === 0 && !endsAtLastStop)) return null;
    const isByCost = measures[0] === "cost";
    const legs = isByCost && turning.most === 0 ? plainLegs(query, view) : new FacingLegs(query, view);
    const starts = query.starts.map(({ x, y }) => ({ x, y, facing: turning.heading, value: 0 }));
    const isGiven = asked === "given" || stops.length <= 1;
    const order = isGiven
      ? [...stops.keys()]
      : bestOrder({ legs, starts, stops, ends, arrive: turning.arrive, isByCost });
    if (order === null) return null;
    const inOrder = order.map((stop) => stops[stop]);
    const lastStop = stops.length > 0 ? inOrder.slice(-1) : query.starts;
    const end = follow(legs, starts, inOrder, endsAtLastStop ? lastStop : ends);
    if (end === null) return null;
    const paths: Path[] = [];
    for (let { leg } = end; leg !== undefined; { leg } = leg.from) paths.unshift(leg.path);
    return Object.assign(buildRoute(view, movement.hops, turning, join(paths)), { order, visits: visitsAlong(paths) });
  });
}

function join(paths: readonly Path[]): Path {
  const whole = new BackwardPath();
  for (const { runs, links = [] } of paths.toReversed()) {
    for (let i = runs.length - 2, link = links.length; i >= 0; i -= 2) {
      if (runs[i] === LINK) whole.prependLink(links[--link]);
      else whole.prepend(runs[i], runs[i + 1]);
    }
  }
  return whole.from(paths[0].start);
}

/** The hops and links up to the end of each leg but the last. */
function visitsAlong(paths: readonly Path[]): number[] {
  let hops = 0;
  return paths.slice(0, -1).map(({ runs }) => {
    for (let i = 1; i < runs.length; i += 2) hops += runs[i];
    return hops;
  });
}
