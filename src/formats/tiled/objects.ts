import { quote } from "../../model/quote.js";
import { Fields } from "../fields.js";
import { COLLISION, namesWalls } from "../layered/wall-names.js";
import type { Source } from "../map.js";
import { readDocument } from "./document.js";
import type { Layer } from "./layers.js";
import type { Projection } from "./projection.js";
import { classOf, isCollision, lowerFirst, propertiesOf, warnOfUnused } from "./properties.js";
import { type Shape, shapeOf } from "./shapes.js";
import { ID_BITS, Tilesets } from "./tilesets.js";

interface Template {
  readonly object: Fields;
  readonly tilesets: Tilesets;
}

/** Whether an object of a wall layer is a wall, from its tile's number in the map, or 0 where it has none. */
export type Chooser = (id: number) => boolean;

const SHAPES = ["polygon", "polyline", "ellipse", "capsule", "point", "text"];

/** Reads the objects of a map's layers, and the templates that they name. */
export class Objects {
  private readonly templates = new Map<string, Template>();
  private readonly tilesets: Tilesets;
  private readonly projection: Projection;
  private readonly source: Source;

  constructor(tilesets: Tilesets, projection: Projection, source: Source) {
    this.tilesets = tilesets;
    this.projection = projection;
    this.source = source;
  }

  /** The shapes of a layer's walls: those that `chooses` takes, or without it those of a collision class. */
  wallsOf(layer: Layer, chooses: Chooser | undefined): Shape[] {
    const { source } = this;
    const where = lowerFirst(layer.fields.place);
    return layer.fields.list("objects").flatMap((item) => {
      const given = new Fields(item, `An object of ${where}`);
      const own = new Fields(item, `The object ${given.whole("id", 0, 0)} of ${where}`);
      const template = own.has("template") ? this.templateOf(own.text("template")) : undefined;
      const object = template === undefined ? own : overlay(template.object, own);
      const tilesets = template === undefined || idOf(own) !== 0 ? this.tilesets : template.tilesets;
      const id = idOf(object);
      const tile = id === 0 ? undefined : tilesets.tileOf(id);
      const isWall = chooses?.(idOf(own)) ?? isCollision(classOf(object) || (tile ? classOf(tile) : ""), source);
      const properties = new Map([tile, template?.object, own].flatMap((owner) => (owner ? propertiesOf(owner) : [])));
      warnOfUnused([...properties], `objects of ${where}`, source, isWall);
      if (!isWall) {
        const name = object.text("name", "");
        if (chooses === undefined && namesWalls(name, COLLISION)) {
          source.warn(`The object ${quote(name)} is no wall: only its class or layer makes it one.`);
        }
        return [];
      }
      const shape = shapeOf(object, id === 0 ? undefined : tilesets.pictureOf(id), this.projection);
      if (shape === null) source.warn(`The points and lines of ${where} have no area, and are not walls.`);
      return shape === null ? [] : [shape];
    });
  }

  private templateOf(name: string): Template {
    const template =
      this.templates.get(name) ??
      this.source.include(name, "template", (file) => {
        const { object, tileset } = readDocument(file, "template").values;
        return { object: new Fields(object, "Its object"), tilesets: new Tilesets(tileset ? [tileset] : [], file) };
      });
    this.templates.set(name, template);
    return template;
  }
}

function idOf(object: Fields): number {
  return object.whole("gid", -Infinity, 0) & ID_BITS;
}

/** An object on its template. Its own shape and size replace the template's whole, and what it leaves empty doesn't. */
function overlay(template: Fields, own: Fields): Fields {
  const from = (overrides: boolean, ...names: string[]): [string, unknown][] =>
    names.map((name) => [name, (overrides ? own : template).values[name]]);
  const hasShape = SHAPES.some((name) => own.has(name) && own.values[name] !== false);
  const values = [
    ...from(true, "x", "y"),
    ...from(own.has("rotation"), "rotation"),
    ...from(idOf(own) !== 0, "gid"),
    ...from(own.text("name", "") !== "", "name"),
    ...from(classOf(own) !== "", "class", "type"),
    ...from(own.number("width", 0) > 0 && own.number("height", 0) > 0, "width", "height"),
    ...from(hasShape, ...SHAPES),
  ];
  return new Fields(Object.fromEntries(values), own.place);
}
