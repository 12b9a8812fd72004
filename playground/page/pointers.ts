import type { Point } from "turnwise";
import type { Camera } from "./camera.js";

/** In pixels. A press that goes no further may be a tap, or the start of a pinch. */
const TAP_REACH = 8;

/** What one finger or the mouse does from its press on. Points are the drawing's. */
export interface Drag {
  move(point: Point): void;
  /** There is no point where the drag was cut short. What it has done so far stays. */
  end?(point?: Point): void;
  /** The press had hardly moved when it became a pinch, or the browser took it over. */
  cancel(): void;
}

export interface PointerHandlers {
  /** A press that starts no drag pans. */
  onPress(point: Point, event: PointerEvent): Drag | undefined;
  /** A press that started no drag, and ended where it began. */
  onTap?(point: Point, press: PointerEvent): void;
  /** A finger counts as hovering where it last touched. */
  onHover?(point: Point | undefined): void;
}

/** One pointer drags. Two fingers, and the other mouse buttons, move the camera. So does the wheel. */
export function trackPointers(
  stage: HTMLElement,
  camera: Camera,
  handlers: PointerHandlers,
  signal: AbortSignal,
): void {
  const pressed = new Map<number, Point>();
  let drag: Drag | undefined;
  /** A lone press, for as long as it may be a tap. */
  let tap: PointerEvent | undefined;

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => stage.addEventListener(name, listener, { signal, passive: false });
  const interrupt = (): void => (tap ? drag?.cancel() : drag?.end?.());
  const release = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId)) return;
    const point = camera.toDrawing(placeOf(event));
    if (event.type !== "pointerup") interrupt();
    else if (drag) drag.end?.(point);
    else if (tap) handlers.onTap?.(point, tap);
    drag = tap = undefined;
    if (pressed.size === 0) camera.release();
  };

  signal.addEventListener("abort", () => {
    drag?.end?.();
    camera.release();
  });
  on("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    camera.hold();
    pressed.set(event.pointerId, placeOf(event));
    interrupt();
    const point = camera.toDrawing(placeOf(event));
    tap = pressed.size === 1 && event.button === 0 ? event : undefined;
    drag = tap && handlers.onPress(point, event);
    if (event.pointerType === "touch") handlers.onHover?.(tap && point);
  });
  on("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), placeOf(event)];
    if (before !== undefined) {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      pressed.set(event.pointerId, now);
      if (tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) > TAP_REACH) tap = undefined;
      if (drag) drag.move(camera.toDrawing(now));
      else if (other) pinch(camera, before, now, other);
      else camera.panBy(now.x - before.x, now.y - before.y);
    }
    if (event.pointerType !== "touch" || drag) handlers.onHover?.(camera.toDrawing(now));
  });
  on("pointerup", release);
  on("pointercancel", release);
  on("pointerleave", (event) => event.pointerType !== "touch" && handlers.onHover?.(undefined));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small steps with Ctrl held, and some wheels count lines and not pixels.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    camera.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), placeOf(event));
  });
}

/** Keeps the drawing under both fingers while one moves. */
function pinch(camera: Camera, before: Point, now: Point, other: Point): void {
  const gap = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
  camera.panBy((now.x - before.x) / 2, (now.y - before.y) / 2);
  camera.zoomBy(gap(now) / gap(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
}
