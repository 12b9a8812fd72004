import { allocate } from "../../model/limits.js";
import { grow } from "../../queues/grow.js";

const PAGE_BITS = 6;
const PAGE = 1 << PAGE_BITS;

/** An integer for each cell, 0 at first. It is kept in pages, so memory follows the cells that have been set. */
export class CellMap {
  /** Where each page's values begin. All pages that have none share the first, which stays 0. */
  private readonly pages: Int32Array;
  private values: Int32Array = new Int32Array(4 * PAGE);
  private used: number = PAGE;

  constructor(cells: number) {
    this.pages = allocate(Int32Array, (cells >> PAGE_BITS) + 1);
  }

  get bytes(): number {
    return this.pages.byteLength + this.values.byteLength;
  }

  get(cell: number): number {
    return this.values[this.pages[cell >> PAGE_BITS] + (cell & (PAGE - 1))];
  }

  set(cell: number, value: number): void {
    const page = this.pages[cell >> PAGE_BITS] || this.addPage(cell >> PAGE_BITS);
    this.values[page + (cell & (PAGE - 1))] = value;
  }

  private addPage(page: number): number {
    if (this.used + PAGE > this.values.length) this.values = grow(this.values, this.values.byteLength);
    this.pages[page] = this.used;
    this.used += PAGE;
    return this.pages[page];
  }
}
