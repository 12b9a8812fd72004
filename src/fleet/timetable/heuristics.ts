import { allocate } from "../../model/limits.js";
import { type Graph, lowestBit } from "../rules/graph.js";

/** The distance of a cell from which there is no way. */
export const UNREACHABLE = 0x3fffffff;

/** Past this many links, any cell is taken to be one link from the goal. */
const MOST_LINKS = 4096;

/** Estimates the number of moves to one goal, other units aside. */
export interface Heuristic {
  at(cell: number): number;
}

/** The moves that an open grid would take. It is admissible, and takes no time to set up unless there are links. */
export class OpenDistance implements Heuristic {
  private readonly stride: number;
  private readonly headings: number;
  private readonly doublesX: boolean;
  private readonly x: number;
  private readonly y: number;
  /** The fewest moves from the start of any link, through it, to the goal. */
  private readonly byLink: number = UNREACHABLE;
  /** The rectangle that holds the starts of all links. */
  private readonly left: number = UNREACHABLE;
  private readonly right: number = 0;
  private readonly top: number = UNREACHABLE;
  private readonly bottom: number = 0;

  constructor({ rules, links }: Graph, goal: number) {
    const { stride, lattice } = rules.terrain;
    this.stride = stride;
    this.headings = rules.headings;
    this.doublesX = lattice.doublesX === 1;
    this.x = goal % stride;
    this.y = (goal / stride) | 0;
    if (links === null) return;
    if (links.count > MOST_LINKS) {
      this.byLink = 1;
      this.left = this.top = 0;
      this.right = this.bottom = UNREACHABLE;
      return;
    }
    for (const { from, to } of links.all()) {
      this.byLink = Math.min(this.byLink, 1 + this.moves((to % stride) - this.x, ((to / stride) | 0) - this.y));
      this.left = Math.min(this.left, from % stride);
      this.right = Math.max(this.right, from % stride);
      this.top = Math.min(this.top, (from / stride) | 0);
      this.bottom = Math.max(this.bottom, (from / stride) | 0);
    }
  }

  at(cell: number): number {
    const y = (cell / this.stride) | 0;
    const x = cell - y * this.stride;
    const direct = this.moves(x - this.x, y - this.y);
    if (direct <= this.byLink) return direct;
    const toLink = this.moves(Math.max(0, this.left - x, x - this.right), Math.max(0, this.top - y, y - this.bottom));
    return Math.min(direct, toLink + this.byLink);
  }

  private moves(dx: number, dy: number): number {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    if (this.headings === 4) return across + down;
    if (this.headings === 8) return Math.max(across, down);
    return Math.max(this.doublesX ? down : across, (across + down) >> 1);
  }
}

/** A table holds no distance beyond this. */
export const FARTHEST = 0xfffe;

/** A distance for every cell. Those past `FARTHEST` count as that. */
export class DistanceTable implements Heuristic {
  /** 1 more than each distance, and 0 where there is no way. */
  readonly values: Uint16Array;

  constructor(cells: number) {
    this.values = allocate(Uint16Array, cells);
  }

  at(cell: number): number {
    return (this.values[cell] - 1) & UNREACHABLE;
  }
}

/** The fewest moves to a goal, by a breadth-first search back from it. `queue` has room for every cell. */
export function movesTo(graph: Graph, goal: number, queue: Int32Array): DistanceTable {
  const table = new DistanceTable(graph.cells);
  table.values[goal] = 1;
  queue[0] = goal;
  fill(graph, table.values, queue);
  return table;
}

function fill(graph: Graph, table: Uint16Array, queue: Int32Array): void {
  const { offsets, links, found } = graph;
  const first = offsets[0];
  const second = offsets[1];
  const third = offsets[2];
  const fourth = offsets[3];
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    const value = Math.min(table[cell], FARTHEST) + 1;
    const steps = graph.entering(cell);
    // Every piece has four steps, and writing them out takes half the time of a loop.
    if (steps & 1 && table[cell - first] === 0) tail = label(table, queue, tail, cell - first, value);
    if (steps & 2 && table[cell - second] === 0) tail = label(table, queue, tail, cell - second, value);
    if (steps & 4 && table[cell - third] === 0) tail = label(table, queue, tail, cell - third, value);
    if (steps & 8 && table[cell - fourth] === 0) tail = label(table, queue, tail, cell - fourth, value);
    for (let rest = steps & ~15; rest !== 0; rest &= rest - 1) {
      const from = cell - offsets[lowestBit(rest)];
      if (table[from] === 0) tail = label(table, queue, tail, from, value);
    }
    if (links === null || links.ends[cell] === 0) continue;
    for (let i = graph.predecessors(cell) - 1; i >= 0; i--) {
      if (table[found[i]] === 0) tail = label(table, queue, tail, found[i], value);
    }
  }
}

function label(table: Uint16Array, queue: Int32Array, tail: number, cell: number, value: number): number {
  table[cell] = value;
  queue[tail] = cell;
  return tail + 1;
}
