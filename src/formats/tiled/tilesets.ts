import { isRecord } from "../../model/names.js";
import { quote } from "../../model/quote.js";
import { Fields } from "../decoding/fields.js";
import { mapped, plus, point, type Shape } from "../layered/shape.js";
import type { Source } from "../map.js";
import { readDocument } from "./document.js";
import { FLAT, isometricView } from "./projection.js";
import { lowerFirst, propertiesOf, solidityOf, warnOfUnused } from "./properties.js";
import { shapeOf } from "./shapes.js";
import { Templates } from "./templates.js";
import type { TilePicture } from "./tile-pictures.js";
import { readTileRule, shapeObjectsOf, type TileRule } from "./tile-rule.js";

interface Tileset {
  readonly firstId: number;
  readonly fields: Fields;
  /** The tiles of which it says something. */
  readonly tiles: ReadonlyMap<number, Fields>;
  /** What its own properties say of all its tiles. */
  readonly collides: boolean | undefined;
  readonly templates: Templates;
}

const BARE_TILE = /* @__PURE__ */ new Fields({}, "The tile");

/** A map's tilesets. A tile's properties are read when the map first uses it, so unused ones raise nothing. */
export class Tilesets {
  private readonly sets: readonly Tileset[];
  private readonly rules = new Map<number, TileRule>();
  private readonly source: Source;

  constructor(entries: readonly unknown[], source: Source) {
    this.source = source;
    this.sets = entries
      .map((entry) => includeTileset(new Fields(entry, "A tileset"), source))
      .sort((a, b) => b.firstId - a.firstId);
  }

  ruleOf(id: number): TileRule {
    const rule = this.rules.get(id) ?? readTileRule(this.tileOf(id), this.setCollides(id), this.source);
    if (this.rules.size < 1 << 20) this.rules.set(id, rule);
    return rule;
  }

  tileOf(id: number): Fields {
    const set = this.setOf(id);
    return set?.tiles.get(id - set.firstId) ?? BARE_TILE;
  }

  /** What the properties of a tile's tileset say about being solid. */
  setCollides(id: number): boolean | undefined {
    return this.setOf(id)?.collides;
  }

  pictureOf(id: number): TilePicture {
    const [owner, tile] = [this.setOf(id), this.tileOf(id)];
    const set = owner?.fields ?? new Fields({}, "The tileset");
    const offset = new Fields(set.values.tileoffset ?? {}, `The offset of ${lowerFirst(set.place)}`);
    const image = new Fields(isRecord(tile.values.image) ? tile.values.image : {}, tile.place);
    // In a collection of pictures each tile has its own, or a part of it. XML and JSON keep its size in different places.
    const [width, height] = ["width", "height"].map(
      (side) =>
        tile.number(side, 0) || tile.number(`image${side}`, 0) || image.number(side, 0) || set.number(`tile${side}`, 0),
    );
    return {
      width,
      height,
      offset: point(offset.number("x", 0), offset.number("y", 0)),
      alignment: set.text("objectalignment", "unspecified"),
      fitsGrid: set.text("tilerendersize", "") === "grid",
      keepsAspect: set.text("fillmode", "") === "preserve-aspect-fit",
      shapes: () => (owner === undefined ? [] : shapesOf(tile, height, owner)),
    };
  }

  private setOf(id: number): Tileset | undefined {
    return this.sets.find(({ firstId }) => firstId <= id);
  }
}

/** An isometric tileset's shapes lie on one diamond of its grid, at the bottom left of the picture. */
function shapesOf(tile: Fields, pictureHeight: number, { fields, templates }: Tileset): Shape[] {
  const grid = new Fields(fields.values.grid ?? {}, `The grid of ${lowerFirst(fields.place)}`);
  const isIsometric = grid.text("orientation", "") === "isometric";
  const diamond = isIsometric ? { width: grid.whole("width", 1), height: grid.whole("height", 1) } : undefined;
  const view = diamond ? isometricView(diamond) : FLAT;
  const origin = diamond ? point(diamond.width / 2, pictureHeight - diamond.height) : point(0, 0);
  return shapeObjectsOf(tile).flatMap((item) => {
    const { fields: object, properties } = templates.resolve(item, lowerFirst(tile.place));
    const shape = solidityOf(properties.values(), object.place).collides === false ? null : shapeOf(object, view);
    return shape === null ? [] : [mapped(shape, (ground) => plus(origin, view.toScreen(ground)))];
  });
}

function includeTileset(entry: Fields, source: Source): Tileset {
  const firstId = entry.whole("firstgid", 1);
  if (!entry.has("source")) return readTileset(entry, firstId, source);
  return source.include(entry.text("source"), "tileset", (file) =>
    readTileset(readDocument(file, "tileset"), firstId, file),
  );
}

function readTileset(document: Fields, firstId: number, source: Source): Tileset {
  const name = `the tileset ${quote(document.text("name", ""))}`;
  const fields = new Fields(document.values, `T${name.slice(1)}`);
  const { collides, others } = solidityOf(propertiesOf(fields), fields.place);
  warnOfUnused(others, name, source);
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
  return { firstId, fields, tiles, collides, templates: new Templates(source) };
}
