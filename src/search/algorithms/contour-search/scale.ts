import { STEP_ROUNDING } from "../../../model/limits.js";
import type { Problem } from "../../problem/problem.js";
import { commonDivisor, costSummary, wholeUnitOf } from "../../view/cost-summary.js";

/** Where a step and a turn come to more than this many of their common divisor, few states would share a key. */
const MOST_UNITS = 1024;
/** Where cost alone counts, the cheapest step or link weighs at least this much. So rounding errs by less than the tolerance. */
const LEAST_WEIGHT = 2 ** 32;
/** Beside a link or a cell that costs less than this share of a unit, even one usual step would weigh too much. */
const LEAST_SHARE = 2 ** -20;

/** Turns costs into whole weights, so that sums are exact and equal keys are equal. */
export class Scale {
  /** The weights of a step at the usual cost, and of a turn. */
  readonly step: number;
  readonly turn: number;
  /** Past this weight, sums are no longer exact or, for a pair, costs a unit apart are equal within the tolerance. */
  readonly exactUpTo: number;
  /** False once it has weighed a cost that would spoil the order of a pair. */
  isExact: boolean = true;

  constructor(
    private readonly unit: number,
    private readonly perUnit: number,
    /** Whether turns come second. Each then adds 1, and a unit weighs more than any count of them. */
    private readonly isPair: boolean,
    readonly usual: number,
    price: number,
  ) {
    this.exactUpTo = Math.min(Number.MAX_SAFE_INTEGER, isPair ? 2 ** 29 * perUnit : Infinity);
    this.step = this.weigh(usual);
    this.turn = this.weigh(price) + +isPair;
  }

  weigh(cost: number): number {
    const units = cost / this.unit;
    if (!this.isPair) return Math.round(units * this.perUnit);
    this.isExact &&= Math.abs(units - Math.round(units)) <= STEP_ROUNDING * units;
    return Math.round(units) * this.perUnit;
  }

  /** No route that costs this much or less weighs more. */
  most(cost: number): number {
    return (cost / this.unit + 1) * this.perUnit;
  }

  /** No route that costs this much or more weighs less. */
  least(cost: number): number {
    return (cost / this.unit - 1) * this.perUnit;
  }
}

/** Null where no weights fit. */
export function scaleOf({ view, turning, counts }: Problem): Scale | null {
  const { terrain, links, open } = view;
  const { usual, least } = costSummary(terrain);
  const price = turning.most;
  const divisor = commonDivisor(usual, price);
  if (!(usual + price <= MOST_UNITS * divisor) || (price === 0 && !counts.turns)) return null;
  const linkCosts = links?.distinctCosts ?? [];
  if (counts.turns)
    return new Scale(wholeUnitOf(terrain, price, ...linkCosts) || divisor, open.length, true, usual, price);
  const cheapest = Math.min(least, linkCosts.find((cost) => cost > 0) ?? Infinity);
  if (cheapest < LEAST_SHARE * divisor) return null;
  return new Scale(divisor, Math.ceil((LEAST_WEIGHT * divisor) / cheapest), false, usual, price);
}
