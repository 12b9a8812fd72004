import { LINK, type Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { Need, TERRAIN_OR_TOLLS } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { commonDivisor, costSummary, dearestHop, wholeUnitOf } from "../../view/cost-summary.js";

/** On plain ground, weights are whole multiples of this, so that sums are exact and a tie is a tie. */
const GRAIN = 2 ** -36;
/** The weight of a diagonal step, where a straight one weighs 1. */
export const DIAGONAL: number = /* @__PURE__ */ rounded(Math.SQRT2);

/**
 * One number that orders routes as a problem's measures do. A cost of `unit` weighs 1, and a turn weighs a flat amount
 * plus some for each 45 degrees. No turn weighs more than it costs, and `holdFor` says whether a route has a dearer one.
 */
export class Weights {
  constructor(
    readonly unit: number,
    readonly flat: number,
    readonly perEighth: number,
    /** Past this weight, the order may be wrong. */
    readonly exactUpTo: number,
    /** Two weights that differ by no more than this may be equal but for rounding. */
    readonly slack: number,
  ) {}

  turn(from: number, to: number): number {
    return from === to || from === FREE || to === FREE ? 0 : this.flat + this.perEighth * eighthsBetween(from, to);
  }

  /** Whether each of a path's turns costs what it weighs. The lightest of all routes is then also the best. */
  holdFor({ movement, turning }: Problem, { runs }: Path): boolean {
    if (turning.least === turning.most) return true;
    const facings = [turning.heading];
    for (let i = 0; i < runs.length; i += 2) if (runs[i] !== LINK) facings.push(movement.hops[runs[i]].direction);
    return facings.every((from, i) => {
      const to = facings[i + 1] ?? turning.arrive;
      return turning.price(from, to) / this.unit <= this.turn(from, to) + 4 * GRAIN;
    });
  }
}

/** For a 4-way or 8-way problem. Null where no such weights fit. */
export function weightsOf(problem: Problem): Weights | null {
  const { view, movement, turning, measures, needs } = problem;
  const fourWay = movement.shape === "4-way";
  if (measures[0] === "turns") return fourWay && measures.length > 1 ? turnsFirst(problem) : null;
  // The line through the prices of the two gentlest turns, or a flatter one if that would start below 0.
  const eighths = fourWay ? 2 : 1;
  const gentlest = turning.price(0, eighths);
  const rise = Math.min(gentlest, turning.price(0, 2 * eighths) - gentlest);
  if (!(rise >= 0 && gentlest < Infinity)) return null;
  const [flatPrice, eighthPrice] = [gentlest - rise, rise / eighths];
  const isPair = measures.length > 1;
  const unit = isPair ? exactUnitOf(problem, flatPrice, eighthPrice) : costSummary(view.terrain).least;
  if (unit === 0 || unit === Infinity) return null;
  const [flat, perEighth] = [rounded(flatPrice / unit), rounded(eighthPrice / unit)];
  for (const from of turning.inPlay) {
    for (const to of turning.inPlay) {
      const weight = flat + perEighth * eighthsBetween(from, to);
      if (from !== to && turning.price(from, to) / unit < weight - 4 * GRAIN) return null;
    }
  }
  // Turns break ties if all of them together weigh less than the least gap between two costs, and if that gap is wider
  // than the tolerance. Two sums of whole numbers and roots of 2, each below L, differ by at least 1 / (2 √2 L).
  if (isPair) return new Weights(unit, flat + 2 ** (fourWay ? -28 : -32), perEighth, 2 ** (fourWay ? 23 : 14), 0);
  if (needs & (TERRAIN_OR_TOLLS | Need.Links | Need.OpenEnds))
    return new Weights(unit, flat, perEighth, 2 ** 24, 2 ** -16);
  const sixteenths = fourWay && Number.isInteger(16 * flat) && Number.isInteger(16 * perEighth);
  return new Weights(unit, flat, perEighth, 2 ** 53 * (sixteenths ? 1 / 16 : GRAIN), 0);
}

/** Where all turns have one price, it is the same for all routes that tie on turns, so it plays no part. */
function turnsFirst(problem: Problem): Weights | null {
  const { view, turning } = problem;
  const unit = exactUnitOf(problem);
  if (unit === 0 || turning.least < turning.most || turning.most === Infinity) return null;
  // A best route visits no cell twice with the same facing, so one turn outweighs all its steps and links.
  const dearest = Math.max(dearestHop(view.terrain, 1), view.links?.dearest ?? 0);
  return new Weights(unit, 2 ** Math.ceil(Math.log2((5 * view.open.length * dearest) / unit)), 0, 2 ** 53, 0);
}

/** A cost of which each cell, toll, link and turn costs a whole multiple, or 0 if none is known. A goal on a wall costs 1. */
function exactUnitOf({ view, needs }: Problem, ...prices: number[]): number {
  const unit = wholeUnitOf(view.terrain, ...prices, needs & Need.OpenEnds ? 1 : 0);
  return view.links === null ? unit : view.links.distinctCosts.reduce(commonDivisor, unit);
}

/** The angle between two compass directions, in units of 45 degrees. */
export function eighthsBetween(from: number, to: number): number {
  return 4 - Math.abs(4 - ((to - from) & 7));
}

function rounded(weight: number): number {
  return Math.round(weight / GRAIN) * GRAIN;
}
