// The Board's text fields: what each shows, and what typing in it changes.
import { definePiece } from "turnwise";
import { isExpected, Problem } from "../page/problem.js";
import { readBigNumber, writeBigNumber } from "./big-number.js";
import { isSame, type Moves, OPEN_BOARD_NAMES } from "./piece.js";
import type { BigPoint, BoardState, End } from "./state.js";

const LONGEST_TEXT = 1000;

export function coordinateText(state: BoardState, end: End, axis: keyof BigPoint): string {
  const value = state[end][axis];
  return ifItMeans(state.typed[`${end}.${axis}`], (text) => readBigNumber(text) === value) ?? writeBigNumber(value);
}

export function withCoordinate(state: BoardState, end: End, axis: keyof BigPoint, text: string): Partial<BoardState> {
  return {
    [end]: { ...state[end], [axis]: readBigNumber(checked(text)) },
    typed: { ...state.typed, [`${end}.${axis}`]: text },
  };
}

export function betzaText({ typed, moves }: BoardState): string {
  return ifItMeans(typed.betza, (text) => isSame(readBetza(text), moves)) ?? "";
}

/** An empty field leaves the piece as it is. */
export function withBetza(state: BoardState, text: string): Partial<BoardState> {
  return { moves: text.trim() === "" ? state.moves : readBetza(checked(text)), typed: { ...state.typed, betza: text } };
}

/** The library also takes names that mean nothing on this board, and its message speaks of them. */
function readBetza(typed: string): Moves {
  const text = typed.trim();
  const [stray] = /^\d|[^WFDNAHCZGKRBQ\d]/u.exec(text) ?? [];
  if (stray === undefined || OPEN_BOARD_NAMES.some((name) => name === text)) return definePiece(text).moves;
  const advice = /[fblrsvh]/.test(stray) ? " For a piece that moves one way only, click its squares." : "";
  throw new Problem(
    `Use the capitals W F D N A H C Z G K R B Q, each doubled or with a range if you like, and no “${stray}” there.${advice}`,
  );
}

function checked(text: string): string {
  if (text.length > LONGEST_TEXT) throw new Problem("Use at most 1,000 characters.");
  return text;
}

function ifItMeans(text: string | undefined, isRight: (text: string) => boolean): string | undefined {
  try {
    return text !== undefined && isRight(text) ? text : undefined;
  } catch (error) {
    if (isExpected(error)) return undefined;
    throw error;
  }
}
