import { definePiece, type Leg, type PlaneRoute, planeRoute } from "turnwise";
import { literal } from "../page/literal.js";
import { Problem } from "../page/problem.js";
import type { Moves } from "./piece.js";
import type { BoardState } from "./state.js";

export interface BoardAnswer {
  readonly state: BoardState;
  /** The fewest moves to each cell around the start, row by row, and -1 where there is no way. */
  readonly pattern: Int32Array;
  readonly route: PlaneRoute | null;
  readonly ms: number;
}

const ORIGIN = { x: 0, y: 0 };
/** The limits of `planeRoute`, whose own messages speak in code. */
const MOST_CELLS = 32;
const MOST_SLIDES = 16;

/** A pattern is thousands of searches, and doesn't change with the ends. */
let kept: { readonly key: string; readonly pattern: Int32Array } | undefined;

export function solveBoard(state: BoardState): BoardAnswer {
  const { moves, radius, start, target } = state;
  checkPiece(moves);
  const options = { piece: definePiece({ moves, symmetric: false }) };
  const [key, side] = [literal([moves, radius]), 2 * radius + 1];
  if (kept?.key !== key) {
    const pattern = Int32Array.from({ length: side * side }, (_, at) => {
      const cell = { x: (at % side) - radius, y: Math.floor(at / side) - radius };
      return Number(planeRoute(ORIGIN, cell, options)?.moves ?? -1);
    });
    kept = { key, pattern };
  }
  const began = performance.now();
  const route = planeRoute(start, target, options);
  const ms = performance.now() - began;
  return { state, pattern: kept.pattern, route: route && { ...route, legs: route.legs.toSorted(longestFirst) }, ms };
}

function longestFirst(a: Leg, b: Leg): number {
  const [first, second] = [a, b].map(({ dx, dy, times }) => Math.hypot(Number(dx * times), Number(dy * times)));
  return second - first;
}

function checkPiece(moves: Moves): void {
  if (moves.length === 0) throw new Problem("The piece has no move. Click a square beside it to give it one.");
  const reach = Math.max(
    ...moves.map(({ dx, dy, range }) => Math.max(Math.abs(dx), Math.abs(dy)) * (range === Infinity ? 1 : range)),
  );
  if (reach > MOST_CELLS) {
    throw new Problem(
      `One move goes past this board's limit of ${MOST_CELLS} cells. Under “Betza notation”, use a smaller range, ` +
        "or 0 for a slide with no end. “Try on the map” takes the piece as it is.",
    );
  }
  const slides = moves.filter(({ range }) => range === Infinity);
  const directions = new Set(slides.map(({ dx, dy }) => `${Math.sign(dx)} ${Math.sign(dy)} ${dx === 0 ? 0 : dy / dx}`));
  if (directions.size > MOST_SLIDES) {
    throw new Problem(
      `The piece slides in ${directions.size} directions, past this board's limit of ${MOST_SLIDES}. ` +
        "Click an arrow beside it to clear that slide. “Try on the map” takes the piece as it is.",
    );
  }
}
