// Where things are on the stage.
import type { Point } from "turnwise";
import { Camera } from "../page/camera.js";
import { centreOf } from "./hits.js";
import type { Shape } from "./state.js";
import { history, selectedBox, selectedLink, shown } from "./store.js";

/** In pixels: a handle as drawn, and as far from its centre as a press still takes it. */
export const HANDLE = { radius: 8, reach: 15 } as const;

export const camera: Camera = new Camera(1.25);

export function handlesOf({ x, y, width, height }: Shape): { link: Point; size: Point } {
  const gap = HANDLE.radius / camera.view.value.scale;
  return { link: { x: x + width + gap, y: y - gap }, size: { x: x + width, y: y + height } };
}

export function isWithin(pixels: number, a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) * camera.view.value.scale <= pixels;
}

/** The points of what is drawn for a link: its line or, where it has none, a stroke between its boxes. */
export function courseOf(index: number): readonly Point[] {
  const { links, lines } = shown.value;
  const line = lines[index];
  if (line !== null) return line?.points ?? [];
  const { from, to } = links[index];
  return history.state.boxes.filter(({ id }) => id === from.box || id === to.box).map(centreOf);
}

export function revealSelected(): void {
  const [box, link] = [selectedBox.value, selectedLink.value];
  const points = box ? [handlesOf(box).size, box] : link === undefined ? [] : courseOf(link).toReversed();
  for (const point of points) camera.reveal(point);
}
