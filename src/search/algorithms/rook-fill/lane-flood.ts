import type { Point } from "../../../model/point.js";
import type { Sketch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import * as blocks from "./block.js";
import type { Lanes } from "./lanes.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { ROW, COLUMN, WEST_EDGE, bitOf, spreadEast, spreadWest, spreadSouth, spreadNorth } = blocks;

// A block's record is eight words, front by front in memory. Each field has a word for ROW and then one for COLUMN.
// A slot is the index of a record's first word, plus the axis; so `slot ^ 1` is the slot of the other axis.
const RECORD = 8;
// The first field has the free cells: those whose lane along this axis is not filled yet.
/** The cells from which their lane was filled. */
const ENTRY = 2;
/** The cells that a front's last move reached along the other axis. The second front's follow the first's. */
const PENDING = 4;

/** The slots in which one front has pending cells. */
interface Front {
  readonly pending: number;
  rows: Int32Array;
  columns: Int32Array;
  rowCount: number;
  columnCount: number;
}

/** A cell that both fronts reach. The front of the starts comes along `axis`, and that of the goals across it. */
interface Meeting {
  readonly point: Point;
  readonly axis: number;
  /** The moves from a start to the point. */
  readonly before: number;
  /** The moves from the point to a goal. */
  readonly after: number;
}

/** Two floods of a rook's moves, 32 cells to a word. Each lane is filled once, by one front. */
export class LaneFlood implements Sketch {
  private readonly fronts: readonly Front[];
  private readonly state: Int32Array;
  private readonly columnSeeds: Int32Array;
  private nextRows: Int32Array;
  private nextColumns: Int32Array;
  /** The slots written to, so that a short search clears little. When it overflows, everything is cleared. */
  private readonly touched: Int32Array;
  private touchedCount: number = 0;
  private metSlot: number = 0;
  private metCells: number = 0;
  private readonly lanes: Lanes;

  constructor(lanes: Lanes) {
    const blockCount = lanes.bits.length / 2;
    const list = (): Int32Array => new Int32Array(blockCount);
    const front = (pending: number): Front => ({
      pending,
      rows: list(),
      columns: list(),
      rowCount: 0,
      columnCount: 0,
    });
    this.lanes = lanes;
    this.state = new Int32Array(RECORD * blockCount);
    this.fronts = [front(PENDING), front(PENDING + 2)];
    this.columnSeeds = list();
    this.nextRows = list();
    this.nextColumns = list();
    this.touched = new Int32Array(1 << Math.max(0, 29 - Math.clz32(blockCount)));
    this.clearAll();
  }

  /** Floods from both ends, always on the smaller front. Call `clear` before the next. */
  meet(starts: readonly Point[], goals: readonly Point[], maxMoves: number): Meeting | null {
    const [near, far] = this.fronts;
    this.begin(near, starts);
    this.begin(far, goals);
    for (let before = 0, after = 0; ; ) {
      const front = near.rowCount + near.columnCount <= far.rowCount + far.columnCount ? near : far;
      if (front.rowCount + front.columnCount === 0 || before + after >= maxMoves) return null;
      if (front === near) before++;
      else after++;
      this.advance(front);
      if (this.metCells === 0) continue;
      const axis = (this.metSlot & 1) ^ (front === near ? 0 : 1);
      return { point: this.lanes.pointIn(this.metSlot >> 3, this.metCells), axis, before, after };
    }
  }

  /** Makes the cells that a front floods from pending on both axes. */
  private begin(front: Front, points: readonly Point[]): void {
    let count = 0;
    for (const { x, y } of points) {
      const slot = RECORD * this.lanes.blockOf(x, y);
      if (this.state[slot + front.pending] === 0) {
        front.rows[count] = slot + ROW;
        front.columns[count++] = slot + COLUMN;
        this.touched[this.touchedCount++ & (this.touched.length - 1)] = slot;
      }
      this.state[slot + front.pending + ROW] |= bitOf(x, y);
      this.state[slot + front.pending + COLUMN] |= bitOf(x, y);
    }
    front.rowCount = front.columnCount = count;
  }

  /** Makes one more move from every pending cell of a front. */
  private advance(front: Front): void {
    const { state, columnSeeds, nextRows, nextColumns } = this;
    const { pending, rows, columns, columnCount } = front;
    // Filling rows makes cells pending for the next move, so this move's are set aside first.
    for (let i = 0; i < columnCount; i++) {
      columnSeeds[i] = state[columns[i] + pending];
      state[columns[i] + pending] = 0;
    }
    front.columnCount = this.fill(ROW, rows, front.rowCount, pending, nextColumns);
    front.rowCount = this.fill(COLUMN, columns, columnCount, pending, nextRows);
    front.rows = nextRows;
    front.columns = nextColumns;
    this.nextRows = rows;
    this.nextColumns = columns;
  }

  /** The signed distance from a point to the cell from which its lane along this axis was filled. */
  toEntry(view: View, x: number, y: number, axis: number): number {
    const { state, lanes } = this;
    const { open } = view;
    const step = axis === ROW ? 1 : view.stride;
    const [dx, dy] = [axis ^ 1, axis];
    for (let way = 1; ; way = -1) {
      for (let shift = 0, cell = view.cellAt(x, y); open[cell] === 1; shift += way, cell += way * step) {
        const toX = x + shift * dx;
        const toY = y + shift * dy;
        if ((state[RECORD * lanes.blockOf(toX, toY) + ENTRY + axis] & bitOf(toX, toY)) !== 0) return shift;
      }
    }
  }

  clear(): void {
    const { touched, touchedCount } = this;
    if (touchedCount > touched.length) this.clearAll();
    else for (let i = 0; i < touchedCount; i++) this.clearBlock(touched[i] >> 3);
    this.touchedCount = this.metCells = 0;
  }

  repair(cell: number): void {
    const { lanes } = this;
    const { x, y } = lanes.terrain.pointOf(cell);
    this.clearBlock(lanes.blockOf(x, y));
    // A cell on a block's edge bears on the lanes of the block beyond it.
    if (((x + 1) & 7) < 2) this.clearBlock(lanes.blockOf(x & 1 ? x + 1 : x - 1, y));
    if (((y + 1) & 3) < 2) this.clearBlock(lanes.blockOf(x, y & 1 ? y + 1 : y - 1));
  }

  block(cell: number): void {
    const { x, y } = this.lanes.terrain.pointOf(cell);
    const slot = RECORD * this.lanes.blockOf(x, y);
    this.state[slot + ROW] &= ~bitOf(x, y);
    this.state[slot + COLUMN] &= ~bitOf(x, y);
  }

  private clearAll(): void {
    const state = this.state.fill(0);
    const { bits } = this.lanes;
    for (let i = 0; i < bits.length; i += 2) {
      state[4 * i + ROW] = bits[i + ROW];
      state[4 * i + COLUMN] = bits[i + COLUMN];
    }
  }

  private clearBlock(block: number): void {
    const { state } = this;
    const slot = RECORD * block;
    state[slot + ROW] = this.lanes.bits[2 * block + ROW];
    state[slot + COLUMN] = this.lanes.bits[2 * block + COLUMN];
    for (let field = ENTRY; field < RECORD; field++) state[slot + field] = 0;
  }

  /**
   * Fills the lanes through the seeds in these slots, and makes their cells pending on the other axis.
   * Returns how many slots it put in `next`. It is one piece because V8 won't inline this many parts.
   */
  private fill(axis: number, slots: Int32Array, slotCount: number, pending: number, next: Int32Array): number {
    const { state, columnSeeds, touched } = this;
    const step = axis === ROW ? RECORD : RECORD * this.lanes.stride;
    const ring = touched.length - 1;
    let { touchedCount } = this;
    let count = 0;
    for (let i = 0; i < slotCount; i++) {
      const home = slots[i];
      let free = state[home];
      let seeds = free;
      if (axis === ROW) {
        seeds &= state[home + pending];
        state[home + pending] = 0;
      } else {
        seeds &= columnSeeds[i];
      }
      if (seeds === 0) continue;
      state[home + ENTRY] |= seeds;
      const filled =
        axis === ROW
          ? spreadEast(seeds, free) | spreadWest(seeds, free)
          : spreadSouth(seeds, free) | spreadNorth(seeds, free);
      // Claim the home block, then each block that the lanes run on into: east or south first, then west or north.
      for (let slot = home, cells = filled, forward = true; ; ) {
        state[slot] = free ^ cells;
        touched[touchedCount++ & ring] = slot;
        if ((cells & state[slot + (pending ^ 2)]) !== 0) {
          this.metSlot = slot;
          this.metCells = cells & state[slot + (pending ^ 2)];
        }
        const across = slot ^ 1;
        const before = state[across + pending];
        const turning = cells & state[across];
        state[across + pending] = before | turning;
        // Always written and only sometimes kept: a branch here would be mispredicted half the time.
        next[count] = across;
        count += +(before === 0) & +(turning !== 0);

        if (forward) {
          slot += step;
          free = state[slot];
          cells = free & (axis === ROW ? (cells >>> 7) & WEST_EDGE : cells >>> 24);
          if (cells !== 0) {
            cells = axis === ROW ? spreadEast(cells, free) : spreadSouth(cells, free);
            continue;
          }
          forward = false;
          slot = home;
          cells = filled;
        }
        slot -= step;
        free = state[slot];
        cells = free & (axis === ROW ? (cells & WEST_EDGE) << 7 : cells << 24);
        if (cells === 0) break;
        cells = axis === ROW ? spreadWest(cells, free) : spreadNorth(cells, free);
      }
    }
    this.touchedCount = touchedCount;
    return count;
  }
}
