import type { Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import type { Gesture } from "../../page/history.js";
import { clamp } from "../../page/numbers.js";
import { fits } from "../ground.js";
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

/** Takes hold of an end at a point, and gives the function that drags it. A large piece keeps its place in the hand. */
export function holdEnd(end: End, point: Point, slack: number, gesture: Gesture): (to: Point) => void {
  const { size } = query.value;
  const position = history.state[end.list][end.index];
  const [dx, dy] = [point.x - position.x, point.y - position.y].map((gap) => clamp(Math.floor(gap), 0, size - 1));
  return ({ x, y }) => moveEnd(end, { x: x - dx, y: y - dy }, slack, gesture);
}

/** Moves an end to a point's cell or, if the piece can't stand there, to the closest within `slack` cells where it can. */
export function moveEnd({ list, index }: End, point: Point, slack: number, gesture?: Gesture): void {
  const { ground, openEnds, [list]: ends } = history.state;
  const { size } = query.value;
  const shades = search.answer?.shades;
  const aim = nearestOnMap(cellGeometry(ground.layout).cellAt(point), openEnds ? 1 : size);
  const gap = (cell: Point): number => gapBetween(point, cellGeometry(ground.layout).centreOf(cell));
  const isFree = (cell: Point): boolean =>
    fits(ground, cell, size) && shades?.[cell.y * ground.width + cell.x] !== Shade.Margin;
  const near = [...square(aim, openEnds ? 1 : 2 * slack + 1)].sort((a, b) => gap(a) - gap(b));
  const cell = near.find(isFree) ?? aim;
  if (!isSameCell(cell, ends[index])) history.change({ [list]: ends.with(index, cell) }, gesture);
}
