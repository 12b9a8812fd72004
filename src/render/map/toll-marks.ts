import { DIRECTIONS } from "../../model/direction.js";
import type { Terrain } from "../../model/terrain.js";
import { COLOUR } from "../shapes/palette.js";
import { type Line, type Shape, stroke } from "../shapes/picture.js";
import { type Layout, lineAt, ROOMY_CELL } from "./layout.js";

/** A bar for each toll, where there is room. Its pale casing parts it from a route or a badge that it lies over. */
export function drawTolls(terrain: Terrain, layout: Layout): Shape[] {
  if (layout.zoom < ROOMY_CELL || !terrain.tolls) return [];
  const lines: Line[] = [];
  terrain.tolls.forEach((cell, direction) => {
    const point = terrain.lattice.outward(terrain.pointOf(cell));
    if (terrain.open[cell] === 1) lines.push(lineAt(layout, point, layout.cells.tollMark(DIRECTIONS[direction])));
  });
  const width = Math.max(1.5, layout.zoom / 14);
  return [stroke(lines, 1.7 * width, COLOUR.paper), stroke(lines, width, COLOUR.toll)];
}
