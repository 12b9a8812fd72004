import { lengthen } from "../../../queues/grow.js";
import { PAGE, PAGE_BITS, Pages, sharedPages, type WithPages } from "../pages.js";

/**
 * The round search's scratch space. A departure is a way to leave a cell, with the price of the turn paid. A cell has
 * one where all turns are alike, and otherwise one for each hop, at `slot * perCell + hop`.
 */
export class RoundSpace extends Pages {
  /** Two costs for each departure: as the earlier rounds left it, and with this round. */
  costs: Float64Array = new Float64Array(0);
  /** Three words for each departure: the scans that give those two costs, and the last pass that scanned through it. */
  scans: Int32Array = new Int32Array(0);
  /** In a flood, three numbers for each slot: the cost, the count and the scan of its cell's best route. */
  bests: Float64Array = new Float64Array(0);
  /** For each page in use, a bit for each cell that this round has improved. */
  improved: Int32Array = new Int32Array(0);
  perCell: number = 1;
  private keepsBests: boolean = false;

  begin(cells: number, perCell: number, keepsBests: boolean): void {
    this.perCell = perCell;
    this.keepsBests = keepsBests;
    this.prepare(cells, 28 * perCell + (keepsBests ? 25 : 1));
  }

  protected fillPage(first: number): void {
    const { costs, scans, bests, perCell } = this;
    const end = first + PAGE;
    for (let i = 2 * first * perCell; i < 2 * end * perCell; i++) costs[i] = Infinity;
    for (let i = 3 * first * perCell; i < 3 * end * perCell; i++) scans[i] = 0;
    for (let i = 3 * first; i < 3 * end && this.keepsBests; i++) bests[i] = Infinity;
    this.improved[first >> PAGE_BITS] = 0;
  }

  protected resize(slots: number): number {
    this.costs = lengthen(this.costs, 2 * slots * this.perCell);
    this.scans = lengthen(this.scans, 3 * slots * this.perCell);
    if (this.keepsBests) this.bests = lengthen(this.bests, 3 * slots);
    this.improved = lengthen(this.improved, slots >> PAGE_BITS);
    return this.costs.byteLength + this.scans.byteLength + this.bests.byteLength + this.improved.byteLength;
  }
}

export const withRoundSpace: WithPages<RoundSpace> = /* @__PURE__ */ sharedPages(() => new RoundSpace());
