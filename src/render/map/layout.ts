import { DIRECTIONS } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import { type Lattice, SQUARE } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { halvable, type Mosaic, type Paint } from "../shapes/picture.js";
import { type CellGeometry, HEXAGON_PITCH, scaledGeometry } from "./cell-geometry.js";

/** Below this many pixels a cell has no room for rules or arrows. */
export const ROOMY_CELL = 10;
const MAX_PIXELS = 2 ** 26;
const LARGEST_CELL = 48;
/** About the width of a README. A larger picture is likely to be seen scaled down to it. */
const PAGE = 900;
const LONGEST_SIDE = 2400;

/** Where a map lies in its picture. The map is `columns` × `rows` squares, and one of `block` and `zoom` is 1. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  /** The pixels that the map takes. */
  readonly mapWidth: number;
  readonly mapHeight: number;
  readonly columns: number;
  readonly rows: number;
  /** The cells along the side of a square. */
  readonly block: number;
  /** The pixels along the side of a square, or between a hexagon's opposite sides. */
  readonly zoom: number;
  readonly lattice: Lattice;
  /**
   * The pixels from one shifted row or column of hexagons to the next, a whole number so that all look alike.
   * It is 0 for squares, and for hexagons of a pixel or less, which are drawn as squares.
   */
  readonly pitch: number;
  /** The cells as they are drawn, in pixels from `left` and `top`. */
  readonly cells: CellGeometry;
  /** The pixels that make one on the page. Marks are at least a few of these wide, however small a cell is. */
  readonly unit: number;
}

/** Throws `TOO_LARGE` past 2^26 pixels, before any is allocated. */
export function layOut(terrain: Terrain, cellSize: number | undefined, withLegend: boolean): Layout {
  const { lattice } = terrain;
  const map = gridSizeOf(terrain);
  const longest = Math.max(map.width, map.height);
  const wanted = cellSize ?? defaultCellSize(longest);
  const zoom = Math.max(1, Math.floor(wanted));
  // 1 / (1 / n) can come out a hair above n.
  const block = Math.min(longest, Math.max(1, Math.ceil(1 / wanted - 1e-9)));
  const [columns, rows] = [Math.ceil(map.width / block), Math.ceil(map.height / block)];
  const pitch = lattice.isSquare || zoom === 1 ? 0 : Math.round(zoom * HEXAGON_PITCH);
  const cells = scaledGeometry(pitch === 0 ? SQUARE : lattice, zoom / block, pitch);
  const extent = pitch === 0 ? { width: columns * zoom, height: rows * zoom } : cells.extentOf(map);
  const [mapWidth, mapHeight] = [extent.width, extent.height].map(Math.ceil);
  // A long strip is scrolled and not scaled down, so its marks stop growing.
  const unit = Math.max(1, Math.min(Math.max(columns, rows), 8 * Math.min(columns, rows)) * (zoom / PAGE));
  const margin = Math.round(14 * unit);
  const inner = Math.max(mapWidth, withLegend ? Math.ceil(200 * unit) : 0);
  const roundUp = unit > 1 && zoom === 1 ? halvable : Math.ceil;
  const width = roundUp(inner + 2 * margin);
  const height = roundUp(mapHeight + 2 * margin + (withLegend ? Math.round(38 * unit) : 0));
  if (width * height > MAX_PIXELS) {
    const problem = `A picture of ${width} × ${height} is past the limit of 2^26 pixels.`;
    throw new TurnwiseError("TOO_LARGE", `${problem} Use a smaller \`cellSize\`, or leave it out.`);
  }
  const left = (width - mapWidth) >> 1;
  return {
    width,
    height,
    left,
    top: margin,
    mapWidth,
    mapHeight,
    columns,
    rows,
    block,
    zoom,
    lattice,
    pitch,
    cells,
    unit,
  };
}

function defaultCellSize(longest: number): number {
  if (longest > LONGEST_SIDE) return LONGEST_SIDE / longest;
  return Math.max(1, Math.min(LARGEST_CELL, Math.round(PAGE / longest)));
}

/** The centre of a cell, in pixels. */
export function centreOf({ left, top, cells }: Layout, cell: Point): [number, number] {
  const { x, y } = cells.centreOf(cell);
  return [left + x, top + y];
}

/** A line that is given from a cell's centre, at that cell. */
export function lineAt(layout: Layout, cell: Point, points: readonly Point[]): number[] {
  const [left, top] = centreOf(layout, cell);
  return points.flatMap(({ x, y }) => [left + x, top + y]);
}

/** One side of a cell: its place in `DIRECTIONS`, and its two ends, in pixels from the cell's centre. */
interface Side {
  readonly direction: number;
  readonly ends: readonly Point[];
}

/** Clockwise from north. A hexagon has its six even where it is drawn as a square. */
export function sidesOf({ lattice, zoom, block, pitch }: Layout): Side[] {
  const { sides, corners } = scaledGeometry(lattice, zoom / block, pitch || zoom / block);
  return sides.map((side, i) => ({
    direction: DIRECTIONS.indexOf(side),
    ends: [corners[i], corners[(i + 1) % corners.length]],
  }));
}

/** A mosaic with a paint for each of the map's squares. */
export function mosaicOf(
  { left, top, columns, rows, zoom }: Layout,
  squares: Uint8Array,
  paints: readonly Paint[],
): Mosaic {
  return { left, top, columns, rows, zoom, squares, paints };
}
