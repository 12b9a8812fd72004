import { TurnwiseError } from "../../model/error.js";
import { MAX_VECTORS } from "../../model/limits.js";
import type { Hop } from "../../model/movement.js";
import { isInside } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { roughQueue } from "../../queues/rough-queue.js";
import { costSummary } from "../view/cost-summary.js";
import { isPassable } from "../view/hops.js";
import type { LandmarkGraph } from "./graph.js";
import { FARTHEST, type Scale, UNREACHED } from "./scale.js";

const MOST_BYTES = 1.1 * 2 ** 29;
const AT_ONCE = 256;

// For each hop, axis after axis: the distance to the entry where it lands, and the fewest quanta that it can take.
const SHIFTS = /* @__PURE__ */ new Int32Array(2 * MAX_VECTORS);
const LEAST_QUANTA = /* @__PURE__ */ new Int32Array(2 * MAX_VECTORS);

/** One landmark in each region of the map, and the distances from them. */
export interface Landmark {
  /** Where its distances begin among those of a cell. It has one for each axis. */
  readonly offset: number;
  /** Null while it has no distances. */
  scale: Scale | null;
  /** Entries that may be too low for their neighbours. With none, every difference of two is a lower bound. */
  unsettled: number[];
}

/** The distances from every landmark, with those of a cell side by side, so that a search reads them in one go. */
export class Distances {
  /** The entry of a node is `cell << shift`, plus its landmark's offset, plus its axis. */
  readonly entries: Uint16Array;
  readonly shift: number;
  readonly graph: LandmarkGraph;
  /** Another of the same size may take its place. */
  terrain: Terrain;

  constructor(terrain: Terrain, graph: LandmarkGraph) {
    const cells = terrain.open.length;
    this.shift = Math.min(4, Math.floor(Math.log2(MOST_BYTES / (2 * cells))));
    if (this.shift < 2) {
      const { width, height } = terrain.lattice.gridSize(terrain);
      const limit = terrain.lattice.isSquare ? "2^26 squares" : "2^25 hexagons";
      const cause = `A grid of ${width} × ${height} is past a planner's limit of about ${limit}.`;
      throw new TurnwiseError("TOO_LARGE", `${cause} Use findRoute, which needs no preparing.`);
    }
    this.entries = new Uint16Array(cells << this.shift).fill(UNREACHED);
    this.graph = graph;
    this.terrain = terrain;
  }

  clear({ offset }: Landmark, from: number, to: number): void {
    const { entries, shift } = this;
    for (let axis = 0; axis < this.graph.axes; axis++) {
      for (let cell = from; cell < to; cell++) entries[(cell << shift) + offset + axis] = UNREACHED;
    }
  }

  /** Makes a cell the landmark of its region, unless that has one. */
  placeAt(landmark: Landmark, cell: number): void {
    const first = (cell << this.shift) + landmark.offset;
    if (this.terrain.open[cell] === 0 || this.entries[first] !== UNREACHED) return;
    for (let entry = first; entry < first + this.graph.axes; entry++) {
      this.entries[entry] = 0;
      landmark.unsettled.push(entry);
    }
  }

  /** Finds the entries that an edit of this open cell has unsettled: across its hops, and the diagonal steps past it. */
  inspect(landmarks: readonly Landmark[], cell: number): void {
    const { stride } = this.terrain;
    const { hops, axisOf } = this.graph;
    for (const hop of hops) {
      this.inspectHop(landmarks, cell, hop, axisOf[hop.direction]);
      if (hop.flanks > 0) this.inspectHop(landmarks, cell - hop.dy * stride, hop, axisOf[hop.direction]);
    }
  }

  /** Dijkstra's search from the unsettled entries, for about `budget` of them. Returns how many it took. */
  settle(landmark: Landmark, budget: number): number {
    const { entries } = this;
    const scale = landmark.scale as Scale;
    const { least } = costSummary(this.terrain);
    for (const [i, { dx, dy, length }] of this.graph.hops.entries()) {
      SHIFTS[i] = (dy * this.terrain.stride + dx) << this.shift;
      LEAST_QUANTA[i] = scale.quantaIn(length * least);
    }
    roughQueue.reset(Math.max(1, scale.quantaIn(least)));
    for (const entry of landmark.unsettled) roughQueue.push(entry, entries[entry]);
    let work = 0;
    for (let taken = 1; taken > 0 && work < budget; work += taken) {
      taken = this.advance(scale, Math.min(AT_ONCE, Math.ceil(budget - work)));
    }
    landmark.unsettled = [];
    for (let entry = roughQueue.pop(); entry >= 0; entry = roughQueue.pop()) landmark.unsettled.push(entry);
    return work;
  }

  private advance(scale: Scale, most: number): number {
    const { entries, shift, terrain } = this;
    const { axes, hops, turnPrice, movement } = this.graph;
    const { open, costs } = terrain;
    const turn = scale.quantaIn(turnPrice);
    const long = movement.span > 1;
    const perAxis = (hops.length / axes) | 0;
    for (let taken = 0; taken < most; taken++) {
      const entry = roughQueue.pop();
      if (entry < 0) return taken;
      const cell = entry >> shift;
      const distance = entries[entry];
      for (let other = 1; other < axes; other++) this.lower(entry ^ other, distance + turn);
      if (open[cell] === 0) continue;
      for (let i = Math.imul(entry & (axes - 1), perAxis), end = i + perAxis; i < end; i++) {
        if (long && !this.staysInside(cell, hops[i])) continue;
        const next = (entry + SHIFTS[i]) | 0;
        const soonest = Math.min(distance + LEAST_QUANTA[i], FARTHEST);
        if (entries[next] <= soonest || open[next >> shift] === 0 || !isPassable(terrain, cell, hops[i])) continue;
        this.lower(
          next,
          costs === null
            ? soonest
            : distance + scale.quantaIn(this.graph.weightOf(terrain, hops[i].length, cell, next >> shift)),
        );
      }
    }
    return most;
  }

  private lower(entry: number, distance: number): void {
    const stored = Math.min(distance, FARTHEST);
    if (stored >= this.entries[entry]) return;
    this.entries[entry] = stored;
    roughQueue.push(entry, stored);
  }

  private inspectHop(landmarks: readonly Landmark[], cell: number, hop: Hop, axis: number): void {
    const { entries, shift, terrain } = this;
    const to = cell + hop.dy * terrain.stride + hop.dx;
    if (terrain.open[cell] === 0 || !this.staysInside(cell, hop)) return;
    if (terrain.open[to] === 0 || !isPassable(terrain, cell, hop)) return;
    const weight = this.graph.weightOf(terrain, hop.length, cell, to);
    for (const { offset, scale, unsettled } of landmarks) {
      if (scale === null) continue;
      const here = (cell << shift) + offset + axis;
      const there = (to << shift) + offset + axis;
      const lower = entries[here] < entries[there] ? here : there;
      const higher = here + there - lower;
      if (Math.min(entries[lower] + scale.quantaIn(weight), Math.max(FARTHEST, entries[lower])) < entries[higher])
        unsettled.push(lower);
    }
  }

  private staysInside(cell: number, { dx, dy }: Hop): boolean {
    const { x, y } = this.terrain.pointOf(cell);
    return isInside(this.terrain, x + dx, y + dy);
  }
}
