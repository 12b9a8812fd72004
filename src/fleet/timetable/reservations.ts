import { checkScratch } from "../../model/limits.js";
import { CellMap } from "./cell-map.js";
import { ENTRY, FOREVER, type Path, TICK } from "./path.js";

/** The length of a visit's record, and its fields. A visit lasts from `START` until just before `END`. */
export const VISIT = 6;
export const START = 0;
/** The latest `END` of this visit and those before it, since visits may overlap. */
export const BUSY_UNTIL = 1;
const END = 2;
/** The cell that the unit came from, or 0. */
const FROM = 3;
const OWNER = 4;
/** A search's own note on the safe interval that this visit ends. */
export const NOTE = 5;

// The fields of a list's header. It has the length of a visit, and a `BUSY_UNTIL` before every tick.
const SIZE = 0;
const CAPACITY = 2;
/** While a path is added: how many of its visits are still to come, and how many old ones have not been moved up. */
const PENDING = 3;
const UNMOVED = 4;
const CELL = 5;
const EMPTY_LIST = [1, -FOREVER, 1, 0, 0, 0, FOREVER, FOREVER, FOREVER, 0, -1, 0];
/** The closing visit of the list that all unvisited cells share. */
export const UNVISITED: number = VISIT;

/**
 * Who is where and when. Each cell has a list of visits in order of their starts, closed by one that starts at
 * `FOREVER`. A visit is an index into `pool`. It also names the safe interval before it, which runs from the previous
 * record's `BUSY_UNTIL` to its own `START`, and may be empty.
 */
export class Reservations {
  pool: Int32Array = new Int32Array(256);
  private used: number = EMPTY_LIST.length;
  private readonly lists: CellMap;
  private readonly otherBytes: () => number;

  /** `otherBytes` gives the bytes of the other scratch space that counts against the same limit. */
  constructor(cells: number, otherBytes: () => number = () => 0) {
    this.otherBytes = otherBytes;
    this.lists = new CellMap(cells);
    this.pool.set(EMPTY_LIST);
  }

  get bytes(): number {
    return this.pool.byteLength + this.lists.bytes;
  }

  /** The cell's first visit that starts after this tick. */
  visitAfter(cell: number, tick: number): number {
    const { pool } = this;
    const list = this.lists.get(cell);
    let visit = list + VISIT;
    for (let count = pool[list + SIZE]; count > 1; ) {
      const half = count >> 1;
      visit += (half * VISIT) & -(pool[visit + (half - 1) * VISIT + START] <= tick);
      count -= half;
    }
    return visit;
  }

  /** The owner that is on a cell at this tick, or -1. The cell's visits must not overlap. */
  ownerAt(cell: number, tick: number): number {
    const visit = this.visitAfter(cell, tick) - VISIT;
    return this.pool[visit + BUSY_UNTIL] > tick ? this.pool[visit + OWNER] : -1;
  }

  /** The first tick from this one at which nobody is on the cell. */
  nextFree(cell: number, tick: number): number {
    const { pool } = this;
    let visit = this.visitAfter(cell, tick);
    while (pool[visit + START] !== FOREVER && pool[visit + START] <= pool[visit - VISIT + BUSY_UNTIL]) visit += VISIT;
    return Math.max(tick, pool[visit - VISIT + BUSY_UNTIL]);
  }

  /** The tick from which nobody needs the cell. */
  freeFrom(cell: number): number {
    const list = this.lists.get(cell);
    return this.pool[list + (this.pool[list + SIZE] - 1) * VISIT + BUSY_UNTIL];
  }

  /** Whether a unit moves from one cell to another, and is there at this tick. */
  hasMove(from: number, to: number, tick: number): boolean {
    const { pool } = this;
    for (let visit = this.visitAfter(to, tick - 1); pool[visit + START] === tick; visit += VISIT) {
      if (pool[visit + FROM] === from) return true;
    }
    return false;
  }

  /**
   * Reserves a path from its entry `first`, and its last cell until just before `until`. It merges the path's visits
   * into each list from the back, so a patrol that comes by a million times moves each old record once.
   * If it throws, nothing is reserved.
   */
  add(owner: number, path: Path, until: number, first: number = 0): void {
    this.makeRoom(path, first);
    const { pool, lists } = this;
    for (let at = path.length - ENTRY, end = until; at >= first; at -= ENTRY) {
      const from = at === 0 ? 0 : path[at - ENTRY];
      if (from === path[at]) continue;
      const list = lists.get(path[at]);
      const start = path[at + TICK];
      const shift = pool[list + PENDING]-- * VISIT;
      let old = list + pool[list + UNMOVED] * VISIT;
      for (; old > list && pool[old + START] > start; old -= VISIT) copyVisit(pool, old, old + shift);
      pool[list + UNMOVED] = (old - list) / VISIT;
      pool[list + SIZE]++;
      const visit = old + shift;
      pool[visit + START] = start;
      pool[visit + END] = end;
      pool[visit + FROM] = from;
      pool[visit + OWNER] = owner;
      if (shift === VISIT) this.updateBusyUntil(list, visit);
      end = start;
    }
  }

