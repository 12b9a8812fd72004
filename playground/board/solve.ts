import { definePiece, type PlaneRoute, planeRoute } from "turnwise";
import { literal } from "../page/literal.js";
import { Problem } from "../page/problem.js";
import type { BoardState } from "./state.js";

export interface BoardAnswer {
  readonly state: BoardState;
  /** The fewest moves to each cell around the start, row by row, and -1 where there is no way. */
  readonly pattern: Int32Array;
  readonly route: PlaneRoute | null;
  readonly ms: number;
}

const START = { x: 0, y: 0 };

/** A pattern is thousands of searches, and doesn't change with the target. */
let kept: { readonly key: string; readonly pattern: Int32Array } | undefined;

export function solveBoard(state: BoardState): BoardAnswer {
  const { moves, radius, target } = state;
  if (moves.length === 0) throw new Problem("The piece has no move. Click a square beside it to give it one.");
  const options = { piece: definePiece({ moves, symmetric: false }) };
  const [key, side] = [literal([moves, radius]), 2 * radius + 1];
  if (kept?.key !== key) {
    const pattern = Int32Array.from({ length: side * side }, (_, at) => {
      const cell = { x: (at % side) - radius, y: Math.floor(at / side) - radius };
      return Number(planeRoute(START, cell, options)?.moves ?? -1);
    });
    kept = { key, pattern };
  }
  const began = performance.now();
  const route = planeRoute(START, target, options);
  return { state, pattern: kept.pattern, route, ms: performance.now() - began };
}
