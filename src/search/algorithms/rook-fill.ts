import { checkScratch } from "../../model/limits.js";
import type { Point } from "../../model/point.js";
import type { Path } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import { derived } from "../derived.js";
import { Need } from "../needs.js";
import type { Algorithm, Problem } from "../problem.js";
import { Lanes } from "../tables/lanes.js";
import { ROW } from "../tables/tile.js";
import { LaneFlood } from "./lane-flood.js";

const floodOf = derived((terrain) => {
  checkScratch(Lanes.tileCount(terrain) * LaneFlood.BYTES_PER_TILE);
  return new LaneFlood(new Lanes(terrain));
});

/**
 * The fewest turns along rows and columns, which is a rook's fewest moves less one.
 * A breadth-first search by whole lanes from both ends, always advancing the smaller frontier.
 */
export const rookFill: Algorithm = {
  handles: Need.FewestTurns | Need.FewestMoves | Need.Slides,
  solve(problem: Problem): Path | null {
    const flood = floodOf(problem.terrain);
    try {
      const meeting = flood.meet(
        problem.starts,
        problem.goals.points,
        problem.cutOff + (problem.measures[0] === "turns" ? 1 : 0),
      );
      if (meeting === null) return null;
      const { point, axis, before, after } = meeting;
      const runs = new Array<number>(2 * (before + after));
      const start = walkBack(flood, problem, point, axis, runs, before, -1);
      walkBack(flood, problem, point, axis ^ 1, runs, before, 1);
      return { start, runs };
    } finally {
      flood.clear();
    }
  },
};

/** The same search between two open cells, for a caller that needs the count and no route. */
export function countTurns(terrain: Terrain, from: Point, to: Point): number | null {
  if (from.x === to.x && from.y === to.y) return 0;
  const flood = floodOf(terrain);
  const meeting = flood.meet([from], [to], Infinity);
  flood.clear();
  return meeting && meeting.before + meeting.after - 1;
}

/**
 * Follows entries from the meeting to one end, on alternate axes, and returns that end.
 * It writes the runs before run `middle` (`way` -1) or from it on (`way` 1).
 */
function walkBack(
  flood: LaneFlood,
  { movement }: Problem,
  { x, y }: Point,
  firstAxis: number,
  runs: number[],
  middle: number,
  way: 1 | -1,
): Point {
  const [north, , east, , south, , west] = movement.steps;
  const hopAlong = way > 0 ? [east, south, west, north] : [west, north, east, south];
  for (let i = 2 * middle + way - 1, axis = firstAxis; i >= 0 && i < runs.length; i += 2 * way, axis ^= 1) {
    const shift = axis === ROW ? flood.rowEntry(x, y) - x : flood.columnEntry(x, y) - y;
    if (axis === ROW) x += shift;
    else y += shift;
    runs[i] = hopAlong[axis + 2 * (shift >>> 31)];
    runs[i + 1] = Math.abs(shift);
  }
  return { x, y };
}
