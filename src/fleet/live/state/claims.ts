import type { Agent } from "./agent.js";

/** The cell on which each unit rests or will: its home if it is the owner, or its spot in a gathering. */
export class Claims {
  /** For each cell, the id of the unit that claims it, or 0. */
  readonly ids: Uint16Array;
  /** The number of changes so far. */
  revision: number = 0;
  private readonly cells = new Map<number, number>();

  constructor(cells: number) {
    this.ids = new Uint16Array(cells);
  }

  /** The unit gives up any other cell, and any other unit gives up this one. */
  claim({ id }: Agent, cell: number): void {
    if (this.ids[cell] === id) return;
    this.release(this.ids[cell]);
    this.release(id);
    this.ids[cell] = id;
    this.cells.set(id, cell);
    this.revision++;
  }

  release(id: number): void {
    const cell = this.cells.get(id);
    if (cell === undefined) return;
    this.ids[cell] = 0;
    this.cells.delete(id);
    this.revision++;
  }
}
