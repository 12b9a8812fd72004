// A home has one owner, which claims it. Other units with that home gather round it, each on a spot of its own, as near
// as they can get. They keep no spot that they are pushed off, close up when a nearer one falls free, and take the home
// in turn.

import type { Router } from "../routing/router.js";
import type { Agent } from "../state/agent.js";
import { Marks } from "../state/marks.js";
import type { World } from "../state/world.js";

/** A unit joins a gathering once it is this many moves from the claimed cells round its home. */
const MARGIN = 3;
/** The cells that a unit looks at for a spot, and how often it may look, so that every gathering comes to rest. */
const MOST_SEEN = 400;
const MOST_WALKS = 4;
/** A unit that has stalled this long on the way to a spot gives that up. */
const PATIENCE = 8;

export class Gatherings {
  private readonly world: World;
  private readonly router: Router;
  /** Whether something else directs a unit for now. */
  private readonly isBusy: (agent: Agent) => boolean;
  private readonly byHome = new Map<number, Agent[]>();
  /** The homes that have several units or have just had, each with the revision that its last update began at. */
  private readonly shared = new Map<number, number>();
  private hasMapChanged: boolean = false;
  private otherChanges: number = 0;
  private readonly newOwners: Agent[] = [];
  /** For the cells of one gathering: `MARGIN + 1` times the moves to its home, plus those from a claimed cell. */
  private readonly distances: Marks;

  constructor(world: World, router: Router, isBusy: (agent: Agent) => boolean) {
    this.world = world;
    this.router = router;
    this.isBusy = isBusy;
    this.distances = new Marks(world.held.length);
  }

  /** Counts the changes of claims, homes and the map. A gathering at rest needs no update until there is one. */
  private get revision(): number {
    return this.world.claims.revision + this.otherChanges;
  }

  /** Notes a unit's home. */
  join(agent: Agent): void {
    const units = this.byHome.get(agent.home) ?? [];
    this.byHome.set(agent.home, units);
    if (units.push(agent) > 1) this.shared.set(agent.home, -1);
    agent.walks = 0;
    agent.hasGathered = false;
    this.noteArrival(agent);
  }

  /** Call before a unit's home changes. */
  leave(agent: Agent): void {
    const units = this.byHome.get(agent.home) as Agent[];
    units.splice(units.indexOf(agent), 1);
    if (units.length === 0) this.byHome.delete(agent.home);
    this.world.claims.release(agent.id);
    this.otherChanges++;
  }

  /** A unit that stands on its home becomes the owner, unless that has one with as good a right. */
  noteArrival(agent: Agent): void {
    this.otherChanges++;
    if (agent.cell !== agent.home) return;
    if (this.shared.has(agent.home)) this.newOwners.push(agent);
    const owner = this.world.claimant(agent.home);
    if (owner === undefined || (owner !== agent && rightOf(agent, agent.home) > rightOf(owner, agent.home))) {
      this.world.claims.claim(agent, agent.home);
    }
  }

  /** Call when anything else may have changed what a gathering should do: the map, or who is busy. */
  noteChange(isOfMap: boolean): void {
    this.hasMapChanged ||= isOfMap;
    this.otherChanges++;
  }

  /** Stops each owner that had planned, before it arrived, to make way for a unit with the same home. */
  keepOwners(): void {
    const { byId, reservations } = this.world;
    for (const { id, cell, home } of this.newOwners.splice(0)) {
      const isRival = (other: number): boolean => other !== id && byId[other]?.home === home;
      if (cell === home && reservations.comers(home).some(isRival)) reservations.stop(id);
    }
  }

  /** Gives each shared home an owner, and the others their spots. Returns whether that changed any claim. */
  update(haveMoved: boolean): boolean {
    const before = this.revision;
    for (const [home, seen] of this.shared) {
      const all = this.byHome.get(home) ?? [];
      // Until one of them arrives, there is nothing to gather round.
      if (all.length > 1 && this.world.claims.ids[home] === 0 && all.every(({ isSeekingGoal }) => isSeekingGoal))
        continue;
      if (seen === this.revision && !(haveMoved && all.some(({ isResting, route }) => !isResting || route.length > 1)))
        continue;
      this.shared.set(home, this.revision);
      if (all.length < 2 && all.every(({ target }) => target === home)) this.shared.delete(home);
      const units = all.filter((agent) => !this.isBusy(agent));
      const owner = this.ownerOf(home, units);
      if (owner === undefined) continue;
      if (owner.target !== home && !this.isBusy(owner)) this.router.aim(owner, home);
      const members = units.filter((agent) => agent !== owner && rightOf(agent, home) <= rightOf(owner, home));
      if (members.length > 0) this.gather(home, members);
    }
    this.hasMapChanged = false;
    return this.revision !== before;
  }

