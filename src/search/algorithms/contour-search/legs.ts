// A route is a chain of legs and links. This is a branch and bound over those chains: from the start, and from the far end
// of each link that it reaches, it searches a leg to the goal and to each link, unless the heuristic rules that out.
//
// A leg takes every cell for plain, except the cheap ones and those that an earlier try ran into. That overstates no
// route, so one that meets no other special cell is best with them all.

import type { Link } from "../../../model/links.js";
import type { Point } from "../../../model/point.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { PASS } from "../../problem/algorithm.js";
import type { Problem } from "../../problem/problem.js";
import { costSummary } from "../../view/cost-summary.js";
import type { Bitboard } from "../block-fill/bitboard.js";
import { bitOf } from "../block-fill/bits.js";
import { SCALAR } from "./contours.js";
import { Leg, type LegSetting, stepsBetween } from "./leg.js";
import type { Scale } from "./scale.js";

/** It gives up after closing this many words for each block of the map, which is a few times all its states. */
const WORDS_PER_BLOCK = 100;
/** Setting up a leg takes as long as closing this many words. */
const WORDS_PER_LEG = 200;
/** A leg that runs into more special cells than this, over all its tries, has met a patch of them. */
const MOST_MISREAD = 6;

const SIDES = [0, 1, 2, 3];

/** A route so far: an earlier one, the steps of a leg from the last to the first, and then a link if there is one. */
interface Chain {
  readonly weight: number;
  readonly before: Chain | null;
  readonly sides: readonly number[];
  readonly link: Link | null;
}

/** Where a leg may end: at the goal, or at a link. */
interface Target extends Point {
  readonly link: Link | null;
  /** The least weight from there to the goal. */
  readonly rest: number;
  /** For each side, the least weight so far that leaves the link's far end that way. */
  readonly weights: number[];
}

export class Legs implements LegSetting {
  readonly discounts: LegSetting["discounts"];
  budget: number;
  /** The scalar cells of every leg. */
  private readonly scalars: Point[];
  private readonly targets: Target[];
  private readonly allSavings: number;
  private best: Chain | null = null;
  /** No route that weighs more is wanted. */
  private most: number;

  constructor(
    readonly problem: Problem,
    readonly scale: Scale,
    readonly board: Bitboard,
  ) {
    const { view, goals, cutOff } = problem;
    this.discounts = costSummary(view.terrain).cheapCells.map((cell) => {
      const { x, y } = view.pointOf(cell);
      return { x, y, weight: scale.step - scale.weigh(view.terrain.costOf(cell)) };
    });
    this.allSavings = this.discounts.reduce((sum, { weight }) => sum + weight, 0);
    this.scalars = [...this.discounts];
    this.budget = WORDS_PER_BLOCK * (board.blockCount + WORDS_PER_LEG);
    this.most = scale.most(cutOff);
    this.targets = [{ x: goals.left, y: goals.top, link: null, rest: 0, weights: [] }];
    if (view.links !== null) this.addLinks(view.links.all());
  }

  solve(): Path | null | typeof PASS {
    const { movement, turning, starts } = this.problem;
    const departures = SIDES.map((side) => {
      const weight = turning.heading === FREE || turning.heading === 2 * side ? 0 : this.scale.turn;
      return { weight, before: null, sides: [], link: null };
    });
    if (!this.branch(starts[0], departures) || !this.scale.isExact || (this.best?.weight ?? 0) > this.scale.exactUpTo)
      return PASS;
    const path = new BackwardPath();
    for (let chain = this.best; chain !== null; chain = chain.before) {
      if (chain.link !== null) path.prependLink(chain.link);
      for (const side of chain.sides) path.prepend(movement.steps[2 * side], 1);
    }
    return this.best && path.from(starts[0]);
  }

  private addLinks(links: Link[]): void {
    const { view } = this.problem;
    const heuristic = new CostHeuristic(this.problem);
    for (const link of links.sort((a, b) => a.from - b.from || a.to - b.to)) {
      if (view.open[link.from] === 0 || view.open[link.to] === 0) continue;
      const { x, y } = view.pointOf(link.from);
      const rest = this.scale.least(link.cost + heuristic.at(x + link.dx, y + link.dy, FREE));
      this.targets.push({ x, y, link, rest, weights: [Infinity, Infinity, Infinity, Infinity] });
    }
  }

