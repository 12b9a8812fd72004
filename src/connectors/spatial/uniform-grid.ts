import { cover, emptyRect, type Rect } from "../rect.js";
import type { Placed, Visitor } from "./types.js";

/** A grid is of no use where its items lie in more cells than this on average, or one cell has more items than this. */
const MOST = { cellsForItem: 8, itemsInCell: 48 };
/** Nor for an area of more cells than this. */
const MOST_CELLS_VISITED = 64;
/** The bits of an entry that say that it is in its item's first column, and in its first row. */
const FIRST_COLUMN = 1;
const FIRST_ROW = 2;

/** Cells of one size, each with a list of the items that meet it. A look costs the same however many items there are. */
export class UniformGrid<Item extends Placed> {
  private readonly items: readonly Item[];
  private readonly left: number;
  private readonly top: number;
  /** Cells to a unit. */
  private readonly scale: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Where each cell's entries start. An entry is four times an item's index, and its two bits. */
  private readonly starts: Int32Array;
  private entries: Int32Array = new Int32Array(0);

  /** `undefined` where the items are too uneven. */
  static of<Item extends Placed>(items: readonly Item[]): UniformGrid<Item> | undefined {
    const all = emptyRect();
    let sides = 0;
    for (const { rect } of items) {
      cover(all, rect);
      sides += rect[2] - rect[0] + rect[3] - rect[1];
    }
    const [width, height] = [all[2] - all[0], all[3] - all[1]];
    const side = Math.max(Math.sqrt(width * height * items.length), sides / 2, width, height) / items.length;
    if (!(side > 0 && 1 / side < Infinity)) return undefined;
    const grid = new UniformGrid(items, all, 1 / side);
    return grid.fill() ? grid : undefined;
  }

  private constructor(items: readonly Item[], all: Rect, scale: number) {
    this.items = items;
    this.left = all[0];
    this.top = all[1];
    this.scale = scale;
    this.columns = (((all[2] - all[0]) * scale) | 0) + 1;
    this.rows = (((all[3] - all[1]) * scale) | 0) + 1;
    this.starts = new Int32Array(this.columns * this.rows + 1);
  }

  /** Tells whether it has answered. It leaves a large area alone. */
  visit(area: Rect, visitor: Visitor<Item>): boolean {
    const { items, starts, entries, columns } = this;
    const firstColumn = this.columnOf(Math.min(area[0], area[2]));
    const lastColumn = this.columnOf(area[2]);
    const firstRow = this.rowOf(Math.min(area[1], area[3]));
    const lastRow = this.rowOf(area[3]);
    if ((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > MOST_CELLS_VISITED) return false;
    for (let row = firstRow; row <= lastRow; row++) {
      const cell = row * columns + firstColumn;
      const second = starts[cell + 1];
      const end = starts[cell + lastColumn - firstColumn + 1];
      // An item is shown only from the first cell that it has in common with the area.
      const known = row === firstRow ? FIRST_ROW : 0;
      for (let i = starts[cell]; i < end; i++) {
        const entry = entries[i];
        const item = items[entry >> 2];
        const { rect } = item;
        const isFirst = +(
          ((entry | known | +(i < second)) & (FIRST_COLUMN | FIRST_ROW)) ===
          (FIRST_COLUMN | FIRST_ROW)
        );
        const meets = +(rect[0] <= area[2]) & +(rect[2] >= area[0]) & +(rect[1] <= area[3]) & +(rect[3] >= area[1]);
        if (isFirst & meets && !item.gone) visitor.visit(item, area);
      }
    }
    return true;
  }

  /** A counting sort. Tells whether the items are even enough. */
  private fill(): boolean {
    const { items, starts } = this;
    let count = 0;
    for (let i = 0; i < items.length; i++) {
      count += this.enter(i, undefined);
      if (count > MOST.cellsForItem * items.length) return false;
    }
    for (let cell = 0; cell < starts.length; cell++) {
      if (starts[cell] > MOST.itemsInCell) return false;
      if (cell > 0) starts[cell] += starts[cell - 1];
    }
    this.entries = new Int32Array(count);
    for (let i = 0; i < items.length; i++) this.enter(i, this.entries);
    return true;
  }

  /** Counts an item in its cells, or else writes its entries, from the end of each list. Gives the number of its cells. */
  private enter(index: number, entries: Int32Array | undefined): number {
    const { starts, columns } = this;
    const { rect } = this.items[index];
    const firstColumn = this.columnOf(rect[0]);
    const lastColumn = this.columnOf(rect[2]);
    const firstRow = this.rowOf(rect[1]);
    const lastRow = this.rowOf(rect[3]);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const bits = (column === firstColumn ? FIRST_COLUMN : 0) | (row === firstRow ? FIRST_ROW : 0);
        if (entries) entries[--starts[row * columns + column]] = 4 * index + bits;
        else starts[row * columns + column]++;
      }
    }
    return (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1);
  }

  private columnOf(x: number): number {
    const column = (x - this.left) * this.scale;
    return column > 0 ? (column < this.columns ? column | 0 : this.columns - 1) : 0;
  }

  private rowOf(y: number): number {
    const row = (y - this.top) * this.scale;
    return row > 0 ? (row < this.rows ? row | 0 : this.rows - 1) : 0;
  }
}
