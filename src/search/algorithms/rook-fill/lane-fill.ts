import type { Point } from "../../../model/point.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import * as blocks from "./block.js";
import type { Lanes } from "./lanes.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { ROW, COLUMN, WEST_EDGE, bitOf, lineIn, spreadEast, spreadWest, spreadSouth, spreadNorth } = blocks;

// A block's record is eight words, side by side in memory. Each field has a word for ROW and then one for COLUMN.
// A handle is the index of a record's first word, plus the axis.
// So `handle ^ 1` is the handle of the other axis, and `handle | field` is a field's word.
const RECORD = 8;
// The first field has the free cells: those whose lane along this axis is not filled yet.
/** The cells from which their lane was filled, and the avoided cells, where a look for those must stop. */
const ENTRY = 2;
/** The cells that a front's last move reached along the other axis. The second front's follow the first's. */
const PENDING = 4;

/** The handles in which one front has pending cells: two lists, each given by where it begins in `lists`. */
interface Front {
  readonly pending: number;
  rows: number;
  columns: number;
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

/** Two fronts of a rook's moves, 32 cells to a word. Each lane is filled once, by one front. */
export class LaneFill implements WallAwareScratch {
  private readonly fronts: readonly Front[];
  private readonly records: Int32Array;
  /** Seven lists with room for every block: the seeds of the columns, two spare lists, and two for each front. */
  private readonly lists: Int32Array;
  private nextRows: number;
  private nextColumns: number;
  /** The handles written to, so that a short search clears little. When it overflows, everything is cleared. */
  private readonly touched: Int32Array;
  private touchedCount: number = 0;
  private metHandle: number = 0;
  private metCells: number = 0;
  private readonly lanes: Lanes;

  constructor(lanes: Lanes) {
    const blockCount = lanes.bits.length >> 1;
    const front = (pending: number, list: number): Front => ({
      pending,
      rows: list * blockCount,
      columns: (list + 1) * blockCount,
      rowCount: 0,
      columnCount: 0,
    });
    this.lanes = lanes;
    this.records = new Int32Array(RECORD * blockCount);
    this.lists = new Int32Array(7 * blockCount);
    this.nextRows = blockCount;
    this.nextColumns = 2 * blockCount;
    this.fronts = [front(PENDING, 3), front(PENDING + 2, 5)];
    this.touched = new Int32Array(1 << Math.max(0, 29 - Math.clz32(blockCount)));
    this.clearAll();
  }

