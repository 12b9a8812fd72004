/**
 * Many units on one grid, which never collide.
 * @packageDocumentation
 */

export { Fleet, type FleetOptions } from "./live/fleet.js";
export type { Unit, UnitState } from "./live/unit.js";
export { type FleetPlan, type FleetPlanOptions, planFleet } from "./plans/plan-fleet.js";
export type { Trip } from "./plans/trips.js";
export type { TickOptions } from "./rules/tick.js";
export type { Booking } from "./timetable/input.js";
export type { TimedRoute, TimedStop } from "./timetable/timed-route.js";
export { type Closure, type TimedRouteOptions, Timetable } from "./timetable/timetable.js";
