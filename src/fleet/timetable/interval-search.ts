// Safe-interval path planning (Phillips and Likhachev, 2011): A* whose state is a cell, a stretch of time in which
// nobody else is there, and, where turns take time, a heading. It is exact because a unit may wait anywhere in such an
// interval, so the earliest arrival in one dominates every later one.

import { grow } from "../../queues/grow.js";
import { Heap } from "../../queues/heap.js";
import { type Graph, lowestBit } from "../rules/graph.js";
import { CellMap } from "./cell-map.js";
import { type Heuristic, UNREACHABLE } from "./heuristics.js";
import { ANY, FOREVER, type Path } from "./path.js";
import { BUSY_UNTIL, NOTE, type Reservations, START, UNVISITED, VISIT } from "./reservations.js";

/** One unit's question. Both cells are open. */
export interface Journey {
  readonly from: number;
  readonly to: number;
  readonly heading: number;
  readonly startTick: number;
  readonly stay: boolean;
}

// A node is an index into `nodes`, where it has these fields.
const CELL = 0;
const INTERVAL = 1;
const TICK = 2;
const HEADING = 3;
const PARENT = 4;
/** The next node of the same interval, with another heading. */
const SIBLING = 5;
const STATUS = 6;
const NODE = 7;

const OPEN = 0;
const REOPENED = 1;
const CLOSED = 2;

/** A key is the bound on the arrival times twice this, and then what breaks ties. */
const TIES = 2 ** 20;
/** An expansion enters the intervals that open within this many ticks, and leaves later ones to a node that waits. */
const LOOKAHEAD = 16;
/** The expansions between two calls of `shouldStop`. */
const BATCH = 256;

/** As `latest`: no limit. */
export const ANY_ARRIVAL: number = FOREVER - 1;

export class IntervalSearch {
  /** The expansions of all searches so far. */
  expansions: number = 0;
  /** Whether the last search was cut short, so that its `null` proves nothing. */
  wasStopped: boolean = false;
  /** Above 0, this share of the heuristic is added to it. The search is then faster, and may arrive a little late. */
  greed: number = 0;
  /** With `greed`, each value breaks ties in another way. */
  salt: number = 0;
  private graph: Graph;
  private readonly reservations: Reservations;
  private readonly heap: Heap = new Heap();
  /** The notes of the cells that have no visits. */
  private readonly notes: CellMap;
  private readonly turnsTakeTime: boolean;
  private nodes: Int32Array = new Int32Array(64 * NODE);
  private used: number = 0;
  private heuristic!: Heuristic;
  private startTick: number = 0;
  /** The goal is taken until this tick, and an arrival after the next is of no use. */
  private earliest: number = 0;
  private latest: number = 0;

  constructor(graph: Graph, reservations: Reservations) {
    this.graph = graph;
    this.reservations = reservations;
    this.notes = new CellMap(graph.cells);
    this.turnsTakeTime = graph.rules.turnTicks === 1;
  }

  get bytes(): number {
    // The heap has 12 bytes for each entry, and about one entry for each node.
    return 1.5 * this.nodes.byteLength + this.notes.bytes;
  }

  /** Takes the graph that follows edits of the grid. */
  use(graph: Graph): void {
    this.graph = graph;
  }

  /** The path with the earliest arrival, if that is no later than `latest`. Its first heading may be `ANY`. */
  find(journey: Journey, heuristic: Heuristic, latest: number, shouldStop: () => boolean): Path | null {
    const { reservations, heap } = this;
    const { from, to, heading, startTick, stay } = journey;
    const interval = reservations.visitAfter(from, startTick);
    this.wasStopped = false;
    const distance = heuristic.at(from);
    if (distance === UNREACHABLE) return null;
    this.earliest = stay
      ? Math.max(startTick, reservations.freeFrom(to))
      : reservations.nextFree(to, startTick + distance);
    if (this.earliest > latest || reservations.pool[interval - VISIT + BUSY_UNTIL] > startTick) return null;
    this.heuristic = heuristic;
    this.startTick = startTick;
    this.latest = latest;
    this.used = NODE;
    heap.size = 0;
    const isFree = heading === ANY && this.turnsTakeTime;
    for (let each = isFree ? this.graph.rules.headings - 1 : 0; each >= 0; each--) {
      this.reach(from, interval, startTick, isFree ? each : heading, distance, 0);
    }
    while (heap.size > 0) {
      const last = this.expandBatch(to);
      if (last !== 0) return this.pathTo(last);
      this.wasStopped = heap.size > 0 && shouldStop();
      if (this.wasStopped) break;
    }
    return null;
  }

  /** Gives the node that arrives, or 0. */
  private expandBatch(goal: number): number {
    const { heap } = this;
    for (let count = 0; count < BATCH && heap.size > 0; count++) {
      const node = heap.pop();
      const { nodes } = this;
      if (nodes[node + STATUS] === CLOSED) continue;
      if (nodes[node + CELL] === goal && nodes[node + TICK] >= this.earliest) return node;
      nodes[node + STATUS] = CLOSED;
      this.expansions++;
      this.expand(node);
    }
    return 0;
  }

