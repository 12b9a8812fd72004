import type { Direction, Vector } from "../../model/direction.js";
import { refusal } from "../../model/error.js";
import { type Lattice, type Layout, readLayout } from "../../model/layout.js";
import { checkWhole, type Point } from "../../model/point.js";

/**
 * Where a layout's cells lie in a drawing, and the marks that pictures put on them. The map's top left is at (0, 0), and
 * y runs down. The centres of two cells that share a side are 1 apart. Angles are in radians, clockwise from north.
 * Corners and marks are given from a cell's centre, and a mark is a list of lines.
 * A method throws `BAD_POINT` for a wrong point, and `BAD_OPTION` for a direction that the layout lacks.
 */
export interface CellGeometry {
  /** The ways that a piece may face, clockwise from north. */
  readonly directions: readonly Direction[];
  /** The ways in which a cell shares a side with the next, clockwise from north. */
  readonly sides: readonly Direction[];
  /** Clockwise. The side `sides[i]` runs from `corners[i]` to the next corner, and so does a fence on it. */
  readonly corners: readonly Point[];
  /** The room that a map of so many columns and rows takes. */
  extentOf(map: { readonly width: number; readonly height: number }): { width: number; height: number };
  /** The centre of a cell, which may be off the map. Among squares, a fraction gives a place between centres. */
  centreOf(cell: Point): Point;
  /** The cell that holds a point of the drawing. It may be off the map. */
  cellAt(point: Point): Point;
  /** From 0 up to 2π. */
  angleOf(direction: Direction): number;
  /** An arrow of length 1 through the centre, as its shaft and its head. */
  arrow(angle: number): [shaft: Point[], head: Point[]];
  /** The mark of a one-way cell: an arrowhead by each exit, or a small square where there is none. */
  exitMarks(exits: readonly Direction[]): Point[][];
  /** The mark of a toll: a short line across the way out in that direction. */
  tollMark(direction: Direction): Point[];
}

/** From one row of regular hexagons to the next, where their opposite sides are 1 apart. */
export const HEXAGON_PITCH: number = Math.sqrt(3) / 2;

/** Clockwise, in the order of the sides. A hexagon's units are half its width and a third of the pitch of its rows. */
// biome-ignore format: a shape to a line
const CORNERS = {
  square: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  pointed: [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]],
  flat: [[-1, -1], [1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0]],
};

const geometries = new Map<Lattice, CellGeometry>();

/**
 * The geometry that `renderSvg` draws by, for a drawing of your own. It is the same object for the same layout.
 * @throws `BAD_OPTION` for an unknown layout.
 */
export function cellGeometry(layout: Layout): CellGeometry {
  const lattice = readLayout(layout);
  const geometry = geometries.get(lattice) ?? scaledGeometry(lattice, 1, HEXAGON_PITCH);
  geometries.set(lattice, geometry);
  return geometry;
}

