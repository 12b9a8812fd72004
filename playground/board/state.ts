import { definePiece } from "turnwise";
import type { Moves } from "./piece.js";

export interface BigPoint {
  readonly x: bigint;
  readonly y: bigint;
}

/** A piece that starts at (0, 0). */
export interface BoardState {
  readonly moves: Moves;
  /** Whether a click sets a move's reflections and rotations too. */
  readonly mirrored: boolean;
  /** The pattern shows this many cells to each side of the start. */
  readonly radius: number;
  readonly target: BigPoint;
}

export const KNIGHT: BoardState = {
  moves: definePiece("knight").moves,
  mirrored: true,
  radius: 10,
  target: { x: 8n, y: -5n },
};
