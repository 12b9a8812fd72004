// Fences and one-way cells.
import type { Point } from "turnwise";
import { clamp } from "../../page/numbers.js";
import { exitsIn, fencesIn, type Kind } from "../ground.js";
import { angleOf, endsOfSide, towards } from "../layout.js";
import { arrowhead, box, cellsInSight, type Frame, line, type Path, placeOf, ROOMY_CELL, rimmed } from "./figure.js";

/** Past this many in sight, lines would slow every frame and blur into one another. */
const MOST_FENCED_CELLS = 30_000;
/** Where cells are smaller than this many pixels, one mark stands for all the one-way cells of a patch so wide. */
const PATCH = 9;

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

export function areFencesTooFine(frame: Frame): boolean {
  if (frame.view.scale >= 5) return false;
  let count = 0;
  fencedCells.forEachInSight(frame, () => count++);
  return count > MOST_FENCED_CELLS;
}

export function fenceFigures(frame: Frame): Path[] {
  if (areFencesTooFine(frame)) return [];
  const { view, palette, ground } = frame;
  const { layout, kinds, rows } = ground;
  const sides = kinds.map(({ fences }) => fencesIn(layout, fences).map((side) => endsOfSide(layout, side)));
  let d = "";
  fencedCells.forEachInSight(frame, (x, y) => {
    const centre = placeOf(frame, { x, y });
    const at = (corner: Point): Point => ({ x: centre.x + corner.x * view.scale, y: centre.y + corner.y * view.scale });
    for (const [from, to] of sides[rows[y][x]]) d += line(at(from), at(to));
  });
  return [{ name: "fence", d, stroke: palette.wall, width: clamp(view.scale / 6, 1, 7) }];
}

/** An arrowhead by each exit. A cell with no exit, or a small one with several, has a square. */
export function oneWayFigures(frame: Frame): Path[] {
  const { view, palette, ground } = frame;
  const { layout, kinds, rows } = ground;
  const angles = kinds.map(({ exits = [] }) => exitsIn(layout, exits).map((exit) => angleOf(layout, exit)));
  const isRoomy = view.scale >= ROOMY_CELL;
  const size = Math.max(view.scale, 1.2 * PATCH);
  const cellsToAPatch = isRoomy ? 1 : Math.ceil(PATCH / view.scale);
  const marked = new Set<number>();
  let d = "";
  oneWayCells.forEachInSight(frame, (x, y) => {
    const patch = Math.floor(y / cellsToAPatch) * 2 ** 14 + Math.floor(x / cellsToAPatch);
    if (marked.has(patch)) return;
    marked.add(patch);
    const [centre, ways] = [placeOf(frame, { x, y }), angles[rows[y][x]]];
    if (ways.length === 1) d += arrowhead(towards(centre, ways[0], 0.14 * size), ways[0], 0.36 * size);
    else if (ways.length === 0 || !isRoomy)
      d += box({ x: centre.x - size / 8, y: centre.y - size / 8 }, size / 4, size / 4);
    else for (const way of ways) d += arrowhead(towards(centre, way, 0.42 * size), way, 0.15 * size);
  });
  return rimmed({ name: "one-way", d, stroke: palette.oneWay, width: Math.max(1.6, size / 13) }, palette, 1.5);
}
