import type { PieceName } from "../../model/define-piece.js";
import { TurnwiseError } from "../../model/error.js";
import type { Layout } from "../../model/layout.js";
import { MAX_COST, MIN_COST } from "../../model/limits.js";
import type { PieceDefinition, RangedVector } from "../../model/piece.js";
import { quote } from "../../model/quote.js";
import { badFlag, parseLength, parsePiece } from "../io/flag-values.js";

export interface PieceFlags {
  readonly piece?: string;
  readonly diagonal?: string;
}

/** The piece that `--piece` and `--diagonal` describe, or `undefined` for the layout's own. */
export function pieceOf({ piece, diagonal }: PieceFlags, layout: Layout): PieceName | PieceDefinition | undefined {
  if (diagonal === undefined) return piece === undefined || piece === "6-way" ? piece : parsePiece(piece);
  if (layout !== "square") {
    throw new TurnwiseError(
      "BAD_OPTION",
      "--diagonal is for squares: on hexagons every step has length 1. Leave it out.",
    );
  }
  const length = parseLength(diagonal, "--diagonal");
  if (!(length >= MIN_COST && length <= MAX_COST)) {
    throw badFlag("--diagonal", diagonal, "a length from 1e-6 to 1e9, such as 1.5");
  }
  const given = parsePiece(piece ?? "8-way");
  if (!given.moves.some(isDiagonalStep)) {
    const problem = `--piece ${quote(piece)} has no diagonal step for --diagonal to give a length`;
    throw new TurnwiseError("BAD_OPTION", `${problem}. Use a piece such as 8-way or king, or leave out --diagonal.`);
  }
  return { ...given, moves: given.moves.map((move) => (isDiagonalStep(move) ? { ...move, length } : move)) };
}

function isDiagonalStep({ dx, dy }: RangedVector): boolean {
  return Math.abs(dx * dy) === 1;
}
