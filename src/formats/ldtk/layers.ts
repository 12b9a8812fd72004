import { checkGridSize } from "../../model/limits.js";
import type { Point, Size } from "../../model/point.js";
import { quote, quoteAll } from "../../model/quote.js";
import { Fields } from "../decoding/fields.js";
import { namesWalls, WALL } from "../layered/wall-names.js";
import { badMap } from "../map.js";
import type { Level } from "./level.js";

/** One layer of a level. Its size is in its own cells. */
export interface Layer extends Size {
  readonly fields: Fields;
  readonly name: string;
  /** One of `TYPES`. */
  readonly type: string;
  /** A cell's side, in pixels. */
  readonly cellSize: number;
  readonly offset: Point;
  /** The values that the project defines for it, each with its name or "". */
  readonly valueNames: ReadonlyMap<number, string>;
  /** The name of each value's group, or "". */
  readonly groupNames: ReadonlyMap<number, string>;
  /** The tiles of its tileset that have an enum tag named like a wall. */
  readonly solidTiles: ReadonlySet<unknown>;
}

const TYPES = ["IntGrid", "Tiles", "AutoLayer", "Entities"];

export function layersOf({ fields: level, definitions }: Level): Layer[] {
  if (!level.has("layerInstances")) throw level.fault("layerInstances", "a list of layers");
  const defined = (list: string, place: string): Fields[] =>
    (definitions?.list(list) ?? []).map((item) => new Fields(item, place));
  const byName = new Map(
    defined("layers", "The definition of a layer").map((one) => [one.text("identifier", ""), one]),
  );
  const tilesets = new Map(defined("tilesets", "A tileset").map((set) => [set.values.uid, solidTilesOf(set)]));
  return level.list("layerInstances").map((item) => {
    const name = new Fields(item, "A layer").text("__identifier");
    const fields = new Fields(item, `The layer ${quote(name)}`);
    const [width, height, cellSize] = ["__cWid", "__cHei", "__gridSize"].map((key) => fields.whole(key, 1));
    const [x, y] = ["X", "Y"].map((axis) =>
      fields.number(`__pxTotalOffset${axis}`, fields.number(`pxOffset${axis}`, 0)),
    );
    const type = fields.text("__type");
    if (!TYPES.includes(type)) throw fields.fault("__type", `one of ${quoteAll(TYPES)}`);
    const solidTiles = tilesets.get(fields.values.__tilesetDefUid) ?? new Set();
    return { fields, name, type, width, height, cellSize, offset: { x, y }, ...namesOf(byName.get(name)), solidTiles };
  });
}

function namesOf(definition: Fields | undefined): Pick<Layer, "valueNames" | "groupNames"> {
  const listed = (list: string, what: string): Fields[] =>
    definition?.list(list).map((item) => new Fields(item, `${what} of ${quote(definition.values.identifier)}`)) ?? [];
  const groups = new Map(listed("intGridValuesGroups", "A group").map((group) => [group.values.uid, group]));
  const [valueNames, groupNames] = [new Map<number, string>(), new Map<number, string>()];
  for (const [index, entry] of listed("intGridValues", "A value").entries()) {
    const value = entry.whole("value", 0, index + 1);
    valueNames.set(value, entry.text("identifier", ""));
    groupNames.set(value, groups.get(entry.values.groupUid)?.text("identifier", "") ?? "");
  }
  return { valueNames, groupNames };
}

function solidTilesOf(tileset: Fields): Set<unknown> {
  const tags = tileset.list("enumTags").map((item) => new Fields(item, "An enum tag of a tileset"));
  return new Set(tags.flatMap((tag) => (namesWalls(tag.text("enumValueId", ""), WALL) ? tag.list("tileIds") : [])));
}

/** The values of an IntGrid, row by row, with 0 for none. */
export function valuesOf({ fields, width, height }: Layer): ArrayLike<number> {
  checkGridSize(width, height);
  if (!fields.has("intGridCsv") && fields.has("intGrid")) return oldValuesOf(fields, width * height);
  const values = fields.list("intGridCsv");
  if (values.length !== width * height) {
    throw badMap(`${fields.place} has ${values.length} values, but its width and height call for ${width * height}.`);
  }
  const bad = values.findIndex((value) => typeof value !== "number" || value !== value >>> 0);
  if (bad < 0) return values as readonly number[];
  const place = `(${bad % width}, ${Math.floor(bad / width)})`;
  throw badMap(`${fields.place} has ${quote(values[bad])} at ${place}. Expected a whole number from 0.`);
}

/** Before LDtk 0.8, a layer listed only the cells that have a value, and counted values from 0. */
function oldValuesOf(layer: Fields, count: number): Uint32Array {
  const values = new Uint32Array(count);
  for (const item of layer.list("intGrid")) {
    const cell = new Fields(item, `${layer.place} has a cell that`);
    const index = cell.whole("coordId", 0);
    if (index >= count) throw cell.fault("coordId", `a number below ${count}`);
    values[index] = cell.whole("v", -1) + 1;
  }
  return values;
}
