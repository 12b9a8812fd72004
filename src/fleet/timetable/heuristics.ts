import { allocate } from "../../model/limits.js";
import { type Graph, lowestBit } from "./graph.js";

/** The distance of a cell from which there is no way. */
export const UNREACHABLE = 0x3fffffff;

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
    for (const { from, to } of links?.all() ?? []) {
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

/** Exact distances from every cell, by a breadth-first search back from the goal. Those past `FARTHEST` count as that. */
export class DistanceTable implements Heuristic {
  /** 1 more than each distance, and 0 where there is no way. */
  private readonly table: Uint16Array;

  /** `queue` has room for every cell. */
  constructor(graph: Graph, goal: number, queue: Int32Array) {
    this.table = allocate(Uint16Array, graph.cells);
    this.table[goal] = 1;
    queue[0] = goal;
    fill(graph, this.table, queue);
  }

  at(cell: number): number {
    return (this.table[cell] - 1) & UNREACHABLE;
  }
}

function fill(graph: Graph, table: Uint16Array, queue: Int32Array): void {
  const { offsets, links, found } = graph;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    const value = Math.min(table[cell], FARTHEST) + 1;
    for (let steps = graph.entering(cell); steps !== 0; steps &= steps - 1) {
      const from = cell - offsets[lowestBit(steps)];
      if (table[from] !== 0) continue;
      table[from] = value;
      queue[tail++] = from;
    }
    if (links === null || links.ends[cell] === 0) continue;
    for (let i = graph.predecessors(cell) - 1; i >= 0; i--) {
      if (table[found[i]] !== 0) continue;
      table[found[i]] = value;
      queue[tail++] = found[i];
    }
  }
}
