import type { Terrain } from "../../../model/terrain.js";
import { type Table, tableFrom } from "../../view/table.js";
import { type JumpTable, jumpTableOf } from "./jump-table.js";
import { JUMP_POINT, type JumpRules } from "./rules.js";

/**
 * Which cells a leading run can pass with no scan, as in JPS+ (Harabor and Grastien, 2014), but as a bit in place of a
 * distance. An edit is repaired from wall to wall, so only a planner keeps this table.
 */
class Lookahead implements Table {
  /**
   * A bit for each direction. For a trailing one: a run from this cell finds a jump point.
   * For a leading one: a run that has come to this cell can't simply go on.
   */
  readonly bits: Uint8Array;
  private readonly trailing: readonly number[];
  private readonly table: JumpTable;

  constructor(table: JumpTable) {
    const { open } = table.terrain;
    this.table = table;
    this.trailing = [0, 2, 4, 6].filter((direction) => ((table.rules.leading >> direction) & 1) === 0);
    this.bits = new Uint8Array(open.length);
    for (let cell = 0; cell < open.length; cell++) if (open[cell] === 1) this.refreshLeading(cell);
    for (const direction of this.trailing) {
      const back = table.offsets[direction] > 0 ? -1 : 1;
      for (let cell = back < 0 ? open.length - 1 : 0; cell >= 0 && cell < open.length; cell += back) {
        this.refreshTrailing(cell, direction);
      }
    }
  }

  repair(cell: number): void {
    const { offsets, terrain } = this.table;
    for (let near = 0; near <= 8; near++) {
      const changed = near < 8 ? cell + offsets[near] : cell;
      this.refreshLeading(changed);
      for (const direction of this.trailing) {
        this.refreshTrailing(changed, direction);
        let behind = changed - offsets[direction];
        while (terrain.open[behind] === 1 && this.refreshTrailing(behind, direction)) behind -= offsets[direction];
      }
    }
  }

  private refreshLeading(cell: number): void {
    const { signatureOf, signatures, rules } = this.table;
    let bits = this.bits[cell] & ~rules.leading;
    for (let direction = rules.spread; direction < 8; direction += 2 * rules.spread) {
      const entry = signatures.rows[8 * signatureOf[cell] + direction];
      if ((entry & (JUMP_POINT | (1 << direction))) !== 1 << direction) bits |= 1 << direction;
    }
    this.bits[cell] = bits;
  }

  /** Returns whether the bit changed. */
  private refreshTrailing(cell: number, direction: number): boolean {
    const { bits } = this;
    const { signatureOf, signatures, offsets, terrain } = this.table;
    if (terrain.open[cell] === 0) return false;
    const next = cell + offsets[direction];
    const isJumpPoint = (signatures.rows[8 * signatureOf[next] + direction] & JUMP_POINT) !== 0;
    const now = (isJumpPoint ? 255 : bits[next]) & (terrain.open[next] << direction);
    const change = (bits[cell] & (1 << direction)) ^ now;
    bits[cell] ^= change;
    return change !== 0;
  }
}

export const lookaheadOf: (terrain: Terrain, rules: JumpRules) => Lookahead = /* @__PURE__ */ tableFrom(
  jumpTableOf,
  (table) => new Lookahead(table),
);
