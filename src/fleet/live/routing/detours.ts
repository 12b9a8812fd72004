import { leastDistance } from "../../../model/norm.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { linksFrom } from "../../../search/view/hops.js";
import type { Agent } from "../state/agent.js";
import type { World } from "../state/world.js";
import type { Traffic } from "./traffic.js";

/** A search gives up after this many cells, so that no tick takes long. */
const MOST_EXPANDED = 30_000;
/** The share of a route's traffic that the heuristic expects any other route to meet too. */
const EXPECTED_TRAFFIC = 0;
const TURN = 1;
const CLOSED = 1;

/** What a route comes to. */
export interface Appraisal {
  /** With its turns, and with the traffic. */
  readonly price: number;
  /** The part of the price that is for the traffic. */
  readonly traffic: number;
  /** The cost of its steps, for each unit of their length. */
  readonly pace: number;
  readonly length: number;
}

/**
 * Seeks routes that are cheaper under the traffic's prices, by weighted A* over cells. A turn is priced by the way that
 * a cell's best route came in. Neither is exact, so a route is kept only if it beats the one that the unit has.
 */
export class Detours {
  /** The cells that the last search expanded. */
  expanded: number = 0;
  private readonly world: World;
  private readonly traffic: Traffic;
  private readonly scores: Float64Array;
  private readonly parents: Int32Array;

  constructor(world: World, traffic: Traffic) {
    this.world = world;
    this.traffic = traffic;
    this.scores = new Float64Array(world.held.length);
    this.parents = new Int32Array(world.held.length);
  }

  /** The route must not be counted in the traffic. */
  appraise(route: readonly number[], heading: number): Appraisal {
    const { rules, steps } = this.world;
    let [plain, traffic, other, length, facing] = [0, 0, 0, 0, heading];
    for (let i = route.length - 1; i > 0; i--) {
      const from = route[i];
      const to = route[i - 1];
      const way = rules.headingOf(from, to);
      if (way < 0 || ((steps.leaving[from] >> way) & 1) === 0) {
        other += rules.terrain.links?.costOf(from, to) ?? Infinity;
        continue;
      }
      const cost = this.traffic.cost(from, to, way);
      plain += cost;
      traffic += cost * (this.traffic.factor(from, to, way) - 1);
      other += cost * TURN * rules.turnTicksBetween(facing, way);
      length += rules.hops[way].length;
      facing = way;
    }
    return { price: plain + traffic + other, traffic, pace: length > 0 ? plain / length : 1, length };
  }

  /** A route from the unit to its target that beats the appraised one, or null. */
  search(agent: Agent, known: Appraisal): number[] | null {
    const { scores, parents } = this;
    const { marks } = this.world;
    const { cell: start, target } = agent;
    const weight = known.pace + (EXPECTED_TRAFFIC * known.traffic) / Math.max(1, known.length);
    roughQueue.reset(weight / 2);
    roughQueue.push(start, 0);
    marks.clear();
    marks.set(start, agent.heading << 1);
    scores[start] = 0;
    this.expanded = 0;
    for (let cell = roughQueue.pop(); cell !== target; cell = roughQueue.pop()) {
      if (cell < 0 || this.expanded === MOST_EXPANDED) return null;
      if ((marks.get(cell) & CLOSED) === 0) this.expand(cell, target, weight, known.price);
    }
    const route = [target];
    for (let cell = target; cell !== start; route.push(cell)) cell = parents[cell];
    return route;
  }

  /** A cell's mark is twice the heading in which it is entered, plus `CLOSED`. */
  private expand(cell: number, target: number, weight: number, bound: number): void {
    const { scores, parents, traffic } = this;
    const { rules, marks, held, steps } = this.world;
    const { offsets, headings, hops, terrain, movement } = rules;
    const { stride } = terrain;
    const facing = marks.get(cell) >> 1;
    const row = (cell / stride) | 0;
    const targetRow = (target / stride) | 0;
    const across = cell - row * stride - (target - targetRow * stride);
    const down = row - targetRow;
    const links = linksFrom(terrain, cell);
    const legal = steps.leaving[cell];
    marks.set(cell, (facing << 1) | CLOSED);
    this.expanded++;
    for (let way = 0; way < headings + links.length; way++) {
      const isStep = way < headings;
      if (isStep && ((legal >> way) & 1) === 0) continue;
      const to = isStep ? cell + offsets[way] : links[way - headings].to;
      const mark = marks.get(to);
      if ((mark >= 0 && (mark & CLOSED) !== 0) || (held[to] === 1 && to !== target)) continue;
      const price = isStep
        ? traffic.cost(cell, to, way) * (traffic.factor(cell, to, way) + TURN * rules.turnTicksBetween(facing, way))
        : links[way - headings].cost;
      const score = scores[cell] + price;
      if (mark >= 0 && score >= scores[to]) continue;
      const { dx, dy } = isStep ? hops[way] : links[way - headings];
      const key = score + weight * leastDistance(movement.norm, Math.abs(across + dx), Math.abs(down + dy));
      if (key >= bound) continue;
      marks.set(to, (isStep ? way : facing) << 1);
      scores[to] = score;
      parents[to] = cell;
      roughQueue.push(to, key);
    }
  }
}
