import type { Point } from "../../model/point.js";
import type { Lanes } from "../tables/lanes.js";
import * as tiles from "../tables/tile.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
// Taking them one by one spares a bundler from building the whole namespace.
const ROW = tiles.ROW;
const COLUMN = tiles.COLUMN;
const WEST_EDGE = tiles.WEST_EDGE;
const bitOf = tiles.bitOf;
const spreadEast = tiles.spreadEast;
const spreadWest = tiles.spreadWest;
const spreadSouth = tiles.spreadSouth;
const spreadNorth = tiles.spreadNorth;

// A tile's record is eight words, side by side in memory. Each field has a word for ROW and then one for COLUMN.
// A slot is the index of a record's first word, plus the axis; so `slot ^ 1` is the slot of the other axis.
const RECORD = 8;
// The first field has the free cells: those whose lane along this axis is not filled yet.
/** The cells from which their lane was filled. */
const ENTRY = 2;
/** The cells that a side's last move reached along the other axis. The second side's follow the first's. */
const PENDING = 4;

/** The slots in which one side has pending cells. */
interface Frontier {
  readonly pending: number;
  rows: Int32Array;
  columns: Int32Array;
  rowCount: number;
  columnCount: number;
}

/** A cell that both sides reach. The side of the starts comes along `axis`, and that of the goals across it. */
interface Meeting {
  readonly point: Point;
  readonly axis: number;
  /** The moves from a start to the point. */
  readonly before: number;
  /** The moves from the point to a goal. */
  readonly after: number;
}

/** Two floods of a rook's moves, 32 cells to a word. Each lane is filled once, by one side. */
export class LaneFlood {
  /** The records, seven lists, the log, and the lanes themselves. */
  static readonly BYTES_PER_TILE: number = 4 * RECORD + 28 + 1 + 8;

