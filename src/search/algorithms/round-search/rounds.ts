import { COST_TOLERANCE, TIE } from "../../../model/limits.js";
import type { Path } from "../../../model/route.js";
import { FREE, isTurn } from "../../../model/turning.js";
import { lengthen } from "../../../queues/grow.js";
import { PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Tree } from "../../trees/tree.js";
import { costOfHop, isRestricted, letsLeave, linksFrom } from "../../view/hops.js";
import { Label, Labels } from "../labels.js";
import { PAGE, PAGE_BITS } from "../pages.js";
import type { MayFinish } from "./bounds.js";
import { type RoundSpace, withRoundSpace } from "./round-space.js";

const { Cell, Hop, Moves, Turns, Words } = Label;

/** As a range or a count: there is no limit. */
const ENDLESS = 1 << 29;

/**
 * With `mostCount`, no route past that count or `mostCost` is wanted, and no route at all may have a lesser count.
 * A best one then comes to each of its departures in the first round that can, whatever the bound on cost cuts off.
 */
export function bestPathByRounds(
  problem: Problem,
  mayFinish: MayFinish,
  mostCount?: number,
  mostCost?: number,
): Path | null {
  return withRoundSpace((space) => {
    const rounds = new Rounds(problem, space, mayFinish, mostCount, mostCost);
    rounds.run();
    return rounds.labels.bestPath(rounds.finished, problem.measures);
  });
}

/** It passes where a second measure should have decided between costs within the tolerance. */
export function floodByRounds(problem: Problem): Tree | typeof PASS {
  return withRoundSpace((space) => {
    const rounds = new Rounds(problem, space, null);
    rounds.run();
    return rounds.nearTie && problem.measures.length > 1 ? PASS : rounds.labels.treeOf(problem, rounds.bestByCell());
  });
}

/**
 * A round scans along every hop from each marked cell: one with a departure that the last round improved. A scan ends
 * where an earlier round departs as cheaply, since the scan from there does as well at no greater count.
 *
 * A scan is stored as `32 * n + hop`, where it began at the nth label. Most departures improve nothing, so one gets its
 * label only once it does, and from then on holds that label, negated, in place of the scan that came to it.
 */
class Rounds {
  readonly labels: Labels;
  /** Whole routes, with their turns on the spot at the goal. */
  readonly finished: number[] = [];
  /** Whether a cell's best route was replaced by one that is cheaper by less than the tolerance. */
  nearTie: boolean = false;
  private readonly problem: Problem;
  private readonly space: RoundSpace;
  /** Null in a flood. */
  private readonly mayFinish: MayFinish | null;
  private readonly byTurns: boolean;
  private readonly costFirst: boolean;
  /** Whether the count comes first and cost has no limit, so that only the first round to reach a departure matters. */
  private readonly firstOnly: boolean;
  /** At `perCell * hop + departure`, the price of departing that way after that hop. */
  private readonly prices: Float64Array;
  private readonly restricted: boolean;
  /** The marked cells, in rising order. */
  private marked: Int32Array = new Int32Array(64);
  private markedCount: number = 0;
  private improvedPages: number[] = [];
  /** The labels with no hop yet, of this round and the last: the starts, and where links alone lead from them. */
  private sources: number[] = [];
  private lastSources: number[] = [];
  /** The labels at a start or at the far end of a link that are yet to be followed. */
  private arrivals: number[] = [];
  /** At `33 * cell + hop + 1`, the least cost with which any link has led there. */
  private readonly leastByLink: Map<number, number> = new Map();
  /** The count of this round's routes, and the greatest that is wanted. */
  private count: number = 0;
  private mostCount: number;
  /** It starts as a fraction, so that V8 makes the field a double. */
  private mostCost: number = 0.5;
  /** One for each round and hop. */
  private pass: number = 0;

