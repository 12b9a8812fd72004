import type { Layout } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import type { Fields } from "../fields.js";
import { squareFrame } from "../layered/square-frame.js";
import { badMap, type Frame } from "../map.js";
import { hexagonsOf } from "./hexagons.js";

/**
 * How a map's cells lie. The ground is the plane in which it stores its objects, and its pixels are the map's units.
 * Isometric and oblique maps are drawn slanted, so their screen is another plane.
 */
export interface Projection {
  readonly layout: Layout;
  readonly frame: Frame;
  /** Where a tile object's position lies on its picture, unless its tileset says. */
  readonly alignment: string;
  readonly isSlanted: boolean;
  /** Both take a shift, not a place. */
  toScreen(ground: Point): Point;
  toGround(screen: Point): Point;
}

const ORIGIN: Point = { x: 0, y: 0 };
const same = (shift: Point): Point => shift;
const FLAT = { alignment: "bottomleft", isSlanted: false, toScreen: same, toGround: same };

/** `corner` is the map's cell that is the grid's (0, 0). */
export function projectionOf(map: Fields, corner: Point): Projection {
  const orientation = map.text("orientation", "orthogonal");
  const [width, height] = [map.whole("tilewidth", 1), map.whole("tileheight", 1)];
  const squares = { ...FLAT, layout: "square", frame: squareFrame({ x: width, y: height }, corner, ORIGIN) } as const;
  if (orientation === "orthogonal") return squares;
  if (orientation === "hexagonal") return { ...FLAT, ...hexagonsOf(map, corner) };
  if (orientation === "isometric") {
    return {
      layout: "square",
      // Objects are measured in the tile's height along both axes.
      frame: squareFrame({ x: height, y: height }, corner, ORIGIN),
      alignment: "bottom",
      isSlanted: true,
      toScreen: ({ x, y }) => ({ x: ((x - y) * width) / (2 * height), y: (x + y) / 2 }),
      toGround: ({ x, y }) => ({ x: y + (x * height) / width, y: y - (x * height) / width }),
    };
  }
  if (orientation === "oblique") {
    const [across, down] = [map.number("skewx", 0) / height, map.number("skewy", 0) / width];
    const area = 1 - across * down;
    if (area === 0) throw badMap('The map\'s "skewx" and "skewy" flatten its tiles into a line.');
    return {
      ...squares,
      isSlanted: across !== 0 || down !== 0,
      toScreen: ({ x, y }) => ({ x: x + across * y, y: y + down * x }),
      toGround: ({ x, y }) => ({ x: (x - across * y) / area, y: (y - down * x) / area }),
    };
  }
  const why = orientation === "staggered" ? ", whose columns and rows don't follow the sides of its diamonds" : "";
  throw badMap(`The map is ${quote(orientation)}${why}. Orthogonal, isometric, oblique and hexagonal maps are read.`);
}
