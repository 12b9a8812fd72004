import type { Lattice } from "../model/layout.js";
import type { Point } from "../model/point.js";

/** The targets in one column. */
interface Column {
  readonly x: number;
  /** In rising order. */
  readonly rows: Int32Array;
  /** The index of the one nearest to the current row. */
  nearest: number;
}

/**
 * Finds the closest pair between some targets and some points, which must be added row by row. For each row, only the
 * nearest target of each column counts, and only the point nearest to that column. So a row takes time in the sum of its
 * points and the columns, and not in the product of points and targets.
 */
export class ClosestPoint {
  private readonly lattice: Lattice;
  private readonly columns: readonly Column[];
  private readonly xs: number[] = [];
  private count: number = 0;
  private y: number = 0;
  private closest: { point: Point; miss: number } = { point: { x: 0, y: 0 }, miss: Infinity };

  constructor(lattice: Lattice, targets: readonly Point[]) {
    const rowsByColumn = new Map<number, number[]>();
    for (const { x, y } of targets) (rowsByColumn.get(x) ?? rowsByColumn.set(x, []).get(x))?.push(y);
    this.lattice = lattice;
    this.columns = [...rowsByColumn]
      .map(([x, rows]) => ({ x, rows: Int32Array.from(rows).sort(), nearest: 0 }))
      .sort((a, b) => a.x - b.x);
  }

  add(x: number, y: number): void {
    if (y !== this.y) this.endRow();
    this.y = y;
    this.xs[this.count++] = x;
  }

  /** The closest point so far, and its squared distance to the nearest target. */
  result(): { point: Point; miss: number } {
    this.endRow();
    return this.closest;
  }

  private endRow(): void {
    const { xs, count, y } = this;
    let point = 0;
    for (const column of count > 0 ? this.columns : []) {
      const { x, rows } = column;
      while (column.nearest + 1 < rows.length && rows[column.nearest + 1] - y <= y - rows[column.nearest])
        column.nearest++;
      while (point + 1 < count && xs[point + 1] - x <= x - xs[point]) point++;
      const miss = this.lattice.squaredLength(xs[point] - x, y - rows[column.nearest]);
      if (miss < this.closest.miss) this.closest = { point: { x: xs[point], y }, miss };
    }
    this.count = 0;
  }
}
