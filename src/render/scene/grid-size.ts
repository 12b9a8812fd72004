import type { Size } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";

/** The columns and rows of a terrain's grid. For hexagons the terrain itself has twice as many of one. */
export function gridSizeOf(terrain: Terrain): Size {
  return terrain.lattice.gridSize(terrain);
}
