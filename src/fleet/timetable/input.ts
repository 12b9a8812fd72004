import { badOption, refusal, TurnwiseError, within } from "../../model/error.js";
import { isRecord, likelyName } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { BlockedStart } from "../../search/problem/blocked-start.js";
import type { TickRules } from "../rules/tick.js";
import { ANY, ENTRY, ORIGIN, type Path } from "./path.js";
import { checkSpan, LAST_TICK } from "./timed-route.js";

/** A route to book: a `TimedRoute`, or one written by hand. Other properties on it are ignored. */
export interface Booking {
  /** The tick of the first stop, and 0 by default. */
  readonly startTick?: number | undefined;
  /** If it is given, it must be the tick of the last stop. */
  readonly arrival?: number | undefined;
  /** Whether it remains on its last stop for ever, as it does by default. */
  readonly stay?: boolean | undefined;
  /** One for each tick. Each is the cell before, a step of the piece from it, or the end of a link from it. */
  readonly stops: readonly Point[];
}

export function readTick(value: unknown, name: string, orElse: string = ""): number {
  if (!Number.isInteger(value) || (value as number) < 0) throw badOption(name, value, `a whole number from 0${orElse}`);
  if ((value as number) > LAST_TICK) throw refusal("TOO_LARGE", `\`${name}\``, value, `a tick below 2^31${orElse}`);
  return (value as number) | 0;
}

export function readStay(stay: unknown): boolean {
  if (typeof (stay ?? true) !== "boolean") throw badOption("stay", stay, "true or false");
  return stay !== false;
}

/** A trip's ends and its first heading. The grid must be up to date. */
export function readEnds(
  rules: TickRules,
  from: Point,
  to: Point,
  heading: unknown,
): { from: number; to: number; heading: number } {
  const start = rules.readCell(from, "The start");
  const ends = {
    from: start,
    to: rules.readCell(to, "The goal"),
    heading: (heading ?? undefined) === undefined ? ANY : rules.readHeading(heading, "`heading`"),
  };
  if (rules.terrain.open[start] === 1) return ends;
  throw new BlockedStart(rules.terrain, rules.terrain.pointOf(start), 1, false);
}

/** For an object that may have properties of the caller's own. Refuses one whose name and value both suit a key that it lacks. */
export function checkSpelling(value: object, suits: Record<string, (given: unknown) => boolean>, what: string): void {
  const missing = Object.keys(suits).filter((key) => !(key in value));
  for (const key in value) {
    const meant = likelyName(key, missing);
    if (meant === undefined || !suits[meant](Reflect.get(value, key))) continue;
    throw new TurnwiseError("BAD_OPTION", `Unknown ${quote(key)} in ${what}. Did you mean ${quote(meant)}?`);
  }
}

export function nameOfCell(rules: TickRules, cell: number): string {
  const { x, y } = rules.pointOf(cell);
  return `(${x}, ${y})`;
}

export function readBooking(rules: TickRules, booking: Booking): { path: Path; stay: boolean; arrival: number } {
  if (!isRecord(booking) || !Array.isArray(booking.stops)) {
    const hint = booking === null ? " findRoute gives null where there is no route." : "";
    const advice = `Use a timed route, or { startTick, stops } with a point for each tick.${hint}`;
    throw new TurnwiseError("BAD_OPTION", `A booking can't be ${quote(booking)}. ${advice}`);
  }
  checkSpelling(booking, { startTick: Number.isInteger, stay: (given) => typeof given === "boolean" }, "a booking");
  const { stops } = booking;
  const startTick = readTick(booking.startTick ?? 0, "startTick");
  const stay = readStay(booking.stay);
  if (stops.length === 0) throw badOption("stops", stops, "at least one point");
  checkSpan(startTick, stops.length);
  const arrival = startTick + stops.length - 1;
  if ((booking.arrival ?? arrival) !== arrival) {
    const cause = (booking.arrival as number) < startTick ? "The booking runs backward in time: its " : "";
    const right = `${arrival}, the tick of the last of ${stops.length} stops from tick ${startTick}, or leave it out`;
    throw refusal("BAD_OPTION", `${cause}\`arrival\``, booking.arrival, right);
  }
  const path: Path = [];
  let index = 0;
  try {
    for (; index < stops.length; index++) {
      const cell = rules.readCell(stops[index], "The stop");
      const before = index === 0 ? 0 : path[path.length - ENTRY];
      if (cell === before) continue;
      if (index > 0) checkMove(rules, before, cell);
      path.push(cell, startTick + index - ORIGIN, ANY);
    }
  } catch (error) {
    throw within(`stops[${index}]`, error);
  }
  return { path, stay, arrival };
}

/** Walls, exits and fences don't bind a booking: a guard may have a key, and the grid may change before it is due. */
function checkMove(rules: TickRules, from: number, to: number): void {
  if (rules.headingOf(from, to) >= 0 || rules.update().links?.between(from, to)) return;
  const hint = rules.crossed(from, to) < 0 ? "" : ' A diagonal step needs the piece "8-way".';
  throw new TurnwiseError(
    "BAD_POINT",
    `The booking jumps from ${nameOfCell(rules, from)} to ${nameOfCell(rules, to)}, which is no step and no link. Give a stop for every tick.${hint}`,
  );
}
