import { badOption, refusal, TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { costSummary } from "../view/cost-summary.js";
import { isLimited } from "./limits.js";
import type { FlowOptions } from "./options.js";
import { checkOptions, NO_START, OPTION_NAMES, positioned, type Query, readArguments } from "./query.js";

/** Past this, a step's cost would be lost in the rounding of a sum. */
const MAX_GOAL_COST = 1e12;
const MAX_SPREAD = 1e6;

/** The query's goal costs are counted from the least of them. */
export interface FlowQuery {
  readonly query: Query;
  readonly leastGoalCost: number;
}

/** Checks and copies the arguments of `flowTo`. */
export function readFlowQuery(grid: Grid, to: Point | readonly Point[], options: FlowOptions): FlowQuery {
  return positionedFlow(readFlowArguments(grid, to, options));
}

/** The part of `readFlowQuery` that reads no cell. */
export function readFlowArguments(grid: Grid, to: Point | readonly Point[], options: FlowOptions): FlowQuery {
  if (Object(options).heading !== undefined) {
    throw new TurnwiseError("BAD_OPTION", "flowTo takes no `heading`. Give each unit's to valueAt, routeFrom or next.");
  }
  const names = OPTION_NAMES.filter((name) => name !== "heading" && name !== "nearest");
  checkOptions(options, [...names, "goalCosts"], "the options of flowTo");
  if (options.openEnds && options.openEnds !== "goal") {
    throw badOption("openEnds", options.openEnds, '"goal", since a flow has no start');
  }
  const query = readArguments(grid, NO_START, to, options);
  if (options.goalCosts === undefined || options.goalCosts === null) return { query, leastGoalCost: 0 };
  const costs = readGoalCosts(options.goalCosts, query);
  const leastGoalCost = costs.reduce((least, cost) => Math.min(least, cost), Infinity);
  const goalCosts = costs.map((cost) => cost - leastGoalCost);
  return { query: { ...query, goalCosts }, leastGoalCost };
}

/** The rest of `readFlowQuery`. */
export function positionedFlow(asked: FlowQuery): FlowQuery {
  const query = positioned(asked.query);
  if (query.goalCosts !== null && query.measures.length > 1) checkSpread(query.goalCosts, query);
  return { ...asked, query };
}

/** Costs within one part in 10^9 tie, so from a far lower goal cost, whole steps would tie too. */
function checkSpread(goalCosts: Float64Array, { terrain }: Query): void {
  const spread = goalCosts.reduce((most, cost) => Math.max(most, cost), 0);
  if (spread <= MAX_SPREAD * costSummary(terrain).least) return;
  throw new TurnwiseError(
    "TOO_LARGE",
    `\`goalCosts\` differ by ${spread}. With a second measure, they may differ by a million times the least cost of a cell. Bring them closer, or minimise "cost" alone.`,
  );
}

function readGoalCosts(given: ArrayLike<number>, query: Query): Float64Array {
  const { length } = query.goalPoints;
  if (!(Array.isArray(given) || ArrayBuffer.isView(given)))
    throw badOption("goalCosts", given, "an array with a number for each goal");
  const refuse = (cause: string): TurnwiseError => new TurnwiseError("BAD_OPTION", `\`goalCosts\` ${cause}.`);
  if (given.length !== length)
    throw refuse(`has a length of ${given.length}, and \`to\` has ${length}. Give a number for each goal`);
  if (query.measures[0] !== "cost") throw refuse('is added to a route\'s cost, so it needs "cost" first in `minimize`');
  if (isLimited(query)) throw refuse("can't be combined with `maxCost`, `maxTurns` or `maxMoves`");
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
