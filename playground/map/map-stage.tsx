import { type Signal, signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "turnwise";
import { Camera } from "../page/camera.js";
import { takeArrow } from "../page/keys.js";
import { clamp, shown } from "../page/numbers.js";
import type { Drag, PointerHandlers } from "../page/pointers.js";
import { Stage } from "../page/stage.js";
import { palette } from "../page/theme.js";
import { isOn, kindAt } from "./ground.js";
import { LEAST_END_RADIUS, paintMap } from "./painter.js";
import { history, search } from "./store.js";
import { brush, type End, endAt, hasWidth, isSameCell, moveEnd, nearestCell, startStroke } from "./tools.js";

/** How far from an end's centre a fingertip still takes it, in pixels. */
const FINGER_RADIUS = 20;
const END_KEYS: Readonly<Record<string, End["list"] | undefined>> = { s: "starts", g: "goals" };

const camera = new Camera(44);
/** The cell under the mouse, or the one that the arrow keys have reached. */
const cursor: Signal<{ readonly cell: Point; readonly byKeys: boolean } | undefined> = signal();
const isOverEnd: Signal<boolean> = signal(false);

const cellOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

function endInHand(): End | undefined {
  const { tool } = brush.value;
  return tool === "starts" || tool === "goals" ? { list: tool, index: 0 } : undefined;
}

const pointers: PointerHandlers = {
  onPress(point: Point, event: PointerEvent): Drag | undefined {
    const { scale } = camera.view.value;
    const gesture = {};
    const cancel = (): void => history.abandon(gesture);
    const end = endAt(point, (event.pointerType === "touch" ? FINGER_RADIUS : LEAST_END_RADIUS) / scale) ?? endInHand();
    if (end) {
      // Where cells are specks, nobody can aim at an open one.
      const slack = clamp(Math.round(6 / scale), 1, 20);
      const move = (to: Point): void => moveEnd(end, to, slack, gesture);
      if (endInHand()) move(point);
      return { move, cancel };
    }
    if (brush.value.tool === "pan" || !isOn(history.state.ground, point)) return undefined;
    const goTo = startStroke(cellOf(point), gesture);
    return { move: (to) => goTo(cellOf(to)), cancel };
  },
  onHover(point: Point | undefined): void {
    const cell = point && cellOf(point);
    if (!(cell && cursor.value && isSameCell(cell, cursor.value.cell))) cursor.value = cell && { cell, byKeys: false };
    isOverEnd.value = point !== undefined && endAt(point, LEAST_END_RADIUS / camera.view.value.scale) !== undefined;
  },
};

function onKeyDown(event: KeyboardEvent): void {
  const cell = nearestCell(cursor.value?.cell ?? history.state.starts[0]);
  const step = takeArrow(event, 1, Math.max(5, Math.round(100 / camera.view.value.scale)));
  const key = event.key.toLowerCase();
  const list = END_KEYS[key];
  if (step) showCursorAt(nearestCell({ x: cell.x + step.x, y: cell.y + step.y }));
  else if (list || key === " " || key === "enter") {
    event.preventDefault();
    showCursorAt(cell);
    const end = list ? { list, index: 0 } : endInHand();
    if (end) moveEnd(end, middleOf(cell), 0);
    else if (brush.value.tool !== "pan") startStroke(cell, {});
  }
}

function showCursorAt(cell: Point): void {
  cursor.value = { cell, byKeys: true };
  camera.reveal(middleOf(cell));
}

export function MapStage(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const { answer, isSlow: isStale } = search;
    const frame = { view: camera.view.value, palette: palette.value, state: history.state, answer, isStale };
    const request = requestAnimationFrame(() => canvas.current && paintMap(canvas.current, frame));
    return () => cancelAnimationFrame(request);
  });
  const { width, height } = history.state.ground;
  return (
    <Stage
      label={`Map of ${width} × ${height} cells`}
      camera={camera}
      history={history}
      extent={() => ({ x: 0, y: 0, width, height })}
      pointers={pointers}
      centre={() => (cursor.value?.byKeys ? middleOf(cursor.value.cell) : undefined)}
      onKeyDown={onKeyDown}
      cursor={isOverEnd.value || brush.value.tool === "pan" ? "grab" : "crosshair"}
    >
      <canvas ref={canvas} />
      <Cursor />
    </Stage>
  );
}

/** An outline of what the tool would touch, and a line about the cell there. */
function Cursor(): JSX.Element {
  const { ground } = history.state;
  const { cell, byKeys } = cursor.value ?? {};
  if (!cell || !isOn(ground, cell)) return <p class="readout" />;
  const { scale } = camera.view.value;
  const { tool, size } = brush.value;
  const side = Math.max(7, scale * (hasWidth(tool) ? size : 1));
  const { x, y } = camera.toStage(middleOf(cell));
  const { cost, exits } = kindAt(ground, cell);
  const heat = search.isSlow ? undefined : search.answer?.heat;
  const value = heat?.values[cell.y * ground.width + cell.x];
  const facts = [
    `${cell.x}, ${cell.y}`,
    cost === Infinity ? "wall" : cost === 1 ? "open" : `costs ${shown(cost)}`,
    exits && `exits: ${exits.join(", ") || "none"}`,
    value !== undefined && (value === Infinity ? "out of reach" : `${heat?.measure} to get here: ${shown(value)}`),
  ];
  return (
    <>
      <p class="readout" aria-live={byKeys ? "polite" : "off"}>
        {facts.filter(Boolean).join(" · ")}
      </p>
      <div
        class="outline"
        style={{ left: `${x - side / 2}px`, top: `${y - side / 2}px`, width: `${side}px`, height: `${side}px` }}
      />
    </>
  );
}
