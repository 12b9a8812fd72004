// Large neighbourhood search (Li et al., 2021). Each attempt takes a few units that are in one another's way, and
// routes them again one by one, from some tick on. Many small groups gain more in the same time than a few large ones.

import { UNREACHABLE } from "../timetable/heuristics.js";
import { arrivalOf, ENTRY, entryAt, FOREVER, HEADING, type Path, TICK } from "../timetable/path.js";
import { type Draft, totalOf } from "./draft.js";

const GREED = 3 / 16;
/** A group has two units, and each time with a chance of one in this many, one more. */
const ONE_MORE = 3;
/** A group may take in those that cross a unit's goal up to this many ticks before it arrives. */
const LOOK_BACK = 8;
/** How often to draw for a unit that is delayed, and to look for those in a group's way. */
const TRIES = 8;

/** A unit of the group. */
interface Member {
  readonly unit: number;
  /** The entry at which it comes to the cell that it is on at the cut. */
  readonly first: number;
  /** Its arrival from there, if it were alone. */
  readonly bound: number;
  fresh: Path | null;
}

export class NeighbourhoodSearch {
  readonly draft: Draft;
  /** The ticks by which the best plan so far exceeds the lower bound. */
  leastExcess: number;
  private excess: number;
  /** The best plan, while the draft is worse. */
  private best: Path[] | null = null;
  private group: Member[] = [];
  /** The tick up to which the group keeps its routes. */
  private cut: number = 0;
  private otherWork: number;

  constructor(draft: Draft) {
    this.draft = draft;
    this.excess = this.leastExcess = totalOf(draft.paths) - draft.job.lowerBound;
    this.otherWork = -draft.search.expansions;
    draft.search.greed = GREED;
  }

  get bestPaths(): Path[] {
    return this.best ?? this.draft.paths;
  }

  /** A count that grows with the time taken, and is the same on every machine. */
  get work(): number {
    return this.draft.search.expansions + this.otherWork;
  }

  /** Routes one group again. It keeps the new routes if they take at most `slack` ticks more than the old. */
  attempt(slack: number, shouldStop: () => boolean): void {
    const { paths, reservations } = this.draft;
    const group = this.chooseGroup();
    let spare = slack;
    for (const { unit, first, bound } of group) {
      spare += arrivalOf(paths[unit]) - bound;
      reservations.remove(unit, paths[unit], first);
      this.otherWork += (paths[unit].length - first) / ENTRY;
    }
    for (const member of group) {
      const path = this.reroute(member, member.bound + spare, shouldStop);
      if (path === null) {
        this.undo();
        return;
      }
      spare -= arrivalOf(path) - member.bound;
      member.fresh = path;
      reservations.add(member.unit, path, FOREVER, member.first);
    }
    this.excess += slack - spare;
    this.best = this.excess <= this.leastExcess ? null : (this.best ?? paths.slice());
    this.leastExcess = Math.min(this.leastExcess, this.excess);
    for (const { unit, fresh } of group) paths[unit] = fresh as Path;
  }

  private undo(): void {
    const { paths, reservations } = this.draft;
    for (const { unit, first, fresh } of this.group) if (fresh !== null) reservations.remove(unit, fresh, first);
    for (const { unit, first } of this.group) reservations.add(unit, paths[unit], FOREVER, first);
  }

  /** The unit's path up to the cut, and a new one from there. */
  private reroute({ unit, first }: Member, latest: number, shouldStop: () => boolean): Path | null {
    const { cut } = this;
    const { paths, search, job } = this.draft;
    const [old, journey, heuristic] = [paths[unit], job.journeys[unit], job.distances.heuristics[unit]];
    search.salt = job.random.next();
    if (cut === 0) return search.find(journey, heuristic, latest, shouldStop);
    const at = entryAt(old, cut);
    const onward = { from: old[at], to: journey.to, heading: old[at + HEADING], startTick: cut, stay: true };
    const rest = search.find(onward, heuristic, Math.max(cut, latest), shouldStop);
    if (rest === null) return null;
    const path = old.slice(0, (rest.length === ENTRY ? first : at) + ENTRY);
    for (let i = ENTRY; i < rest.length; i++) path.push(rest[i]);
    return path;
  }

  /** A delayed unit and some that are in its way, or in theirs, in random order. */
  private chooseGroup(): Member[] {
    const { paths, job } = this.draft;
    const { random, distances } = job;
    let seed = random.below(paths.length);
    for (let i = 0; i < TRIES && arrivalOf(paths[seed]) === distances.alone[seed]; i++)
      seed = random.below(paths.length);
    // Half the attempts keep nothing of the old routes.
    this.cut = random.below(2) * random.below(Math.max(1, arrivalOf(paths[seed]) - 1));
    let size = 2;
    while (random.below(ONE_MORE) === 0) size++;
    const group: Member[] = [];
    this.group = group;
    this.enlist(seed);
    for (let i = 0; i < TRIES && group.length > 0 && group.length < size; i++) {
      this.enlistBlockers(group[random.below(group.length)].unit, size);
    }
    for (let i = group.length - 1; i > 0; i--) {
      const other = random.below(i + 1);
      [group[i], group[other]] = [group[other], group[i]];
    }
    this.otherWork += TRIES;
    return group;
  }

  /** Adds units that keep this one off its goal, or off a shortest way there. */
  private enlistBlockers(unit: number, size: number): void {
    const { draft, cut } = this;
    const { random, journeys, distances } = draft.job;
    const path = draft.paths[unit];
    const arrival = arrivalOf(path);
    if (arrival <= cut) return;
    const earliest = Math.max(cut, distances.alone[unit], arrival - 1 - random.below(LOOK_BACK));
    for (let tick = arrival - 1; tick >= earliest; tick--) {
      const other = draft.reservations.ownerAt(journeys[unit].to, tick);
      if (other >= 0 && this.enlist(other) >= size) return;
    }
    const tick = cut + random.below(arrival - cut);
    draft.walk(unit, path[entryAt(path, tick)], tick, (other) => this.enlist(other) < size);
  }

  /** Adds a unit, unless it is off its band at the cut. Returns the size of the group. */
  private enlist(unit: number): number {
    const { group, cut } = this;
    const { heuristics, alone } = this.draft.job.distances;
    const path = this.draft.paths[unit];
    let first = entryAt(path, cut);
    const distance = heuristics[unit].at(path[first]);
    if (distance === UNREACHABLE || group.some((member) => member.unit === unit)) return group.length;
    while (first > 0 && path[first - ENTRY] === path[first]) first -= ENTRY;
    const bound = distance === 0 ? path[first + TICK] : Math.max(cut + distance, alone[unit]);
    return group.push({ unit, first, bound, fresh: null });
  }
}
