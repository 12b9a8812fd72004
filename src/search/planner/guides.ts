import type { Guide, Guides } from "../problem/guide.js";
import { Need } from "../problem/needs.js";
import type { Problem } from "../problem/problem.js";
import type { Landmark } from "./distances.js";
import type { Landmarks } from "./landmarks.js";
import type { Ruler } from "./ruler.js";

/** A search reads this many landmarks. More would spare it fewer cells than they would cost. */
const ACTIVE = 4;

// For each ready landmark: the least and the greatest distance of a goal, and the bound that they give at the start.
const LEAST = /* @__PURE__ */ new Int32Array(16);
const MOST = /* @__PURE__ */ new Int32Array(16);
const BOUNDS = /* @__PURE__ */ new Float64Array(16);

/** Picks the landmarks that say most about a problem. */
export class LandmarkGuides implements Guides {
  /** How often its guides have been read. */
  readings: number = 0;
  readonly landmarks: Landmarks;

  constructor(landmarks: Landmarks) {
    this.landmarks = landmarks;
  }

  /** Landmarks know nothing of links, or of an end on a wall. A `turnCost` function may price a turn from the heading lower. */
  suits({ measures, needs, turning }: Problem): boolean {
    const { ready, distances } = this.landmarks;
    const applies = measures[0] === "cost" && (needs & (Need.OpenEnds | Need.Reverse | Need.Links)) === 0;
    return applies && ready.length > 0 && turning.least >= distances.network.turnPrice;
  }

  /** By how much one cell is further than another from a landmark, at most, as a cost. */
  lead(one: number, other: number): number {
    const { ready, distances } = this.landmarks;
    const { entries, shift } = distances;
    let most = 0;
    for (let i = 0; i < ready.length; i++) {
      const { offset, ruler } = ready[i];
      const ticks = entries[(one << shift) + offset] - entries[(other << shift) + offset];
      const cost = (ruler as Ruler).costOf(ticks);
      if (cost > most) most = cost;
    }
    return most;
  }

  /** A lower bound on the cost from one open cell to another. */
  between(from: number, to: number): number {
    const { ready, distances } = this.landmarks;
    const { entries, shift, terrain, network } = distances;
    let most = 0;
    for (let i = 0; i < ready.length; i++) {
      const { offset, ruler } = ready[i];
      const ticks = Math.abs(entries[(from << shift) + offset] - entries[(to << shift) + offset]);
      most = Math.max(most, ticks * (ruler as Ruler).unitOn(terrain, network));
    }
    // It compares the first axis of both, and a route may set off and arrive along another.
    return most - 2 * network.turnPrice + network.share * (terrain.costOf(to) - terrain.costOf(from));
  }

  guideFor(problem: Problem): Guide | null {
    const { view, starts, goals } = problem;
    if (goals.cells.length === 0 || !this.suits(problem)) return null;
    const { ready, distances } = this.landmarks;
    const { entries, shift, network } = distances;
    const start = view.cellAt(starts[0].x, starts[0].y) << shift;
    for (let i = 0; i < ready.length; i++) {
      const { offset, ruler } = ready[i];
      let least = 0xffff;
      let most = 0;
      for (let goal = 0; goal < goals.cells.length; goal++) {
        const first = (goals.cells[goal] << shift) + offset;
        for (let axis = 0; axis < network.axes; axis++) {
          least = Math.min(least, entries[first + axis]);
          most = Math.max(most, entries[first + axis]);
        }
      }
      const here = entries[start + offset];
      LEAST[i] = least;
      MOST[i] = most;
      BOUNDS[i] = (ruler as Ruler).costOf(Math.max(0, here - most, least - here));
    }
    return new LandmarkGuide(this, problem, bestOf(ready));
  }
}

/** The indexes of those with the greatest `BOUNDS` that share a ruler. The best stands in for any that are missing. */
function bestOf(ready: readonly Landmark[]): number[] {
  const chosen: number[] = [];
  while (chosen.length < ACTIVE) {
    let best = chosen.length === 0 ? 0 : chosen[0];
    for (let i = 0; i < ready.length; i++) {
      if (BOUNDS[i] > BOUNDS[best] && (chosen.length === 0 || ready[i].ruler === ready[chosen[0]].ruler)) best = i;
    }
    BOUNDS[best] = -1;
    chosen.push(best);
  }
  return chosen;
}

class LandmarkGuide implements Guide {
  private readonly owner: LandmarkGuides;
  private readonly entries: Uint16Array;
  private readonly shift: number;
  private readonly axisOf: Uint8Array;
  private readonly costs: Float64Array | null;
  /** For each active landmark: its offset, then the least and the greatest distance of a goal. */
  private readonly active: number[] = [];
  // These start as fractions, so that V8 makes the fields doubles.
  private readonly unit: number = 0.5;
  private readonly share: number = 0.5;
  private readonly goalCost: number = 0.5;

  constructor(owner: LandmarkGuides, { view, goals }: Problem, chosen: readonly number[]) {
    const { ready, distances } = owner.landmarks;
    const { costs } = view.terrain;
    this.owner = owner;
    this.entries = distances.entries;
    this.shift = distances.shift;
    this.axisOf = distances.network.axisOf;
    this.costs = costs;
    this.share = distances.network.share;
    this.unit = (ready[chosen[0]].ruler as Ruler).unitOn(view.terrain, distances.network);
    this.goalCost = costs === null ? 1 : goals.cells.reduce((least, cell) => Math.min(least, costs[cell]), Infinity);
    for (const i of chosen) this.active.push(ready[i].offset, LEAST[i], MOST[i]);
  }

  at(cell: number, facing: number): number {
    const { entries, active, costs } = this;
    const node = ((cell << this.shift) + this.axisOf[facing]) | 0;
    this.owner.readings++;
    let ticks = 0;
    for (let i = 0; i < 3 * ACTIVE; i += 3) {
      const distance = entries[(node + active[i]) | 0];
      // Each line takes the greater of two numbers, with no branch.
      let more = (active[i + 1] - distance - ticks) | 0;
      ticks = (ticks + (more & ~(more >> 31))) | 0;
      more = (distance - active[i + 2] - ticks) | 0;
      ticks = (ticks + (more & ~(more >> 31))) | 0;
    }
    return costs === null ? ticks * this.unit : ticks * this.unit + this.share * (this.goalCost - costs[cell]);
  }
}
