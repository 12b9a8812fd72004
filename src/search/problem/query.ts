import { readPiece } from "../../model/define-piece.js";
import { DIRECTIONS, type Direction } from "../../model/direction.js";
import { badOption, TurnwiseError } from "../../model/error.js";
import { refuseExtra } from "../../model/extra-arguments.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { COST_TOLERANCE } from "../../model/limits.js";
import { type Movement, movementOf } from "../../model/movement.js";
import { checkKeys, readName } from "../../model/names.js";
import { type Point, readPoints } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { FREE, LATER, Turning } from "../../model/turning.js";
import { erode } from "../view/erosion.js";
import type { Overlay } from "../view/view.js";
import type { Guides } from "./guide.js";
import type { Measure, RouteOptions } from "./options.js";

/** A call's arguments, checked. Nothing after this reads options, or runs user code. */
export interface Query extends Overlay {
  readonly movement: Movement;
  readonly turning: Turning;
  readonly measures: readonly Measure[];
  /** The limit on cost includes its tolerance. */
  readonly limits: Readonly<Record<Measure, number>>;
  /** The hops of a run. `maxRun` is Infinity where the grid is too small for it to matter. */
  readonly minRun: number;
  readonly maxRun: number;
  /** Walls included. */
  readonly targets: readonly Point[];
  /** For each target, from 0. Only a flow has them. */
  readonly goalCosts: Float64Array | null;
  readonly nearest: boolean;
  /** Only a planner sets them. */
  guides: Guides | null;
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
} satisfies Record<keyof RouteOptions, 0>);

export const NO_START: unique symbol = Symbol("no start");

export const MEASURES: readonly Measure[] = ["cost", "turns", "moves"];
export const NO_LIMITS: Query["limits"] = { cost: Infinity, turns: Infinity, moves: Infinity };

/** Refuses other libraries' ways to call a search. `usage` is the right one. */
export function checkCall(from: unknown, options: unknown, extra: readonly unknown[], usage: string): void {
  if (typeof from === "number") {
    throw new TurnwiseError("BAD_POINT", `Expected a point such as { x: 3, y: 0 }, not ${from}. Use ${usage}.`);
  }
  refuseExtra(typeof options === "function" ? [options] : extra, usage);
}

function diagonalHint(key: string): string | undefined {
  return /diagonal|corner/i.test(key) ? 'For diagonals, set `piece` to "8-way", "8-way-cut" or "king".' : undefined;
}

/** Refuses an option that isn't one of `names`. */
export function checkOptions(options: unknown, names: readonly string[], what: string): void {
  checkKeys(options, names, what, "BAD_OPTION", diagonalHint);
}

/**
 * Checks and copies the arguments of `findRoute`, and throws all its errors but that for scratch space.
 * For a flow, `from` is `NO_START`, and the caller has checked the names of the options.
 */
