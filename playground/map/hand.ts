// What the pointer and the keys do on the map.
import { type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import { Camera } from "../page/camera.js";
import type { Gesture } from "../page/history.js";
import { takeArrow } from "../page/keys.js";
import { clamp } from "../page/numbers.js";
import type { Drag, PointerHandlers } from "../page/pointers.js";
import { selection, startPlacing, startSending } from "./fleet/tools.js";
import { isOn } from "./ground.js";
import { isSameCell, sidesOf } from "./layout.js";
import { endRadiusAt } from "./picture/markers.js";
import { history } from "./store.js";
import { brush } from "./tools/brush.js";
import { type End, endAt, holdEnd, moveEnd, nearestOnMap, toggleGoal } from "./tools/ends.js";
import { isNearMap, startFence, startFenceOn } from "./tools/fences.js";
import { anchor, startLink } from "./tools/links.js";
import { startStroke } from "./tools/strokes.js";

/** How far from an end's middle a fingertip still takes it, in pixels, with a tool that paints nothing. */
const FINGER_RADIUS = 20;
const END_KEYS: Readonly<Record<string, End["list"] | undefined>> = { s: "starts", g: "goals" };

export const camera: Camera = new Camera(44);
/** The cell under the mouse or last touched, or the one that the arrow keys have reached. */
export const cursor: Signal<{ readonly cell: Point; readonly byKeys: boolean } | undefined> = signal();
export const isOverEnd: Signal<boolean> = signal(false);

const cellOf = (point: Point): Point => cellGeometry(history.state.ground.layout).cellAt(point);

function endInHand(): End | undefined {
  const { tool } = brush.value;
  return tool === "starts" || tool === "goals" ? { list: tool, index: 0 } : undefined;
}

/** A tool that paints takes an end only by what is drawn of it. The tools that link ends or remove them take none. */
function endUnder(point: Point, isTouch: boolean): End | undefined {
  const { scale } = camera.view.value;
  const { tool } = brush.value;
  if (tool === "link" || tool === "moreGoals") return undefined;
  const isGenerous = isTouch && (tool === "pan" || endInHand() !== undefined);
  return endAt(point, Math.max(endRadiusAt(scale), isGenerous ? FINGER_RADIUS : 0) / scale);
}

/** Starts the current tool at a cell. */
function startAt(cell: Point, gesture: Gesture): { move(cell: Point): void; end?(): void } {
  const { tool, side = sidesOf(history.state.ground.layout)[1] } = brush.value;
  if (tool === "link") return startLink(cell, gesture);
  if (tool === "unit") return startPlacing(cell, gesture);
  if (tool === "send") return startSending(cell, gesture);
  return { move: tool === "fence" ? startFenceOn(side, cell, gesture) : startStroke(cell, gesture) };
}

export const pointers: PointerHandlers = {
  onPress(point: Point, event: PointerEvent): Drag | undefined {
    const { tool, side } = brush.value;
    const gesture = {};
    const cancel = (): void => history.abandon(gesture);
    // Where cells are specks, nobody can aim at an open one.
    const { scale } = camera.view.value;
    const slack = clamp(Math.round(6 / scale), 1, 20);
    if (tool === "moreGoals") {
      const added = toggleGoal(point, endRadiusAt(scale) / scale, slack, gesture);
      return { move: (to) => added && moveEnd(added, to, slack, gesture), cancel };
    }
    const [held, placed] = [endUnder(point, event.pointerType === "touch"), endInHand()];
    const end = held ?? placed;
    if (end) {
      const move = held ? holdEnd(end, point, slack, gesture) : (to: Point): void => moveEnd(end, to, slack, gesture);
      if (placed) move(point);
      return { move, cancel };
    }
    if (tool === "fence" && !side) return isNearMap(point) ? { move: startFence(point, gesture), cancel } : undefined;
    if (tool === "pan" || !isOn(history.state.ground, cellOf(point))) return undefined;
    const stroke = startAt(cellOf(point), gesture);
    return { move: (to) => stroke.move(cellOf(to)), end: (at) => at && stroke.end?.(), cancel };
  },
  onHover(point: Point | undefined): void {
    const cell = point && cellOf(point);
    if (!(cell && cursor.value && isSameCell(cell, cursor.value.cell))) cursor.value = cell && { cell, byKeys: false };
    isOverEnd.value = point !== undefined && endUnder(point, false) !== undefined;
  },
};

export function onKeyDown(event: KeyboardEvent): void {
  const { ground, starts, view } = history.state;
  const cell = nearestOnMap(cursor.value?.cell ?? starts[0]);
  const step = takeArrow(event, 1, Math.max(5, Math.round(100 / camera.view.value.scale)));
  const key = event.key.toLowerCase();
  const list = view === "fleet" ? undefined : END_KEYS[key];
  if (step) showCursorAt(nearestOnMap({ x: cell.x + step.x, y: cell.y + step.y }));
  else if (key === "escape") [anchor.value, selection.value] = [undefined, new Set()];
  else if (list || key === " " || key === "enter") {
    event.preventDefault();
    // A stroke takes away what it starts on, so a key that is held would paint and erase in turn.
    if (event.repeat) return;
    showCursorAt(cell);
    const end = list ? { list, index: 0 } : endInHand();
    const centre = cellGeometry(ground.layout).centreOf(cell);
    if (end) moveEnd(end, centre, 0);
    else if (brush.value.tool === "moreGoals") toggleGoal(centre, 0, 0, {});
    else if (brush.value.tool !== "pan") startAt(cell, {}).end?.();
  }
}

function showCursorAt(cell: Point): void {
  cursor.value = { cell, byKeys: true };
  camera.reveal(cellGeometry(history.state.ground.layout).centreOf(cell));
}
