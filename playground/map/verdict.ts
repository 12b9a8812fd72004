import { type Cause, type Grid, type NoRoute, type Point, type Route, type RouteOptions, whyNoRoute } from "turnwise";
import { shown } from "../page/numbers.js";
import { inPlainWords, Problem } from "../page/problem.js";
import { fits, type Ground } from "./ground.js";
import { optionsOf } from "./options.js";
import type { Query } from "./state.js";

interface Setting {
  readonly ground: Ground;
  readonly grid: Grid;
  /** The grid that was searched. */
  readonly inflated: Grid;
  /** Of the cells in a field or a flow. */
  readonly count?: number | undefined;
}

/** The causes that the walls alone give, and so those that a radius can give. */
const OF_WALLS: readonly Cause[] = ["goal-on-wall", "walled-off", "piece", "one-way", "size"];

/** What must be said beside the figures of a route that is missing, or that falls short of the goal. */
export function verdictOn(route: Route | null, query: Query, setting: Setting): string | undefined {
  if (route?.reached) return undefined;
  const { view } = query;
  const { count = 0 } = setting;
  const cells = count === 1 ? "1 cell" : `${shown(count)} cells`;
  const cause = view === "tour" ? causeInTour(query, setting) : causeOf(query, setting);
  const sentences = (first: string): string => (cause ? `${first} ${cause}` : first);
  if (view === "reach") return sentences(`${cells} ${count === 1 ? "is" : "are"} in reach, but not the goal.`);
  if (view === "flow" && count > 0) return sentences(`The flow covers ${cells}, but not the start.`);
  return sentences(route ? "No route, so this is the nearest that it gets." : "No route.");
}

function causeOf(query: Query, setting: Setting): string | undefined {
  const { view, starts, goals, heading } = query;
  // In a flow the start is a cell like any other, and so it may be closed.
  const atStart = view === "flow" ? faultAt(starts[0], query, setting) : undefined;
  if (atStart) return atStart;
  const options: RouteOptions = { ...optionsOf(query)[0], heading };
  const why = (grid: Grid): NoRoute | null => whyNoRoute(grid, starts, goals, options);
  const found = why(setting.inflated);
  if (found === null) return undefined;
  if (setting.inflated === setting.grid || !OF_WALLS.includes(found.cause)) return inWords(found);
  const withoutRadius = why(setting.grid);
  if (withoutRadius && OF_WALLS.includes(withoutRadius.cause)) return inWords(withoutRadius);
  return found.cause === "goal-on-wall"
    ? "The goal is in the margin that “Radius” closes."
    : "No way is wide enough for “Radius”.";
}

function causeInTour(query: Query, setting: Setting): string {
  for (const stop of query.goals) {
    const cause = causeOf({ ...query, goals: [stop], arrive: undefined }, setting);
    if (cause) return `The tour can't get to (${stop.x}, ${stop.y}). ${cause}`;
  }
  return "Each goal is in reach, but one-way cells, links or the rules on turns allow no such tour of them all.";
}

function inWords({ cause, message }: NoRoute): string {
  return cause === "turns" ? "Every way needs a turn past “Sharpest turn”." : inPlainWords(new Problem(message));
}

/** Why a search can't begin. */
export function refusalOfStart({ view, starts, size }: Query, ground: Ground): string {
  if (starts.every((start) => fits(ground, start, size))) {
    return "The start is too near a wall, a fence or the edge. Move it out of the shaded margin, or lower “Radius”.";
  }
  const cause = size === 1 ? "The start is on a wall" : `A piece of ${size} × ${size} cells doesn't fit at the start`;
  return `${cause}. Move the start${view === "tour" ? "" : ", or tick “Ends may be walls”"}.`;
}

/** Why the piece can't stand at a flow's start, if that is so. */
function faultAt(start: Point, { size, avoid }: Query, { ground, inflated }: Setting): string | undefined {
  if (!fits(ground, start, size)) {
    return size === 1 ? "The start is on a wall." : `A piece of ${size} × ${size} cells doesn't fit at the start.`;
  }
  for (let i = 0; i < size * size; i++) {
    const cost = inflated.costAt(start.x + (i % size), start.y + Math.floor(i / size));
    if (cost === Infinity) return "The start is in the margin that “Radius” closes.";
  }
  const isUnder = ({ x, y }: Point): boolean =>
    x >= start.x && y >= start.y && x < start.x + size && y < start.y + size;
  return avoid.some(isUnder) ? "The start is marked “Avoid”." : undefined;
}
