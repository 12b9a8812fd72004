import { COST_TOLERANCE, ROUTE_ROUNDING } from "../../../model/limits.js";
import type { Path } from "../../../model/route.js";
import { isTurn } from "../../../model/turning.js";
import { lengthen } from "../../../queues/grow.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { isRestricted, letsLeave } from "../../view/hops.js";
import { Label, Labels } from "../labels.js";
import type { Outlook } from "./outlook.js";
import { type RoundSpace, roundSpaceOf } from "./round-space.js";

const { Cell, Hop, Moves, Parent, Turns, Words } = Label;

/** A cost improves on another only if it is less than this share of it. */
const IMPROVES = 1 - ROUTE_ROUNDING;

/**
 * A round rides every hop from each seed: a departure that the last round improved. A ride ends where an earlier round
 * can set off as cheaply, since the ride from there does as well at no greater count.
 *
 * A ride is stored as `32 * n + hop`, where it began at the nth label. Most seeds improve nothing, so a seed gets its
 * label only once it does, and from then on holds that label, negated, in place of the ride that came to it.
 */
export class Rounds {
  readonly labels: Labels = new Labels();
  /** Whole routes, with their turns on the spot at the goal. */
  private readonly finished: number[] = [];
  /** Whether a cell's best route was replaced by one that is cheaper by less than the tolerance. */
  nearTie: boolean = false;
  private readonly problem: Problem;
  private readonly outlook: Outlook | null;
  private readonly space: RoundSpace;
  private readonly byTurns: boolean;
  private readonly costFirst: boolean;
  /** Whether the count comes first and cost has no limit, so that only the first round to reach a departure matters. */
  private readonly firstOnly: boolean;
  /** At `perCell * hop + departure`, the price of setting off that way after that hop. */
  private readonly prices: Float64Array;
  private readonly restricted: boolean;
  /** The cells of the seeds, in rising order. */
  private seeds: Int32Array = new Int32Array(64);
  private seedCount: number = 0;
  private improvedPages: number[] = [];
  /** The count of this round's routes, and the greatest that is wanted. */
  private count: number = 0;
  private mostCount: number;
  /** It starts as a fraction, so that V8 makes the field a double. */
  private mostCost: number = 0.5;
  /** One for each round and hop. */
  private pass: number = 0;

  /** `outlook` is null for a flood. */
  constructor(problem: Problem, outlook: Outlook | null) {
    const { view, movement, turning, measures, limits, counts, needs } = problem;
    const { hops } = movement;
    this.problem = problem;
    this.outlook = outlook;
    this.byTurns = counts.turns;
    this.costFirst = measures[0] === "cost";
    this.firstOnly = !this.costFirst && limits.cost === Infinity;
    const alike = (needs & Need.TurnRules) === 0 && (counts.turns || (needs & Need.TurnPrice) === 0);
    const pricesAfter = ({ direction }: { direction: number }): number[] =>
      hops.map((next) => turning.price(direction, next.direction));
    this.prices = alike
      ? new Float64Array(hops.length).fill(counts.cost ? turning.most : 0)
      : Float64Array.from(hops.flatMap(pricesAfter));
    this.restricted = isRestricted(view, movement);
    this.mostCount = Math.min(2 ** 29, counts.turns ? limits.turns : limits.moves);
    this.mostCost = Math.min(limits.cost, Number.MAX_VALUE);
    this.space = roundSpaceOf(view.terrain);
    this.space.begin(alike ? 1 : hops.length);
  }

  /**
   * Wants no route past this count or this cost. No route at all may have a lesser count: a best one then comes to each
   * of its departures in the first round that can, whatever the bound on cost has cut off.
   */
  narrow(count: number, cost: number): this {
    this.mostCount = count;
    this.mostCost = cost;
    return this;
  }

  run(): this {
    const { view, movement, turning, starts, goals } = this.problem;
    const cells = [...new Set(starts.map(({ x, y }) => view.cellAt(x, y)))];
    const sources = cells.map((cell) => this.addLabel(cell, 0, -1));
    for (const cell of cells) if (goals.has(cell)) this.finish(cell, 0, -1, 0, turning.heading);
    for (; this.count <= this.mostCount && (this.seedCount > 0 || this.count < 2); this.count++) {
      for (const [hop, { direction }] of movement.hops.entries()) {
        this.pass++;
        // The first run is no turn where it keeps the heading, and the first move is a move whatever its direction.
        if (this.count === +(!this.byTurns || isTurn(turning.heading, direction))) {
          for (const [i, cell] of cells.entries())
            this.ride(cell, sources[i], -1, hop, turning.price(turning.heading, direction));
        }
        this.rideFromSeeds(hop);
      }
      this.endRound();
    }
    return this;
  }

