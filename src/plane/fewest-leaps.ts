import { type Basis, findBasis, usable, waste } from "./basis.js";
import { Stage } from "./stage.js";
import { cross, type Step, type Tally, type Target } from "./steps.js";
import { type Budget, WasteSearch } from "./waste-search.js";

/**
 * A route with the fewest leaps, where hops of slides are free. Null if there is none with at most `limit` leaps.
 *
 * The counts of the basis steps are first let go negative, which rolls the plane up into a small board. That admits
 * every true route, so a result with no negative count is the best, and no result means no route. A count that does
 * come out negative shows the target to be near in that step's direction, so the plane can be unrolled there.
 */
export function fewestLeaps(target: Target, allSteps: readonly Step[], limit: bigint | null): Tally | null {
  const steps = usable(allSteps);
  const basis = findBasis(steps);
  if (basis === null) return null;
  const { a, b } = basis;
  const area = BigInt(basis.area);
  // The target is (alongA × a + alongB × b) / area.
  const alongA = target.x * BigInt(b.dy) - target.y * BigInt(b.dx);
  const alongB = target.y * BigInt(a.dx) - target.x * BigInt(a.dy);
  const ideal = (a.price ? alongA : 0n) + (b.price ? alongB : 0n);
  const most = limit === null ? Infinity : Number(limit * area - ideal);
  if (most < 0) return null;
  const budget = budgetOf(basis, steps, Number((area - (ideal % area)) % area), most);

  let guide: WasteSearch | undefined;
  for (let rolled = { a: true, b: true }; ; ) {
    // Whole laps of a rolled-up board change nothing, and what is left of the target fits in a number.
    const [lapsA, lapsB] = [rolled.a ? alongA / area : 0n, rolled.b ? alongB / area : 0n];
    const goal = {
      dx: Number(target.x - lapsA * BigInt(a.dx) - lapsB * BigInt(b.dx)),
      dy: Number(target.y - lapsA * BigInt(a.dy) - lapsB * BigInt(b.dy)),
    };
    const search = new WasteSearch(new Stage(basis, rolled, goal, budget.steps), budget, guide);
    const counts = search.run();
    if (counts === null) return null;
    guide ??= search;

    const rest = { ...goal };
    for (const [{ dx, dy }, count] of counts) {
      rest.dx -= dx * count;
      rest.dy -= dy * count;
    }
    const countA = lapsA + BigInt((counts.get(a) ?? 0) + cross(rest, b) / basis.area);
    const countB = lapsB + BigInt((counts.get(b) ?? 0) + cross(a, rest) / basis.area);
    rolled = { a: rolled.a && countA >= 0n, b: rolled.b && countB >= 0n };
    if (countA < 0n || countB < 0n) continue;

    const tally: Tally = new Map();
    if (countA > 0n) tally.set(a, countA);
    if (countB > 0n) tally.set(b, countB);
    for (const [step, count] of counts) if (step !== a && step !== b) tally.set(step, BigInt(count));
    return tally;
  }
}

function budgetOf(basis: Basis, allSteps: readonly Step[], least: number, most: number): Budget {
  const others = allSteps.filter((step) => step !== basis.a && step !== basis.b && waste(basis, step) <= most);
  const steps = [basis.a, basis.b, ...others.sort((one, other) => waste(basis, one) - waste(basis, other))];
  return { steps, wastes: steps.map((step) => waste(basis, step)), least, leap: basis.area, most };
}
