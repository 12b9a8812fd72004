import type { Vector } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import type { Lattice } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { halvable, type Mosaic, type Paint } from "../shapes/picture.js";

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
  const pitch = lattice.isSquare || zoom === 1 ? 0 : Math.round((zoom * Math.sqrt(3)) / 2);
  const pixelsFor = (count: number, isShifted: number): number =>
    pitch === 0 ? count * zoom : Math.ceil(isShifted ? (count + 0.5) * zoom : count * pitch + pitch / 3);
  const [mapWidth, mapHeight] = [pixelsFor(columns, lattice.doublesX), pixelsFor(rows, lattice.doublesY)];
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
  return { width, height, left, top: margin, mapWidth, mapHeight, columns, rows, block, zoom, lattice, pitch, unit };
}

function defaultCellSize(longest: number): number {
  if (longest > LONGEST_SIDE) return LONGEST_SIDE / longest;
  return Math.max(1, Math.min(LARGEST_CELL, Math.round(PAGE / longest)));
}

/** The centre of a cell, in pixels. */
export function centreOf({ left, top, zoom, block, lattice, pitch }: Layout, { x, y }: Point): [number, number] {
  if (pitch === 0) return [left + ((x + 0.5) * zoom) / block, top + ((y + 0.5) * zoom) / block];
  return lattice.doublesX
    ? [left + ((lattice.column(x, y) + 1) * zoom) / 2, top + (y + 2 / 3) * pitch]
    : [left + (x + 2 / 3) * pitch, top + ((lattice.row(x, y) + 1) * zoom) / 2];
}

/** The way that a shift in the terrain points in the picture. A step between hexagons has length 1. */
export function onPage({ lattice }: Layout, shift: Vector): Vector {
  if (lattice.isSquare) return shift;
  const [across, down] = lattice.doublesX ? [1, Math.sqrt(3)] : [Math.sqrt(3), 1];
  return { dx: (shift.dx * across) / 2, dy: (shift.dy * down) / 2 };
}

/** A mosaic with a paint for each of the map's squares. */
export function mosaicOf(
  { left, top, columns, rows, zoom }: Layout,
  squares: Uint8Array,
  paints: readonly Paint[],
): Mosaic {
  return { left, top, columns, rows, zoom, squares, paints };
}
