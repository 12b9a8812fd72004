import type { Movement } from "../model/movement.js";

// Lower bounds on what it takes to cover `across` columns and `down` rows. One hop lowers each by at most its own
// measure, so a search that follows them never has to reopen a cell.

/** `diagonalExtra` is that of a `Movement`. The mask takes the lesser of the two with no branch. */
export function leastDistance(diagonalExtra: number | null, across: number, down: number): number {
  if (diagonalExtra === null) return Math.sqrt(across * across + down * down);
  const difference = across - down;
  const lesser = down + (difference & (difference >> 31));
  return across + down - lesser + diagonalExtra * lesser;
}

/** No move leaves the octagon that holds all of the piece's moves. */
export class MoveBound {
  private readonly across: number = 1;
  private readonly down: number = 1;
  private readonly both: number = 1;
  /** 1 where every move changes the colour of the cell, so that the goal's colour fixes the count's parity. */
  private readonly parity: number;

  constructor({ hops }: Movement, oneGoal: boolean) {
    for (const { dx, dy, range } of hops) {
      // Best-first order may scan a cell once for each unit of range, so long slides get no bound, and go breadth first.
      const times = range <= 4 ? range : Infinity;
      this.across = Math.max(this.across, Math.abs(dx) * times || times);
      this.down = Math.max(this.down, Math.abs(dy) * times || times);
      this.both = Math.max(this.both, (Math.abs(dx) + Math.abs(dy)) * times);
    }
    this.parity = oneGoal && hops.every(({ dx, dy, range }) => range === 1 && ((dx + dy) & 1) === 1) ? 1 : 0;
  }

  leastMoves(across: number, down: number): number {
    const moves = Math.ceil(Math.max(across / this.across, down / this.down, (across + down) / this.both));
    return moves + ((moves ^ across ^ down) & this.parity);
  }
}
