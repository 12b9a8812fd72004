import { compassIndex, DIRECTIONS } from "../../model/direction.js";
import { terrainOf } from "../../model/grid.js";
import type { Lattice } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Route } from "../../model/route.js";
import { walksOf } from "../../model/walks.js";
import type { RouteOptions } from "../../search/problem/options.js";
import { abridge, counted, placeName, rounded, shiftName } from "../io/terminal.js";
import type { LaidMap } from "../map/relaid.js";
import { type Units, unitName, unitsOf } from "../map/units.js";

const MOST_WAYPOINTS = 12;
const MOST_LINES = 30;

/** A route as `--json` prints it. */
export function routeData(route: Route, { show }: Units, withSteps: boolean | undefined): object {
  const links = route.links?.map(({ from, to }) => ({ from: show(from), to: show(to) }));
  return {
    ...route,
    waypoints: route.waypoints.map(show),
    ...(links && { links }),
    cells: route.cells(),
    stops: route.stops(),
    ...(withSteps && { steps: route.steps() }),
  };
}

/** A route for people: its measures, then its waypoints, or its moves where those were minimised. */
export function describeRoute(
  route: Route,
  minimize: RouteOptions["minimize"],
  map: LaidMap,
  world: boolean | undefined,
): string {
  const { turns, moves, distance, cost, reached, waypoints, links = [] } = route;
  const units = unitsOf(map, world);
  const measures = `${counted(turns, "turn")}, ${counted(moves, "move")}, distance ${rounded(distance)}`;
  const preface = reached ? "" : "No route reaches a goal. This one ends nearest.\n";
  const way = minimize?.includes("moves")
    ? describeMoves(walksOf(route.stops(), links), terrainOf(map.grid).lattice, units)
    : describePoints(waypoints, units);
  const taken = abridge(
    links,
    MOST_WAYPOINTS,
    ({ from, to }) => `${placeName(units.show(from))} to ${placeName(units.show(to))}`,
  );
  const through = links.length > 0 ? `Takes ${counted(links.length, "link")}: ${taken.join(", ")}\n` : "";
  const length = world ? `${rounded(walkedLength(waypoints, route, units))} ${unitName(map)} long\n` : "";
  return `${preface}${measures}, cost ${rounded(cost)}\n${way}${through}${length}`;
}

/** What `smooth` made of a route, for people. */
export function describeSmoothed(
  points: readonly Point[],
  route: Route,
  map: LaidMap,
  world: boolean | undefined,
): string {
  const units = unitsOf(map, world);
  const length = rounded(walkedLength(points, route, units));
  const measure = world ? `${length} ${unitName(map)} long` : `distance ${length}`;
  return `Smoothed to ${counted(points.length, "point")}, ${measure}\n${describePoints(points, units)}`;
}

function describePoints(points: readonly Point[], { show }: Units): string {
  return `${abridge(points, MOST_WAYPOINTS, (cell) => placeName(show(cell))).join(" → ")}\n`;
}

/** The length of a line through some of a route's cells. Its links add none. */
function walkedLength(points: readonly Point[], { links }: Route, { show }: Units): number {
  return walksOf(points, links).reduce((sum, walk) => sum + lengthOf(walk.map(show)), 0);
}

/** Equal moves in a row share a line. `walks` are the stops between links. */
function describeMoves(walks: readonly (readonly Point[])[], lattice: Lattice, { show }: Units): string {
  const lines: string[] = [];
  walks.forEach((stops, walk) => {
    if (walk > 0) lines.push(`a link to ${placeName(show(stops[0]))}`);
    const moveTo = (i: number): string => moveName(lattice, stops[i - 1], stops[i]);
    for (let i = 1, times = 1; i < stops.length; i++, times++) {
      if (i + 1 < stops.length && moveTo(i + 1) === moveTo(i)) continue;
      lines.push(`${times} × ${moveTo(i)} to ${placeName(show(stops[i]))}`);
      times = 0;
    }
  });
  const listed = abridge(lines, MOST_LINES, String).map((line) => `  ${line}\n`);
  return `From ${placeName(show(walks[0][0]))}\n${listed.join("")}`;
}

/** On hexagons one move has different shifts in odd and even lines, so it goes by its steps and its direction. */
function moveName(lattice: Lattice, from: Point, to: Point): string {
  const [start, end] = [lattice.inward(from), lattice.inward(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  if (lattice.isSquare) return shiftName(dx, dy);
  return `(${(Math.abs(dx) + Math.abs(dy)) / 2} ${DIRECTIONS[compassIndex(dx, dy)]})`;
}

function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);
}
