import { checkScratch, MAX_SCRATCH_BYTES } from "../../model/limits.js";
import { lengthen } from "../../queues/grow.js";

/** A page is this power of two of consecutive cells. */
export const PAGE_BITS = 4;
export const PAGE: number = 1 << PAGE_BITS;

const LEAST_SLOTS = 1024;
const GROWTH = 4;
/** Scratch space larger than this is released after its search. */
const MOST_KEPT_BYTES = 2 ** 25;

/**
 * Paged scratch space, for searches that need many bytes for each cell. The arrays are indexed by slot, and a cell gets
 * its slot, with the rest of its page, when the search first touches it. So memory follows the cells explored.
 */
export abstract class Pages {
  /** For each page of the terrain, its first slot, or 0 while it has none. The first page of slots is never given out. */
  pageTable: Int32Array = new Int32Array(0);
  /** The pages in use, in the order of their slots. */
  readonly used: number[] = [];
  private pageCount: number = 0;
  private bytesPerSlot: number = 0;
  private capacity: number = 0;
  private arrayBytes: number = 0;

  /** Lengthens every array to hold this many slots. Returns the bytes of them all. */
  protected abstract resize(slots: number): number;
  /** Gives the slots of a new page their starting values. */
  protected abstract fillPage(firstSlot: number, firstCell: number): void;

  get bytes(): number {
    return this.pageTable.byteLength + this.arrayBytes;
  }

  /** It may take new arrays, unless `reserve` has made room. */
  slotOf(cell: number): number {
    return ((this.pageTable[cell >> PAGE_BITS] || this.addPage(cell >> PAGE_BITS)) + (cell & (PAGE - 1))) | 0;
  }

  cellOf(slot: number): number {
    return ((this.used[(slot >> PAGE_BITS) - 1] << PAGE_BITS) + (slot & (PAGE - 1))) | 0;
  }

  /** The slots in use run from `PAGE` to below this. */
  get slotsEnd(): number {
    return (this.used.length + 1) * PAGE;
  }

  /** Makes room for this many more pages. It may take new arrays. */
  reserve(pages: number): void {
    const needed = (1 + Math.min(this.used.length + pages, this.pageCount)) * PAGE;
    if (needed <= this.capacity) return;
    const { pageTable, bytesPerSlot } = this;
    checkScratch(pageTable.byteLength + needed * bytesPerSlot);
    // The sizes count down from the greatest, so that no array is copied once it is a large share of the limit.
    let slots = Math.min((1 + this.pageCount) * PAGE, (MAX_SCRATCH_BYTES - pageTable.byteLength) / bytesPerSlot);
    while (slots / GROWTH >= Math.max(needed, LEAST_SLOTS)) slots /= GROWTH;
    this.arrayBytes = this.resize(Math.floor(slots));
    this.capacity = Math.floor(slots);
  }

  clear(): void {
    for (const page of this.used) this.pageTable[page] = 0;
    this.used.length = 0;
  }

  protected prepare(cells: number, bytesPerSlot: number): void {
    this.pageCount = (cells >> PAGE_BITS) + 1;
    this.pageTable = lengthen(this.pageTable, this.pageCount);
    this.bytesPerSlot = bytesPerSlot;
    this.capacity = 0;
  }

  /** Returns the page's first slot. */
  private addPage(page: number): number {
    this.reserve(1);
    const firstSlot = this.used.push(page) * PAGE;
    this.pageTable[page] = firstSlot;
    this.fillPage(firstSlot, page * PAGE);
    return firstSlot;
  }
}

export type WithPages<Space> = <Result>(search: (space: Space) => Result) => Result;

/** Lends one space to each search in turn, on any grid. */
export function sharedPages<Space extends Pages>(create: () => Space): WithPages<Space> {
  let spare: Space | null = null;
  return (search) => {
    const space = spare ?? create();
    spare = null;
    const result = search(space);
    space.clear();
    if (space.bytes <= MOST_KEPT_BYTES) spare = space;
    return result;
  };
}
