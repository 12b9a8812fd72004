// What a planner adds to a query. `planner/` implements it, so that a bundle without `prepare` has none of that code.

import type { Point } from "../../model/point.js";
import type { Turning } from "../../model/turning.js";
import type { View } from "../view/view.js";
import type { Goals } from "./goals.js";
import type { Measure } from "./options.js";

/** A consistent heuristic for the cost from an open cell to the goals, which knows of walls and terrain. */
export interface LandmarkHeuristic {
  /** `facing` is one of the piece's directions, or `FREE`. */
  at(cell: number, facing: number): number;
}

/** The parts of a problem that bear on the choice of landmarks. */
export interface LandmarkRequest {
  readonly view: View;
  readonly starts: readonly Point[];
  readonly goals: Goals;
  readonly measures: readonly Measure[];
  readonly turning: Turning;
  readonly needs: number;
}

export interface LandmarkSource {
  /** Null where the landmarks have nothing to add. */
  heuristicFor(request: LandmarkRequest): LandmarkHeuristic | null;
}
