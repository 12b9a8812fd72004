import type { Direction } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import type { Layout } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { RouteOptions } from "../../search/problem/options.js";
import { badFlag, parseNumber, parseOptionalNumber, parsePairs } from "../io/flag-values.js";
import { counted } from "../io/terminal.js";
import type { MapFlags } from "../map/open-map.js";
import type { Units } from "../map/units.js";
import { type PieceFlags, pieceOf } from "./piece-flags.js";

/** The flags of the commands that search a map, as typed. */
export interface SearchFlags extends MapFlags, PieceFlags {
  readonly world?: boolean;
  readonly from?: string[];
  readonly minimize?: string;
  readonly turnCost?: string;
  readonly heading?: string;
  readonly maxCost?: string;
  readonly maxTurns?: string;
  readonly maxMoves?: string;
  readonly minRun?: string;
  readonly maxRun?: string;
  readonly size?: string;
  readonly radius?: string;
  readonly avoid?: string[];
  readonly openEnds?: string | true;
  readonly json?: boolean;
  readonly steps?: boolean;
}

/** The further flags of `route` and `flow`. */
export interface GoalFlags extends SearchFlags {
  readonly to?: string[];
  readonly arrive?: Direction;
  readonly goalCosts?: string[];
}

/** Turns words into values. The library checks what they mean. */
export function searchOptions(
  flags: SearchFlags,
  units: Units,
  layout: Layout,
): Omit<RouteOptions, "arrive" | "nearest"> {
  const { turnCost, openEnds } = flags;
  return {
    piece: pieceOf(flags, layout),
    minimize: flags.minimize?.split(",").map((measure) => measure.trim()) as RouteOptions["minimize"],
    turnCost: turnCost?.includes("=") ? pricesByAngle(turnCost) : parseOptionalNumber(turnCost, "--turn-cost"),
    heading: flags.heading as Direction | undefined,
    maxCost: parseOptionalNumber(flags.maxCost, "--max-cost"),
    maxTurns: parseOptionalNumber(flags.maxTurns, "--max-turns"),
    maxMoves: parseOptionalNumber(flags.maxMoves, "--max-moves"),
    minRun: parseOptionalNumber(flags.minRun, "--min-run"),
    maxRun: parseOptionalNumber(flags.maxRun, "--max-run"),
    size: parseOptionalNumber(flags.size, "--size"),
    avoid: flags.avoid?.map((text) => units.parse(text, "--avoid")),
    openEnds: openEnds === "both" || openEnds === "true" ? true : (openEnds as RouteOptions["openEnds"]),
  };
}

/** The points that a flag gives, or else those that the map marks. */
export function endsOf(
  texts: string[] | undefined,
  marked: readonly Point[],
  flag: "--from" | "--to",
  units: Units,
): readonly Point[] {
  const points = texts?.map((text) => units.parse(text, flag)) ?? marked;
  if (points.length > 0) return points;
  const end = flag === "--from" ? "start" : "goal";
  throw new TurnwiseError("BAD_POINT", `The map marks no ${end}. Give one with ${flag} X,Y.`);
}

/** Whether `--turn-cost` forbids a turn of some angle. */
export function forbidsTurn({ turnCost }: SearchFlags): boolean {
  if (turnCost?.includes("=")) return bandsOf(turnCost).some(({ price }) => price === Infinity);
  return parseOptionalNumber(turnCost, "--turn-cost") === Infinity;
}

function pricesByAngle(text: string): (degrees: number) => number {
  const bands = bandsOf(text);
  return (degrees) => bands[bands.findIndex(({ upTo }) => degrees <= upTo)].price;
}

/** Each price covers the angles above the one before it, up to its own. */
function bandsOf(text: string): { upTo: number; price: number }[] {
  const example = "45=1,90=3,180=Infinity";
  const bands = parsePairs(text, "--turn-cost", example)
    .map(([upTo, price]) => ({ upTo: parseNumber(upTo, "An angle in --turn-cost"), price }))
    .sort((a, b) => a.upTo - b.upTo);
  if (bands[0].upTo <= 0 || bands[bands.length - 1].upTo !== 180) {
    throw badFlag("--turn-cost", text, `prices for angles above 0 and ending with 180, such as ${example}`);
  }
  return bands;
}

export function goalCostsOf({ goalCosts, to }: GoalFlags, goals: readonly Point[]): number[] | undefined {
  const costs = goalCosts?.flatMap((list) => list.split(",")).map((text) => parseNumber(text, "--goal-costs"));
  if (costs === undefined || costs.length === goals.length) return costs;
  const [source, order] = to ? ["--to gives", "in the same order"] : ["the map marks", "row by row"];
  const mismatch = `--goal-costs has ${counted(costs.length, "number")}, and ${source} ${counted(goals.length, "goal")}`;
  throw new TurnwiseError("BAD_OPTION", `${mismatch}. Give a number for each goal, ${order}.`);
}
