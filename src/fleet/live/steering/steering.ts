import { lengthen } from "../../../queues/grow.js";
import type { Random } from "../../rules/random.js";
import type { Router } from "../routing/router.js";
import type { Agent } from "../state/agent.js";
import { BY_LINK } from "../state/reservations.js";
import type { World } from "../state/world.js";
import { type Bands, OUTSIDE, PLACES } from "./bands.js";
import type { Options } from "./options.js";
import { type Lister, Pushing } from "./pushing.js";
import { ranked } from "./ranking.js";

/** A stall rises no further, so that it soon ends once the unit is free. */
const MOST_STALL = 32;
const INVOLVED = 1;
const LISTED = 2;

/** Turns the units' routes into one tick's moves. */
export class Steering implements Lister {
  private readonly world: World;
  private readonly router: Router;
  private readonly bands: Bands;
  private readonly options: Options;
  private readonly random: Random;
  private readonly pushing: Pushing;
  /** For each unit, its place in its band, and how far this tick has got with it. */
  private places: Uint8Array = new Uint8Array(0);
  private stages: Uint8Array = new Uint8Array(0);
  /** The active units, and those that they have tried to push. */
  private involved: Agent[] = [];

  constructor(world: World, router: Router, bands: Bands, options: Options, random: Random) {
    this.world = world;
    this.router = router;
    this.bands = bands;
    this.options = options;
    this.random = random;
    this.pushing = new Pushing(world, options, this);
  }

  reserve(units: number): void {
    this.bands.reserve(units);
    this.options.reserve(units);
    this.pushing.reserve(units);
    this.places = lengthen(this.places, units);
    this.stages = lengthen(this.stages, units);
  }

  /** Gives a unit a band that it is well within. Returns false if it has strayed too far from its route. */
  locate(agent: Agent): boolean {
    if (this.bands.holds(agent, this.places[agent.id])) return true;
    const joined = this.router.rejoin(agent);
    if (joined < 0) return false;
    this.bands.build(agent, joined);
    agent.distance = agent.route.length - 1;
    this.places[agent.id] = 0;
    return true;
  }

  /** The cell that a located unit would like to move to, or its own. */
  nextCell({ id, cell }: Agent): number {
    const place = this.bands.bestNext(id, this.places[id]);
    return place === OUTSIDE ? cell : this.bands.cellAt(id, place);
  }

  /** Moves the fleet by a tick. `active` are the units that are off their targets, located, or have plans to move. */
  move(active: Agent[]): void {
    const { reservations, tick } = this.world;
    this.involved = active;
    for (const { id } of active) this.stages[id] = INVOLVED;
    this.pushing.run(ranked(active, tick));
    const planning: number[] = [];
    for (const agent of this.involved) {
      this.stages[agent.id] = 0;
      if (reservations.codes[agent.id] !== 0) planning.push(agent.id);
      else if (agent.isResting) continue;
      this.act(agent);
    }
    reservations.advance(planning);
  }

  descend(agent: Agent): boolean {
    return (
      this.stages[agent.id] !== LISTED &&
      agent.isSeekingGoal &&
      !agent.isResting &&
      this.options.descend(agent, this.places[agent.id])
    );
  }

  list(agent: Agent): void {
    if (this.stages[agent.id] === LISTED) return;
    if (this.stages[agent.id] !== INVOLVED) this.involved.push(agent);
    this.stages[agent.id] = LISTED;
    // A unit at rest is on its route, and gets a band only once it is pushed.
    if (agent.isResting) this.locate(agent);
    this.options.list(agent, this.places[agent.id], this.random.next());
  }

  /** Makes the first tick of a unit's plan. */
  private act(agent: Agent): void {
    const { bands } = this;
    const { rules, reservations } = this.world;
    const { id } = agent;
    const code = reservations.codes[id];
    let place = this.places[id];
    const before = bands.valueAt(id, place, agent.heading);
    if ((code & 15) === 0) {
      agent.heading = this.turn(agent, place, code);
    } else {
      agent.cell = reservations.plans[(id << reservations.shift) + 1];
      const isLink = (code & 15) === BY_LINK;
      if (!isLink) agent.heading = (code & 15) - 1;
      place = isLink
        ? bands.linked[id * PLACES + place]
        : bands.next[(id * PLACES + place) * rules.headings + agent.heading];
    }
    this.places[id] = place;
    const change = Math.sign(bands.valueAt(id, place, agent.heading) - before) | 0;
    if ((code & 15) !== 0) agent.distance += change;
    // Going back adds 2 to a stall, and standing 1. A return takes nothing off, since the unit may be pushed away again.
    const added = change >= 0 ? 1 + change : agent.isSeekingGoal ? -1 : 0;
    agent.stall = Math.max(0, Math.min(MOST_STALL, agent.stall + added));
  }

  /** The heading after a tick on the spot: turned toward the plan's first step, or else toward the best way on. */
  private turn({ id, heading }: Agent, place: number, code: number): number {
    const { bands } = this;
    const { rules } = this.world;
    let rest = code;
    while (rest !== 0 && ((rest & 15) === 0 || (rest & 15) === BY_LINK)) rest >>= 4;
    const wanted = code === 0 ? bands.bestHeading(id, place, heading) : rest === 0 ? heading : (rest & 15) - 1;
    if (wanted === heading || rules.turnTicks === 0) return heading;
    const [usual, other] = [rules.turnedToward(heading, wanted), rules.turned(heading, -1)];
    // In turning right round, either side is as quick.
    const isBetter =
      rules.opposites[heading] === wanted && bands.valueAt(id, place, other) < bands.valueAt(id, place, usual);
    return isBetter ? other : usual;
  }
}
