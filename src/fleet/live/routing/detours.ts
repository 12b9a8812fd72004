import { leastDistance } from "../../../model/norm.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { linksFrom } from "../../../search/view/hops.js";
import { lowestBit } from "../../rules/graph.js";
import type { Agent } from "../state/agent.js";
import type { World } from "../state/world.js";
import type { Traffic } from "./traffic.js";

/** A search gives up after this many cells, so that no tick takes long. */
const MOST_EXPANDED = 30_000;
/** The share of a route's traffic that the heuristic expects any other route to meet too, and the most that this weighs it by. */
const EXPECTED_TRAFFIC = 0.5;
const MOST_WEIGHT = 2;
/** A new route must come to less than this share of the known one, or units would go back and forth between two. */
const WORTHWHILE = 0.95;
const CLOSED = 8;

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
  /** For a cell that this search has reached: `stamp`, plus the heading in which it is entered, plus `CLOSED`. */
  private readonly states: Int32Array;
  private stamp: number = 0;
  private weight: number = 0.5;
  private bound: number = 0.5;
  private target: number = 0;
  private targetColumn: number = 0;
  private targetRow: number = 0;

  constructor(world: World, traffic: Traffic) {
    this.world = world;
    this.traffic = traffic;
    this.scores = new Float64Array(world.held.length);
    this.states = new Int32Array(world.held.length);
    this.parents = new Int32Array(world.held.length);
  }

  /** The route must not be counted in the traffic. */
  appraise(route: readonly number[], heading: number): Appraisal {
    const { rules, graph } = this.world;
    let [plain, traffic, other, length, facing] = [0, 0, 0, 0, heading];
    for (let i = route.length - 1; i > 0; i--) {
      const from = route[i];
      const to = route[i - 1];
      const way = graph.headingOf(from, to);
      if (way < 0) {
        other += rules.terrain.links?.costOf(from, to) ?? Infinity;
        continue;
      }
      const cost = this.traffic.cost(from, to, way);
      plain += cost;
      traffic += cost * (this.traffic.factor(from, to, way) - 1);
      other += cost * rules.turnTicksBetween(facing, way);
      length += rules.hops[way].length;
      facing = way;
    }
    return { price: plain + traffic + other, traffic, pace: length > 0 ? plain / length : 1, length };
  }

  /** A route from the unit to a cell that beats the appraised one, or null if none is soon found. */
  search({ cell: start, heading }: Agent, target: number, known: Appraisal): number[] | null {
    const { parents } = this;
    const { x, y } = this.world.rules.terrain.pointOf(target);
    this.stamp += 16;
    if (this.stamp >= 2 ** 30) {
      this.states.fill(0);
      this.stamp = 16;
    }
    this.weight = Math.min(
      MOST_WEIGHT * known.pace,
      known.pace + (EXPECTED_TRAFFIC * known.traffic) / Math.max(1, known.length),
    );
    this.bound = WORTHWHILE * known.price;
    this.target = target;
    this.targetColumn = x + 1;
    this.targetRow = y + 1;
    this.expanded = 0;
    this.states[start] = this.stamp + heading;
    this.scores[start] = 0;
    roughQueue.reset(this.weight / 2);
    for (let cell = start; cell !== target; cell = roughQueue.pop()) {
      if (cell < 0 || this.expanded === MOST_EXPANDED) return null;
      if (this.states[cell] < this.stamp + CLOSED) this.expand(cell);
    }
    const route = [target];
    for (let cell = target; cell !== start; route.push(cell)) cell = parents[cell];
    return route;
  }

  private expand(cell: number): void {
    const { states, traffic, stamp } = this;
    const { rules, steps } = this.world;
    const { offsets, terrain } = rules;
    const facing = states[cell] - stamp;
    const score = this.scores[cell];
    states[cell] += CLOSED;
    this.expanded++;
    for (let legal = steps.leaving[cell]; legal !== 0; legal &= legal - 1) {
      const way = lowestBit(legal);
      const to = cell + offsets[way];
      if (states[to] >= stamp + CLOSED) continue;
      const factor = traffic.factor(cell, to, way) + rules.turnTicksBetween(facing, way);
      this.reach(cell, to, way, score + traffic.cost(cell, to, way) * factor);
    }
    if (terrain.links === null) return;
    for (const { to, cost } of linksFrom(terrain, cell)) {
      if (states[to] < stamp + CLOSED) this.reach(cell, to, facing, score + cost);
    }
  }

  private reach(from: number, to: number, heading: number, score: number): void {
    const { states, scores, stamp } = this;
    const { held, rules } = this.world;
    if ((states[to] >= stamp && score >= scores[to]) || (held[to] === 1 && to !== this.target)) return;
    const { stride } = rules.terrain;
    const row = (to / stride) | 0;
    const across = Math.abs(to - row * stride - this.targetColumn);
    const key = score + this.weight * leastDistance(rules.movement.norm, across, Math.abs(row - this.targetRow));
    if (key >= this.bound) return;
    states[to] = stamp + heading;
    scores[to] = score;
    this.parents[to] = from;
    roughQueue.push(to, key);
  }
}
