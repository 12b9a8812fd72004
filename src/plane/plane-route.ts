import { type PieceName, readPiece } from "../model/define-piece.js";
import { TurnwiseError } from "../model/error.js";
import { checkKeys } from "../model/names.js";
import type { PieceDefinition } from "../model/piece.js";
import { checkIsPoint } from "../model/point.js";
import { quote } from "../model/quote.js";
import { countMoves, fewestMoves } from "./fewest-moves.js";
import { stepsToward } from "./steps.js";

/** A cell of the unbounded board. Each coordinate is a safe integer or a bigint. */
export interface PlanePoint {
  /** To the right. It may be negative. */
  readonly x: number | bigint;
  /** Downward. It may be negative. */
  readonly y: number | bigint;
}

/** Equal moves in a row. */
export interface Leg {
  /** The shift of one whole move to the right. */
  readonly dx: bigint;
  /** The shift of one whole move downward. */
  readonly dy: bigint;
  /** How many such moves there are: at least 1. */
  readonly times: bigint;
}

/** The fewest moves between two cells of the unbounded board. */
export interface PlaneRoute {
  /** The sum of the legs' `times`. */
  readonly moves: bigint;
  /** They may be made in any order. From a cell to itself there are none. */
  readonly legs: readonly Leg[];
}

/** What moves on the unbounded board. */
export interface PlaneOptions {
  /** A name, the result of `definePiece`, or a definition, which is checked on each call. `"4-way"` by default. */
  readonly piece?: PieceName | PieceDefinition | undefined;
}

/**
 * The fewest moves on a board with no walls and no edge, or null where the piece can never reach the goal.
 * It is exact at any distance, and its work has a bound that depends on the piece alone, bigint arithmetic aside.
 * @throws `BAD_POINT`, `BAD_OPTION`, `BAD_PIECE`; `TOO_LARGE` for a piece that slides in more than 16 directions,
 * or where dx or dy is past 32, for a slide's hop or for the whole of any other move.
 */
export function planeRoute(from: PlanePoint, to: PlanePoint, options: PlaneOptions = {}): PlaneRoute | null {
  checkKeys(options, ["piece"], "the options");
  const { piece = "4-way" } = options;
  const [fromX, fromY] = readPlanePoint(from, "The start");
  const [toX, toY] = readPlanePoint(to, "The goal");
  const target = { x: toX - fromX, y: toY - fromY };
  const steps = stepsToward(target, readPiece(piece));
  if (target.x === 0n && target.y === 0n) return { moves: 0n, legs: [] };
  const tally = fewestMoves(target, steps);
  if (tally === null) return null;
  const legs = Array.from(tally, ([{ dx, dy, price }, count]): Leg => {
    const [hops, times] = price > 0 ? [1n, count] : [count, 1n];
    return { dx: BigInt(dx) * hops, dy: BigInt(dy) * hops, times };
  });
  return { moves: countMoves(tally), legs };
}

function readPlanePoint(point: PlanePoint, role: string): bigint[] {
  checkIsPoint(point, role);
  return [point.x, point.y].map((value) => {
    if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
    const advice = "Use a whole number up to 2^53 - 1, or a bigint such as 10n ** 18n.";
    throw new TurnwiseError(
      "BAD_POINT",
      `${role} has the coordinate ${quote(value)}, which is no safe integer. ${advice}`,
    );
  });
}
