import { checkGridSize } from "../../model/limits.js";
import type { Point, Size } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Fields } from "../fields.js";
import { COLLISION, namesWalls } from "../layered/wall-names.js";
import { badMap, type Source } from "../map.js";
import { lowerFirst, propertiesOf, warnOfUnused } from "./properties.js";

/** A layer of tiles or of objects, with what it takes from the groups around it. */
export interface Layer {
  readonly fields: Fields;
  readonly hasTiles: boolean;
  /** The names of its groups, then its own. */
  readonly names: readonly string[];
  /** In the pixels of the screen. */
  readonly offset: Point;
}

/** A rectangle of cells. */
export interface Bounds extends Point, Size {}

/** A rectangle of tiles: a whole layer, or one chunk of an infinite one. */
export interface Patch extends Bounds {
  readonly data: unknown;
}

const DEEPEST = 100;

/** The layers of tiles and of objects, from the bottom up, with groups flattened. */
export function layersOf(
  parent: Fields,
  source: Source,
  names: string[] = [],
  offset: Point = { x: 0, y: 0 },
): Layer[] {
  if (names.length > DEEPEST) throw badMap(`The map's groups are more than ${DEEPEST} deep.`);
  return parent.list("layers").flatMap((item) => {
    const name = new Fields(item, "A layer").text("name", "");
    const fields = new Fields(item, `The layer ${quote(name)}`);
    const type = fields.text("type");
    const own = { x: offset.x + fields.number("offsetx", 0), y: offset.y + fields.number("offsety", 0) };
    const byClass: [string, unknown][] = namesWalls(fields.text("class", ""), COLLISION)
      ? [[fields.text("class"), true]]
      : [];
    const isWalls = [...names, name].some((own) => namesWalls(own, COLLISION));
    warnOfUnused([...propertiesOf(fields), ...byClass], lowerFirst(fields.place), source, isWalls);
    if (type === "group") return layersOf(fields, source, [...names, name], own);
    if (type === "imagelayer") return [];
    if (type !== "tilelayer" && type !== "objectgroup") throw fields.fault("type", "a kind of layer that Tiled has");
    return [{ fields, hasTiles: type === "tilelayer", names: [...names, name], offset: own }];
  });
}

/** The names of the layers and of their groups. */
export function namesOf(layers: readonly Layer[]): string[] {
  return [...new Set(layers.flatMap(({ names }) => names))];
}

export function patchesOf({ fields }: Layer, map: Fields): Patch[] {
  const patchOf = (from: Fields, width?: number, height?: number): Patch => ({
    x: from.whole("x", -Infinity, 0),
    y: from.whole("y", -Infinity, 0),
    width: from.whole("width", 1, width),
    height: from.whole("height", 1, height),
    data: from.values.data,
  });
  if (fields.has("chunks")) {
    return fields.list("chunks").map((chunk) => patchOf(new Fields(chunk, `A chunk of ${lowerFirst(fields.place)}`)));
  }
  const { data = "" } = fields.values;
  const isEmpty = Array.isArray(data) ? data.length === 0 : typeof data === "string" && data.trim() === "";
  return isEmpty && map.flag("infinite") ? [] : [patchOf(fields, map.whole("width", 0), map.whole("height", 0))];
}

/** An infinite map's header gives no true size: the map is the box around its chunks. */
export function boundsOf(map: Fields, patches: readonly Patch[]): Bounds {
  let bounds = { x: 0, y: 0, width: map.whole("width", 0), height: map.whole("height", 0) };
  if (map.flag("infinite") && patches.length > 0) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y, width, height } of patches) {
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
    }
    bounds = { x: left, y: top, width: right - left, height: bottom - top };
  }
  for (const { width, height } of [bounds, ...patches]) checkGridSize(width, height);
  const misfit = patches.find(({ width, height }) => width !== bounds.width || height !== bounds.height);
  if (map.flag("infinite") || misfit === undefined) return bounds;
  throw badMap(`The map is ${bounds.width} × ${bounds.height}, but has a layer of ${misfit.width} × ${misfit.height}.`);
}
