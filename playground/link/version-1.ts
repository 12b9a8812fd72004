// Links that people have stored must open for ever, so what this reads may never shrink or change its meaning.
// That is why it spells out its own names and limits. To store more, add a version beside it.
import * as v from "valibot";
import { BigNumber, between, orInfinity, whole } from "./numbers.js";

/** A cell is the character with this code plus its kind's index. */
const FIRST_CELL = 48;

const Direction = v.picklist(["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]);
const Measure = v.picklist(["cost", "turns", "moves"]);
const Cells = v.array(v.object({ x: whole(0, 2 ** 14), y: whole(0, 2 ** 14) }));
const Ends = v.pipe(Cells, v.nonEmpty());
const Shift = whole(-1024, 1024);
const Move = v.pipe(
  v.object({ dx: Shift, dy: Shift, range: orInfinity(whole(1, Number.MAX_VALUE)) }),
  v.check(({ dx, dy }) => dx !== 0 || dy !== 0),
);
const Moves = v.pipe(v.array(Move), v.maxLength(1024));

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

const MapState = v.pipe(
  v.object({
    ground: Ground,
    view: v.picklist(["route", "compare", "reach"]),
    starts: Ends,
    goals: Ends,
    avoid: Cells,
    piece: v.union([
      v.picklist(["4-way", "8-way", "8-way-cut", "king", "knight", "bishop", "rook", "queen", "super-ryuma"]),
      v.pipe(Moves, v.nonEmpty()),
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

const BoardState = v.object({
  moves: Moves,
  mirrored: v.boolean(),
  radius: v.picklist([5, 10, 15, 25, 50]),
  target: v.object({ x: BigNumber, y: BigNumber }),
});

const Place = between(-1e15, 1e15);
const Length = between(0, 1e15);
const Tip = v.object({ box: v.string(), side: v.optional(v.picklist(["top", "right", "bottom", "left"])) });
const Box = v.object({
  id: v.string(),
  label: v.string(),
  x: Place,
  y: Place,
  width: Length,
  height: Length,
  group: v.boolean(),
});
const DiagramState = v.object({
  boxes: v.pipe(v.array(Box), v.maxLength(10_000)),
  links: v.pipe(v.array(v.object({ from: Tip, to: Tip })), v.maxLength(20_000)),
  margin: Length,
  turnCost: Length,
  spacing: Length,
  radius: Length,
});

const Stored = v.variant("tab", [
  v.object({ tab: v.literal("map"), state: MapState }),
  v.object({ tab: v.literal("board"), state: BoardState }),
  v.object({ tab: v.literal("diagram"), state: DiagramState }),
]);

export type Version1Map = v.InferOutput<typeof MapState>;
export type Version1Board = v.InferOutput<typeof BoardState>;
export type Version1Work = v.InferOutput<typeof Stored>;

/** Takes parsed JSON, and throws for anything but a whole and sound state. */
export function readVersion1(stored: unknown): Version1Work {
  return v.parse(Stored, stored, { abortEarly: true });
}

function cellsOf(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, x) => text.charCodeAt(x) - FIRST_CELL);
}
