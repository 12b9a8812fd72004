import { COMPASS, compassIndex, gcd, type Vector } from "./direction.js";
import { MAX_CELLS } from "./limits.js";
import type { Piece, RangedVector } from "./piece.js";

/** One vector of a piece, with what a search asks about it. */
export interface Hop extends RangedVector {
  readonly length: number;
  /** Its place in `Movement.directions`. */
  readonly direction: number;
  /** The closed exits that stop it: its own, or any for a hop between compass directions. */
  readonly exit: number;
  /** How many of its flanks, the two cells that a diagonal step passes between, must be open. */
  readonly flanks: number;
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
  /** What a diagonal unit adds to a straight one, at least, in the length of any route. Null if hops go between. */
  readonly diagonalExtra: number | null;
}

const FLANKS = { block: 2, cut: 1, ignore: 0 };
const movements = new WeakMap<Piece, Movement>();

/** The same object for the same piece, so that it can be the key of a table. */
export function movementOf(piece: Piece): Movement {
  let movement = movements.get(piece);
  if (movement === undefined) {
    movement = classify(piece);
    movements.set(piece, movement);
  }
  return movement;
}

function classify({ moves, corners }: Piece): Movement {
  const directions = [...COMPASS];
  const fitsAGrid = ({ dx, dy }: Vector): boolean => Math.abs(dx) < MAX_CELLS && Math.abs(dy) < MAX_CELLS;
  const hops = moves.filter(fitsAGrid).map(({ dx, dy, range }): Hop => {
    const unit = { dx: (dx / gcd(dx, dy)) | 0, dy: (dy / gcd(dx, dy)) | 0 };
    const known = directions.findIndex((other) => other.dx === unit.dx && other.dy === unit.dy);
    const direction = known >= 0 ? known : directions.push(unit) - 1;
    const exit = compassIndex(dx, dy) < 0 ? 255 : 1 << direction;
    const flanks = Math.abs(dx * dy) === 1 ? FLANKS[corners] : 0;
    return { dx: dx | 0, dy: dy | 0, range, length: Math.sqrt(dx * dx + dy * dy), direction, exit, flanks };
  });
  const steps = COMPASS.map(({ dx, dy }) => hops.findIndex((hop) => hop.dx === dx && hop.dy === dy));
  const fourWay = hops.length === 4 && steps.every((hop, direction) => hop >= 0 || direction % 2 === 1);
  const straight = hops.every(({ dx, dy }) => dx === 0 || dy === 0);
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
    diagonalExtra: straight ? 1 : directions.length === COMPASS.length ? Math.SQRT2 - 1 : null,
  };
}
