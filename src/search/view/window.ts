import type { Point } from "../../model/point.js";
import { Terrain } from "../../model/terrain.js";
import type { View } from "./view.js";

/** A part of a view as a terrain of its own, whose cell (0, 0) is the view's `corner`. */
export interface Window {
  readonly corner: Point;
  readonly terrain: Terrain;
}

/** The cells within `radius` of the box around some points. Null where that is too much of the view to be worth copying. */
export function windowAround(view: View, points: readonly Point[], radius: number): Window | null {
  if (radius === Infinity || points.length === 0) return null;
  let [left, top, right, bottom] = [view.width, view.height, 0, 0];
  for (const { x, y } of points) {
    left = Math.min(left, Math.max(0, x - radius));
    top = Math.min(top, Math.max(0, y - radius));
    right = Math.max(right, Math.min(view.width, x + radius + 1));
    bottom = Math.max(bottom, Math.min(view.height, y + radius + 1));
  }
  if (16 * (right - left) * (bottom - top) > view.width * view.height) return null;
  const { open, costs, closedExits, fences } = view;
  const terrain = new Terrain((right - left) | 0, (bottom - top) | 0, view.lattice);
  for (let y = 0; y < terrain.height; y++) {
    for (
      let x = 0, from = view.cellAt(left, top + y), to = terrain.cellAt(0, y);
      x < terrain.width;
      x++, from++, to++
    ) {
      if (open[from] === 1) terrain.initCost(to, costs === null ? 1 : costs[from]);
      if (closedExits !== null) terrain.setClosedExits(to, closedExits[from]);
      if (fences !== null) terrain.setFences(to, fences[from]);
      terrain.copyTolls(to, view.tolls, from);
    }
  }
  return { corner: { x: left | 0, y: top | 0 }, terrain };
}
