// What lies at a point of the diagram.
import type { Point } from "turnwise";
import type { Area } from "../page/camera.js";
import { clamp } from "../page/numbers.js";
import type { Shape } from "./state.js";

const ROUNDING = 1e-6;

/** The point of a line that is nearest to another. */
export interface Foot extends Point {
  /** From the other point. */
  readonly distance: number;
  /** From the line's start. */
  readonly along: number;
}

export function centreOf({ x, y, width, height }: Shape): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function covers({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x <= x + width && point.y <= y + height;
}

/** The first box, other than a group, through which a right-angled line runs. To run along an edge doesn't count. */
export function boxAcross(boxes: readonly Shape[], points: readonly Point[]): Shape | undefined {
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const [left, right] = [Math.min(a.x, b.x) + ROUNDING, Math.max(a.x, b.x) - ROUNDING];
    const [top, bottom] = [Math.min(a.y, b.y) + ROUNDING, Math.max(a.y, b.y) - ROUNDING];
    const crossed = boxes.find(
      ({ x, y, width, height, group }) => !group && right > x && left < x + width && bottom > y && top < y + height,
    );
    if (crossed) return crossed;
  }
  return undefined;
}

/** The box that is drawn uppermost there: groups lie under the other boxes, and larger boxes under smaller ones. */
export function boxAt(boxes: readonly Shape[], point: Point): Shape | undefined {
  return boxes
    .filter((box) => covers(box, point))
    .sort((a, b) => Number(b.group) - Number(a.group) || b.width * b.height - a.width * a.height)
    .at(-1);
}

export function footOn(points: readonly Point[], point: Point): Foot {
  let best: Foot = { ...point, distance: Infinity, along: 0 };
  for (let i = 1, before = 0; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const length = Math.hypot(dx, dy);
    const share = length === 0 ? 0 : clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / length ** 2, 0, 1);
    const [x, y] = [a.x + share * dx, a.y + share * dy];
    const distance = Math.hypot(point.x - x, point.y - y);
    if (distance < best.distance) best = { x, y, distance, along: before + share * length };
    before += length;
  }
  return best;
}

/** Where among a line's bends a new one goes, so that it passes them in the same order as now. */
export function placeAmong(bends: readonly Point[], points: readonly Point[], point: Point): number {
  const { along } = footOn(points, point);
  return bends.filter((bend) => footOn(points, bend).along <= along).length;
}
