import type { Direction, Layout, Point } from "turnwise";
import { Problem } from "../page/problem.js";
import { DIRECTIONS, directionsOf, neighbour, opposite, type Shape, sidesOf } from "./layout.js";

/** A phone's canvas holds 2^24 pixels, and a map is drawn with a pixel for each cell. */
const MOST_CELLS = 2 ** 24;
const LONGEST_SIDE = 2 ** 14;
const MOST_KINDS = 4096;

/** What a cell is like. Directions that the layout lacks are kept, so that a change of layout loses nothing. */
export interface Kind {
  readonly cost: number;
  /** Of a wall: the cost that comes back when it is taken away, unless that is 1. */
  readonly beneath?: number | undefined;
  /** Without these, the cell may be left in any direction. */
  readonly exits?: readonly Direction[] | undefined;
  /** It is enough that one of a fence's two cells lists it. */
  readonly fences?: readonly Direction[] | undefined;
  /** What is added for leaving in each direction. None is 0, and they go clockwise from north. */
  readonly tolls?: readonly Toll[] | undefined;
}

export type Toll = readonly [way: Direction, amount: number];

export const OPEN: Kind = { cost: 1 };
export const WALL: Kind = { cost: Infinity };

export interface Link {
  readonly from: Point;
  readonly to: Point;
  readonly cost: number;
}

export interface Side {
  readonly cell: Point;
  readonly side: Direction;
}

/**
 * A map as plain data, which a worker can be sent. Each cell is an index into `kinds`, to which edits only add.
 * An edit copies only the rows that it changes, so undo is cheap, and a changed row is one that isn't the same array.
 */
export interface Ground extends Shape {
  readonly kinds: readonly Kind[];
  readonly rows: readonly Uint16Array[];
  /** No two have the same ends. */
  readonly links: readonly Link[];
}

