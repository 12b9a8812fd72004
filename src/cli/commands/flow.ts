import { TurnwiseError } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { type Point, readPoint } from "../../model/point.js";
import { type FirstMove, firstMoves } from "../../render/scene/first-moves.js";
import { drawMap } from "../../render/terminal/map.js";
import { findRoute } from "../../search/find-route.js";
import { flowTo } from "../../search/flow-to.js";
import { readFlowQuery } from "../../search/problem/flow-query.js";
import type { FlowOptions } from "../../search/problem/options.js";
import { readFacing } from "../../search/problem/settings.js";
import { badFlag } from "../io/flag-values.js";
import {
  ANSWERED,
  complain,
  counted,
  NO_ROUTE,
  placeName,
  rounded,
  type Status,
  type Terminal,
} from "../io/terminal.js";
import { openMap } from "../map/open-map.js";
import { type Units, unitsOf } from "../map/units.js";
import { refuseWalls, whyBlocked } from "../query/blocked-ends.js";
import { explainerOf } from "../query/explainer.js";
import { reasonFor } from "../query/no-route.js";
import { type Clearance, clearanceOf } from "../query/radius.js";
import { endsOf, type GoalFlags, goalCostsOf, searchOptions } from "../query/search-flags.js";
import { tally, writeCells } from "../reports/cell-values.js";
import { describeRoute, routeData } from "../reports/route-report.js";

export async function flow(path: string, flags: GoalFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { grid } = map;
  const units = unitsOf(map, flags.world);
  const goals = endsOf(flags.to, map.goals, "--to", units);
  const openEnds = flags.openEnds === true ? "goal" : flags.openEnds;
  if (openEnds !== undefined && openEnds !== "goal")
    throw badFlag("--open-ends", openEnds, '"goal", since a flow has no start');
  const { heading, ...shared } = searchOptions({ ...flags, openEnds }, units, grid.layout);
  const options = { ...shared, arrive: flags.arrive, goalCosts: goalCostsOf(flags, goals) } as FlowOptions;
  const start = startOf(flags, grid, units);
  const clearance = clearanceOf(map, units, flags, options.size, terminal);
  const inflated = clearance?.inflated;
  const { explain, attempt } = explainerOf(map, units, {
    starts: start ? [start] : [],
    goals: [goals],
    options,
    clearance,
    isAnswered: (other) =>
      start
        ? findRoute(other, start, goals, { ...options, heading }) !== null
        : tally(flowTo(other, goals, options), other).count > 0,
  });
  const found = await attempt(() => {
    if (start) refuseWalls(grid, units, [start], "start", "Move it.");
    return flowTo(inflated ?? grid, goals, options);
  });
  if (openEnds === undefined)
    await attempt(() => refuseWalls(grid, units, goals, "goal", "Move it, or add --open-ends goal."));
  const route = start && found.routeFrom(start, heading);
  const { count, least, most } = tally(found, grid);
  const isAnswered = count > 0 && route !== null;
  if (!isAnswered) {
    const reason =
      whyEndsBlocked(grid, units, start, goals, options, clearance) ||
      (start && reasonFor(grid, units, [start], goals, { ...options, heading }, clearance)) ||
      "No open cell has a route to a goal under these flags. For the rule that stops one unit, add --from X,Y.";
    complain(terminal, `turnwise: ${await explain(reason)}\n`);
  }
  const scene = { grid, inflated, flow: found, route, starts: start && [start], goals };
  await map.save(scene);

  const value = start ? found.valueAt(start.x, start.y, heading) : Infinity;
  if (!flags.json) {
    const range = `with ${options.minimize?.[0] ?? "cost"} from ${rounded(least)} to ${rounded(most)}`;
    terminal.write(drawMap(scene, terminal.screen()));
    terminal.write(count > 0 ? `${counted(count, "cell")} in the flow, ${range}\n` : "No cell has a route.\n");
    if (start)
      terminal.write(`${route ? `Value ${rounded(value)} at` : "No route from"} ${placeName(units.show(start))}.\n`);
    if (route) terminal.write(describeRoute(route, options.minimize, map, flags.world));
  } else if (start) {
    terminal.write(`${JSON.stringify(route && { value, ...routeData(route, units, flags.steps) })}\n`);
  } else {
    const firstMoveAt = firstMoves(grid, found);
    writeCells(found, grid, (cell, value) => cellData(cell, value, firstMoveAt(cell), units), terminal);
  }
  return isAnswered ? ANSWERED : NO_ROUTE;
}

/** The unit that the flags ask about, if any. It is checked here, so that a slip doesn't wait for a whole search. */
function startOf({ from = [], heading, steps }: GoalFlags, grid: Grid, units: Units): Point | undefined {
  if (from.length > 1) {
    const advice = "Give one unit's cell, or leave it out for every cell's value.";
    throw new TurnwiseError("BAD_OPTION", `flow takes one --from, not ${from.length}. ${advice}`);
  }
  readFacing(terrainOf(grid).lattice, heading, "`heading`");
  if (from.length === 0) {
    if (steps) throw new TurnwiseError("BAD_OPTION", "--steps lists one unit's route. Give its cell with --from X,Y.");
    if (heading === undefined) return undefined;
    throw new TurnwiseError("BAD_OPTION", "--heading is the way that one unit faces. Give its cell with --from X,Y.");
  }
  return readPoint(grid, units.parse(from[0], "--from"), "The start");
}

/** Why the flags leave the piece no goal or no start to stand on, or "" if they leave both. */
function whyEndsBlocked(
  grid: Grid,
  units: Units,
  start: Point | undefined,
  goals: readonly Point[],
  options: FlowOptions,
  clearance: Clearance | undefined,
): string {
  const { query } = readFlowQuery(grid, goals, options);
  const forGoals = options.openEnds ? "" : whyBlocked(query, units, goals, "goal");
  const blocked = forGoals || (start ? whyBlocked(query, units, [start], "start") : "");
  if (blocked !== "") return `${blocked} Move it.`;
  return clearance?.whyBlocked(goals, "goal") || clearance?.whyBlocked(start ? [start] : [], "start") || "";
}

function cellData(cell: Point, value: number, stop: FirstMove | null, { show }: Units): object {
  return { ...show(cell), value, next: stop && { ...show({ x: stop.x, y: stop.y }), heading: stop.heading } };
}
