import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Point } from "turnwise";
import { Camera } from "../page/camera.js";
import { takeArrow } from "../page/keys.js";
import type { Drag, PointerHandlers } from "../page/pointers.js";
import { Stage } from "../page/stage.js";
import { palette } from "../page/theme.js";
import { Drawing, extentOf, fromTheBottom } from "./drawing.js";
import type { Shape } from "./state.js";
import { addLink, changeBox, deleteBox, history, search, selected, selectedId } from "./store.js";

/** Dragged boxes keep to multiples of this, so that they line up. */
const SNAP = 2;
const LEAST_SIDE = 20;
/** In pixels: a handle as drawn, and as far from its centre as a press still takes it. */
const HANDLE = { radius: 8, reach: 15 };

export const camera: Camera = new Camera(1.25);
/** Where the pointer is while a new link is drawn. */
const linkEnd: Signal<Point | undefined> = signal();

const snapped = (value: number): number => SNAP * Math.round(value / SNAP);

function handlesOf({ x, y, width, height }: Shape): { link: Point; size: Point } {
  const gap = HANDLE.radius / camera.view.value.scale;
  return { link: { x: x + width + gap, y: y - gap }, size: { x: x + width, y: y + height } };
}

function boxAt(point: Point): Shape | undefined {
  return fromTheBottom(history.state.boxes).findLast(
    ({ x, y, width, height }) => point.x >= x && point.y >= y && point.x <= x + width && point.y <= y + height,
  );
}

/** Changes a box by how far the pointer has come from the press. */
function dragOf(box: Shape, from: Point, patch: (dx: number, dy: number) => Partial<Shape>): Drag {
  const gesture = {};
  return {
    move: (to) => changeBox(box.id, patch(snapped(to.x - from.x), snapped(to.y - from.y)), gesture),
    cancel: () => history.abandon(gesture),
  };
}

function isWithin(pixels: number, a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) * camera.view.value.scale <= pixels;
}

function linkFrom(box: Shape): Drag {
  const showEnd = (point?: Point): void => {
    linkEnd.value = point;
  };
  const end = (point?: Point): void => {
    // A press that never leaves the handle is no link to whatever lies under it.
    const target = point && !isWithin(HANDLE.reach, handlesOf(box).link, point) && boxAt(point);
    if (target) addLink(box.id, target.id);
    showEnd();
  };
  return { move: showEnd, cancel: showEnd, end };
}

/** On a box that is drawn small the handles give way, or nothing would be left to move it by. */
function isOnHandle(box: Shape, handle: "link" | "size", point: Point): boolean {
  const room = boxAt(point) === box ? (Math.min(box.width, box.height) * camera.view.value.scale) / 3 : Infinity;
  return isWithin(Math.min(HANDLE.reach, room), handlesOf(box)[handle], point);
}

const pointers: PointerHandlers = {
  onPress(point: Point): Drag | undefined {
    const current = selected.value;
    if (current && isOnHandle(current, "link", point)) return linkFrom(current);
    if (current && isOnHandle(current, "size", point)) {
      return dragOf(current, point, (dx, dy) => ({
        width: Math.max(LEAST_SIDE, current.width + dx),
        height: Math.max(LEAST_SIDE, current.height + dy),
      }));
    }
    const box = boxAt(point);
    selectedId.value = box?.id;
    return box && dragOf(box, point, (dx, dy) => ({ x: box.x + dx, y: box.y + dy }));
  },
};

function onKeyDown(event: KeyboardEvent): void {
  const box = selected.value;
  const step = takeArrow(event, 10, 50);
  if (event.key === " " || event.key === "Enter") {
    event.preventDefault();
    const { boxes } = history.state;
    const index = box ? boxes.indexOf(box) + (event.shiftKey ? -1 : 1) : 0;
    selectedId.value = boxes.at(index % boxes.length)?.id;
  } else if (event.key === "Escape") selectedId.value = undefined;
  else if (box && (event.key === "Delete" || event.key === "Backspace")) deleteBox(box.id);
  else if (box && step) changeBox(box.id, { x: box.x + step.x, y: box.y + step.y });
  else if (step) camera.panBy(-4 * step.x, -4 * step.y);
  else return;
  revealSelected();
}

export function revealSelected(): void {
  const box = selected.value;
  if (box === undefined) return;
  camera.reveal({ x: box.x + box.width, y: box.y + box.height });
  camera.reveal(box);
}

export function DiagramStage(): JSX.Element {
  const { state } = history;
  const lines = search.answer?.lines ?? [];
  return (
    <Stage
      label="Diagram"
      camera={camera}
      history={history}
      extent={() => extentOf(state.boxes, lines, 30)}
      pointers={pointers}
      onKeyDown={onKeyDown}
      cursor="grab"
    >
      <Viewport>
        <Drawing state={state} lines={lines} palette={palette.value} />
      </Viewport>
    </Stage>
  );
}

/** This alone follows the camera, so that panning doesn't rebuild the drawing. */
function Viewport({ children }: { readonly children: JSX.Element }): JSX.Element {
  const { x, y, scale } = camera.view.value;
  const box = selected.value;
  return (
    <>
      <svg aria-hidden="true">
        <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>
        {box && <Selection box={box} />}
      </svg>
      <p class="readout" aria-live="polite">
        {box && `${box.label || box.id} · ${box.x}, ${box.y}`}
      </p>
    </>
  );
}

function Selection({ box }: { readonly box: Shape }): JSX.Element {
  const handles = handlesOf(box);
  const [near, far, link] = [box, handles.size, handles.link].map((point) => camera.toStage(point));
  const end = linkEnd.value && camera.toStage(linkEnd.value);
  return (
    <g class="selection">
      <rect x={near.x} y={near.y} width={far.x - near.x} height={far.y - near.y} rx={7 * camera.view.value.scale} />
      {end && <path d={`M${link.x} ${link.y}L${end.x} ${end.y}`} stroke-dasharray="3 6" />}
      <rect class="size-handle" x={far.x - 5} y={far.y - 5} width={10} height={10} rx={2} />
      <circle class="link-handle" cx={link.x} cy={link.y} r={HANDLE.radius} />
      <path class="plus" d={`M${link.x - 4} ${link.y}h8m-4-4v8`} />
    </g>
  );
}
