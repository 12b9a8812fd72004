import { type Agent, NONE } from "../state/agent.js";
import type { World } from "../state/world.js";
import { Detours } from "./detours.js";
import type { Traffic } from "./traffic.js";
import type { Ways } from "./ways.js";

// Routes are improved on a budget, which is counted in cells expanded: this many a tick for each unit, and for the fleet.
const WORK_PER_UNIT = 30;
const WORK_PER_FLEET = 2000;
/** Units past this many get a third as much. In a fleet so large, each cell takes longer to expand. */
const MANY = 600;
/** What a quiet fleet may save up, so that a few units take a new shortcut at once. */
const MOST_SAVED = 40_000;
/** What finding a route with no regard to traffic counts as, for each of its cells. */
const WORK_PER_CELL = 32;
/** The ticks between two searches for one unit's way through the traffic, and the same while it is stalled. */
const DETOUR_TICKS = 60;
const STALLED_DETOUR_TICKS = 5;
/** The latter doubles after each search that finds nothing, up to this many times. */
const MOST_DOUBLINGS = 3;
/** While the budget is short, only this many next cells of a long route are improved, so a search doesn't grow with the map. */
const STRETCH = 72;
/** No detour is sought where traffic makes up less than this share of a route's price. */
const LIGHT_TRAFFIC = 0.15;
/** A unit that is further than this many cells' search from its route gets a new one. */
const MOST_REJOINING = 128;
/** How far along its route a unit may have come since it last rejoined it. */
const MOST_PASSED = 32;

/** Gives each unit a route to its target, keeps it counted in the traffic, and improves it as time allows. */
export class Router {
  private readonly world: World;
  private readonly traffic: Traffic;
  private readonly ways: Ways;
  private readonly detours: Detours;
  /** Tells that a unit's band no longer follows its route. */
  private readonly onChange: (agent: Agent) => void;
  private credit: number = 0;
  /** Whether the last tick used up its budget. */
  private isShort: boolean = true;
  private cursor: number = 0;

  constructor(world: World, traffic: Traffic, ways: Ways, onChange: (agent: Agent) => void) {
    this.world = world;
    this.traffic = traffic;
    this.ways = ways;
    this.detours = new Detours(world, traffic);
    this.onChange = onChange;
  }

  /** Changes a unit's target. Without a route, it gets one before it next moves. */
  aim(agent: Agent, target: number, route?: number[]): void {
    // Its plan may take an exit or a link from which the new target is out of reach.
    if (this.world.isOneWay) this.world.reservations.stop(agent.id);
    agent.target = target;
    agent.trappedAt = NONE;
    agent.asideUntil = 0;
    this.setRoute(agent, route ?? [target]);
    agent.needsRoute = route === undefined && !agent.isResting;
  }

  /** Finds a route with no regard to traffic. Returns what shuts every way, if anything does. */
  plan(agent: Agent): Agent["obstacle"] {
    const route = this.ways.between(agent.cell, agent.target);
    if (typeof route === "string") return route;
    this.setRoute(agent, route);
    agent.needsRoute = agent.isStale = false;
    agent.improvedAt = NONE;
    agent.vainSearches = 0;
    return "none";
  }

  /** Spends a tick's budget: first on new routes, and then on the others in turn. */
  improve(movers: readonly Agent[]): void {
    this.traffic.setMeanDistance(movers.reduce((sum, { route }) => sum + route.length, 1) / (1 + movers.length));
    this.isShort = this.credit <= 0;
    this.credit =
      Math.min(this.credit, MOST_SAVED) +
      WORK_PER_FLEET +
      (WORK_PER_UNIT * (movers.length + 2 * Math.min(movers.length, MANY))) / 3;
    for (const agent of movers) if (agent.improvedAt === NONE && this.credit > 0) this.improveRoute(agent);
    for (let seen = 0; seen < movers.length && this.credit > 0; seen++) {
      this.cursor = (this.cursor + 1) % movers.length;
      const agent = movers[this.cursor];
      const interval = agent.isStalled ? STALLED_DETOUR_TICKS << agent.vainSearches : DETOUR_TICKS;
      if (agent.isStale || this.world.tick - agent.improvedAt >= interval) this.improveRoute(agent);
    }
  }

  /**
   * Makes a unit's route begin at its cell, by the fewest steps to the route's next cells. Returns where in the route it
   * joins those, or -1 if it can't.
   */
  rejoin({ cell, route }: Agent): number {
    const { marks, held } = this.world;
    // A cell of the route is marked with its index plus 1, and any other cell that has been found with 0.
    marks.clear();
    for (let i = route.length - 1; i >= 0 && i >= route.length - MOST_PASSED; i--) marks.set(route[i], i + 1);
    const found = [cell];
    const parents = [0];
    let end = marks.has(cell) ? 0 : -1;
    if (end < 0) marks.set(cell, 0);
    for (let at = 0; end < 0 && at < found.length && at < MOST_REJOINING; at++) {
      for (const next of this.world.neighbours(found[at])) {
        const mark = marks.get(next);
        if (mark === 0 || (held[next] === 1 && next !== route[0])) continue;
        if (mark < 0) marks.set(next, 0);
        else if (end < 0 || mark < marks.get(found[end])) end = found.length;
        found.push(next);
        parents.push(at);
      }
    }
    if (end < 0) return -1;
    const joined = marks.get(found[end]) - 1;
    while (route.length - 1 > joined) this.traffic.count(route.pop() as number, route[route.length - 1], -1);
    for (let at = end; at !== 0; at = parents[at]) {
      this.traffic.count(found[parents[at]], found[at], 1);
      route.push(found[parents[at]]);
    }
    return joined;
  }

  private improveRoute(agent: Agent): void {
    agent.improvedAt = this.world.tick;
    if (agent.target !== agent.home || this.rejoin(agent) < 0) return;
    const { detours, traffic } = this;
    const isWhole = agent.isStale || !this.isShort || agent.route.length < 2 * STRETCH;
    const kept = isWhole ? 0 : agent.route.length - STRETCH;
    const old = agent.route.slice(kept);
    let stretch = old;
    traffic.countRoute(old, -1);
    let known = detours.appraise(old, agent.heading);
    this.credit -= old.length;
    if (agent.isStale) {
      const plain = this.ways.between(agent.cell, agent.target);
      const fresh = typeof plain === "string" ? known : detours.appraise(plain, agent.heading);
      if (fresh.price < known.price) [stretch, known] = [plain as number[], fresh];
      agent.isStale = false;
      this.credit -= WORK_PER_CELL * stretch.length;
    }
    if (known.traffic > LIGHT_TRAFFIC * known.price) {
      stretch = detours.search(agent, stretch[0], known) ?? stretch;
      agent.vainSearches = stretch === old ? Math.min(MOST_DOUBLINGS, agent.vainSearches + 1) : 0;
      this.credit -= detours.expanded;
    }
    traffic.countRoute(stretch, 1);
    if (stretch !== old) this.noteRoute(agent, agent.route.slice(0, kept).concat(stretch));
  }

  private setRoute(agent: Agent, route: number[]): void {
    this.traffic.countRoute(agent.route, -1);
    this.traffic.countRoute(route, 1);
    this.noteRoute(agent, route);
  }

  /** The route is already counted in the traffic. */
  private noteRoute(agent: Agent, route: number[]): void {
    agent.route = route;
    agent.distance = route.length - 1;
    this.onChange(agent);
  }
}
