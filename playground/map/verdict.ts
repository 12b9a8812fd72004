import type { Grid, Point, Route } from "turnwise";
import { shown } from "../page/numbers.js";
import { fits, type Ground } from "./ground.js";
import type { Query } from "./state.js";

interface Setting {
  readonly ground: Ground;
  /** The grid that was searched. */
  readonly inflated: Pick<Grid, "costAt">;
  /** Of the cells in a field or a flow. */
  readonly count?: number | undefined;
}

/** What must be said beside the figures of a route that is missing, or that falls short of the goal. */
export function verdictOn(route: Route | null, query: Query, setting: Setting): string | undefined {
  if (route) return route.reached ? undefined : "No route. This is the nearest that it gets.";
  const { view, starts, goals, size, openEnds, maxCost, maxTurns, maxMoves, minRun, maxRun } = query;
  const { count = 0 } = setting;
  const cells = count === 1 ? "1 cell" : `${shown(count)} cells`;
  const because = (cause: string | undefined): string => (cause ? `: ${cause}.` : ".");
  // A field opens no wall for a goal, nor a flow for a start.
  const atGoal = openEnds && view !== "reach" ? undefined : faultAt(goals, "goal", query, setting);
  if (view === "reach") return `${cells} ${count === 1 ? "is" : "are"} in reach, but not the goal${because(atGoal)}`;
  if (view === "flow" && count > 0) {
    return `The flow covers ${cells}, but not the start${because(faultAt(starts, "start", query, setting))}`;
  }
  if (atGoal) return `No route${because(atGoal)}`;
  const piece = size === 1 ? "" : ` for a piece of ${size} × ${size} cells`;
  const runs = (minRun ?? maxRun) === undefined ? "" : " with runs of that length";
  const limits = (maxCost ?? maxTurns ?? maxMoves) === undefined ? "" : " within the limits";
  return `No route${piece}${runs}${limits}.`;
}

/** Why a search can't begin. */
export function refusalOfStart({ starts, size }: Query, ground: Ground): string {
  if (starts.every((start) => fits(ground, start, size))) {
    return "The start is too near a wall, a fence or the edge. Move it out of the shaded margin, or lower “Radius”.";
  }
  const cause = size === 1 ? "The start is on a wall" : `A piece of ${size} × ${size} cells doesn't fit at the start`;
  return `${cause}. Move the start, or tick “Ends may be walls”.`;
}

/** Why the piece can stand at none of some ends, if that is so. It tells of the first. */
function faultAt(
  ends: readonly Point[],
  name: string,
  query: Query,
  { ground, inflated }: Setting,
): string | undefined {
  const { view, size, starts, avoid } = query;
  const covers = (end: Point, { x, y }: Point): boolean =>
    x >= end.x && y >= end.y && x < end.x + size && y < end.y + size;
  const isAvoided = (cell: Point): boolean => view === "flow" || !starts.some((start) => covers(start, cell));
  const faultOf = (end: Point): string | undefined => {
    if (!fits(ground, end, size)) {
      return size === 1 ? `the ${name} is on a wall` : `a piece of ${size} × ${size} cells doesn't fit at the ${name}`;
    }
    for (let i = 0; i < size * size; i++) {
      const cost = inflated.costAt(end.x + (i % size), end.y + Math.floor(i / size));
      if (cost === Infinity) return `the ${name} is in the margin that “Radius” closes`;
    }
    return avoid.some((cell) => covers(end, cell) && isAvoided(cell)) ? `the ${name} is marked “Avoid”` : undefined;
  };
  return ends.every(faultOf) ? faultOf(ends[0]) : undefined;
}
