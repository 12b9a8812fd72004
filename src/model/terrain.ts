import { type Lattice, SQUARE } from "./layout.js";
import { allocate } from "./limits.js";
import { Links } from "./links.js";
import { isInside, type Point } from "./point.js";
import { Tolls } from "./tolls.js";

/**
 * The cells of a grid in flat arrays, with a border of walls so that a single step needs no bounds check.
 * A cell is an index into those arrays. Nothing here checks its input.
 * For hexagons, its size and its points are those of the lattice, and not of the grid.
 */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly lattice: Lattice;
  /** 1 for an open cell, 0 for a wall. */
  readonly open: Uint8Array;
  /** The costs of the open cells, and 1 for a wall, which is what an open end costs. Absent while all are 1. */
  costs: Float64Array | null = null;
  /** A bit for each of `DIRECTIONS` by which a cell can't be left. Absent until a cell has one. */
  closedExits: Uint8Array | null = null;
  /** A bit for each of `DIRECTIONS` in which a cell has a fence. Its neighbour has the opposite bit. Absent until one has. */
  fences: Uint8Array | null = null;
  /** Each is absent while there are none. */
  links: Links | null = null;
  tolls: Tolls | null = null;
  oneWayCells: number = 0;
  fencedCells: number = 0;
  /** The number of edits so far. */
  revision: number = 0;
  /** The revision after the last edit that did more than change the cost of an open cell. */
  wallRevision: number = 0;
  /** A ring of the latest edited cells. Past its length, building a table afresh is no dearer than repairing it. */
  private readonly log: Int32Array;
  /** Kept while there are none, so that a lone link or toll can come and go in constant time. */
  private spareLinks: Links | null = null;
  private spareTolls: Tolls | null = null;

  /** Starts as all walls. */
  constructor(width: number, height: number, lattice: Lattice = SQUARE) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.lattice = lattice;
    this.open = allocate(Uint8Array, this.stride * (height + 2));
    this.log = allocate(Int32Array, 64 + (this.open.length >> 7));
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  /** The cell for a column and a row of the grid. */
  cellOfGrid(x: number, y: number): number {
    return this.cellAt(this.lattice.column(x, y), this.lattice.row(x, y));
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
    if (open && cost !== 1) this.costs ??= allocate(Float64Array, this.open.length).fill(1);
    if (this.costs !== null) this.costs[cell] = open ? cost : 1;
    this.open[cell] = open ? 1 : 0;
  }

  /** Returns whether that changed anything. */
  setCost(cell: number, cost: number): boolean {
    const before = this.costOf(cell);
    if (cost === before) return false;
    this.initCost(cell, cost);
    this.noteEdit(cell, cost < Infinity && before < Infinity);
    return true;
  }

  closedExitsOf(cell: number): number {
    return this.closedExits === null ? 0 : this.closedExits[cell];
  }

  /** Returns whether that changed anything. */
  setClosedExits(cell: number, closed: number): boolean {
    const before = this.closedExitsOf(cell);
    if (closed === before) return false;
    this.closedExits ??= allocate(Uint8Array, this.open.length);
    this.closedExits[cell] = closed;
    this.oneWayCells += Math.sign(closed) - Math.sign(before);
    this.noteEdit(cell);
    return true;
  }

  fencesOf(cell: number): number {
    return this.fences === null ? 0 : this.fences[cell];
  }

  /** Sets one cell's bits, and leaves its neighbours' to the caller. Returns whether that changed anything. */
  setFences(cell: number, fences: number): boolean {
    const before = this.fencesOf(cell);
    if (fences === before) return false;
    this.fences ??= allocate(Uint8Array, this.open.length);
    this.fences[cell] = fences;
    this.fencedCells += Math.sign(fences) - Math.sign(before);
    this.noteEdit(cell);
    return true;
  }

  /** Sets a fence on both its sides. Returns whether that changed anything. */
  setFence(cell: number, direction: number, present: boolean): boolean {
    const set = (at: number, bit: number): boolean =>
      this.setFences(at, present ? this.fencesOf(at) | bit : this.fencesOf(at) & ~bit);
    const { x, y } = this.pointOf(cell);
    const { dx, dy } = this.lattice.step(direction);
    if (isInside(this, x + dx, y + dy)) set(this.cellAt(x + dx, y + dy), 1 << (direction ^ 4));
    return set(cell, 1 << direction);
  }

  tollOf(cell: number, direction: number): number {
    return this.tolls === null ? 0 : this.tolls.at(cell, direction);
  }

  /** Returns whether that changed anything. */
  setToll(cell: number, direction: number, toll: number): boolean {
    if (toll === this.tollOf(cell, direction)) return false;
    this.spareTolls ??= new Tolls(this.open.length);
    this.spareTolls.set(cell, direction, toll);
    this.tolls = this.spareTolls.count > 0 ? this.spareTolls : null;
    this.noteEdit(cell);
    return true;
  }

  /** Gives a cell all the tolls that `from` has in `tolls`, and no others. */
  copyTolls(cell: number, tolls: Tolls | null, from: number): void {
    if (!(tolls?.rowAt[from] || this.tolls?.rowAt[cell])) return;
    for (let direction = 0; direction < 8; direction++) this.setToll(cell, direction, tolls?.at(from, direction) ?? 0);
  }

  /** Whether a cell has this cost, and no rule of its own. */
  isPlainAt(cell: number, cost: number): boolean {
    return this.costOf(cell) === cost && !this.hasRulesAt(cell);
  }

  /** Whether a cell has a closed exit, a fence or a toll. */
  hasRulesAt(cell: number): boolean {
    return (
      (this.closedExitsOf(cell) | this.fencesOf(cell)) !== 0 || (this.tolls !== null && this.tolls.rowAt[cell] !== 0)
    );
  }

  /** A cost of Infinity removes the link. Returns whether that changed anything. */
  setLink(from: number, to: number, cost: number): boolean {
    if (cost === (this.links?.costOf(from, to) ?? Infinity)) return false;
    const [one, other] = [this.pointOf(from), this.pointOf(to)];
    this.spareLinks ??= new Links(this.open.length);
    this.spareLinks.set({ from, to, dx: other.x - one.x, dy: other.y - one.y, cost });
    this.links = this.spareLinks.count > 0 ? this.spareLinks : null;
    this.noteEdit(from);
    this.noteEdit(to);
    return true;
  }

  noteEdit(cell: number, isOfCostAlone: boolean = false): void {
    this.log[this.revision++ % this.log.length] = cell;
    if (!isOfCostAlone) this.wallRevision = this.revision;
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
