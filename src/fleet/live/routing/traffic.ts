import { costOfHop } from "../../../search/view/hops.js";
import type { TickRules } from "../../rules/tick.js";
import type { World } from "../state/world.js";

// What a step's cost rises by, as a share of it, for each route that goes against it, across it and along it. Meeting
// head on is far worse in a narrow place, where one of the two must back out.
const AGAINST = 0.3;
const MORE_IF_NARROW = 0.9;
const ACROSS = 0.1;
const ALONG = 0.05;
/**
 * In a narrow place, each route also adds this to a step against the grain, up to a limit. The grain runs east and west
 * in alternate rows, and likewise in columns. Without it, parallel aisles often settle on the same direction.
 */
const GRAIN = 0.4;
const MOST_GRAIN_ROUTES = 10;
/** What a step's cost rises by for stepping onto a unit at rest, which must then make way. */
const RESTING = 2;
/** Those prices are for units that have up to this many moves to go. */
const USUAL_DISTANCE = 64;
// Near a unit, the most that routes against a step and across it add, and the routes at which they add half of that.
const NEAR_AGAINST = 4;
const NEAR_ACROSS = 0.5;
const NEAR_HALF = 4;

/** For each set of steps out of a cell, 1 if it is narrow: if there are two or fewer. */
const IS_NARROW = /* @__PURE__ */ Uint8Array.from(
  { length: 256 },
  (_, steps) => +(steps.toString(2).replaceAll("0", "").length <= 2),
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
  /** For each cell, a bit for each heading in which a step from it is against the grain. */
  private readonly crossGrained: Uint8Array;
  /** What each route counts for. The longer the routes, the fewer of those that use a cell do so at about the same time. */
  private share: number = 0.5;
  private readonly world: World;
  private readonly rules: TickRules;

  constructor(world: World) {
    this.world = world;
    this.rules = world.rules;
    this.crossGrained = stepsAgainstGrain(world.rules);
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

  /** Call each tick, with how far the moving units have to go on average. */
  setMeanDistance(moves: number): void {
    this.share = Math.min(1, USUAL_DISTANCE / moves);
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
    const load = this.loads[to];
    const grain = ((this.crossGrained[from] >> heading) & 1) * Math.min(load, MOST_GRAIN_ROUTES);
    const narrow = IS_NARROW[world.steps.leaving[to]] * (MORE_IF_NARROW * against + GRAIN * grain);
    const anywhere = AGAINST * against + ACROSS * (load - along - against) + ALONG * along;
    return 1 + this.share * (narrow + anywhere) + RESTING * +(world.claims.ids[to] !== 0);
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

function stepsAgainstGrain({ terrain, hops }: TickRules): Uint8Array {
  const { open, stride } = terrain;
  const maskAt = (column: number, row: number): number =>
    hops.reduce((mask, { dx, dy }, heading) => {
      const isAgainst = dy === 0 ? dx > 0 === (row === 1) : dx === 0 && dy > 0 === (column === 1);
      return mask | (+isAgainst << heading);
    }, 0);
  const rows = [0, 1].map((row) => new Uint8Array(stride).map((_, column) => maskAt(column & 1, row)));
  const masks = new Uint8Array(open.length);
  for (let row = 0; row * stride < open.length; row++) masks.set(rows[row & 1], row * stride);
  return masks;
}
