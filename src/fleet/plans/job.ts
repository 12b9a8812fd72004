import type { Graph } from "../rules/graph.js";
import type { Random } from "../rules/random.js";
import type { Journey } from "../timetable/interval-search.js";
import type { Distances } from "./distances.js";

/** What every part of one call of `planFleet` reads. A unit is an index into `journeys`. */
export interface Job {
  readonly graph: Graph;
  readonly journeys: readonly Journey[];
  readonly distances: Distances;
  readonly random: Random;
  readonly lowerBound: number;
}
