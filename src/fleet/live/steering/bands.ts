import { lengthen } from "../../../queues/grow.js";
import type { Traffic } from "../routing/traffic.js";
import type { Agent } from "../state/agent.js";
import type { Marks } from "../state/marks.js";
import type { World } from "../state/world.js";

/** The price of a tick of waiting or turning, and of a plain step. */
export const TICK_PRICE: number = 16;
export const UNREACHED: number = 0xffff;
/** In place of a place. */
export const OUTSIDE: number = 255;
/** The most cells in a band. */
export const PLACES: number = 128;
/** A band covers this many moves of a route, and this many steps to either side. */
const AHEAD = 12;
const RADIUS = 2;
/** It is built afresh once its unit is this near its end. */
const NEAR_END = 4;

/**
 * For each unit, the price of going on from each cell and heading near the next stretch of its route. A table of the
 * whole map for each goal would take time and memory in proportion to the map, and these take neither.
 *
 * A band's cells have *places*, from 0. Unit `id` has the rows from `id * PLACES`, and a row has an entry for each heading.
 */
export class Bands {
  /** Where a step in each heading leads, and its price. */
  next: Uint8Array = new Uint8Array(0);
  prices: Uint8Array = new Uint8Array(0);
  values: Uint16Array = new Uint16Array(0);
  /** For each row, where the route's link from there leads. It is priced as a tick. */
  linked: Uint8Array = new Uint8Array(0);
  private cells: Int32Array = new Int32Array(0);
  /** For each unit: its band's cells, those that aren't on its rim, and the value below which its end is near. */
  private sizes: Uint8Array = new Uint8Array(0);
  private innerSizes: Uint8Array = new Uint8Array(0);
  private floors: Uint16Array = new Uint16Array(0);
  private readonly world: World;
  private readonly traffic: Traffic;
  // For the band being built: `next` and `linked` in reverse, and a ring of the places whose values have fallen.
  private readonly previous = new Uint8Array(PLACES * 8);
  private readonly linkSources = new Uint8Array(PLACES);
  private readonly queue = new Uint8Array(256);
  private readonly isQueued = new Uint8Array(PLACES);

  constructor(world: World, traffic: Traffic) {
    this.world = world;
    this.traffic = traffic;
  }

  reserve(units: number): void {
    const entries = units * PLACES * this.world.rules.headings;
    this.next = lengthen(this.next, entries);
    this.prices = lengthen(this.prices, entries);
    this.values = lengthen(this.values, entries);
    this.linked = lengthen(this.linked, units * PLACES);
    this.cells = lengthen(this.cells, units * PLACES);
    this.sizes = lengthen(this.sizes, units);
    this.innerSizes = lengthen(this.innerSizes, units);
    this.floors = lengthen(this.floors, units);
  }

  drop(id: number): void {
    this.sizes[id] = this.innerSizes[id] = 0;
  }

  /** Whether any cell of a unit's band has a mark. */
  isMarked(id: number, marks: Marks): boolean {
    for (let row = id * PLACES, end = row + this.sizes[id]; row < end; row++) {
      if (marks.has(this.cells[row])) return true;
    }
    return false;
  }

  /** Whether a unit is at this place of its band, and far enough from its rim and its end to go on with it. */
  holds({ id, cell, heading }: Agent, place: number): boolean {
    if (place >= this.innerSizes[id] || this.cellAt(id, place) !== cell) return false;
    const value = this.valueAt(id, place, heading);
    return value !== UNREACHED && value >= this.floors[id];
  }

  cellAt(id: number, place: number): number {
    return this.cells[id * PLACES + place];
  }

  /** The place that the best move from this one leads to, turns aside. */
  bestNext(id: number, place: number): number {
    const { headings } = this.world.rules;
    let best = this.linked[id * PLACES + place];
    let least = TICK_PRICE + this.valueAt(id, best, 0);
    for (let heading = 0, entry = (id * PLACES + place) * headings; heading < headings; heading++, entry++) {
      const value = this.prices[entry] + this.valueAt(id, this.next[entry], heading);
      if (value < least) [best, least] = [this.next[entry], value];
    }
    return best;
  }

  valueAt(id: number, place: number, heading: number): number {
    return place === OUTSIDE ? UNREACHED : this.values[(id * PLACES + place) * this.world.rules.headings + heading];
  }

  /** The heading with the least value at a place. It is the given one among equals. */
  bestHeading(id: number, place: number, heading: number): number {
    let best = heading;
    for (let each = 0; each < this.world.rules.headings; each++) {
      if (this.valueAt(id, place, each) < this.valueAt(id, place, best)) best = each;
    }
    return best;
  }

  /** The unit's route begins at its cell, which gets place 0. The stretch is counted from the index `joined`. */
  build(agent: Agent, joined: number): void {
    const { id, route } = agent;
    const { rules, marks } = this.world;
    const last = Math.max(0, joined - AHEAD, route.length - PLACES / 2);
    const cheapest = this.layRoute(agent, last);
    this.widen(agent, TICK_PRICE / cheapest);
    const end = marks.get(route[last]);
    const row = (id * PLACES + end) * rules.headings;
    const onward = last > 0 ? rules.headingOf(route[last], route[last - 1]) : -1;
    if (onward < 0) this.values.fill(0, row, row + rules.headings);
    else this.values[row + onward] = 0;
    this.spread(id * PLACES, end);
    // A route that goes round may pass near its target, and an option that reaches it there must agree with the values.
    if (last > 0 && marks.has(route[0])) {
      const target = id * PLACES + marks.get(route[0]);
      this.values.fill(0, target * rules.headings, (target + 1) * rules.headings);
      this.spread(id * PLACES, marks.get(route[0]));
    }
    const near = last > 0 ? marks.get(route[last + NEAR_END]) : OUTSIDE;
    this.floors[id] = near === OUTSIDE ? 0 : this.valueAt(id, near, this.bestHeading(id, near, 0));
  }

