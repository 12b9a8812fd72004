import { definePiece, type Point } from "turnwise";
import type { Moves } from "./piece.js";

export interface BigPoint {
  readonly x: bigint;
  readonly y: bigint;
}

export type End = "start" | "target";
export type TypedName = "betza" | `${End}.${keyof BigPoint}`;

export interface BoardState {
  readonly moves: Moves;
  /** Whether a click sets a move's reflections and rotations too. */
  readonly mirrored: boolean;
  /** The pattern shows this many cells to each side of the start. */
  readonly radius: number;
  readonly start: BigPoint;
  readonly target: BigPoint;
  /** What was last typed in each field, such as "10^18". It is shown only while it still means the field's value. */
  readonly typed: { readonly [Name in TypedName]?: string | undefined };
}

export const KNIGHT: BoardState = {
  moves: definePiece("knight").moves,
  mirrored: true,
  radius: 10,
  start: { x: 0n, y: 0n },
  target: { x: 8n, y: -5n },
  typed: {},
};

/** The target, seen from the start. */
export function shiftOf({ start, target }: BoardState): BigPoint {
  return { x: target.x - start.x, y: target.y - start.y };
}

export function moved(point: BigPoint, by: BigPoint | Point): BigPoint {
  return { x: point.x + BigInt(by.x), y: point.y + BigInt(by.y) };
}
