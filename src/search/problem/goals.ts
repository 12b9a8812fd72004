import type { Point } from "../../model/point.js";
import type { View } from "../view/view.js";

/** The cells that end a search. Heuristics measure to the box around them, which costs the same for any number. */
export class Goals {
  readonly points: readonly Point[];
  readonly cells: readonly number[];
  readonly left: number = 1 << 30;
  readonly top: number = 1 << 30;
  readonly right: number = 0;
  readonly bottom: number = 0;
  private readonly first: number;
  /** Made on first use, since a flow may have every cell for a goal and never ask. */
  private others: Set<number> | null = null;
  /** A cell whose low bits are unmarked here is no goal, which spares most lookups in the set. */
  private readonly filter: Uint8Array | null = null;

  constructor(view: View, points: readonly Point[]) {
    this.points = points;
    this.cells = points.map(({ x, y }) => view.cellAt(x, y));
    this.first = this.cells[0] ?? -1;
    for (const { x, y } of points) {
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
    }
    if (points.length <= 1) return;
    this.filter = new Uint8Array(16 << Math.min(20, 32 - Math.clz32(points.length)));
    for (const cell of this.cells) this.filter[cell & (this.filter.length - 1)] = 1;
  }

  /** The columns between a cell and the box. */
  columnsFrom(x: number): number {
    return distanceToRange(x, this.left, this.right);
  }

  rowsFrom(y: number): number {
    return distanceToRange(y, this.top, this.bottom);
  }

  has(cell: number): boolean {
    const { filter } = this;
    if (filter === null) return cell === this.first;
    if (filter[cell & (filter.length - 1)] === 0) return false;
    this.others ??= new Set(this.cells);
    return this.others.has(cell);
  }
}

/** How far a value lies outside a range. The shifts keep it free of branches, which a search can't predict. */
export function distanceToRange(value: number, least: number, most: number): number {
  const below = least - value;
  const above = value - most;
  return (below & ~(below >> 31)) | (above & ~(above >> 31));
}

/** The same with a sign: what must be added to the value to bring it into the range. */
export function offsetToRange(value: number, least: number, most: number): number {
  return ((least - value) & ((value - least) >> 31)) | ((most - value) & ((most - value) >> 31));
}