  /** Gives places to the route's cells back to an index, and marks each with its place. Returns their least cost. */
  private layRoute({ id, route }: Agent, last: number): number {
    const { cells, linked, linkSources } = this;
    const { marks, rules } = this.world;
    const { costs, links } = rules.terrain;
    let [size, cheapest] = [0, Infinity];
    marks.clear();
    linked.fill(OUTSIDE, id * PLACES, (id + 1) * PLACES);
    linkSources.fill(OUTSIDE);
    for (let i = route.length - 1; i >= last; i--) {
      const cell = route[i];
      cells[id * PLACES + size] = cell;
      marks.set(cell, size);
      cheapest = Math.min(cheapest, costs === null ? 1 : costs[cell]);
      if (size > 0 && links?.between(route[i + 1], cell)) {
        linked[id * PLACES + size - 1] = size;
        linkSources[size] = size - 1;
      }
      size++;
    }
    this.sizes[id] = size;
    return cheapest;
  }

  /** Adds the cells within `RADIUS` steps, breadth first, and prices the steps between all of them. */
  private widen({ id, home, target }: Agent, scale: number): void {
    const { cells, next, prices, values, previous, traffic } = this;
    const { marks, held, steps, rules } = this.world;
    const { offsets, headings } = rules;
    // A unit in a gathering keeps off the cell that it waits for.
    const shunned = target === home ? -1 : home;
    let size = this.sizes[id];
    previous.fill(OUTSIDE, 0, PLACES * headings);
    for (let at = 0, layerEnd = size, depth = 0; at < size; at++) {
      if (at === layerEnd) {
        layerEnd = size;
        depth++;
      }
      const from = cells[id * PLACES + at];
      const row = (id * PLACES + at) * headings;
      const mayGrow = depth < RADIUS && size + headings <= PLACES;
      if (mayGrow) this.innerSizes[id] = at + 1;
      for (let heading = 0; heading < headings; heading++) {
        const to = from + offsets[heading];
        values[row + heading] = UNREACHED;
        next[row + heading] = OUTSIDE;
        if (((steps.leaving[from] >> heading) & 1) === 0) continue;
        let place = marks.get(to);
        if (place < 0) {
          if (!mayGrow || held[to] === 1 || to === shunned) continue;
          place = size++;
          cells[id * PLACES + place] = to;
          marks.set(to, place);
        }
        next[row + heading] = place;
        previous[place * headings + heading] = at;
        const price = scale * traffic.cost(from, to, heading) * traffic.nearFactor(from, to, heading);
        prices[row + heading] = Math.min(255, Math.ceil(price));
      }
    }
    this.sizes[id] = size;
  }

  /** Spreads values back from the band's end, by the method of Bellman, Ford and Moore. */
  private spread(base: number, end: number): void {
    const { values, prices, previous, linkSources, queue, isQueued } = this;
    const { headings } = this.world.rules;
    queue[0] = end;
    for (let head = 0, tail = 1; head !== tail; head = (head + 1) & 255) {
      const at = queue[head];
      const row = (base + at) * headings;
      isQueued[at] = 0;
      this.addTurns(row);
      for (let way = 0, ways = linkSources[at] === OUTSIDE ? headings : 2 * headings; way < ways; way++) {
        const heading = way < headings ? way : way - headings;
        const before = way < headings ? previous[at * headings + way] : linkSources[at];
        if (before === OUTSIDE) continue;
        const entry = (base + before) * headings + heading;
        const value = values[row + heading] + (way < headings ? prices[entry] : TICK_PRICE);
        if (value >= values[entry]) continue;
        values[entry] = value;
        if (isQueued[before] === 1) continue;
        isQueued[before] = 1;
        queue[tail] = before;
        tail = (tail + 1) & 255;
      }
    }
  }

  /** Lowers each heading's value to what turning on the spot allows. */
  private addTurns(row: number): void {
    const { values } = this;
    const { headings, turnTicks } = this.world.rules;
    const turn = turnTicks * TICK_PRICE;
    let best = row;
    for (let entry = row + 1; entry < row + headings; entry++) if (values[entry] < values[best]) best = entry;
    // One sweep each way round is enough from the least value, since no way that passes it can gain.
    let clockwise = values[best];
    let anticlockwise = clockwise;
    for (let i = 1, ahead = best, behind = best; i < headings; i++) {
      ahead = ahead + 1 === row + headings ? row : ahead + 1;
      behind = behind === row ? row + headings - 1 : behind - 1;
      values[ahead] = clockwise = Math.min(values[ahead], clockwise + turn);
      values[behind] = anticlockwise = Math.min(values[behind], anticlockwise + turn);
    }
  }
}
