import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Fields } from "../fields.js";
import { badMap, type Source } from "../map.js";
import { COLLISION, lowerFirst, propertiesOf, warnOfUnused } from "./properties.js";

/** A layer of tiles or of objects, with what it takes from the groups around it. */
export interface Layer {
  readonly fields: Fields;
  readonly hasTiles: boolean;
  /** The names of its groups, then its own. */
  readonly names: readonly string[];
  /** In pixels. */
  readonly offset: Point;
}

/** A rectangle of tiles: a whole layer, or one chunk of an infinite one. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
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
    if (!COLLISION.test(name)) {
      const byClass: [string, unknown][] = COLLISION.test(fields.text("class", ""))
        ? [[fields.text("class"), true]]
        : [];
      warnOfUnused([...propertiesOf(fields), ...byClass], lowerFirst(fields.place), source);
    }
    if (type === "group") return layersOf(fields, source, [...names, name], own);
    if (type === "imagelayer") return [];
    if (type !== "tilelayer" && type !== "objectgroup") throw fields.fault("type", "a kind of layer that Tiled has");
    return [{ fields, hasTiles: type === "tilelayer", names: [...names, name], offset: own }];
  });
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
