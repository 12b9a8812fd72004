import { TurnwiseError } from "../model/error.js";
import type { Grid } from "../model/grid.js";
import { checkInside, type Point } from "../model/point.js";
import { quote } from "../model/quote.js";
import type { Route } from "../model/route.js";
import { visitsOf } from "../model/tour.js";
import { walksOf } from "../model/walks.js";
import { type SightOptions, squareTerrainOf, withSight } from "./arguments.js";
import { pull } from "./pull.js";
import { Segments } from "./segments.js";

/**
 * Some of a route's cells, in order, with both ends and a tour's stops, to be joined by straight lines. Each segment
 * lies on the route or is a shortcut: one that is in sight, crosses no one-way cell or toll, skips no link, and is no
 * dearer than the stretch that it replaces. No other point of the result can be dropped.
 * It is usually close to the shortest line at any angle, with no promise.
 * It keeps no heading, arrival, forbidden turn or limit on runs that the route was found under.
 * Where a route comes back to a cell, the same point may come twice in a row.
 * @throws `BAD_OPTION`, also for what is no route. `OUTSIDE_GRID`, `BAD_POINT`, or `BAD_MAP` on hexagons.
 */
export function smooth(grid: Grid, route: Route, options: SightOptions = {}): Point[] {
  const terrain = squareTerrainOf(grid, "smooth");
  if (typeof route?.cells !== "function" || typeof route.cost !== "number") throw notARoute(route);
  const cells = route.cells();
  for (const { x, y } of cells) checkInside(terrain, x, y, "The route's cell");
  const walks = walksOf(cells, route.links);
  const stops = new Set(visitsOf(route).map((visit) => cells[visit]));
  return withSight(terrain, [...cells.slice(0, 1), ...cells.slice(-1)], options, (view, radius) => {
    const pulled = (leg: readonly Point[]): Point[] => pull(new Segments(view, leg, radius)).map((index) => leg[index]);
    return walks.flatMap((walk) => legsOf(walk, stops).flatMap((leg, i) => pulled(leg).slice(i > 0 ? 1 : 0)));
  });
}

/** A walk cut at each stop of a tour, which then ends one leg and begins the next. */
function legsOf(walk: readonly Point[], stops: ReadonlySet<Point>): (readonly Point[])[] {
  const legs: Point[][] = [];
  let first = 0;
  for (let i = 1; stops.size > 0 && i < walk.length - 1; i++) {
    if (!stops.has(walk[i])) continue;
    legs.push(walk.slice(first, i + 1));
    first = i;
  }
  return [...legs, walk.slice(first)];
}

function notARoute(given: unknown): TurnwiseError {
  let advice = "Pass what findRoute returned.";
  if (given === null) advice = "findRoute returns null where there is no route, so check for that first.";
  else if (Object(given).then) advice = "That is a promise, so await it first.";
  else if (Object(given).waypoints) advice = "A copy of a route has no methods, so pass the route itself.";
  return new TurnwiseError("BAD_OPTION", `smooth needs a route, not ${quote(given)}. ${advice}`);
}
