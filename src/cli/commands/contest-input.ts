import { blockFault } from "../../formats/rows/block-fault.js";
import { TurnwiseError } from "../../model/error.js";
import { Grid, terrainOf } from "../../model/grid.js";
import { checkGridSize } from "../../model/limits.js";
import { quote } from "../../model/quote.js";
import { type Places, splitLines } from "../../model/rows.js";
import type { Terrain } from "../../model/terrain.js";

/** Reads words apart by any white space, as contest solutions do, and keeps their lines for messages. */
export class ContestInput {
  private readonly lines: readonly string[];
  private words: string[] = [];
  /** The line of the last word read, from 1. */
  line: number = 0;

  constructor(text: string) {
    this.lines = splitLines(text.trimEnd());
  }

  integer(what: string): bigint {
    const word = this.next();
    if (word === undefined) throw new TurnwiseError("BAD_MAP", `The input ends at line ${this.line}, before ${what}.`);
    if (/^[+-]?\d+$/.test(word)) return BigInt(word);
    throw new TurnwiseError("BAD_MAP", `Line ${this.line} has ${quote(word)} for ${what}. Expected a whole number.`);
  }

  /** The rest of the input, as rows of "." and "#". */
  maze(width: number, height: number): Grid {
    checkGridSize(width, height);
    this.endLine();
    const numbers: number[] = [];
    for (let i = this.line; i < this.lines.length; i++) if (this.lines[i].trim() !== "") numbers.push(i + 1);
    const rows = numbers.map((number) => this.lines[number - 1].trim());
    const places: Places = {
      row: (y) => `Line ${numbers[y] ?? this.lines.length + 1} (row ${y + 1})`,
      cell: (x, y) => `line ${numbers[y]} (row ${y + 1}), column ${x + 1}`,
    };
    if (rows.length === height && rows.every((row) => row.length === width)) {
      const grid = new Grid(width, height);
      if (paint(terrainOf(grid), rows)) return grid;
    }
    throw blockFault(rows, { width, height }, places, ".#");
  }

  end(): void {
    const word = this.next();
    if (word !== undefined) this.refuse(word);
  }

  private endLine(): void {
    if (this.words.length > 0) this.refuse(this.words[this.words.length - 1]);
  }

  private refuse(word: string): never {
    throw new TurnwiseError("BAD_MAP", `Line ${this.line} has ${quote(word)} after the last number.`);
  }

  private next(): string | undefined {
    while (this.words.length === 0 && this.line < this.lines.length) {
      this.words = this.lines[this.line++].match(/\S+/g)?.reverse() ?? [];
    }
    return this.words.pop();
  }
}

/** Checks and converts four cells at a time, since a short process never warms a loop over single ones. */
function paint(terrain: Terrain, rows: readonly string[]): boolean {
  const text = Buffer.alloc((terrain.open.length + 3) & ~3, "#");
  for (const [y, row] of rows.entries()) {
    if (text.write(row, terrain.cellAt(0, y), row.length) !== row.length) return false;
  }
  const words = new Int32Array(text.buffer);
  let strays = 0;
  for (let i = 0; i < words.length; i++) {
    // "#" is 0x23, and "." is 11 more, with bit 2 set.
    const open = (words[i] >> 2) & 0x01010101;
    strays |= words[i] ^ (0x23232323 + 11 * open);
    words[i] = open;
  }
  terrain.open.set(text.subarray(0, terrain.open.length));
  return strays === 0;
}
