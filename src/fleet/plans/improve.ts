import type { Path } from "../timetable/path.js";
import { Draft, totalOf } from "./draft.js";
import type { Job } from "./job.js";
import { Lacam } from "./lacam.js";
import { LaneDistances } from "./lane-distances.js";
import { NeighbourhoodSearch } from "./neighbourhoods.js";

/** The fixed effort, in expansions: so many for each tick of the lower bound, within these bounds. */
const EFFORT = 2;
const LEAST_EFFORT = 10_000;
const MOST_EFFORT = 200_000;
/** A plan that takes this many times the lower bound is made again, by distances that price traffic. */
const CONGESTED = 1.4;
/** The fixed effort includes one pass over the traffic if its tables have at most this many cells in all. */
const MOST_CELLS = 2 ** 24;
/** The further passes, and the share of `improveFor` that they may take. */
const PASSES = 3;
const SHARE = 0.4;
/** There is a plan already, so a pass gives up early. */
const LACAM_EFFORT = 0.5;
const LACAM_BYTES = 2 ** 28;
/** Simulated annealing: routes may grow by about this share of the mean delay at first, and by nothing at the end. */
const TEMPERATURE = 0.25;

/** The paths of the best plan found, by a fixed effort and then in this many milliseconds. */
export function improve(first: Draft, milliseconds: number): Path[] {
  const { job } = first;
  const lanes = new Lanes(job);
  const isSmall = job.graph.cells * job.journeys.length <= MOST_CELLS;
  let search = new NeighbourhoodSearch(lanes.improve(first, isSmall ? 1 : 0, () => false));
  const effort = Math.min(Math.max(EFFORT * job.lowerBound, LEAST_EFFORT), MOST_EFFORT);
  const isSpent = (): boolean => search.work >= effort;
  while (search.leastExcess > 0 && !isSpent()) search.attempt(0, isSpent);
  if (milliseconds === 0) return search.bestPaths;

  const began = performance.now();
  const shareUsed = (): number => (performance.now() - began) / milliseconds;
  const draft = lanes.improve(search.draft, PASSES, (done) => shareUsed() > SHARE * done);
  if (draft !== search.draft) search = new NeighbourhoodSearch(draft);
  const isLate = (): boolean => shareUsed() >= 1;
  for (let left = 1; search.leastExcess > 0 && left > 0; left = 1 - shareUsed()) {
    const temperature = (TEMPERATURE * left * search.leastExcess) / job.journeys.length;
    search.attempt(Math.floor(-temperature * Math.log((job.random.below(2 ** 20) + 1) / 2 ** 20)), isLate);
  }
  return search.bestPaths;
}

/** Makes congested plans again from the start. Each pass over the traffic builds on the one before. */
class Lanes {
  private readonly job: Job;
  private distances: LaneDistances | null = null;

  constructor(job: Job) {
    this.job = job;
  }

  /** A plan after at most so many passes, while they gain. `isLate` is told what share of the current pass is done. */
  improve(draft: Draft, passes: number, isLate: (done: number) => boolean): Draft {
    const { job } = this;
    let best = draft.paths;
    for (let pass = 0; pass < passes && job.distances.areTables && totalOf(best) > CONGESTED * job.lowerBound; pass++) {
      const paths = this.pass(pass === 0 ? isLate : () => isLate(1));
      if (paths === null || totalOf(paths) >= totalOf(best)) break;
      best = paths;
    }
    return best === draft.paths ? draft : new Draft(job, best);
  }

  private pass(isLate: (done: number) => boolean): Path[] | null {
    const { job } = this;
    const units = job.journeys.length;
    this.distances ??= new LaneDistances(job);
    for (let unit = 0; unit < units; unit++) {
      if (isLate(Math.min(1, 0.1 + unit / units))) return null;
      this.distances.reroute(unit);
    }
    const search = new Lacam(job, this.distances);
    return search.run(LACAM_EFFORT, LACAM_BYTES, () => isLate(1)) === "found" ? search.paths() : null;
  }
}