  bestPath(): Path | null {
    const { labels, finished, problem } = this;
    return finished.length === 0 ? null : labels.pathTo(problem, labels.bestOf(finished, problem.measures));
  }

  /** After a flood, a label for each cell in reach. */
  bestByCell(): number[] {
    const { labels, problem } = this;
    const { used, bests } = this.space;
    const ends: number[] = [];
    const starts = new Set(problem.starts.map(({ x, y }) => problem.view.cellAt(x, y)));
    const end = (label: number, cost: number, count: number): void => {
      labels.costs[label >> 1] = cost;
      labels.words[label + Turns] = labels.words[label + Moves] = count;
      ends.push(label);
    };
    for (const cell of starts) end(this.addLabel(cell, 0, -1), 0, 0);
    for (const [index, page] of used.entries()) {
      for (let cell = 16 * page, at = 48 * (index + 1); cell < 16 * page + 16; cell++, at += 3) {
        if (bests[at] < Infinity && !starts.has(cell)) end(this.labelOf(cell, bests[at + 2]), bests[at], bests[at + 1]);
      }
    }
    return ends;
  }

  /** Most rides end at their first hop, so that is tested here. */
  private rideFromSeeds(hop: number): void {
    const { space, seeds, seedCount, pass } = this;
    const { view, movement, goals } = this.problem;
    const { open, costs: cellCosts } = view;
    const { pages, perCell } = space;
    const { dx, dy, length } = movement.hops[hop];
    const shift = (Math.imul(dy, view.stride) + dx) | 0;
    const own = perCell > 1 ? hop : 0;
    const sifts = movement.span === 1 && perCell === 1;
    let { costs, rides } = space;
    // In this order a ride passes a dearer seed of its line before that one's turn comes.
    for (let left = seedCount, i = shift > 0 ? 0 : seedCount - 1; left > 0; left--, i += shift > 0 ? 1 : -1) {
      const cell = seeds[i];
      const departure = (Math.imul(pages[cell >> 4] + (cell & 15), perCell) + own) | 0;
      const ready = costs[departure << 1];
      const to = (cell + shift) | 0;
      if (sifts && !goals.has(to)) {
        const page = pages[to >> 4];
        const cost = ready + (cellCosts === null ? length : length * cellCosts[to]);
        if (open[to] === 0 || (page !== 0 && cost >= costs[(page + (to & 15)) << 1] * IMPROVES)) continue;
      }
      const seed = rides[Math.imul(3, departure)];
      if (seed === 0 || rides[Math.imul(3, departure) + 2] === pass) continue;
      this.ride(cell, seed < 0 ? -seed : 0, departure, hop, ready);
      ({ costs, rides } = space);
    }
  }

  /** `label` is that of the start or the seed, or 0 while the seed at `departure` has none. */
  private ride(from: number, label: number, departure: number, index: number, ready: number): void {
    const { space, prices, restricted, outlook, count } = this;
    const { view, movement, goals } = this.problem;
    const { open, stride, width, height, costs: cellCosts } = view;
    const { pages, perCell } = space;
    const hop = movement.hops[index];
    const { dx, dy, length } = hop;
    const endless = this.byTurns || hop.range === Infinity;
    let y = (((from / stride) | 0) - 1) | 0;
    let x = (from - Math.imul(y + 1, stride) - 1) | 0;
    let parent = label;
    let cost = ready;
    for (let cell = from, left = endless ? 1 << 29 : Math.min(hop.range, 1 << 29) | 0; left > 0; left--) {
      x = (x + dx) | 0;
      y = (y + dy) | 0;
      if (x < 0 || y < 0 || x >= width || y >= height || (restricted && !letsLeave(view, cell, hop))) return;
      cell = (Math.imul(y + 1, stride) + x + 1) | 0;
      cost += cellCosts === null ? length : length * cellCosts[cell];
      if (goals.has(cell)) {
        parent ||= this.labelSeed(from, departure);
        this.finish(cell, parent, index, cost, hop.direction);
      }
      if (open[cell] === 0 || cost > this.mostCost) return;
      if (outlook !== null && !outlook.allows(x, y, this.mostCost - cost, this.mostCount - count)) return;
      const slot = ((pages[cell >> 4] || space.addPage(cell >> 4)) + (cell & 15)) | 0;
      const first = Math.imul(slot, perCell);
      const onward = perCell > 1 ? (first + index) | 0 : first;
      const { costs, rides } = space;
      // Even where it ends, a ride may have the best turn.
      if (cost >= costs[onward << 1] * IMPROVES) left = 0;
      else if (endless) rides[Math.imul(3, onward) + 2] = this.pass;
      let ride = 0;
      for (let i = 0; i < perCell; i++) {
        const next = (first + i) | 0;
        const total = cost + prices[Math.imul(index, perCell) + i];
        if (!(total < costs[(next << 1) | 1] * IMPROVES) || (this.firstOnly && costs[next << 1] < Infinity)) continue;
        parent ||= this.labelSeed(from, departure);
        ride = ((parent / Words) << 5) | index;
        costs[(next << 1) | 1] = total;
        rides[Math.imul(3, next) + 1] = ride;
      }
      // A turn's price can be so large that adding it hides a difference in cost, so this compares the costs without it.
      if (outlook === null && this.isBest(Math.imul(3, slot), cost)) {
        parent ||= this.labelSeed(from, departure);
        this.setBest(Math.imul(3, slot), cost, ((parent / Words) << 5) | index);
      }
      if (ride === 0) continue;
      if (space.improved[slot >> 4] === 0) this.improvedPages.push(cell >> 4);
      space.improved[slot >> 4] |= 1 << (cell & 15);
    }
  }

