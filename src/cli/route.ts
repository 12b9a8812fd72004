import type { Direction } from "../model/direction.js";
import { TurnwiseError } from "../model/error.js";
import type { Route } from "../model/route.js";
import { drawMap } from "../render/terminal-map.js";
import { findRoute } from "../search/find-route.js";
import { openMap } from "./open-map.js";
import { endsOf, type SearchFlags, searchOptions } from "./search-flags.js";
import { ANSWERED, counted, NO_ROUTE, placeName, rounded, type Status, shiftName, type Terminal } from "./terminal.js";

interface RouteFlags extends SearchFlags {
  readonly to?: string[];
  readonly arrive?: Direction;
  readonly nearest?: boolean;
}

const MOST_WAYPOINTS = 12;
const MOST_LINES = 30;

export async function route(path: string, flags: RouteFlags, terminal: Terminal): Promise<Status> {
  const options = { ...searchOptions(flags), arrive: flags.arrive, nearest: flags.nearest };
  const { grid, ...marks } = await openMap(path, terminal);
  const starts = endsOf(flags.from, marks.starts ?? [], "--from");
  const goals = endsOf(flags.to, marks.goals ?? [], "--to");
  const found = findRoute(grid, starts, goals, options);
  // The library skips goals on walls. A person who names only such goals has more likely mistyped.
  const mayBeWalls = options.openEnds === true || options.openEnds === "goal";
  if (found === null && !mayBeWalls && goals.every(({ x, y }) => grid.costAt(x, y) === Infinity)) {
    const advice = "Move it, or add --nearest or --open-ends goal.";
    throw new TurnwiseError("BAD_POINT", `The goal (${goals[0].x}, ${goals[0].y}) is on a wall. ${advice}`);
  }
  if (flags.json) {
    terminal.write(`${JSON.stringify(found && { ...found, cells: found.cells(), stops: found.stops() })}\n`);
  } else {
    terminal.write(drawMap({ grid, route: found, starts, goals }, terminal.screen()));
    terminal.write(found ? describe(found, options.minimize?.includes("moves") ?? false) : "No route.\n");
  }
  return found ? ANSWERED : NO_ROUTE;
}

function describe(route: Route, listMoves: boolean): string {
  const { turns, moves, distance, cost, reached } = route;
  const measures = `${counted(turns, "turn")}, ${counted(moves, "move")}, distance ${rounded(distance)}`;
  const preface = reached ? "" : "No route reaches a goal. This one ends nearest.\n";
  const way = listMoves ? describeMoves(route) : `${abridge(route.waypoints.map(placeName)).join(" → ")}\n`;
  return `${preface}${measures}, cost ${rounded(cost)}\n${way}`;
}

/** Equal moves in a row share a line. */
function describeMoves(route: Route): string {
  const stops = route.stops();
  const lines: string[] = [];
  const shiftTo = (i: number): string => shiftName(stops[i].x - stops[i - 1].x, stops[i].y - stops[i - 1].y);
  for (let i = 1, times = 1; i < stops.length; i++, times++) {
    if (i + 1 < stops.length && shiftTo(i + 1) === shiftTo(i)) continue;
    lines.push(`${times} × ${shiftTo(i)} to ${placeName(stops[i])}`);
    times = 0;
  }
  return `From ${placeName(stops[0])}\n${abridge(lines, MOST_LINES)
    .map((line) => `  ${line}\n`)
    .join("")}`;
}

function abridge(items: readonly string[], most: number = MOST_WAYPOINTS): readonly string[] {
  const kept = most / 2 - 1;
  return items.length <= most
    ? items
    : [...items.slice(0, kept), `… ${items.length - 2 * kept} more …`, ...items.slice(-kept)];
}
