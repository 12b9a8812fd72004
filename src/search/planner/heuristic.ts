import { FREE } from "../../model/turning.js";
import type { LandmarkHeuristic, LandmarkRequest, LandmarkSource } from "../problem/landmarks.js";
import { Need } from "../problem/needs.js";
import type { Landmark } from "./distances.js";
import type { Landmarks } from "./landmarks.js";
import type { Scale } from "./scale.js";

/** A search reads this many landmarks. More would spare it fewer cells than they would cost. */
const ACTIVE = 4;

// For each ready landmark: the least and the greatest distance of a goal, and the bound that they give at the start.
const LEAST = /* @__PURE__ */ new Int32Array(16);
const MOST = /* @__PURE__ */ new Int32Array(16);
const BOUNDS = /* @__PURE__ */ new Float64Array(16);

/** Picks the landmarks that say most about a problem. */
export class LandmarkChooser implements LandmarkSource {
  /** How often its heuristics have been read. */
  reads: number = 0;
  readonly landmarks: Landmarks;

  constructor(landmarks: Landmarks) {
    this.landmarks = landmarks;
  }

  /** Landmarks know nothing of links, or of an end on a wall. A `turnCost` function may price a turn from the heading lower. */
  appliesTo({ measures, needs, turning }: LandmarkRequest): boolean {
    const applies = measures[0] === "cost" && (needs & (Need.OpenEnds | Need.Reverse | Need.Links)) === 0;
    return applies && turning.least >= this.landmarks.distances.graph.turnPrice;
  }

  /** Whether landmarks apply, and some are ready. */
  suits(request: LandmarkRequest): boolean {
    return this.landmarks.ready.length > 0 && this.appliesTo(request);
  }

  /** By how much one cell is further than another from the landmark where they differ most, as a cost. It is negative if nearer. */
  furtherBy(one: number, other: number): number {
    const { ready, distances } = this.landmarks;
    const { entries, shift } = distances;
    let most = 0;
    for (let i = 0; i < ready.length; i++) {
      const { offset, scale } = ready[i];
      const cost = (entries[(one << shift) + offset] - entries[(other << shift) + offset]) * (scale as Scale).unit;
      if (Math.abs(cost) > Math.abs(most)) most = cost;
    }
    return most;
  }

  /** A lower bound on the cost from one open cell to another. */
  between(from: number, to: number): number {
    const { ready, distances } = this.landmarks;
    const { entries, shift, terrain, graph } = distances;
    let most = 0;
    for (let i = 0; i < ready.length; i++) {
      const { offset, scale } = ready[i];
      const quanta = Math.abs(entries[(from << shift) + offset] - entries[(to << shift) + offset]);
      most = Math.max(most, quanta * (scale as Scale).unitOn(terrain, graph));
    }
    // It compares the first axis of both, and a route may set off and arrive along another.
    return most - 2 * graph.turnPrice + graph.share * (terrain.costOf(to) - terrain.costOf(from));
  }

  heuristicFor(problem: LandmarkRequest): LandmarkHeuristic | null {
    const { view, starts, goals } = problem;
    if (goals.cells.length === 0 || !this.suits(problem)) return null;
    const { ready, distances } = this.landmarks;
    const { entries, shift, graph } = distances;
    const start = view.cellAt(starts[0].x, starts[0].y) << shift;
    for (let i = 0; i < ready.length; i++) {
      const { offset, scale } = ready[i];
      let least = 0xffff;
      let most = 0;
      for (let goal = 0; goal < goals.cells.length; goal++) {
        const first = (goals.cells[goal] << shift) + offset;
        for (let axis = 0; axis < graph.axes; axis++) {
          least = Math.min(least, entries[first + axis]);
          most = Math.max(most, entries[first + axis]);
        }
      }
      const here = entries[start + offset];
      LEAST[i] = least;
      MOST[i] = most;
      BOUNDS[i] = Math.max(0, here - most, least - here) * (scale as Scale).unit;
    }
    return new ChosenLandmarks(this, problem, bestOf(ready));
  }
}

/** The indexes of those with the greatest `BOUNDS` that share a scale. The best stands in for any that are missing. */
function bestOf(ready: readonly Landmark[]): number[] {
  const chosen: number[] = [];
  for (let scale: Scale | null = null; chosen.length < ACTIVE; scale = ready[chosen[0]].scale) {
    let best = chosen[0] ?? 0;
    for (let i = 0, most = -1; i < ready.length; i++) {
      if (BOUNDS[i] <= most || (scale !== null && ready[i].scale !== scale)) continue;
      best = i;
      most = BOUNDS[i];
    }
    BOUNDS[best] = -1;
    chosen.push(best);
  }
  return chosen;
}

class ChosenLandmarks implements LandmarkHeuristic {
  private readonly owner: LandmarkChooser;
  private readonly entries: Uint16Array;
  private readonly shift: number;
  private readonly axisOf: Uint8Array;
  private readonly costs: Float64Array | null;
  /** For each active landmark: its offset, then the least and the greatest distance of a goal. */
  private readonly active: number[] = [];
  // These start as fractions, so that V8 makes the fields doubles.
  private readonly unit: number = 0.5;
  private readonly share: number = 0.5;
  private readonly turnPrice: number = 0.5;
  private readonly goalCost: number = 0.5;

  constructor(owner: LandmarkChooser, { view, goals }: LandmarkRequest, chosen: readonly number[]) {
    const { ready, distances } = owner.landmarks;
    const { costs } = view.terrain;
    this.owner = owner;
    this.entries = distances.entries;
    this.shift = distances.shift;
    this.axisOf = distances.graph.axisOf;
    this.costs = costs;
    this.turnPrice = distances.graph.turnPrice;
    this.share = distances.graph.share;
    this.unit = (ready[chosen[0]].scale as Scale).unitOn(view.terrain, distances.graph);
    this.goalCost = costs === null ? 1 : goals.cells.reduce((least, cell) => Math.min(least, costs[cell]), Infinity);
    for (const i of chosen) this.active.push(ready[i].offset, LEAST[i], MOST[i]);
  }

  at(cell: number, facing: number): number {
    // A piece that may face any way does no worse than on the first axis after a turn.
    return facing === FREE ? this.onAxis(cell, 0) - this.turnPrice : this.onAxis(cell, this.axisOf[facing]);
  }

  private onAxis(cell: number, axis: number): number {
    const { entries, active, costs } = this;
    const node = ((cell << this.shift) + axis) | 0;
    this.owner.reads++;
    let quanta = 0;
    for (let i = 0; i < 3 * ACTIVE; i += 3) {
      const distance = entries[(node + active[i]) | 0];
      // Each line takes the greater of two numbers, with no branch.
      let more = (active[i + 1] - distance - quanta) | 0;
      quanta = (quanta + (more & ~(more >> 31))) | 0;
      more = (distance - active[i + 2] - quanta) | 0;
      quanta = (quanta + (more & ~(more >> 31))) | 0;
    }
    return costs === null ? quanta * this.unit : quanta * this.unit + this.share * (this.goalCost - costs[cell]);
  }
}
