import type { Point } from "turnwise";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether a key is one of the browser's or the system's shortcuts. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Takes an arrow key from the browser, and gives its step. With Shift the step is `longStep`. */
export function takeArrow(event: KeyboardEvent, step = 1, longStep = step): Point | undefined {
  const arrow = ARROWS[event.key];
  if (arrow === undefined || isShortcut(event)) return undefined;
  event.preventDefault();
  const length = event.shiftKey ? longStep : step;
  return { x: arrow.x * length, y: arrow.y * length };
}
