import { costOfHop } from "../../../search/view/hops.js";
import type { TickRules } from "../../rules/tick.js";
import type { World } from "../state/world.js";

// What a step's cost rises by, as a share of it, for each route that goes against it, across it and along it. Meeting
// head on is far worse in a narrow place, where one of the two must back out.
const AGAINST = 0.3;
const AGAINST_IF_NARROW = 1.2;
const ACROSS = 0.1;
const ALONG = 0.05;
/** The same for stepping onto a unit at rest, which must then make way. */
const RESTING = 2;
// Near a unit, the most that routes against a step and across it add, and the routes at which they add half of that.
const NEAR_AGAINST = 4;
const NEAR_ACROSS = 0.5;
const NEAR_HALF = 4;

/** For each set of steps out of a cell, the price of a route against one into it. With two or fewer, it is narrow. */
const AGAINST_BY_STEPS = /* @__PURE__ */ Float64Array.from({ length: 256 }, (_, steps) =>
  steps.toString(2).replaceAll("0", "").length > 2 ? AGAINST : AGAINST_IF_NARROW,
);

/**
 * Counts the routes that use each step, and prices steps by them, as in Chen et al., "Traffic Flow Optimisation for
 * Lifelong Multi-Agent Path Finding" (2024). Since going against others is dearest, routes sort themselves into lanes.
 */
export class Traffic {
  /** For each cell, the routes that enter it. */
  private readonly loads: Uint16Array;
  /** For each cell and heading, the routes that leave the cell that way. */
  private readonly flows: Uint16Array;
  private readonly world: World;
  private readonly rules: TickRules;

  constructor(world: World) {
    this.world = world;
    this.rules = world.rules;
    this.loads = new Uint16Array(world.held.length);
    this.flows = new Uint16Array(world.held.length * world.rules.headings);
  }

  /** Adds one move of a route, or with -1 takes it away. */
  count(from: number, to: number, change: 1 | -1): void {
    const heading = this.rules.headingOf(from, to);
    if (heading >= 0) this.flows[from * this.rules.headings + heading] += change;
    this.loads[to] += change;
  }

  countRoute(route: readonly number[], change: 1 | -1): void {
    for (let i = route.length - 1; i > 0; i--) this.count(route[i], route[i - 1], change);
  }

  /** What a step costs on an empty map. */
  cost(from: number, to: number, heading: number): number {
    return costOfHop(this.rules.terrain, from, to, this.rules.hops[heading]);
  }

  /** What the traffic multiplies that cost by, in choosing a route. */
  factor(from: number, to: number, heading: number): number {
    const { flows, rules, world } = this;
    const along = flows[from * rules.headings + heading];
    const against = flows[to * rules.headings + rules.opposites[heading]];
    const others = AGAINST_BY_STEPS[world.steps.leaving[to]] * against + ACROSS * (this.loads[to] - along - against);
    return 1 + others + ALONG * along + RESTING * +(world.claims.ids[to] !== 0);
  }

  /** The same in choosing a lane beside a route. It is bounded, so that it stays in proportion to the price of a tick. */
  nearFactor(from: number, to: number, heading: number): number {
    const { flows, rules, world } = this;
    const load = this.loads[to];
    const against = flows[to * rules.headings + rules.opposites[heading]];
    const across = load - flows[from * rules.headings + heading] - against;
    const others = (NEAR_AGAINST * against + NEAR_ACROSS * across) / (NEAR_HALF + load);
    return 1 + others + RESTING * +(world.claims.ids[to] !== 0);
  }
}
