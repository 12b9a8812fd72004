import type { Direction } from "../model/direction.js";
import { TurnwiseError } from "../model/error.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import { drawMap } from "../render/terminal-map.js";
import { findRoute } from "../search/find-route.js";
import { type Query, readQuery } from "../search/problem/query.js";
import { withView } from "../search/view/view.js";
import { openMap } from "./open-map.js";
import { endsOf, type SearchFlags, searchOptions } from "./search-flags.js";
import {
  ANSWERED,
  abridge,
  complain,
  counted,
  NO_ROUTE,
  placeName,
  rounded,
  type Status,
  shiftName,
  type Terminal,
} from "./terminal.js";
import { type Units, unitName, unitsOf } from "./units.js";

interface RouteFlags extends SearchFlags {
  readonly to?: string[];
  readonly arrive?: Direction;
  readonly nearest?: boolean;
}

const MOST_WAYPOINTS = 12;
const MOST_LINES = 30;

export async function route(path: string, flags: RouteFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { grid } = map;
  const units = unitsOf(map, flags.world);
  const options = { ...searchOptions(flags, units), arrive: flags.arrive, nearest: flags.nearest };
  const starts = endsOf(flags.from, map.starts, "--from", units);
  const goals = endsOf(flags.to, map.goals, "--to", units);
  const found = findRoute(grid, starts, goals, options);
  // The library skips goals on walls. A person who names only such goals has more likely mistyped.
  const mayBeWalls = options.openEnds === true || options.openEnds === "goal";
  if (found === null && !mayBeWalls && goals.every(({ x, y }) => grid.costAt(x, y) === Infinity)) {
    const advice = "Move it, or add --nearest or --open-ends goal.";
    throw new TurnwiseError("BAD_POINT", `The goal (${goals[0].x}, ${goals[0].y}) is on a wall. ${advice}`);
  }
  const reason = found === null && !mayBeWalls ? whyNoGoal(readQuery(grid, starts, goals, options), options.size) : "";
  if (reason !== "") complain(terminal, `turnwise: ${reason}\n`);
  const scene = { grid, route: found, starts, goals };
  await map.save(scene);
  if (flags.json) {
    terminal.write(`${JSON.stringify(found && asData(found, units))}\n`);
  } else {
    terminal.write(drawMap(scene, terminal.screen()));
    terminal.write(found ? describe(found, options.minimize?.includes("moves") ?? false, units) : "No route.\n");
    if (found && flags.world) {
      terminal.write(`${rounded(lengthOf(found.waypoints.map(units.show)))} ${unitName(map)} long\n`);
    }
  }
  return found ? ANSWERED : NO_ROUTE;
}

/** Why the flags leave the piece no goal to stand on, or "" if they leave one. */
function whyNoGoal(query: Query, size: number | undefined): string {
  const { terrain, targets } = query;
  const fitting = targets.filter((target) => terrain.isOpen(target));
  if (withView(query, (view) => fitting.some((target) => view.isOpen(target)))) return "";
  const cause =
    fitting.length > 0 ? "is blocked by --avoid" : `puts a piece of ${size} × ${size} cells on a wall or over the edge`;
  const others = targets.length > 1 ? " No other goal is free either." : "";
  return `The goal ${placeName(fitting[0] ?? targets[0])} ${cause}.${others} Move it, or add --nearest.`;
}

function asData(route: Route, { show }: Units): object {
  return { ...route, waypoints: route.waypoints.map(show), cells: route.cells(), stops: route.stops() };
}

function describe(route: Route, listMoves: boolean, units: Units): string {
  const { turns, moves, distance, cost, reached } = route;
  const measures = `${counted(turns, "turn")}, ${counted(moves, "move")}, distance ${rounded(distance)}`;
  const preface = reached ? "" : "No route reaches a goal. This one ends nearest.\n";
  const way = listMoves
    ? describeMoves(route.stops(), units)
    : `${abridge(route.waypoints, MOST_WAYPOINTS, (cell) => placeName(units.show(cell))).join(" → ")}\n`;
  return `${preface}${measures}, cost ${rounded(cost)}\n${way}`;
}

/** Equal moves in a row share a line. */
function describeMoves(stops: readonly Point[], { show }: Units): string {
  const lines: string[] = [];
  const shiftTo = (i: number): string => shiftName(stops[i].x - stops[i - 1].x, stops[i].y - stops[i - 1].y);
  for (let i = 1, times = 1; i < stops.length; i++, times++) {
    if (i + 1 < stops.length && shiftTo(i + 1) === shiftTo(i)) continue;
    lines.push(`${times} × ${shiftTo(i)} to ${placeName(show(stops[i]))}`);
    times = 0;
  }
  const listed = abridge(lines, MOST_LINES, String).map((line) => `  ${line}\n`);
  return `From ${placeName(show(stops[0]))}\n${listed.join("")}`;
}

function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);
}
