import type { View } from "../view/view.js";

/**
 * Numbers the cells that a flood reached, so that what it keeps takes no room for the rest of the map.
 * It has one stretch of each row, from the first such cell to the last. A place is a cell's number.
 */
export class Footprint {
  readonly top: number;
  /** For each row from the top, the x at which its stretch begins. */
  readonly lefts: Int32Array;
  /** For each row from the top, the place at which its stretch begins. Last comes the number of places. */
  readonly firsts: Int32Array;

  /** The rows' stretches, with `rights` inclusive. An empty one has its right before its left. */
  constructor(top: number, lefts: Int32Array, rights: Int32Array) {
    this.top = top;
    this.lefts = lefts;
    this.firsts = new Int32Array(lefts.length + 1);
    for (let row = 0; row < lefts.length; row++) {
      this.firsts[row + 1] = this.firsts[row] + Math.max(0, rights[row] - lefts[row] + 1);
    }
  }

  /** The least footprint that holds these cells, of which there is at least one. */
  static around({ stride }: View, cells: ArrayLike<number>): Footprint {
    let [least, most] = [cells[0], cells[0]];
    for (let i = 1; i < cells.length; i++) {
      least = Math.min(least, cells[i]);
      most = Math.max(most, cells[i]);
    }
    const top = (least / stride) | 0;
    const lefts = new Int32Array(((most / stride) | 0) - top + 1).fill(stride);
    const rights = new Int32Array(lefts.length);
    for (let i = 0; i < cells.length; i++) {
      const row = ((cells[i] / stride) | 0) - top;
      const x = (cells[i] % stride) - 1;
      lefts[row] = Math.min(lefts[row], x);
      rights[row] = Math.max(rights[row], x);
    }
    return new Footprint(top - 1, lefts, rights);
  }

  get size(): number {
    return this.firsts[this.lefts.length];
  }

  /** -1 for any other cell, however far away. */
  placeOf(x: number, y: number): number {
    const row = y - this.top;
    if (row < 0 || row >= this.lefts.length || x < this.lefts[row]) return -1;
    const place = this.firsts[row] + x - this.lefts[row];
    return place < this.firsts[row + 1] ? place : -1;
  }

  /** Row by row. */
  forEach(visit: (place: number, x: number, y: number) => void): void {
    const { top, lefts, firsts } = this;
    for (let row = 0, place = 0; row < lefts.length; row++) {
      for (let x = lefts[row]; place < firsts[row + 1]; x++, place++) visit(place, x, top + row);
    }
  }
}
