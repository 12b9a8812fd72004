import type { Hop } from "../../../model/movement.js";
import type { Point } from "../../../model/point.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { Goals } from "../../problem/goals.js";
import type { Problem } from "../../problem/problem.js";

/** A problem as a search meets it: in the order of travel, or against it. */
export class Course {
  /** 1 from the starts to the goals, and -1 from the goals back to the starts. */
  readonly way: 1 | -1;
  readonly hops: readonly Hop[];
  /** Where the search begins, and the direction that the piece faces there. */
  readonly origins: readonly Point[];
  readonly originFacing: number;
  /** Where the search ends, and the direction that the piece faces there. */
  readonly ends: Goals;
  readonly endFacing: number;

  constructor({ view, movement, turning, starts, goals }: Problem, way: 1 | -1) {
    this.way = way;
    this.hops = movement.hops;
    this.origins = way > 0 ? starts : goals.points;
    this.originFacing = way > 0 ? turning.heading : turning.arrive;
    this.ends = way > 0 ? goals : new Goals(view, starts);
    this.endFacing = way > 0 ? turning.arrive : turning.heading;
  }
}

/** The state at which the best route ends. `last` is its hop, or one past the hops for a route with none. */
export interface Finish {
  readonly cell: number;
  readonly last: number;
}

/** Follows the hops from a state back to its origin. `before` gives the hop that came before a state's own. */
export function retrace(
  { hops, way }: Pick<Course, "hops" | "way">,
  end: Point,
  last: number,
  before: (x: number, y: number, hop: number) => number,
): Path {
  const runs: number[] = [];
  let { x, y } = end;
  for (let hop = last; hop < hops.length; ) {
    if (runs[runs.length - 2] === hop) runs[runs.length - 1]++;
    else runs.push(hop, 1);
    const { dx, dy } = hops[hop];
    hop = before(x, y, hop);
    x = (x - way * dx) | 0;
    y = (y - way * dy) | 0;
  }
  if (way < 0) return { start: end, runs };
  const path = new BackwardPath();
  for (let i = 0; i < runs.length; i += 2) path.prepend(runs[i], runs[i + 1]);
  return path.from({ x, y });
}
