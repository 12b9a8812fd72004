import { IntervalSearch } from "../timetable/interval-search.js";
import { arrivalOf, FOREVER, type Path } from "../timetable/path.js";
import { Reservations } from "../timetable/reservations.js";
import type { Job } from "./job.js";

export function totalOf(paths: readonly Path[]): number {
  return paths.reduce((sum, path) => sum + arrivalOf(path), 0);
}

/** A plan in the making: a path for each unit, their reservations, and a search among those. */
export class Draft {
  readonly job: Job;
  readonly paths: Path[];
  readonly reservations: Reservations;
  readonly search: IntervalSearch;

  /** It reserves each path, and its last cell until just before `until`. */
  constructor(job: Job, paths: Path[], until: number = FOREVER) {
    this.job = job;
    this.paths = paths;
    this.reservations = new Reservations(job.graph.cells, () => job.distances.bytes);
    this.search = new IntervalSearch(job.graph, this.reservations);
    for (const [unit, path] of paths.entries()) this.reservations.add(unit, path, until);
  }

  /**
   * Walks a random shortest way toward a unit's goal, from a cell at a tick, and tells `meet` of each other unit that
   * it would collide with. It ends once that returns false.
   */
  walk(unit: number, from: number, startTick: number, meet: (other: number, tick: number) => boolean): void {
    const { reservations } = this;
    const { graph, distances, random } = this.job;
    const heuristic = distances.heuristics[unit];
    for (let cell = from, tick = startTick + 1, shift = 0; ; tick++) {
      const distance = heuristic.at(cell);
      let count = 0;
      let next = 0;
      for (let i = graph.successors(cell) - 1; i >= 0; i--) {
        const to = graph.found[i];
        if (heuristic.at(to) >= distance) continue;
        const isStraight = graph.rules.turnTicks === 1 && to - cell === shift;
        if (isStraight || random.below(++count) === 0) next = to;
        if (isStraight) break;
      }
      if (next === 0) return;
      if (cell !== from && next - cell !== shift) tick += graph.rules.turnTicks;
      const other = reservations.ownerAt(next, reservations.hasMove(next, cell, tick) ? tick - 1 : tick);
      if (other >= 0 && other !== unit && !meet(other, tick)) return;
      shift = next - cell;
      cell = next;
    }
  }
}
