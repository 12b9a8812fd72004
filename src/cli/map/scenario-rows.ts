import type { Scenario } from "../../formats/rows/scenarios.js";
import { isSizeOf } from "../../formats/rows/size-line.js";
import { TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { checkInside } from "../../model/point.js";

/** Throws unless a scenario's row is for a map of this size. `remedy` says how to give the right map. */
export function checkRowFits(grid: Grid, { size, from, to }: Scenario, remedy: string): void {
  if (!isSizeOf([size.width, size.height], grid)) {
    const sizes = `The row is for a map of size ${size.width} × ${size.height}, but the map is ${grid.width} × ${grid.height}`;
    throw new TurnwiseError("BAD_MAP", `${sizes}. Scaled maps are not read: ${remedy}.`);
  }
  checkInside(grid, from.x, from.y, "The start");
  checkInside(grid, to.x, to.y, "The goal");
}

export function hasEndOnWall(grid: Grid, { from, to }: Scenario): boolean {
  return grid.costAt(from.x, from.y) === Infinity || grid.costAt(to.x, to.y) === Infinity;
}