export function isOn({ width, height }: Shape, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Gives a quick test of whether a cell is one of these. */
export function isAmong(cells: readonly Point[]): (cell: Point) => boolean {
  const indexOf = ({ x, y }: Point): number => y * LONGEST_SIDE + x;
  const indices = new Set(cells.map(indexOf));
  return (cell) => indices.has(indexOf(cell));
}

/** Beyond the edge all is wall. */
export function kindAt(ground: Ground, cell: Point): Kind {
  return isOn(ground, cell) ? ground.kinds[ground.rows[cell.y][cell.x]] : WALL;
}

/** An exit that the layout lacks stands for the two beside it. */
export function exitsIn(layout: Layout, exits: readonly Direction[]): Direction[] {
  const directions = directionsOf(layout);
  const isBeside = (a: Direction, b: Direction): boolean =>
    [1, 7].includes(Math.abs(DIRECTIONS.indexOf(a) - DIRECTIONS.indexOf(b)));
  return directions.filter((way) =>
    exits.some((exit) => (directions.includes(exit) ? exit === way : isBeside(exit, way))),
  );
}

export function fencesIn(layout: Layout, fences: readonly Direction[] = []): Direction[] {
  return sidesOf(layout).filter((side) => fences.includes(side));
}

export function tollsIn(layout: Layout, tolls: readonly Toll[] = []): Toll[] {
  return tolls.filter(([way]) => directionsOf(layout).includes(way));
}

export function tollOf({ tolls }: Kind, way: Direction): number {
  return tolls?.find(([other]) => other === way)?.[1] ?? 0;
}

/** The tolls of a kind, from the amount for each direction. */
export function tollsFrom(ways: readonly Direction[], amountOf: (way: Direction) => number): Kind["tolls"] {
  const tolls = ways.map((way): Toll => [way, amountOf(way)]).filter(([, amount]) => amount > 0);
  return tolls.length > 0 ? tolls : undefined;
}

export function hasFence(ground: Ground, { cell, side }: Side): boolean {
  const lists = (at: Point, name: Direction): boolean => kindAt(ground, at).fences?.includes(name) ?? false;
  return lists(cell, side) || lists(neighbour(ground.layout, cell, side), opposite(side));
}

export function mayHaveFences({ kinds }: Ground): boolean {
  return kinds.some(({ fences }) => fences !== undefined);
}

/** Whether a piece of this size has neither a wall nor a fence under it. */
export function fits(ground: Ground, { x, y }: Point, size: number): boolean {
  const looksForFences = size > 1 && mayHaveFences(ground);
  for (let dy = 0; dy < size; dy++) {
    for (let dx = 0; dx < size; dx++) {
      const cell = { x: x + dx, y: y + dy };
      if (kindAt(ground, cell).cost === Infinity) return false;
      if (!looksForFences) continue;
      if (dx > 0 && hasFence(ground, { cell, side: "west" })) return false;
      if (dy > 0 && hasFence(ground, { cell, side: "north" })) return false;
    }
  }
  return true;
}

/** Cells beyond the edge are skipped. Where nothing changes, the result is the same object. */
export function painted<Cell extends Point>(
  ground: Ground,
  cells: Iterable<Cell>,
  change: (kind: Kind, cell: Cell) => Kind,
): Ground {
  const [kinds, rows] = [[...ground.kinds], [...ground.rows]];
  const indexOf = indexerOf(kinds);
  let result = ground;
  for (const cell of cells) {
    if (!isOn(ground, cell)) continue;
    const { x, y } = cell;
    const index = indexOf(change(kinds[rows[y][x]], cell));
    if (rows[y][x] === index) continue;
    if (rows[y] === ground.rows[y]) rows[y] = rows[y].slice();
    rows[y][x] = index;
    if (result === ground) result = { ...ground, kinds, rows };
  }
  return result;
}

/** Puts up fences, or takes them down. */
export function fenced(ground: Ground, sides: readonly Side[], isPresent: boolean): Ground {
  const entries = sides.flatMap(({ cell, side }) => {
    if (hasFence(ground, { cell, side }) === isPresent) return [];
    const both = [
      { ...cell, side },
      { ...neighbour(ground.layout, cell, side), side: opposite(side) },
    ].filter((entry) => isOn(ground, entry));
    return isPresent ? both.slice(0, 1) : both;
  });
  return painted(ground, entries, (kind, { side }) => {
    const fences = DIRECTIONS.filter((other) => (other === side ? isPresent : kind.fences?.includes(other)));
    return { ...kind, fences: fences.length > 0 ? fences : undefined };
  });
}

/** The rows that differ from an earlier ground's: all of them where there is none of this shape. */
export function changedRows(ground: Ground, earlier: Ground | undefined): number[] {
  const { width, height, layout } = ground;
  const isAlike = earlier?.width === width && earlier.height === height && earlier.layout === layout;
  return [...ground.rows.keys()].filter((y) => !isAlike || earlier.rows[y] !== ground.rows[y]);
}

export function groundFrom(
  width: number,
  height: number,
  kindOf: (x: number, y: number) => Kind,
  layout: Layout = "square",
): Ground {
  if (width * height > MOST_CELLS || Math.max(width, height) > LONGEST_SIDE) {
    throw new Problem(
      `A map of ${width} × ${height} is too large for this page, which takes 4096 × 4096 cells in all and ` +
        `${LONGEST_SIDE} on a side. The library and the command line take far more.`,
    );
  }
  const kinds = [OPEN, WALL];
  const indexOf = indexerOf(kinds);
  const rows = Array.from({ length: height }, (_, y) => {
    const row = new Uint16Array(width);
    for (let x = 0; x < width; x++) row[x] = indexOf(kindOf(x, y));
    return row;
  });
  return { width, height, layout, kinds, rows, links: [] };
}

/** Equal kinds have equal keys. */
export function keyOf({ cost, beneath, exits, fences, tolls }: Kind): number | string {
  return (beneath ?? exits ?? fences ?? tolls) === undefined ? cost : `${cost} ${beneath} ${exits} ${fences} ${tolls}`;
}

/** Gives a function that finds a kind's index, and adds the kind if it is new. */
function indexerOf(kinds: Kind[]): (kind: Kind) => number {
  const indices = new Map(kinds.map((kind, index) => [keyOf(kind), index]));
  return (kind) => {
    const key = keyOf(kind);
    const known = indices.get(key);
    if (known !== undefined) return known;
    if (kinds.length === MOST_KINDS) throw new Problem(`This page takes maps with up to ${MOST_KINDS} kinds of cell.`);
    indices.set(key, kinds.length);
    return kinds.push(kind) - 1;
  };
}
