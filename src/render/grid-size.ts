import type { Size } from "../model/point.js";
import type { Terrain } from "../model/terrain.js";

/** The columns and rows of a terrain's grid. For hexagons the terrain itself has twice as many of one. */
export function gridSizeOf({ width, height, lattice }: Terrain): Size {
  return { width: width >> lattice.doublesX, height: height >> lattice.doublesY };
}
