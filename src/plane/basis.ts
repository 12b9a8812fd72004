import { cross, type Step } from "./steps.js";

/**
 * The two steps that would reach the target most cheaply if they could be taken in fractions.
 * The target lies between them, and no step has a negative `waste`.
 */
export interface Basis {
  readonly a: Step;
  readonly b: Step;
  /** `cross(a, b)`, which is positive: how many classes of cells there are, where a and b lead to the same class. */
  readonly area: number;
}

/** How much dearer a step is than the same shift made of fractions of a and b. One leap is worth `area`. */
export function waste({ a, b, area }: Basis, step: Step): number {
  return step.price * area - a.price * cross(step, b) - b.price * cross(a, step);
}

/** A step to one side of the target's line is of no use unless another leads back. */
export function usable(steps: readonly Step[]): readonly Step[] {
  const bothSides = steps.some(({ side }) => side > 0) && steps.some(({ side }) => side < 0);
  return bothSides ? steps : steps.filter(({ side }) => side === 0);
}

/** The simplex method, on `usable` steps. Null where the target is outside their cone. */
export function findBasis(steps: readonly Step[]): Basis | null {
  let a: Step | undefined;
  let b: Step | undefined;
  for (const step of steps) {
    if (isOnSideOfA(step)) {
      if (a === undefined || cross(a, step) > 0) a = step;
    } else if (step.side < 0 && (b === undefined || cross(step, b) > 0)) b = step;
  }
  if (a === undefined) return null;
  // With every step on one line, any b off that line will do: nothing leads back from it, so its count is 0.
  b ??= { dx: -Math.sign(a.dy), dy: Math.sign(a.dx), price: 1, side: -1, aimed: false };
  if (cross(a, b) <= 0) return null;

  for (;;) {
    const basis: Basis = { a, b, area: cross(a, b) };
    let better: Step | undefined;
    let least = 0;
    for (const step of steps) {
      const wasted = waste(basis, step);
      if (wasted < least) [better, least] = [step, wasted];
    }
    if (better === undefined) return basis;
    if (isOnSideOfA(better)) a = better;
    else b = better;
  }
}

/** As if the target were turned a hair toward b. Then every exchange makes it cheaper, so none can repeat. */
function isOnSideOfA(step: Step): boolean {
  return step.side > 0 || step.aimed;
}
