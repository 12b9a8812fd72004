// Lazy constraints addition search (LaCAM; Okumura, 2023): depth first over configurations, where PIBT makes one
// successor at a time. Each time the search comes back to a configuration, it forces other moves on the first few
// units, and in the end on all of them. So it meets every successor, and is complete. It treats turns as free, which
// changes no answer, since all may wait while one unit turns.

import type { Graph } from "../rules/graph.js";
import type { Path } from "../timetable/path.js";
import { Configurations } from "./configurations.js";
import type { Job } from "./job.js";
import { type Guide, Pibt } from "./pibt.js";
import { schedule } from "./schedule.js";

// After a record's cells come the units in order of priority, and then these fields.
const PARENT = 0;
/** How many units the next successor forces, or `EXHAUSTED`. */
const FORCED = 1;
/** Where the record's constraint begins in `constraints`, once it forces any unit. */
const CONSTRAINT = 2;
const FIELDS = 3;
const EXHAUSTED = -1;

/** The clock is read after about this many moves of units. */
const MOVES_PER_CHECK = 2048;

/** What a number takes in an array that grows by copying. */
const BYTES_PER_NUMBER = 20;

export type Outcome = "found" | "impossible" | "unfinished" | "full";

export class Lacam {
  private readonly job: Job;
  private readonly graph: Graph;
  private readonly pibt: Pibt;
  private readonly goals: Int32Array;
  /** The units in the order that settles ties of priority: the longest trip first. */
  private readonly ranking: Int32Array;
  private readonly known: Configurations;
  /** A constraint has a number for each forced unit: which of its moves it makes next. */
  private readonly constraints: number[] = [];
  private readonly stack: number[] = [];
  private last: number = -1;
  private tries: number = 0;

  constructor(job: Job, guide: Guide) {
    const { graph, journeys } = job;
    const { alone } = job.distances;
    this.job = job;
    this.graph = graph;
    this.goals = Int32Array.from(journeys, ({ to }) => to);
    this.pibt = new Pibt(graph, this.goals, guide, job.random);
    this.ranking = alone.map((_, unit) => unit).sort((a, b) => alone[b] - alone[a] || a - b);
    this.known = new Configurations(journeys.length, journeys.length + FIELDS);
    this.visit(
      Int32Array.from(journeys, ({ from }) => from),
      -1,
      this.ranking,
      0,
    );
  }

  /** Whether most successors are ones that it has met before. */
  get isRevisiting(): boolean {
    return 4 * this.known.size < this.tries;
  }

  /** An effort of 1 tries several times as many successors as a plan is likely to have ticks. */
  run(effort: number, mostBytes: number, shouldStop: () => boolean): Outcome {
    const { known, constraints, stack } = this;
    const period = Math.ceil(MOVES_PER_CHECK / this.goals.length);
    const end = this.tries + effort * (1000 + 10 * this.job.distances.alone[this.ranking[0]]);
    for (; this.last < 0; this.tries++) {
      if (stack.length === 0) return "impossible";
      if (known.bytes + BYTES_PER_NUMBER * (constraints.length + stack.length) > mostBytes) return "full";
      if (this.tries >= end || (this.tries % period === 0 && shouldStop())) return "unfinished";
      this.advance();
    }
    return "found";
  }

  /** The plan that was found. */
  paths(): Path[] {
    const { known } = this;
    const units = this.goals.length;
    const ticks: Int32Array[] = [];
    for (let each = this.last; each >= 0; ) {
      const [chunk, at] = [known.chunkOf(each), known.offsetOf(each)];
      ticks.push(chunk.subarray(at, at + units));
      each = chunk[at + 2 * units + PARENT];
    }
    return schedule(this.graph, this.job.journeys, ticks.reverse());
  }

  private advance(): void {
    const { known, pibt, stack } = this;
    const units = this.goals.length;
    const current = stack[stack.length - 1];
    const chunk = known.chunkOf(current);
    const at = known.offsetOf(current);
    if (chunk[at + 2 * units + FORCED] === EXHAUSTED) {
      stack.pop();
      return;
    }
    pibt.begin(chunk, at);
    if (!this.constrain(chunk, at)) return;
    for (let i = 0; i < units; i++) if (!pibt.decide(chunk[at + units + i])) return;
    this.visit(pibt.next, current, chunk, at + units);
  }

  /**
   * Forces the moves of the record's constraint, and counts on to the next, as an odometer does. Where a move collides,
   * it returns false, and skips all constraints that begin alike.
   */
  private constrain(chunk: Int32Array, at: number): boolean {
    const { graph, constraints } = this;
    const units = this.goals.length;
    const fields = at + 2 * units;
    const forced = chunk[fields + FORCED];
    const first = chunk[fields + CONSTRAINT];
    let made = 0;
    for (; made < forced; made++) {
      const unit = chunk[at + units + made];
      const count = graph.successors(chunk[at + unit]);
      const move = constraints[first + made];
      if (!this.pibt.force(unit, move === count ? chunk[at + unit] : graph.found[move])) break;
    }
    for (let place = Math.min(made, forced - 1); place >= 0; place--) {
      if (constraints[first + place]++ < graph.successors(chunk[at + chunk[at + units + place]]))
        return made === forced;
      constraints[first + place] = 0;
    }
    chunk[fields + FORCED] = forced === units ? EXHAUSTED : forced + 1;
    // The room for a constraint doubles.
    if (forced < units && (forced & (forced - 1)) === 0) {
      chunk[fields + CONSTRAINT] = constraints.length;
      for (let place = Math.max(1, Math.min(units, 2 * forced)); place > 0; place--) constraints.push(0);
    }
    return made === forced;
  }

  /** Goes on from a configuration. `order` has, from `orderAt`, the units by their priority in the tick before. */
  private visit(cells: Int32Array, parent: number, order: Int32Array, orderAt: number): void {
    const { known, goals, ranking } = this;
    const units = goals.length;
    const size = known.size;
    const configuration = known.intern(cells);
    const chunk = known.chunkOf(configuration);
    const at = known.offsetOf(configuration) + units;
    if (configuration !== parent && chunk[at + units + FORCED] !== EXHAUSTED) this.stack.push(configuration);
    if (configuration < size) return;
    chunk[at + units + PARENT] = parent;
    // The longer a unit has been off its goal, the higher its priority.
    let place = at;
    for (let i = 0; i < units; i++) {
      const unit = order[orderAt + i];
      if (cells[unit] !== goals[unit]) chunk[place++] = unit;
    }
    if (place === at) this.last = configuration;
    for (let i = 0; i < units; i++) if (cells[ranking[i]] === goals[ranking[i]]) chunk[place++] = ranking[i];
  }
}
