import { isInside } from "../../../model/point.js";
import type { Traversal } from "../../problem/traversal.js";
import type { View } from "../../view/view.js";
import type { States } from "./states.js";
import * as weights from "./weights.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { HOP_BITS } = weights;
const { margins: MARGINS } = weights.FIRST;

/** The hops as the search travels them, and how the cell being expanded can be left by each. */
export class Departures {
  readonly dx: Int32Array = new Int32Array(32);
  readonly dy: Int32Array = new Int32Array(32);
  /** The distance to the cell where the hop lands. */
  readonly shifts: Int32Array = new Int32Array(32);
  readonly lengths: Float64Array = new Float64Array(32);
  /** The least first measure with which the hop can be made, less what it pays on landing. */
  readonly ready: Float64Array = new Float64Array(32);
  /** The hop that came before it then. */
  readonly before: Int32Array = new Int32Array(32);

  fill({ stride }: View, { hops, sign }: Traversal): void {
    for (let hop = 0; hop < hops.length; hop++) {
      this.dx[hop] = sign * hops[hop].dx;
      this.dy[hop] = sign * hops[hop].dy;
      this.shifts[hop] = this.dy[hop] * stride + this.dx[hop];
      this.lengths[hop] = hops[hop].length;
    }
  }
}

export const DEPARTURES: Departures = /* @__PURE__ */ new Departures();
const { dx: DX, dy: DY, shifts: SHIFTS, lengths: LENGTHS, ready: READY } = DEPARTURES;

// Most hops out of a cell improve nothing, and at random. So each function here sifts them with no branch, to a bit for
// each hop that deserves a closer look. On a wall the right-hand side is -Infinity or NaN, and the test fails.
// Those for single steps are written out, because V8 checks each typed array again in every round of a loop.

/** The steps that would make the best state where they land, if they needed no turn. */
export function improvingSteps({ pages, slots }: States, cell: number, count: number, best: number): number {
  let hops = 0;
  let at: number;
  at = slotAt(pages, (cell + SHIFTS[0]) | 0) << 1;
  hops |= +(best + LENGTHS[0] * slots[at | 1] < slots[at]) << 0;
  at = slotAt(pages, (cell + SHIFTS[1]) | 0) << 1;
  hops |= +(best + LENGTHS[1] * slots[at | 1] < slots[at]) << 1;
  at = slotAt(pages, (cell + SHIFTS[2]) | 0) << 1;
  hops |= +(best + LENGTHS[2] * slots[at | 1] < slots[at]) << 2;
  at = slotAt(pages, (cell + SHIFTS[3]) | 0) << 1;
  hops |= +(best + LENGTHS[3] * slots[at | 1] < slots[at]) << 3;
  if (count === 4) return hops;
  at = slotAt(pages, (cell + SHIFTS[4]) | 0) << 1;
  hops |= +(best + LENGTHS[4] * slots[at | 1] < slots[at]) << 4;
  at = slotAt(pages, (cell + SHIFTS[5]) | 0) << 1;
  hops |= +(best + LENGTHS[5] * slots[at | 1] < slots[at]) << 5;
  at = slotAt(pages, (cell + SHIFTS[6]) | 0) << 1;
  hops |= +(best + LENGTHS[6] * slots[at | 1] < slots[at]) << 6;
  at = slotAt(pages, (cell + SHIFTS[7]) | 0) << 1;
  hops |= +(best + LENGTHS[7] * slots[at | 1] < slots[at]) << 7;
  return hops;
}

/** The steps that, made as `READY` has them, would be within the handicap of the best state where they land. */
export function promisingSteps({ pages, slots, bestHops }: States, cell: number, count: number): number {
  let hops = 0;
  let at: number;
  at = slotAt(pages, (cell + SHIFTS[0]) | 0);
  hops |=
    +(READY[0] + LENGTHS[0] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 0]) << 0;
  at = slotAt(pages, (cell + SHIFTS[1]) | 0);
  hops |=
    +(READY[1] + LENGTHS[1] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 1]) << 1;
  at = slotAt(pages, (cell + SHIFTS[2]) | 0);
  hops |=
    +(READY[2] + LENGTHS[2] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 2]) << 2;
  at = slotAt(pages, (cell + SHIFTS[3]) | 0);
  hops |=
    +(READY[3] + LENGTHS[3] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 3]) << 3;
  if (count === 4) return hops;
  at = slotAt(pages, (cell + SHIFTS[4]) | 0);
  hops |=
    +(READY[4] + LENGTHS[4] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 4]) << 4;
  at = slotAt(pages, (cell + SHIFTS[5]) | 0);
  hops |=
    +(READY[5] + LENGTHS[5] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 5]) << 5;
  at = slotAt(pages, (cell + SHIFTS[6]) | 0);
  hops |=
    +(READY[6] + LENGTHS[6] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 6]) << 6;
  at = slotAt(pages, (cell + SHIFTS[7]) | 0);
  hops |=
    +(READY[7] + LENGTHS[7] * slots[(at << 1) | 1] < slots[at << 1] + MARGINS[(bestHops[at] << HOP_BITS) | 7]) << 7;
  return hops;
}

/** The same for any hops, of which it keeps only those that land inside the grid. */
export function promisingHops(view: View, { pages, slots, bestHops }: States, cell: number, count: number): number {
  const row = (cell / view.stride) | 0;
  let hops = 0;
  for (let hop = 0; hop < count; hop++) {
    if (!isInside(view, cell - row * view.stride - 1 + DX[hop], row - 1 + DY[hop])) continue;
    const at = slotAt(pages, cell + SHIFTS[hop]);
    const total = READY[hop] + LENGTHS[hop] * slots[2 * at + 1];
    hops |= +(total < slots[2 * at] + MARGINS[(bestHops[at] << HOP_BITS) | hop]) << hop;
  }
  return hops;
}

/** The numbers are `PAGE_BITS` and its mask. Written out, they make this small enough for V8 to inline every time. */
function slotAt(pages: Int32Array, cell: number): number {
  return (pages[cell >> 4] + (cell & 15)) | 0;
}
