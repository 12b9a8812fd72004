import type { Point } from "./point.js";

/**
 * The cells of a grid in flat arrays, with a border of walls so that a single step needs no bounds check.
 * A cell is an index into those arrays. Nothing here checks its input.
 */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** 1 for an open cell, 0 for a wall. */
  readonly open: Uint8Array;
  /** The costs of the open cells, and 1 for a wall, which is what an open end costs. Absent while all are 1. */
  costs: Float64Array | null = null;
  /** A bit for each of `DIRECTIONS` by which a cell can't be left. Absent until a cell has one. */
  closedExits: Uint8Array | null = null;
  oneWayCells: number = 0;
  fractionalCells: number = 0;
  /** The number of edits so far. */
  revision: number = 0;
  /** A ring of the latest edited cells. Past its length, building a table afresh is no dearer than repairing it. */
  private readonly log: Int32Array;

  /** Starts as all walls. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.open = new Uint8Array(this.stride * (height + 2));
    this.log = new Int32Array(64 + (this.open.length >> 7));
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointOf(cell: number): Point {
    return { x: (cell % this.stride) - 1, y: ((cell / this.stride) | 0) - 1 };
  }

  isOpen({ x, y }: Point): boolean {
    return this.open[this.cellAt(x, y)] === 1;
  }

  costOf(cell: number): number {
    if (this.open[cell] === 0) return Infinity;
    return this.costs === null ? 1 : this.costs[cell];
  }

  /** Sets a cost without logging it, which is safe only before the first search. */
  initCost(cell: number, cost: number): void {
    const open = cost !== Infinity;
    if (open && cost !== 1) this.costs ??= new Float64Array(this.open.length).fill(1);
    if (this.costs !== null) {
      const entry = open ? cost : 1;
      this.fractionalCells += +Number.isInteger(this.costs[cell]) - +Number.isInteger(entry);
      this.costs[cell] = entry;
    }
    this.open[cell] = open ? 1 : 0;
  }

  /** Returns whether that changed anything. */
  setCost(cell: number, cost: number): boolean {
    if (cost === this.costOf(cell)) return false;
    this.initCost(cell, cost);
    this.log[this.revision++ % this.log.length] = cell;
    return true;
  }

  closedExitsOf(cell: number): number {
    return this.closedExits === null ? 0 : this.closedExits[cell];
  }

  /** Returns whether that changed anything. */
  setClosedExits(cell: number, closed: number): boolean {
    const before = this.closedExitsOf(cell);
    if (closed === before) return false;
    this.closedExits ??= new Uint8Array(this.open.length);
    this.closedExits[cell] = closed;
    this.oneWayCells += Math.sign(closed) - Math.sign(before);
    this.log[this.revision++ % this.log.length] = cell;
    return true;
  }

  /** Whether the log still holds every edit from this revision on. */
  remembers(revision: number): boolean {
    return this.revision - revision <= this.log.length;
  }

  /** The cell whose edit ended this revision. */
  editedAt(revision: number): number {
    return this.log[revision % this.log.length];
  }
}
