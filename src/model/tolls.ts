import { TurnwiseError } from "./error.js";
import { MAX_TOLLED_CELLS } from "./limits.js";

/** A terrain's tolls. Each cell that has any has a row of eight, one for each compass direction. */
export class Tolls {
  /** The cells that have a toll. */
  count: number = 0;
  /** For each cell, where its row begins. Without one it is 0, and the row there is all zeros. */
  readonly rowAt: Int32Array;
  private rows: Float64Array = new Float64Array(64);
  private readonly freeRows: number[] = [];
  /** How many tolls have each value. */
  private readonly counts = new Map<number, number>();
  private knownMost: number | null = 0;

  constructor(cells: number) {
    this.rowAt = new Int32Array(cells);
  }

  /** A direction past the compass, such as a knight's, has no toll. */
  at(cell: number, direction: number): number {
    return direction < 8 ? this.rows[this.rowAt[cell] + direction] : 0;
  }

  get most(): number {
    this.knownMost ??= [...this.counts.keys()].reduce((most, toll) => Math.max(most, toll), 0);
    return this.knownMost;
  }

  /** Each value that some toll has, in no fixed order. Null where there are more than this many. */
  distinct(most: number): number[] | null {
    return this.counts.size > most ? null : [...this.counts.keys()];
  }

  /** In order of cell and direction. */
  forEach(visit: (cell: number, direction: number, toll: number) => void): void {
    const { rowAt, rows } = this;
    for (let cell = 0; cell < rowAt.length; cell++) {
      for (let direction = 0; rowAt[cell] !== 0 && direction < 8; direction++) {
        if (rows[rowAt[cell] + direction] > 0) visit(cell, direction, rows[rowAt[cell] + direction]);
      }
    }
  }

  set(cell: number, direction: number, toll: number): void {
    this.rowAt[cell] ||= this.newRow();
    const row = this.rowAt[cell];
    this.tally(this.rows[row + direction], -1);
    this.tally(toll, 1);
    this.rows[row + direction] = toll;
    if (toll > 0 || this.rows.subarray(row, row + 8).some((other) => other > 0)) return;
    this.rowAt[cell] = 0;
    this.freeRows.push(row);
    this.count--;
  }

  private newRow(): number {
    if (this.count === MAX_TOLLED_CELLS) {
      throw new TurnwiseError("TOO_LARGE", "The grid is at its limit of 2^21 cells with tolls. Set some to 0 first.");
    }
    const row = this.freeRows.pop() ?? 8 * (this.count + 1);
    if (row === this.rows.length) {
      const longer = new Float64Array(2 * row);
      longer.set(this.rows);
      this.rows = longer;
    }
    this.count++;
    return row;
  }

  private tally(toll: number, change: number): void {
    if (toll === 0) return;
    const count = (this.counts.get(toll) ?? 0) + change;
    if (count > 0) this.counts.set(toll, count);
    else this.counts.delete(toll);
    if (this.knownMost !== null && toll >= this.knownMost) this.knownMost = count > 0 ? toll : null;
  }
}
