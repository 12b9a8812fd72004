import { TurnwiseError } from "../model/error.js";
import type { Point, Size } from "../model/point.js";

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
  readonly columns: number;
  readonly rows: number;
  /** The cells along the side of a square. */
  readonly block: number;
  /** The pixels along the side of a square. */
  readonly zoom: number;
  /** The pixels that make one on the page. Marks are at least a few of these wide, however small a cell is. */
  readonly unit: number;
}

/** Throws `TOO_LARGE` past 2^26 pixels, before any is allocated. */
export function layOut(map: Size, cellSize: number | undefined, withLegend: boolean): Layout {
  const longest = Math.max(map.width, map.height);
  const wanted = cellSize ?? defaultCellSize(longest);
  const zoom = Math.max(1, Math.floor(wanted));
  // 1 / (1 / n) can come out a hair above n.
  const block = Math.min(longest, Math.max(1, Math.ceil(1 / wanted - 1e-9)));
  const [columns, rows] = [Math.ceil(map.width / block), Math.ceil(map.height / block)];
  // A long strip is scrolled and not scaled down, so its marks stop growing.
  const unit = Math.max(1, Math.min(Math.max(columns, rows), 8 * Math.min(columns, rows)) * (zoom / PAGE));
  const margin = Math.round(14 * unit);
  const inner = Math.max(columns * zoom, withLegend ? Math.ceil(200 * unit) : 0);
  const roundUp = unit > 1 && zoom === 1 ? halvable : Math.ceil;
  const width = roundUp(inner + 2 * margin);
  const height = roundUp(rows * zoom + 2 * margin + (withLegend ? Math.round(38 * unit) : 0));
  if (width * height > MAX_PIXELS) {
    const problem = `A picture of ${width} × ${height} is past the limit of 2^26 pixels.`;
    throw new TurnwiseError("TOO_LARGE", `${problem} Use a smaller \`cellSize\`, or leave it out.`);
  }
  return { width, height, left: (width - columns * zoom) >> 1, top: margin, columns, rows, block, zoom, unit };
}

/** A browser shrinks a bitmap by halving it, and halving an odd side beats against a maze's lattice in broad bands. */
export function halvable(side: number): number {
  return 8 * Math.ceil(side / 8);
}

function defaultCellSize(longest: number): number {
  if (longest > LONGEST_SIDE) return LONGEST_SIDE / longest;
  return Math.max(1, Math.min(LARGEST_CELL, Math.round(PAGE / longest)));
}

/** The centre of a cell, in pixels. */
export function centreOf({ left, top, zoom, block }: Layout, { x, y }: Point): [number, number] {
  return [left + ((x + 0.5) * zoom) / block, top + ((y + 0.5) * zoom) / block];
}
