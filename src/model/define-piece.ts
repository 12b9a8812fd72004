import { parseBetza } from "./betza.js";
import { refuseExtraToItem } from "./extra-arguments.js";
import { suggest } from "./names.js";
import { badPiece, type Corners, expandPiece, type Move, type Piece, type PieceDefinition } from "./piece.js";
import { quote } from "./quote.js";

/** The pieces that need no definition. `"6-way"` is for hexagons alone. */
export type PieceName =
  "4-way" | "6-way" | "8-way" | "8-way-cut" | "king" | "knight" | "bishop" | "rook" | "queen" | "super-ryuma";

const NAMED: Readonly<Record<Exclude<PieceName, "6-way">, readonly [betza: string, corners?: Corners]>> = {
  "4-way": ["W"],
  "8-way": ["K", "block"],
  "8-way-cut": ["K", "cut"],
  king: ["K"],
  knight: ["N"],
  bishop: ["B"],
  rook: ["R"],
  queen: ["Q"],
  "super-ryuma": ["BWDHN"],
};

const byName = new Map<string, Piece>();
const checked = new WeakSet<object>();

/**
 * A piece from a list of moves, from Betza notation such as `"NR3"`, or from a name.
 * Betza has the atoms W F D N A H C Z G K R B Q. Doubling one or adding 0 makes it slide, and another number is its range.
 * @throws `BAD_PIECE`, or `TOO_LARGE` past 1,024 vectors.
 */
export function definePiece(definition: PieceDefinition | string): Piece;
export function definePiece(definition: PieceDefinition | string, ...extra: unknown[]): Piece {
  refuseExtraToItem(definition, extra, "definePiece({ moves, corners }) or definePiece(betza)");
  if (typeof definition !== "string" || definition === "6-way" || Object.hasOwn(NAMED, definition))
    return readPiece(definition as PieceName);
  const moves = parseBetza(definition);
  if (typeof moves !== "string") return readPiece({ moves });
  throw badPiece(`Unknown piece ${quote(definition)}. ${suggest(definition, Object.keys(NAMED))} ${moves}`);
}

/** The piece that an option stands for. Pieces with equal moves are one object, so they share their tables. */
export function readPiece(piece: PieceName | PieceDefinition): Piece {
  if (typeof piece === "object" && piece !== null) {
    if (checked.has(piece)) return piece as Piece;
    const expanded = expandPiece(piece);
    checked.add(expanded);
    return expanded;
  }
  if (piece === "6-way") {
    throw badPiece('The piece "6-way" is for searches on hexagons alone. Those need a `layout` such as "odd-r".');
  }
  let named = byName.get(piece);
  if (named === undefined) {
    if (typeof piece !== "string" || !Object.hasOwn(NAMED, piece)) {
      const advice = "For Betza notation or moves of your own, call definePiece.";
      throw badPiece(`Unknown piece ${quote(piece)}. ${suggest(piece, Object.keys(NAMED))} ${advice}`);
    }
    const [betza, corners] = NAMED[piece];
    named = readPiece({ moves: parseBetza(betza) as Move[], corners });
    byName.set(piece, named);
  }
  return named;
}

/** An option in a form that is safe to keep or to send. A name stays one, since what it means depends on the layout. */
export function copyPiece(piece: PieceName | PieceDefinition | undefined): PieceName | Piece | undefined {
  return typeof piece === "object" && piece !== null ? readPiece(piece) : piece;
}
