import type { Random } from "../rules/random.js";
import type { Graph } from "../timetable/graph.js";
import { IntervalSearch, type Journey } from "../timetable/interval-search.js";
import { arrivalOf, FOREVER, type Path } from "../timetable/path.js";
import { Reservations } from "../timetable/reservations.js";
import type { Distances } from "./distances.js";

export class Improver {
  readonly paths: Path[];
  private readonly journeys: readonly Journey[];
  private readonly distances: Distances;
  private readonly random: Random;
  private readonly reservations: Reservations;
  private readonly search: IntervalSearch;

  constructor(graph: Graph, journeys: readonly Journey[], distances: Distances, random: Random, paths: Path[]) {
    this.paths = paths;
    this.journeys = journeys;
    this.distances = distances;
    this.random = random;
    this.reservations = new Reservations(graph.cells);
    this.search = new IntervalSearch(graph, this.reservations);
    for (const [unit, path] of paths.entries()) this.reservations.add(unit, path, FOREVER);
  }

  improve(milliseconds: number): void {
    for (let unit = 0; unit < this.paths.length; unit++) this.replan(unit, () => false);
    const end = performance.now() + milliseconds;
    const isLate = (): boolean => performance.now() >= end;
    while (!isLate()) this.replan(this.random.below(this.paths.length), isLate);
  }

  private replan(unit: number, shouldStop: () => boolean): void {
    const { paths, reservations } = this;
    const old = paths[unit];
    reservations.remove(unit, old);
    paths[unit] = this.search.find(this.journeys[unit], this.distances.of[unit], arrivalOf(old), shouldStop) ?? old;
    reservations.add(unit, paths[unit], FOREVER);
  }
}
