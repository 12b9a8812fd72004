import * as v from "valibot";
import type { MapState } from "../../map/state.js";
import { between, orInfinity, whole } from "../numbers.js";
import type { Version1Map } from "../version-1.js";
import { StoredMoves } from "./moves.js";

/** A cell is the character with this code plus its kind's index. */
const FIRST_CELL = 48;

const Direction = v.picklist(["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]);
const Measure = v.picklist(["cost", "turns", "moves"]);
const Cells = v.array(v.object({ x: whole(0, 2 ** 14), y: whole(0, 2 ** 14) }));
const Ends = v.pipe(Cells, v.nonEmpty());

const Ground = v.pipe(
  v.object({
    kinds: v.pipe(
      v.array(v.object({ cost: orInfinity(between(1e-6, 1e9)), exits: v.optional(v.array(Direction)) })),
      v.maxLength(4096),
    ),
    rows: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(2 ** 14))), v.nonEmpty(), v.maxLength(2 ** 14)),
  }),
  v.check(({ rows }) => rows.every((row) => row.length === rows[0].length) && rows.length * rows[0].length <= 2 ** 24),
  v.transform(({ kinds, rows }) => ({ width: rows[0].length, height: rows.length, kinds, rows: rows.map(cellsOf) })),
  v.check(({ kinds, rows }) => rows.every((row) => row.every((index) => index < kinds.length))),
);

export const StoredMap: v.GenericSchema<unknown, MapState> = v.pipe(
  v.object({
    ground: Ground,
    view: v.picklist(["route", "compare", "reach"]),
    starts: Ends,
    goals: Ends,
    avoid: Cells,
    piece: v.union([
      v.picklist(["4-way", "8-way", "8-way-cut", "king", "knight", "bishop", "rook", "queen", "super-ryuma"]),
      v.pipe(
        StoredMoves,
        v.check((moves) => moves.length > 0),
      ),
    ]),
    minimize: Measure,
    second: v.optional(Measure),
    turnCost: between(0, 1e9),
    sharpestTurn: v.picklist([45, 90, 135, 180]),
    heading: v.optional(Direction),
    arrive: v.optional(Direction),
    maxCost: v.optional(between(0, 1e9)),
    maxTurns: v.optional(whole(0, 1e9)),
    maxMoves: v.optional(whole(0, 1e9)),
    size: whole(1, 99),
    openEnds: v.boolean(),
    nearest: v.boolean(),
  }),
  v.check(({ ground, starts, goals, avoid }) =>
    [starts, goals, avoid].flat().every(({ x, y }) => x < ground.width && y < ground.height),
  ),
);

export function storedMap(state: MapState): object {
  const { kinds, rows } = state.ground;
  return { ...state, file: undefined, ground: { kinds, rows: rows.map(textOf) } };
}

export function mapFromVersion1(old: Version1Map): MapState {
  return old;
}

function cellsOf(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, x) => text.charCodeAt(x) - FIRST_CELL);
}

function textOf(cells: Uint16Array): string {
  return String.fromCharCode(...cells.map((index) => index + FIRST_CELL));
}