  constructor(problem: Problem, space: RoundSpace, mayFinish: MayFinish | null, mostCount?: number, mostCost?: number) {
    const { view, movement, turning, measures, limits, counts, needs } = problem;
    const { hops } = movement;
    this.problem = problem;
    this.space = space;
    this.mayFinish = mayFinish;
    this.labels = new Labels(view, { hops, sign: 1 });
    this.byTurns = counts.turns;
    this.costFirst = measures[0] === "cost";
    this.firstOnly = !this.costFirst && limits.cost === Infinity;
    const alike = (needs & Need.TurnRules) === 0 && (counts.turns || (needs & Need.TurnPrice) === 0);
    this.prices = alike
      ? new Float64Array(hops.length).fill(counts.cost ? turning.most : 0)
      : Float64Array.from(hops.flatMap((last) => hops.map((next) => turning.price(last.direction, next.direction))));
    this.restricted = isRestricted(view, movement);
    this.mostCount = mostCount ?? Math.min(ENDLESS, counts.turns ? limits.turns : limits.moves);
    this.mostCost = mostCost ?? Math.min(limits.cost, Number.MAX_VALUE);
    space.begin(view.open.length, alike ? 1 : hops.length, mayFinish === null);
  }

  run(): void {
    const { view, movement, turning, starts } = this.problem;
    for (const { x, y } of starts) this.addArrival(view.cellAt(x, y), 0, -1, 0);
    for (; this.count <= this.mostCount; this.count++) {
      if (this.markedCount + this.arrivals.length + this.sources.length === 0) return;
      [this.lastSources, this.sources] = [this.sources, []];
      this.followArrivals();
      for (const [hop, { direction }] of movement.hops.entries()) {
        this.pass++;
        // The first run is no turn where it keeps the heading, and the first move is a move whatever its direction.
        for (const source of this.byTurns && !isTurn(turning.heading, direction) ? this.sources : this.lastSources) {
          const ready = this.labels.costs[source >> 1] + turning.price(turning.heading, direction);
          this.scan(this.labels.words[source + Cell], source, -1, hop, ready, false);
        }
        this.scanFromMarked(hop);
      }
      // A link is a move, and no turn.
      if (this.byTurns) this.followArrivals();
      this.endRound();
    }
  }

  /** After a flood, a label for each cell in reach. */
  bestByCell(): number[] {
    const { space } = this;
    const { bests } = space;
    const ends: number[] = [];
    for (let slot = PAGE, at = 3 * PAGE; slot < space.slotsEnd; slot++, at += 3) {
      if (bests[at] === Infinity) continue;
      ends.push(this.withMeasures(this.labelOfScan(space.cellOf(slot), bests[at + 2]), bests[at], bests[at + 1]));
    }
    return ends;
  }

  /** Most scans end at their first hop, so that is tested here. */
  private scanFromMarked(hop: number): void {
    const { space, marked, markedCount, pass } = this;
    const { view, movement, goals } = this.problem;
    const { open, costs: cellCosts } = view;
    const { pageTable, perCell } = space;
    const { dx, dy, length } = movement.hops[hop];
    const shift = (Math.imul(dy, view.stride) + dx) | 0;
    const own = perCell > 1 ? hop : 0;
    const testsFirstHop = movement.span === 1 && perCell === 1;
    let { costs, scans } = space;
    // In this order a scan passes a dearer marked cell of its line before that one is scanned from.
    for (let left = markedCount, i = shift > 0 ? 0 : markedCount - 1; left > 0; left--, i += shift > 0 ? 1 : -1) {
      const cell = marked[i];
      const departure = (Math.imul(pageTable[cell >> PAGE_BITS] + (cell & (PAGE - 1)), perCell) + own) | 0;
      const ready = costs[departure << 1];
      const to = (cell + shift) | 0;
      if (testsFirstHop && !goals.has(to)) {
        const page = pageTable[to >> PAGE_BITS];
        const cost = ready + (cellCosts === null ? length : length * cellCosts[to]);
        if (open[to] === 0 || (page !== 0 && cost * TIE >= costs[(page + (to & (PAGE - 1))) << 1])) continue;
      }
      const arrival = scans[Math.imul(3, departure)];
      if (arrival === 0 || scans[Math.imul(3, departure) + 2] === pass) continue;
      this.scan(cell, arrival < 0 ? -arrival : 0, departure, hop, ready, false);
      ({ costs, scans } = space);
    }
  }