export function readQuery(
  grid: Grid,
  from: Point | readonly Point[] | typeof NO_START,
  to: Point | readonly Point[],
  options: RouteOptions,
): Query {
  const cells = terrainOf(grid);
  const isFlow = from === NO_START;
  if (!isFlow) checkOptions(options, OPTION_NAMES, "the options");
  const starts = isFlow ? [] : readPoints(cells, from, "The start");
  if (starts.length === 0 && !isFlow)
    throw new TurnwiseError("BAD_POINT", "There is no start. Give at least one point.");
  const targets = readPoints(cells, to, "The goal");
  const avoid = readPoints(cells, options.avoid ?? [], "The point to avoid");
  const movement = movementOf(readPiece(options.piece ?? "4-way"));
  const measures = readMeasures(options.minimize ?? "cost");
  const limits = {
    cost: readLimit(options.maxCost, "maxCost") * (1 + COST_TOLERANCE),
    turns: readLimit(options.maxTurns, "maxTurns"),
    moves: readLimit(options.maxMoves, "maxMoves"),
  };
  const minRun = options.minRun ?? 1;
  if (!(Number.isInteger(minRun) && minRun >= 1)) throw badOption("minRun", minRun, "a whole number from 1");
  const maxRun = readMaxRun(options.maxRun ?? Infinity, minRun, cells);
  const size = options.size ?? 1;
  if (!(Number.isInteger(size) && size >= 1)) throw badOption("size", size, "a whole number from 1");
  const openEnds = options.openEnds ?? false;
  if (typeof openEnds !== "boolean" && openEnds !== "start" && openEnds !== "goal") {
    throw badOption("openEnds", openEnds, '"start", "goal", or true for both');
  }
  const nearest = options.nearest ?? false;
  if (typeof nearest !== "boolean") throw badOption("nearest", nearest, "true or false");
  const heading = isFlow ? LATER : readFacing(options.heading, "`heading`");
  const turning = new Turning(movement, options.turnCost ?? 0, heading, readFacing(options.arrive, "`arrive`"));

  const terrain = erode(cells, size);
  if (openEnds === false || openEnds === "goal") for (const start of starts) checkStart(terrain, start, size);
  const openGoals = openEnds === true || openEnds === "goal" ? targets : [];
  return {
    terrain,
    size,
    avoid,
    starts,
    openGoals,
    movement,
    turning,
    measures,
    limits,
    minRun,
    maxRun,
    targets,
    goalCosts: null,
    nearest,
    guides: null,
  };
}

export function isLimited({ limits }: Pick<Query, "limits">): boolean {
  return Math.min(limits.cost, limits.turns, limits.moves) < Infinity;
}

function readMeasures(minimize: Measure | readonly Measure[]): Measure[] {
  if (!Array.isArray(minimize)) return [readName(minimize, MEASURES, "`minimize`")];
  const measures = Array.from(minimize, (measure) => readName(measure, MEASURES, "`minimize`"));
  if (measures.length === 1 || (measures.length === 2 && measures[0] !== measures[1])) return measures;
  throw badOption("minimize", minimize, 'one measure, or two different ones such as ["turns", "cost"]');
}

function readLimit(value: number | undefined, name: string): number {
  const limit = value ?? Infinity;
  if (typeof limit === "number" && limit >= 0 && (name === "maxCost" || Math.floor(limit) === limit)) return limit;
  throw badOption(name, limit, name === "maxCost" ? "a number from 0" : "a whole number from 0");
}

function readMaxRun(maxRun: number, minRun: number, { width, height }: Terrain): number {
  if (!(maxRun === Infinity || (Number.isInteger(maxRun) && maxRun >= 1)))
    throw badOption("maxRun", maxRun, "a whole number from 1");
  if (minRun > maxRun) {
    throw new TurnwiseError(
      "BAD_OPTION",
      `\`minRun\` is ${minRun} and \`maxRun\` is ${maxRun}, so no run fits. Make \`minRun\` the lesser.`,
    );
  }
  return maxRun < Math.max(width, height) - 1 ? maxRun : Infinity;
}

/** A direction's place in `DIRECTIONS`, or `FREE` for none. */
export function readFacing(value: unknown, name: string): number {
  if (value === undefined || value === null) return FREE;
  const facing = DIRECTIONS.indexOf(value as Direction);
  return facing >= 0 ? facing : DIRECTIONS.indexOf(readName(value, DIRECTIONS, name));
}

function checkStart(terrain: Terrain, { x, y }: Point, size: number): void {
  if (terrain.isOpen({ x, y })) return;
  const cause = size === 1 ? "is on a wall" : `puts a piece of ${size} × ${size} cells on a wall or over the edge`;
  const fitsSwapped = y < terrain.width && terrain.isOpen({ x: y, y: x });
  const hint = fitsSwapped ? ` If x and y are swapped, (${y}, ${x}) is open.` : "";
  throw new TurnwiseError(
    "START_ON_WALL",
    `The start (${x}, ${y}) ${cause}. Move it, or allow that with \`openEnds\`.${hint}`,
  );
}

export function isWithin(limits: Query["limits"], { cost, turns, moves }: Query["limits"]): boolean {
  return cost <= limits.cost && turns <= limits.turns && moves <= limits.moves;
}
