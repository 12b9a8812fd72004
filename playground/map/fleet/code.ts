import { optionsArgument } from "../../page/literal.js";
import { openingLines } from "../code.js";
import { fleetOptionsOf, inForce } from "../options.js";
import type { MapState } from "../state.js";

/** All that has happened to a fleet. */
export interface Story {
  /** The map and the options at its first tick. */
  readonly start: MapState;
  /** The code for its units, and for each later change at its tick. */
  readonly script: string;
  readonly tick: number;
}

const ONE_WAY = `const send = (unit, goal) => fleet.send(unit, goal);
let arrivals = 0;
function runUntil(tick) {
  while (fleet.tick < tick) arrivals += fleet.step().length;
}`;

const BACK_AND_FORTH = `const origins = new Map();
function send(unit, goal) {
  origins.set(unit, { x: unit.x, y: unit.y });
  fleet.send(unit, goal);
}
let arrivals = 0;
function runUntil(tick) {
  while (fleet.tick < tick) {
    for (const unit of fleet.step()) {
      arrivals++;
      send(unit, origins.get(unit));
    }
  }
}`;

/** A program that makes the same moves. Unless it is `whole`, a large map's rows are left out. */
export function fleetCodeOf({ start, script, tick }: Story, whole: boolean): string {
  return `${openingLines(start, whole, [], 'import { Fleet } from "turnwise/fleet";').join("\n")}
const fleet = new Fleet(grid${optionsArgument(fleetOptionsOf(inForce(start)))});

${start.shuttles ? BACK_AND_FORTH : ONE_WAY}

${script}runUntil(${tick});
console.log(fleet.tick, fleet.units.length, arrivals);
`;
}
