import type { LoadedMap } from "../../formats/map.js";
import { TurnwiseError } from "../../model/error.js";
import { type Grid, terrainOf, withLayout } from "../../model/grid.js";
import { type Layout, readLayout } from "../../model/layout.js";
import { counted } from "../io/terminal.js";

/** A map as a command sees it. */
export interface LaidMap extends LoadedMap {
  /** Whether `--layout` changed the shape of its cells, so that the file's own units no longer fit them. */
  readonly isRelaid: boolean;
}

/** A map's costs in the layout that `--layout` names. A map with more than costs is refused, so that nothing is lost. */
export function relaid(grid: Grid, layout: Layout): Grid {
  if (readLayout(layout).layout === grid.layout) return grid;
  const { oneWayCells, fencedCells, links, tolls } = terrainOf(grid);
  const lost = [
    oneWayCells > 0 && counted(oneWayCells, "one-way cell"),
    fencedCells > 0 && "fences",
    links !== null && counted(links.count, "link"),
    tolls !== null && "tolls",
  ].filter(Boolean);
  if (lost.length === 0) return withLayout(grid, layout);
  const problem = `--layout ${layout} gives each cell other neighbours, and would lose the map's ${lost.join(" and ")}`;
  throw new TurnwiseError("BAD_OPTION", `${problem}. Leave out --layout, or use a map of walls and costs alone.`);
}