  private isBest(at: number, cost: number): boolean {
    const { bests } = this.space;
    return cost < bests[at] * IMPROVES && (this.costFirst || this.count <= bests[at + 1]);
  }

  private setBest(at: number, cost: number, ride: number): void {
    const { bests } = this.space;
    if (this.costFirst && cost * (1 + 2 * COST_TOLERANCE) > bests[at]) this.nearTie = true;
    bests[at] = cost;
    bests[at + 1] = this.count;
    bests[at + 2] = ride;
  }

  /** Retires the seeds, and makes new ones of what the round has improved. */
  private endRound(): void {
    const { firstOnly } = this;
    const { pages, perCell, costs, rides, improved } = this.space;
    for (let i = 0; i < this.seedCount; i++) {
      const first = (pages[this.seeds[i] >> 4] + (this.seeds[i] & 15)) * perCell;
      for (let departure = first; departure < first + perCell; departure++) {
        if (firstOnly && rides[3 * departure] !== 0) costs[2 * departure] = costs[2 * departure + 1] = -1;
        rides[3 * departure] = 0;
      }
    }
    const most = 16 * this.improvedPages.length;
    if (most > this.seeds.length) this.seeds = lengthen(this.seeds, 2 * most);
    const { seeds } = this;
    let count = 0;
    for (const page of Int32Array.from(this.improvedPages).sort()) {
      const slot = pages[page];
      for (let bits = improved[slot >> 4]; bits !== 0; bits &= bits - 1) {
        const i = 31 - Math.clz32(bits & -bits);
        seeds[count++] = 16 * page + i;
        for (let departure = (slot + i) * perCell, end = departure + perCell; departure < end; departure++) {
          if (!(costs[2 * departure + 1] < costs[2 * departure])) continue;
          costs[2 * departure] = costs[2 * departure + 1];
          rides[3 * departure] = rides[3 * departure + 1];
        }
      }
      improved[slot >> 4] = 0;
    }
    this.seedCount = count;
    this.improvedPages = [];
  }

  private finish(cell: number, parent: number, hop: number, cost: number, facing: number): void {
    const { labels } = this;
    const { turning } = this.problem;
    const total = cost + turning.price(facing, turning.arrive);
    const count = this.count + +(this.byTurns && isTurn(facing, turning.arrive));
    if (total > this.mostCost || count > this.mostCount) return;
    const label = this.addLabel(cell, parent, hop);
    labels.costs[label >> 1] = total;
    labels.words[label + Turns] = labels.words[label + Moves] = count;
    this.finished.push(label);
    if (this.costFirst) this.mostCost = Math.min(this.mostCost, total * (1 + COST_TOLERANCE));
    else this.mostCount = count;
  }

  private labelSeed(cell: number, departure: number): number {
    const { rides } = this.space;
    const label = this.labelOf(cell, rides[3 * departure]);
    rides[3 * departure] = -label;
    return label;
  }

  private labelOf(cell: number, ride: number): number {
    return this.addLabel(cell, (ride >> 5) * Words, ride & 31);
  }

  private addLabel(cell: number, parent: number, hop: number): number {
    const label = this.labels.add(this.space.bytes);
    const { words } = this.labels;
    words[label + Cell] = cell;
    words[label + Parent] = parent;
    words[label + Hop] = hop;
    return label;
  }
}
