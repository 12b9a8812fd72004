import { DIRECTIONS, type Direction } from "../../model/direction.js";
import { refusal, within } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { checkKeys } from "../../model/names.js";
import { type Point, readPoint } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";

/** Where a unit is at one tick. */
export interface AnimatedStop extends Point {
  /** The way that it faces. By default that is the way of its latest step, or before any, of its first. */
  readonly heading?: Direction | undefined;
}

/** A `TimedRoute`, a timetable's booking, or a recording of a fleet's unit. Other properties are ignored. */
export interface AnimatedRoute {
  /** The tick of the first stop, and 0 by default. Before it the unit isn't shown. */
  readonly startTick?: number | undefined;
  /** Whether the unit is still shown after its last stop, as it is by default. */
  readonly stay?: boolean | undefined;
  /** One for each tick. A move by a link, or to a cell that is no neighbour, is shown as a jump. */
  readonly stops: readonly AnimatedStop[];
}

/** A unit's goal, until it gets the next. */
export interface AnimatedGoal extends Point {
  /** When the unit gets it. By default that is its route's `startTick`. */
  readonly tick?: number | undefined;
}

/** A map, and the units that move on it. */
export interface AnimationScene {
  /** The map, as it is now. */
  readonly grid: Grid;
  /** One for each unit. */
  readonly routes: readonly AnimatedRoute[];
  /** For each route, its goals in order of time, which may be none. By default its goal is its last stop. */
  readonly goals?: readonly (readonly AnimatedGoal[])[] | undefined;
}

/** A checked route, with its defaults filled in. */
export interface Track {
  readonly startTick: number;
  readonly stay: boolean;
  readonly stops: readonly AnimatedStop[];
  readonly goals: readonly (Point & { readonly tick: number })[];
}

/** `checkSize` gets the numbers of routes and of stops, before any stop is read. */
export function readTracks(scene: AnimationScene, checkSize?: (routes: number, stops: number) => void): Track[] {
  checkKeys(scene, ["grid", "routes", "goals"], "the scene");
  const { grid, routes, goals } = scene;
  const { lattice } = terrainOf(grid);
  if (!Array.isArray(routes)) throw refusal("BAD_OPTION", "The routes", routes, "an array, such as plan.routes");
  if (goals !== undefined && !(Array.isArray(goals) && goals.length === routes.length)) {
    throw refusal("BAD_OPTION", "The goals", goals, `an array of points for each of the ${routes.length} routes`);
  }
  checkSize?.(
    routes.length,
    routes.reduce((sum, route) => sum + (route?.stops?.length ?? 0), 0),
  );
  return Array.from(routes, (route: AnimatedRoute, unit) => {
    try {
      if (!Array.isArray(route?.stops) || route.stops.length === 0) {
        throw refusal("BAD_OPTION", "A route", route, "a timed route, or { stops } with a point for each tick");
      }
      const { stops, stay = true } = route;
      const startTick = readTick(route.startTick ?? 0, "The start tick", 0);
      if (typeof stay !== "boolean") throw refusal("BAD_OPTION", "Whether a unit stays", stay, "true or false");
      for (const stop of stops) {
        readPoint(grid, stop, "The stop");
        if (stop.heading !== undefined) lattice.readDirection(stop.heading, "A stop's heading");
      }
      const { x, y } = stops[stops.length - 1];
      return { startTick, stay, stops, goals: readGoals(grid, goals ? goals[unit] : [{ x, y }], startTick) };
    } catch (error) {
      throw within(`routes[${unit}]`, error);
    }
  });
}

function readGoals(grid: Grid, goals: readonly AnimatedGoal[], startTick: number): Track["goals"] {
  if (!Array.isArray(goals)) throw refusal("BAD_OPTION", "Its goals", goals, "an array of points, which may be empty");
  let tick = 0;
  return Array.from(goals, (goal: AnimatedGoal) => {
    const point = readPoint(grid, goal, "The goal");
    tick = readTick(goal.tick ?? startTick, "A goal's tick", tick);
    return { ...point, tick };
  });
}

function readTick(tick: number, what: string, least: number): number {
  if (Number.isInteger(tick) && tick >= least && tick < 2 ** 31) return tick;
  throw refusal("BAD_OPTION", what, tick, `a whole number from ${least}, below 2^31`);
}

/** What takes a unit from one stop to the next. */
export type Move = Direction | "wait" | "jump";

/** The move that ends on each stop. The first is a wait. */
export function movesOf({ stops }: Track, terrain: Terrain): Move[] {
  const { lattice, stride, links } = terrain;
  const steps = lattice.directions.map((direction) => lattice.step(DIRECTIONS.indexOf(direction)));
  const offsets = steps.map(({ dx, dy }) => dy * stride + dx);
  return stops.map((stop, i) => {
    const before = stops[Math.max(0, i - 1)];
    const from = terrain.cellOfGrid(before.x, before.y);
    const to = terrain.cellOfGrid(stop.x, stop.y);
    if (from === to) return "wait";
    const isNear = Math.abs(stop.x - before.x) <= 1 && Math.abs(stop.y - before.y) <= 1;
    return (
      (isNear && links?.between(from, to) === undefined && lattice.directions[offsets.indexOf(to - from)]) || "jump"
    );
  });
}

export function isStep(move: Move): move is Direction {
  return move !== "wait" && move !== "jump";
}

/** The way that the unit faces at each stop. */
export function headingsOf({ stops }: Track, moves: readonly Move[], { lattice }: Terrain): Direction[] {
  let heading = moves.find(isStep) ?? (lattice.directions.includes("east") ? "east" : "south");
  return moves.map((move, i) => {
    heading = stops[i].heading ?? (isStep(move) ? move : heading);
    return heading;
  });
}
