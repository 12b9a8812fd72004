import { type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import type { Gesture } from "../page/history.js";
import type { Drag } from "../page/pointers.js";
import { carriedBy, moved, splicedBends } from "./edits.js";
import { boxAt, footOn, placeAmong } from "./hits.js";
import { MOST_BENDS, type Shape } from "./state.js";
import { addLink, changeBox, changeLink, drag, history } from "./store.js";
import { courseOf, HANDLE, handlesOf, isWithin } from "./view.js";

/** What is dragged moves by multiples of this, so that boxes line up. */
const SNAP = 2;
const LEAST_SIDE = 20;
/** In pixels. A click, or a finger that trembles, moves nothing. */
export const TREMOR: number = 4;

/** Where the pointer is while a new link is drawn. */
export const linkEnd: Signal<Point | undefined> = signal();

let dragCount = 0;

const snapped = (value: number): number => SNAP * Math.round(value / SNAP);

/** Calls `change` with how far the pointer has come from the press. */
function dragOf(from: Point, change: (by: Point, gesture: Gesture) => void): Drag {
  const gesture = {};
  const number = ++dragCount;
  let { state } = history;
  let last: Point | undefined;
  const end = (): void => {
    drag.value = undefined;
  };
  const move = (to: Point): void => {
    // An edit by a key, such as Delete, ends the drag, which would otherwise take that edit back.
    if (history.state !== state || (last === undefined && isWithin(TREMOR, from, to))) return;
    const by = { x: snapped(to.x - from.x), y: snapped(to.y - from.y) };
    if (by.x === last?.x && by.y === last.y) return;
    drag.value = number;
    change(by, gesture);
    [last, state] = [by, history.state];
  };
  const cancel = (): void => {
    end();
    history.abandon(gesture);
  };
  return { move, end, cancel };
}

export function moveBox(box: Shape, from: Point): Drag {
  const { state } = history;
  const ids = carriedBy(box, state.boxes);
  return dragOf(from, (by, gesture) => history.change(moved(state, ids, by), gesture));
}

export function resizeBox({ id, width, height }: Shape, from: Point): Drag {
  return dragOf(from, ({ x, y }, gesture) =>
    changeBox(id, { width: Math.max(LEAST_SIDE, width + x), height: Math.max(LEAST_SIDE, height + y) }, gesture),
  );
}

export function moveBend(index: number, place: number, from: Point): Drag {
  const link = history.state.links[index];
  const { x, y } = (link.bends as Point[])[place];
  return dragOf(from, (by, gesture) =>
    changeLink(index, splicedBends(link, place, 1, { x: x + by.x, y: y + by.y }), gesture),
  );
}

/** Pulls a new bend out of a line. */
export function pullBend(index: number, from: Point): Drag {
  const link = history.state.links[index];
  const { bends = [] } = link;
  const place = placeAmong(bends, courseOf(index), from);
  const { x, y } = footOn(courseOf(index), from);
  return dragOf(from, (by, gesture) => {
    const bend = { x: Math.round(x + by.x), y: Math.round(y + by.y) };
    if (bends.length < MOST_BENDS) changeLink(index, splicedBends(link, place, 0, bend), gesture);
  });
}

export function drawLink(box: Shape): Drag {
  const showEnd = (point?: Point): void => {
    linkEnd.value = point;
  };
  const end = (point?: Point): void => {
    // A press that never leaves the handle is no link to whatever lies under it.
    const target = point && !isWithin(HANDLE.reach, handlesOf(box).link, point) && boxAt(history.state.boxes, point);
    if (target) addLink(box.id, target.id);
    showEnd();
  };
  return { move: showEnd, cancel: showEnd, end };
}
