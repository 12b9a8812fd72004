// The legs of a tour where turns count: Dijkstra's search over (cell, facing), or A* where there is one target.
//
// Routes with `heading` and `arrive` can't stand in for it. They would let a piece turn on the spot on coming to a stop
// and again on leaving, which may be cheaper than the one turn that it makes, or get round a forbidden one.
//
// A state whose value is past its cell's least by the margin is dropped: from the least, one turn does whatever it can.

import { IMPROVES } from "../../model/limits.js";
import type { Link } from "../../model/links.js";
import type { Point } from "../../model/point.js";
import { BackwardPath } from "../../model/route.js";
import { FREE, isTurn } from "../../model/turning.js";
import { Heap } from "../../queues/heap.js";
import { CostHeuristic } from "../heuristics/cost.js";
import { Goals } from "../problem/goals.js";
import { problemOf } from "../problem/problem.js";
import type { Query } from "../problem/query.js";
import { costOfHop, landing, linksFrom } from "../view/hops.js";
import type { View } from "../view/view.js";
import { AT_SOURCE, BY_LINK, type FacingStates, withFacingStates } from "./facing-states.js";
import type { Arrival, Arrivals, Legs } from "./legs.js";

/** Where turns are minimised, each hop or link weighs this much, so that ties go to the fewest. They never sum to a turn. */
const HOP_AMONG_TURNS = 2 ** -36;

export class FacingLegs implements Legs {
  readonly margin: number;
  readonly query: Query;
  readonly view: View;
  readonly byCost: boolean;
  /** The directions that the piece can face. A state's facing is an index into these. */
  readonly facings: readonly number[];
  readonly facingAfter: readonly number[];
  /** For each facing and hop, what the turn adds. */
  readonly turns: Float64Array;

  constructor(query: Query, view: View) {
    const { movement, turning, measures } = query;
    const directions = movement.hops.map(({ direction }) => direction);
    this.query = query;
    this.view = view;
    this.byCost = measures[0] === "cost";
    this.margin = this.byCost || turning.most === Infinity ? turning.most : 1;
    this.facings = [...new Set([...directions, turning.heading, FREE])];
    this.facingAfter = directions.map((direction) => this.facings.indexOf(direction));
    this.turns = Float64Array.from(this.facings.flatMap((from) => directions.map((to) => this.turn(from, to))));
  }

  turn(from: number, to: number): number {
    const price = this.query.turning.price(from, to);
    return this.byCost || price === Infinity ? price : +isTurn(from, to);
  }

  search(sources: readonly Arrival[], stops: readonly Point[], ends: readonly Point[]): Arrivals {
    return withFacingStates((states) => new LegSearch(this, states, sources, stops, ends).run());
  }
}

class LegSearch {
  private readonly legs: FacingLegs;
  private readonly states: FacingStates;
  private readonly sources: readonly Arrival[];
  private readonly stops: Goals;
  private readonly ends: Goals;
  private readonly hasOneTarget: boolean;
  /** For each stop, the facings that a hop or a link might come to it with. */
  private readonly awaited: readonly (readonly number[])[];
  private readonly heuristic: CostHeuristic | null;
  private readonly queue = new Heap();
  private bestEnd: number = -1;
  private bestEndValue: number = Infinity;
  /** No state whose key is this or more can improve an arrival. */
  private cutOff: number = Infinity;

  constructor(
    legs: FacingLegs,
    states: FacingStates,
    sources: readonly Arrival[],
    stops: readonly Point[],
    ends: readonly Point[],
  ) {
    const { query, view } = legs;
    this.legs = legs;
    this.states = states;
    this.sources = sources;
    this.stops = new Goals(view, stops);
    this.ends = new Goals(view, ends);
    this.hasOneTarget = stops.length + Math.sign(ends.length) === 1;
    this.awaited = stops.map((stop) => this.facingsInto(stop));
    this.heuristic =
      this.hasOneTarget && legs.byCost
        ? new CostHeuristic(problemOf({ ...query, starts: sources, goalPoints: [...stops, ...ends] }, view))
        : null;
    states.begin(view.open.length, legs.facings.length);
  }

  run(): Arrivals {
    const { legs, queue, stops } = this;
    for (const [i, { x, y, facing, value }] of this.sources.entries()) {
      this.relax(legs.view.cellAt(x, y), legs.facings.indexOf(facing), value, i, AT_SOURCE);
    }
    if (stops.cells.length + this.ends.cells.length === 0) this.cutOff = 0;
    while (queue.leastKey() < this.cutOff) this.expand(queue.pop());
    return {
      atStops: stops.cells.map((cell) => this.arrivalsAt(cell)),
      atEnd: this.bestEnd < 0 ? null : this.arrivalOf(this.bestEnd, this.bestEndValue),
    };
  }

