import { allocate, checkScratch } from "../../model/limits.js";
import type { Graph } from "../timetable/graph.js";
import { DistanceTable, FARTHEST, type Heuristic, OpenDistance, UNREACHABLE } from "../timetable/heuristics.js";
import { ANY_ARRIVAL, IntervalSearch, type Journey } from "../timetable/interval-search.js";
import { ANY, arrivalOf, type Path } from "../timetable/path.js";
import { Reservations } from "../timetable/reservations.js";
import { Band, BandMaker } from "./band.js";
import type { Deadline } from "./deadline.js";

/** Tables may always have the first number of cells in all, and never more than the second. */
const FEW_CELLS = 2 ** 21;
const MOST_CELLS = 2 ** 27;
/** Between those, a table may have this many times the cells of a square as wide as the trip is long. */
const CELLS_PER_SQUARE = 32;

/** Each unit's distances to its goal: a table of the whole grid where that is affordable, and otherwise a band. */
export class Distances {
  readonly of: Heuristic[] = [];
  /** Each unit's arrival if it were alone. */
  readonly alone: Int32Array;
  bytes: number = 0;
  private readonly graph: Graph;
  private readonly journeys: readonly Journey[];
  private readonly search: IntervalSearch;
  private readonly bands: BandMaker;
  private readonly deadline: Deadline;

  constructor(graph: Graph, journeys: readonly Journey[], deadline: Deadline) {
    this.graph = graph;
    this.journeys = journeys;
    this.deadline = deadline;
    this.alone = new Int32Array(journeys.length);
    this.search = new IntervalSearch(graph, new Reservations(graph.cells));
    this.bands = new BandMaker(graph);
  }

  /** Returns false if some unit can't reach its goal even alone. */
  measure(): boolean {
    const { graph, journeys } = this;
    if (journeys.some(({ to }) => graph.open[to] === 0)) return false;
    const queue = this.areTablesAffordable() ? allocate(Int32Array, graph.cells) : null;
    const units = journeys.map((_, unit) => unit);
    for (const unit of units) {
      const journey = journeys[unit];
      const table = queue && new DistanceTable(graph, journey.to, queue);
      if (table !== null && table.at(journey.from) < FARTHEST) {
        this.of[unit] = table;
        this.bytes += 2 * graph.cells;
        const path = graph.rules.turnTicks === 1 ? this.pathAlone(journey, table) : null;
        this.alone[unit] = path === null ? table.at(journey.from) : arrivalOf(path);
      } else {
        const path = this.pathAlone(journey, table ?? new OpenDistance(graph, journey.to));
        if (path === null) return false;
        this.alone[unit] = arrivalOf(path);
        this.setBand(unit, path);
      }
      this.deadline.check();
    }
    return true;
  }

  /** Whether the unit can reach its goal from a cell. If so, its distances then cover that cell. */
  cover(unit: number, cell: number): boolean {
    const known = this.of[unit];
    if (known.at(cell) !== UNREACHABLE) return true;
    if (!(known instanceof Band)) return false;
    const { to } = this.journeys[unit];
    const journey = { from: cell, to, heading: ANY, startTick: 0, stay: true };
    const path = this.pathAlone(journey, new OpenDistance(this.graph, to));
    if (path === null) return false;
    this.bytes -= known.bytes;
    this.setBand(unit, path);
    return true;
  }

  private pathAlone(journey: Journey, heuristic: Heuristic): Path | null {
    return this.search.find(journey, heuristic, ANY_ARRIVAL, this.deadline.check);
  }

  private setBand(unit: number, path: Path): void {
    const band = this.bands.around(path);
    this.of[unit] = band;
    this.bytes += band.bytes;
    checkScratch(this.bytes);
  }

  private areTablesAffordable(): boolean {
    const { graph, journeys } = this;
    const cells = graph.cells * journeys.length;
    if (cells <= FEW_CELLS) return true;
    if (cells > MOST_CELLS || graph.cells > FEW_CELLS) return false;
    let squares = 0;
    for (const { from, to } of journeys) {
      const [start, goal] = [graph.rules.pointOf(from), graph.rules.pointOf(to)];
      squares += (start.x - goal.x) ** 2 + (start.y - goal.y) ** 2;
    }
    return cells <= CELLS_PER_SQUARE * squares;
  }
}
