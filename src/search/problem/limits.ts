import type { Measure } from "./options.js";

/** The most of each measure that a route may have. The limit on cost includes its tolerance. */
export type Limits = Readonly<Record<Measure, number>>;

export const NO_LIMITS: Limits = { cost: Infinity, turns: Infinity, moves: Infinity };

export function isLimited({ limits }: { readonly limits: Limits }): boolean {
  return Math.min(limits.cost, limits.turns, limits.moves) < Infinity;
}

export function isWithin(limits: Limits, { cost, turns, moves }: Limits): boolean {
  return cost <= limits.cost && turns <= limits.turns && moves <= limits.moves;
}
