import type { Point } from "turnwise";
import * as v from "valibot";
import { between, orInfinity, whole } from "../numbers.js";
import type { Version1Map } from "../version-1.js";
import { StoredMoves } from "./moves.js";

/** A cell is the character with this code plus its kind's index. */
export const FIRST_CELL = 48;

export const Direction = v.picklist([
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
]);
const Layout = v.picklist(["square", "odd-r", "even-r", "odd-q", "even-q"]);
const Measure = v.picklist(["cost", "turns", "moves"]);
const Meaning = v.optional(v.picklist(["wall", "open"]));
const Cost = between(1e-6, 1e9);
export const Cell = v.object({ x: whole(0, 2 ** 14), y: whole(0, 2 ** 14) });
export const Cells = v.array(Cell);
const Ends = v.pipe(Cells, v.nonEmpty());
const Row = v.pipe(v.string(), v.nonEmpty(), v.maxLength(2 ** 14));

export const Kind = v.object({
  cost: orInfinity(Cost),
  beneath: v.optional(Cost),
  exits: v.optional(v.array(Direction)),
  fences: v.optional(v.array(Direction)),
});

export const Ground = v.object({
  layout: Layout,
  kinds: v.pipe(v.array(Kind), v.maxLength(4096)),
  rows: v.pipe(
    v.array(Row),
    v.nonEmpty(),
    v.maxLength(2 ** 14),
    v.check((rows) => rows.length * rows[0].length <= 2 ** 24),
  ),
  links: v.pipe(v.array(v.object({ from: Cell, to: Cell, cost: between(0, 1e9) })), v.maxLength(2 ** 20)),
});

const Values = v.optional(v.array(v.union([v.number(), v.string()])));
export const Source = v.object({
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

export const Fields = v.object({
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
});

interface Packed {
  readonly ground: v.InferOutput<typeof Ground>;
  readonly file?: v.InferOutput<typeof Source> | undefined;
}

type Unpacked<State extends Packed> = Omit<State, "ground" | "file"> & {
  readonly ground: Omit<State["ground"], "rows"> & { width: number; height: number; rows: Uint16Array[] };
  readonly file?: (Omit<NonNullable<State["file"]>, "rows"> & { rows: Uint16Array[] }) | undefined;
};

/** Turns rows of text into cells. It throws unless they are sound, and `places` and the links' ends are on the map. */
export function unpacked<State extends Packed>(state: State, places: readonly Point[]): Unpacked<State> {
  const { ground, file } = state;
  const rows = ground.rows.map(cellsOf);
  const [width, height] = [rows[0].length, rows.length];
  const fileRows = file?.rows.map((text, y) => (text === null ? rows[y] : cellsOf(text))) ?? rows;
  const isSound = (row: Uint16Array): boolean =>
    row.length === width && row.every((index) => index < ground.kinds.length);
  const cells = [...places, ...ground.links.flatMap(({ from, to }) => [from, to])];
  if (
    fileRows.length !== height ||
    ![...new Set([...rows, ...fileRows])].every(isSound) ||
    cells.some(({ x, y }) => x >= width || y >= height)
  ) {
    throw new RangeError("The map's parts don't fit together.");
  }
  const parts = { ground: { ...ground, width, height, rows }, ...(file && { file: { ...file, rows: fileRows } }) };
  return { ...state, ...parts } as Unpacked<State>;
}

export const StoredMap = v.pipe(
  Fields,
  v.transform((state) => unpacked(state, [state.starts, state.goals, state.avoid, state.crowd].flat())),
);

export type Version2Map = v.InferOutput<typeof StoredMap>;

export function mapFromVersion1(old: Version1Map): Version2Map {
  return { ...old, ground: { ...old.ground, layout: "square", links: [] }, crowd: [], radius: 0, smooth: false };
}

function cellsOf(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, x) => text.charCodeAt(x) - FIRST_CELL);
}
