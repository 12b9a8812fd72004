import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Fields } from "../decoding/fields.js";
import type { Box } from "../layered/shape.js";
import { COLLISION, namesWalls } from "../layered/wall-names.js";
import { badMap, type Source } from "../map.js";
import { isSolidClass, keyOf, lowerFirst, propertiesOf, solidityOf, warnOfUnused } from "./properties.js";

/** A layer, with what it takes from the groups around it. */
export interface Layer extends Inherited {
  readonly fields: Fields;
  readonly kind: "tiles" | "objects" | "image";
  /** For tiles, the level that Grid Engine's "ge_charLayer" ends with this layer. Otherwise it is empty. */
  readonly charLayer: string;
}

interface Inherited {
  /** The names of its groups, then its own. */
  readonly names: readonly string[];
  /** In the pixels of the screen. */
  readonly offset: Point;
  /** What its properties or its class say about being solid, or else those of the nearest group that says. */
  readonly collides: boolean | undefined;
}

/** A rectangle of tiles: a whole layer, or one chunk of an infinite one. */
export interface Patch extends Box {
  readonly data: unknown;
}

const DEEPEST = 100;
const TOP: Inherited = { names: [], offset: { x: 0, y: 0 }, collides: undefined };
const KINDS: Readonly<Record<string, Layer["kind"]>> = {
  tilelayer: "tiles",
  objectgroup: "objects",
  imagelayer: "image",
};

/** The layers from the bottom up, with groups flattened. */
export function layersOf(parent: Fields, source: Source, outer: Inherited = TOP): Layer[] {
  if (outer.names.length > DEEPEST) throw badMap(`The map's groups are more than ${DEEPEST} deep.`);
  return parent.list("layers").flatMap((item) => {
    const name = new Fields(item, "A layer").text("name", "");
    const fields = new Fields(item, `The layer ${quote(name)}`);
    const type = fields.text("type");
    const { collides, others } = solidityOf(propertiesOf(fields), fields.place);
    const own: Inherited = {
      names: [...outer.names, name],
      offset: { x: outer.offset.x + fields.number("offsetx", 0), y: outer.offset.y + fields.number("offsety", 0) },
      collides: collides ?? (isSolidClass(fields.text("class", ""), source) || outer.collides),
    };
    const level = type === "tilelayer" ? others.find(([key]) => keyOf(key) === "ge_charlayer") : undefined;
    const unused = others.filter((property) => property !== level);
    const isWalls = own.collides || own.names.some((word) => namesWalls(word, COLLISION));
    warnOfUnused(unused, lowerFirst(fields.place), source, isWalls);
    if (type === "group") return layersOf(fields, source, own);
    if (!Object.hasOwn(KINDS, type)) throw fields.fault("type", "a kind of layer that Tiled has");
    return [{ ...own, fields, kind: KINDS[type], charLayer: String(level?.[1] ?? "") }];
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
