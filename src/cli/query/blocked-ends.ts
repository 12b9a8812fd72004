import { TurnwiseError } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { misfitOn } from "../../search/problem/blocked-start.js";
import type { Query } from "../../search/problem/query.js";
import { readSize } from "../../search/problem/settings.js";
import { erode } from "../../search/view/erosion.js";
import { withView } from "../../search/view/view.js";
import type { Units } from "../map/units.js";

type End = "start" | "goal" | "stop";

/** The library skips such points, or finds them no route. A person who names only walls has more likely mistyped. */
export function refuseWalls(grid: Grid, units: Units, points: readonly Point[], end: End, advice: string): void {
  if (points.some(({ x, y }) => grid.costAt(x, y) < Infinity)) return;
  throw new TurnwiseError("BAD_POINT", `The ${end} ${units.name(points[0])} is on a wall. ${advice}`);
}

/** Those of the points where a piece of this size can stand. */
export function fitting(grid: Grid, points: readonly Point[], size: number | undefined): Point[] {
  const positions = erode(terrainOf(grid), readSize(size));
  return points.filter((point) => positions.isOpen(positions.lattice.inward(point)));
}

/** Why the flags leave the piece none of these points to stand on, or "" if they leave one. */
export function whyBlocked(query: Query, units: Units, points: readonly Point[], end: End): string {
  const { terrain, size } = query;
  const { lattice } = terrain;
  const free = points.filter((point) => terrain.isOpen(lattice.inward(point)));
  if (withView(query, (view) => free.some((point) => view.isOpen(lattice.inward(point))))) return "";
  const cause = free.length > 0 ? "is blocked by --avoid" : misfitOn(terrain, size);
  const others = points.length > 1 ? ` No other ${end} is free either.` : "";
  return `The ${end} ${units.name(free[0] ?? points[0])} ${cause}.${others}`;
}