  private readonly sides: readonly Frontier[];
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
    const tileCount = lanes.bits.length / 2;
    const list = (): Int32Array => new Int32Array(tileCount);
    const side = (pending: number): Frontier => ({
      pending,
      rows: list(),
      columns: list(),
      rowCount: 0,
      columnCount: 0,
    });
    this.lanes = lanes;
    this.state = new Int32Array(RECORD * tileCount);
    this.sides = [side(PENDING), side(PENDING + 2)];
    this.columnSeeds = list();
    this.nextRows = list();
    this.nextColumns = list();
    this.touched = new Int32Array(1 << Math.max(0, 29 - Math.clz32(tileCount)));
    this.clearAll();
  }

  /** Floods from both ends, always on the side with the smaller frontier. Call `clear` before the next. */
  meet(starts: readonly Point[], goals: readonly Point[], maxMoves: number): Meeting | null {
    const [near, far] = this.sides;
    this.begin(near, starts);
    this.begin(far, goals);
    for (let before = 0, after = 0; ; ) {
      const side = near.rowCount + near.columnCount <= far.rowCount + far.columnCount ? near : far;
      if (side.rowCount + side.columnCount === 0 || before + after >= maxMoves) return null;
      if (side === near) before++;
      else after++;
      this.advance(side);
      if (this.metCells === 0) continue;
      const axis = (this.metSlot & 1) ^ (side === near ? 0 : 1);
      return { point: this.lanes.pointIn(this.metSlot >> 3, this.metCells), axis, before, after };
    }
  }

  /** Makes the cells that a side floods from pending on both axes. */
  private begin(frontier: Frontier, points: readonly Point[]): void {
    let count = 0;
    for (const { x, y } of points) {
      const slot = RECORD * this.lanes.tileOf(x, y);
      if (this.state[slot + frontier.pending] === 0) {
        frontier.rows[count] = slot + ROW;
        frontier.columns[count++] = slot + COLUMN;
        this.touched[this.touchedCount++ & (this.touched.length - 1)] = slot;
      }
      this.state[slot + frontier.pending + ROW] |= bitOf(x, y);
      this.state[slot + frontier.pending + COLUMN] |= bitOf(x, y);
    }
    frontier.rowCount = frontier.columnCount = count;
  }

  /** Makes one more move from every pending cell of a side. */
  private advance(frontier: Frontier): void {
    const { state, columnSeeds, nextRows, nextColumns } = this;
    const { pending, rows, columns, columnCount } = frontier;
    // Filling rows makes cells pending for the next move, so this move's are set aside first.
    for (let i = 0; i < columnCount; i++) {
      columnSeeds[i] = state[columns[i] + pending];
      state[columns[i] + pending] = 0;
    }
    frontier.columnCount = this.fill(ROW, rows, frontier.rowCount, pending, nextColumns);
    frontier.rowCount = this.fill(COLUMN, columns, columnCount, pending, nextRows);
    frontier.rows = nextRows;
    frontier.columns = nextColumns;
    this.nextRows = rows;
    this.nextColumns = columns;
  }

  /** The x from which the row lane through a point was filled. */
  rowEntry(x: number, y: number): number {
    const { state } = this;
    const { bits } = this.lanes;
    const home = this.lanes.tileOf(x, y);
    const here = spreadEast(bitOf(x, y), bits[2 * home]) | spreadWest(bitOf(x, y), bits[2 * home]);
    let tile = home;
    let found = here & state[RECORD * tile + ENTRY];
    for (let lane = here; found === 0 && lane !== 0; found = lane & state[RECORD * tile + ENTRY]) {
      const free = bits[2 * ++tile];
      lane = spreadEast((lane >>> 7) & WEST_EDGE & free, free);
    }
    if (found === 0) tile = home;
    for (let lane = here; found === 0; found = lane & state[RECORD * tile + ENTRY]) {
      const free = bits[2 * --tile];
      lane = spreadWest(((lane & WEST_EDGE) << 7) & free, free);
    }
    return (x & ~7) + 8 * (tile - home) + ((31 - Math.clz32(found)) & 7);
  }

  /** The y from which the column lane through a point was filled. */
  columnEntry(x: number, y: number): number {
    const { state } = this;
    const { bits, stride } = this.lanes;
    const home = this.lanes.tileOf(x, y);
    const here = spreadSouth(bitOf(x, y), bits[2 * home + COLUMN]) | spreadNorth(bitOf(x, y), bits[2 * home + COLUMN]);
    let down = 0;
    let found = here & state[RECORD * home + ENTRY + COLUMN];
    for (let lane = here; found === 0 && lane !== 0; ) {
      const tile = home + ++down * stride;
      lane = spreadSouth((lane >>> 24) & bits[2 * tile + COLUMN], bits[2 * tile + COLUMN]);
      found = lane & state[RECORD * tile + ENTRY + COLUMN];
    }
    if (found === 0) down = 0;
    for (let lane = here; found === 0; ) {
      const tile = home + --down * stride;
      lane = spreadNorth((lane << 24) & bits[2 * tile + COLUMN], bits[2 * tile + COLUMN]);
      found = lane & state[RECORD * tile + ENTRY + COLUMN];
    }
    return (y & ~3) + 4 * down + ((31 - Math.clz32(found)) >> 3);
  }

  /** Makes ready for the next search. */
  clear(): void {
    const { touched, touchedCount } = this;
    if (touchedCount > touched.length) this.clearAll();
    else for (let i = 0; i < touchedCount; i++) this.clearTile(touched[i] >> 3);
    this.touchedCount = this.metCells = 0;
  }

  repair(cell: number): void {
    this.lanes.repair(cell, (tile) => this.clearTile(tile));
  }

  private clearAll(): void {
    const state = this.state.fill(0);
    const { bits } = this.lanes;
    for (let i = 0; i < bits.length; i += 2) {
      state[4 * i + ROW] = bits[i + ROW];
      state[4 * i + COLUMN] = bits[i + COLUMN];
    }
  }

  private clearTile(tile: number): void {
    const { state } = this;
    const slot = RECORD * tile;
    state[slot + ROW] = this.lanes.bits[2 * tile + ROW];
    state[slot + COLUMN] = this.lanes.bits[2 * tile + COLUMN];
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
      // Claim the home tile, then each tile that the lanes run on into: east or south first, then west or north.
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
