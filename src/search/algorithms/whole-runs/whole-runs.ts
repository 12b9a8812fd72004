// A reduction of turns to moves, the idea behind line search (Mikami and Tabuchi, 1968).
// Let every hop slide, and a move is a whole run, so the fewest turns are the fewest
// moves less one. A heading makes one run free: all the cells straight ahead become starts, and the first move from one
// of them is a turn. A way to arrive makes goals of the cells straight behind each goal in the same way.

import type { Hop, Movement } from "../../../model/movement.js";
import { isInside, type Point } from "../../../model/point.js";
import { joinRuns, type Path } from "../../../model/route.js";
import { FREE, isTurn } from "../../../model/turning.js";
import { type Algorithm, firstAnswer, PASS } from "../../problem/algorithm.js";
import { Goals } from "../../problem/goals.js";
import { NO_LIMITS } from "../../problem/limits.js";
import { ANY_VECTORS, EXITS_OR_FENCES, Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { letsLeave } from "../../view/hops.js";
import type { View } from "../../view/view.js";
import { corridorWalk } from "../corridor-walk/corridor-walk.js";
import { probeByHeading } from "../heading-search/heading-search.js";
import { labelSearch } from "../label-search/label-search.js";
import { moveSearch } from "../move-search/move-search.js";
import { rookFill } from "../rook-fill/rook-fill.js";
import { slideSweep } from "../slide-sweep/slide-sweep.js";

const BY_MOVES = [corridorWalk, rookFill, slideSweep, moveSearch, labelSearch];

/** The fewest turns, for a piece with one hop in each of its directions. */
export const wholeRuns: Algorithm = {
  handles: Need.FewestTurns | Need.Facing | ANY_VECTORS | EXITS_OR_FENCES,
  solve(problem: Problem): Path | null | typeof PASS {
    const { view, turning, needs } = problem;
    if (!problem.movement.oneHopPerDirection) return PASS;
    const movement = slidingOf(problem.movement);
    const probed = wantsProbe(problem) ? probeByHeading(problem) : PASS;
    if (probed !== PASS) return probed;
    const ahead = new FreeRun(view, movement, problem.starts, turning.heading, 1);
    const behind = new FreeRun(view, movement, problem.goals.points, turning.arrive, -1);
    const goals = new Goals(view, behind.points);
    const spotTurns = +(turning.heading !== FREE) + +(turning.arrive !== FREE);
    const shared = spotTurns === 0 ? undefined : ahead.points.find(({ x, y }) => goals.has(view.cellAt(x, y)));
    let middle: Path | null = null;
    if (shared === undefined) {
      const cutOff = problem.cutOff + 1 - spotTurns;
      const byMoves = (needs & ~(Need.FewestTurns | Need.Facing)) | Need.FewestMoves | Need.Slides;
      const [measures, counts] = [["moves"] as const, { cost: false, turns: false, moves: true }];
      const limits = { ...NO_LIMITS, moves: cutOff };
      const starts = ahead.points;
      middle = firstAnswer(BY_MOVES, {
        ...problem,
        movement,
        measures,
        counts,
        limits,
        cutOff,
        starts,
        goals,
        needs: byMoves,
      });
    } else if (+isTurn(turning.heading, turning.arrive) <= problem.cutOff) {
      middle = { start: shared, runs: [] };
    }
    if (middle === null || spotTurns === 0) return middle;
    const lead = ahead.runFrom(middle.start);
    const tail = behind.runFrom(endOf(middle, movement.hops));
    return joinRuns(lead.end, [lead.hop, lead.count, ...middle.runs, tail.hop, tail.count]);
  },
};

/** The direct route has tried the obvious for one start and one goal, and the rook fill is too quick to wait for a probe. */
function wantsProbe({ starts, goals, needs }: Problem): boolean {
  if (needs & (Need.Facing | Need.Exits | Need.OtherVectors)) return true;
  return (needs & Need.EightWay) !== 0 && (starts.length > 1 || goals.cells.length > 1);
}

/** Some ends, and the cells in a clear line with one of them: ahead of it (`way` 1) or behind it (`way` -1). */
class FreeRun {
  readonly points: readonly Point[];
  private readonly view: View;
  private readonly ends: Goals;
  private readonly hop: number;
  private readonly dx: number = 0;
  private readonly dy: number = 0;

  constructor(view: View, { hops }: Movement, ends: readonly Point[], direction: number, sign: 1 | -1) {
    this.view = view;
    this.points = ends;
    this.ends = new Goals(view, direction === FREE ? [] : ends);
    this.hop = hops.findIndex((hop) => hop.direction === direction);
    if (this.hop < 0) return;
    const hop = hops[this.hop];
    const [dx, dy] = [(sign * hop.dx) | 0, (sign * hop.dy) | 0];
    const points = [...ends];
    for (const end of ends) {
      for (let x = end.x + dx, y = end.y + dy; isInside(view, x, y); x += dx, y += dy) {
        const cell = view.cellAt(x, y);
        const from = sign > 0 ? view.cellAt(x - dx, y - dy) : cell;
        if (view.open[cell] === 0 || this.ends.has(cell) || !letsLeave(view, from, hop)) break;
        points.push({ x, y });
      }
    }
    [this.points, this.dx, this.dy] = [points, dx, dy];
  }

  /** The run between one of the points and the end that it is in line with. */
  runFrom({ x, y }: Point): { end: Point; hop: number; count: number } {
    const { view, ends, hop, dx, dy } = this;
    let count = 0;
    while (hop >= 0 && !ends.has(view.cellAt(x - count * dx, y - count * dy))) count++;
    return { end: { x: (x - count * dx) | 0, y: (y - count * dy) | 0 }, hop, count };
  }
}

function endOf({ start: { x, y }, runs }: Path, hops: readonly Hop[]): Point {
  for (let i = 0; i < runs.length; i += 2) {
    x += hops[runs[i]].dx * runs[i + 1];
    y += hops[runs[i]].dy * runs[i + 1];
  }
  return { x, y };
}

const sliding = new WeakMap<Movement, Movement>();

/** The piece with every hop a slide. */
function slidingOf(movement: Movement): Movement {
  const known = sliding.get(movement);
  if (known !== undefined) return known;
  const hops = movement.hops.map((hop) => ({ ...hop, range: Infinity }));
  const slider = { ...movement, hops, leaps: false, limitedSlides: false, slides: true };
  sliding.set(movement, slider);
  return slider;
}
