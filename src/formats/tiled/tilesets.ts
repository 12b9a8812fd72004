import { costError, isCost } from "../../model/limits.js";
import { isRecord } from "../../model/names.js";
import type { Point, Size } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Fields, flagOf, numberOf } from "../fields.js";
import { namesWalls, WALL } from "../layered/wall-names.js";
import { badMap, type Source } from "../map.js";
import { readDocument } from "./document.js";
import { classOf, lowerFirst, propertiesOf, warnOfUnused } from "./properties.js";

/** What a tile means for movement. */
export interface TileRule {
  readonly collides: boolean;
  /** 0 where it has none. */
  readonly cost: number;
  /** A bit for each of `DIRECTIONS` from which it can't be entered. */
  readonly shutSides: number;
}

/** How a tile is drawn as an object. Its size is 0 where its tileset gives none. */
export interface TilePicture extends Size {
  readonly offset: Point;
  /** The point of it that an object's position names. */
  readonly alignment: string;
}

interface Tileset {
  readonly firstId: number;
  readonly fields: Fields;
  readonly tiles: ReadonlyMap<number, Fields>;
}

/** The top four bits of a global id say how the tile is flipped and rotated. */
export const ID_BITS = 0x0fffffff;

/** In the order of `DIRECTIONS`, as Grid Engine names them. */
const SIDES = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
const PLAIN: TileRule = { collides: false, cost: 0, shutSides: 0 };

/** A map's tilesets. A tile's properties are read when the map first uses it, so unused ones raise nothing. */
export class Tilesets {
  private readonly sets: readonly Tileset[];
  private readonly rules = new Map<number, TileRule>();
  private readonly source: Source;

  constructor(entries: readonly unknown[], source: Source) {
    this.source = source;
    this.sets = entries
      .map((entry) => readTileset(new Fields(entry, "A tileset"), source))
      .sort((a, b) => b.firstId - a.firstId);
  }

  ruleOf(id: number): TileRule {
    let rule = this.rules.get(id);
    if (rule === undefined) {
      const tile = this.tileOf(id);
      rule = tile === undefined ? PLAIN : readRule(tile, this.source);
      if (this.rules.size < 1 << 20) this.rules.set(id, rule);
    }
    return rule;
  }

  /** Undefined for a tile of which its tileset says nothing. */
  tileOf(id: number): Fields | undefined {
    const set = this.setOf(id);
    return set?.tiles.get(id - set.firstId);
  }

  pictureOf(id: number): TilePicture {
    const set = this.setOf(id)?.fields ?? new Fields({}, "The tileset");
    const tile = this.tileOf(id) ?? new Fields({}, "The tile");
    const offset = new Fields(set.values.tileoffset ?? {}, `The offset of ${lowerFirst(set.place)}`);
    const image = new Fields(isRecord(tile.values.image) ? tile.values.image : {}, tile.place);
    // In a collection of pictures each tile has its own, or a part of it. XML and JSON keep its size in different places.
    const [width, height] = ["width", "height"].map(
      (side) =>
        tile.number(side, 0) || tile.number(`image${side}`, 0) || image.number(side, 0) || set.number(`tile${side}`, 0),
    );
    const alignment = set.text("objectalignment", "unspecified");
    return { width, height, offset: { x: offset.number("x", 0), y: offset.number("y", 0) }, alignment };
  }

  private setOf(id: number): Tileset | undefined {
    return this.sets.find(({ firstId }) => firstId <= id);
  }
}

function readTileset(entry: Fields, source: Source): Tileset {
  const firstId = entry.whole("firstgid", 1);
  const document = entry.has("source")
    ? source.include(entry.text("source"), "tileset", (file) => readDocument(file, "tileset"))
    : entry;
  const name = `the tileset ${quote(document.text("name", ""))}`;
  const fields = new Fields(document.values, `T${name.slice(1)}`);
  warnOfUnused(propertiesOf(fields), name, source);
  const tiles = new Map<number, Fields>();
  const add = (id: number, more: object): void =>
    void tiles.set(id, new Fields({ ...tiles.get(id)?.values, ...more }, `Tile ${id} of ${name}`));
  const byId = (value: unknown): [string, unknown][] =>
    Object.entries(new Fields(value ?? {}, `The tiles of ${name}`).values);
  if (Array.isArray(fields.values.tiles)) {
    for (const tile of fields.list("tiles").map((item) => new Fields(item, `A tile of ${name}`))) {
      add(tile.whole("id", 0), tile.values);
    }
  } else {
    // Before Tiled 1.2, tiles and their properties were two objects, keyed by id.
    for (const [id, tile] of byId(fields.values.tiles)) add(Number(id), new Fields(tile, `Tile ${quote(id)}`).values);
  }
  for (const [id, properties] of byId(fields.values.tileproperties)) add(Number(id), { properties });
  return { firstId, fields, tiles };
}

function readRule(tile: Fields, source: Source): TileRule {
  const rule = { ...PLAIN };
  const unused: [string, unknown][] = [];
  for (const [name, value] of propertiesOf(tile)) {
    const key = name.trim().toLowerCase();
    const side = key.startsWith("ge_collide_") ? SIDES.indexOf(key.slice("ge_collide_".length)) : -1;
    if (key === "cost" || key === "ge_cost") {
      const cost = numberOf(value);
      if (!isCost(cost)) throw costError(Number.isNaN(cost) ? value : cost, lowerFirst(tile.place));
      rule.cost = Math.max(rule.cost, cost);
    } else if (key === "collides" || key === "ge_collide" || side >= 0) {
      const flag = flagOf(value);
      if (flag === undefined) {
        throw badMap(`${tile.place} has ${quote(value)} for ${quote(name)}. Expected true or false.`);
      }
      if (side < 0) rule.collides ||= flag;
      else if (flag) rule.shutSides |= 1 << side;
    } else {
      unused.push([name, value]);
    }
  }
  warnOfUnused(unused, "tiles", source);
  const hasShapes =
    tile.has("objectgroup") && new Fields(tile.values.objectgroup, tile.place).list("objects").length > 0;
  const { walls, open } = source.options;
  if (!rule.collides && (walls ?? open) === undefined && (hasShapes || namesWalls(classOf(tile), WALL))) {
    const advice = 'To make a tile a wall, give it a true "collides", or list it in `walls`.';
    source.warn(`Collision shapes and classes of tiles are not used. ${advice}`);
  }
  return rule;
}
