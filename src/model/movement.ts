import { type PieceName, readPiece } from "./define-piece.js";
import { COMPASS, compassIndex, DIRECTIONS, gcd, type Vector } from "./direction.js";
import { type Lattice, SQUARE } from "./layout.js";
import { MAX_CELLS } from "./limits.js";
import { leastDistance, type Norm } from "./norm.js";
import { badPiece, lengthOf, type Piece, type PieceDefinition, type RangedVector } from "./piece.js";
import { quote } from "./quote.js";

/** One vector of a piece, with what a search asks about it. */
export interface Hop extends RangedVector {
  readonly length: number;
  /** Its place in `Movement.directions`. */
  readonly direction: number;
  /** The closed exits that stop it: its own, or any for a hop between compass directions. */
  readonly exit: number;
  /** How many of its flanks, the two cells that a diagonal step passes between, must be open. */
  readonly flanks: number;
  /** The fence that stops it, if it crosses one side of its cell. */
  readonly side: number;
  /** For a diagonal step between squares, the two sides by which it may go round its corner. Otherwise 0. */
  readonly corner: number;
}

/** A piece as searches on a grid see it. It is classified by its moves, never by its name. */
export interface Movement {
  readonly hops: readonly Hop[];
  /** The compass, then the piece's other directions in lowest terms. */
  readonly directions: readonly Vector[];
  /** The index of the single step in each compass direction, or -1. */
  readonly steps: readonly number[];
  /** "4-way" and "8-way" have those single steps and no other vector, whatever their ranges. */
  readonly shape: "4-way" | "8-way" | "other";
  /** No two hops share a direction, so every change of hop is a turn. */
  readonly oneHopPerDirection: boolean;
  /** The largest component of any hop. */
  readonly span: number;
  /** Some hop has range 1. */
  readonly leaps: boolean;
  /** Some hop has a finite range above 1. */
  readonly limitedSlides: boolean;
  readonly slides: boolean;
  /** The most that any hop asks of its flanks. */
  readonly flanks: number;
  /** Every hop is along a row or a column. */
  readonly straight: boolean;
  /** Some hop's length is not the distance that it covers. */
  readonly hasLengths: boolean;
  readonly norm: Norm;
  /** The least length of any hop, for each unit of the norm. No hop is less than one such unit. */
  readonly leastLengthPerUnit: number;
  /** The greatest length of any hop, and at least 1. */
  readonly longest: number;
  readonly lattice: Lattice;
}

const FLANKS = { block: 2, cut: 1, ignore: 0 };
const movements = new WeakMap<Piece, Movement>();
const onHexagons = new Map<string, Movement>();

/** The piece that an option stands for on this lattice. It is the same object for the same moves, as a key for tables. */
export function readMovement(given: PieceName | PieceDefinition | undefined, lattice: Lattice): Movement {
  if (!lattice.isSquare) return hexagonal(given ?? "6-way", lattice);
  const piece = readPiece(given ?? "4-way");
  let movement = movements.get(piece);
  if (movement === undefined) {
    movement = classify(piece, SQUARE);
    movements.set(piece, movement);
  }
  return movement;
}

function hexagonal(given: PieceName | PieceDefinition, lattice: Lattice): Movement {
  if (typeof given === "string" ? given !== "6-way" && given !== "rook" : !isRook(readPiece(given))) {
    const name = typeof given === "string" ? `The piece ${quote(given)}` : "This piece";
    throw badPiece(`${name} can't move on hexagons. Use "6-way", or "rook" to slide in all six directions.`);
  }
  const range = given === "6-way" ? 1 : Infinity;
  const key = `${lattice.layout} ${range}`;
  if (!onHexagons.has(key)) {
    const moves = lattice.directions.map((name) => ({ ...lattice.step(DIRECTIONS.indexOf(name)), range, length: 1 }));
    onHexagons.set(key, classify({ moves, symmetric: false, corners: "ignore" }, lattice));
  }
  return onHexagons.get(key) as Movement;
}

