import { lengthen } from "../../queues/grow.js";
import { PAGE, Pages, sharedPages, type WithPages } from "../algorithms/pages.js";

export const BY_LINK = 0xffff;
export const AT_SOURCE = 0xfffe;

/** A search's record of each state, which is a cell and a facing. A state's number is slot × facings + facing. */
export class FacingStates extends Pages {
  values: Float64Array = new Float64Array(0);
  /** The state before, or at a source the source's index. */
  parents: Int32Array = new Int32Array(0);
  /** The index of the hop that came to it, `BY_LINK` or `AT_SOURCE`. */
  hops: Uint16Array = new Uint16Array(0);
  /** 1 from when its value falls until it is expanded. */
  isQueued: Uint8Array = new Uint8Array(0);
  /** For each slot, the least value of its states. */
  least: Float64Array = new Float64Array(0);
  private facings: number = 1;

  begin(cells: number, facings: number): void {
    this.facings = facings;
    this.prepare(cells, 15 * facings + 8);
  }

  protected resize(slots: number): number {
    const states = slots * this.facings;
    this.values = lengthen(this.values, states);
    this.parents = lengthen(this.parents, states);
    this.hops = lengthen(this.hops, states);
    this.isQueued = lengthen(this.isQueued, states);
    this.least = lengthen(this.least, slots);
    return 15 * this.values.length + this.least.byteLength;
  }

  protected fillPage(firstSlot: number): void {
    this.values.fill(Infinity, firstSlot * this.facings, (firstSlot + PAGE) * this.facings);
    this.least.fill(Infinity, firstSlot, firstSlot + PAGE);
  }
}

export const withFacingStates: WithPages<FacingStates> = /* @__PURE__ */ sharedPages(() => new FacingStates());
