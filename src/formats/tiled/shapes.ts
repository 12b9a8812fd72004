import type { Point, Size } from "../../model/point.js";
import { Fields } from "../fields.js";
import type { Projection } from "./projection.js";
import { lowerFirst } from "./properties.js";
import type { TilePicture } from "./tilesets.js";

/** An object's area on the ground. */
export interface Shape {
  /** Points whose bounding box holds it. */
  readonly corners: readonly Point[];
  contains(x: number, y: number): boolean;
}

interface Box extends Point, Size {}

/**
 * The edges of an upright tile of the map's own size run through the centres of the cells beside it on an isometric
 * map. It is drawn in by this many pixels, so that it covers its own cell alone.
 */
const HAIR = 1e-6;

/** Null for an object with no area. `picture` is that of a tile object. */
export function shapeOf(object: Fields, picture: TilePicture | undefined, projection: Projection): Shape | null {
  if (object.has("polyline") || object.flag("point")) return null;
  const position = { x: object.number("x", 0), y: object.number("y", 0) };
  const isUpright = picture !== undefined || object.has("text");
  const lay = layingOf(object.number("rotation", 0), isUpright, projection);
  const place = (point: Point): Point => ({ x: position.x + lay(point).x, y: position.y + lay(point).y });
  if (object.has("polygon")) {
    const corners = object.list("polygon").map((item) => new Fields(item, `A corner of ${lowerFirst(object.place)}`));
    return polygonOf(corners.map((corner) => place({ x: corner.number("x"), y: corner.number("y") })));
  }
  const { x, y, width, height } = boxOf(object, picture, projection);
  if (width * height === 0) return null;
  const inset = isUpright && projection.isSlanted ? HAIR : 0;
  const corners = [0, 1, 3, 2].map((corner) =>
    place({ x: corner & 1 ? x + width - inset : x + inset, y: corner & 2 ? y + height - inset : y + inset }),
  );
  const capsule = object.flag("capsule");
  if (!capsule && !object.flag("ellipse")) return polygonOf(corners);
  const [radiusX, radiusY] = capsule ? [0, 0].map(() => Math.min(width, height) / 2) : [width / 2, height / 2];
  const [right, down] = [lay({ x: 1, y: 0 }), lay({ x: 0, y: 1 })];
  const area = right.x * down.y - right.y * down.x;
  const contains = (atX: number, atY: number): boolean => {
    const [dx, dy] = [atX - position.x, atY - position.y];
    const pastX = Math.abs((down.y * dx - down.x * dy) / area - width / 2) - (width / 2 - radiusX);
    const pastY = Math.abs((right.x * dy - right.y * dx) / area - height / 2) - (height / 2 - radiusY);
    return (Math.max(0, pastX) / radiusX) ** 2 + (Math.max(0, pastY) / radiusY) ** 2 <= 1;
  };
  return { corners, contains };
}

/**
 * From an object's own points to the ground, both counted from its position. Shapes lie on the ground, tiles and text
 * stand upright on the screen, and all turn clockwise on the screen.
 */
function layingOf(degrees: number, isUpright: boolean, projection: Projection): (point: Point) => Point {
  const angle = (degrees * Math.PI) / 180;
  // Rounded, so that a quarter turn keeps an edge exactly on the centres of cells.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) => Number(value.toFixed(14)));
  const turn = ({ x, y }: Point): Point => ({ x: cos * x - sin * y, y: sin * x + cos * y });
  if (!isUpright && sin === 0) return turn;
  return (point) => projection.toGround(turn(isUpright ? point : projection.toScreen(point)));
}

/** A tile object with no size has its tile's, and its tileset's offset grows and shrinks with it. */
function boxOf(object: Fields, picture: TilePicture | undefined, projection: Projection): Box {
  const width = object.number("width", 0) || (picture?.width ?? 0);
  const height = object.number("height", 0) || (picture?.height ?? 0);
  if (picture === undefined) return { x: 0, y: 0, width, height };
  const alignment = picture.alignment === "unspecified" ? projection.alignment : picture.alignment;
  const left = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -width : -width / 2;
  const top = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -height : -height / 2;
  const x = left + (picture.offset.x * width) / (picture.width || width);
  const y = top + (picture.offset.y * height) / (picture.height || height);
  return { x, y, width, height };
}

/** Counts the edges that a ray to the right crosses. A point on a top or left edge is inside, and on another outside. */
function polygonOf(corners: readonly Point[]): Shape {
  // Cells come row by row, and a row's centres lie on one line, or two for hexagons. So each line meets the edges once.
  const lines = new Map<number, Float64Array>();
  const contains = (x: number, y: number): boolean => {
    let crossings = lines.get(y);
    if (crossings === undefined) {
      if (lines.size > 1) lines.clear();
      crossings = crossingsOf(corners, y);
      lines.set(y, crossings);
    }
    let [low, high] = [0, crossings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (x < crossings[middle]) high = middle;
      else low = middle + 1;
    }
    return (crossings.length - low) % 2 === 1;
  };
  return { corners, contains };
}

function crossingsOf(corners: readonly Point[], y: number): Float64Array {
  const crossings: number[] = [];
  for (let i = 0, a = corners[corners.length - 1]; i < corners.length; a = corners[i++]) {
    const b = corners[i];
    if (a.y > y !== b.y > y) crossings.push(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }
  return Float64Array.from(crossings).sort();
}
