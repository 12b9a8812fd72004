import { bigSign } from "../model/bigint.js";
import { gcd, type Vector } from "../model/direction.js";
import { TurnwiseError } from "../model/error.js";
import type { Piece } from "../model/piece.js";
import { quote } from "../model/quote.js";

const MAX_COMPONENT = 32;
const MAX_SLIDE_DIRECTIONS = 16;

/** The shift from the start to the goal. */
export interface Target {
  readonly x: bigint;
  readonly y: bigint;
}

/** A whole leap, or one hop of a slide. With no walls, a move of limited range is one leap for each length. */
export interface Step extends Vector {
  /** 1 for a leap. 0 for a hop, since a slide is paid for once, however long it is. */
  readonly price: number;
  /** The sign of the cross product with the target. */
  readonly side: number;
  /** Whether it points exactly at the target. */
  readonly aimed: boolean;
}

/** How many times a route takes each step. No count is 0. */
export type Tally = Map<Step, bigint>;

/** A piece's steps, by whether they are paid for one by one. */
export interface Repertoire<Item> {
  readonly leaps: readonly Item[];
  readonly slides: readonly Item[];
}

const repertoires = new WeakMap<Piece, Repertoire<Vector>>();

export function cross(a: Vector, b: Vector): number {
  return a.dx * b.dy - a.dy * b.dx;
}

/** A piece's steps, placed around the target once so that the searches need no bigints to compare directions. */
export function stepsToward(target: Target, piece: Piece): Repertoire<Step> {
  let repertoire = repertoires.get(piece);
  if (repertoire === undefined) {
    checkLimits(piece);
    repertoire = repertoireOf(piece);
    repertoires.set(piece, repertoire);
  }
  const [signX, signY] = [bigSign(target.x), bigSign(target.y)];
  const place = ({ dx, dy }: Vector, price: number): Step => {
    const side = bigSign(BigInt(dx) * target.y - BigInt(dy) * target.x);
    return { dx, dy, price, side, aimed: side === 0 && dx * signX + dy * signY > 0 };
  };
  return {
    leaps: repertoire.leaps.map((leap) => place(leap, 1)),
    slides: repertoire.slides.map((slide) => place(slide, 0)),
  };
}

/** Leaves out whatever a slide can do too, so that no shift is both a leap and a slide. */
function repertoireOf({ moves }: Piece): Repertoire<Vector> {
  const slides = moves.filter(({ range }) => range === Infinity);
  const leaps = new Map<string, Vector>();
  for (const { dx, dy, range } of moves) {
    if (range === Infinity) continue;
    for (let hops = 1; hops <= range; hops++) leaps.set(`${dx * hops},${dy * hops}`, { dx: dx * hops, dy: dy * hops });
  }
  const isNeeded = (move: Vector): boolean => !slides.some((slide) => slide !== move && isMultiple(move, slide));
  return { leaps: [...leaps.values()].filter(isNeeded), slides: slides.filter(isNeeded) };
}

function isMultiple(move: Vector, slide: Vector): boolean {
  if (cross(move, slide) !== 0) return false;
  const hops = slide.dx === 0 ? move.dy / slide.dy : move.dx / slide.dx;
  return hops > 0 && Number.isInteger(hops);
}

function checkLimits({ moves }: Piece): void {
  const directions = new Set<string>();
  for (const move of moves) {
    const { dx, dy, range } = move;
    const slides = range === Infinity;
    if (Math.max(Math.abs(dx), Math.abs(dy)) * (slides ? 1 : range) > MAX_COMPONENT) {
      const limit = `${MAX_COMPONENT} cells along an axis for ${slides ? "each hop of a slide" : "any move but a slide"}`;
      throw new TurnwiseError("TOO_LARGE", `The move ${quote(move)} is past the unbounded board's limit of ${limit}.`);
    }
    if (slides) directions.add(`${dx / gcd(dx, dy)},${dy / gcd(dx, dy)}`);
  }
  if (directions.size > MAX_SLIDE_DIRECTIONS) {
    const limit = `the unbounded board's limit of ${MAX_SLIDE_DIRECTIONS}`;
    throw new TurnwiseError("TOO_LARGE", `The piece slides in ${directions.size} directions, past ${limit}.`);
  }
}
