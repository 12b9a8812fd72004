import { checkGridSize } from "../../model/limits.js";
import type { Point, Size } from "../../model/point.js";
import { quote, quoteAll } from "../../model/quote.js";
import { Fields } from "../fields.js";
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
}

/** In the pixels of a layer. */
export interface Box extends Point, Size {}

const TYPES = ["IntGrid", "Tiles", "AutoLayer", "Entities"];

export function layersOf({ fields: level, definitions = [] }: Level): Layer[] {
  if (!level.has("layerInstances")) throw level.fault("layerInstances", "a list of layers");
  const byName = new Map(definitions.map((definition) => [definition.text("identifier", ""), definition]));
  return level.list("layerInstances").map((item) => {
    const name = new Fields(item, "A layer").text("__identifier");
    const fields = new Fields(item, `The layer ${quote(name)}`);
    const [width, height, cellSize] = ["__cWid", "__cHei", "__gridSize"].map((key) => fields.whole(key, 1));
    const [x, y] = ["X", "Y"].map((axis) =>
      fields.number(`__pxTotalOffset${axis}`, fields.number(`pxOffset${axis}`, 0)),
    );
    const values = (byName.get(name)?.list("intGridValues") ?? []).map((entry, index): [number, string] => {
      const value = new Fields(entry, `A value of the layer ${quote(name)}`);
      return [value.whole("value", 0, index + 1), value.text("identifier", "")];
    });
    const type = fields.text("__type");
    if (!TYPES.includes(type)) throw fields.fault("__type", `one of ${quoteAll(TYPES)}`);
    return { fields, name, type, width, height, cellSize, offset: { x, y }, valueNames: new Map(values) };
  });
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

/** What the tiles or the entities of a layer cover. */
export function boxesOf({ fields, cellSize }: Layer): Box[] {
  const pair = (item: Fields, key: string): number[] => {
    const numbers = item.list(key);
    if (numbers.length === 2 && numbers.every(Number.isFinite)) return numbers as number[];
    throw item.fault(key, "[x, y]");
  };
  return ["gridTiles", "autoLayerTiles", "entityInstances"].flatMap((list) =>
    fields.list(list).map((entry) => {
      const item = new Fields(entry, `${fields.place} has an item that`);
      const [x, y] = pair(item, "px");
      const [width, height] = [item.number("width", cellSize), item.number("height", cellSize)];
      const [pivotX, pivotY] = item.has("__pivot") ? pair(item, "__pivot") : [0, 0];
      return { x: x - pivotX * width, y: y - pivotY * height, width, height };
    }),
  );
}

/** The names of the kinds of entity in a layer. */
export function entityNamesOf({ fields }: Layer): Set<string> {
  const nameOf = (entry: unknown): string =>
    new Fields(entry, `${fields.place} has an item that`).text("__identifier", "");
  return new Set(fields.list("entityInstances").map(nameOf));
}
