import * as v from "valibot";
import type { MapState } from "../../map/state.js";
import { between, orInfinity, whole } from "../numbers.js";
import type { Version1Map } from "../version-1.js";
import { StoredMoves } from "./moves.js";

/** A cell is the character with this code plus its kind's index. */
const FIRST_CELL = 48;

const Direction = v.picklist(["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]);
const Layout = v.picklist(["square", "odd-r", "even-r", "odd-q", "even-q"]);
const Measure = v.picklist(["cost", "turns", "moves"]);
const Meaning = v.optional(v.picklist(["wall", "open"]));
const Cost = between(1e-6, 1e9);
const Cell = v.object({ x: whole(0, 2 ** 14), y: whole(0, 2 ** 14) });
const Cells = v.array(Cell);
const Ends = v.pipe(Cells, v.nonEmpty());
const Row = v.pipe(v.string(), v.nonEmpty(), v.maxLength(2 ** 14));

const Kind = v.object({
  cost: orInfinity(Cost),
  beneath: v.optional(Cost),
  exits: v.optional(v.array(Direction)),
  fences: v.optional(v.array(Direction)),
});

const Ground = v.pipe(
  v.object({
    layout: Layout,
    kinds: v.pipe(v.array(Kind), v.maxLength(4096)),
    rows: v.pipe(v.array(Row), v.nonEmpty(), v.maxLength(2 ** 14)),
    links: v.pipe(v.array(v.object({ from: Cell, to: Cell, cost: between(0, 1e9) })), v.maxLength(2 ** 20)),
  }),
  v.check(({ rows }) => rows.length * rows[0].length <= 2 ** 24),
  v.transform(({ rows, ...rest }) => ({
    ...rest,
    width: rows[0].length,
    height: rows.length,
    rows: rows.map(cellsOf),
  })),
);

const Values = v.optional(v.array(v.union([v.number(), v.string()])));
const Source = v.object({
  name: v.string(),
  format: v.string(),
  reading: v.object({
    walls: v.string(),
    open: v.string(),
    costs: v.string(),
    keepsUsual: v.boolean(),
    valuesAsCosts: v.boolean(),
    header: v.optional(v.boolean()),
    wallsLayers: v.string(),
    level: v.string(),
    empty: Meaning,
    unknown: Meaning,
  }),
  options: v.object({
    walls: Values,
    open: Values,
    costs: v.optional(v.record(v.string(), orInfinity(Cost))),
    valuesAsCosts: v.optional(v.boolean()),
    header: v.optional(v.boolean()),
    wallsLayers: v.optional(v.array(v.string())),
    level: v.optional(v.string()),
    empty: Meaning,
    unknown: Meaning,
  }),
  warnings: v.array(v.string()),
  isWrittenOut: v.optional(v.boolean()),
  layout: Layout,
  /** `null` for a row that is the ground's own. */
  rows: v.array(v.nullable(Row)),
});

export const StoredMap: v.GenericSchema<unknown, MapState> = v.pipe(
  v.object({
    ground: Ground,
    file: v.optional(Source),
    example: v.optional(v.string()),
    view: v.picklist(["route", "compare", "reach", "flow"]),
    starts: Ends,
    goals: Ends,
    avoid: Cells,
    crowd: v.pipe(Cells, v.maxLength(1000)),
    piece: v.union([
      v.picklist(["4-way", "6-way", "8-way", "8-way-cut", "king", "knight", "bishop", "rook", "queen", "super-ryuma"]),
      v.pipe(
        StoredMoves,
        v.check((moves) => moves.length > 0),
      ),
    ]),
    diagonal: v.optional(Cost),
    minimize: Measure,
    second: v.optional(Measure),
    turnCost: between(0, 1e9),
    sharpestTurn: v.picklist([45, 60, 90, 120, 135, 180]),
    heading: v.optional(Direction),
    arrive: v.optional(Direction),
    maxCost: v.optional(between(0, 1e9)),
    maxTurns: v.optional(whole(0, 1e9)),
    maxMoves: v.optional(whole(0, 1e9)),
    minRun: v.optional(whole(1, 1e9)),
    maxRun: v.optional(whole(1, 1e9)),
    size: whole(1, 99),
    radius: between(0, 1e9),
    metresPerCell: v.optional(between(Number.MIN_VALUE, Number.MAX_VALUE)),
    smooth: v.boolean(),
    openEnds: v.boolean(),
    nearest: v.boolean(),
  }),
  v.check(({ ground, file }) => file === undefined || file.rows.length === ground.height),
  v.transform(({ file, ...state }): MapState => {
    const rowOf = (text: string | null, y: number): Uint16Array =>
      text === null ? state.ground.rows[y] : cellsOf(text);
    return file ? { ...state, file: { ...file, rows: file.rows.map(rowOf) } } : state;
  }),
  v.check(({ ground: { width, kinds, rows }, file }) =>
    [...new Set([...rows, ...(file?.rows ?? [])])].every(
      (row) => row.length === width && row.every((index) => index < kinds.length),
    ),
  ),
  v.check(({ ground, starts, goals, avoid, crowd }) =>
    [starts, goals, avoid, crowd, ground.links.flatMap(({ from, to }) => [from, to])]
      .flat()
      .every(({ x, y }) => x < ground.width && y < ground.height),
  ),
);

export function storedMap({ ground, file, ...query }: MapState): object {
  const { layout, kinds, rows, links } = ground;
  return {
    ...query,
    ground: { layout, kinds, rows: rows.map(textOf), links },
    file: file && { ...file, held: undefined, rows: file.rows.map((row, y) => (row === rows[y] ? null : textOf(row))) },
  };
}

export function mapFromVersion1(old: Version1Map): MapState {
  return { ...old, ground: { ...old.ground, layout: "square", links: [] }, crowd: [], radius: 0, smooth: false };
}

function cellsOf(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, x) => text.charCodeAt(x) - FIRST_CELL);
}

function textOf(cells: Uint16Array): string {
  return String.fromCharCode(...cells.map((index) => index + FIRST_CELL));
}
