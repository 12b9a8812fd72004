import { TurnwiseError } from "./error.js";
import { type Meaning, unexplained } from "./legend.js";
import type { Size } from "./point.js";
import { quote } from "./quote.js";
import type { Terrain } from "./terrain.js";

export type Rows = readonly ArrayLike<unknown>[];

/** How messages name a row and a cell: by index in code, by line in a file. */
export interface Places {
  row(y: number): string;
  cell(x: number, y: number): string;
}

export const BY_INDEX: Places = { row: (y) => `Row ${y}`, cell: (x, y) => `(${x}, ${y})` };

/** For rows that are the consecutive lines of a text, counted from 1. */
export function byLine(firstLine: number, firstColumn: number): Places {
  return {
    row: (y) => `Line ${firstLine + y}`,
    cell: (x, y) => `line ${firstLine + y}, column ${firstColumn + x}`,
  };
}

/** Takes any kind of line end, and drops a byte-order mark. */
export function splitLines(text: string): string[] {
  return text.replace(/^\ufeff/, "").split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}

/** A line as cells, so that a character outside the basic plane, such as an emoji, is one cell. */
export function charactersOf(line: string): ArrayLike<string> {
  return /[\ud800-\udbff]/.test(line) ? Array.from(line) : line;
}

/** The size of a rectangle of rows. Refuses all other shapes. */
export function measureRows(rows: Rows, places: Places): Size {
  if (!Array.isArray(rows)) throw new TurnwiseError("BAD_MAP", `Expected an array of rows, not ${quote(rows)}.`);
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    if (typeof row?.length !== "number") {
      throw new TurnwiseError("BAD_MAP", `${places.row(y)} must be an array of cells, not ${quote(row)}.`);
    }
    if (row.length !== rows[0].length) {
      const first = `${places.row(0).toLowerCase()} has ${rows[0].length}`;
      throw new TurnwiseError("BAD_MAP", `${places.row(y)} has ${row.length} cells, but ${first}. Rows must be equal.`);
    }
  }
  if (!rows[0]?.length) throw new TurnwiseError("BAD_MAP", "The map is empty. It needs at least one cell.");
  return { width: rows[0].length, height: rows.length };
}

/** Fills a new terrain from rows of its size. It logs no edits. */
export function paintRows(terrain: Terrain, rows: Rows, meaning: Meaning, places: Places): void {
  // Maps repeat a few small numbers or characters, so each is looked up once. 0 is no cost, and marks the rest.
  const byNumber = new Float64Array(256);
  const byCharacter = new Float64Array(256);
  const plain = new Uint8Array(256).fill(NOT_PLAIN);
  for (let y = 0; y < terrain.height; y++) {
    const row = rows[y];
    const first = terrain.cellAt(0, y);
    if (typeof row === "string" && paintPlain(terrain.open, first, row, plain)) continue;
    const known = typeof row === "string" ? byCharacter : byNumber;
    for (let x = 0; x < terrain.width; x++) {
      const key = typeof row === "string" ? row.charCodeAt(x) : row[x];
      const small = typeof key === "number" && (key & 255) === key;
      const cost = (small && known[key]) || meaning(row[x]);
      if (cost === undefined) throw unexplained(row[x], places.cell(x, y));
      if (small) known[key] = cost;
      if (small && known === byCharacter && (cost === 1 || cost === Infinity)) plain[key] = cost === 1 ? 1 : 0;
      terrain.initCost(first + x, cost);
    }
  }
}

const NOT_PLAIN = 2;

/** The common row, of characters known to be walls or to cost 1, in a loop with no branch. False for any other. */
function paintPlain(open: Uint8Array, first: number, row: string, plain: Uint8Array): boolean {
  let seen = 0;
  for (let x = 0; x < row.length; x++) {
    const code = row.charCodeAt(x);
    const kind = plain[code & 255];
    open[first + x] = kind;
    seen |= kind | (code & ~255);
  }
  return seen < NOT_PLAIN;
}
