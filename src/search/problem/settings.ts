import { badOption, TurnwiseError } from "../../model/error.js";
import type { Lattice } from "../../model/layout.js";
import { COST_TOLERANCE } from "../../model/limits.js";
import { type Movement, readMovement } from "../../model/movement.js";
import { readName } from "../../model/names.js";
import type { Terrain } from "../../model/terrain.js";
import { FREE, LATER, Turning } from "../../model/turning.js";
import type { Limits } from "./limits.js";
import type { Measure, RouteOptions } from "./options.js";

export const MEASURES: readonly Measure[] = ["cost", "turns", "moves"];

/** The options that name no point, checked. Unless `maxRun` is among them, they hold through edits. */
export interface Settings {
  readonly movement: Movement;
  readonly turning: Turning;
  readonly measures: readonly Measure[];
  readonly limits: Limits;
  /** The hops of a run. `maxRun` is Infinity where the grid is too small for it to matter. */
  readonly minRun: number;
  readonly maxRun: number;
  readonly size: number;
  readonly openEnds: "start" | "goal" | boolean;
  readonly nearest: boolean;
}

export function readSettings(options: RouteOptions, cells: Terrain, isFlow: boolean): Settings {
  const { lattice } = cells;
  const movement = readMovement(options.piece ?? undefined, lattice);
  const measures = readMeasures(options.minimize ?? "cost");
  const limits = {
    cost: readLimit(options.maxCost, "maxCost") * (1 + COST_TOLERANCE),
    turns: readLimit(options.maxTurns, "maxTurns"),
    moves: readLimit(options.maxMoves, "maxMoves"),
  };
  const minRun = options.minRun ?? 1;
  if (!(Number.isInteger(minRun) && minRun >= 1)) throw badOption("minRun", minRun, "a whole number from 1");
  const maxRun = readMaxRun(options.maxRun ?? Infinity, minRun, cells);
  const size = readSize(options.size);
  if (size > 1 && !lattice.isSquare) throw badOption("size", size, "1 on hexagons, where a piece covers one cell");
  const openEnds = options.openEnds ?? false;
  if (typeof openEnds !== "boolean" && openEnds !== "start" && openEnds !== "goal") {
    throw badOption("openEnds", openEnds, '"start", "goal", or true for both');
  }
  const nearest = options.nearest ?? false;
  if (typeof nearest !== "boolean") throw badOption("nearest", nearest, "true or false");
  const heading = isFlow ? LATER : readFacing(lattice, options.heading, "`heading`");
  const turning = new Turning(
    movement,
    options.turnCost ?? 0,
    heading,
    readFacing(lattice, options.arrive, "`arrive`"),
  );
  return { movement, turning, measures, limits, minRun, maxRun, size, openEnds, nearest };
}

export function readSize(value: number | undefined): number {
  const size = value ?? 1;
  if (Number.isInteger(size) && size >= 1) return size;
  throw badOption("size", size, "a whole number from 1");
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

function readMaxRun(maxRun: number, minRun: number, { width, height, links }: Terrain): number {
  if (!(maxRun === Infinity || (Number.isInteger(maxRun) && maxRun >= 1)))
    throw badOption("maxRun", maxRun, "a whole number from 1");
  if (minRun > maxRun) {
    throw new TurnwiseError(
      "BAD_OPTION",
      `\`minRun\` is ${minRun} and \`maxRun\` is ${maxRun}, so no run fits. Make \`minRun\` the lesser.`,
    );
  }
  // A run goes on through a link.
  // Through links a run may be longer than the grid, but it comes back to a cell only to make up `minRun`.
  const longest = links === null ? Math.max(width, height) - 1 : minRun + width * height;
  return maxRun < longest ? maxRun : Infinity;
}

/** A direction's place in `DIRECTIONS`, or `FREE` for none. */
export function readFacing(lattice: Lattice, value: unknown, name: string): number {
  if (value === undefined || value === null) return FREE;
  return lattice.readDirection(value, name);
}