  /** Goes on from a cell, with a chain for each side to set off by. Returns false if it gave up. */
  private branch(from: Point, chains: readonly Chain[]): boolean {
    const { scale, problem } = this;
    const least = Math.min(...chains.map(({ weight }) => weight)) - this.allSavings;
    const boundOf = (target: Target): number => least + scale.step * stepsBetween(from, target) + target.rest;
    const hopeful = this.targets.filter((target) => boundOf(target) <= this.most);
    for (const target of hopeful.sort((a, b) => boundOf(a) - boundOf(b))) {
      if (boundOf(target) > this.most) break;
      const { link, weights } = target;
      const arrivals = stepsBetween(from, target) === 0 ? chains : this.searchLeg(from, chains, target);
      if (arrivals === PASS) return false;
      if (arrivals.length === 0) continue;
      if (link === null) {
        const best = problem.turning.arrive === FREE ? lightestOf(arrivals) : arrivals[problem.turning.arrive >> 1];
        if (best.weight <= this.most) [this.best, this.most] = [best, best.weight - 1];
        continue;
      }
      const onward = arrivals.map((before) => ({
        weight: before.weight + scale.weigh(link.cost),
        before,
        sides: [],
        link,
      }));
      if (onward.every(({ weight }, side) => weight >= weights[side])) continue;
      for (const side of SIDES) weights[side] = Math.min(weights[side], onward[side].weight);
      this.budget -= WORDS_PER_LEG;
      if (this.budget < 0 || !this.branch({ x: target.x + link.dx, y: target.y + link.dy }, onward)) return false;
    }
    return true;
  }

  /** For each side, the best chain that faces that way at the target, perhaps by a turn there. None if all weigh too much. */
  private searchLeg(from: Point, chains: readonly Chain[], target: Target): readonly Chain[] | typeof PASS {
    const { scalars, scale } = this;
    const { x, y } = target;
    const departures = chains.map(({ weight }) => weight);
    const margin = target.link === null && this.problem.turning.arrive === FREE ? 0 : scale.turn - 1;
    const ends = [from, { x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 }];
    for (const known = scalars.length; scalars.length <= known + MOST_MISREAD; ) {
      const leg = new Leg(this, from, departures, { x, y }, this.most - target.rest, margin);
      const arrivals = this.withScalars(scalars.concat(ends), () => leg.search() && chainsOf(leg, chains));
      this.budget -= WORDS_PER_LEG;
      if (arrivals === false) break;
      scalars.push(...leg.misread);
      if (leg.misread.length > 0) continue;
      if (arrivals.every((chain) => chain === null)) return [];
      const best = lightestOf(arrivals.filter((chain) => chain !== null));
      return arrivals.map(
        (chain) => chain ?? { weight: best.weight + scale.turn, before: best, sides: [], link: null },
      );
    }
    return PASS;
  }

  private withScalars<Result>(cells: readonly Point[], use: () => Result): Result {
    const { board } = this;
    try {
      for (const { x, y } of cells) board.words[board.blockOf(x, y) | SCALAR] |= bitOf(x, y);
      return use();
    } finally {
      for (const { x, y } of cells) board.words[board.blockOf(x, y) | SCALAR] = 0;
      board.clear();
    }
  }
}

/** For each side, the chain that arrives that way, or null if it isn't wanted. */
function chainsOf(leg: Leg, chains: readonly Chain[]): (Chain | null)[] {
  return leg.arrivals.map((weight, side) => {
    if (weight > leg.most || weight === Infinity) return null;
    const sides = leg.sidesBack(side);
    return { weight, before: chains[sides[sides.length - 1]], sides, link: null };
  });
}

function lightestOf(chains: readonly Chain[]): Chain {
  return chains.reduce((best, chain) => (chain.weight < best.weight ? chain : best));
}