  /** Fills from both ends, always on the smaller front. Call `clear` before the next. */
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
      const axis = (this.metHandle & 1) ^ (front === near ? 0 : 1);
      return { point: this.lanes.pointIn(this.metHandle >> 3, this.metCells), axis, before, after };
    }
  }

  /** Makes the cells that a front sets out from pending on both axes. */
  private begin(front: Front, points: readonly Point[]): void {
    let count = 0;
    for (const { x, y } of points) {
      const handle = RECORD * this.lanes.blockOf(x, y);
      if (this.records[handle + front.pending] === 0) {
        this.lists[front.rows + count] = handle + ROW;
        this.lists[front.columns + count++] = handle + COLUMN;
        this.touched[this.touchedCount++ & (this.touched.length - 1)] = handle;
      }
      this.records[handle + front.pending + ROW] |= bitOf(x, y);
      this.records[handle + front.pending + COLUMN] |= bitOf(x, y);
    }
    front.rowCount = front.columnCount = count;
  }

  /** Makes one more move from every pending cell of a front. */
  private advance(front: Front): void {
    const { records, lists, nextRows, nextColumns } = this;
    const { pending, rows, columns, columnCount } = front;
    // Filling rows makes cells pending for the next move, so this move's are set aside first.
    for (let i = 0; i < columnCount; i++) {
      const at = lists[columns + i] | pending;
      lists[i] = records[at];
      records[at] = 0;
    }
    front.columnCount = front.rowCount && this.fill(ROW, rows, front.rowCount, pending, nextColumns);
    front.rowCount = columnCount && this.fill(COLUMN, columns, columnCount, pending, nextRows);
    front.rows = nextRows;
    front.columns = nextColumns;
    this.nextRows = rows;
    this.nextColumns = columns;
  }

  /** The signed distance from a point to the cell from which its lane along this axis was filled. */
  toEntry({ open, stride }: View, x: number, y: number, axis: number): number {
    const { records, lanes } = this;
    const { bits } = lanes;
    const size = axis === ROW ? 8 : 4;
    const step = axis === ROW ? 1 : lanes.stride;
    const line = axis === ROW ? y & 3 : x & 7;
    const place = axis === ROW ? x & 7 : y & 3;
    const home = lanes.blockOf(x, y);
    for (let block = home, from = place, shift = 0; ; block += step, shift += size - from, from = 0) {
      const gaps = ~(lineIn(bits[2 * block + axis], axis, line) >> from);
      const entries = (lineIn(records[RECORD * block + ENTRY + axis], axis, line) >> from) & ((gaps & -gaps) - 1);
      if (entries !== 0) {
        shift += 31 - Math.clz32(entries & -entries);
        if (open[(y + 1) * stride + x + 1 + shift * (axis === ROW ? 1 : stride)] === 1) return shift;
        break;
      }
      if ((gaps & -gaps) >> (size - from) === 0) break;
    }
    for (let block = home, from = place, shift = 0; ; block -= step, shift += from + 1, from = size - 1) {
      const entries = lineIn(records[RECORD * block + ENTRY + axis], axis, line) << (31 - from);
      if (entries !== 0) return (-shift - Math.clz32(entries)) | 0;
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

  addWall(cell: number): void {
    const { x, y } = this.lanes.terrain.pointOf(cell);
    const handle = RECORD * this.lanes.blockOf(x, y);
    this.records[handle + ROW] &= ~bitOf(x, y);
    this.records[handle + COLUMN] &= ~bitOf(x, y);
    this.records[handle + ENTRY + ROW] |= bitOf(x, y);
    this.records[handle + ENTRY + COLUMN] |= bitOf(x, y);
  }

  private clearAll(): void {
    const records = this.records.fill(0);
    const { bits } = this.lanes;
    for (let i = 0; i < bits.length; i += 2) {
      records[4 * i + ROW] = bits[i + ROW];
      records[4 * i + COLUMN] = bits[i + COLUMN];
    }
  }

  private clearBlock(block: number): void {
    const { records } = this;
    const handle = RECORD * block;
    records[handle + ROW] = this.lanes.bits[2 * block + ROW];
    records[handle + COLUMN] = this.lanes.bits[2 * block + COLUMN];
    for (let field = ENTRY; field < RECORD; field++) records[handle + field] = 0;
  }

  /**
   * Fills the lanes through the seeds in these handles, and makes their cells pending on the other axis.
   * Returns how many handles it put in `next`. It is one piece because V8 won't inline this many parts.
   */
  private fill(axis: number, handles: number, handleCount: number, pending: number, next: number): number {
    const { records, lists, touched } = this;
    const step = axis === ROW ? RECORD : RECORD * this.lanes.stride;
    const ring = touched.length - 1;
    let { touchedCount } = this;
    let count = 0;
    for (let i = 0; i < handleCount; i++) {
      const home = lists[(handles + i) | 0];
      let free = records[home];
      let seeds = free;
      if (axis === ROW) {
        seeds &= records[home | pending];
        records[home | pending] = 0;
      } else {
        seeds &= lists[i];
      }
      if (seeds === 0) continue;
      records[home | ENTRY] |= seeds;
      const filled =
        axis === ROW
          ? spreadEast(seeds, free) | spreadWest(seeds, free)
          : spreadSouth(seeds, free) | spreadNorth(seeds, free);
      // Claim the home block, then each block that the lanes run on into: east or south first, then west or north.
      for (let handle = home, cells = filled, forward = true; ; ) {
        records[handle] = free ^ cells;
        touched[touchedCount++ & ring] = handle;
        if ((cells & records[handle | (pending ^ 2)]) !== 0) {
          this.metHandle = handle;
          this.metCells = cells & records[handle | (pending ^ 2)];
        }
        const across = handle ^ 1;
        const before = records[across | pending];
        const turning = cells & records[across];
        records[across | pending] = before | turning;
        // Always written and only sometimes kept: a branch here would be mispredicted half the time.
        lists[(next + count) | 0] = across;
        count += +(before === 0) & +(turning !== 0);

        if (forward) {
          handle += step;
          free = records[handle];
          cells = free & (axis === ROW ? (cells >>> 7) & WEST_EDGE : cells >>> 24);
          if (cells !== 0) {
            cells = axis === ROW ? spreadEast(cells, free) : spreadSouth(cells, free);
            continue;
          }
          forward = false;
          handle = home;
          cells = filled;
        }
        handle -= step;
        free = records[handle];
        cells = free & (axis === ROW ? (cells & WEST_EDGE) << 7 : cells << 24);
        if (cells === 0) break;
        cells = axis === ROW ? spreadWest(cells, free) : spreadNorth(cells, free);
      }
    }
    this.touchedCount = touchedCount;
    return count;
  }
}
