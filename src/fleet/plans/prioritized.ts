// Prioritized planning (Erdmann and Lozano-Pérez, 1987): each unit in turn takes a route past those before it. Short
// trips go first, so that hardly any unit has to wait for its goal. A unit that finds no route sends those in its way
// back to the queue. It is not complete, but wherever there is room it comes close to the lower bound.

import { ANY_ARRIVAL } from "../timetable/interval-search.js";
import { arrivalOf, FOREVER } from "../timetable/path.js";
import { Draft } from "./draft.js";
import type { Job } from "./job.js";

/** The larger the job, up to this lower bound, the greedier the searches: a few percent longer, in half the time. */
const LARGE_JOB = 3_000_000;
const LEAST_GREED = 1 / 8;
/** A search gives up after this many expansions for each tick of its trip. Each setback doubles that, up to a limit. */
const EFFORT = 32;
const MOST_DOUBLINGS = 6;
/** A unit that comes to rest within this many ticks after another would pass counts as being in its way. */
const SOON = 20;

export class Prioritized {
  readonly draft: Draft;
  /** The units that have no route, with the next one last. */
  private readonly queue: number[];
  private readonly isRouted: Uint8Array;
  private readonly setbacks: Uint8Array;
  private failures: number = 0;

  constructor(job: Job) {
    const { journeys, distances, graph } = job;
    // Until its turn, a unit keeps its start for long enough to turn round and leave.
    const grace = 1 + graph.rules.mostTicksToStep;
    this.draft = new Draft(
      job,
      journeys.map(({ from, heading }) => [from, 0, heading]),
      grace,
    );
    this.draft.search.greed = Math.min(Math.max(job.lowerBound / LARGE_JOB, LEAST_GREED), 1);
    this.queue = journeys.map((_, unit) => unit).sort((a, b) => distances.alone[b] - distances.alone[a] || b - a);
    this.isRouted = new Uint8Array(journeys.length);
    this.setbacks = new Uint8Array(journeys.length);
  }

  /** Goes on up to so many expansions or failures in all. Returns whether every unit has a route. */
  run(expansions: number, failures: number, check: () => boolean): boolean {
    const { queue, draft } = this;
    const { paths, reservations, search, job } = draft;
    const { heuristics, alone } = job.distances;
    while (queue.length > 0 && this.failures < failures && search.expansions < expansions && !check()) {
      const unit = queue.pop() as number;
      const effort = EFFORT << (this.setbacks[unit] + 2 * job.graph.rules.turnTicks);
      const limit = search.expansions + effort * (alone[unit] + 64);
      reservations.remove(unit, paths[unit]);
      search.salt = job.random.next();
      const path = search.find(
        job.journeys[unit],
        heuristics[unit],
        ANY_ARRIVAL,
        () => check() || search.expansions > limit,
      );
      paths[unit] = path ?? [];
      reservations.add(unit, paths[unit], FOREVER);
      if (path === null) this.clearWay(unit);
      else this.isRouted[unit] = 1;
    }
    return queue.length === 0;
  }

  /** Takes away the routes of those that hem a unit in early on, or rest on its way. It goes again before them. */
  private clearWay(unit: number): void {
    const { draft } = this;
    const { from, to } = draft.job.journeys[unit];
    const early = 8 << this.setbacks[unit];
    const meet = (other: number, tick: number): boolean => {
      if (this.isRouted[other] === 1 && arrivalOf(draft.paths[other]) <= tick + SOON) this.postpone(other);
      else if (tick < early) this.dismiss(other);
      return true;
    };
    this.failures++;
    this.noteSetback(unit);
    draft.walk(unit, from, 0, meet);
    // If others need its goal for long, more will have come to rest by the time that it can arrive.
    const delay = draft.reservations.freeFrom(to) - draft.job.distances.alone[unit];
    if (delay > 0) draft.walk(unit, from, delay + early, meet);
    this.queue.push(unit);
  }

  /** The unit goes last. Until then it keeps its way to its goal, so that it isn't hemmed in itself. */
  private postpone(unit: number): void {
    const { paths, reservations } = this.draft;
    reservations.remove(unit, paths[unit]);
    reservations.add(unit, paths[unit], arrivalOf(paths[unit]) + 1);
    this.noteSetback(unit);
    this.queue.unshift(unit);
    this.isRouted[unit] = 0;
  }

  /** The unit gives up all that it has reserved. If that was a route, it goes again soon. */
  private dismiss(unit: number): void {
    const { paths, reservations } = this.draft;
    reservations.remove(unit, paths[unit]);
    paths[unit] = [];
    if (this.isRouted[unit] === 1) this.queue.push(unit);
    this.isRouted[unit] = 0;
  }

  private noteSetback(unit: number): void {
    this.setbacks[unit] = Math.min(this.setbacks[unit] + 1, MOST_DOUBLINGS);
  }
}
