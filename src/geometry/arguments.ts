import { badOption, TurnwiseError } from "../model/error.js";
import { type Grid, terrainOf } from "../model/grid.js";
import { checkKeys } from "../model/names.js";
import type { Point } from "../model/point.js";
import { quote } from "../model/quote.js";
import type { Terrain } from "../model/terrain.js";
import { readAvoided } from "../search/problem/avoided.js";
import { readSize } from "../search/problem/settings.js";
import { erode } from "../search/view/erosion.js";
import { type View, withView } from "../search/view/view.js";

/** What a straight line must keep clear of. */
export interface SightOptions {
  /** The line stays further than this many cells from every wall and fence, and from the outside. 0 by default. */
  readonly radius?: number | undefined;
  /** As in `findRoute`: a position is a wall if a piece of size × size cells doesn't fit there. */
  readonly size?: number | undefined;
  /** Points that are walls for this call alone, except those under the piece at either end. */
  readonly avoid?: Iterable<Point> | undefined;
}

/** `name` is that of the function, for the message. */
export function squareTerrainOf(grid: Grid, name: string): Terrain {
  const terrain = terrainOf(grid);
  if (terrain.lattice.isSquare) return terrain;
  throw new TurnwiseError("BAD_MAP", `${name} is for square grids, and this one is ${quote(terrain.lattice.layout)}.`);
}

export function readRadius(radius: number): number {
  if (typeof radius === "number" && radius >= 0) return radius;
  throw badOption("radius", radius, "a number of cells from 0");
}

/** Checks the options, and gives the terrain as a line between these ends sees it. */
export function withSight<Result>(
  cells: Terrain,
  ends: readonly Point[],
  options: SightOptions,
  use: (view: View, radius: number) => Result,
): Result {
  checkKeys(options, ["radius", "size", "avoid"], "the options");
  const radius = readRadius(options.radius ?? 0);
  const size = readSize(options.size);
  const avoid = readAvoided(cells, options.avoid);
  return withView({ terrain: erode(cells, size), size, avoid, starts: ends, openGoals: [] }, (view) =>
    use(view, radius),
  );
}
