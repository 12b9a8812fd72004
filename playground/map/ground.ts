import { type Direction, Grid, type Point } from "turnwise";
import { Problem } from "../page/problem.js";

/** A phone's canvas holds 2^24 pixels, and a map is drawn with a pixel for each cell. */
const MOST_CELLS = 2 ** 24;
export const LONGEST_SIDE: number = 2 ** 14;
const MOST_KINDS = 4096;

/** What a cell is like. Without `exits` it may be left in any direction. */
export interface Kind {
  readonly cost: number;
  readonly exits?: readonly Direction[] | undefined;
}

export const OPEN: Kind = { cost: 1 };
export const WALL: Kind = { cost: Infinity };

/**
 * A map as plain data, which a worker can be sent. Each cell is an index into `kinds`.
 * An edit copies only the rows that it changes, so undo is cheap, and a changed row is one that isn't the same array.
 */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly kinds: readonly Kind[];
  readonly rows: readonly Uint16Array[];
}

export function isSameKind(a: Kind, b: Kind): boolean {
  return a.cost === b.cost && a.exits?.join() === b.exits?.join();
}

export function isOn({ width, height }: Ground, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Beyond the edge all is wall. */
export function kindAt(ground: Ground, cell: Point): Kind {
  return isOn(ground, cell) ? ground.kinds[ground.rows[cell.y][cell.x]] : WALL;
}

/** Cells beyond the edge are skipped. Where nothing changes, the result is the same object. */
export function painted(ground: Ground, cells: Iterable<Point>, kind: Kind): Ground {
  const [kinds, rows] = [[...ground.kinds], [...ground.rows]];
  const index = indexAmong(kinds, kind);
  let result = ground;
  for (const cell of cells) {
    const { x, y } = cell;
    if (!isOn(ground, cell) || rows[y][x] === index) continue;
    if (rows[y] === ground.rows[y]) rows[y] = rows[y].slice();
    rows[y][x] = index;
    if (result === ground) result = { ...ground, kinds, rows };
  }
  return result;
}

/** The rows that differ from an earlier ground's: all of them where there is none of this size. */
export function changedRows(ground: Ground, earlier: Ground | undefined): number[] {
  const isAlike = earlier?.width === ground.width && earlier.height === ground.height;
  return [...ground.rows.keys()].filter((y) => !isAlike || earlier.rows[y] !== ground.rows[y]);
}

export function groundFrom(width: number, height: number, kindOf: (x: number, y: number) => Kind): Ground {
  if (width * height > MOST_CELLS || Math.max(width, height) > LONGEST_SIDE) {
    throw new Problem(
      `A map of ${width} × ${height} is too large for this page, which takes 4096 × 4096 cells in all and ` +
        `${LONGEST_SIDE} on a side. The library and the command line take far more.`,
    );
  }
  const kinds = [OPEN, WALL];
  const rows = Array.from({ length: height }, (_, y) => {
    const row = new Uint16Array(width);
    for (let x = 0; x < width; x++) row[x] = indexAmong(kinds, kindOf(x, y));
    return row;
  });
  return { width, height, kinds, rows };
}

export function gridOf({ width, height, kinds, rows }: Ground): Grid {
  const grid = Grid.from(width, height, (x, y) => kinds[rows[y][x]].cost);
  if (kinds.every(({ exits }) => exits === undefined)) return grid;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const { exits } = kinds[rows[y][x]];
      if (exits) grid.setExits(x, y, exits);
    }
  }
  return grid;
}

/** Adds the kind if it is new. */
function indexAmong(kinds: Kind[], kind: Kind): number {
  for (let index = 0; index < kinds.length; index++) if (isSameKind(kinds[index], kind)) return index;
  if (kinds.length === MOST_KINDS) throw new Problem(`This page takes maps with up to ${MOST_KINDS} kinds of cell.`);
  return kinds.push(kind) - 1;
}
