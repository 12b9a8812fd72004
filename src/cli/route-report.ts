import type { LoadedMap } from "../formats/map.js";
import type { Point } from "../model/point.js";
import type { Route } from "../model/route.js";
import type { RouteOptions } from "../search/problem/options.js";
import { abridge, counted, placeName, rounded, shiftName } from "./terminal.js";
import { type Units, unitName, unitsOf } from "./units.js";

const MOST_WAYPOINTS = 12;
const MOST_LINES = 30;

/** A route as `--json` prints it. */
export function routeData(route: Route, { show }: Units): object {
  return { ...route, waypoints: route.waypoints.map(show), cells: route.cells(), stops: route.stops() };
}

/** A route for people: its measures, then its waypoints, or its moves where those were minimised. */
export function describeRoute(
  route: Route,
  minimize: RouteOptions["minimize"],
  map: LoadedMap,
  world: boolean | undefined,
): string {
  const { turns, moves, distance, cost, reached, waypoints } = route;
  const units = unitsOf(map, world);
  const measures = `${counted(turns, "turn")}, ${counted(moves, "move")}, distance ${rounded(distance)}`;
  const preface = reached ? "" : "No route reaches a goal. This one ends nearest.\n";
  const way = minimize?.includes("moves")
    ? describeMoves(route.stops(), units)
    : `${abridge(waypoints, MOST_WAYPOINTS, (cell) => placeName(units.show(cell))).join(" → ")}\n`;
  const length = world ? `${rounded(lengthOf(waypoints.map(units.show)))} ${unitName(map)} long\n` : "";
  return `${preface}${measures}, cost ${rounded(cost)}\n${way}${length}`;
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
