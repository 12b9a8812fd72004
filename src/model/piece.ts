import type { Vector } from "./direction.js";
import { TurnwiseError } from "./error.js";
import { MAX_COST, MAX_VECTORS, MIN_COST, STEP_ROUNDING } from "./limits.js";
import { checkKeys, readName } from "./names.js";
import { quote } from "./quote.js";

/** What a diagonal step needs of the two cells beside it: both open, one open, or nothing. */
export type Corners = "block" | "cut" | "ignore";

/** A move makes 1 to `range` hops along its vector, and every hop lands on an open cell. */
export interface Move {
  /** The shift of one hop to the right. */
  readonly dx: number;
  /** The shift of one hop downward. */
  readonly dy: number;
  /** 1 (the default) is a leap, which ignores what lies between, and `Infinity` is a slide. */
  readonly range?: number | undefined;
  /** What one hop counts as in `distance` and `cost`, from 1e-6 to 1e9. Its Euclidean length by default. */
  readonly length?: number | undefined;
}

/** A piece as a list of moves. */
export interface PieceDefinition {
  /** At least one, and at most 1,024 vectors with their reflections and rotations. */
  readonly moves: readonly Move[];
  /** Whether each vector has all its reflections and rotations. True by default. */
  readonly symmetric?: boolean | undefined;
  /** The rule for diagonal steps. `"ignore"` by default. */
  readonly corners?: Corners | undefined;
}

/** A checked piece, with every vector spelt out once. It is plain frozen data, so it can be sent to a worker. */
export interface Piece {
  /** Every vector, with its longest range, and its length where one was given. */
  readonly moves: readonly {
    readonly dx: number;
    readonly dy: number;
    readonly range: number;
    readonly length?: number;
  }[];
  /** False, since `moves` already has any reflections and rotations. */
  readonly symmetric: false;
  /** The rule for diagonal steps. */
  readonly corners: Corners;
}

export interface RangedVector extends Vector {
  readonly range: number;
  readonly length?: number;
}

const DEFINITIONS_KEPT = 256;
/** The latest pieces, by the definitions as they were given, and by the moves that those come to. */
const pieces = new Map<string, Piece>();

/** Checks a definition. Equal sets of moves give one object, so a piece written anew in each call finds its tables. */
export function expandPiece(definition: PieceDefinition): Piece {
  checkKeys(definition, ["moves", "symmetric", "corners"], "the piece", "BAD_PIECE");
  const { moves, symmetric = true, corners = "ignore" } = definition;
  if (!Array.isArray(moves) || moves.length === 0) {
    throw badPiece(`A piece needs at least one move, as in { moves: [{ dx: 1, dy: 2 }] }, not ${quote(moves)}.`);
  }
  if (typeof symmetric !== "boolean") throw badPiece(`"symmetric" must be true or false, not ${quote(symmetric)}.`);
  readName(corners, ["block", "cut", "ignore"], '"corners"', "BAD_PIECE");
  const given = Array.from(moves, readMove);
  return remembered(given, symmetric, corners, () => {
    const all = spellOut(given, symmetric);
    return remembered(all, false, corners, () => Object.freeze({ moves: all, symmetric: false, corners }));
  });
}

function remembered(moves: readonly RangedVector[], symmetric: boolean, corners: Corners, make: () => Piece): Piece {
  let key = `${corners} ${symmetric}`;
  for (const { dx, dy, range, length = "" } of moves) key += ` ${dx},${dy},${range},${length}`;
  let piece = pieces.get(key);
  if (piece === undefined) {
    piece = make();
    if (pieces.size === DEFINITIONS_KEPT) pieces.delete(pieces.keys().next().value as string);
    pieces.set(key, piece);
  }
  return piece;
}

/** Equal sets of moves come out in one order, so that ties between routes break alike. */
function spellOut(moves: readonly RangedVector[], symmetric: boolean): readonly RangedVector[] {
  const vectors = new Map<string, RangedVector>();
  for (const move of moves) {
    const { dx, dy } = move;
    for (let image = 0; image < (symmetric ? 8 : 1); image++) {
      // Adding 0 turns -0 into 0.
      const x = (image & 1 ? -1 : 1) * (image & 4 ? dy : dx) + 0;
      const y = (image & 2 ? -1 : 1) * (image & 4 ? dx : dy) + 0;
      const known = vectors.get(`${x},${y}`);
      vectors.set(`${x},${y}`, Object.freeze({ ...(known ? merge(known, move) : move), dx: x, dy: y }));
    }
    if (vectors.size > MAX_VECTORS) {
      throw new TurnwiseError("TOO_LARGE", "The piece is past the limit of 1,024 vectors, counting their reflections.");
    }
  }
  return Object.freeze([...vectors.values()].sort((a, b) => a.dy - b.dy || a.dx - b.dx));
}

/** Two moves along one vector. */
function merge(one: RangedVector, other: RangedVector): RangedVector {
  const [first, second] = [one, other].map(lengthOf);
  if (Math.abs(first - second) > first * STEP_ROUNDING) {
    throw badPiece(`The vector (${one.dx}, ${one.dy}) has two lengths, ${first} and ${second}. Give it one.`);
  }
  return { ...one, ...other, range: Math.max(one.range, other.range) };
}

export function lengthOf({ dx, dy, length }: RangedVector): number {
  return length ?? Math.sqrt(dx * dx + dy * dy);
}

export function badPiece(message: string): TurnwiseError {
  return new TurnwiseError("BAD_PIECE", message);
}

function readMove(move: Move): RangedVector {
  checkKeys(move, ["dx", "dy", "range", "length"], "a move", "BAD_PIECE");
  const { dx, dy, range = 1, length } = move;
  if (!Number.isSafeInteger(dx) || !Number.isSafeInteger(dy)) {
    throw badPiece(`The move ${quote(move)} needs whole numbers for dx and dy.`);
  }
  if (dx === 0 && dy === 0) throw badPiece(`The move ${quote(move)} goes nowhere. Give dx or dy a value other than 0.`);
  if (!(range === Infinity || (Number.isInteger(range) && range >= 1))) {
    throw badPiece(`The move ${quote(move)} has a bad range. Use a whole number from 1, or Infinity for a slide.`);
  }
  if (length === undefined) return { dx, dy, range };
  if (typeof length === "number" && length >= MIN_COST && length <= MAX_COST) return { dx, dy, range, length };
  const code = Number.isFinite(length) && length > 0 ? "TOO_LARGE" : "BAD_PIECE";
  throw new TurnwiseError(code, `The move ${quote(move)} has a bad length. Use a number from 1e-6 to 1e9.`);
}
