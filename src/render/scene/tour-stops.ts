import type { Point } from "../../model/point.js";
import type { Route } from "../../model/route.js";
import { visitsOf } from "../../model/tour.js";

/** A stop of a tour, with its place in the order, from 1. */
export interface NumberedStop extends Point {
  readonly label: string;
}

/** A cell that is several stops shows the number of the first. Any other route has none. */
export function numberedStops(route: Route | null | undefined): NumberedStop[] {
  if (!route || visitsOf(route).length === 0) return [];
  const cells = route.cells();
  const byCell = new Map<string, NumberedStop>();
  for (const [i, visit] of visitsOf(route).entries()) {
    const { x, y } = cells[visit];
    if (!byCell.has(`${x},${y}`)) byCell.set(`${x},${y}`, { x, y, label: String(i + 1) });
  }
  return [...byCell.values()];
}
