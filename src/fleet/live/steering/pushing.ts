// Priority inheritance with backtracking (PIBT; Okumura et al., 2022), over plans of several ticks so that it allows for
// turning (EPIBT; Yukhnevich and Andreychuk, 2025).
//
// Each unit makes one attempt, in order of rank, and tries its options from the best. One that collides with a single
// other unit pushes it: that unit must then find another plan in the same way, or the push is undone. A unit of a higher
// rank may be pushed only to a plan that is as good as it has.

import { lengthen } from "../../../queues/grow.js";
import type { Agent } from "../state/agent.js";
import type { World } from "../state/world.js";
import { INDEX_MASK, type Options, SCORE_SHIFT, WORST } from "./options.js";

/** The options that one attempt may test. It may also use a share of what the fleet has to spare. */
const TESTS_PER_ATTEMPT = 60;
const SPARE_TESTS_PER_UNIT = 5;
const SPARE_TESTS = 30_000;
/** The longest chain of pushes, which the call stack bounds. */
const MOST_PUSHED = 1500;
/** In one attempt, a unit is pushed at most this often for each tick by which it would have to give way. */
const VISITS = 2;
/** The cells of a route that a unit at rest steps off, if it can. */
const AHEAD = 16;
const SEVERAL = -1;

/** Writes a unit's options when they are first needed in a tick. */
export interface Lister {
  list(agent: Agent): void;
  /** Writes only a best one, as the first. Returns whether it did. */
  descend(agent: Agent): boolean;
}

export class Pushing {
  private readonly world: World;
  private readonly options: Options;
  private readonly lister: Lister;
  private ranks: Int32Array = new Int32Array(0);
  /** For each unit, the attempt's `stamp`, plus 8 times the tick by which it last had to give way, plus how often it had to. */
  private visits: Int32Array = new Int32Array(0);
  private isInChain: Uint8Array = new Uint8Array(0);
  private stamp: number = 0;
  private testsLeft: number = 0;
  private root!: Agent;
  /** The tick of the first collision that `collision` found. */
  private when: number = 0;
  private mayCross: boolean = false;

  constructor(world: World, options: Options, lister: Lister) {
    this.world = world;
    this.options = options;
    this.lister = lister;
  }

  reserve(units: number): void {
    this.ranks = lengthen(this.ranks, units);
    this.visits = lengthen(this.visits, units);
    this.isInChain = lengthen(this.isInChain, units);
  }

  /** Gives each of these units its attempt, in order. All others rank below them. */
  run(order: readonly Agent[]): void {
    const { rules, reservations, tick } = this.world;
    const { options } = this;
    this.mayCross = rules.mayCross;
    this.stamp = 0;
    this.visits.fill(0);
    this.ranks.fill(order.length);
    for (let rank = 0; rank < order.length; rank++) this.ranks[order[rank].id] = rank;
    let spare = SPARE_TESTS + SPARE_TESTS_PER_UNIT * order.length;
    for (const agent of order) {
      const { id } = agent;
      if (this.lister.descend(agent) && this.takeIfClear(id)) continue;
      this.lister.list(agent);
      if (options.keys[id * options.most] >> SCORE_SHIFT >= options.scores[id] || agent.asideUntil > tick) continue;
      const allowed = TESTS_PER_ATTEMPT + (spare >> 3);
      this.root = agent;
      this.stamp += 64;
      this.testsLeft = allowed;
      reservations.write(id, 0, 1);
      if (!this.replan(agent, options.scores[id] - 1, 0)) reservations.write(id, id, 1);
      spare -= Math.max(0, allowed - Math.max(0, this.testsLeft) - TESTS_PER_ATTEMPT);
    }
  }

  private takeIfClear(id: number): boolean {
    const { reservations } = this.world;
    const option = id * this.options.most;
    reservations.write(id, 0, 1);
    const isClear = this.collision(id, option) === 0;
    if (isClear) this.adopt(id, option);
    reservations.write(id, id, 1);
    return isClear;
  }

  /** Gives a unit, whose plan is off the slots, one that scores at most `worst`. On failure, all is as it was. */
  private replan(agent: Agent, worst: number, depth: number): boolean {
    const { options, isInChain } = this;
    const { id } = agent;
    const base = id * options.most;
    // A unit that is pushed ahead would be pushed again, so one with nowhere to go first tries to step aside.
    const passes = depth > 0 && !agent.isSeekingGoal ? 2 : 1;
    let isDone = false;
    isInChain[id] = 1;
    for (let pass = 0; pass < passes && !isDone; pass++) {
      for (let i = 0, count = options.counts[id]; i < count && !isDone; i++) {
        const key = options.keys[base + i];
        if (key >> SCORE_SHIFT > worst) break;
        const option = base + (key & INDEX_MASK);
        if (passes === 2 && this.isLastResort(agent, option) !== (pass === 1)) continue;
        isDone = this.take(id, option, depth);
        if (isDone) options.scores[id] = key >> SCORE_SHIFT;
      }
    }
    isInChain[id] = 0;
    return isDone;
  }

