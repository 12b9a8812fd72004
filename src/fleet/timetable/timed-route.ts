import type { Direction } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import type { Point } from "../../model/point.js";
import type { TickRules } from "../rules/tick.js";
import { ANY, arrivalOf, ENTRY, HEADING, type Path, TICK } from "./path.js";

/** Where a unit is at one tick. */
export interface TimedStop extends Point {
  /** The way that it faces. */
  readonly heading: Direction;
}

/** A unit's place at each tick. It is plain data, which JSON and `structuredClone` keep whole. */
export interface TimedRoute {
  /** The tick of the first stop. Before it the unit is nowhere. */
  readonly startTick: number;
  /** The tick of the last stop. */
  readonly arrival: number;
  /** Whether the unit remains on its last stop for ever. If not, it is gone after `arrival`. */
  readonly stay: boolean;
  /** `stops[i]` is the unit at tick `startTick + i`. */
  readonly stops: readonly TimedStop[];
}

export const LAST_TICK: number = 2 ** 31 - 1;
const MAX_STOPS = 2 ** 22;
const LONG_WAIT = 4096;

/** Throws `TOO_LARGE` for a route past either limit. */
export function checkSpan(startTick: number, stops: number): void {
  if (stops > MAX_STOPS) throw new TurnwiseError("TOO_LARGE", `A route of ${stops} stops is past the limit of 2^22.`);
  const arrival = startTick + stops - 1;
  if (arrival > LAST_TICK) {
    throw new TurnwiseError("TOO_LARGE", `A route that arrives at tick ${arrival} is past the last tick, 2^31 - 1.`);
  }
}

/** Writes out a path's stops. Its first entry is at `startTick`, from whatever origin its own ticks count. */
export function timedRouteOf(rules: TickRules, path: Path, startTick: number, stay: boolean): TimedRoute {
  const count = arrivalOf(path) - path[TICK] + 1;
  checkSpan(startTick, count);
  const stops = new Array<TimedStop>(count);
  // A unit that may face any way faces that of its first step.
  const free = path.find((value, at) => at % ENTRY === HEADING && value !== ANY) ?? rules.usualHeading;
  for (let at = 0, stop = 0; at < path.length; at += ENTRY) {
    const { x, y } = rules.pointOf(path[at]);
    const heading = rules.directionOf(path[at + HEADING] === ANY ? free : path[at + HEADING]);
    const end = at + ENTRY < path.length ? path[at + ENTRY + TICK] - path[TICK] : count;
    // V8 learns for each literal whether its objects live long. One for long waits alone writes them in half the time.
    if (end - stop > LONG_WAIT) while (stop < end) stops[stop++] = { x, y, heading };
    else while (stop < end) stops[stop++] = { x, y, heading };
  }
  return { startTick, arrival: startTick + count - 1, stay, stops };
}
