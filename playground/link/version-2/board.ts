import * as v from "valibot";
import type { BoardState } from "../../board/state.js";
import { BigNumber } from "../numbers.js";
import type { Version1Board } from "../version-1.js";
import { StoredMoves } from "./moves.js";

const Cell = v.object({ x: BigNumber, y: BigNumber });
const Typed = v.optional(v.pipe(v.string(), v.maxLength(1000)));

export const StoredBoard: v.GenericSchema<unknown, BoardState> = v.object({
  moves: StoredMoves,
  mirrored: v.boolean(),
  radius: v.picklist([5, 10, 15, 25, 50]),
  start: Cell,
  target: Cell,
  typed: v.object({ betza: Typed, "start.x": Typed, "start.y": Typed, "target.x": Typed, "target.y": Typed }),
});

export function boardFromVersion1(old: Version1Board): BoardState {
  return { ...old, start: { x: 0n, y: 0n }, typed: {} };
}
