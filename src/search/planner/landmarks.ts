// A* with landmarks, or ALT (Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory", 2005). If one
// cell is further than another from a landmark, the way between them is at least the difference.
//
// That needs only that no hop changes a stored distance by more than its weight. A new wall or a dearer cell keeps that
// true, and merely weakens the bounds, so landmarks are measured afresh by turns. An opening or a cheaper cell can break
// it. The landmark is then out of use until Dijkstra's search has lowered its distances again.

import type { Terrain } from "../../model/terrain.js";
import { Distances, type Landmark } from "./distances.js";
import type { LandmarkGraph } from "./graph.js";
import { chooseScale, type Scale } from "./scale.js";
import { Selection } from "./selection.js";

/** The cells of one step in a pass over the map. */
const BATCH = 5120;
/** The work of passing over a cell, where that of settling an entry is 1. */
const PASSING = 0.25;
/** Most edits are settled within this much work, which is never put off. */
const QUICK = 48;
/** Room for the two ends of the map to lie further apart than either does from the first landmark. */
const MARGIN = 1.3;

interface Kept extends Landmark {
  /** The edits since it was measured, any of which may have weakened it. Infinity once its distances are lost. */
  staleEdits: number;
}

/** A planner's landmarks, and the work that keeps them admissible. Work is counted in entries settled. */
export class Landmarks {
  readonly distances: Distances;
  /** Those that a search may use now. */
  ready: readonly Landmark[] = [];
  /** The work that measuring all of them took. */
  readonly wholeWork: number;
  private readonly all: readonly Kept[];
  private revision: number;
  private scale: Scale;
  /** The landmark that is being measured afresh, and the steps of that. Each gives the work that it did. */
  private renewal: { readonly landmark: Kept; readonly steps: Generator<number, void> } | null = null;
  private renewals: number = 0;
  private budget: number = Infinity;

  constructor(terrain: Terrain, graph: LandmarkGraph) {
    const { axes } = graph;
    this.distances = new Distances(terrain, graph);
    this.all = Array.from({ length: (1 << this.distances.shift) / axes }, (_, i) => ({
      offset: i * axes,
      scale: null,
      unsettled: [],
      staleEdits: 0,
    }));
    this.revision = terrain.revision;
    // A first, coarse landmark shows how wide the map is, and where its far end lies. It is then measured again.
    this.scale = chooseScale(terrain, graph, Infinity);
    let work = 0;
    for (const landmark of [...this.all.slice(-1), ...this.all]) {
      for (const done of this.renew(landmark)) work += done;
    }
    this.wholeWork = work;
    this.ready = this.all;
  }

  get count(): number {
    return this.all.length;
  }

  /** The most edits that any landmark has seen since it was measured. */
  get staleEdits(): number {
    return this.all.reduce((most, { staleEdits }) => Math.max(most, staleEdits), 0);
  }

  /** Whether any landmark is out of use, other than by its own turn for renewal. */
  get someAreOutOfUse(): boolean {
    return (
      this.ready.length + +(this.renewal !== null && this.renewal.landmark.staleEdits < Infinity) < this.all.length
    );
  }

  /** Takes in the edits since the last call, and returns their number. It is Infinity if the log has lost some. */
  follow(terrain: Terrain): number {
    const { distances, all } = this;
    const edits =
      terrain === distances.terrain && terrain.remembers(this.revision) ? terrain.revision - this.revision : Infinity;
    if (edits === 0) return 0;
    distances.terrain = terrain;
    if (edits === Infinity) {
      for (const landmark of all) this.discard(landmark);
    } else {
      for (let revision = this.revision; revision < terrain.revision; revision++) {
        const cell = terrain.editedAt(revision);
        if (terrain.open[cell] === 1) distances.inspect(all, cell);
      }
    }
    this.revision = terrain.revision;
    for (const landmark of all) {
      const { length } = landmark.unsettled;
      landmark.staleEdits += edits;
      if (length > BATCH + terrain.open.length / 32) this.discard(landmark);
      else if (length > 0 && length <= QUICK * edits) distances.settle(landmark, QUICK * edits);
    }
    this.listReady();
    return edits;
  }

  /**
   * Does about this much work, and returns how much. It brings back the landmarks that are out of use, in a fixed order,
   * so that under more edits than it can follow a few stay ready. Only then it renews those that have seen `leastStale` edits.
   */
  repair(budget: number, leastStale: number): number {
    this.budget = budget;
    while (this.budget > 0) {
      const work = this.step(leastStale);
      if (work < 0) break;
      this.budget -= work;
    }
    this.listReady();
    return budget - this.budget;
  }

  /** Returns the work done, or -1 if there is none to do. */
  private step(leastStale: number): number {
    const unsettled = this.all.find((landmark) => landmark.unsettled.length > 0);
    // Taking up a search again costs a little for each of its entries, so it then goes on for several times as many.
    if (unsettled) return this.distances.settle(unsettled, Math.max(this.budget, 8 * unsettled.unsettled.length));
    if (this.renewal === null) {
      const stalest = this.all.reduce((most, landmark) => (landmark.staleEdits > most.staleEdits ? landmark : most));
      if (stalest.staleEdits < leastStale) return -1;
      this.renewal = { landmark: stalest, steps: this.renew(stalest) };
    }
    const { done, value } = this.renewal.steps.next();
    if (done) this.renewal = null;
    return value ?? 0;
  }

  private *renew(landmark: Kept): Generator<number, void> {
    const { distances } = this;
    const cells = distances.terrain.open.length;
    landmark.scale = null;
    const selection = new Selection(distances, this.all, this.renewals++);
    for (let from = 0; from < cells; from += BATCH) {
      const to = Math.min(cells, from + BATCH);
      selection.cover(from, to);
      distances.clear(landmark, from, to);
      yield PASSING * (to - from);
    }
    if (selection.widest > 0) {
      const present = this.renewals === 2 ? undefined : this.scale;
      this.scale = chooseScale(distances.terrain, distances.graph, MARGIN * selection.widest, present);
    }
    landmark.scale = this.scale;
    const { staleEdits } = landmark;
    for (const cell of selection.bestCells()) {
      distances.placeAt(landmark, cell);
      if (landmark.unsettled.length > 0) yield distances.settle(landmark, this.budget);
    }
    landmark.staleEdits = staleEdits === Infinity ? 0 : landmark.staleEdits - staleEdits;
  }

  private discard(landmark: Kept): void {
    landmark.scale = null;
    landmark.unsettled = [];
    landmark.staleEdits = Infinity;
    if (this.renewal?.landmark === landmark) this.renewal = null;
  }

  private listReady(): void {
    this.ready = this.all.filter(({ scale, unsettled }) => scale !== null && unsettled.length === 0);
  }
}
