import { type FleetPlanOptions, planFleet } from "../../fleet/plans/plan-fleet.js";
import { findRoute } from "../../search/find-route.js";
import { whileShowing } from "../io/progress.js";
import { counted, placeName, type Terminal } from "../io/terminal.js";
import type { Job, Outcome } from "./job.js";

/** Where there is no plan, `lowerBound` is `null`, and the units stand on their starts. */
export function makePlan(
  job: Job,
  times: Pick<FleetPlanOptions, "timeLimit" | "improveFor">,
  terminal: Terminal,
): Outcome {
  const { grid, trips, options } = job;
  const plan = whileShowing(terminal, `Planning for ${counted(trips.length, "unit")}…`, () =>
    planFleet(grid, trips, { ...options, ...times }),
  );
  job.checkStops?.(trips.length + (plan?.totalTicks ?? 0));
  const routes =
    plan?.routes ??
    trips.map(({ from, heading }) => ({ startTick: 0, arrival: 0, stay: true, stops: [{ ...from, heading }] }));
  const state = plan ? "arrived" : "no-route";
  return {
    ticks: plan?.makespan ?? 0,
    arrivals: plan ? trips.length : 0,
    totalTicks: plan?.totalTicks ?? 0,
    lowerBound: plan?.lowerBound ?? null,
    units: routes.map(({ stops, arrival }, i) => ({ ...stops[arrival], goal: trips[i].to, state })),
    routes,
    goals: trips.map(({ to }) => [{ ...to, tick: 0 }]),
  };
}

export function whyNoPlan({ grid, trips, options }: Job): string {
  const cutOff = trips.find(({ from, to }) => findRoute(grid, from, to, { piece: options.piece }) === null);
  if (cutOff) return `The unit at ${placeName(cutOff.from)} has no route to ${placeName(cutOff.to)}, even alone.`;
  return "Each unit has a route alone, but they can't all get past one another.";
}
