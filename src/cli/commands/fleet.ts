import type { Trip } from "../../fleet/plans/trips.js";
import { MAX_UNITS, TickRules } from "../../fleet/rules/tick.js";
import { TurnwiseError } from "../../model/error.js";
import type { Point } from "../../model/point.js";
import { checkAnimationSize } from "../../render/animation/limits.js";
import { type FleetFlags, settingsOf } from "../fleet/flags.js";
import type { Job, Outcome } from "../fleet/job.js";
import { PATIENCE, runFleet } from "../fleet/live-run.js";
import { RandomTrips } from "../fleet/random-trips.js";
import {
  describeEndless,
  describePlan,
  describeRun,
  drawEnd,
  inState,
  listUnits,
  writeOutcome,
} from "../fleet/report.js";
import { scenarioTrips } from "../fleet/scenario-trips.js";
import { makePlan, whyNoPlan } from "../fleet/whole-plan.js";
import { checkPictureFiles, saveFleetPictures } from "../io/pictures.js";
import { ANSWERED, complain, NO_ROUTE, type Status, type Terminal } from "../io/terminal.js";
import { openMap } from "../map/open-map.js";

/** About 600 MB of JSON. */
const MAX_RECORDED_STOPS = 2 ** 24;

export async function fleet(path: string, flags: FleetFlags, terminal: Terminal): Promise<Status> {
  const { options, units, ticks, times, ticksPerSecond } = settingsOf(path, flags);
  const { scenario, plan = false, endless } = flags;
  const { grid, title, files } = await openMap(path, flags, terminal);
  const inputs = scenario === undefined ? files : [...files, scenario];
  await checkPictureFiles(flags, inputs);
  const rules = new TickRules(grid, options);
  const facing = flags.heading === undefined ? rules.usualHeading : rules.readHeading(flags.heading, "--heading");
  const random = new RandomTrips(rules, options.seed);
  const ends =
    scenario === undefined ? random.draw(units) : await scenarioTrips(scenario, grid, { units, plan }, terminal);
  if (ends.length > MAX_UNITS) {
    throw new TurnwiseError("TOO_LARGE", `${ends.length} units are past the limit of 50,000. Take fewer with --units.`);
  }
  const trips = ends.map((trip) => ({ ...trip, heading: rules.directionOf(facing) }));
  const job: Job = { grid, trips, options, checkStops: stopsCheckOf(flags, trips.length) };
  const leastTicks = (trip: Trip): number => Math.min(ticks ?? Infinity, endless ? Infinity : leastSteps(trip, rules));
  job.checkStops?.(trips.reduce((sum, trip) => sum + 1 + leastTicks(trip), 0));

  const nextGoal = endless ? (unit: Point) => random.goalFrom(unit) : undefined;
  const outcome = plan ? makePlan(job, times, terminal) : runFleet(job, { ticks, nextGoal }, terminal);
  const { routes, goals, lowerBound } = outcome;
  const lacksPlan = plan && lowerBound === null;
  const faults = lacksPlan ? [whyNoPlan(job)] : faultsOf(outcome, flags);
  for (const fault of faults) complain(terminal, `turnwise: ${fault}\n`);
  await saveFleetPictures({ grid, routes, goals }, flags, { title, ticksPerSecond }, inputs);
  if (!flags.json) {
    terminal.write(drawEnd(grid, outcome, terminal));
    if (plan) terminal.write(lowerBound === null ? "No plan.\n" : describePlan(outcome, lowerBound));
    else terminal.write(endless ? describeEndless(outcome) : describeRun(outcome));
  } else if (lacksPlan) {
    terminal.write("null\n");
  } else {
    writeOutcome(outcome, terminal);
  }
  return faults.length === 0 ? ANSWERED : NO_ROUTE;
}

function stopsCheckOf({ svg, png, json }: FleetFlags, units: number): Job["checkStops"] {
  if (svg !== undefined) return (stops) => checkAnimationSize(units, stops);
  if (png === undefined && !json) return undefined;
  return (stops) => {
    if (stops <= MAX_RECORDED_STOPS) return;
    const size = `${json ? "--json" : "--png"} would need ${stops} stops or more, one for each unit at each tick`;
    throw new TurnwiseError("TOO_LARGE", `${size}, which is past the limit of 2^24. Take fewer units or fewer ticks.`);
  };
}

/** A lower bound that takes no search, so that output past its limit is mostly refused before any unit moves. */
function leastSteps({ from, to }: Trip, { piece, terrain }: TickRules): number {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (terrain.links !== null) return 0;
  return piece === "4-way" ? across + down : Math.max(across, down);
}

/** Why some units didn't get where they were sent. Those that wait by a goal which they share did. */
function faultsOf(outcome: Outcome, { endless, ticks }: FleetFlags): string[] {
  const [cutOff, moving] = [inState(outcome, "no-route"), endless ? [] : inState(outcome, "moving")];
  const advice =
    ticks === undefined
      ? `None came nearer to its goal in the last ${PATIENCE} ticks. --plan finds a way if there is one.`
      : "Give more --ticks, or leave it out.";
  return [
    ...(cutOff.length > 0 ? [`There is no route to the goal for ${listUnits(cutOff)}.`] : []),
    ...(moving.length > 0 ? [`Still moving at tick ${outcome.ticks}: ${listUnits(moving)}. ${advice}`] : []),
  ];
}
