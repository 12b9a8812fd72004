// Priority inheritance with backtracking (PIBT; Okumura et al., 2022) makes one tick for all units, with free turns.
// Each takes the free cell nearest its goal, and a unit that stands there must then move on, or the first tries its
// next. Two additions: units that meet in a corridor back out to a junction (the swap rule of Okumura, 2023), and ties
// go to the cell that is least in the neighbours' way (hindrance; Okumura and Nagai, 2025).

import type { Graph } from "../rules/graph.js";
import type { Random } from "../rules/random.js";
import { CellMap } from "../timetable/cell-map.js";
import type { Heuristic } from "../timetable/heuristics.js";

/** The distances that units follow. From each cell that has one, a move leads to a cell that has a lower one. */
export interface Guide {
  readonly of: readonly Heuristic[];
  /** Whether the unit can reach its goal from a cell. If so, that cell then has a distance. */
  cover(unit: number, cell: number): boolean;
}

const NOBODY = -1;
/** As a unit's next cell: it has not chosen. No open cell is 0. */
const UNDECIDED = 0;

// A choice's key is its distance, then its nuisance, and then 12 random bits.
const DISTANCE = 2 ** 16;
/** A move that adds more to the distance counts as this, so that the key stays small. */
const MOST_LOSS = 1023;
// The nuisance of a cell that a neighbour would like to take, of one that is its holder's goal, and of one whose holder
// has yet to choose.
const HINDERS = 4096;
const DISPLACES = 4096;
const PUSHES = 2048;
const MOST_NEIGHBOURS = 8;

export class Pibt {
  /** Each unit's cell after the tick. */
  readonly next: Int32Array;
  private readonly now: Int32Array;
  private readonly goals: Int32Array;
  private readonly graph: Graph;
  private readonly guide: Guide;
  private readonly random: Random;
  /** 1 more than the unit that is on each cell, and than the one that will be. */
  private readonly holders: CellMap;
  private readonly takers: CellMap;
  /** The chain of units that push one another. Each has a stretch of `choices`, with the best last. */
  private readonly chain: Int32Array;
  private readonly firstChoice: Int32Array;
  private readonly choicesLeft: Int32Array;
  /** For each unit of the chain, the one that it draws after it if it gets its first choice. */
  private readonly followers: Int32Array;
  private readonly choices: number[] = [];
  private readonly keys: number[] = [];
  private readonly neighbours: number[] = [];
  /** What `waysOn` last found. */
  private wayOn: number = 0;

  constructor(graph: Graph, goals: Int32Array, guide: Guide, random: Random) {
    const units = goals.length;
    this.graph = graph;
    this.goals = goals;
    this.guide = guide;
    this.random = random;
    this.now = new Int32Array(units);
    this.next = new Int32Array(units);
    this.holders = new CellMap(graph.cells);
    this.takers = new CellMap(graph.cells);
    this.chain = new Int32Array(units);
    this.firstChoice = new Int32Array(units);
    this.choicesLeft = new Int32Array(units);
    this.followers = new Int32Array(units);
  }

  /** Puts the units on the cells that are listed from `at`, with nothing decided. */
  begin(cells: Int32Array, at: number): void {
    const { now, next, holders, takers } = this;
    for (let unit = 0; unit < now.length; unit++) {
      holders.set(now[unit], 0);
      takers.set(next[unit], 0);
    }
    next.fill(UNDECIDED);
    for (let unit = 0; unit < now.length; unit++) {
      now[unit] = cells[at + unit];
      holders.set(now[unit], unit + 1);
    }
  }

  /** Decides a unit's move, unless it collides with one that is decided, or leaves the unit no way to its goal. */
  force(unit: number, cell: number): boolean {
    if (!this.isFree(this.now[unit], cell) || !this.guide.cover(unit, cell)) return false;
    this.take(unit, cell);
    return true;
  }

  /** Decides a unit's move and those of all that it pushes. Returns false if it can't leave a cell that is taken. */
  decide(first: number): boolean {
    const { now, next, chain, choices, firstChoice, choicesLeft, followers } = this;
    if (next[first] !== UNDECIDED) return true;
    const mustLeave = this.takers.get(now[first]) !== 0;
    let depth = 0;
    this.rank(first, 0, 0);
    for (;;) {
      const unit = chain[depth];
      if (choicesLeft[depth] === 0) {
        if (depth === 0 && mustLeave) return false;
        this.take(unit, now[unit]);
        if (depth === 0) return true;
        // The cell that its pusher wanted is its own again.
        next[chain[--depth]] = UNDECIDED;
        followers[depth] = NOBODY;
        continue;
      }
      const cell = choices[firstChoice[depth] + --choicesLeft[depth]];
      if (!this.force(unit, cell)) {
        followers[depth] = NOBODY;
        continue;
      }
      const pushed = this.holders.get(cell) - 1;
      if (pushed === NOBODY || next[pushed] !== UNDECIDED) break;
      this.rank(pushed, depth + 1, firstChoice[depth] + choicesLeft[depth]);
      depth++;
    }
    for (; depth >= 0; depth--) if (followers[depth] !== NOBODY) this.draw(followers[depth], now[chain[depth]]);
    return true;
  }

  private draw(unit: number, cell: number): void {
    const { graph, now } = this;
    if (this.next[unit] !== UNDECIDED) return;
    if (graph.headingOf(now[unit], cell) >= 0 || graph.isLinked(now[unit], cell)) this.force(unit, cell);
  }

