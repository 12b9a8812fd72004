// Goes down a search's levels to its end. With the last level taken out, any cell of the search that one move leads back
// to lies in the level before. So every chain of such moves has the fewest, and every route with the fewest is such a
// chain. Where cost counts too, dynamic programming keeps the cheapest chain to each cell, one level after another.

import type { Link, Links } from "../../../model/links.js";
import { isInside, type Point } from "../../../model/point.js";
import { type BackwardPath, LINK } from "../../../model/route.js";
import { grow } from "../../../queues/grow.js";
import type { Problem } from "../../problem/problem.js";
import { costOfHop, farEnd, isRestricted, letsLeave, linksFrom } from "../../view/hops.js";
import { nodeIndexOf } from "../node-index.js";
import type { Bitboard } from "./bitboard.js";
import type { Levels } from "./levels.js";
import { ANY_HOP } from "./moves.js";

// A node is a way back to a cell. It is known by the index of its first word in `nodes`, and 0 stands for none.
const CELL = 0;
const PARENT = 1;
/** The hop of the run from its parent, or `LINK`, or `NO_HOP` where the way begins or hasn't moved. */
const HOP = 2;
/** The last hop along which a scan has brought a cheaper way past it. `NO_STOP` at a link, in the middle of a move. */
const SCANNED = 3;
const NODE = 4;
const NO_HOP = -1;
const NO_STOP = -2;

let nodes: Int32Array = /* @__PURE__ */ new Int32Array(64 * NODE);
/** The cost of each node's way, at `node / NODE`. */
let nodeCosts: Float64Array = /* @__PURE__ */ new Float64Array(64);

/** A stop is a node where a move ends. The stops of one level are the sources of the scans that find the next's. */
export class Backtrack {
  private end: number = NODE;
  /** The stops that this level's scans have found, and the first node that they made. */
  private stops: number[] = [];
  private levelStart: number = NODE;
  /** For each cell, the latest stop there. Null where cost doesn't count, and the first way that is found will do. */
  private readonly stopAt: Int32Array | null;
  /** For each cell and hop, the least cost at which a link has led back to it. A later level has nothing to gain there. */
  private crossed: Map<number, number> | null = null;
  private readonly problem: Problem;
  private readonly board: Bitboard;
  private readonly levels: Levels;

  constructor(problem: Problem, board: Bitboard, levels: Levels) {
    this.problem = problem;
    this.board = board;
    this.levels = levels;
    this.stopAt = problem.counts.cost ? nodeIndexOf(problem.view.terrain) : null;
  }

  /** Prepends the best way between the search's end and any of these points that it has reached. Returns that end. */
  prependTo(path: BackwardPath, points: readonly Point[]): Point {
    const { board, levels } = this;
    const { view, movement } = this.problem;
    for (const { x, y } of points) if (!board.has(levels.free, x, y)) this.offer(view.cellAt(x, y), 0, 0, NO_HOP);
    while (levels.depth > 0) this.descend();
    const best = this.stops.reduce((least, node) => (nodeCosts[node >> 2] < nodeCosts[least >> 2] ? node : least));
    const chain: number[] = [];
    for (let node = best; nodes[node | PARENT] !== 0; node = nodes[node | PARENT]) chain.push(node);
    for (const node of levels.sign > 0 ? chain.reverse() : chain) {
      const [cell, before, hop] = [nodes[node | CELL], nodes[nodes[node | PARENT] | CELL], nodes[node | HOP]];
      const [from, to] = levels.sign > 0 ? [cell, before] : [before, cell];
      if (hop === LINK) path.prependLink((view.links as Links).between(from, to) as Link);
      else if (from !== to)
        path.prepend(hop, ((to - from) / (movement.hops[hop].dy * view.stride + movement.hops[hop].dx)) | 0);
    }
    return view.pointOf(nodes[best | CELL]);
  }

  /** Goes from the stops in the last level to those in the level before. */
  private descend(): void {
    const { board, levels, stops: sources } = this;
    const { view, movement, counts } = this.problem;
    const only = levels.retreat();
    this.stops = [];
    this.levelStart = this.end;
    // A move along a facing may be empty.
    for (let i = 0; only !== ANY_HOP && i < sources.length; i++) {
      const cell = nodes[sources[i] | CELL];
      const { x, y } = view.pointOf(cell);
      if (!board.has(levels.free, x, y)) this.offer(cell, nodeCosts[sources[i] >> 2], sources[i], NO_HOP);
    }
    for (let hop = 0; hop < movement.hops.length && !this.isDone(); hop++) {
      if (only !== ANY_HOP && only !== hop) continue;
      const first = this.end;
      // Sources were found along lines. Taken from both ends of the list in turn, the first of a line comes early, and
      // its scan spares the others theirs.
      for (let i = 0; i < sources.length; i++) {
        const source = sources[i & 1 ? sources.length - 1 - (i >> 1) : i >> 1];
        if (nodes[source | SCANNED] !== hop && (only === hop || !this.isNeedless(source, hop))) this.scan(source, hop);
      }
      for (let node = first; view.links !== null && counts.turns && node < this.end && !this.isDone(); node += NODE) {
        if (nodes[node | HOP] === LINK) this.scan(node, hop);
      }
    }
    if (view.links !== null && counts.moves) for (const source of sources) this.takeLinks(source);
  }

