import { isInside } from "../../../model/point.js";
import { LINK, type Path } from "../../../model/route.js";
import type { Problem } from "../../problem/problem.js";
import { letsLeave } from "../../view/hops.js";

/** Adds the avoided cells that lie within `radius` of a step which they stop. Returns whether there was such a step. */
export function addObstacles({ view, movement }: Problem, path: Path, radius: number, obstacles: Set<number>): boolean {
  const { open, stride, terrain } = view;
  const { start, runs, links = [] } = path;
  let stopped = false;
  let cell = view.cellAt(start.x, start.y);
  for (let i = 0, taken = 0; i < runs.length; i += 2) {
    // The search takes no link that ends on an avoided cell.
    if (runs[i] === LINK) {
      cell = links[taken++].to;
      continue;
    }
    const hop = movement.hops[runs[i]];
    for (let left = runs[i + 1]; left > 0; left--) {
      const leaves = letsLeave(view, cell, hop);
      cell += hop.dy * stride + hop.dx;
      // The last cell is a goal, which may be entered even if it is avoided.
      if (leaves && (open[cell] === 1 || (left === 1 && i + 2 === runs.length))) continue;
      stopped = true;
      const { x, y } = view.pointOf(cell);
      for (let row = y - radius; row <= y + radius; row++) {
        for (let column = x - radius; column <= x + radius; column++) {
          const near = view.cellAt(column, row);
          if (isInside(view, column, row) && open[near] < terrain.open[near]) obstacles.add(near);
        }
      }
    }
  }
  return stopped;
}
