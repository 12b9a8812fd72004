import { definePiece, type Piece, type PieceName } from "turnwise";
import { literal } from "../page/literal.js";

/** Every move of a piece, with no reflection left implied. */
export type Moves = Piece["moves"];

export const PIECE_NAMES: readonly PieceName[] = [
  "4-way",
  "8-way",
  "8-way-cut",
  "king",
  "knight",
  "bishop",
  "rook",
  "queen",
  "super-ryuma",
];

/** The names of pieces that differ where there are no walls. */
export const OPEN_BOARD_NAMES: readonly PieceName[] = PIECE_NAMES.filter((name) => !name.startsWith("8-way"));

export function rangeOf(moves: Moves, dx: number, dy: number): number {
  return moves.find((move) => move.dx === dx && move.dy === dy)?.range ?? 0;
}

/** The piece with one vector, and with `mirrored` all its images, set to a range. Range 0 takes them away. */
export function withMove(moves: Moves, dx: number, dy: number, range: number, mirrored: boolean): Moves {
  const images = definePiece({ moves: [{ dx, dy }], symmetric: mirrored }).moves;
  const others = moves.filter((move) => rangeOf(images, move.dx, move.dy) === 0);
  return range === 0 ? others : [...others, ...images.map((image) => ({ ...image, range }))];
}

export function nameOf(moves: Moves): PieceName | undefined {
  return OPEN_BOARD_NAMES.find((name) => isSame(moves, definePiece(name).moves));
}

/** The shortest call of `definePiece` that gives these moves. */
export function pieceSource(moves: Moves): string {
  const octant = moves.filter(({ dx, dy }) => dx >= dy && dy >= 0);
  const isSymmetric = octant.length > 0 && isSame(moves, definePiece({ moves: octant }).moves);
  const listed = (isSymmetric ? octant : moves).map(({ dx, dy, range }) => ({
    dx,
    dy,
    range: range > 1 ? range : undefined,
  }));
  return `definePiece(${literal({ moves: listed, symmetric: isSymmetric ? undefined : false })})`;
}

export function isSame(a: Moves, b: Moves): boolean {
  return a.length === b.length && a.every(({ dx, dy, range }) => rangeOf(b, dx, dy) === range);
}
