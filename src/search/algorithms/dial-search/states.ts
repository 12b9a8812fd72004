import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";

/** The low bits of a state's entry say how the search came to it. */
export const VIA_BITS = 3;
/** No entry holds a greater key. */
export const GREATEST_KEY: number = 2 ** (31 - VIA_BITS) - 2;
/** A search has room for keys up to this, until it asks for more. */
const KEYS_PER_SEARCH = 2 ** 20;
const UNSEEN = 0x7fffffff;

/**
 * The Dial search's scratch space. A state is `2 * cell + axis`, where axis 1 runs along a row. With free turns, only axis 0 is used.
 * Nothing is cleared after a search. The next one stores its keys from a lower base, so that they beat all the old ones.
 */
export class DialStates implements WallAwareScratch {
  /** For each state: `base` plus its least key, then `VIA_BITS`. It is -1 on a wall, so that nothing beats it. */
  readonly entries: Int32Array;
  /** The cost of each cell, in units. */
  readonly costs: Uint8Array;
  base: number = 0;
  /** The first stored key that belongs to an earlier search. */
  end: number = 0;
  private unit: number = 0;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const cells = terrain.open.length;
    checkScratch(9 * cells);
    this.terrain = terrain;
    this.entries = new Int32Array(2 * cells);
    this.costs = new Uint8Array(cells);
  }

  begin(unit: number): void {
    if (unit !== this.unit || this.base < KEYS_PER_SEARCH) {
      [this.unit, this.base] = [unit, GREATEST_KEY];
      for (let cell = 0; cell < this.costs.length; cell++) this.repair(cell);
    }
    this.end = this.base;
    this.base -= KEYS_PER_SEARCH;
  }

  /** Gives the search that is running all the room for keys. */
  widen(): void {
    const { entries, base, end } = this;
    for (let state = 0; state < entries.length; state++) {
      if (entries[state] >= 0)
        entries[state] = entries[state] >> VIA_BITS < end ? entries[state] - (base << VIA_BITS) : UNSEEN;
    }
    [this.base, this.end] = [0, GREATEST_KEY];
  }

  repair(cell: number): void {
    const { open, costs } = this.terrain;
    this.entries[2 * cell] = this.entries[2 * cell + 1] = open[cell] === 1 ? UNSEEN : -1;
    this.costs[cell] = open[cell] * Math.round((costs === null ? 1 : costs[cell]) / this.unit);
  }

  addWall(cell: number): void {
    this.entries[2 * cell] = this.entries[2 * cell + 1] = -1;
  }

  clear(): void {}
}

export const dialStatesOf: (terrain: Terrain) => DialStates = /* @__PURE__ */ table(
  (terrain) => new DialStates(terrain),
);
