import { countCores } from "#thread";
import { copyPiece } from "../model/define-piece.js";
import { badOption } from "../model/error.js";
import { type Grid, terrainOf } from "../model/grid.js";
import { type Hidden, hide } from "../model/hidden.js";
import { checkKeys } from "../model/names.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import type { Tour } from "../model/tour.js";
import { type Flow, flowOf } from "../search/flow-to.js";
import { readFlowArguments } from "../search/problem/flow-query.js";
import type { FlowOptions, ReachOptions, RouteOptions } from "../search/problem/options.js";
import { checkCall, positioned, type Query, readArguments } from "../search/problem/query.js";
import { type Field, fieldOf, readReachArguments } from "../search/reach.js";
import { readTourArguments, type TourOptions } from "../search/tours/tour-query.js";
import type { NoRoute } from "../search/why-no-route.js";
import { Dispatcher } from "./dispatcher.js";
import type { Task } from "./messages.js";
import { routeFrom } from "./route-data.js";
import { type Abortable, partSignal } from "./signal.js";

const STATE: unique symbol = Symbol("state");

/** How to make a pool. */
export interface PoolOptions {
  /** The most searches that run at once. By default it is one less than the cores, and from 1 to 4. */
  readonly workers?: number | undefined;
}

/**
 * Searches one grid on other threads. Each answer is the plain call's, for the grid as it was when the call was made.
 * Workers start as calls need them. Each has a copy of the grid, which follows edits, and its own tables.
 *
 * A call never throws. It rejects with the plain call's `TurnwiseError`, with its signal's reason, with an `AbortError`
 * once the pool is closed, or with an `Error` if its worker dies or none can start.
 */
export class Pool {
  /** @internal */
  declare readonly [STATE]: Hidden<{ readonly grid: Grid; readonly dispatcher: Dispatcher }>;

  /** @throws `BAD_MAP` for what is no grid, `BAD_OPTION`. */
  constructor(grid: Grid, options: PoolOptions = {}) {
    const terrain = terrainOf(grid);
    checkKeys(options, ["workers"], "the options of a pool");
    const workers = options.workers ?? Math.max(1, Math.min(4, countCores() - 1));
    if (!(Number.isInteger(workers) && workers >= 1)) throw badOption("workers", workers, "a whole number from 1");
    hide(this, STATE, { grid, dispatcher: new Dispatcher(terrain, workers) });
  }

  /** What `findRoute` gives: an optimal route from any start to any goal, or `null` where there is none. */
  findRoute(
    from: Point | readonly Point[],
    to: Point | readonly Point[],
    options?: RouteOptions & Abortable,
  ): Promise<Route | null>;
  async findRoute(
    from: Point | readonly Point[],
    to: Point | readonly Point[],
    given: RouteOptions & Abortable = {},
    ...extra: unknown[]
  ): Promise<Route | null> {
    checkCall(from, given, extra, "await pool.findRoute(from, to, options)");
    const { grid, dispatcher } = this[STATE].open();
    const [options, signal] = partSignal<RouteOptions>(given);
    const query = readArguments(grid, from, to, options);
    const data = await dispatcher.run(taskOf("findRoute", query, options), signal);
    return data && routeFrom(data, query.movement);
  }

  /** What `findTour` gives: the best route that passes every stop, or `null` where there is none. */
  findTour(
    from: Point | readonly Point[],
    stops: readonly Point[],
    options?: TourOptions & Abortable,
  ): Promise<Tour | null>;
  async findTour(
    from: Point | readonly Point[],
    stops: readonly Point[],
    given: TourOptions & Abortable = {},
    ...extra: unknown[]
  ): Promise<Tour | null> {
    checkCall(from, given, extra, "await pool.findTour(from, stops, options)");
    const { grid, dispatcher } = this[STATE].open();
    const [options, signal] = partSignal<TourOptions>(given);
    const { query, itinerary } = readTourArguments(grid, from, stops, options);
    const data = await dispatcher.run(taskOf("findTour", query, options, { itinerary }), signal);
    return data && (routeFrom(data, query.movement) as Tour);
  }

  /** What `whyNoRoute` gives: the first rule that leaves no route, or `null` where there is one. */
  whyNoRoute(
    from: Point | readonly Point[],
    to: Point | readonly Point[],
    options?: RouteOptions & Abortable,
  ): Promise<NoRoute | null>;
  async whyNoRoute(
    from: Point | readonly Point[],
    to: Point | readonly Point[],
    given: RouteOptions & Abortable = {},
    ...extra: unknown[]
  ): Promise<NoRoute | null> {
    checkCall(from, given, extra, "await pool.whyNoRoute(from, to, options)");
    const { grid, dispatcher } = this[STATE].open();
    const [options, signal] = partSignal<RouteOptions>(given);
    return dispatcher.run(taskOf("whyNoRoute", readArguments(grid, from, to, options), options), signal);
  }

  /** What `reach` gives. The field's methods answer on this thread, with no further search. */
  reach(from: Point | readonly Point[], options?: ReachOptions & Abortable): Promise<Field>;
  async reach(
    from: Point | readonly Point[],
    given: ReachOptions & Abortable = {},
    ...extra: unknown[]
  ): Promise<Field> {
    checkCall(from, given, extra, "await pool.reach(from, options)");
    const { grid, dispatcher } = this[STATE].open();
    const [options, signal] = partSignal<ReachOptions>(given);
    const query = readReachArguments(grid, from, options);
    return fieldOf(await dispatcher.run(taskOf("reach", query, options), signal));
  }

  /** What `flowTo` gives. The flow's methods answer on this thread, with no further search. */
  flowTo(to: Point | readonly Point[], options?: FlowOptions & Abortable): Promise<Flow>;
  async flowTo(to: Point | readonly Point[], given: FlowOptions & Abortable = {}, ...extra: unknown[]): Promise<Flow> {
    checkCall(to, given, extra, "await pool.flowTo(to, options)");
    const { grid, dispatcher } = this[STATE].open();
    const [options, signal] = partSignal<FlowOptions>(given);
    const { query, leastGoalCost } = readFlowArguments(grid, to, options);
    return flowOf(await dispatcher.run(taskOf("flowTo", query, options, { leastGoalCost }), signal));
  }

  /**
   * Rejects pending and later calls, and ends the workers. Earlier answers keep working.
   * An idle pool doesn't keep Node alive, but its workers hold their memory until this is called.
   */
  close(): Promise<void> {
    return this[STATE].open().dispatcher.close();
  }
}

function taskOf<Kind>(
  kind: Kind,
  asked: Query,
  { piece }: Pick<RouteOptions, "piece">,
  more: Pick<Task, "leastGoalCost" | "itinerary"> = {},
): Omit<Task, "kind"> & { kind: Kind } {
  // Where a large piece fits is a table of the whole map, so that check is left to the worker.
  const {
    terrain: _,
    movement: __,
    ...query
  } = asked.size === 1 ? positioned(asked, more.itinerary === undefined) : asked;
  return { kind, query, piece: copyPiece(piece), ...more };
}
