import { checkIsPoint, checkWhole, isInside, type Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";

const ROLE = "The point to avoid";

/** The option `avoid`, as points of the terrain. Those outside the grid are walls already, and are left out. */
export function readAvoided(terrain: Terrain, given: Iterable<Point> | undefined): Point[] {
  const points: Point[] = [];
  if (given === undefined || given === null) return points;
  const { lattice } = terrain;
  const size = lattice.gridSize(terrain);
  const isList = typeof given === "object" && Symbol.iterator in given;
  for (const point of isList ? given : [given as Point]) {
    checkIsPoint(point, ROLE);
    const { x, y } = point;
    checkWhole(x, y, ROLE);
    if (isInside(size, x, y)) points.push(lattice.inward({ x: x | 0, y: y | 0 }));
  }
  return points;
}
