import type { Direction, Layout, Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import type { Gesture } from "../../page/history.js";
import { fenced, hasFence, isOn, type Side } from "../ground.js";
import { gapBetween, neighbour, sidesOf, towards } from "../layout.js";
import { history } from "../store.js";
import { samples, swept } from "./sweep.js";

/** Every side of a square or a hexagon runs at one of these angles. */
const SIDE_ANGLES = Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 6);
const ROUNDING = 0.01;

/**
 * Starts a fence at a point, and gives the function that takes it on to another. A press takes the nearest side, and a
 * drag runs from corner to corner. One that starts on a fence takes fences down.
 */
export function startFence(first: Point, gesture: Gesture): (point: Point) => void {
  const { ground: before } = history.state;
  const { layout } = before;
  const pressed = nearestSide(layout, first);
  let corner = nearestCorner(layout, first);
  // Near a corner, only the drag tells which of its sides was meant.
  const isSure = gapBetween(first, middleOfSide(layout, pressed)) < gapBetween(first, corner);
  const sides = isSure ? [pressed] : [];
  const show = (): void => {
    const meant = sides.length > 0 ? sides : [pressed];
    history.change({ ground: fenced(before, meant, !hasFence(before, meant[0])) }, gesture);
  };
  let last = first;
  show();
  return (point) => {
    const count = sides.length;
    for (const sample of samples(last, point, 0.1)) {
      const next = nearestCorner(layout, sample);
      // Across a cell's middle, the fence goes round by the corners between.
      while (gapBetween(corner, next) > ROUNDING) {
        const stop = nearestOf(cornersBeside(layout, corner), next);
        sides.push(nearestSide(layout, { x: (corner.x + stop.x) / 2, y: (corner.y + stop.y) / 2 }));
        corner = stop;
      }
    }
    last = point;
    if (sides.length > count) show();
  };
}

/** The same for a stroke that fences one side of each cell that it passes. */
export function startFenceOn(side: Direction, first: Point, gesture: Gesture): (cell: Point) => void {
  const { ground } = history.state;
  const isPresent = !hasFence(ground, { cell: first, side });
  let last = first;
  const goTo = (to: Point): void => {
    const sides = swept(ground.layout, last, to, 1).flatMap((cell) => (isOn(ground, cell) ? { cell, side } : []));
    history.change({ ground: fenced(history.state.ground, sides, isPresent) }, gesture);
    last = to;
  };
  goTo(first);
  return goTo;
}

/** Whether a point is on the map, or nearest to a side on its edge. */
export function isNearMap(point: Point): boolean {
  const { ground } = history.state;
  const { cell, side } = nearestSide(ground.layout, point);
  return isOn(ground, cell) || isOn(ground, neighbour(ground.layout, cell, side));
}

function middleOfSide(layout: Layout, { cell, side }: Side): Point {
  const { angleOf, centreOf } = cellGeometry(layout);
  return towards(centreOf(cell), angleOf(side), 0.5);
}

function nearestSide(layout: Layout, point: Point): Side {
  const cell = cellGeometry(layout).cellAt(point);
  const gap = (side: Side): number => gapBetween(point, middleOfSide(layout, side));
  return sidesOf(layout)
    .map((side) => ({ cell, side }))
    .sort((a, b) => gap(a) - gap(b))[0];
}

function nearestCorner(layout: Layout, point: Point): Point {
  const { cellAt, centreOf, corners } = cellGeometry(layout);
  const centre = centreOf(cellAt(point));
  return nearestOf(
    corners.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })),
    point,
  );
}

/** The far ends of the sides that meet at a corner. */
function cornersBeside(layout: Layout, corner: Point): Point[] {
  const [one, next] = cellGeometry(layout).corners;
  const ends = SIDE_ANGLES.map((angle) => towards(corner, angle, gapBetween(one, next)));
  return ends.filter((end) => gapBetween(end, nearestCorner(layout, end)) < ROUNDING);
}

function nearestOf(points: readonly Point[], point: Point): Point {
  return points.reduce((best, other) => (gapBetween(point, other) < gapBetween(point, best) ? other : best));
}
