import type { Random } from "../rules/random.js";
import type { Graph } from "../timetable/graph.js";
import type { Journey } from "../timetable/interval-search.js";
import type { Path } from "../timetable/path.js";
import type { Deadline } from "./deadline.js";
import type { Distances } from "./distances.js";
import { Lacam } from "./lacam.js";
import { Pibt } from "./pibt.js";
import { schedule } from "./schedule.js";

/** Any plan, or `null` if there is none. All may wait while one unit turns, so `turnTicks` has no bearing on which. */
export function firstPlan(
  graph: Graph,
  journeys: readonly Journey[],
  distances: Distances,
  random: Random,
  deadline: Deadline,
): Path[] | null {
  const starts = Int32Array.from(journeys, ({ from }) => from);
  const goals = Int32Array.from(journeys, ({ to }) => to);
  const { alone } = distances;
  const ranking = goals.map((_, unit) => unit).sort((a, b) => alone[b] - alone[a] || a - b);
  const pibt = new Pibt(graph, goals, distances, random);
  for (let successors = 1000 + 10 * alone[ranking[0]]; ; successors *= 2) {
    const search = new Lacam(graph, pibt, starts, goals, ranking);
    const outcome = search.run(successors, deadline);
    if (outcome !== "unfinished") return outcome === "found" ? schedule(graph, journeys, search.ticks()) : null;
  }
}
