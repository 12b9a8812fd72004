import { checkScratch, MAX_SCRATCH_BYTES } from "../../model/limits.js";
import type { Deadline } from "./deadline.js";
import { Draft } from "./draft.js";
import type { Job } from "./job.js";
import { Lacam } from "./lacam.js";
import { Prioritized } from "./prioritized.js";

/** With units on this share of the cells, prioritized planning rarely succeeds, so it waits until LaCAM is stuck. */
const PACKED = 0.3;

/** What prioritized planning may spend before LaCAM begins. On a large job that takes about as long as LaCAM. */
function expansionsFor({ lowerBound, graph }: Job): number {
  return Math.min(8 * lowerBound + 4000, 3 * lowerBound + 1_000_000) * (1 + graph.rules.turnTicks);
}

/** Any plan, or `null` if there is none. Prioritized planning makes the better plans, and LaCAM is complete. */
export function firstPlan(job: Job, deadline: Deadline): Draft | null {
  const { graph, journeys, distances } = job;
  const expansions = expansionsFor(job);
  // Past this many units with no route, it is unlikely to finish.
  const failures = 8 + (journeys.length >> 6);
  const prioritized = new Prioritized(job);
  const isPacked = journeys.length > PACKED * graph.cells;
  if (!isPacked && prioritized.run(expansions, failures, deadline.check)) return prioritized.draft;
  // A search that has just been dropped may still be in memory beside the next.
  const mostBytes = (): number => (MAX_SCRATCH_BYTES - distances.bytes - prioritized.draft.reservations.bytes) / 3;
  let search = new Lacam(job, distances);
  for (let effort = 1; ; effort *= 2) {
    const outcome = search.run(effort, mostBytes(), deadline.check);
    if (outcome === "impossible") return null;
    if (outcome === "found") {
      const isRouted = !isPacked && prioritized.run(4 * expansions, failures, () => false);
      return isRouted ? prioritized.draft : new Draft(job, search.paths());
    }
    if (prioritized.run(4 * effort * expansions, 4 * effort * failures, deadline.check)) return prioritized.draft;
    // Once memory is full only a lucky new start can end the search, and that needs a time limit.
    if (outcome === "full" && deadline.limit === Infinity) checkScratch(Infinity);
    // One that keeps meeting new configurations is mostly stuck by bad luck, and one that doesn't is nearing its end.
    if (outcome === "full" || !search.isRevisiting) search = new Lacam(job, distances);
  }
}
