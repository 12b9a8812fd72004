import type { Grid } from "../../model/grid.js";
import { checkScratch, withinMemory } from "../../model/limits.js";
import type { Random } from "../rules/random.js";
import { MAX_UNITS, type TickRules } from "../rules/tick.js";
import { Corridors } from "./jams/corridors.js";
import { Gatherings } from "./jams/gatherings.js";
import { letOutOfPocket, noteEscape } from "./jams/pockets.js";
import { Changes } from "./routing/changes.js";
import { Router } from "./routing/router.js";
import { Traffic } from "./routing/traffic.js";
import { Ways } from "./routing/ways.js";
import { Agent, NONE } from "./state/agent.js";
import { World } from "./state/world.js";
import { Bands } from "./steering/bands.js";
import { LoneRoute } from "./steering/lone-route.js";
import { Options } from "./steering/options.js";
import { Steering } from "./steering/steering.js";

/** The most that the arrays of all a fleet's parts take for each cell. */
const BYTES_PER_CELL = 72;
/** A stalled unit looks for the cause this often on average. At a fixed period it might always look at the wrong moment. */
const TICKS_BETWEEN_LOOKS = 4;
/** At rest, a stall falls only this often, so that a unit which is pushed off its home again and again comes to be stalled. */
const CALMING_TICKS = 4;

/** A fleet's units and the order of work in a tick. Nothing here checks its input. */
export class Simulation {
  readonly world: World;
  private readonly random: Random;
  private readonly ways: Ways;
  private readonly bands: Bands;
  private readonly router: Router;
  private readonly changes: Changes;
  private readonly steering: Steering;
  private readonly gatherings: Gatherings;
  private readonly corridors: Corridors;
  private readonly freeIds: number[] = [];
  private capacity: number = 0;
  private lone: LoneRoute | null = null;

  constructor(grid: Grid, rules: TickRules, random: Random) {
    checkScratch(BYTES_PER_CELL * rules.terrain.open.length);
    const world = new World(rules);
    const traffic = new Traffic(world);
    this.world = world;
    this.random = random;
    this.ways = new Ways(grid, world);
    this.bands = new Bands(world, traffic);
    this.router = new Router(world, traffic, this.ways, ({ id }) => {
      this.bands.drop(id);
      this.lone = null;
    });
    this.changes = new Changes(world);
    this.steering = new Steering(world, this.router, this.bands, new Options(world, this.bands, this.ways), random);
    this.corridors = new Corridors(world, this.router);
    this.gatherings = new Gatherings(world, this.router, (agent) => this.corridors.has(agent));
  }

  add(cell: number, heading: number): Agent {
    const { agents, byId, reservations } = this.world;
    if (this.freeIds.length === 0 && byId.length >= this.capacity) this.grow();
    const agent = new Agent(this.freeIds.pop() ?? byId.length, cell, heading);
    byId[agent.id] = agent;
    agents.add(agent);
    reservations.enter(agent.id, cell);
    this.bands.drop(agent.id);
    this.gatherings.join(agent);
    this.replanLone();
    return agent;
  }

  remove(agent: Agent): void {
    const { agents, byId, reservations } = this.world;
    this.hold(agent, false);
    this.corridors.release(agent);
    this.gatherings.leave(agent);
    this.router.aim(agent, agent.cell);
    reservations.leave(agent.id);
    agents.delete(agent);
    agent.isRemoved = true;
    byId[agent.id] = undefined;
    this.freeIds.push(agent.id);
    this.replanLone();
  }

  send(agent: Agent, goal: number): void {
    agent.isDue = goal !== NONE;
    // An order that is repeated each tick must not cost the unit its route or its age.
    if (goal === agent.goal) return;
    agent.goal = goal;
    agent.since = this.world.tick;
    agent.post = goal === NONE ? agent.cell : goal;
    agent.stall = 0;
    this.setObstacle(agent, "none");
  }

  hold(agent: Agent, isHeld: boolean): void {
    if (agent.isHeld === isHeld) return;
    agent.isHeld = isHeld;
    this.world.held[agent.cell] = +isHeld;
    this.world.reservations.stop(agent.id);
    this.changes.noteHold(agent.cell);
    this.setObstacle(agent, "none");
  }

