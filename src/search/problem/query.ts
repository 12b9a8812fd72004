import { TurnwiseError } from "../../model/error.js";
import { refuseExtra } from "../../model/extra-arguments.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { checkKeys } from "../../model/names.js";
import { type Point, readPoints } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { erode } from "../view/erosion.js";
import type { Overlay } from "../view/view.js";
import { readAvoided } from "./avoided.js";
import { BlockedStart } from "./blocked-start.js";
import { readGoalCosts } from "./goal-costs.js";
import type { LandmarkSource } from "./landmarks.js";
import type { RouteOptions } from "./options.js";
import { readSettings, type Settings } from "./settings.js";

/** A call's arguments, checked. Nothing after this reads options, or runs user code. */
export interface Query extends Overlay, Omit<Settings, "openEnds"> {
  /** Whether a start may be a wall. */
  readonly openStarts: boolean;
  /** The goals as they were given, walls included. */
  readonly goalPoints: readonly Point[];
  /** For each of those, from 0. Only a flood in reverse is posed with them. */
  readonly goalCosts: Float64Array | null;
  /** Only a planner has them. */
  readonly landmarks: LandmarkSource | null;
}

export const OPTION_NAMES: readonly string[] = /* @__PURE__ */ Object.keys({
  piece: 0,
  minimize: 0,
  turnCost: 0,
  heading: 0,
  arrive: 0,
  maxCost: 0,
  maxTurns: 0,
  maxMoves: 0,
  minRun: 0,
  maxRun: 0,
  size: 0,
  avoid: 0,
  openEnds: 0,
  nearest: 0,
  goalCosts: 0,
} satisfies Record<keyof RouteOptions, 0>);

export const NO_START: unique symbol = Symbol("no start");

/** Refuses other libraries' ways to call a search. `usage` is the right one. */
export function checkCall(from: unknown, options: unknown, extra: readonly unknown[], usage: string): void {
  if (typeof from === "number") {
    throw new TurnwiseError("BAD_POINT", `Expected a point such as { x: 3, y: 0 }, not ${from}. Use ${usage}.`);
  }
  refuseExtra(typeof options === "function" ? [options] : extra, usage);
}

/** For keys that belong to another call. */
const HINTS: Readonly<Record<string, string>> = {
  x: "A point is in their place, so there is an argument too many. A planner and a pool take no grid.",
  goalCosts: "It is an option of findRoute and flowTo.",
  layout: "Give it where the grid is made.",
  radius: "Search the grid that inflate(grid, radius) returns.",
  smooth: "Pass the route to smooth(grid, route).",
  signal: 'Only a search in a Pool, from "turnwise/workers", can be aborted.',
};

function hintFor(key: string): string | undefined {
  if (Object.hasOwn(HINTS, key)) return HINTS[key];
  if (!/diagonal|corner/i.test(key)) return undefined;
  return 'For diagonals, set `piece` to "8-way", "8-way-cut" or "king". To price them, give a move a "length".';
}

/** Refuses an option that isn't one of `names`. */
export function checkOptions(options: unknown, names: readonly string[], what: string): void {
  checkKeys(options, names, what, "BAD_OPTION", hintFor);
}

/**
 * Checks and copies the arguments of `findRoute`, and throws all its errors but that for scratch space.
 * For a flow, `from` is `NO_START`, and the caller has checked the names of the options.
 * `known` is what `readTerms` gave for these options before.
 */
export function readQuery(
  grid: Grid,
  from: Point | readonly Point[] | typeof NO_START,
  to: Point | readonly Point[],
  options: RouteOptions,
  known?: Settings,
): Query {
  return positioned(readArguments(grid, from, to, options, known));
}

/** The part of `readQuery` that reads no cell. Its terrain is the grid's own, until it is `positioned`. */
export function readArguments(
  grid: Grid,
  from: Point | readonly Point[] | typeof NO_START,
  to: Point | readonly Point[],
  options: RouteOptions,
  known?: Settings,
): Query {
  const cells = terrainOf(grid);
  const isFlow = from === NO_START;
  if (!isFlow && known === undefined) checkOptions(options, OPTION_NAMES, "the options");
  const starts = isFlow ? [] : readPlaces(cells, from, "The start");
  if (starts.length === 0 && !isFlow)
    throw new TurnwiseError("BAD_POINT", "There is no start. Give at least one point.");
  const goalPoints = readPlaces(cells, to, "The goal");
  const avoid = readAvoided(cells, options.avoid);
  const settings = known ?? readSettings(options, cells, isFlow);
  const { movement, turning, measures, limits, minRun, maxRun, size, openEnds, nearest } = settings;
  const openGoals = openEnds === true || openEnds === "goal" ? goalPoints : [];
  const query: Query = {
    terrain: cells,
    size,
    avoid,
    starts,
    openStarts: openEnds === true || openEnds === "start",
    openGoals,
    movement,
    turning,
    measures,
    limits,
    minRun,
    maxRun,
    goalPoints,
    goalCosts: null,
    nearest,
    landmarks: null,
  };
  if (isFlow || options.goalCosts === undefined) return query;
  return { ...query, goalCosts: readGoalCosts(options.goalCosts, query).goalCosts };
}

/** The query on the terrain of the positions where its piece fits, with its starts checked. For a large piece that may build a table. */
export function positioned(query: Query, takesOpenEnds: boolean = true): Query {
  const { size, starts, openStarts } = query;
  const terrain = erode(query.terrain, size);
  for (const start of starts) {
    if (!openStarts && !terrain.isOpen(start)) throw new BlockedStart(terrain, start, size, takesOpenEnds);
  }
  return size === 1 ? query : { ...query, terrain };
}

/** Points of the grid, as points of its terrain. */
export function readPlaces(cells: Terrain, points: Point | readonly Point[], role: string): Point[] {
  const { lattice } = cells;
  if (lattice.isSquare) return readPoints(cells, points, role);
  return readPoints(lattice.gridSize(cells), points, role).map((point) => lattice.inward(point));
}
