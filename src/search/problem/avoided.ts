import { checkIsPoint, checkWhole, isInside, type Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";

const ROLE = "The point to avoid";
const readIterators = /* @__PURE__ */ new WeakMap<object, Point[]>();

/** The option `avoid`, as points of the terrain. Those outside the grid are walls already, and are left out. */
export function readAvoided(terrain: Terrain, given: Iterable<Point> | undefined): Point[] {
  const points: Point[] = [];
  if (given === undefined || given === null) return points;
  const { lattice } = terrain;
  const size = lattice.gridSize(terrain);
  const isList = typeof given === "object" && Symbol.iterator in given;
  for (const point of isList ? repeatable(given) : [given as Point]) {
    checkIsPoint(point, ROLE);
    const { x, y } = point;
    checkWhole(x, y, ROLE);
    if (isInside(size, x, y)) points.push(lattice.inward({ x: x | 0, y: y | 0 }));
  }
  return points;
}

/** An iterator, such as `map.values()`, can be read only once. Options that are used again must still avoid its points. */
function repeatable(points: Iterable<Point>): Iterable<Point> {
  if (!("next" in points)) return points;
  if (!readIterators.has(points)) readIterators.set(points, Array.from(points));
  return readIterators.get(points) as Point[];
}
