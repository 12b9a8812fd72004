import type { Terrain } from "../../../model/terrain.js";
import { type Table, tableFrom } from "../../view/table.js";
import { type Halts, haltsOf } from "./halts.js";
import type { JumpRules } from "./rules.js";

/**
 * Which cells a leading run can pass without a look, as in JPS+ (Harabor and Grastien, 2014), but as a bit in place of a
 * distance. An edit is repaired along whole lanes, so only a planner keeps this table.
 */
class Events implements Table {
  /**
   * A bit for each direction. For a trailing one: a run from this cell halts on an open cell.
   * For a leading one: a run that has come to this cell can't simply go on.
   */
  readonly bits: Uint8Array;
  /** For each set of open neighbours: the trailing directions that halt there, and the bits of the leading ones. */
  private readonly local: Uint8Array;
  private readonly trailing: readonly number[];
  private readonly leading: number;
  private readonly halts: Halts;

  constructor(halts: Halts, rules: JumpRules) {
    const { leading, next } = rules;
    const cells = halts.terrain.open.length;
    this.halts = halts;
    this.leading = leading;
    this.trailing = [0, 2, 4, 6].filter((direction) => ((leading >> direction) & 1) === 0);
    this.local = halts.forcing.map((forced, around) => {
      let bits = forced & ~leading;
      for (let d = 0; d < 8; d++) if ((next[(d << 8) | around] & leading) !== 1 << d) bits |= leading & (1 << d);
      return bits;
    });
    this.bits = new Uint8Array(cells).map((_, cell) => this.local[halts.around[cell]] & leading);
    for (const direction of this.trailing) {
      const back = halts.offsets[direction] > 0 ? -1 : 1;
      for (let cell = back < 0 ? cells - 1 : 0; cell >= 0 && cell < cells; cell += back) this.refresh(cell, direction);
    }
  }

  repair(cell: number): void {
    const { bits, local, leading } = this;
    const { around, offsets, terrain } = this.halts;
    for (let near = 0; near <= 8; near++) {
      const changed = near < 8 ? cell + offsets[near] : cell;
      bits[changed] = (bits[changed] & ~leading) | (local[around[changed]] & leading);
      for (const direction of this.trailing) {
        this.refresh(changed, direction);
        let behind = changed - offsets[direction];
        while (terrain.open[behind] === 1 && this.refresh(behind, direction)) behind -= offsets[direction];
      }
    }
  }

  /** Returns whether the bit changed. */
  private refresh(cell: number, direction: number): boolean {
    const { bits, local } = this;
    const { around, offsets, terrain } = this.halts;
    if (terrain.open[cell] === 0) return false;
    const next = cell + offsets[direction];
    const now = (local[around[next]] | bits[next]) & (terrain.open[next] << direction);
    const change = (bits[cell] & (1 << direction)) ^ now;
    bits[cell] ^= change;
    return change !== 0;
  }
}

export const eventsOf: (terrain: Terrain, rules: JumpRules) => Events = /* @__PURE__ */ tableFrom(
  haltsOf,
  (halts, rules) => new Events(halts, rules),
);
