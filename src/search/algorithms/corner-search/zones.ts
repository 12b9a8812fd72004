import { DX, DY } from "../../../model/direction.js";
import { isInside, type Point } from "../../../model/point.js";
import type { Terrain } from "../../../model/terrain.js";
import { FREE } from "../../../model/turning.js";
import type { Problem } from "../../problem/problem.js";
import { scratch } from "../../view/scratch.js";
import { Lines } from "./lines.js";

/** As a distance: there is no such line. */
const NEVER = 1 << 29;
/** In `cells`: an avoided cell that this search takes for a wall. */
const OBSTACLE = 2;

/**
 * The cells of which the table knows too little for this query: the goals, and the cells near an obstacle, near an
 * end on a wall, or in line with a facing. Every run stops at such a cell, and from it every step is tried.
 */
export class Zones {
  /** For each cell, 0 outside the zones. */
  readonly cells: Uint8Array;
  /** A bit for each line that passes through a zone, from the high bit of a word to the low. */
  private readonly marks: Int32Array;
  /** For each direction, its first and its last such line. */
  readonly ranges: Int32Array = new Int32Array(16);
  private readonly marked: number[] = [];
  private readonly terrain: Terrain;
  private readonly lines: Lines;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.lines = new Lines(terrain);
    this.cells = new Uint8Array(terrain.open.length);
    this.marks = new Int32Array((this.lines.count >> 5) + 1);
  }

  /** Forgets the last query's zones, and marks this one's. */
  begin(
    { view, turning, starts, goals }: Problem,
    radius: number,
    depth: number,
    obstacles: ReadonlySet<number>,
  ): void {
    const { ranges, marked } = this;
    for (let i = 0; i < marked.length; i++) this.cells[marked[i]] = 0;
    marked.length = 0;
    for (let i = 0; i < 16; i += 2) {
      for (let word = ranges[i] >> 5; word <= ranges[i + 1] >> 5; word++) this.marks[word] = 0;
      ranges[i] = NEVER;
      ranges[i + 1] = -1;
    }
    for (const cell of obstacles) {
      this.mark(view.pointOf(cell), radius);
      this.cells[cell] |= OBSTACLE;
    }
    for (const start of starts) {
      if (!view.isOpen(start)) this.mark(start, radius);
      if (turning.heading !== FREE) this.markRun(start, turning.heading, depth - 1);
    }
    for (const goal of goals.points) {
      this.mark(goal, view.isOpen(goal) ? 0 : radius);
      if (turning.arrive !== FREE) this.markRun(goal, turning.arrive ^ 4, depth - 1);
    }
  }

  /** 1 for a cell that is neither a wall nor an obstacle, and otherwise 0. */
  openness(cell: number): number {
    return this.cells[cell] & OBSTACLE ? 0 : this.terrain.open[cell];
  }

  isMarked(line: number): boolean {
    return this.marks[line >> 5] << line < 0;
  }

  /** How many lines of a direction lie between this one and the next, from it on, that passes through a zone. */
  toMarked(direction: number, line: number): number {
    const { ranges, marks } = this;
    if (line <= ranges[2 * direction]) return ranges[2 * direction] - line;
    if (line > ranges[2 * direction + 1]) return NEVER;
    const ahead = marks[line >> 5] << line;
    if (ahead !== 0) return Math.clz32(ahead);
    let word = (line >> 5) + 1;
    while (marks[word] === 0) word++;
    return (word << 5) + Math.clz32(marks[word]) - line;
  }

  private markRun({ x, y }: Point, direction: number, length: number): void {
    for (let steps = 1; steps <= length; steps++) {
      const point = { x: x + steps * DX[direction], y: y + steps * DY[direction] };
      if (isInside(this.terrain, point.x, point.y)) this.mark(point, 0);
    }
  }

  private mark({ x, y }: Point, radius: number): void {
    const { terrain, cells, marks, ranges, lines } = this;
    const [left, right] = [Math.max(0, x - radius), Math.min(terrain.width - 1, x + radius)];
    const [top, bottom] = [Math.max(0, y - radius), Math.min(terrain.height - 1, y + radius)];
    for (let row = top; row <= bottom; row++) {
      for (let cell = terrain.cellAt(left, row), last = cell + right - left; cell <= last; cell++) {
        if (cells[cell] === 0) this.marked.push(cell);
        cells[cell] |= 1;
      }
    }
    for (let direction = 0; direction < 8; direction++) {
      const [north, east] = [DY[direction] < 0, DX[direction] > 0];
      const first = lines.through(direction, north ? left : right, east ? top : bottom);
      const last = lines.through(direction, north ? right : left, east ? bottom : top);
      for (let line = first; line <= last; line++) marks[line >> 5] |= 1 << ~line;
      ranges[2 * direction] = Math.min(ranges[2 * direction], first);
      ranges[2 * direction + 1] = Math.max(ranges[2 * direction + 1], last);
    }
  }
}

export const zonesOf: (terrain: Terrain) => Zones = /* @__PURE__ */ scratch((terrain) => new Zones(terrain));
