// Units whose homes lie in one corridor, and who are in the wrong order, would push each other up and down it for ever.
// So they sort themselves: all from the first wrong one back out of the mouth, and then go in again one at a time, the one
// with the deepest home first. Meanwhile a gate keeps all others from being pushed in.

import { scramble } from "../../rules/random.js";
import type { Router } from "../routing/router.js";
import type { Agent } from "../state/agent.js";
import type { Marks } from "../state/marks.js";
import type { World } from "../state/world.js";

/** A unit outside takes part if it is at most this many moves from the mouth. */
const NEAR = 24;
/** A unit that has yet to arrive looks at its goal's corridor only from this near. */
const FAR = 64;
/** A sorting is given up after this many ticks for each unit and each cell, or this many with no move. It may begin again. */
const TICKS_PER_UNIT_AND_CELL = 8;
const MOST_STILL = 16;

interface Corridor {
  /** The junction at which units leave and enter. */
  readonly mouth: number;
  /** From the mouth inward. */
  readonly cells: readonly number[];
  readonly depths: ReadonlyMap<number, number>;
  readonly isDeadEnd: boolean;
}

interface Sorting extends Corridor {
  readonly members: Set<Agent>;
  readonly endsAt: number;
  /** A hash of the members' cells, and the tick at which it last changed. */
  positions: number;
  movedAt: number;
}

export class Corridors {
  private readonly world: World;
  private readonly router: Router;
  private sortings: Sorting[] = [];
  private readonly sorted = new Set<Agent>();

  constructor(world: World, router: Router) {
    this.world = world;
    this.router = router;
  }

  has(agent: Agent): boolean {
    return this.sorted.has(agent);
  }

  /** Begins a sorting if a stalled unit's home is in a corridor that needs one. */
  consider(agent: Agent): void {
    const { world } = this;
    if (this.has(agent) || agent.target !== agent.home || (agent.isDue && agent.distance > FAR)) return;
    const corridor = this.corridorOf(agent);
    if (corridor === null) return;
    const { cells, depths, isDeadEnd } = corridor;
    const [own, wish] = [depths.get(agent.cell) ?? -1, depths.get(agent.home) as number];
    const isInverted = (cell: number, depth: number): boolean => {
      const other = world.occupant(cell);
      if (other === undefined || other.target !== other.home || !depths.has(other.home)) return false;
      // Where the corridor has two mouths, a unit that has yet to arrive may well be sent on once it has.
      if (!isDeadEnd && other.isDue && agent.isDue) return false;
      return (depth - own) * ((depths.get(other.home) as number) - wish) < 0;
    };
    if (agent.distance > wish + NEAR || !cells.some(isInverted)) return;
    // Two gates at one junction could leave a unit there nowhere to go.
    const meets = (other: Corridor): boolean =>
      other.mouth === corridor.mouth || cells.some((cell) => other.depths.has(cell));
    if (this.sortings.some(meets)) return;
    const isNear = (other: Agent): boolean =>
      other.target === other.home && other.distance <= (depths.get(other.home) ?? -Infinity) + NEAR;
    const members = new Set([...world.agents].filter((other) => isNear(other) && !this.has(other)));
    for (const member of members) this.sorted.add(member);
    const endsAt = world.tick + TICKS_PER_UNIT_AND_CELL * (members.size + 4) * (cells.length + 4);
    this.sortings.push({ ...corridor, members, endsAt, positions: 0, movedAt: world.tick });
    world.gates.set(cells[0], { mouth: corridor.mouth, admits: null });
  }

  /** Gives each unit in a sorting its target for this tick. Returns whether there were any. */
  direct(): boolean {
    if (this.sortings.length === 0) return false;
    this.sortings = this.sortings.filter((sorting) => {
      const { tick } = this.world;
      const positions = [...sorting.members].reduce((hash, { cell }) => scramble(hash ^ cell), 0);
      if (positions !== sorting.positions) [sorting.positions, sorting.movedAt] = [positions, tick];
      if (tick < Math.min(sorting.endsAt, sorting.movedAt + MOST_STILL) && this.directOne(sorting)) return true;
      this.end(sorting);
      return false;
    });
    return true;
  }