  private take(unit: number, cell: number): void {
    this.next[unit] = cell;
    this.takers.set(cell, unit + 1);
  }

  private isFree(from: number, to: number): boolean {
    if (this.takers.get(to) !== 0 || this.isMoving(to, from)) return false;
    const corner = this.graph.hasDiagonals ? this.graph.rules.crossed(from, to) : -1;
    return corner < 0 || !(this.isMoving(corner, from + to - corner) || this.isMoving(from + to - corner, corner));
  }

  private isMoving(from: number, to: number): boolean {
    const unit = this.holders.get(from) - 1;
    return unit !== NOBODY && this.next[unit] === to;
  }

  /** Puts a unit in the chain, and its choices in order from `at`. */
  private rank(unit: number, depth: number, at: number): void {
    const { graph, choices, keys, neighbours, holders } = this;
    const { found } = graph;
    const { of } = this.guide;
    const here = this.now[unit];
    this.chain[depth] = unit;
    this.firstChoice[depth] = at;
    this.followers[depth] = NOBODY;
    if (here === this.goals[unit] && this.takers.get(here) === 0) {
      choices[at] = here;
      this.choicesLeft[depth] = 1;
      return;
    }
    this.guide.cover(unit, here);
    const count = graph.successors(here);
    let near = 0;
    for (let i = 0; i < count && near < MOST_NEIGHBOURS; i++) {
      const other = holders.get(found[i]) - 1;
      if (other !== NOBODY) neighbours[near++] = other;
    }
    found[count] = here;
    const distance = of[unit].at(here);
    for (let i = 0; i <= count; i++) {
      const cell = found[i];
      const loss = Math.min(of[unit].at(cell) - distance, MOST_LOSS);
      const key = loss * DISTANCE + this.nuisanceOf(cell, here, near) + (this.random.next() >>> 20);
      let place = i;
      for (; place > 0 && keys[place - 1] < key; place--) {
        keys[place] = keys[place - 1];
        choices[at + place] = choices[at + place - 1];
      }
      keys[place] = key;
      choices[at + place] = cell;
    }
    this.choicesLeft[depth] = count + 1;
    const follower = near === 0 ? NOBODY : this.swapPartner(unit, choices[at + count], near);
    if (follower === NOBODY) return;
    this.followers[depth] = follower;
    for (let low = at, high = at + count; low < high; low++, high--) {
      [choices[low], choices[high]] = [choices[high], choices[low]];
    }
  }

  /** How much a unit that goes from `here` to a cell troubles the others, of which `near` are in `neighbours`. */
  private nuisanceOf(cell: number, here: number, near: number): number {
    const { of } = this.guide;
    let nuisance = 0;
    for (let i = 0; i < near; i++) {
      const other = this.neighbours[i];
      if (this.now[other] !== cell) nuisance += of[other].at(cell) < of[other].at(here) ? HINDERS : 0;
      else nuisance += (this.next[other] === UNDECIDED ? PUSHES : 0) + (this.goals[other] === cell ? DISPLACES : 0);
    }
    return nuisance;
  }

  /** The neighbour that a unit must let by, by backing away from the cell that it wants, or `NOBODY`. */
  private swapPartner(unit: number, wanted: number, near: number): number {
    const here = this.now[unit];
    if (wanted === here) return NOBODY;
    const ahead = this.holders.get(wanted) - 1;
    let partner = NOBODY;
    if (ahead !== NOBODY && this.next[ahead] === UNDECIDED && this.mustSwap(unit, ahead, here, wanted)) partner = ahead;
    for (let i = 0; i < near && partner === NOBODY; i++) {
      const behind = this.neighbours[i];
      if (behind !== ahead && this.mustSwap(behind, unit, here, wanted)) partner = behind;
    }
    return partner !== NOBODY && this.leadsToJunction(wanted, here) ? partner : NOBODY;
  }

  /** Whether pushing a unit along a corridor would find it no place to step aside, and leave it on the wrong side. */
  private mustSwap(pusher: number, pushed: number, from: number, to: number): boolean {
    const [pushers, pusheds] = [this.guide.of[pusher], this.guide.of[pushed]];
    let back = from;
    let front = to;
    while (pushers.at(front) < pushers.at(back)) {
      const ways = this.waysOn(back, front);
      if (ways > 1) return false;
      if (ways === 0) break;
      back = front;
      front = this.wayOn;
    }
    return pusheds.at(back) < pusheds.at(front) && (pushers.at(back) === 0 || pushers.at(front) < pushers.at(back));
  }

  private leadsToJunction(from: number, to: number): boolean {
    // One-way cells may lead into a loop that never comes back. Brent's method finds it.
    for (let back = from, front = to, seen = from, steps = 1; front !== seen; steps++) {
      const ways = this.waysOn(back, front);
      if (ways !== 1) return ways > 1;
      if ((steps & (steps - 1)) === 0) seen = front;
      back = front;
      front = this.wayOn;
    }
    return false;
  }

  /** The number of ways on from a cell, without the way back and dead ends in which a unit has arrived. */
  private waysOn(back: number, cell: number): number {
    const { graph } = this;
    let ways = 0;
    for (let i = graph.successors(cell) - 1; i >= 0; i--) {
      const to = graph.found[i];
      if (to === back) continue;
      const steps = graph.leaving(to);
      if ((steps & (steps - 1)) === 0 && this.goals[this.holders.get(to) - 1] === to) continue;
      this.wayOn = to;
      ways++;
    }
    return ways;
  }
}
