import { quote } from "../../model/quote.js";
import { mapped, plus, type Shape } from "../layered/shape.js";
import type { Source } from "../map.js";
import type { Layer } from "./layers.js";
import type { Projection } from "./projection.js";
import {
  classOf,
  isCollision,
  isSolidClass,
  lowerFirst,
  propertiesOf,
  solidityOf,
  warnOfUnused,
} from "./properties.js";
import { shapeOf } from "./shapes.js";
import { byKey, type MapObject, type Template, Templates, tileIdOf } from "./templates.js";
import { shapesOfTileObject } from "./tile-pictures.js";
import { shapeObjectsOf } from "./tile-rule.js";
import { Tilesets } from "./tilesets.js";
import type { WallRules } from "./wall-rules.js";

/** How much of an object is solid. Only a tile object has shapes of its own. */
type Solid = "whole" | "shapes" | "nothing";

/** Reads the objects of a map's layers. */
export class Objects {
  private readonly templates: Templates;
  private readonly templateTilesets = new Map<Template, Tilesets>();
  private readonly tilesets: Tilesets;
  private readonly projection: Projection;
  private readonly rules: WallRules;
  private readonly source: Source;

  constructor(tilesets: Tilesets, projection: Projection, rules: WallRules, source: Source) {
    this.templates = new Templates(source);
    this.tilesets = tilesets;
    this.projection = projection;
    this.rules = rules;
    this.source = source;
  }

  /** All that is solid in a layer of objects, where it lies on the ground. */
  shapesOf(layer: Layer): Shape[] {
    const { projection, rules } = this;
    if (!rules.goByMap && !rules.wallLayers.has(layer)) return [];
    const where = lowerFirst(layer.fields.place);
    const shapes = layer.fields.list("objects").flatMap((item): Shape[] => {
      const object = this.templates.resolve(item, where);
      const id = tileIdOf(object.fields);
      const isChosen = (): boolean => rules.choosesObject(object.tileTemplate ? 0 : id);
      const solid = rules.goByMap ? this.solidPartOf(object, layer) : isChosen() ? "whole" : "nothing";
      if (solid === "nothing") return [];
      if (id !== 0) {
        return shapesOfTileObject(object.fields, this.tilesetsOf(object).pictureOf(id), solid === "whole", projection);
      }
      const shape = shapeOf(object.fields, projection);
      if (shape === null) this.source.warn(`The points of ${where} have no extent, and are not walls.`);
      return shape === null ? [] : [shape];
    });
    const shift = projection.toGround(layer.offset);
    return shapes.map((shape) => mapped(shape, (point) => plus(point, shift)));
  }

  /** By the map's own marks. An object's own "collides" comes before all others. */
  private solidPartOf(object: MapObject, layer: Layer): Solid {
    const { source } = this;
    const { fields, properties } = object;
    const [id, tilesets] = [tileIdOf(fields), this.tilesetsOf(object)];
    const tile = tilesets.tileOf(id);
    const own = solidityOf(properties.values(), fields.place).collides;
    const merged = byKey([...propertiesOf(tile), ...properties.values()]);
    const { collides = tilesets.setCollides(id), isOutright, others } = solidityOf(merged.values(), fields.place);
    const [name, ownClass] = [fields.text("name", ""), classOf(fields)];
    const isNamedSolid = (): boolean =>
      ownClass !== ""
        ? isSolidClass(ownClass, source)
        : isCollision(name, source) || (collides !== false && isSolidClass(classOf(tile), source));
    const isTileSolid = isOutright || (collides === true && shapeObjectsOf(tile).length === 0);
    const isWhole = own ?? (isTileSolid || this.rules.wallLayers.has(layer) || isNamedSolid());
    warnOfUnused(others, `objects of ${lowerFirst(layer.fields.place)}`, source, isWhole);
    if (isWhole) return "whole";
    if (own === undefined && isSolidClass(name, source)) {
      source.warn(`The object ${quote(name)} is no wall. To make it one, give it a true "collides".`);
    }
    return id !== 0 && collides !== false && layer.collides !== false ? "shapes" : "nothing";
  }

  private tilesetsOf({ tileTemplate }: MapObject): Tilesets {
    if (tileTemplate === undefined) return this.tilesets;
    const { tileset, source } = tileTemplate;
    const tilesets = this.templateTilesets.get(tileTemplate) ?? new Tilesets(tileset ? [tileset] : [], source);
    this.templateTilesets.set(tileTemplate, tilesets);
    return tilesets;
  }
}