  /**
   * `label` is that of the route to `from`, or 0 while the departure there has none. With `byLink`, that route has just
   * come by a link, so the scan takes in `from` itself.
   */
  private scan(from: number, label: number, departure: number, index: number, ready: number, byLink: boolean): void {
    const { space, prices, restricted, mayFinish, count } = this;
    const { view, movement, goals } = this.problem;
    const { open, stride, width, height, links } = view;
    const { perCell } = space;
    const hop = movement.hops[index];
    const { dx, dy } = hop;
    const range = this.byTurns ? ENDLESS : byLink ? 0 : Math.min(hop.range, ENDLESS) | 0;
    let y = (((from / stride) | 0) - 1) | 0;
    let x = (from - Math.imul(y + 1, stride) - 1) | 0;
    let parent = label;
    let cost = ready;
    for (let cell = from, made = byLink ? 0 : 1, last = range; made <= last; made++) {
      if (made > 0) {
        x = (x + dx) | 0;
        y = (y + dy) | 0;
        if (x < 0 || y < 0 || x >= width || y >= height || (restricted && !letsLeave(view, cell, hop))) return;
        const to = (Math.imul(y + 1, stride) + x + 1) | 0;
        cost += costOfHop(view, cell, to, hop);
        cell = to;
      }
      if (goals.has(cell)) {
        parent ||= this.labelDeparture(from, departure);
        this.finish(cell, parent, index, cost, hop.direction);
      }
      if (open[cell] === 0 || cost > this.mostCost) return;
      if (mayFinish !== null && !mayFinish(x, y, hop.direction, this.mostCost - cost, this.mostCount - count)) return;
      if (links !== null && links.ends[cell] !== 0) {
        parent ||= this.labelDeparture(from, departure);
        this.crossLinks(cell, parent, index, cost);
      }
      const slot = space.slotOf(cell);
      const first = Math.imul(slot, perCell);
      const onward = perCell > 1 ? (first + index) | 0 : first;
      const { costs, scans } = space;
      // Even where it ends, a scan may have the best turn.
      if (cost * TIE >= costs[onward << 1]) last = 0;
      else if (range === ENDLESS && !byLink) scans[Math.imul(3, onward) + 2] = this.pass;
      let improved = false;
      for (let i = 0; i < perCell; i++) {
        const next = (first + i) | 0;
        const total = cost + prices[Math.imul(index, perCell) + i];
        if (!(total * TIE < costs[(next << 1) | 1]) || (this.firstOnly && costs[next << 1] < Infinity)) continue;
        // A departure takes one of the turns that are left.
        if (this.byTurns && mayFinish?.(x, y, FREE, this.mostCost - total, this.mostCount - count - 1) === false)
          continue;
        parent ||= this.labelDeparture(from, departure);
        improved = true;
        costs[(next << 1) | 1] = total;
        scans[Math.imul(3, next) + 1] = ((parent / Words) << 5) | index;
      }
      // A turn's price can be so large that adding it hides a difference in cost, so this compares the costs without it.
      if (mayFinish === null && this.isBest(slot, cost)) {
        parent ||= this.labelDeparture(from, departure);
        this.setBest(slot, cost, ((parent / Words) << 5) | index);
      }
      if (!improved) continue;
      if (space.improved[slot >> PAGE_BITS] === 0) this.improvedPages.push(cell >> PAGE_BITS);
      space.improved[slot >> PAGE_BITS] |= 1 << (cell & (PAGE - 1));
    }
  }

  /** The route has come to this cell from `parent`. A link keeps its facing, so its last hop goes with it. */
  private crossLinks(cell: number, parent: number, hop: number, cost: number): void {
    let label = 0;
    for (const link of linksFrom(this.problem.view, cell)) {
      const total = cost + link.cost;
      if (total * TIE >= (this.leastByLink.get(33 * link.to + hop + 1) ?? Infinity)) continue;
      label ||= this.labels.add(cell, parent, hop, this.space.bytes);
      this.labels.links.set(this.addArrival(link.to, label, hop, total), link);
    }
  }

  private addArrival(cell: number, parent: number, hop: number, cost: number): number {
    const label = this.withMeasures(this.labels.add(cell, parent, hop, this.space.bytes), cost, 0);
    this.leastByLink.set(33 * cell + hop + 1, cost);
    this.arrivals.push(label);
    return label;
  }

