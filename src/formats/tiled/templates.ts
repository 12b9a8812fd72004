import { Fields } from "../decoding/fields.js";
import type { Source } from "../map.js";
import { readDocument } from "./document.js";
import { classOf, keyOf, type Property, propertiesOf } from "./properties.js";
import { ID_BITS } from "./tile-data.js";

export interface Template {
  readonly object: Fields;
  /** The entry of the tileset that its tile is from, if it has one, and the file that the entry's path starts from. */
  readonly tileset: unknown;
  readonly source: Source;
}

/** An object, with what it takes from its template. */
export interface MapObject {
  readonly fields: Fields;
  /** By the key of each name. */
  readonly properties: ReadonlyMap<string, Property>;
  /** The template, where the object's tile comes from that. */
  readonly tileTemplate: Template | undefined;
}

const SHAPES = ["polygon", "polyline", "ellipse", "capsule", "point", "text"];

/** The templates that the objects of one file name. Each is read once. */
export class Templates {
  private readonly known = new Map<string, Template>();
  private readonly source: Source;

  constructor(source: Source) {
    this.source = source;
  }

  /** `where` names the layer or the tile that has the object. */
  resolve(item: unknown, where: string): MapObject {
    const id = new Fields(item, `An object of ${where}`).whole("id", 0, 0);
    const own = new Fields(item, `The object ${id} of ${where}`);
    const template = own.has("template") ? this.templateOf(own.text("template")) : undefined;
    return {
      fields: template === undefined ? own : overlay(template.object, own),
      properties: byKey([...(template ? propertiesOf(template.object) : []), ...propertiesOf(own)]),
      tileTemplate: tileIdOf(own) === 0 ? template : undefined,
    };
  }

  private templateOf(name: string): Template {
    const template =
      this.known.get(name) ??
      this.source.include(name, "template", (source) => {
        const { object, tileset } = readDocument(source, "template").values;
        return { object: new Fields(object, "Its object"), tileset, source };
      });
    this.known.set(name, template);
    return template;
  }
}

/** Of two properties with one name, the later stays. */
export function byKey(properties: readonly Property[]): Map<string, Property> {
  return new Map(properties.map((property) => [keyOf(property[0]), property]));
}

/** 0 for an object that is no tile. */
export function tileIdOf(object: Fields): number {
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
    ...from(tileIdOf(own) !== 0, "gid"),
    ...from(own.text("name", "") !== "", "name"),
    ...from(classOf(own) !== "", "class", "type"),
    ...from(own.number("width", 0) > 0 && own.number("height", 0) > 0, "width", "height"),
    ...from(hasShape, ...SHAPES),
  ];
  return new Fields(Object.fromEntries(values), own.place);
}
