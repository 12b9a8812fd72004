// Version 2, with tolls, tours, a fleet in place of the crowd, more about a map's file, and two options of a diagram.
// Once this version is released, what it reads may never shrink or change its meaning.
import * as v from "valibot";
import { unitsBoundFor } from "../map/fleet/units.js";
import type { MapState } from "../map/state.js";
import { between, whole } from "./numbers.js";
import { StoredBoard } from "./version-2/board.js";
import * as diagram from "./version-2/diagram.js";
import * as map from "./version-2/map.js";
import type { Version2Work } from "./version-2/work.js";
import type { Work } from "./work.js";

const Tolls = v.pipe(v.array(v.strictTuple([map.Direction, between(Number.MIN_VALUE, 1e9)])), v.maxLength(8));
const Kind = v.object({ ...map.Kind.entries, tolls: v.optional(Tolls) });
const Unit = v.object({ ...map.Cell.entries, id: whole(0, Number.MAX_SAFE_INTEGER), goal: v.optional(map.Cell) });

const StoredMap = v.pipe(
  v.object({
    ...v.omit(map.Fields, ["crowd"]).entries,
    ground: v.object({ ...map.Ground.entries, kinds: v.pipe(v.array(Kind), v.maxLength(4096)) }),
    file: v.optional(
      v.object({
        ...map.Source.entries,
        uses: v.array(v.string()),
        marks: v.optional(v.object({ starts: map.Cells, goals: map.Cells })),
      }),
    ),
    view: v.picklist(["route", "compare", "reach", "flow", "tour", "fleet"]),
    order: v.picklist(["best", "given"]),
    isRoundTrip: v.boolean(),
    units: v.pipe(
      v.array(Unit),
      v.maxLength(1000),
      v.check((units) => new Set(units.map(({ id }) => id)).size === units.length),
    ),
    turnsSlowly: v.boolean(),
    shuttles: v.boolean(),
  }),
  v.transform((state): MapState => {
    const { starts, goals, avoid, units } = state;
    return map.unpacked(state, [starts, goals, avoid, units, units.flatMap(({ goal }) => goal ?? [])].flat());
  }),
);

const StoredDiagram = v.object({
  ...diagram.StoredDiagram.entries,
  jump: diagram.Length,
  groups: v.optional(v.picklist(["cross", "avoid"])),
});

const Stored = v.variant("tab", [
  v.object({ tab: v.literal("map"), state: StoredMap }),
  v.object({ tab: v.literal("board"), state: StoredBoard }),
  v.object({ tab: v.literal("diagram"), state: StoredDiagram }),
]);

/** Takes parsed JSON, and throws for anything but a whole and sound state. */
export function readVersion3(stored: unknown): Work {
  return v.parse(Stored, stored, { abortEarly: true });
}

/** Gives plain data, in which an infinity and a bigint are still to be written as text. */
export function writeVersion3({ tab, state }: Work): object {
  return { version: 3, tab, state: tab === "map" ? storedMap(state) : state };
}

/** A crowd becomes a fleet's units, each sent to the goal that is cheapest for it. Lines still cross with no hop. */
export function fromVersion2(work: Version2Work): Work {
  if (work.tab === "board") return work;
  if (work.tab === "diagram") return { tab: "diagram", state: { ...work.state, jump: 0 } };
  const { crowd, file, ...state } = work.state;
  const added = { order: "best", isRoundTrip: false, turnsSlowly: false, shuttles: false } as const;
  const migrated: MapState = { ...state, ...added, units: [], ...(file && { file: { ...file, uses: [] } }) };
  return { tab: "map", state: { ...migrated, units: unitsBoundFor(migrated, crowd) } };
}

function storedMap({ ground, file, ...query }: MapState): object {
  const { layout, kinds, rows, links } = ground;
  return {
    ...query,
    ground: { layout, kinds, rows: rows.map(textOf), links },
    file: file && { ...file, held: undefined, rows: file.rows.map((row, y) => (row === rows[y] ? null : textOf(row))) },
  };
}

function textOf(cells: Uint16Array): string {
  return String.fromCharCode(...cells.map((index) => index + map.FIRST_CELL));
}
