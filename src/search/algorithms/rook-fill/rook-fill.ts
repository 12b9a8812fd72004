// Line search (Mikami and Tabuchi, "A Computer Program for Optimal Routing of Printed Circuit Conductors", 1968), from
// both ends. A rook reaches all of a lane in one move, so a breadth-first search may take lanes for its nodes. Each
// front finishes a move before the other goes on, so the first lane that joins them lies on a route of fewest moves.

import type { Point } from "../../../model/point.js";
import type { Path } from "../../../model/route.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { withScratch } from "../../view/scratch.js";
import { tableFrom } from "../../view/table.js";
import { ROW } from "./block.js";
import { LaneFill } from "./lane-fill.js";
import { type Lanes, lanesOf } from "./lanes.js";

const fillOf = /* @__PURE__ */ tableFrom<Lanes, LaneFill>(lanesOf, (lanes) => new LaneFill(lanes));

/** A rook's fewest moves. */
export const rookFill: Algorithm = {
  handles: Need.FewestMoves | Need.Slides,
  solve(problem: Problem): Path | null {
    const { view, starts, goals, cutOff } = problem;
    const fill = fillOf(view.terrain);
    return withScratch(fill, view, () => {
      const meeting = fill.meet(starts, goals.points, cutOff);
      if (meeting === null) return null;
      const { point, axis, before, after } = meeting;
      const runs = new Array<number>(2 * (before + after));
      const start = walkBack(fill, problem, point, axis, runs, before, -1);
      walkBack(fill, problem, point, axis ^ 1, runs, before, 1);
      return { start, runs };
    });
  },
};

/**
 * Follows entries from the meeting to one end, on alternate axes, and returns that end.
 * It writes the runs before run `middle` (`way` -1) or from it on (`way` 1).
 */
function walkBack(
  fill: LaneFill,
  { view, movement }: Problem,
  { x, y }: Point,
  firstAxis: number,
  runs: number[],
  middle: number,
  sign: 1 | -1,
): Point {
  const [north, , east, , south, , west] = movement.steps;
  const hopAlong = sign > 0 ? [east, south, west, north] : [west, north, east, south];
  for (let i = 2 * middle + sign - 1, axis = firstAxis; i >= 0 && i < runs.length; i += 2 * sign, axis ^= 1) {
    const shift = fill.toEntry(view, x, y, axis);
    if (axis === ROW) x += shift;
    else y += shift;
    runs[i] = hopAlong[axis + 2 * (shift >>> 31)];
    runs[i + 1] = Math.abs(shift);
  }
  return { x, y };
}
