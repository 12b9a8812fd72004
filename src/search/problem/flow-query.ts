import { badOption, TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { checkSpread, readGoalCosts } from "./goal-costs.js";
import type { FlowOptions } from "./options.js";
import { checkOptions, NO_START, OPTION_NAMES, positioned, type Query, readArguments } from "./query.js";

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
  checkOptions(options, names, "the options of flowTo");
  if (options.openEnds && options.openEnds !== "goal") {
    throw badOption("openEnds", options.openEnds, '"goal", since a flow has no start');
  }
  const query = readArguments(grid, NO_START, to, options);
  const { goalCosts, leastGoalCost } = readGoalCosts(options.goalCosts, query);
  return { query: { ...query, goalCosts }, leastGoalCost };
}

/** The rest of `readFlowQuery`. */
export function positionedFlow(asked: FlowQuery): FlowQuery {
  const query = positioned(asked.query);
  checkSpread(query);
  return { ...asked, query };
}