function isRook({ moves }: Piece): boolean {
  const slidesStraight = (move: RangedVector): boolean =>
    Math.abs(move.dx) + Math.abs(move.dy) === 1 && move.range === Infinity && lengthOf(move) === 1;
  return moves.length === 4 && moves.every(slidesStraight);
}

function classify({ moves, corners }: Piece, lattice: Lattice): Movement {
  const directions = [...COMPASS];
  const fitsAGrid = ({ dx, dy }: Vector): boolean => Math.abs(dx) < MAX_CELLS && Math.abs(dy) < MAX_CELLS;
  const hops = moves.filter(fitsAGrid).map((move): Hop => {
    const { dx, dy, range } = move;
    const unit = { dx: (dx / gcd(dx, dy)) | 0, dy: (dy / gcd(dx, dy)) | 0 };
    const known = directions.findIndex((other) => other.dx === unit.dx && other.dy === unit.dy);
    const direction = known >= 0 ? known : directions.push(unit) - 1;
    const exit = compassIndex(dx, dy) < 0 ? 255 : 1 << direction;
    const rounds = lattice.isSquare && Math.abs(dx * dy) === 1;
    const flanks = rounds ? FLANKS[corners] : 0;
    const side = !lattice.isSquare || Math.abs(dx) + Math.abs(dy) === 1 ? exit : 0;
    const corner = rounds ? (1 << compassIndex(dx, 0)) | (1 << compassIndex(0, dy)) : 0;
    return { dx: dx | 0, dy: dy | 0, range, length: lengthOf(move), direction, exit, flanks, side, corner };
  });
  const steps = COMPASS.map(({ dx, dy }) => hops.findIndex((hop) => hop.dx === dx && hop.dy === dy));
  const fourWay = hops.length === 4 && steps.every((hop, direction) => hop >= 0 || direction % 2 === 1);
  const straight = hops.every(({ dx, dy }) => dx === 0 || dy === 0);
  const hasLengths = lattice.isSquare && hops.some(({ dx, dy, length }) => length !== Math.sqrt(dx * dx + dy * dy));
  let norm: Norm = straight ? 1 : directions.length > COMPASS.length ? "line" : Math.SQRT2 - 1;
  if (!lattice.isSquare) norm = lattice.doublesX ? "half columns" : "half rows";
  else if (hasLengths && !straight && norm !== "line") norm = diagonalExtraOf(hops);
  const perUnit = ({ dx, dy, length }: Hop): number => length / leastDistance(norm, Math.abs(dx), Math.abs(dy));
  return {
    hops,
    directions,
    steps,
    shape: fourWay ? "4-way" : hops.length === 8 && !steps.includes(-1) ? "8-way" : "other",
    oneHopPerDirection: new Set(hops.map(({ direction }) => direction)).size === hops.length,
    span: Math.max(0, ...hops.map(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)))),
    leaps: hops.some(({ range }) => range === 1),
    limitedSlides: hops.some(({ range }) => range > 1 && range < Infinity),
    slides: hops.some(({ range }) => range === Infinity),
    flanks: Math.max(0, ...hops.map(({ flanks }) => flanks)),
    straight,
    hasLengths,
    norm,
    leastLengthPerUnit: hasLengths ? Math.min(...hops.map(perUnit)) : 1,
    longest: Math.max(1, ...hops.map(({ length }) => length)),
    lattice,
  };
}

/** For hops along the compass, some of them diagonal. Outside 0 to 1 it would break the triangle inequality. */
function diagonalExtraOf(hops: readonly Hop[]): number {
  const [straight, diagonal] = [0, 1].map((kind) =>
    Math.min(
      ...hops
        .filter(({ direction }) => (direction & 1) === kind)
        .map(({ dx, dy, length }) => length / Math.abs(dx || dy)),
    ),
  );
  return Math.min(1, Math.max(0, diagonal / straight - 1));
}