  private expand(state: number): void {
    const { states, legs } = this;
    if (states.isQueued[state] === 0) return;
    states.isQueued[state] = 0;
    const { view, byCost, turns, facingAfter } = legs;
    const slot = (state / legs.facings.length) | 0;
    const facing = state - slot * legs.facings.length;
    const value = states.values[state];
    const dominated = states.least[slot] + legs.margin;
    if (value > dominated) return;
    const cell = states.cellOf(slot);
    if (this.stops.has(cell) || this.ends.has(cell)) this.noteArrival(cell, state, facing);
    const y = ((cell / view.stride) | 0) - 1;
    const x = cell - (y + 1) * view.stride - 1;
    const { hops } = legs.query.movement;
    for (let i = 0; i < hops.length; i++) {
      const turned = value + turns[facing * hops.length + i];
      if (turned > dominated) continue;
      const next = landing(view, x, y, hops[i]);
      if (next < 0 || view.open[next] === 0) continue;
      const weight = byCost ? costOfHop(view, cell, next, hops[i]) : HOP_AMONG_TURNS;
      this.relax(next, facingAfter[i], turned + weight, state, i);
    }
    if (view.links === null) return;
    for (const { to, cost } of linksFrom(view, cell)) {
      this.relax(to, facing, value + (byCost ? cost : HOP_AMONG_TURNS), state, BY_LINK);
    }
  }

  private relax(cell: number, facing: number, value: number, parent: number, hop: number): void {
    const { states, legs, heuristic } = this;
    const slot = states.slotOf(cell);
    const state = slot * legs.facings.length + facing;
    if (value >= states.values[state] * IMPROVES || value >= states.least[slot] + legs.margin) return;
    states.values[state] = value;
    states.parents[state] = parent;
    states.hops[state] = hop;
    states.isQueued[state] = 1;
    if (value < states.least[slot]) states.least[slot] = value;
    const { stride } = legs.view;
    const rest = heuristic?.at((cell % stride) - 1, ((cell / stride) | 0) - 1, legs.facings[facing]) ?? 0;
    this.queue.push(state, value + rest);
  }

  /** Lowers the cut-off to the greatest value that is still worth improving, at a stop or at the end. */
  private noteArrival(cell: number, state: number, facing: number): void {
    const { states, legs, ends } = this;
    const finished = states.values[state] + legs.turn(legs.facings[facing], legs.query.turning.arrive);
    if (ends.has(cell) && finished < this.bestEndValue) [this.bestEnd, this.bestEndValue] = [state, finished];
    this.cutOff = ends.cells.length > 0 ? this.bestEndValue : 0;
    for (const [i, stop] of this.stops.cells.entries()) {
      const slot = states.slotOf(stop);
      for (const each of this.awaited[i]) {
        const value = states.values[slot * legs.facings.length + each];
        this.cutOff = Math.max(this.cutOff, Math.min(value, states.least[slot] + legs.margin));
      }
    }
  }

  private facingsInto({ x, y }: Point): number[] {
    const { view, query, facings, facingAfter } = this.legs;
    if (linksFrom(view, view.cellAt(x, y), -1).length > 0) return [...facings.keys()];
    return facingAfter.filter((_, i) => view.open[landing(view, x, y, query.movement.hops[i], -1)] === 1);
  }

  private arrivalsAt(cell: number): Arrival[] {
    const { states, legs } = this;
    const slot = states.slotOf(cell);
    const least = states.least[slot];
    return legs.facings.flatMap((_, facing) => {
      const state = slot * legs.facings.length + facing;
      const value = states.values[state];
      const isUseful = value < least + legs.margin || (value === least && value < Infinity);
      return isUseful ? [this.arrivalOf(state, value)] : [];
    });
  }

  private arrivalOf(state: number, value: number): Arrival {
    const { view, facings } = this.legs;
    const leg = this.hasOneTarget ? this.legTo(state) : undefined;
    return { ...view.pointOf(this.cellOf(state)), facing: facings[state % facings.length], value, leg };
  }

  private legTo(last: number): Arrival["leg"] {
    const { parents, hops } = this.states;
    const { view } = this.legs;
    const path = new BackwardPath();
    let state = last;
    for (; hops[state] !== AT_SOURCE; state = parents[state]) {
      if (hops[state] !== BY_LINK) path.prepend(hops[state], 1);
      else path.prependLink(view.links?.between(this.cellOf(parents[state]), this.cellOf(state)) as Link);
    }
    return { from: this.sources[parents[state]], path: path.from(view.pointOf(this.cellOf(state))) };
  }

  private cellOf(state: number): number {
    return this.states.cellOf((state / this.legs.facings.length) | 0);
  }
}
