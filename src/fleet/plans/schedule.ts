// Makes paths of a plan that had free turns. Each move comes as early as it can, and after the turns that it needs.
// Nothing collides, because units keep their order through each cell and across each square, and a ring of units that
// each follow the next moves together.

import type { Graph } from "../rules/graph.js";
import { CellMap } from "../timetable/cell-map.js";
import type { Journey } from "../timetable/interval-search.js";
import { ANY, arrivalOf, ENTRY, HEADING, type Path } from "../timetable/path.js";

/** `ticks` has the cells of all units at each tick. */
export function schedule(graph: Graph, journeys: readonly Journey[], ticks: readonly Int32Array[]): Path[] {
  const scheduler = new Scheduler(graph, journeys);
  for (let tick = 1; tick < ticks.length; tick++) scheduler.addTick(ticks[tick]);
  return scheduler.paths;
}

class Scheduler {
  readonly paths: Path[];
  private readonly graph: Graph;
  private readonly cells: Int32Array;
  /** 1 more than the unit on each cell. */
  private readonly holders: CellMap;
  /** The tick at which each cell's last unit was gone from it. */
  private readonly leftAt: CellMap;
  /** The tick of the last diagonal move across each square, by its top left cell. */
  private readonly crossedAt: CellMap;
  private readonly chain: Int32Array;

  constructor(graph: Graph, journeys: readonly Journey[]) {
    this.graph = graph;
    this.paths = journeys.map(({ from, heading }) => [from, 0, heading]);
    this.cells = Int32Array.from(journeys, ({ from }) => from);
    this.holders = new CellMap(graph.cells);
    this.leftAt = new CellMap(graph.cells);
    this.crossedAt = new CellMap(graph.cells);
    this.chain = new Int32Array(journeys.length);
    for (const [unit, { from }] of journeys.entries()) this.holders.set(from, unit + 1);
  }

  addTick(next: Int32Array): void {
    const { cells, holders, chain } = this;
    for (let first = 0; first < cells.length; first++) {
      if (cells[first] === next[first]) continue;
      // Each unit of the chain enters the cell of the one after it.
      let length = 0;
      let unit = first;
      do {
        chain[length++] = unit;
        unit = holders.get(next[unit]) - 1;
      } while (unit >= 0 && unit !== first);
      let together = 0;
      if (unit === first)
        for (let i = 0; i < length; i++) together = Math.max(together, this.prepare(chain[i], next[chain[i]]));
      while (length > 0) {
        unit = chain[--length];
        this.move(unit, next[unit], together || this.prepare(unit, next[unit]));
      }
    }
  }

  /** Turns a unit toward its next cell, and gives the first tick at which it can be there. */
  private prepare(unit: number, to: number): number {
    const { graph } = this;
    const { rules } = graph;
    const from = this.cells[unit];
    const path = this.paths[unit];
    let heading = path[path.length - ENTRY + HEADING];
    if (rules.turnTicks === 1 && heading !== ANY && !graph.isLinked(from, to)) {
      const way = graph.headingOf(from, to);
      while (heading !== way) {
        heading = rules.turnedToward(heading, way);
        path.push(from, arrivalOf(path) + 1, heading);
      }
    }
    const square = this.squareOf(from, to);
    return Math.max(arrivalOf(path) + 1, this.leftAt.get(to), square < 0 ? 0 : this.crossedAt.get(square) + 1);
  }

  private move(unit: number, to: number, tick: number): void {
    const { graph, holders } = this;
    const from = this.cells[unit];
    const path = this.paths[unit];
    const square = this.squareOf(from, to);
    path.push(to, tick, graph.isLinked(from, to) ? path[path.length - ENTRY + HEADING] : graph.headingOf(from, to));
    if (square >= 0) this.crossedAt.set(square, tick);
    if (holders.get(from) === unit + 1) holders.set(from, 0);
    holders.set(to, unit + 1);
    this.leftAt.set(from, tick);
    this.cells[unit] = to;
  }

  /** The top left cell of the square that a move crosses, or -1. */
  private squareOf(from: number, to: number): number {
    const corner = this.graph.hasDiagonals ? this.graph.rules.crossed(from, to) : -1;
    return corner < 0 ? -1 : Math.min(from, to, corner, from + to - corner);
  }
}
