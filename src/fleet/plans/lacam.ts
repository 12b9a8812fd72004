// Lazy constraints addition search (LaCAM; Okumura, 2023): depth first over configurations, where PIBT makes one
// successor at a time. Each time the search comes back to a configuration, it forces other moves on the first few units,
// and in the end on all of them. So it meets every successor, and is complete.

import { MAX_SCRATCH_BYTES } from "../../model/limits.js";
import type { Graph } from "../timetable/graph.js";
import { Configurations } from "./configurations.js";
import type { Deadline } from "./deadline.js";
import type { Pibt } from "./pibt.js";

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

export type Outcome = "found" | "impossible" | "unfinished";

export class Lacam {
  private readonly graph: Graph;
  private readonly pibt: Pibt;
  private readonly goals: Int32Array;
  private readonly ranking: Int32Array;
  private readonly known: Configurations;
  /** A constraint has a number for each forced unit: which of its moves it makes next. */
  private readonly constraints: number[] = [];
  private readonly stack: number[] = [];
  private last: number = -1;

  /** `ranking` has the units in the order that settles ties of priority. */
  constructor(graph: Graph, pibt: Pibt, starts: Int32Array, goals: Int32Array, ranking: Int32Array) {
    this.graph = graph;
    this.pibt = pibt;
    this.goals = goals;
    this.ranking = ranking;
    this.known = new Configurations(goals.length, goals.length + FIELDS);
    this.visit(starts, -1, ranking, 0);
  }

  get bytes(): number {
    return this.known.bytes + 12 * (this.constraints.length + this.stack.length);
  }

  /** Tries at most this many successors. */
  run(successors: number, deadline: Deadline): Outcome {
    const period = Math.ceil(MOVES_PER_CHECK / this.goals.length);
    for (let count = 1; this.last < 0; count++) {
      if (this.stack.length === 0) return "impossible";
      if (count > successors || this.bytes > MAX_SCRATCH_BYTES / 3) return "unfinished";
      if (count % period === 0) deadline.check();
      this.advance();
    }
    return "found";
  }

  /** The cells of all units at each tick of the plan that was found. */
  ticks(): Int32Array[] {
    const { known } = this;
    const units = this.goals.length;
    const ticks: Int32Array[] = [];
    for (let each = this.last; each >= 0; ) {
      const [chunk, at] = [known.chunkOf(each), known.offsetOf(each)];
      ticks.push(chunk.subarray(at, at + units));
      each = chunk[at + 2 * units + PARENT];
    }
    return ticks.reverse();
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
