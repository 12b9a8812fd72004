// Where a route's moves are drawn. All points are relative to the start.
import type { Leg, Point } from "turnwise";
import type { BigPoint } from "./state.js";

/** No leg of a sketch is shorter than this share of the longest. */
const SHORTEST_SHARE = 0.65;

const distanceOut = ({ x, y }: Point): number => Math.max(Math.abs(x), Math.abs(y));
const scaled = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

export function isInSight(point: Point, radius: number): boolean {
  return distanceOut(point) <= radius;
}

export function roughly({ x, y }: BigPoint): Point {
  return { x: Number(x), y: Number(y) };
}

/** The point or, if it is beyond the pattern, the point of the pattern's edge that lies in its direction. */
export function intoSight(point: Point, radius: number): Point {
  return isInSight(point, radius) ? point : scaled(point, radius / distanceOut(point));
}

/**
 * The start, and where each move ends. Moves may be made in any order, so they are taken in one that stays in sight.
 * Toward a target beyond the pattern, the list ends with a point on the first move that leaves it.
 */
export function stopsOf(legs: readonly Leg[], target: Point, radius: number): Point[] {
  const isFar = !isInSight(target, radius);
  const bearing = intoSight(target, radius);
  const stray = isFar ? ({ x, y }: Point) => Math.abs(x * bearing.y - y * bearing.x) : distanceOut;
  const left = legs.map(({ dx, dy, times }) => ({ move: roughly({ x: dx, y: dy }), times }));
  const stops = [{ x: 0, y: 0 }];
  for (let unused = left; unused.length > 0; unused = left.filter(({ times }) => times > 0n)) {
    const { x, y } = stops[stops.length - 1];
    if (isFar && !isInSight({ x, y }, radius)) break;
    const after = ({ move }: (typeof left)[0]): Point => {
      const drawn = isFar ? intoSight(move, 3 * radius) : move;
      return { x: x + drawn.x, y: y + drawn.y };
    };
    const next = unused.reduce((a, b) => (stray(after(b)) < stray(after(a)) ? b : a));
    next.times--;
    stops.push(after(next));
  }
  return stops;
}

/**
 * The corners of a whole route, leg after leg, fitted into a square from 0 to 1. Each leg has its true direction,
 * but a short one is drawn longer than it is, or it would vanish beside one of 10^18 moves.
 */
export function sketchOf(legs: readonly Leg[]): Point[] {
  const shifts = legs.map(({ dx, dy, times }) => roughly({ x: dx * times, y: dy * times }));
  const longest = Math.max(...shifts.map(distanceOut));
  const corners = [{ x: 0, y: 0 }];
  for (const shift of shifts) {
    const length = distanceOut(shift);
    const drawn = scaled(shift, Math.max(SHORTEST_SHARE, length / longest) / length);
    const { x, y } = corners[corners.length - 1];
    corners.push({ x: x + drawn.x, y: y + drawn.y });
  }
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return { middle: (least + most) / 2, size: most - least };
  });
  const size = Math.max(across.size, down.size);
  return corners.map(({ x, y }) => ({ x: 0.5 + (x - across.middle) / size, y: 0.5 + (y - down.middle) / size }));
}
