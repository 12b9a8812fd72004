import type { UnitState } from "../../fleet/live/unit.js";
import type { Grid } from "../../model/grid.js";
import { drawMap } from "../../render/terminal/map.js";
import { INK } from "../../render/terminal/text-canvas.js";
import { abridge, counted, placeName, rounded, type Terminal } from "../io/terminal.js";
import type { Ending, Outcome } from "./job.js";

const MOST_LISTED = 6;

/** The map, with each unit as an arrow where it ends, and the goals that no unit stands on. */
export function drawEnd(grid: Grid, { units }: Outcome, terminal: Terminal): string {
  const goals = units.flatMap(({ goal, state }) => (goal && state !== "arrived" ? goal : []));
  const arrows = units.map((unit) => ({ ...unit, ink: unit.state === "arrived" ? INK.start : INK.route }));
  return drawMap({ grid, goals }, terminal.screen(), arrows);
}

export function describePlan({ units, ticks, totalTicks }: Outcome, lowerBound: number): string {
  const excess = Number(((100 * (totalTicks - lowerBound)) / lowerBound).toPrecision(3));
  const comparison = totalTicks === lowerBound ? "which is" : `${excess}% above`;
  const total = `Total ${counted(totalTicks, "tick")}, ${comparison} the lower bound of ${lowerBound}.`;
  return `A plan for ${counted(units.length, "unit")}, of which the last arrives at tick ${ticks}.\n${total}\n`;
}

export function describeEndless({ units, ticks, arrivals }: Outcome): string {
  const rate = `${rounded(arrivals / ticks)} a tick`;
  return `${counted(arrivals, "arrival")} by ${counted(units.length, "unit")} in ${counted(ticks, "tick")}: ${rate}.\n`;
}

export function describeRun(outcome: Outcome): string {
  const { units, ticks, arrivals, totalTicks } = outcome;
  const { length: waiting } = inState(outcome, "waiting");
  const end = inState(outcome, "moving").length > 0 ? `Stopped at tick ${ticks}` : `All rest at tick ${ticks}`;
  const others = waiting > 0 ? `, and ${waiting} waiting by a goal that another has` : "";
  return `${arrivals} of ${counted(units.length, "unit")} arrived${others}.\n${end}. Total ${counted(totalTicks, "tick")}.\n`;
}

export function inState({ units }: Outcome, state: UnitState): Ending[] {
  return units.filter((unit) => unit.state === state);
}

/** Such as "2 units, at (0, 0), (4, 1)". */
export function listUnits(units: readonly Ending[]): string {
  return `${counted(units.length, "unit")}, at ${abridge(units, MOST_LISTED, placeName).join(", ")}`;
}

/** A route at a time, since all of them may be longer than a string can be. */
export function writeOutcome({ units, routes, ...summary }: Outcome, terminal: Terminal): void {
  const head = JSON.stringify({ ...summary, states: units.map(({ state }) => state) });
  terminal.write(`${head.slice(0, -1)},"routes":[`);
  for (const [i, route] of routes.entries()) terminal.write(`${i > 0 ? "," : ""}${JSON.stringify(route)}`);
  terminal.write("]}\n");
}