  /** Takes out the owner's one path, from its entry `first`. */
  remove(owner: number, path: Path, first: number = 0): void {
    const { pool, lists } = this;
    for (let at = first; at < path.length; at += ENTRY) {
      if (at > 0 && path[at] === path[at - ENTRY]) continue;
      const start = path[at + TICK];
      let kept = this.visitAfter(path[at], start - 1);
      while (pool[kept + START] === start && pool[kept + OWNER] !== owner) kept += VISIT;
      // The first visit to a cell takes the later ones with it.
      if (pool[kept + START] !== start) continue;
      const list = lists.get(path[at]);
      const gap = kept;
      for (let visit = kept + VISIT, last = list + pool[list + SIZE] * VISIT; visit <= last; visit += VISIT) {
        if (pool[visit + OWNER] === owner) continue;
        copyVisit(pool, visit, kept);
        kept += VISIT;
      }
      pool[list + SIZE] = (kept - list) / VISIT - 1;
      this.updateBusyUntil(list, gap);
    }
  }

  private updateBusyUntil(list: number, first: number): void {
    const { pool } = this;
    for (let visit = first, last = list + pool[list + SIZE] * VISIT; visit <= last; visit += VISIT) {
      pool[visit + BUSY_UNTIL] = Math.max(pool[visit - VISIT + BUSY_UNTIL], pool[visit + END]);
    }
  }

  private makeRoom(path: Path, first: number): void {
    try {
      for (let at = first; at < path.length; at += ENTRY) {
        if (at > 0 && path[at] === path[at - ENTRY]) continue;
        let list = this.lists.get(path[at]);
        if (this.pool[list + SIZE] + this.pool[list + PENDING] === this.pool[list + CAPACITY]) {
          list = this.enlarge(path[at]);
        }
        this.pool[list + PENDING]++;
        this.pool[list + UNMOVED] = this.pool[list + SIZE];
      }
    } catch (error) {
      for (let at = 0; at < path.length; at += ENTRY) this.pool[this.lists.get(path[at]) + PENDING] = 0;
      throw error;
    }
  }

  /** Moves a cell's list to a place with twice the room. */
  private enlarge(cell: number): number {
    const capacity = 2 * this.pool[this.lists.get(cell) + CAPACITY] + 1;
    if (this.used + (capacity + 1) * VISIT > this.pool.length) this.compact((capacity + 1) * VISIT);
    return this.append(cell, this.pool, this.lists.get(cell), capacity);
  }

  /** Moves all lists to a new pool with this much more room, and leaves behind what they have outgrown or given up. */
  private compact(room: number): void {
    const old = this.pool;
    const live: number[] = [];
    const capacityOf = (list: number): number => Math.ceil(1.25 * (old[list + SIZE] + old[list + PENDING])) + 1;
    let length = EMPTY_LIST.length + room;
    for (let list = EMPTY_LIST.length; list < this.used; list += (old[list + CAPACITY] + 1) * VISIT) {
      if (this.lists.get(old[list + CELL]) !== list) continue;
      live.push(list);
      length += (capacityOf(list) + 1) * VISIT;
    }
    length = Math.ceil(length * (length < 2 ** 26 ? 3 : 1.25));
    checkScratch(this.otherBytes() + this.bytes + 4 * length);
    this.pool = new Int32Array(length);
    this.pool.set(EMPTY_LIST);
    this.used = EMPTY_LIST.length;
    for (const list of live) this.append(old[list + CELL], old, list, capacityOf(list));
  }

  /** Copies a cell's list to the end of the pool, and gives its place. */
  private append(cell: number, source: Int32Array, list: number, capacity: number): number {
    const { pool, used } = this;
    this.lists.set(cell, used);
    for (let i = (source[list + SIZE] + 1) * VISIT - 1; i >= 0; i--) pool[used + i] = source[list + i];
    pool[used + CAPACITY] = capacity;
    pool[used + CELL] = cell;
    this.used += (capacity + 1) * VISIT;
    return used;
  }
}

function copyVisit(pool: Int32Array, from: number, to: number): void {
  pool[to + START] = pool[from + START];
  pool[to + END] = pool[from + END];
  pool[to + FROM] = pool[from + FROM];
  pool[to + OWNER] = pool[from + OWNER];
}
