import type { UnitState } from "../../fleet/live/unit.js";
import type { Trip } from "../../fleet/plans/trips.js";
import type { TickOptions } from "../../fleet/rules/tick.js";
import type { TimedRoute, TimedStop } from "../../fleet/timetable/timed-route.js";
import type { Direction } from "../../model/direction.js";
import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";

/** What `turnwise fleet` is asked, whether it runs a fleet or makes a plan. */
export interface Job {
  readonly grid: Grid;
  readonly trips: readonly (Trip & { readonly heading: Direction })[];
  readonly options: TickOptions & { readonly seed: number | undefined };
  /** Throws if the output can't hold so many stops. It is `undefined` where no output needs the moves. */
  readonly checkStops: ((stops: number) => void) | undefined;
}

/** A goal, and the tick at which a unit was sent there. */
export interface Order extends Point {
  readonly tick: number;
}

/** A unit at the end. */
export interface Ending extends TimedStop {
  readonly goal: Point | null;
  readonly state: UnitState;
}

/** What a run or a plan came to. The arrays have an item for each unit. */
export interface Outcome {
  readonly ticks: number;
  /** The units that end on their goals or, where goals are endless, all the goals that were reached. */
  readonly arrivals: number;
  /** The sum of the ticks at which the units last moved or turned. */
  readonly totalTicks: number;
  /** Only a plan has one. */
  readonly lowerBound: number | null;
  readonly units: readonly Ending[];
  /** These two are whole only if the job has `checkStops`. */
  readonly routes: readonly TimedRoute[];
  readonly goals: readonly (readonly Order[])[];
}
