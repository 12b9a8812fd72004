import type { Terrain } from "../../../model/terrain.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { tableFrom } from "../../view/table.js";
import { type Halts, haltsOf } from "./halts.js";
import type { JumpRules } from "./rules.js";

/**
 * A copy of the halts, with more drawn in for a query's goals and avoided cells.
 * A needless halt costs one node and loses no route, so a new wall simply halts every run that comes beside it.
 */
class HaltSketch implements WallAwareScratch {
  readonly halts: Halts;
  readonly bits: Int32Array;
  readonly around: Uint8Array;
  private goals: readonly number[] = [];

  constructor(halts: Halts) {
    this.halts = halts;
    this.bits = halts.bits.slice();
    this.around = halts.around.slice();
  }

  markGoals(cells: readonly number[]): void {
    const { bits, halts } = this;
    const { stride } = halts.terrain;
    this.goals = cells;
    for (const cell of cells) {
      for (let direction = 0; direction < 8; direction += 2) {
        const place = halts.placeOf(direction, cell % stride, (cell / stride) | 0);
        bits[place >> 5] |= 1 << ~place;
      }
    }
  }

  addWall(cell: number): void {
    const { bits, around, halts } = this;
    const { offsets } = halts;
    for (let direction = 0; direction < 8; direction++) around[cell - offsets[direction]] &= ~(1 << direction);
    const lines = this.linesNear(cell);
    for (let i = 0; i < lines.length; i++) {
      const place = lines[i];
      bits[place >> 5] |= TWO_CELLS >>> place;
      bits[(place >> 5) + 1] |= (TWO_CELLS << 1) << ~place;
    }
  }

  repair(cell: number): void {
    const { bits, around, halts } = this;
    const { offsets } = halts;
    for (let direction = 0; direction < 8; direction++) {
      around[cell - offsets[direction]] = halts.around[cell - offsets[direction]];
    }
    const lines = this.linesNear(cell);
    for (let i = 0; i < lines.length; i++) {
      const word = lines[i] >> 5;
      bits[word] = halts.bits[word];
      bits[word + 1] = halts.bits[word + 1];
    }
  }

  clear(): void {
    for (const cell of this.goals) this.repair(cell);
    this.goals = [];
  }

  /** A wall bears on runs along its own line and the two beside it, from the place that is level with it to the next. */
  private linesNear(cell: number): Int32Array {
    const { halts } = this;
    const { stride } = halts.terrain;
    const y = (cell / stride) | 0;
    const x = cell - y * stride;
    for (let direction = 0, i = 0; direction < 8; direction += 2) {
      const place = halts.placeOf(direction, x, y);
      const across = halts.layout[2 * direction + (direction & 2 ? 2 : 1)];
      LINES[i++] = place - across;
      LINES[i++] = place;
      LINES[i++] = place + across;
    }
    return LINES;
  }
}

const TWO_CELLS = 0b11 << 30;
const LINES = /* @__PURE__ */ new Int32Array(12);

export const haltSketchOf: (terrain: Terrain, rules: JumpRules) => HaltSketch = /* @__PURE__ */ tableFrom(
  haltsOf,
  (halts) => new HaltSketch(halts),
);