  /** Where a home has been left, the waiting unit with the best right takes it: of several, the nearest. */
  private ownerOf(home: number, units: readonly Agent[]): Agent | undefined {
    const claimant = this.world.claimant(home);
    const owner = claimant?.home === home ? claimant : undefined;
    const isBetter = (agent: Agent): boolean => owner === undefined || rightOf(agent, home) > rightOf(owner, home);
    const heirs = units.filter((agent) => (agent.target !== home || !agent.isSeekingGoal) && isBetter(agent));
    if (heirs.length === 0) return owner;
    this.measure(home);
    const distanceOf = ({ cell }: Agent): number => (this.distances.has(cell) ? this.movesFrom(cell) : 2 ** 30);
    heirs.sort((a, b) => rightOf(b, home) - rightOf(a, home) || distanceOf(a) - distanceOf(b) || a.since - b.since);
    this.world.claims.claim(heirs[0], home);
    heirs[0].hasGathered = false;
    return heirs[0];
  }

  private gather(home: number, members: readonly Agent[]): void {
    const { distances, router } = this;
    for (const agent of members) {
      agent.hasGathered ||= agent.isResting;
      if (agent.isResting && this.isFree(agent.cell, agent, home)) this.world.claims.claim(agent, agent.cell);
    }
    this.measure(home);
    const settling: Agent[] = [];
    for (const agent of members) {
      const isSpotNear = !this.hasMapChanged || distances.has(agent.target);
      const hasSpot = agent.target !== home && this.world.claimant(agent.target) === agent && isSpotNear;
      // A unit on its way to a spot has a route there. One that was pushed off its spot has none yet.
      if (hasSpot && !agent.isResting && agent.route.length > 1 && agent.stall < PATIENCE) continue;
      if (distances.has(agent.cell)) {
        settling.push(agent);
      } else if (agent.target !== home && !(hasSpot && agent.isResting)) {
        // One that came to rest out here could get no nearer, so it tries again only once the map has changed.
        this.world.claims.release(agent.id);
        router.aim(agent, home);
      }
    }
    for (const agent of settling) if (!agent.isResting) this.world.claims.release(agent.id);
    settling.sort((a, b) => distances.get(a.cell) - distances.get(b.cell));
    for (const agent of settling) this.settle(agent, home);
  }

  /** Gives a unit the best spot that it can step to or, on coming to the gathering, walk round to. */
  private settle(agent: Agent, home: number): void {
    const isNew = !agent.isResting && agent.walks < MOST_WALKS;
    const route =
      this.routeToSpot(agent, home, isNew ? MOST_SEEN : 1, false) ?? this.routeToSpot(agent, home, Infinity, true);
    if (isNew) agent.walks++;
    agent.stall = 0;
    if (route !== null) this.world.claims.claim(agent, route[0]);
    // Where every cell is claimed, it stays where it is.
    const [spot] = route ?? [agent.cell];
    if (spot !== agent.target || !agent.isResting) this.router.aim(agent, spot, route ?? [spot]);
  }

  /** Breadth first, to the free cell nearest the home. If it `pushes`, it goes through the gathering to the first free one. */
  private routeToSpot(agent: Agent, home: number, mostSeen: number, pushes: boolean): number[] | null {
    const { world, distances } = this;
    const { marks } = world;
    const found = [agent.cell];
    const parents = [-1];
    let best = this.isFree(agent.cell, agent, home) ? 0 : -1;
    marks.clear();
    marks.set(agent.cell, 0);
    for (let at = 0; at < found.length && at < mostSeen && !(pushes && best >= 0); at++) {
      for (const next of world.neighbours(found[at])) {
        if (marks.has(next) || !distances.has(next) || next === home || world.held[next] === 1) continue;
        const isFree = this.isFree(next, agent, home);
        const other = world.occupant(next);
        if (!pushes && other?.isResting && other.home === home) continue;
        if (isFree && (best < 0 || this.movesFrom(next) < this.movesFrom(found[best]))) best = found.length;
        marks.set(next, 0);
        found.push(next);
        parents.push(at);
      }
    }
    const route: number[] = [];
    for (let at = best; at >= 0; at = parents[at]) route.push(found[at]);
    return best < 0 ? null : route;
  }

  /** Finds the distances of the claimed cells that adjoin a home or one another, and of a margin round them. */
  private measure(home: number): void {
    const { world, distances } = this;
    distances.clear();
    distances.set(home, 0);
    if (world.rules.terrain.open[home] === 0) return;
    for (let at = 0, cells = [home]; at < cells.length; at++) {
      const gap = distances.get(cells[at]) % (MARGIN + 1);
      const moves = this.movesFrom(cells[at]) + 1;
      for (const before of gap < MARGIN ? world.neighbours(cells[at], -1) : []) {
        if (distances.has(before) || world.held[before] === 1) continue;
        distances.set(before, moves * (MARGIN + 1) + (world.claims.ids[before] === 0 ? gap + 1 : 0));
        cells.push(before);
      }
    }
  }

  private movesFrom(cell: number): number {
    return Math.floor(this.distances.get(cell) / (MARGIN + 1));
  }

  private isFree(cell: number, agent: Agent, home: number): boolean {
    return cell !== home && (this.world.claims.ids[cell] === 0 || this.world.claims.ids[cell] === agent.id);
  }
}

/** A held unit has the best right to a cell, then one whose goal it is, and then one whose home it is. */
function rightOf({ isHeld, goal, home }: Agent, cell: number): number {
  return home !== cell ? 0 : isHeld ? 3 : goal === cell ? 2 : 1;
}
