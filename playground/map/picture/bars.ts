// Fences, one-way cells and tolls.

import type { Point } from "turnwise";
import type { PathFigure } from "turnwise/render";
import { cellGeometry } from "turnwise/render";
import { clamp } from "../../page/numbers.js";
import { exitsIn, fencesIn, type Kind, tollsIn } from "../ground.js";
import { cellsInSight, type Frame, markAt, placeOf, ROOMY_CELL, rimmed } from "./figure.js";

/** Past this many in sight, lines would slow every frame and blur into one another. */
const MOST_FENCED_CELLS = 30_000;
/** Where cells are smaller than this many pixels, one mark stands for all the marked cells of a patch so wide. */
const PATCH = 9;
/** The length of the arrow in a cell with one exit, as a share of the cell. */
const LONE_ARROW = 0.64;

/** Finds the cells of some kinds without reading every cell for every frame. A row never changes. */
class Finder {
  private readonly found = new WeakMap<Uint16Array, Uint16Array>();

  constructor(private readonly test: (kind: Kind) => boolean) {}

  forEachInSight(frame: Frame, visit: (x: number, y: number) => void): void {
    const { kinds, rows } = frame.ground;
    const passes = kinds.map(this.test);
    if (!passes.includes(true)) return;
    const { left, top, right, bottom } = cellsInSight(frame);
    for (let y = top; y < bottom; y++) {
      const row = rows[y];
      const columns = this.found.get(row) ?? row.map((_, x) => x).filter((x) => passes[row[x]]);
      this.found.set(row, columns);
      for (const x of columns) if (x >= left && x < right) visit(x, y);
    }
  }
}

const fencedCells = new Finder(({ fences }) => fences !== undefined);
const oneWayCells = new Finder(({ cost, exits }) => exits !== undefined && cost < Infinity);
const tolledCells = new Finder(({ cost, tolls }) => tolls !== undefined && cost < Infinity);

export function areFencesTooFine(frame: Frame): boolean {
  if (frame.view.scale >= 5) return false;
  let count = 0;
  fencedCells.forEachInSight(frame, () => count++);
  return count > MOST_FENCED_CELLS;
}

export function fenceFigures(frame: Frame): PathFigure[] {
  if (areFencesTooFine(frame)) return [];
  const { view, palette, ground } = frame;
  const { layout, kinds, rows } = ground;
  const { sides, corners } = cellGeometry(layout);
  const endsOf = (i: number): Point[] => [corners[i], corners[(i + 1) % corners.length]];
  const marks = kinds.map(({ fences }) => fencesIn(layout, fences).map((side) => endsOf(sides.indexOf(side))));
  let d = "";
  fencedCells.forEachInSight(frame, (x, y) => {
    d += markAt(placeOf(frame, { x, y }), view.scale, marks[rows[y][x]]);
  });
  return [{ name: "fence", d, stroke: palette.wall, width: clamp(view.scale / 6, 1, 7) }];
}

/** An arrow for one exit, and an arrowhead by each of several. A cell with no exit, or a small one with several, has a square. */
export function oneWayFigures(frame: Frame): PathFigure[] {
  const { view, palette, ground } = frame;
  const { layout, kinds } = ground;
  const isRoomy = view.scale >= ROOMY_CELL;
  const { angleOf, arrow, exitMarks } = cellGeometry(layout);
  const marks = kinds.map(({ exits = [] }) => {
    const ways = exitsIn(layout, exits);
    if (ways.length !== 1) return exitMarks(isRoomy ? ways : []);
    return arrow(angleOf(ways[0])).map((points) =>
      points.map(({ x, y }) => ({ x: LONE_ARROW * x, y: LONE_ARROW * y })),
    );
  });
  return markFigures(frame, oneWayCells, marks, { name: "one-way", stroke: palette.oneWay });
}

/** A bar across each way out that has a toll. */
export function tollFigures(frame: Frame): PathFigure[] {
  const { layout, kinds } = frame.ground;
  const marks = kinds.map(({ tolls }) => tollsIn(layout, tolls).map(([way]) => cellGeometry(layout).tollMark(way)));
  return markFigures(frame, tolledCells, marks, { name: "toll", stroke: frame.palette.toll });
}

/** `marks` has the lines for each kind. */
function markFigures(frame: Frame, cells: Finder, marks: Point[][][], look: Omit<PathFigure, "d">): PathFigure[] {
  const { view, palette, ground } = frame;
  const size = Math.max(view.scale, 1.2 * PATCH);
  const cellsToAPatch = view.scale >= ROOMY_CELL ? 1 : Math.ceil(PATCH / view.scale);
  const marked = new Set<number>();
  let d = "";
  cells.forEachInSight(frame, (x, y) => {
    const patch = Math.floor(y / cellsToAPatch) * 2 ** 14 + Math.floor(x / cellsToAPatch);
    if (marked.has(patch)) return;
    marked.add(patch);
    d += markAt(placeOf(frame, { x, y }), size, marks[ground.rows[y][x]]);
  });
  return rimmed({ ...look, d, width: Math.max(1.6, size / 13) }, palette, 1.5);
}
