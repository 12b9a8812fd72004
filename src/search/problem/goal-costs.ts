import { badOption, refusal, TurnwiseError } from "../../model/error.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { costSummary } from "../view/cost-summary.js";
import { isLimited } from "./limits.js";
import type { Settings } from "./settings.js";

/** Past this, a step's cost would be lost in the rounding of a sum. */
const MAX_GOAL_COST = 1e12;
const MAX_SPREAD = 1e6;

/** The parts of a query that bear on its goal costs. */
interface Query extends Pick<Settings, "measures" | "limits"> {
  readonly terrain: Terrain;
  readonly goalPoints: readonly Point[];
  readonly goalCosts: Float64Array | null;
}

/** The option, checked and counted from its least value. */
export function readGoalCosts(
  given: ArrayLike<number> | undefined,
  query: Query,
): { goalCosts: Float64Array | null; leastGoalCost: number } {
  if (given === undefined || given === null) return { goalCosts: null, leastGoalCost: 0 };
  const costs = checkedCosts(given, query);
  const leastGoalCost = costs.reduce((least, cost) => Math.min(least, cost), Infinity);
  return { goalCosts: costs.map((cost) => cost - leastGoalCost), leastGoalCost };
}

/** Costs within one part in 10^9 tie, so from a far lower goal cost, whole steps would tie too. */
export function checkSpread({ terrain, measures, goalCosts }: Query): void {
  if (goalCosts === null || measures.length === 1) return;
  const spread = goalCosts.reduce((most, cost) => Math.max(most, cost), 0);
  if (spread <= MAX_SPREAD * costSummary(terrain).least) return;
  throw new TurnwiseError(
    "TOO_LARGE",
    `\`goalCosts\` differ by ${spread}. With a second measure, they may differ by a million times the least cost of a cell. Bring them closer, or minimise "cost" alone.`,
  );
}

function checkedCosts(given: ArrayLike<number>, query: Query): Float64Array {
  const { length } = query.goalPoints;
  if (!(Array.isArray(given) || ArrayBuffer.isView(given)))
    throw badOption("goalCosts", given, "an array with a number for each goal");
  const refuse = (cause: string): TurnwiseError => new TurnwiseError("BAD_OPTION", `\`goalCosts\` ${cause}.`);
  if (given.length !== length)
    throw refuse(`has a length of ${given.length}, and \`to\` has ${length}. Give a number for each goal`);
  if (query.measures[0] !== "cost") throw refuse('is added to a route\'s cost, so it needs "cost" first in `minimize`');
  if (isLimited(query))
    throw refuse(
      "can't be combined with `maxCost`, `maxTurns` or `maxMoves`. Leave out the limit, or keep only the goals that `reach` finds within it",
    );
  return Float64Array.from(query.goalPoints, (_, i) => {
    const cost = given[i];
    if (typeof cost === "number" && Math.abs(cost) <= MAX_GOAL_COST) return cost;
    throw refusal(
      Number.isFinite(cost) ? "TOO_LARGE" : "BAD_OPTION",
      `\`goalCosts[${i}]\``,
      cost,
      "a number from -1e12 to 1e12",
    );
  });
}
