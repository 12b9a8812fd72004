import type { Direction } from "../../model/direction.js";
import { refusal, TurnwiseError } from "../../model/error.js";
import { refuseExtra, refuseExtraToItem } from "../../model/extra-arguments.js";
import type { Grid } from "../../model/grid.js";
import { type Hidden, hide } from "../../model/hidden.js";
import { withinMemory } from "../../model/limits.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Graph } from "../rules/graph.js";
import { TICK_OPTIONS, type TickOptions, TickRules } from "../rules/tick.js";
import { Bookings } from "./bookings.js";
import { type Booking, readBooking, readEnds, readStay, readTick } from "./input.js";
import { ANY, FOREVER, ORIGIN } from "./path.js";
import { type TimedRoute, timedRouteOf } from "./timed-route.js";

const BOOKINGS: unique symbol = Symbol("bookings");

/** When and how a unit sets out, and what it does at its goal. */
export interface TimedRouteOptions {
  /** The way that it faces at the start. By default it may face any. */
  readonly heading?: Direction | undefined;
  /** The tick at which it stands on its start, and 0 by default. */
  readonly startTick?: number | undefined;
  /** By default it remains on its goal for ever, so nothing may need that cell later. With `false` it is then gone. */
  readonly stay?: boolean | undefined;
}

/** A cell that nobody may be on for a time. Give it to `cancel` to open the cell again. */
export interface Closure extends Point {
  /** The first tick at which the cell is closed. */
  readonly fromTick: number;
  /** The first at which it is open again, or `Infinity`. */
  readonly untilTick: number;
}

/**
 * The routes and closures that are booked on a grid, and the earliest way for one more unit to get past them.
 * Each call sees every edit of the grid before it. It works behind a UI framework's proxy, which sees each booking.
 */
export class Timetable {
  /** @internal */
  declare readonly [BOOKINGS]: Hidden<Bookings>;

  /**
   * A timetable with nothing booked.
   * @throws `BAD_MAP`, `BAD_OPTION`, or `BAD_PIECE` for a piece that the layout doesn't take.
   */
  constructor(grid: Grid, options?: TickOptions);
  constructor(grid: Grid, options: TickOptions = {}, ...extra: unknown[]) {
    refuseExtra(extra, "new Timetable(grid, options)");
    checkKeys(options, TICK_OPTIONS, "the options of a timetable");
    hide(this, BOOKINGS, new Bookings(new TickRules(grid, options)));
  }

  /**
   * The route with the earliest arrival that collides with nothing booked, or `null`. It books nothing.
   * Costs play no part, and the time that it takes doesn't grow with the length of a wait.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `START_ON_WALL`, `BAD_OPTION`, or `TOO_LARGE` where the route would have more
   * than 2^22 stops or reach tick 2^31.
   */
  findRoute(from: Point, to: Point, options?: TimedRouteOptions): TimedRoute | null;
  findRoute(from: Point, to: Point, options: TimedRouteOptions = {}, ...extra: unknown[]): TimedRoute | null {
    refuseExtra(extra, "timetable.findRoute(from, to, options)");
    checkKeys(options, ["heading", "startTick", "stay"], "the options of a timed route", "BAD_OPTION", (key) =>
      TICK_OPTIONS.includes(key) ? "Give it to new Timetable." : undefined,
    );
    const bookings = this[BOOKINGS].open();
    const startTick = readTick(options.startTick ?? 0, "startTick");
    const stay = readStay(options.stay);
    const graph = new Graph(bookings.rules);
    const journey = { ...readEnds(graph.rules, from, to, options.heading), startTick: startTick - ORIGIN, stay };
    const path = withinMemory(() => bookings.findPath(graph, journey));
    return path && timedRouteOf(graph.rules, path, startTick, stay);
  }

  /**
   * Makes later routes keep clear of this one, as it is now. It may collide with other bookings, or cross walls.
   * @returns The same object, which `cancel` takes.
   * @throws `BAD_POINT` for a jump, `OUTSIDE_GRID`, `TOO_LARGE`, or `BAD_OPTION` for a bad tick or a route that is
   * booked already. Nothing of it is then booked.
   */
  book<Route extends Booking>(route: Route): Route;
  book<Route extends Booking>(route: Route, ...extra: unknown[]): Route {
    refuseExtraToItem(route, extra, "timetable.book(route)");
    const bookings = this[BOOKINGS].open();
    const { path, stay, arrival } = readBooking(bookings.rules, route);
    if (bookings.has(route))
      throw new TurnwiseError("BAD_OPTION", "This route is booked already. Cancel it first, or book a copy.");
    bookings.add(route, { path, until: stay ? FOREVER : arrival + 1 - ORIGIN });
    this[BOOKINGS].noteEdit();
    return route;
  }

  /**
   * Keeps every unit off a cell from `fromTick` until just before `untilTick`, which may be `Infinity`.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `TOO_LARGE`, or `BAD_OPTION` for a bad tick or an end before the start.
   */
  close(point: Point, fromTick: number, untilTick: number): Closure;
  close(point: Point, fromTick: number, untilTick: number, ...extra: unknown[]): Closure {
    refuseExtra(extra, "timetable.close(point, fromTick, untilTick)");
    const bookings = this[BOOKINGS].open();
    const cell = bookings.rules.readCell(point, "The closed cell");
    const start = readTick(fromTick, "fromTick");
    const end = untilTick === Infinity ? untilTick : readTick(untilTick, "untilTick", ", or Infinity");
    if (end < start) {
      throw refusal("BAD_OPTION", "The closure runs backward in time: its `untilTick`", end, `a tick from ${start}`);
    }
    const closure = { ...bookings.rules.pointOf(cell), fromTick: start, untilTick: end };
    const path = end > start ? [cell, start - ORIGIN, ANY] : [];
    bookings.add(closure, { path, until: Math.min(end - ORIGIN, FOREVER) });
    this[BOOKINGS].noteEdit();
    return closure;
  }

  /**
   * Takes back a booking or a closure.
   * @throws `BAD_OPTION` for anything but the very object that was booked, or that `close` gave, and is still in force.
   */
  cancel(booking: Booking | Closure): void;
  cancel(booking: Booking | Closure, ...extra: unknown[]): void {
    refuseExtraToItem(booking, extra, "timetable.cancel(booking)");
    if (!this[BOOKINGS].open().remove(booking)) {
      const advice = "Pass the very object that was booked, or that close gave, and only once.";
      throw new TurnwiseError("BAD_OPTION", `This timetable has no booking ${quote(booking)}. ${advice}`);
    }
    this[BOOKINGS].noteEdit();
  }
}
