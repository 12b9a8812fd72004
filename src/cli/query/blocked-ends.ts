import { TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import type { Query } from "../../search/problem/query.js";
import { withView } from "../../search/view/view.js";
import { placeName } from "../io/terminal.js";

type End = "start" | "goal" | "stop";

/** The library skips such points, or finds them no route. A person who names only walls has more likely mistyped. */
export function refuseWalls(grid: Grid, points: readonly Point[], end: End, advice: string): void {
  if (points.some(({ x, y }) => grid.costAt(x, y) < Infinity)) return;
  throw new TurnwiseError("BAD_POINT", `The ${end} ${placeName(points[0])} is on a wall. ${advice}`);
}

/** Why the flags leave the piece none of these points to stand on, or "" if they leave one. */
export function whyBlocked(query: Query, points: readonly Point[], end: End): string {
  const { terrain, size } = query;
  const { lattice } = terrain;
  const fitting = points.filter((point) => terrain.isOpen(lattice.inward(point)));
  if (withView(query, (view) => fitting.some((point) => view.isOpen(lattice.inward(point))))) return "";
  const cause =
    fitting.length > 0 ? "is blocked by --avoid" : `puts a piece of ${size} × ${size} cells on a wall or over the edge`;
  const others = points.length > 1 ? ` No other ${end} is free either.` : "";
  return `The ${end} ${placeName(fitting[0] ?? points[0])} ${cause}.${others}`;
}
