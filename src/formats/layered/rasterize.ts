// A cell is a wall where a shape covers its centre, and has a fence where one crosses the way to a neighbour's centre.
import { DIRECTIONS } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import type { Lattice } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Frame } from "../map.js";
import { type Box, crosses, insideOf, measuresOf, type Path, plus, point, type Round, type Shape } from "./shape.js";

/** The cells that a shape is laid on. */
export interface Raster {
  readonly frame: Frame;
  readonly lattice: Lattice;
  /** No cell outside it is marked. */
  readonly window: Box;
  wall(x: number, y: number): void;
  /** `side` is a place in `DIRECTIONS`. The cells on either side may be walls, and a fence may come more than once. */
  fence(x: number, y: number, side: number): void;
}

/**
 * Centres are tested this far to the right and down, so that none lies exactly on an edge. A top or left edge then
 * covers the centres on it and a bottom or right one doesn't, and a line through centres is fenced on one side.
 */
const NUDGE: Point = { x: 1e-6, y: 1e-8 };
/** A length that is far above the nudge, and far below a pixel. */
export const HAIR = 1e-4;
/** In radii. The outline of a round shape belongs to it, whichever way the nudge goes. */
const RIM = 1e-6;
const FARTHEST = 2 ** 40;

export function rasterize(shape: Shape, raster: Raster): void {
  if (!shape.points.every(({ x, y }) => Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST)) {
    throw new TurnwiseError("TOO_LARGE", "A solid shape reaches past the limit of 2^40 pixels.");
  }
  if (shape.kind === "round") rasterizeRound(shape, raster);
  else rasterizePath(shape, raster);
}

function rasterizeRound(shape: Round, raster: Raster): void {
  const { corners, distanceTo } = measuresOf(shape);
  const sides = sidesOf(raster.lattice);
  eachCell(cellsAround(corners, raster), raster, (x, y, centre) => {
    if (distanceTo(centre, centre) <= 1 + RIM) raster.wall(x, y);
    else fenceWhere((to) => distanceTo(centre, to) < 1 - RIM, point(x, y), sides, raster);
  });
}

function rasterizePath({ kind, points }: Path, raster: Raster): void {
  if (kind === "polygon") {
    const isInside = insideOf(points);
    eachCell(cellsAround(points, raster), raster, (x, y, centre) => {
      if (isInside(centre)) raster.wall(x, y);
    });
  }
  const ends = kind === "polygon" ? [...points, ...points.slice(0, 1)] : points;
  for (let i = 1; i < ends.length; i++) {
    const [from, to] = [ends[i - 1], ends[i]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length === 0) continue;
    // A line that ends exactly between two centres parts them, so it is lengthened a little.
    const share = kind === "polygon" ? 0 : HAIR / length;
    const [dx, dy] = [share * (to.x - from.x), share * (to.y - from.y)];
    fenceEdge(point(from.x - dx, from.y - dy), point(to.x + dx, to.y + dy), raster);
  }
}

/** Halves the edge until each part has few cells around it, so the time follows its length inside the window. */
function fenceEdge(from: Point, to: Point, raster: Raster): void {
  const sides = sidesOf(raster.lattice);
  const visit = (a: Point, b: Point): void => {
    const cells = cellsAround([a, b], raster);
    if (cells.width <= 0 || cells.height <= 0) return;
    if (Math.min(cells.width, cells.height) > 6) {
      const middle = point((a.x + b.x) / 2, (a.y + b.y) / 2);
      visit(a, middle);
      visit(middle, b);
      return;
    }
    eachCell(cells, raster, (x, y, centre) =>
      fenceWhere((other) => crosses(from, to, centre, other), point(x, y), sides, raster),
    );
  };
  visit(from, to);
}

function fenceWhere(isCut: (centre: Point) => boolean, cell: Point, sides: readonly number[], raster: Raster): void {
  const { lattice } = raster;
  const { x, y } = lattice.inward(cell);
  for (const side of sides) {
    const { dx, dy } = lattice.step(side);
    if (isCut(centreOf(lattice.outward(point(x + dx, y + dy)), raster))) raster.fence(cell.x, cell.y, side);
  }
}

/** One of each two opposite sides, since a fence belongs to both its cells. */
function sidesOf({ sides }: Lattice): number[] {
  return [1, 2, 3, 4].filter((side) => sides.includes(DIRECTIONS[side]));
}

/** The box of cells that holds the points, and one more on each side, within the window. */
function cellsAround(points: readonly Point[], { frame, window }: Raster): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points.map(frame.toGrid)) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const [x, y] = [Math.max(window.x, Math.floor(left) - 1), Math.max(window.y, Math.floor(top) - 1)];
  const width = Math.min(window.x + window.width, Math.floor(right) + 2) - x;
  return { x, y, width, height: Math.min(window.y + window.height, Math.floor(bottom) + 2) - y };
}

function eachCell(cells: Box, raster: Raster, visit: (x: number, y: number, centre: Point) => void): void {
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) visit(x, y, centreOf(point(x, y), raster));
  }
}

function centreOf({ x, y }: Point, { frame }: Raster): Point {
  return plus(frame.toWorld(point(x + 0.5, y + 0.5)), NUDGE);
}
