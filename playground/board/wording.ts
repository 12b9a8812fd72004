import type { Leg } from "turnwise";
import { shown } from "../page/numbers.js";
import { nameOf } from "./piece.js";
import type { BoardState } from "./state.js";
import { betzaText, coordinateText } from "./typing.js";

export const NO_WAY: string = "The piece can never get there.";

export function shiftText({ dx, dy }: Leg): string {
  return `(${[dx, dy].map((shift) => `${shift > 0 ? "+" : ""}${shown(shift)}`).join(", ")})`;
}

export function boardTitle(state: BoardState): string {
  const piece = betzaText(state) || (nameOf(state.moves) ?? "Your own piece");
  return `${piece} to (${coordinateText(state, "target", "x")}, ${coordinateText(state, "target", "y")})`;
}