  /** Moves every unit by a tick, and gives those that have arrived. */
  step(): Agent[] {
    const { world } = this;
    world.update();
    if (this.changes.read()) this.followChanges();
    if (this.corridors.direct()) this.gatherings.noteChange(false);
    this.gatherings.update(false);
    this.gatherings.keepOwners();
    const arrived = [...world.agents].filter((agent) => this.arrives(agent));
    for (const agent of world.agents) if (agent.needsRoute) this.plan(agent);
    if (world.agents.size === 1) this.moveAlone();
    else this.moveAll();
    world.tick++;
    for (const agent of world.agents) if (this.arrives(agent)) arrived.push(agent);
    // No unit may be shown at rest if the next tick would set it moving.
    while (this.gatherings.update(true) && [...world.agents].every(({ isResting }) => isResting));
    for (const agent of world.agents) {
      if (!agent.isResting) continue;
      if (world.tick % CALMING_TICKS === 0) agent.stall = Math.max(0, agent.stall - 1);
      if (agent.route.length > 1) this.router.aim(agent, agent.target);
      agent.trappedAt = NONE;
      if (!agent.isDue || agent.hasGathered) agent.since = world.tick;
    }
    return arrived;
  }

  /** Whether a unit has yet to come to rest. */
  isMoving(agent: Agent): boolean {
    return !agent.isResting || this.corridors.has(agent);
  }

  private arrives(agent: Agent): boolean {
    if (!agent.isDue || agent.cell !== agent.goal) return false;
    agent.isDue = false;
    if (agent.obstacle !== "none") this.setObstacle(agent, "none");
    this.gatherings.noteArrival(agent);
    return true;
  }

  private moveAlone(): void {
    const [agent] = this.world.agents;
    if (agent.isResting) return;
    this.lone ??= new LoneRoute(this.world, this.ways, agent);
    this.lone.move(agent);
  }

  private moveAll(): void {
    const { agents, reservations } = this.world;
    const movers = [...agents].filter((agent) => !agent.isResting);
    this.router.improve(movers);
    for (const agent of movers) {
      noteEscape(this.world, agent);
      while (!agent.isResting && !this.steering.locate(agent)) this.plan(agent);
      if (!agent.isStalled || agent.isResting || this.random.below(TICKS_BETWEEN_LOOKS) > 0) continue;
      letOutOfPocket(this.world, agent, this.steering.nextCell(agent));
      this.corridors.consider(agent);
    }
    const active = [...agents].filter((agent) => !agent.isResting || reservations.codes[agent.id] !== 0);
    if (active.some((agent) => !agent.isResting)) this.steering.move(active);
    else for (const { id } of active) reservations.stop(id);
  }

  /** Finds a unit's route. If there is none, the unit rests where it is until the map changes. */
  private plan(agent: Agent): void {
    const obstacle = this.router.plan(agent);
    if (obstacle === "none") return;
    const wasGoingToPost = agent.target === agent.post;
    this.setObstacle(agent, wasGoingToPost ? obstacle : "none");
    if (agent.needsRoute) this.plan(agent);
  }

  /** Gives a unit the home that follows from its orders and its obstacle, and aims it there. */
  private setObstacle(agent: Agent, obstacle: Agent["obstacle"]): void {
    this.corridors.release(agent);
    this.gatherings.leave(agent);
    agent.obstacle = obstacle;
    agent.home = agent.isHeld || obstacle !== "none" ? agent.cell : agent.post;
    if (obstacle !== "none") this.world.reservations.stop(agent.id);
    this.router.aim(agent, agent.home);
    this.gatherings.join(agent);
  }

  private followChanges(): void {
    const { world, changes } = this;
    this.ways.forget();
    this.gatherings.noteChange(true);
    this.corridors.endMarked(changes.touched);
    for (const agent of world.agents) {
      if (changes.isPlanCut(agent)) world.reservations.stop(agent.id);
      if (this.bands.isMarked(agent.id, changes.touched)) this.bands.drop(agent.id);
      if (!agent.isResting && changes.isRouteCut(agent)) agent.needsRoute = true;
      agent.isStale = changes.mayHaveOpened || agent.isStale;
    }
    for (const agent of world.agents) {
      if (agent.obstacle !== "none" && changes.mayFree(agent)) this.setObstacle(agent, "none");
    }
    this.replanLone();
  }

  /** The route of a unit that is alone isn't kept up as it moves, and any edit may better it. */
  private replanLone(): void {
    if (this.world.agents.size > 2) return;
    for (const agent of this.world.agents)
      if (this.lone !== null || this.world.agents.size === 1) this.router.aim(agent, agent.target);
  }

  private grow(): void {
    const capacity = Math.min(MAX_UNITS + 1, Math.max(16, 2 * this.capacity));
    withinMemory(() => {
      this.world.reservations.reserve(capacity);
      this.steering.reserve(capacity);
    });
    this.capacity = capacity;
  }
}
