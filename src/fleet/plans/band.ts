import { allocate } from "../../model/limits.js";
import type { Graph } from "../rules/graph.js";
import { CellMap } from "../timetable/cell-map.js";
import { type Heuristic, UNREACHABLE } from "../timetable/heuristics.js";
import { ENTRY, type Path } from "../timetable/path.js";

/** A band holds the cells within this many moves of its path. */
const RADIUS = 3;
/** A page has the distances of this power of two of consecutive cells. */
const PAGE_BITS = 2;
const PAGE = 1 << PAGE_BITS;
/** A slot of the hash table is a page's number, or 0, and then 1 more than each of its distances, or 0. */
const SLOT = PAGE + 1;

/**
 * The distances to a goal from the cells near one path, by ways that stay among them. Any other cell counts as
 * `UNREACHABLE`. It takes time and memory in proportion to the path, where a table takes them for the whole grid.
 */
export class Band implements Heuristic {
  private readonly slots: Int32Array;
  private readonly count: number;

  constructor(pages: number) {
    this.count = pages + (pages >> 2) + 1;
    this.slots = allocate(Int32Array, this.count * SLOT);
  }

  get bytes(): number {
    return this.slots.byteLength;
  }

  at(cell: number): number {
    return (this.slots[this.slotOf(cell >> PAGE_BITS) + 1 + (cell & (PAGE - 1))] - 1) & UNREACHABLE;
  }

  set(cell: number, distance: number): void {
    const slot = this.slotOf(cell >> PAGE_BITS);
    this.slots[slot] = cell >> PAGE_BITS;
    this.slots[slot + 1 + (cell & (PAGE - 1))] = distance + 1;
  }

  /** The page's slot, or the empty one where it would go. The border keeps page 0 from holding an open cell. */
  private slotOf(page: number): number {
    const { slots } = this;
    let slot = (((Math.imul(page, 0x9e3779b1) >>> 0) * 2 ** -32 * this.count) | 0) * SLOT;
    while (slots[slot] !== page && slots[slot] !== 0) slot = slot + SLOT === slots.length ? 0 : slot + SLOT;
    return slot;
  }
}

/** Makes bands, in scratch space that they all share. */
export class BandMaker {
  private readonly graph: Graph;
  /** `stamp` for a cell of the band, and 1 more once it has its distance. */
  private readonly marks: CellMap;
  private readonly pageMarks: CellMap;
  private readonly queue: number[] = [];
  private stamp: number = 0;

  constructor(graph: Graph) {
    this.graph = graph;
    this.marks = new CellMap(graph.cells);
    this.pageMarks = new CellMap(graph.cells >> PAGE_BITS);
  }

  around(path: Path): Band {
    this.stamp += 2;
    const band = new Band(this.markNear(path));
    const { graph, marks, queue, stamp } = this;
    queue[0] = path[path.length - ENTRY];
    marks.set(queue[0], stamp + 1);
    for (let head = 0, tail = 1, distance = 0; head < tail; distance++) {
      for (const end = tail; head < end; head++) {
        band.set(queue[head], distance);
        for (let i = graph.predecessors(queue[head]) - 1; i >= 0; i--) {
          const cell = graph.found[i];
          if (marks.get(cell) !== stamp) continue;
          marks.set(cell, stamp + 1);
          queue[tail++] = cell;
        }
      }
    }
    return band;
  }

  /** Returns the number of pages that hold the marked cells. */
  private markNear(path: Path): number {
    const { graph, marks, pageMarks, queue, stamp } = this;
    let tail = 0;
    for (let at = 0; at < path.length; at += ENTRY) {
      marks.set(path[at], stamp);
      queue[tail++] = path[at];
    }
    for (let head = 0, round = 0; round < RADIUS; round++) {
      for (const end = tail; head < end; head++) {
        for (let i = graph.successors(queue[head]) - 1; i >= 0; i--) {
          const cell = graph.found[i];
          if (marks.get(cell) === stamp) continue;
          marks.set(cell, stamp);
          queue[tail++] = cell;
        }
      }
    }
    let pages = 0;
    for (let i = 0; i < tail; i++) {
      if (pageMarks.get(queue[i] >> PAGE_BITS) !== stamp) pages++;
      pageMarks.set(queue[i] >> PAGE_BITS, stamp);
    }
    return pages;
  }
}
