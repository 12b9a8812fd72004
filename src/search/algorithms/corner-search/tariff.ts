import { LINK, type Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import type { Problem } from "../../problem/problem.js";

/** Weights are whole multiples of this, so that sums are exact and a tie is a tie. It is far inside the tolerance. */
const GRAIN = 2 ** -36;
const SQRT2 = /* @__PURE__ */ rounded(Math.SQRT2);

/**
 * One weight that orders routes as a problem's measures do. A straight step weighs 1, and a turn weighs a flat amount
 * plus some for each 45 degrees. No turn weighs more than it costs, and `holdsFor` says whether a route has a dearer one.
 */
export class Tariff {
  readonly diagonal: number = SQRT2;

  constructor(
    readonly flat: number,
    readonly perEighth: number,
    /** No route that weighs this much is wanted. */
    readonly cutOff: number,
    /** Past this weight, the order may be wrong. */
    readonly exactUpTo: number,
  ) {}

  turn(from: number, to: number): number {
    return from === to || from === FREE || to === FREE ? 0 : this.flat + this.perEighth * eighthsBetween(from, to);
  }

  /** Whether each of a path's turns costs what it weighs. The lightest of all routes is then also the best. */
  holdsFor({ movement, turning, cheapest }: Problem, { runs }: Path): boolean {
    if (turning.least === turning.most) return true;
    const facings = [turning.heading];
    for (let i = 0; i < runs.length; i += 2) if (runs[i] !== LINK) facings.push(movement.hops[runs[i]].direction);
    return facings.every((from, i) => {
      const to = facings[i + 1] ?? turning.arrive;
      return turning.price(from, to) / cheapest <= this.turn(from, to) + 4 * GRAIN;
    });
  }
}

/** Null where no tariff fits. All open cells must cost the same, and the piece must be 4-way or 8-way. */
export function tariffOf(problem: Problem): Tariff | null {
  const { view, movement, turning, measures, cheapest } = problem;
  const fourWay = movement.shape === "4-way";
  if (!takesLinks(problem)) return null;
  if (measures[0] === "turns") {
    if (measures[1] === "moves" || movement.hasLengths || turning.least < turning.most || turning.most === Infinity)
      return null;
    // A best route visits no cell twice, so one turn outweighs all its steps.
    const turn = 2 ** Math.ceil(Math.log2(2 * view.open.length));
    return new Tariff(turn, 0, (problem.cutOff + 1) * turn, 2 ** 53 * (fourWay ? 1 : GRAIN));
  }
  // The line through the prices of the two gentlest turns, or a flatter one if that would start below 0.
  const eighths = fourWay ? 2 : 1;
  const gentlest = turning.price(0, eighths) / cheapest;
  const rise = Math.min(gentlest, turning.price(0, 2 * eighths) / cheapest - gentlest);
  if (!(rise >= 0 && gentlest < Infinity)) return null;
  const [flat, perEighth] = [rounded(gentlest - rise), rounded(rise / eighths)];
  for (const from of turning.inPlay) {
    for (const to of turning.inPlay) {
      const weight = flat + perEighth * eighthsBetween(from, to);
      if (from !== to && turning.price(from, to) / cheapest < weight - 4 * GRAIN) return null;
    }
  }
  const cutOff = (problem.cutOff / cheapest) * (1 + 1e-6) + 1e-6;
  const sixteenths = fourWay && Number.isInteger(16 * flat) && Number.isInteger(16 * perEighth);
  if (measures.length === 1) return new Tariff(flat, perEighth, cutOff, 2 ** 53 * (sixteenths ? 1 / 16 : GRAIN));
  // Turns break ties if all of them together weigh less than the least gap between two costs, and if that gap is wider
  // than the tolerance. Two sums of whole numbers and roots of 2, each below L, differ by at least 1 / (2 √2 L).
  if (sixteenths) return new Tariff(flat + 2 ** -28, perEighth, cutOff, 2 ** 23);
  const whole = Number.isInteger(flat) && Number.isInteger(perEighth);
  return whole ? new Tariff(flat + 2 ** -32, perEighth, cutOff, 2 ** 14) : null;
}

/** Whether the links' costs, in steps, keep weights as exact as the tariff for these measures needs. */
function takesLinks({ view, measures, cheapest }: Problem): boolean {
  if (view.links === null) return true;
  const weights = view.links.all().map(({ cost }) => cost / cheapest);
  // A turn outweighs twice the cells, of which the steps may take √2 times.
  if (measures[0] === "turns" && weights.reduce((sum, weight) => sum + weight) > view.open.length / 2) return false;
  // Rounding to a grain is far inside the tolerance of a quarter step, but it would hide a tie on the first of a pair.
  return weights.every((weight) => Number.isInteger(weight) || (measures.length === 1 && weight > 0.25));
}

/** The angle between two compass directions, in units of 45 degrees. */
export function eighthsBetween(from: number, to: number): number {
  return 4 - Math.abs(4 - ((to - from) & 7));
}

export function rounded(weight: number): number {
  return Math.round(weight / GRAIN) * GRAIN;
}
