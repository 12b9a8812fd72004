import { checkScratch } from "../../../model/limits.js";
import type { Movement } from "../../../model/movement.js";
import { isInside } from "../../../model/point.js";
import type { Terrain } from "../../../model/terrain.js";
import { letsLeave } from "../../view/hops.js";
import { type Table, tableBy } from "../../view/table.js";
import { type Bitboard, bitboardOf, RECORD } from "./bitboard.js";
import { bitOf } from "./bits.js";

/**
 * Exits and fences as masks, so that a fill treats them as it does walls. Away from them the masks are empty, or hold
 * only hops that a wall on a flank forbids anyway.
 */
class ClosedHops implements Table {
  /** For each hop, a word for each block: the cells on which it may not land. */
  readonly forward: readonly Int32Array[];
  /** The same for the cells that it may not leave, which a search in reverse may not enter. */
  readonly reverse: readonly Int32Array[];
  private readonly terrain: Terrain;
  private readonly movement: Movement;
  private readonly board: Pick<Bitboard, "blockOf">;

  constructor(terrain: Terrain, movement: Movement) {
    const board = bitboardOf(terrain);
    checkScratch(4 * (RECORD + 2 * movement.hops.length) * board.blockCount);
    this.terrain = terrain;
    this.movement = movement;
    this.board = board;
    this.forward = movement.hops.map(() => new Int32Array(board.blockCount));
    this.reverse = movement.hops.map(() => new Int32Array(board.blockCount));
    const { closedExits, fences, stride, open } = terrain;
    for (let cell = stride; cell < open.length - stride; cell++) {
      // A diagonal step reads the fences of its flanks too.
      const near =
        fences && fences[cell] | fences[cell - 1] | fences[cell + 1] | fences[cell - stride] | fences[cell + stride];
      if (near || closedExits?.[cell]) this.refresh(cell);
    }
  }

  repair(cell: number): void {
    const { stride } = this.terrain;
    for (const offset of [0, -1, 1, -stride, stride]) this.refresh(cell + offset);
  }

  private refresh(cell: number): void {
    const { terrain, movement } = this;
    const { x, y } = terrain.pointOf(cell);
    if (!isInside(terrain, x, y)) return;
    for (let index = 0; index < movement.hops.length; index++) {
      const hop = movement.hops[index];
      if (!isInside(terrain, x + hop.dx, y + hop.dy)) continue;
      const closed = !letsLeave(terrain, cell, hop);
      this.set(this.reverse[index], x, y, closed);
      this.set(this.forward[index], x + hop.dx, y + hop.dy, closed);
    }
  }

  private set(masks: Int32Array, x: number, y: number, closed: boolean): void {
    const index = this.board.blockOf(x, y) / RECORD;
    masks[index] = closed ? masks[index] | bitOf(x, y) : masks[index] & ~bitOf(x, y);
  }
}

export const closedHopsOf: (terrain: Terrain, movement: Movement) => ClosedHops = /* @__PURE__ */ tableBy(
  (terrain, movement) => new ClosedHops(terrain, movement),
);