/** For cells whose opposite sides are `size` apart. Shifted rows or columns of hexagons are `pitch` apart. */
export function scaledGeometry(lattice: Lattice, size: number, pitch: number): CellGeometry {
  const { isSquare, doublesX, doublesY } = lattice;
  const outline = isSquare ? CORNERS.square : doublesX ? CORNERS.pointed : CORNERS.flat;
  const [unitX, unitY] = [doublesY ? pitch / 3 : size / 2, doublesX ? pitch / 3 : size / 2];
  const stepOf = (direction: Direction): Vector =>
    onPage(lattice, lattice.step(lattice.readDirection(direction, "A direction")));
  const lengthOf = (cells: number, isShifted: number): number =>
    isSquare ? cells * size : isShifted ? (cells + 0.5) * size : cells * pitch + pitch / 3;

  function centreOf(cell: Point): Point {
    checkFinite(cell);
    const { x, y } = cell;
    if (isSquare) return { x: (x + 0.5) * size, y: (y + 0.5) * size };
    checkWhole(x, y, "The hexagon");
    return doublesX
      ? { x: ((lattice.column(x, y) + 1) * size) / 2, y: (y + 2 / 3) * pitch }
      : { x: (x + 2 / 3) * pitch, y: ((lattice.row(x, y) + 1) * size) / 2 };
  }

  function cellAt(point: Point): Point {
    checkFinite(point);
    if (isSquare) return { x: Math.floor(point.x / size), y: Math.floor(point.y / size) };
    // The point lies between the centres of two shifted lines. Each has one cell that may be the nearest.
    const [along, across] = doublesX ? [point.x, point.y] : [point.y, point.x];
    const before = Math.floor(across / pitch - 2 / 3);
    const [one, other] = [before, before + 1].map((line) => {
      const index = Math.floor(along / size - (doublesX ? lattice.column(0, line) : lattice.row(line, 0)) / 2);
      return doublesX ? { x: index, y: line } : { x: line, y: index };
    });
    const [first, second] = [one, other].map(centreOf).map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
    return first <= second ? one : other;
  }

  return {
    directions: Object.freeze([...lattice.directions]),
    sides: Object.freeze([...lattice.sides]),
    corners: Object.freeze(outline.map(([x, y]) => Object.freeze({ x: x * unitX, y: y * unitY }))),
    extentOf: ({ width, height }) => ({ width: lengthOf(width, doublesX), height: lengthOf(height, doublesY) }),
    centreOf,
    cellAt,
    angleOf: (direction) => angleOf(stepOf(direction)),
    arrow: (angle) => arrowAlong({ dx: Math.sin(angle), dy: -Math.cos(angle) }, size),
    exitMarks: (exits) => (exits.length === 0 ? [noExitMark(size)] : exits.map((exit) => exitMark(stepOf(exit), size))),
    tollMark: (direction) => tollMark(stepOf(direction), size),
  };
}

function checkFinite(point: Point): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point?.y)) return;
  throw refusal("BAD_POINT", "The point", point, "{ x, y } with finite numbers");
}

/** The way that a shift in the terrain points in a drawing. A step between hexagons has length 1. */
export function onPage(lattice: Lattice, shift: Vector): Vector {
  if (lattice.isSquare) return shift;
  const [across, down] = lattice.doublesX ? [0.5, HEXAGON_PITCH] : [HEXAGON_PITCH, 0.5];
  return { dx: shift.dx * across, dy: shift.dy * down };
}

function angleOf({ dx, dy }: Vector): number {
  return Math.atan2(dx, -dy) + (dx < 0 ? 2 * Math.PI : 0);
}

/** The shaft and the head of an arrow whose middle is at (0, 0). */
export function arrowAlong({ dx, dy }: Vector, length: number): [Point[], Point[]] {
  const scale = length / 2 / Math.hypot(dx, dy);
  const [ux, uy] = [dx * scale, dy * scale];
  const at = (along: number, aside: number): Point => ({ x: along * ux - aside * uy, y: along * uy + aside * ux });
  return [
    [at(-1, 0), at(1, 0)],
    [at(0.3, -0.5), at(1, 0), at(0.3, 0.5)],
  ];
}

function exitMark({ dx, dy }: Vector, size: number): Point[] {
  const [ux, uy] = [dx, dy].map((part) => (part * (size / 8) * 0.85) / Math.hypot(dx, dy));
  const [x, y] = [0.4 * size * dx, 0.4 * size * dy];
  return [
    { x: x - ux - uy, y: y - uy + ux },
    { x, y },
    { x: x - ux + uy, y: y - uy - ux },
  ];
}

function tollMark({ dx, dy }: Vector, size: number): Point[] {
  const [ux, uy] = [dx, dy].map((part) => (part * size * 0.12) / Math.hypot(dx, dy));
  const [x, y] = [0.27 * size * dx, 0.27 * size * dy];
  return [
    { x: x - uy, y: y + ux },
    { x: x + uy, y: y - ux },
  ];
}

function noExitMark(size: number): Point[] {
  return [...CORNERS.square, CORNERS.square[0]].map(([x, y]) => ({ x: (x * size) / 8, y: (y * size) / 8 }));
}
