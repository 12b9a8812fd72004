import type { Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import type { Gesture } from "../../page/history.js";
import { tell } from "../../page/notice.js";
import { clamp } from "../../page/numbers.js";
import { fits, isOn } from "../ground.js";
import { gapBetween, isSameCell, middleOf } from "../layout.js";
import { Shade } from "../overlay.js";
import { history, query, search } from "../store.js";
import { square } from "./sweep.js";

export interface End {
  readonly list: "starts" | "goals";
  readonly index: number;
}

/** The cell of the map that is nearest to one, and at which a piece of this size doesn't overhang the edge. */
export function nearestOnMap({ x, y }: Point, size = 1): Point {
  const { width, height } = history.state.ground;
  return { x: clamp(x, 0, Math.max(0, width - size)), y: clamp(y, 0, Math.max(0, height - size)) };
}

/** The end whose piece covers a point, or whose middle is within `radius` of it. */
export function endAt(point: Point, radius: number): End | undefined {
  const { layout } = history.state.ground;
  const { size } = query.value;
  const { x, y } = cellGeometry(layout).cellAt(point);
  const ends = (["starts", "goals"] as const).flatMap((list) =>
    query.value[list].flatMap((cell, index) => {
      const gap = gapBetween(point, middleOf(layout, cell, size));
      const covers = x >= cell.x && y >= cell.y && x < cell.x + size && y < cell.y + size;
      return covers || gap <= radius ? { list, index, gap } : [];
    }),
  );
  return ends.sort((a, b) => a.gap - b.gap)[0];
}

/** Takes away the goal at a point, unless it is the last, or else adds one there. Gives the goal that was added. */
export function toggleGoal(point: Point, radius: number, slack: number, gesture: Gesture): End | undefined {
  const { goals, ground } = history.state;
  const end = endAt(point, radius);
  if (end?.list === "goals") {
    if (goals.length > 1) history.change({ goals: goals.toSpliced(end.index, 1) }, gesture);
    else tell("A map needs a goal, so the last one stays.");
    return undefined;
  }
  const cell = freeCellNear(point, slack);
  if (!isOn(ground, cellGeometry(ground.layout).cellAt(point)) || goals.some((goal) => isSameCell(goal, cell))) {
    return undefined;
  }
  history.change({ goals: [...goals, cell] }, gesture);
  return { list: "goals", index: goals.length };
}

/** Takes hold of an end at a point, and gives the function that drags it. A large piece keeps its place in the hand. */
export function holdEnd(end: End, point: Point, slack: number, gesture: Gesture): (to: Point) => void {
  const { size } = query.value;
  const position = history.state[end.list][end.index];
  const [dx, dy] = [point.x - position.x, point.y - position.y].map((gap) => clamp(Math.floor(gap), 0, size - 1));
  return ({ x, y }) => moveEnd(end, { x: x - dx, y: y - dy }, slack, gesture);
}

export function moveEnd({ list, index }: End, point: Point, slack: number, gesture?: Gesture): void {
  const [ends, cell] = [history.state[list], freeCellNear(point, slack)];
  if (!isSameCell(cell, ends[index])) history.change({ [list]: ends.with(index, cell) }, gesture);
}

/** A point's cell or, if the piece can't stand there, the closest within `slack` cells where it can. */
function freeCellNear(point: Point, slack: number): Point {
  const { ground } = history.state;
  const { size, openEnds } = query.value;
  const shades = search.answer?.shades;
  const aim = nearestOnMap(cellGeometry(ground.layout).cellAt(point), openEnds ? 1 : size);
  const gap = (cell: Point): number => gapBetween(point, cellGeometry(ground.layout).centreOf(cell));
  const isFree = (cell: Point): boolean =>
    fits(ground, cell, size) && shades?.[cell.y * ground.width + cell.x] !== Shade.Margin;
  const near = [...square(aim, openEnds ? 1 : 2 * slack + 1)].sort((a, b) => gap(a) - gap(b));
  return near.find(isFree) ?? aim;
}