  private isDone(): boolean {
    return this.stopAt === null && this.stops.length > 0;
  }

  /** Two slides in a row along one hop would be one move, and so would a slide and its reverse where there is no link. */
  private isNeedless(source: number, index: number): boolean {
    const { movement, view, counts } = this.problem;
    const { dx, dy, range } = movement.hops[index];
    if (nodes[source | HOP] < 0) return false;
    const last = movement.hops[nodes[source | HOP]];
    if (!counts.turns && Math.min(range, last.range) === 1) return false;
    return (last.dx === dx && last.dy === dy) || (last.dx === -dx && last.dy === -dy && view.links === null);
  }

  /** The stop at a cell, or 0. */
  private stopOf(cell: number): number {
    const node = this.stopAt === null ? 0 : this.stopAt[cell] << 2;
    return node >>> 0 < this.end && nodes[node | CELL] === cell && nodes[node | SCANNED] !== NO_STOP ? node : 0;
  }

  /** Follows one hop back from a node, and offers its way to each cell of the search that it passes. */
  private scan(source: number, index: number): void {
    const { board } = this;
    const { view, movement, counts } = this.problem;
    const { open, stride } = view;
    const links = counts.turns ? view.links : null;
    const { free, sign } = this.levels;
    const hop = movement.hops[index];
    const dx = (-sign * hop.dx) | 0;
    const dy = (-sign * hop.dy) | 0;
    const step = dy * stride + dx;
    const slides = counts.turns || hop.range > 1;
    const restricted = isRestricted(view, movement);
    const mayJumpBorder = movement.span > 1;
    let cell = nodes[source | CELL];
    let y = ((cell / stride) | 0) - 1;
    let x = cell - (y + 1) * stride - 1;
    let cost = nodeCosts[source >> 2];
    do {
      if (links !== null && links.ends[cell] !== 0) this.crossLinks(this.add(cell, cost, source, index), index);
      x += dx;
      y += dy;
      if ((mayJumpBorder && !isInside(view, x, y)) || open[cell + step] === 0) return;
      if (restricted && !letsLeave(view, sign > 0 ? cell + step : cell, hop)) return;
      if (counts.cost) cost += costOfHop(view, cell + step, cell, hop);
      cell += step;
      if (!board.has(free, x, y)) {
        this.offer(cell, cost, source, index);
        if (this.stopAt === null) return;
        continue;
      }
      // Where two sources lie in one line, the cheaper way goes on for both.
      const other = slides ? this.stopOf(cell) : 0;
      if (other === 0) continue;
      if (nodeCosts[other >> 2] <= cost) return;
      nodes[other | SCANNED] = index;
    } while (slides);
  }

  /** Where a link is a move. */
  private takeLinks(source: number): void {
    const { view } = this.problem;
    const { free, sign } = this.levels;
    const back = sign > 0 ? -1 : 1;
    for (const link of linksFrom(view, nodes[source | CELL], back)) {
      const cell = farEnd(link, back);
      const { x, y } = view.pointOf(cell);
      if (!this.board.has(free, x, y)) this.offer(cell, nodeCosts[source >> 2] + link.cost, source, LINK);
    }
  }

  /** Where a slide goes on across a link. */
  private crossLinks(node: number, index: number): void {
    const { view, movement } = this.problem;
    const { free, sign } = this.levels;
    const back = sign > 0 ? -1 : 1;
    this.crossed ??= new Map();
    for (const link of linksFrom(view, nodes[node | CELL], back)) {
      const cell = farEnd(link, back);
      const cost = this.stopAt === null ? 0 : nodeCosts[node >> 2] + link.cost;
      if (cost >= (this.crossed.get(cell * movement.hops.length + index) ?? Infinity)) continue;
      this.crossed.set(cell * movement.hops.length + index, cost);
      const arrival = this.add(cell, cost, node, LINK);
      const { x, y } = view.pointOf(cell);
      if (!this.board.has(free, x, y)) this.offer(cell, cost, arrival, index);
    }
  }

  private offer(cell: number, cost: number, parent: number, hop: number): void {
    const known = this.stopOf(cell);
    if (known >= this.levelStart) {
      if (cost >= nodeCosts[known >> 2]) return;
      nodeCosts[known >> 2] = cost;
      nodes[known | PARENT] = parent;
      nodes[known | HOP] = hop;
    } else if (!this.isDone()) {
      const node = this.add(cell, cost, parent, hop);
      nodes[node | SCANNED] = NO_HOP;
      this.stops.push(node);
      if (this.stopAt !== null) this.stopAt[cell] = node >> 2;
    }
  }

  private add(cell: number, cost: number, parent: number, hop: number): number {
    const node = this.end;
    if (node + NODE > nodes.length) nodes = grow(nodes, nodeCosts.byteLength);
    if (node >> 2 === nodeCosts.length) nodeCosts = grow(nodeCosts, nodes.byteLength);
    nodes[node | CELL] = cell;
    nodes[node | PARENT] = parent;
    nodes[node | HOP] = hop;
    nodes[node | SCANNED] = NO_STOP;
    nodeCosts[node >> 2] = cost;
    this.end += NODE;
    return node;
  }
}
