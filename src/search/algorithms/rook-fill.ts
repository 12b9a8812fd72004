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

const floodOf = /* @__PURE__ */ derived((terrain) => {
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
    const direct = directPath(problem);
    if (direct !== null) return direct;
    const flood = floodOf(problem.terrain);
    try {
      const meeting = flood.meet(problem.starts, problem.goals.points, maxMoves(problem));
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

function maxMoves({ cutOff, measures }: Problem): number {
  return measures[0] === "turns" ? cutOff + 1 : cutOff;
}

/** No route beats one move along each axis on which the ends differ. Trying that first spares filling long lanes. */
function directPath(problem: Problem): Path | null {
  const { terrain, starts, goals } = problem;
  if (starts.length > 1 || goals.points.length > 1) return null;
  const [start] = starts;
  const [north, , east, , south, , west] = problem.movement.steps;
  const [across, down] = [goals.left - start.x, goals.top - start.y];
  const moves = [
    { hop: across > 0 ? east : west, count: Math.abs(across), step: Math.sign(across) },
    { hop: down > 0 ? south : north, count: Math.abs(down), step: Math.sign(down) * terrain.stride },
  ].filter(({ count }) => count > 0);
  for (let order = 0; order < moves.length && moves.length <= maxMoves(problem); order++, moves.reverse()) {
    let cell = terrain.cellAt(start.x, start.y);
    for (const { count, step } of moves) for (let i = 0; i < count && terrain.open[cell] === 1; i++) cell += step;
    if (terrain.open[cell] === 1) return { start, runs: moves.flatMap(({ hop, count }) => [hop, count]) };
  }
  return null;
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
