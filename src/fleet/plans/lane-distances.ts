// Distances that price the other units' traffic, after Chen et al., "Traffic Flow Optimisation for Lifelong Multi-Agent
// Path Finding" (2024). Each unit in turn takes its cheapest way, where a step costs more for each unit that takes it
// the other way. So corridors become one-way lanes, and PIBT meets far fewer units head on.

import { allocate } from "../../model/limits.js";
import { queue } from "../../queues/bucket-queue.js";
import { lowestBit } from "../rules/graph.js";
import { DistanceTable, FARTHEST } from "../timetable/heuristics.js";
import { FOREVER } from "../timetable/path.js";
import type { Job } from "./job.js";
import type { Guide } from "./pibt.js";

/** The cost of a step, and the most that the traffic against it adds, at 1 for each unit. */
const STEP = 8;
const MOST_AGAINST = 100;
/** What a cell adds if another unit is likely to have come to rest on it by then. */
const PARKED = 16;
/** This near its goal a unit ignores the traffic, or it would go far round each time that it is pushed aside. */
const NEAR = 6;

/** Every unit must have a table of its true distances. */
export class LaneDistances implements Guide {
  readonly of: DistanceTable[] = [];
  private readonly job: Job;
  /** For each cell and heading, the units whose way leaves it in that heading. */
  private readonly flows: Int32Array;
  /** Each unit's places in `flows`. */
  private readonly ways: number[][];
  /** For each cell, the first tick at which a unit could be at rest there. */
  private readonly restsFrom: Int32Array;
  /** The next cell of the cheapest way from each cell. */
  private readonly onward: Int32Array;

  constructor(job: Job) {
    const { cells, rules } = job.graph;
    this.job = job;
    this.flows = allocate(Int32Array, cells * rules.headings);
    this.ways = job.journeys.map(() => []);
    this.restsFrom = allocate(Int32Array, cells).fill(FOREVER);
    this.onward = allocate(Int32Array, cells);
    for (const [unit, { to }] of job.journeys.entries()) this.restsFrom[to] = job.distances.alone[unit] + 1;
  }

  cover(unit: number, cell: number): boolean {
    return this.job.distances.cover(unit, cell);
  }

  /** Prices a unit's ways by the traffic as it is now, and moves it to the cheapest. */
  reroute(unit: number): void {
    const { flows, onward } = this;
    const { graph, journeys } = this.job;
    const { from, to } = journeys[unit];
    const way = this.ways[unit];
    for (const step of way) flows[step]--;
    way.length = 0;
    this.of[unit] ??= new DistanceTable(graph.cells);
    this.price(unit, this.of[unit].values.fill(0));
    for (let cell = from; cell !== to; cell = onward[cell]) {
      const heading = graph.headingOf(cell, onward[cell]);
      if (heading >= 0) way.push(cell * graph.rules.headings + heading);
    }
    for (const step of way) flows[step]++;
  }

  /** Dijkstra's search back from the goal. */
  private price(unit: number, values: Uint16Array): void {
    const { flows, restsFrom } = this;
    const { graph, journeys, distances } = this.job;
    const { offsets, links } = graph;
    const { headings, opposites } = graph.rules;
    const plain = distances.heuristics[unit];
    const alone = distances.alone[unit];
    values[journeys[unit].to] = 1;
    queue.reset(STEP);
    queue.push(journeys[unit].to, 1);
    for (let cell = queue.pop(); cell >= 0; cell = queue.pop()) {
      if (values[cell] < queue.key) continue;
      const distance = plain.at(cell);
      const isNear = distance < NEAR;
      const isParked = !isNear && restsFrom[cell] <= alone - distance;
      const value = values[cell] + STEP + (isParked ? PARKED : 0);
      for (let steps = graph.entering(cell); steps !== 0; steps &= steps - 1) {
        const heading = lowestBit(steps);
        const from = cell - offsets[heading];
        if (values[from] !== 0 && values[from] <= value) continue;
        const against = isNear ? 0 : flows[cell * headings + opposites[heading]];
        this.relax(values, from, cell, value + Math.min(against, MOST_AGAINST));
      }
      if (links === null) continue;
      for (const { from } of links.at(cell, -1)) if (graph.open[from] === 1) this.relax(values, from, cell, value);
    }
    queue.release();
  }

  private relax(values: Uint16Array, from: number, to: number, value: number): void {
    const capped = Math.min(value, FARTHEST + 1);
    if (values[from] !== 0 && values[from] <= capped) return;
    values[from] = capped;
    this.onward[from] = to;
    queue.push(from, capped);
  }
}