  /** Makes an option a unit's plan, if it is clear or the one unit in its way can be pushed. */
  private take(id: number, option: number, depth: number): boolean {
    const { reservations, byId } = this.world;
    const inTheWay = this.collision(id, option);
    this.testsLeft--;
    if (inTheWay === SEVERAL || (inTheWay !== 0 && !this.visit(inTheWay, depth))) return false;
    if (inTheWay === 0) {
      this.write(option, id);
    } else {
      const other = byId[inTheWay] as Agent;
      const mustYield = this.mustYield(other);
      this.lister.list(other);
      reservations.write(inTheWay, 0, 1);
      this.write(option, id);
      if (!this.replan(other, mustYield ? WORST : this.options.scores[inTheWay], depth + 1)) {
        this.write(option, 0);
        reservations.write(inTheWay, inTheWay, 1);
        return false;
      }
      if (mustYield && !other.isSeekingGoal && other.precedence === 0)
        other.asideUntil = this.world.tick + reservations.horizon;
    }
    this.adopt(id, option);
    return true;
  }

  /**
   * Whether a unit must take a worse plan, to avoid the last collision found. One that seeks no goal needs to only for a
   * collision in the plan's last tick, so it has time to turn any way. And a unit that is only returning may ask that once
   * in each horizon of ticks, the same for all. So a crowd with slow turns moves in step, as one with free turns does.
   * Otherwise its units would be pushed whichever way they face, and it would never settle.
   */
  private mustYield(other: Agent): boolean {
    const { tick, reservations } = this.world;
    const { horizon } = reservations;
    if (this.ranks[other.id] < this.ranks[this.root.id]) return false;
    return other.isSeekingGoal || (this.when === horizon - 1 && (this.root.isSeekingGoal || tick % horizon === 0));
  }

  /** Whether an option ends ahead of the unit whose attempt it is, on its route, or on a home that the unit waits for. */
  private isLastResort({ home, target }: Agent, option: number): boolean {
    const { route, distance } = this.root;
    const end = this.options.cells[(option + 1) * this.world.reservations.horizon - 1];
    for (let i = Math.max(0, distance - AHEAD); i < Math.max(1, distance); i++) if (route[i] === end) return true;
    return end === home && target !== home;
  }

  /** Whether a unit may be pushed now. If so, this counts as a visit. */
  private visit(id: number, depth: number): boolean {
    if (this.isInChain[id] === 1 || this.testsLeft < 0 || depth === MOST_PUSHED) return false;
    const first = this.stamp + 8 * this.when;
    if (this.visits[id] >= first + VISITS) return false;
    const other = this.world.byId[id] as Agent;
    // A unit doesn't give up its home to others that have the same one.
    if (other.isHeld || (other.cell === this.root.home && keepsHome(other, this.root, this.world.claims.ids)))
      return false;
    this.visits[id] = Math.max(this.visits[id], first) + 1;
    return true;
  }

  /** The unit whose plan collides with an option: 0 for none, or `SEVERAL`. */
  private collision(id: number, option: number): number {
    const { slots, plans, shift, horizon } = this.world.reservations;
    const { cells } = this.options;
    let found = 0;
    for (let tick = 0, from = plans[id << shift]; tick < horizon; tick++) {
      const to = cells[option * horizon + tick];
      const there = slots[(to << shift) + tick + 1];
      const before = slots[(to << shift) + tick];
      let passing = before === slots[(from << shift) + tick + 1] ? before : 0;
      if (this.mayCross && passing === 0) passing = this.crossing(from, to, tick);
      from = to;
      if ((there | passing) === 0) continue;
      if (found === 0) {
        found = there || passing;
        this.when = tick;
      }
      if ((there !== 0 && there !== found) || (passing !== 0 && passing !== found)) return SEVERAL;
    }
    return found;
  }

  /** The unit that crosses a diagonal move, or 0. */
  private crossing(from: number, to: number, tick: number): number {
    const { slots, shift } = this.world.reservations;
    const corner = this.world.rules.crossed(from, to);
    if (corner < 0) return 0;
    const one = (corner << shift) + tick;
    const other = ((from + to - corner) << shift) + tick;
    if (slots[one] !== 0 && slots[one] === slots[other + 1]) return slots[one];
    return slots[other] === slots[one + 1] ? slots[other] : 0;
  }

  private write(option: number, value: number): void {
    const { slots, shift, horizon } = this.world.reservations;
    const { cells } = this.options;
    for (let tick = 0; tick < horizon; tick++) slots[(cells[option * horizon + tick] << shift) + tick + 1] = value;
  }

  private adopt(id: number, option: number): void {
    const { plans, codes, shift, horizon } = this.world.reservations;
    const { options } = this;
    for (let tick = 0; tick < horizon; tick++) plans[(id << shift) + tick + 1] = options.cells[option * horizon + tick];
    codes[id] = options.codes[option];
  }
}

/** An idle unit gives up its cell to one whose goal that is. Otherwise the owner of a home keeps it. */
function keepsHome(owner: Agent, comer: Agent, claims: Uint16Array): boolean {
  const { id, cell, home, goal } = owner;
  return cell === home && claims[cell] === id && (goal === cell || comer.goal !== cell);
}
