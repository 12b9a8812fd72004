import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { lengthen } from "../../../queues/grow.js";
import { scratch } from "../../view/scratch.js";

/**
 * The round search's scratch space: the least cost of setting off from each cell, with the price of the turn.
 * A cell has one departure where all turns are alike, and otherwise one for each hop, at `slot * perCell + hop`.
 * It gets its slot, with the other 15 cells of its page, when a ride first comes there.
 */
export class RoundSpace {
  /** For each page of the terrain, its first slot, or 0 while it has none. */
  readonly pages: Int32Array;
  /** The pages in use, in the order of their slots. */
  readonly used: number[] = [];
  /** Two costs for each departure: as the earlier rounds left it, and with this round. */
  costs: Float64Array = new Float64Array(0);
  /** Three words for each departure: the rides that give those two costs, and the last pass that rode through it. */
  rides: Int32Array = new Int32Array(0);
  /** Three numbers for each slot: the cost, the count and the ride of its cell's best route. */
  bests: Float64Array = new Float64Array(0);
  /** For each page in use, a bit for each cell that this round has improved. */
  improved: Int32Array = new Int32Array(0);
  perCell: number = 1;
  private capacity: number = 0;

  constructor({ open }: Terrain) {
    this.pages = new Int32Array((open.length >> 4) + 1);
  }

  begin(perCell: number): void {
    for (const page of this.used) this.pages[page] = 0;
    this.used.length = 0;
    this.perCell = perCell;
    this.capacity = Math.min(this.bests.length, this.rides.length / perCell) / 3;
  }

  get bytes(): number {
    return this.pages.byteLength + this.costs.byteLength + this.rides.byteLength + this.bests.byteLength;
  }

  /** Returns the page's first slot. It may take new arrays. */
  addPage(page: number): number {
    const { perCell } = this;
    const first = 16 * (this.used.length + 1);
    if (first + 16 > this.capacity) this.grow(16 * Math.ceil((first / 16 + 1) * (first < 2 ** 18 ? 2 : 1.25)));
    const { costs, rides, bests } = this;
    for (let i = 2 * first * perCell, end = i + 32 * perCell; i < end; i++) costs[i] = Infinity;
    for (let i = 3 * first * perCell, end = i + 48 * perCell; i < end; i++) rides[i] = 0;
    for (let i = 3 * first, end = i + 48; i < end; i++) bests[i] = Infinity;
    this.improved[first >> 4] = 0;
    this.used.push(page);
    this.pages[page] = first;
    return first;
  }

  private grow(slots: number): void {
    checkScratch(this.pages.byteLength + slots * (25 + 28 * this.perCell));
    this.costs = lengthen(this.costs, 2 * slots * this.perCell);
    this.rides = lengthen(this.rides, 3 * slots * this.perCell);
    this.bests = lengthen(this.bests, 3 * slots);
    this.improved = lengthen(this.improved, slots >> 4);
    this.capacity = slots;
  }
}

export const roundSpaceOf: (terrain: Terrain) => RoundSpace = /* @__PURE__ */ scratch(
  (terrain) => new RoundSpace(terrain),
);