  /** Ends each sorting that has a marked cell. */
  endMarked(marks: Marks): void {
    const isMarked = ({ cells }: Sorting): boolean => cells.some((cell) => marks.has(cell));
    for (const sorting of this.sortings.filter(isMarked)) this.end(sorting);
    this.sortings = this.sortings.filter((sorting) => !isMarked(sorting));
  }

  /** Takes a unit out of its sorting, and aims it at its home again. */
  release(agent: Agent): void {
    if (!this.sorted.delete(agent)) return;
    for (const { members } of this.sortings) members.delete(agent);
    agent.precedence = agent.stall = 0;
    this.aim(agent, agent.home);
  }

  private end({ members, cells }: Sorting): void {
    for (const member of [...members]) this.release(member);
    this.world.gates.delete(cells[0]);
  }

  /** Returns whether any unit is still out of order. */
  private directOne({ mouth, cells, depths, members }: Sorting): boolean {
    const { world } = this;
    const inside = cells.flatMap((cell) => world.occupant(cell) ?? []);
    if (inside.some((agent) => this.has(agent) && !members.has(agent))) return false;
    for (const agent of inside) {
      this.sorted.add(agent);
      members.add(agent);
    }
    const wishOf = ({ home }: Agent): number => depths.get(home) ?? -1;
    for (const agent of [...members]) if (wishOf(agent) < 0 && !depths.has(agent.cell)) this.release(agent);
    const wanted = [...members].sort(
      (a, b) => wishOf(b) - wishOf(a) || (depths.get(b.cell) ?? -1) - (depths.get(a.cell) ?? -1),
    );
    let right = 0;
    while (right < inside.length && inside[inside.length - 1 - right] === wanted[right] && wishOf(wanted[right]) >= 0)
      right++;
    if (right === wanted.length) return false;
    const admitted = right === inside.length ? wanted[right] : null;
    (world.gates.get(cells[0]) as { admits: Agent | null }).admits = admitted;
    for (const [i, agent] of wanted.entries()) {
      const depth = depths.get(agent.cell);
      const goesHome = i < right || agent === admitted;
      this.aim(agent, goesHome ? agent.home : depth === undefined ? agent.cell : mouth);
      agent.precedence = agent === admitted ? 1 : depth === undefined ? 0 : 2 + depth;
    }
    return true;
  }

  private aim(agent: Agent, target: number): void {
    if (agent.target !== target) this.router.aim(agent, target);
  }

  /** The corridor that holds a unit's home, with its mouth on the unit's side unless that is a dead end. */
  private corridorOf({ home, cell, route }: Agent): Corridor | null {
    const sides = this.sidesOf(home, home);
    if (sides.length === 0 || sides.length > 2) return null;
    const arms = sides.map((side) => this.follow(home, side));
    const isOpen = (arm: number[]): boolean => this.sidesOf(arm[arm.length - 1], home).length > 2;
    const open = arms.filter(isOpen);
    const near = open.find((arm) => arm.includes(cell)) ?? open.find((arm) => arm[0] === route[1]) ?? open[0];
    if (near === undefined) return null;
    const far = arms.find((arm) => arm !== near) ?? [];
    const cells = [...near.slice(0, -1).reverse(), home, ...(open.includes(far) ? far.slice(0, -1) : far)];
    const depths = new Map(cells.map((each, depth) => [each, depth]));
    return { mouth: near[near.length - 1], cells, depths, isDeadEnd: open.length === 1 };
  }

  /** The cells from one beside the home, up to a junction or a dead end. */
  private follow(home: number, first: number): number[] {
    const arm = [first];
    for (let [before, cell] = [home, first]; cell !== home; arm.push(cell)) {
      const sides = this.sidesOf(cell, home);
      if (sides.length !== 2 || !sides.includes(before)) break;
      [before, cell] = [cell, sides[0] === before ? sides[1] : sides[0]];
    }
    return arm;
  }

  /** The cells that a unit can move to from this one and straight back. A niche whose unit is at home is no use. */
  private sidesOf(cell: number, home: number): number[] {
    const { world } = this;
    const isShut = (next: number): boolean =>
      world.held[next] === 1 ||
      (next !== home && world.occupant(next)?.home === next && world.neighbours(next).length === 1);
    const isSide = (next: number): boolean => !isShut(next) && world.joins(next, cell);
    return world.neighbours(cell).filter(isSide);
  }
}
