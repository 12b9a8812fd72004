import type { Layout } from "../../model/layout.js";
import type { Point, Size } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import type { Fields } from "../decoding/fields.js";
import { type Box, point } from "../layered/shape.js";
import { squareFrame } from "../layered/square-frame.js";
import { badMap, type Frame } from "../map.js";
import { diamondsOf } from "./diamonds.js";
import { hexagonsOf } from "./hexagons.js";

/**
 * The ground is the plane in which objects are stored, and its pixels are the map's units. Isometric and oblique maps
 * are drawn slanted, so their screen is another plane. Both functions take a shift, not a place.
 */
export interface View {
  toScreen(ground: Point): Point;
  toGround(screen: Point): Point;
}

/** How a map's cells lie. */
export interface Projection extends View {
  readonly layout: Layout;
  readonly frame: Frame;
  /** The grid's, in cells. */
  readonly size: Size;
  /** The map's tile size, on the screen. */
  readonly tile: Size;
  /** On the screen, from a cell's centre to the bottom left corner of its tile's picture. */
  readonly tileCorner: Point;
  /** Where a tile object's position lies on its picture, unless its tileset says. */
  readonly alignment: string;
  /** Whether the sides of cells are slanted on the screen. */
  readonly isSlanted: boolean;
  /** The centre of the cell that the layers store at this column and row. */
  centreOf(column: number, row: number): Point;
  /** Whether a cell of the grid is one of the map's. Absent where all are. */
  holds?(x: number, y: number): boolean;
}

const same = (shift: Point): Point => shift;
export const FLAT: View = { toScreen: same, toGround: same };

export function isometricView({ width, height }: Size): View {
  return {
    toScreen: ({ x, y }) => ({ x: ((x - y) * width) / (2 * height), y: (x + y) / 2 }),
    toGround: ({ x, y }) => ({ x: y + (x * height) / width, y: y - (x * height) / width }),
  };
}

/** `bounds` are the columns and rows that the map stores. */
export function projectionOf(map: Fields, bounds: Box): Projection {
  const orientation = map.text("orientation", "orthogonal");
  const [width, height] = [map.whole("tilewidth", 1), map.whole("tileheight", 1)];
  const upright = (frame: Frame, layout: Layout = "square"): Projection => ({
    ...FLAT,
    layout,
    frame,
    size: bounds,
    tile: { width, height },
    tileCorner: point(-width / 2, height / 2),
    alignment: "bottomleft",
    isSlanted: false,
    centreOf: (column, row) => frame.toWorld(point(column - bounds.x + 0.5, row - bounds.y + 0.5)),
  });
  const squares = upright(squareFrame(point(width, height), bounds, point(0, 0)));
  if (orientation === "orthogonal") return squares;
  if (orientation === "staggered") return { ...squares, ...diamondsOf(map, bounds), isSlanted: true };
  if (orientation === "hexagonal") {
    const { frame, layout } = hexagonsOf(map, bounds);
    return upright(frame, layout);
  }
  if (orientation === "isometric") {
    // Objects are measured in the tile's height along both axes.
    const frame = squareFrame(point(height, height), bounds, point(0, 0));
    return { ...upright(frame), ...isometricView(squares.tile), alignment: "bottom", isSlanted: true };
  }
  if (orientation === "oblique") {
    const [across, down] = [map.number("skewx", 0) / height, map.number("skewy", 0) / width];
    const area = 1 - across * down;
    if (area === 0) throw badMap('The map\'s "skewx" and "skewy" flatten its tiles into a line.');
    const toScreen = ({ x, y }: Point): Point => ({ x: x + across * y, y: y + down * x });
    return {
      ...squares,
      tileCorner: toScreen(squares.tileCorner),
      isSlanted: across !== 0 || down !== 0,
      toScreen,
      toGround: ({ x, y }) => ({ x: (x - across * y) / area, y: (y - down * x) / area }),
    };
  }
  const known = "Orthogonal, isometric, staggered, oblique and hexagonal maps are read.";
  throw badMap(`The map's orientation is ${quote(orientation)}. ${known}`);
}
