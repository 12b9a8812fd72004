import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Fields } from "../fields.js";
import type { Source } from "../map.js";
import { readDocument } from "./document.js";
import type { Layer } from "./layers.js";
import { COLLISION, classOf, lowerFirst, propertiesOf, warnOfUnused } from "./properties.js";
import { ID_BITS, Tilesets } from "./tilesets.js";

/** An object's area, in the map's pixels. */
export interface Shape {
  /** Points whose bounding box holds it. */
  readonly corners: readonly Point[];
  contains(x: number, y: number): boolean;
}

interface Template {
  readonly values: object;
  readonly tilesets: Tilesets;
}

/** Reads the objects of a map's layers, and the templates that they name. */
export class Objects {
  private readonly templates = new Map<string, Template>();
  private readonly tilesets: Tilesets;
  private readonly isometric: boolean;
  private readonly source: Source;

  constructor(tilesets: Tilesets, isometric: boolean, source: Source) {
    this.tilesets = tilesets;
    this.isometric = isometric;
    this.source = source;
  }

  /** The shapes of a layer's walls: all its objects, or those of a collision class. */
  wallsOf(layer: Layer, all: boolean): Shape[] {
    const where = lowerFirst(layer.fields.place);
    return layer.fields.list("objects").flatMap((item) => {
      const own = new Fields(item, `An object of ${where}`);
      const template = own.has("template") ? this.templateOf(own.text("template")) : undefined;
      const object = new Fields(
        { ...template?.values, ...own.values },
        `The object ${own.whole("id", 0, 0)} of ${where}`,
      );
      const tilesets = own.has("gid") || template === undefined ? this.tilesets : template.tilesets;
      const id = object.whole("gid", -Infinity, 0) & ID_BITS;
      const tile = id === 0 ? undefined : tilesets.tileOf(id);
      if (!(all || COLLISION.test(classOf(object) || (tile ? classOf(tile) : "")))) {
        warnOfUnused(
          [...propertiesOf(object), ...(tile ? propertiesOf(tile) : [])],
          `objects of ${where}`,
          this.source,
        );
        const name = object.text("name", "");
        if (COLLISION.test(name)) {
          this.source.warn(`The object ${quote(name)} is no wall: only its class or layer makes it one.`);
        }
        return [];
      }
      const shape = shapeOf(object, id === 0 ? "topleft" : this.alignment(tilesets.alignmentOf(id)));
      if (shape === null) this.source.warn(`The points and lines of ${where} have no area, and are not walls.`);
      return shape === null ? [] : [shape];
    });
  }

  private alignment(named: string): string {
    return named !== "unspecified" ? named : this.isometric ? "bottom" : "bottomleft";
  }

  private templateOf(name: string): Template {
    const template =
      this.templates.get(name) ??
      this.source.include(name, "template", (file) => {
        const { object, tileset } = readDocument(file, "template").values;
        return {
          values: new Fields(object, "Its object").values,
          tilesets: new Tilesets(tileset ? [tileset] : [], file),
        };
      });
    this.templates.set(name, template);
    return template;
  }
}

/** An object turns clockwise about its position. Null for one with no area. */
function shapeOf(object: Fields, alignment: string): Shape | null {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => object.number(name, 0));
  const angle = (object.number("rotation", 0) * Math.PI) / 180;
  // Rounded, so that a quarter turn keeps an edge exactly on the centres of cells.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) => Number(value.toFixed(14)));
  const left = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -width : -width / 2;
  const top = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -height : -height / 2;
  const outline = object.has("polygon")
    ? object
        .list("polygon")
        .map((item) => new Fields(item, `A corner of ${lowerFirst(object.place)}`))
        .map((corner) => ({ x: corner.number("x"), y: corner.number("y") }))
    : [0, 1, 3, 2].map((corner) => ({ x: left + width * (corner & 1), y: top + height * (corner >> 1) }));
  if (object.has("polyline") || object.flag("point") || (!object.has("polygon") && width * height === 0)) return null;
  const corners = outline.map((point) => ({
    x: x + cos * point.x - sin * point.y,
    y: y + sin * point.x + cos * point.y,
  }));
  const [ellipse, capsule] = [object.flag("ellipse"), object.flag("capsule")];
  if (!ellipse && !capsule) return { corners, contains: (atX, atY) => polygonHas(corners, atX, atY) };
  const [radiusX, radiusY] = capsule ? [0, 0].map(() => Math.min(width, height) / 2) : [width / 2, height / 2];
  const contains = (atX: number, atY: number): boolean => {
    const across = Math.abs(cos * (atX - x) + sin * (atY - y) - width / 2) - (width / 2 - radiusX);
    const down = Math.abs(cos * (atY - y) - sin * (atX - x) - height / 2) - (height / 2 - radiusY);
    return (Math.max(0, across) / radiusX) ** 2 + (Math.max(0, down) / radiusY) ** 2 <= 1;
  };
  return { corners, contains };
}

/** Counts the edges that a ray to the right crosses. A point on a top or left edge is inside, and on another outside. */
function polygonHas(corners: readonly Point[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, a = corners[corners.length - 1]; i < corners.length; a = corners[i++]) {
    const b = corners[i];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}
