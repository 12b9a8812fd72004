import { DIRECTIONS, type Direction } from "../../model/direction.js";
import { refusal, TurnwiseError, within } from "../../model/error.js";
import { isRecord } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { MAX_UNITS, type TickRules } from "../rules/tick.js";
import { checkSpelling, nameOfCell, readEnds } from "../timetable/input.js";
import type { Journey } from "../timetable/interval-search.js";
import type { TimedRouteOptions } from "../timetable/timetable.js";

/** One unit's part in a plan. Other properties on it are ignored. */
export interface Trip {
  /** Where it stands at tick 0. */
  readonly from: Point;
  /** Where it ends, and stays. */
  readonly to: Point;
  /** The way that it faces at the start. By default it may face any. */
  readonly heading?: Direction | undefined;
}

export function readTrips(rules: TickRules, trips: readonly Trip[]): Journey[] {
  if (!Array.isArray(trips)) throw refusal("BAD_OPTION", "The trips", trips, "an array of { from, to }");
  if (trips.length > MAX_UNITS) {
    throw new TurnwiseError("TOO_LARGE", `A plan of ${trips.length} trips is past the limit of 50,000.`);
  }
  const journeys = Array.from(trips, (trip: Trip, unit) => {
    try {
      checkTrip(trip);
      const { from, to, heading } = readEnds(rules, trip.from, trip.to, trip.heading);
      return { from, to, heading, startTick: 0, stay: true };
    } catch (error) {
      throw within(`trips[${unit}]`, error);
    }
  });
  refuseShared(rules, journeys, "from", "start");
  refuseShared(rules, journeys, "to", "goal");
  return journeys;
}

function checkTrip(trip: Trip & TimedRouteOptions): void {
  if (!isRecord(trip) || !("from" in trip || "to" in trip)) throw refusal("BAD_OPTION", "A trip", trip, "{ from, to }");
  checkSpelling(trip, { heading: (given) => DIRECTIONS.includes(given as Direction) }, "a trip");
  if ((trip.startTick ?? 0) === 0 && (trip.stay ?? true) === true) return;
  throw new TurnwiseError(
    "BAD_OPTION",
    "Every unit of a plan starts at tick 0 and stays. For `startTick` or `stay`, use a Timetable.",
  );
}

function refuseShared(rules: TickRules, journeys: readonly Journey[], end: "from" | "to", name: string): void {
  const units = new Map<number, number>();
  for (const [unit, { [end]: cell }] of journeys.entries()) {
    if (units.has(cell)) {
      const both = `trips[${units.get(cell)}] and trips[${unit}]`;
      throw new TurnwiseError(
        "BAD_POINT",
        `${both} have the same ${name}, ${nameOfCell(rules, cell)}. Give each its own.`,
      );
    }
    units.set(cell, unit);
  }
}
