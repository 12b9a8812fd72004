import { badOption } from "../../model/error.js";
import { refuseExtra } from "../../model/extra-arguments.js";
import type { Grid } from "../../model/grid.js";
import { withinMemory } from "../../model/limits.js";
import { checkKeys } from "../../model/names.js";
import { Graph } from "../rules/graph.js";
import { Random } from "../rules/random.js";
import { TICK_OPTIONS, type TickOptions, TickRules } from "../rules/tick.js";
import { arrivalOf } from "../timetable/path.js";
import { type TimedRoute, timedRouteOf } from "../timetable/timed-route.js";
import { Deadline } from "./deadline.js";
import { Distances } from "./distances.js";
import { totalOf } from "./draft.js";
import { firstPlan } from "./first-plan.js";
import { improve } from "./improve.js";
import { checkTotal } from "./limits.js";
import { readTrips, type Trip } from "./trips.js";

/** How units move, and how long `planFleet` may work. */
export interface FleetPlanOptions extends TickOptions {
  /** A whole number, 0 by default. Without `improveFor`, the same call and seed give the same plan on every machine. */
  readonly seed?: number | undefined;
  /** The milliseconds allowed for finding a first plan, or proving that there is none: 10,000 by default. */
  readonly timeLimit?: number | undefined;
  /** Further milliseconds to spend on lowering `totalTicks`, 0 by default. It ends early at `lowerBound`. */
  readonly improveFor?: number | undefined;
}

/** Routes that never collide. It is plain data. */
export interface FleetPlan {
  /** One for each trip, in order. Each starts at tick 0, and stays on its goal. */
  readonly routes: readonly TimedRoute[];
  /** The sum of their arrivals. */
  readonly totalTicks: number;
  /** That sum if each unit were alone. No plan has a lower total. */
  readonly lowerBound: number;
  /** The latest arrival. */
  readonly makespan: number;
}

/**
 * A route for each of up to 50,000 trips, such that no two units collide and all end on their goals.
 * It gives `null` only once it has proved that there is no such plan. The total is low, but not always the least.
 * Costs play no part.
 * @throws `TIMED_OUT` after `timeLimit` with neither a plan nor that proof. `BAD_POINT` for two trips with one start or
 * one goal. `OUTSIDE_GRID`, `START_ON_WALL`, `BAD_OPTION`, `BAD_PIECE` or `TOO_LARGE`.
 */
export function planFleet(grid: Grid, trips: readonly Trip[], options?: FleetPlanOptions): FleetPlan | null;
export function planFleet(
  grid: Grid,
  trips: readonly Trip[],
  options: FleetPlanOptions = {},
  ...extra: unknown[]
): FleetPlan | null {
  refuseExtra(extra, "planFleet(grid, trips, options)");
  checkKeys(options, [...TICK_OPTIONS, "seed", "timeLimit", "improveFor"], "the options of a plan");
  const timeLimit = options.timeLimit ?? 10_000;
  const improveFor = options.improveFor ?? 0;
  if (typeof timeLimit !== "number" || !(timeLimit >= 0)) {
    throw badOption("timeLimit", timeLimit, "a number of milliseconds from 0, or Infinity");
  }
  if (!Number.isFinite(improveFor) || improveFor < 0) {
    throw badOption("improveFor", improveFor, "a finite number of milliseconds from 0");
  }
  const deadline = new Deadline(timeLimit);
  const random = new Random(options.seed);
  const rules = new TickRules(grid, options);
  const journeys = readTrips(rules, trips);
  if (journeys.length === 0) return { routes: [], totalTicks: 0, lowerBound: 0, makespan: 0 };
  const graph = new Graph(rules);
  return withinMemory(() => {
    const distances = new Distances(graph, journeys, deadline);
    if (!distances.measure()) return null;
    const { lowerBound } = distances;
    const draft = firstPlan({ graph, journeys, distances, random, lowerBound }, deadline);
    if (draft === null) return null;
    const paths = improve(draft, improveFor);
    const totalTicks = totalOf(paths);
    checkTotal(totalTicks);
    return {
      routes: paths.map((path) => timedRouteOf(rules, path, 0, true)),
      totalTicks,
      lowerBound,
      makespan: paths.reduce((latest, path) => Math.max(latest, arrivalOf(path)), 0),
    };
  });
}
