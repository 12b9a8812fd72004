import { allocate, checkScratch } from "../../model/limits.js";
import type { Graph } from "../rules/graph.js";
import { Enclosure } from "../timetable/enclosure.js";
import { FARTHEST, type Heuristic, movesTo, OpenDistance, UNREACHABLE } from "../timetable/heuristics.js";
import { ANY_ARRIVAL, IntervalSearch, type Journey } from "../timetable/interval-search.js";
import { ANY, arrivalOf, ENTRY, type Path } from "../timetable/path.js";
import { Reservations } from "../timetable/reservations.js";
import { Band, BandMaker } from "./band.js";
import type { Deadline } from "./deadline.js";
import { checkTotal } from "./limits.js";
import type { Guide } from "./pibt.js";

/** The most cells of one table, and of all. */
const MOST_CELLS = 2 ** 19;
const MOST_CELLS_IN_ALL = 2 ** 27;
/** On the mean, a table may have this many cells, and this many for each of a square as wide as its trip is long. */
const FREE_CELLS = 2 ** 13;
const CELLS_PER_SQUARE = 32;

/** Each unit's distances to its goal: a table of the whole grid where that is affordable, and otherwise a band. */
export class Distances implements Guide {
  /** For searches of a whole path. A unit that no wall delays needs no band for those. */
  readonly heuristics: Heuristic[] = [];
  readonly of: Heuristic[] = [];
  /** Each unit's arrival if it were alone. */
  readonly alone: Int32Array;
  /** Their sum. */
  lowerBound: number = 0;
  /** Whether every unit has a table of its true distances. */
  areTables: boolean = true;
  bytes: number = 0;
  private readonly graph: Graph;
  private readonly journeys: readonly Journey[];
  private readonly search: IntervalSearch;
  private readonly bands: BandMaker;
  private readonly emptyBand: Band = new Band(0);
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
    if (!this.measureUnit(0, queue)) return false;
    // A trip with just one end that leads to the first goal is the likeliest to be impossible, so it goes first.
    const isCutOff = (cell: number): boolean => this.heuristics[0].at(cell) === UNREACHABLE;
    const isSuspect = ({ from, to }: Journey): boolean => queue !== null && isCutOff(from) !== isCutOff(to);
    const others = [...journeys.keys()].slice(1).sort((a, b) => +isSuspect(journeys[b]) - +isSuspect(journeys[a]));
    return others.every((unit) => this.measureUnit(unit, queue));
  }

  cover(unit: number, cell: number): boolean {
    const known = this.of[unit];
    if (known.at(cell) !== UNREACHABLE) return true;
    if (!(known instanceof Band)) return false;
    const { to } = this.journeys[unit];
    const journey = { from: cell, to, heading: ANY, startTick: 0, stay: true };
    const path = this.pathAlone(journey, new OpenDistance(this.graph, to));
    this.deadline.check();
    if (path === null) return false;
    if (known !== this.heuristics[unit] && known !== this.emptyBand) this.bytes -= known.bytes;
    this.of[unit] = this.bandAround(path);
    return true;
  }

  private measureUnit(unit: number, queue: Int32Array | null): boolean {
    const { graph } = this;
    const journey = this.journeys[unit];
    this.deadline.check();
    const heuristic = queue ? movesTo(graph, journey.to, queue) : new OpenDistance(graph, journey.to);
    const distance = heuristic.at(journey.from);
    const isExact = queue !== null && distance < FARTHEST;
    this.areTables &&= isExact;
    this.heuristics[unit] = heuristic;
    this.of[unit] = isExact ? heuristic : this.emptyBand;
    if (queue !== null) this.bytes += 2 * graph.cells;
    this.alone[unit] = distance;
    if (!isExact || graph.rules.turnTicks === 1) {
      const path = this.pathAlone(journey, heuristic);
      if (path === null) return false;
      this.alone[unit] = arrivalOf(path);
      if (!isExact && movesOf(path) > distance) this.heuristics[unit] = this.of[unit] = this.bandAround(path);
    }
    this.lowerBound += this.alone[unit];
    checkTotal(this.lowerBound);
    return true;
  }

  private pathAlone(journey: Journey, heuristic: Heuristic): Path | null {
    const enclosure = new Enclosure(this.graph, journey.from, journey.to);
    return this.search.find(journey, heuristic, ANY_ARRIVAL, () => this.deadline.check() || enclosure.advance());
  }

  private bandAround(path: Path): Band {
    const band = this.bands.around(path);
    this.bytes += band.bytes;
    checkScratch(this.bytes);
    return band;
  }

  private areTablesAffordable(): boolean {
    const { graph, journeys } = this;
    const cells = graph.cells * journeys.length;
    if (graph.cells > MOST_CELLS || cells > MOST_CELLS_IN_ALL) return false;
    let squares = 0;
    for (const { from, to } of journeys) {
      const [start, goal] = [graph.rules.pointOf(from), graph.rules.pointOf(to)];
      squares += (start.x - goal.x) ** 2 + (start.y - goal.y) ** 2;
    }
    return cells <= FREE_CELLS * journeys.length + CELLS_PER_SQUARE * squares;
  }
}

function movesOf(path: Path): number {
  let moves = 0;
  for (let at = ENTRY; at < path.length; at += ENTRY) if (path[at] !== path[at - ENTRY]) moves++;
  return moves;
}
