import { badOption, TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { checkKeys, readName } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import type { RouteOptions } from "../problem/options.js";
import { OPTION_NAMES, type Query, readArguments, readPlaces } from "../problem/query.js";

/** The best order takes time and memory that double with each stop. */
const MOST_STOPS = { best: 16, given: 1000 };

/** How to move between the stops, in which order, and where to end. */
export interface TourOptions
  extends Pick<RouteOptions, "piece" | "size" | "turnCost" | "heading" | "arrive" | "avoid"> {
  /** `"best"`, the default, for up to 16 stops, or `"given"` for up to 1,000. */
  readonly order?: "best" | "given" | undefined;
  /** Where the route ends: a point, or the best of several. By default it ends at its last stop. */
  readonly to?: Point | readonly Point[] | undefined;
  /** `"cost"` by default. */
  readonly minimize?: "cost" | "turns" | undefined;
}

/** What a tour asks besides a query, whose goals are its ends. */
export interface Itinerary {
  readonly stops: readonly Point[];
  readonly order: "best" | "given";
  readonly endsAtLastStop: boolean;
}

/** Checks and copies the arguments of `findTour`. The query is not yet positioned. */
export function readTourArguments(
  grid: Grid,
  from: Point | readonly Point[],
  stops: readonly Point[],
  options: TourOptions,
): { query: Query; itinerary: Itinerary } {
  const names = ["order", "to", "minimize", "piece", "size", "turnCost", "heading", "arrive", "avoid"];
  checkKeys(options, names, "the options of findTour", "BAD_OPTION", (key) =>
    OPTION_NAMES.includes(key) ? `It is for one route. A tour takes ${names.join(", ")}.` : undefined,
  );
  const order = readName(options.order ?? "best", ["best", "given"], "`order`");
  if (Array.isArray(stops) && stops.length > MOST_STOPS[order]) {
    const limit = stops.length <= MOST_STOPS.given ? "16 for the best order" : "1,000";
    const advice = order === "best" ? 'Put them in order yourself, and set `order` to "given"' : "Split the tour";
    throw new TurnwiseError("TOO_LARGE", `There are ${stops.length} stops, past the limit of ${limit}. ${advice}.`);
  }
  const { piece, size, turnCost, heading, arrive, avoid, minimize, to } = options;
  const measure = Array.isArray(minimize) && minimize.length === 1 ? minimize[0] : (minimize ?? "cost");
  if (measure !== "cost" && measure !== "turns") throw badOption("minimize", minimize, '"cost" or "turns" for a tour');
  const query = readArguments(grid, from, to ?? [], { piece, size, turnCost, heading, arrive, avoid, minimize });
  const endsAtLastStop = to === undefined || to === null;
  return { query, itinerary: { stops: readPlaces(query.terrain, stops, "The stop"), order, endsAtLastStop } };
}