  /** Arrivals that these lead to belong to this round where turns are counted, and to the next where moves are. */
  private followArrivals(): void {
    const { labels, arrivals } = this;
    const { turning, goals } = this.problem;
    if (!this.byTurns) this.arrivals = [];
    for (const label of arrivals) {
      const [cell, hop, cost] = [labels.words[label + Cell], labels.words[label + Hop], labels.costs[label >> 1]];
      if (cost > this.mostCost) continue;
      if (hop >= 0) {
        this.scan(cell, label, -1, hop, cost, true);
        continue;
      }
      this.sources.push(label);
      if (goals.has(cell)) this.finish(cell, label, hop, cost, turning.heading);
      const slot = this.space.slotOf(cell);
      if (this.mayFinish === null && this.isBest(slot, cost)) this.setBest(slot, cost, (label / Words) << 5);
      this.crossLinks(cell, label, hop, cost);
    }
    arrivals.length = 0;
  }

  private isBest(slot: number, cost: number): boolean {
    const { bests } = this.space;
    const at = Math.imul(3, slot);
    return cost * TIE < bests[at] && (this.costFirst || this.count <= bests[at + 1]);
  }

  private setBest(slot: number, cost: number, scan: number): void {
    const { bests } = this.space;
    const at = Math.imul(3, slot);
    if (this.costFirst && cost * (1 + 2 * COST_TOLERANCE) > bests[at]) this.nearTie = true;
    bests[at] = cost;
    bests[at + 1] = this.count;
    bests[at + 2] = scan;
  }

  /** Unmarks the marked cells, and marks those that this round has improved. */
  private endRound(): void {
    const { firstOnly, space } = this;
    const { pageTable, perCell, costs, scans, improved } = space;
    for (let i = 0; i < this.markedCount; i++) {
      const first = space.slotOf(this.marked[i]) * perCell;
      for (let departure = first; departure < first + perCell; departure++) {
        if (firstOnly && scans[3 * departure] !== 0) costs[2 * departure] = costs[2 * departure + 1] = -1;
        scans[3 * departure] = 0;
      }
    }
    const most = PAGE * this.improvedPages.length;
    if (most > this.marked.length) this.marked = lengthen(this.marked, 2 * most);
    const { marked } = this;
    let count = 0;
    for (const page of Int32Array.from(this.improvedPages).sort()) {
      const slot = pageTable[page];
      for (let bits = improved[slot >> PAGE_BITS]; bits !== 0; bits &= bits - 1) {
        const i = 31 - Math.clz32(bits & -bits);
        marked[count++] = PAGE * page + i;
        for (let departure = (slot + i) * perCell, end = departure + perCell; departure < end; departure++) {
          if (!(costs[2 * departure + 1] < costs[2 * departure])) continue;
          costs[2 * departure] = costs[2 * departure + 1];
          scans[3 * departure] = scans[3 * departure + 1];
        }
      }
      improved[slot >> PAGE_BITS] = 0;
    }
    this.markedCount = count;
    this.improvedPages = [];
  }

  private finish(cell: number, parent: number, hop: number, cost: number, facing: number): void {
    const { turning } = this.problem;
    const total = cost + turning.price(facing, turning.arrive);
    const count = this.count + +(this.byTurns && isTurn(facing, turning.arrive));
    if (total > this.mostCost || count > this.mostCount) return;
    this.finished.push(this.withMeasures(this.labels.add(cell, parent, hop, this.space.bytes), total, count));
    if (this.costFirst) this.mostCost = Math.min(this.mostCost, total * (1 + COST_TOLERANCE));
    else this.mostCount = count;
  }

  private labelDeparture(cell: number, departure: number): number {
    const { scans } = this.space;
    const label = this.labelOfScan(cell, scans[3 * departure]);
    scans[3 * departure] = -label;
    return label;
  }

  private labelOfScan(cell: number, scan: number): number {
    return this.labels.add(cell, (scan >> 5) * Words, scan & 31, this.space.bytes);
  }

  private withMeasures(label: number, cost: number, count: number): number {
    const { words, costs } = this.labels;
    costs[label >> 1] = cost;
    words[label + Turns] = words[label + Moves] = count;
    return label;
  }
}