  private expand(node: number): void {
    const { graph, nodes } = this;
    const cell = nodes[node + CELL];
    const interval = nodes[node + INTERVAL];
    const heading = nodes[node + HEADING];
    const soonest = nodes[node + TICK] + 1;
    const mustLeave = this.reservations.pool[interval + START];
    let steps = graph.leaving(cell);
    let later = FOREVER;
    if (this.turnsTakeTime) {
      steps &= 1 << heading;
      if (soonest < mustLeave) {
        const distance = this.heuristic.at(cell);
        this.reach(cell, interval, soonest, graph.rules.turned(heading, 1), distance, node);
        this.reach(cell, interval, soonest, graph.rules.turned(heading, -1), distance, node);
      }
    }
    for (; steps !== 0; steps &= steps - 1) {
      const way = lowestBit(steps);
      later = Math.min(later, this.move(node, cell, cell + graph.offsets[way], way, soonest, mustLeave));
    }
    if (graph.links !== null) {
      for (const { to } of graph.links.at(cell)) {
        if (to === cell || graph.open[to] === 0) continue;
        later = Math.min(later, this.move(node, cell, to, heading, soonest, mustLeave));
      }
    }
    if (later !== FOREVER)
      this.enqueue(this.addNode(cell, interval, 0), later - 1, heading, this.heuristic.at(cell), node);
  }

  /**
   * Reaches the safe intervals of `to` that a move can enter at a tick from `soonest` to `mustLeave`. Gives the tick at
   * which the first that is past the lookahead opens, or `FOREVER`.
   */
  private move(node: number, from: number, to: number, heading: number, soonest: number, mustLeave: number): number {
    const distance = this.heuristic.at(to);
    const last = Math.min(mustLeave, this.latest - distance);
    if (soonest > last || distance === UNREACHABLE) return FOREVER;
    const { reservations, graph } = this;
    const { pool } = reservations;
    const corner = graph.hasDiagonals ? graph.rules.crossed(from, to) : -1;
    for (let interval = reservations.visitAfter(to, soonest); ; interval += VISIT) {
      const opens = pool[interval - VISIT + BUSY_UNTIL];
      const closes = pool[interval + START];
      if (opens > last) return FOREVER;
      if (opens > soonest + LOOKAHEAD) return opens;
      let tick = Math.max(soonest, opens);
      if (corner >= 0) tick = this.afterCrossings(corner, from + to - corner, tick, Math.min(last, closes));
      if (tick > last) return FOREVER;
      // A unit that comes the other way leaves `to` just as it opens, and enters `from` just as it closes.
      if (tick < closes && !(tick === mustLeave && tick === opens && reservations.hasMove(to, from, tick))) {
        this.reach(to, interval, tick, heading, distance, node);
      }
      if (closes >= last) return FOREVER;
    }
  }

  /** The first tick from `first` at which nobody moves between two cells. It stops looking after `last`. */
  private afterCrossings(one: number, other: number, first: number, last: number): number {
    const { reservations } = this;
    let tick = first;
    while (tick <= last && (reservations.hasMove(one, other, tick) || reservations.hasMove(other, one, tick))) tick++;
    return tick;
  }

  private reach(cell: number, interval: number, tick: number, heading: number, distance: number, parent: number): void {
    if (tick + distance > this.latest) return;
    const { nodes } = this;
    const { pool } = this.reservations;
    // Notes are never cleared. One counts only if it names a node of this search that is in this very interval.
    let first = interval === UNVISITED ? this.notes.get(cell) : pool[interval + NOTE];
    if (first >= this.used || nodes[first + INTERVAL] !== interval || nodes[first + CELL] !== cell) first = 0;
    let node = first;
    if (this.turnsTakeTime) while (node !== 0 && nodes[node + HEADING] !== heading) node = nodes[node + SIBLING];
    if (node === 0) {
      node = this.addNode(cell, interval, first);
      if (interval === UNVISITED) this.notes.set(cell, node);
      else pool[interval + NOTE] = node;
    } else if (nodes[node + TICK] <= tick) {
      return;
    } else if (nodes[node + STATUS] === CLOSED) {
      if (this.greed > 0) return;
      nodes[node + STATUS] = REOPENED;
    }
    this.enqueue(node, tick, heading, distance, parent);
  }

  private addNode(cell: number, interval: number, sibling: number): number {
    const node = this.used;
    if (node + NODE > this.nodes.length) this.nodes = grow(this.nodes, this.bytes + this.reservations.bytes);
    const { nodes } = this;
    this.used += NODE;
    nodes[node + CELL] = cell;
    nodes[node + INTERVAL] = interval;
    nodes[node + SIBLING] = sibling;
    nodes[node + STATUS] = OPEN;
    return node;
  }

  private enqueue(node: number, tick: number, heading: number, distance: number, parent: number): void {
    const { nodes, heap } = this;
    const bound = Math.max(tick + distance, this.earliest);
    nodes[node + TICK] = tick;
    nodes[node + HEADING] = heading;
    nodes[node + PARENT] = parent;
    if (this.greed > 0) {
      heap.push(node, bound + this.greed * distance + Math.imul(nodes[node + CELL], this.salt) * 2 ** -40);
      return;
    }
    // While the goal is not yet free, many nodes tie, and the nearest goes first. One may then be reached sooner after
    // it was expanded. Those go last and in order of time, so that each is expanded again about once.
    const isFirst = nodes[node + STATUS] === OPEN;
    const tie = isFirst ? Math.min(distance, TIES) : TIES + Math.min(tick - this.startTick, TIES - 1);
    heap.push(node, bound * 2 * TIES + tie);
  }

  private pathTo(last: number): Path {
    const { nodes } = this;
    const path: Path = [];
    for (let node = last; node !== 0; node = nodes[node + PARENT]) {
      path.push(nodes[node + HEADING], nodes[node + TICK], nodes[node + CELL]);
    }
    return path.reverse();
  }
}
