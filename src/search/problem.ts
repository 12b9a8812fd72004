import { TurnwiseError } from "../model/error.js";
import { type Grid, terrainOf } from "../model/grid.js";
import { FOUR_WAY, type Hop } from "../model/hop.js";
import { checkKeys, readName } from "../model/names.js";
import { type Point, readPoints } from "../model/point.js";
import type { Path } from "../model/route.js";
import type { Terrain } from "../model/terrain.js";
import { Need } from "./needs.js";

/** What a route is judged by. */
export type Measure = "cost" | "turns" | "moves";

/** How to move, and what to minimise. */
export interface RouteOptions {
  /** The piece that moves. */
  readonly piece?: "4-way" | undefined;
  /** The measure to minimise. */
  readonly minimize?: Measure | undefined;
}

/** A checked question, in the form that algorithms read. */
export interface Problem {
  readonly terrain: Terrain;
  readonly hops: readonly Hop[];
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
  /** The bits of `Need` that are in play. */
  readonly needs: number;
}

export interface Algorithm {
  /** The bits of `Need` that it answers exactly. */
  readonly handles: number;
  /** There is at least one goal, and no start is one. */
  solve(problem: Problem): Path | null;
}

/** An option that is missing here doesn't compile. */
const OPTIONS: Record<keyof RouteOptions, true> = { piece: true, minimize: true };
const MEASURE_NEEDS = { cost: Need.LeastCost, turns: Need.FewestTurns, moves: Need.FewestMoves };

export function readProblem(
  grid: Grid,
  from: Point | readonly Point[],
  to: Point | readonly Point[],
  options: RouteOptions,
): Problem {
  const terrain = terrainOf(grid);
  checkKeys(options, Object.keys(OPTIONS), "the options");
  readName(options.piece ?? "4-way", ["4-way"], "`piece`", "BAD_PIECE");
  const measure = readName(options.minimize ?? "cost", ["cost", "turns", "moves"], "`minimize`");
  const isOpen = ({ x, y }: Point): boolean => terrain.open[terrain.cellAt(x, y)] === 1;
  const starts = readPoints(terrain, from, "The start");
  if (starts.length === 0) throw new TurnwiseError("BAD_POINT", "There is no start. Give at least one point.");
  for (const start of starts) {
    if (!isOpen(start)) throw new TurnwiseError("START_ON_WALL", `The start (${start.x}, ${start.y}) is on a wall.`);
  }
  const goals = readPoints(terrain, to, "The goal").filter(isOpen);
  const needs = MEASURE_NEEDS[measure] | (terrain.oneWayCells > 0 ? Need.Exits : 0);
  return { terrain, hops: FOUR_WAY, starts, goals, needs };
}
