import type { Point } from "../../model/point.js";
import type { View } from "../view/view.js";

/**
 * Numbers the cells that a flood reached, so that what it keeps takes no room for the rest of the map.
 * It has one segment of each row, from the first such cell to the last.
 */
export class CellIndex {
  private top: number;
  /** For each row from the top, the x at which its segment begins. */
  private readonly lefts: Int32Array;
  /** For each row from the top, the index at which its segment begins. Last comes the size. */
  private readonly firsts: Int32Array;
  /** Whether it has the whole terrain with its border, so that a cell is its own index. */
  readonly isWhole: boolean;
  private readonly stride: number;

  private constructor(top: number, lefts: Int32Array, firsts: Int32Array, stride: number, isWhole: boolean) {
    this.top = top;
    this.lefts = lefts;
    this.firsts = firsts;
    this.stride = stride;
    this.isWhole = isWhole;
  }

  static whole({ stride, height }: View): CellIndex {
    const firsts = new Int32Array(height + 3);
    for (let row = 0; row < firsts.length; row++) firsts[row] = row * stride;
    return new CellIndex(-1, new Int32Array(height + 2).fill(-1), firsts, stride, true);
  }

  /** One that holds these cells. Where `count` of them are much of the map, it is the whole, and they aren't listed. */
  static around(view: View, count: number, list: () => ArrayLike<number>): CellIndex {
    if ((view.open.length > 2 ** 24 ? 2 : 8) * count > view.open.length) return CellIndex.whole(view);
    const { stride } = view;
    const cells = list();
    let [least, most] = [cells[0] ?? 0, cells[0] ?? 0];
    for (let i = 1; i < cells.length; i++) {
      least = Math.min(least, cells[i]);
      most = Math.max(most, cells[i]);
    }
    const top = (least / stride) | 0;
    const lefts = new Int32Array(((most / stride) | 0) - top + 1).fill(stride);
    const rights = new Int32Array(lefts.length).fill(-2);
    for (let i = 0; i < cells.length; i++) {
      const row = ((cells[i] / stride) | 0) - top;
      const x = (cells[i] % stride) - 1;
      lefts[row] = Math.min(lefts[row], x);
      rights[row] = Math.max(rights[row], x);
    }
    const firsts = new Int32Array(lefts.length + 1);
    for (let row = 0; row < lefts.length; row++)
      firsts[row + 1] = firsts[row] + Math.max(0, rights[row] - lefts[row] + 1);
    return new CellIndex(top - 1, lefts, firsts, stride, false);
  }

  /** Moves every point by this much. `indexOfCell` is no longer to be used. */
  shift({ x, y }: Point): void {
    this.top += y;
    for (let row = 0; row < this.lefts.length; row++) this.lefts[row] += x;
  }

  /** The cell must have an index. */
  indexOfCell(cell: number): number {
    if (this.isWhole) return cell;
    const row = (cell / this.stride) | 0;
    return this.indexAt(cell - row * this.stride - 1, row - 1);
  }

  get size(): number {
    return this.firsts[this.lefts.length];
  }

  /** -1 for any other cell, however far away. */
  indexAt(x: number, y: number): number {
    const row = y - this.top;
    if (row < 0 || row >= this.lefts.length || x < this.lefts[row]) return -1;
    const index = this.firsts[row] + x - this.lefts[row];
    return index < this.firsts[row + 1] ? index : -1;
  }

  /** Visits the cells row by row, until a test fails. */
  every(test: (index: number, x: number, y: number) => boolean): boolean {
    const { top, lefts, firsts } = this;
    for (let row = 0, index = 0; row < lefts.length; row++) {
      for (let x = lefts[row]; index < firsts[row + 1]; x++, index++) if (!test(index, x, top + row)) return false;
    }
    return true;
  }

  forEach(visit: (index: number, x: number, y: number) => void): void {
    this.every((index, x, y) => {
      visit(index, x, y);
      return true;
    });
  }
}
