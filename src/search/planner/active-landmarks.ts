import type { Landmarks } from "./landmarks.js";
import type { Scale } from "./scale.js";

// For each active landmark: its offset, then the goal's distance from it. None is added twice, so there are at most 16.
const ACTIVE = /* @__PURE__ */ new Int32Array(2 * 16);

/**
 * A bound toward one goal with free turns, from a set of landmarks that grows as a search goes on (Goldberg and Werneck,
 * "Computing Point-to-Point Shortest Paths from External Memory", 2005). A short search reads one or two, and a long one
 * as many as help. The bound rises meanwhile, so only a search that expands a node again when it improves may use it.
 */
export class ActiveLandmarks {
  private end: number = 0;
  private scale: Scale | null = null;
  private readonly landmarks: Landmarks;
  private readonly entries: Uint16Array;
  private readonly shift: number;
  private readonly costs: Float64Array | null;
  private readonly goal: number;
  // These start as fractions, so that V8 makes the fields doubles.
  private unit: number = 0.5;
  private readonly share: number = 0.5;

  constructor(landmarks: Landmarks, goal: number) {
    const { entries, shift, terrain, graph } = landmarks.distances;
    this.landmarks = landmarks;
    this.entries = entries;
    this.shift = shift;
    this.costs = terrain.costs;
    this.share = graph.share;
    this.goal = goal;
  }

  /** Adds the landmark that says most about this cell, if that is more than the active ones say. */
  addBestAt(cell: number): void {
    const { entries, shift } = this;
    const { ready, distances } = this.landmarks;
    const [here, there] = [cell << shift, this.goal << shift];
    let best = -1;
    let most = this.quantaAt(cell);
    for (let i = 0; i < ready.length; i++) {
      const { offset, scale } = ready[i];
      const quanta = Math.abs(entries[here + offset] - entries[there + offset]);
      if (quanta > most && (this.scale === null || scale === this.scale)) {
        best = i;
        most = quanta;
      }
    }
    if (best < 0) return;
    const { offset, scale } = ready[best];
    this.scale = scale as Scale;
    this.unit = this.scale.unitOn(distances.terrain, distances.graph);
    ACTIVE[this.end++] = offset;
    ACTIVE[this.end++] = entries[there + offset];
  }

  at(cell: number): number {
    const { costs } = this;
    const bound = this.quantaAt(cell) * this.unit;
    return costs === null ? bound : bound + this.share * (costs[this.goal] - costs[cell]);
  }

  private quantaAt(cell: number): number {
    const { entries, end } = this;
    const first = cell << this.shift;
    let quanta = 0;
    for (let i = 0; i < end; i = (i + 2) | 0) {
      // The absolute difference and then the greater of two numbers, with no branch.
      const difference = (entries[first | ACTIVE[i]] - ACTIVE[i | 1]) | 0;
      const more = ((difference ^ (difference >> 31)) - (difference >> 31) - quanta) | 0;
      quanta = (quanta + (more & ~(more >> 31))) | 0;
    }
    return quanta;
  }
}
