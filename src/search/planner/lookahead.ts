import type { Terrain } from "../../model/terrain.js";
import { type JumpTable, jumpTableOf } from "../algorithms/jump-search/jump-table.js";
import { JUMP_POINT, type JumpRules } from "../algorithms/jump-search/rules.js";
import { type Table, tableFrom } from "../view/table.js";

/** A greater distance is stored as this, so a long run stops on the way. A needless stop costs one node and loses no route. */
const LONGEST_JUMP = 255;

/**
 * What each run from a cell finds, as in JPS+ (Harabor and Grastien, "Improving Jump Point Search", 2014). A leading run
 * has bits in place of distances, so that an edit changes only the rows and columns beside it. Those are repaired from
 * wall to wall, so only a planner keeps this table.
 */
export class Lookahead implements Table {
  /** At `4 * cell + direction / 2`: how far a trailing run from the cell goes to a jump point, or 0 if it finds none. */
  readonly jumps: Uint8Array;
  /**
   * For `runLength`. Each leading direction has a bit for each cell, in the order in which its runs pass them. It is set
   * where such a run can't simply go on, or a trailing run to either side finds something.
   */
  readonly stops: Int32Array;
  /** The bits of each leading direction. */
  private readonly share: number;
  /** For each direction, the bits of a line: all the cells that lie a whole number of its steps apart in memory. */
  private readonly lineLengths: Int32Array;
  private readonly trailing: readonly number[];
  private readonly table: JumpTable;

  constructor(table: JumpTable) {
    const { open, stride } = table.terrain;
    this.table = table;
    this.trailing = [0, 2, 4, 6].filter((direction) => ((table.rules.leading >> direction) & 1) === 0);
    this.jumps = new Uint8Array(4 * open.length);
    this.share = open.length + stride + 1;
    this.stops = new Int32Array((this.share >> 3) + 3);
    this.lineLengths = table.offsets.map((step) => Math.ceil(open.length / Math.abs(step)));
    for (const direction of this.trailing) {
      const back = table.offsets[direction] > 0 ? -1 : 1;
      for (let cell = back < 0 ? open.length - 1 : 0; cell >= 0 && cell < open.length; cell += back) {
        if (open[cell] === 1) this.jumps[4 * cell + (direction >> 1)] = this.jumpFrom(cell, direction);
      }
    }
    for (let cell = 0; cell < open.length; cell++) if (open[cell] === 1) this.refreshStops(cell);
  }

  /** The number of a cell's bit in `stops`. */
  bitOf(direction: number, cell: number): number {
    const step = this.table.offsets[direction];
    const size = Math.abs(step) | 0;
    const along = (cell / size) | 0;
    const bit = Math.imul(cell - Math.imul(along, size), this.lineLengths[direction]) + along;
    return (Math.imul(direction >> 1, this.share) + (step > 0 ? bit : this.share - 1 - bit)) | 0;
  }

  repair(edited: number): void {
    const { jumps } = this;
    const { offsets, terrain } = this.table;
    for (let near = 0; near <= 8; near++) {
      const changed = near < 8 ? edited + offsets[near] : edited;
      if (terrain.open[changed] === 1) this.refreshStops(changed);
      for (const direction of this.trailing) {
        // The changed cell bears on its own jump, and on that of the cell behind it. Further back, only a changed jump does.
        for (let cell = changed; terrain.open[cell] === 1; cell -= offsets[direction]) {
          const before = jumps[4 * cell + (direction >> 1)];
          const jump = this.jumpFrom(cell, direction);
          if (jump === before && cell !== changed) break;
          jumps[4 * cell + (direction >> 1)] = jump;
          if (jump === 0 || before === 0) this.refreshStops(cell);
        }
      }
    }
  }

  private jumpFrom(cell: number, direction: number): number {
    const { signatureOf, signatures, offsets, terrain } = this.table;
    const next = cell + offsets[direction];
    if (terrain.open[next] === 0) return 0;
    if (signatures.rows[8 * signatureOf[next] + direction] >= JUMP_POINT) return 1;
    const beyond = this.jumps[4 * next + (direction >> 1)];
    return beyond === 0 ? 0 : Math.min(beyond + 1, LONGEST_JUMP);
  }

  private refreshStops(cell: number): void {
    const { jumps, stops } = this;
    const { signatureOf, signatures, rules } = this.table;
    const { spread } = rules;
    for (let direction = spread; direction < 8; direction += 2 * spread) {
      const onward = signatures.rows[8 * signatureOf[cell] + direction] & (JUMP_POINT | (1 << direction));
      const finds = jumps[4 * cell + ((direction - spread) >> 1)] | jumps[4 * cell + (((direction + spread) & 7) >> 1)];
      const bit = this.bitOf(direction, cell);
      stops[bit >> 5] = (stops[bit >> 5] & ~(1 << ~bit)) | (+(onward !== 1 << direction || finds !== 0) << ~bit);
    }
  }
}

export const lookaheadOf: (terrain: Terrain, rules: JumpRules) => Lookahead = /* @__PURE__ */ tableFrom(
  jumpTableOf,
  (table) => new Lookahead(table),
);
