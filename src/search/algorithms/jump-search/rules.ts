import type { Movement } from "../../../model/movement.js";

/** As the direction of arrival: the cell is a start. */
export const FROM_NOWHERE = 8;
/** As the direction of arrival: it came by a link, and goes on as from a start. */
export const BY_LINK = 9;
/** As the open flanks that a diagonal step needs: more than there are, so the piece is 4-way. */
const NO_DIAGONALS = 3;

/**
 * Which steps are worth taking from a cell, by the direction of arrival and the eight cells around it.
 *
 * Among equally short routes, only those that take their leading steps first are searched. Diagonal steps lead for an
 * 8-way piece, and steps along a row for a 4-way one. A trailing run goes straight on, unless a wall has kept the
 * route that takes a leading step sooner from existing: then that step is forced.
 */
export class JumpRules {
  /** At `direction << 8 | open neighbours`, a bit for each direction to take. */
  readonly next: Uint8Array = new Uint8Array(10 << 8);
  /** A bit for each leading direction. */
  readonly leading: number;
  /** How far round the compass a leading direction's two trailing ones lie. */
  readonly spread: number;

  /** `flanks` is how many flanks of a diagonal step must be open. */
  constructor(flanks: number) {
    this.leading = flanks === NO_DIAGONALS ? 0b01000100 : 0b10101010;
    this.spread = flanks === NO_DIAGONALS ? 2 : 1;
    for (let around = 0; around < 256; around++) {
      const isOpen = (direction: number): number => (around >> (direction & 7)) & 1;
      let legal = around & 0b01010101;
      for (let d = 1; d < 8; d += 2) if (isOpen(d) && isOpen(d - 1) + isOpen(d + 1) >= flanks) legal |= bit(d);
      this.next[(FROM_NOWHERE << 8) | around] = this.next[(BY_LINK << 8) | around] = legal;
      for (let d = 0; d < 8; d++) {
        let wanted = this.natural(d);
        for (const hand of [-1, 1]) {
          if (flanks >= 2) {
            if (d % 2 === 0 && isOpen(d + 2 * hand) && !isOpen(d + 3 * hand)) {
              wanted |= bit(d + hand) | bit(d + 2 * hand);
            }
          } else if (!isOpen(d + (2 + (d % 2)) * hand)) {
            wanted |= bit(d + (1 + (d % 2)) * hand);
          }
        }
        this.next[(d << 8) | around] = wanted & legal;
      }
    }
  }

  /** The directions taken where no wall is near. */
  natural(direction: number): number {
    const trailing = this.leading & bit(direction) ? bit(direction - this.spread) | bit(direction + this.spread) : 0;
    return bit(direction) | trailing;
  }
}

function bit(direction: number): number {
  return 1 << (direction & 7);
}

const known: JumpRules[] = [];

export function jumpRulesOf({ shape, flanks }: Movement): JumpRules {
  const kind = shape === "4-way" ? NO_DIAGONALS : flanks;
  known[kind] ??= new JumpRules(kind);
  return known[kind];
}
