// Lengths here are in half cells, so that centres, sides and corners are all whole, and squared distances are exact.

import { EAST, NORTH, SOUTH, WEST } from "../model/direction.js";
import { STEP_ROUNDING } from "../model/limits.js";
import type { View } from "../search/view/view.js";

/** More than rounding can shift a column. It only adds cells to be tested. */
const SLACK = 1e-6;

/** The greatest squared distance that is within a radius. One such as 0.3 is a shade less as a double than was meant. */
export function squaredReach(radius: number): number {
  return 4 * radius * radius * (1 + STEP_ROUNDING);
}

/** Whether the segment between two centres stays further than `radius` from every wall and fence, and from the outside. */
export function isClear(view: View, ax: number, ay: number, bx: number, by: number, radius: number): boolean {
  return radius === 0 && view.fences === null
    ? touchesNoWall(view, ax, ay, bx, by)
    : keepsAway(view, ax, ay, bx, by, radius);
}

/** Walks the cells that the segment touches. `lead` is how much later it leaves a cell by its column than by its row. */
function touchesNoWall({ open, stride }: View, ax: number, ay: number, bx: number, by: number): boolean {
  const across = Math.abs(bx - ax) | 0;
  const down = Math.abs(by - ay) | 0;
  const columnStep = bx > ax ? 1 : -1;
  const rowStep = by > ay ? stride : -stride;
  const end = (Math.imul(by + 1, stride) + bx + 1) | 0;
  let cell = (Math.imul(ay + 1, stride) + ax + 1) | 0;
  for (let lead = (down - across) | 0; open[cell] === 1; ) {
    if (cell === end) return true;
    // Through a corner it touches both flanks: this one, and the other by the step.
    if (lead === 0 && open[cell + columnStep] === 0) return false;
    const byColumn = lead >> 31;
    cell = (cell + ((columnStep & byColumn) | (rowStep & ~byColumn))) | 0;
    lead = (lead + 2 * ((down & byColumn) - (across & ~byColumn))) | 0;
  }
  return false;
}

/** Goes row by row over the cells near the segment, and measures exactly to those that hold anything. */
function keepsAway(view: View, ax: number, ay: number, bx: number, by: number, radius: number): boolean {
  const { open, fences, stride, width, height } = view;
  const reach = squaredReach(radius);
  const left = Math.min(ax, bx);
  const right = Math.max(ax, bx);
  const top = Math.min(ay, by);
  const bottom = Math.max(ay, by);
  if ((2 * Math.min(left, top, width - 1 - right, height - 1 - bottom) + 1) ** 2 <= reach) return false;
  const margin = radius + 0.5 + SLACK;
  const spare = Math.floor(margin);
  const slope = ay === by ? 0 : (bx - ax) / (by - ay);
  const halfWidth = ay === by ? Infinity : Math.abs(slope) * margin;
  const onward = ay <= by ? 1 : -1;
  for (let rows = bottom - top + 2 * spare, y = ay - onward * spare; rows >= 0; rows--, y += onward) {
    const middle = ax + (y - ay) * slope;
    const first = Math.ceil(Math.max(left, middle - halfWidth) - margin) | 0;
    const last = Math.floor(Math.min(right, middle + halfWidth) + margin) | 0;
    for (let x = first, cell = (Math.imul(y + 1, stride) + first + 1) | 0; x <= last; x++, cell++) {
      if (open[cell] === 1 && (fences === null || fences[cell] === 0)) continue;
      const sides = open[cell] === 1 ? (fences as Uint8Array)[cell] : 0;
      if (isNearCell(2 * (ax - x), 2 * (ay - y), 2 * (bx - x), 2 * (by - y), sides, reach)) return false;
    }
  }
  return true;
}

/** For a cell whose centre is the origin: to the fences on these sides, or with none to the whole cell. */
function isNearCell(ax: number, ay: number, bx: number, by: number, sides: number, reach: number): boolean {
  if (sides === 0) return isNearBox(ax, ay, bx, by, 1, 1, reach);
  return (
    ((sides & NORTH) !== 0 && isNearBox(ax, ay + 1, bx, by + 1, 1, 0, reach)) ||
    ((sides & SOUTH) !== 0 && isNearBox(ax, ay - 1, bx, by - 1, 1, 0, reach)) ||
    ((sides & WEST) !== 0 && isNearBox(ax + 1, ay, bx + 1, by, 0, 1, reach)) ||
    ((sides & EAST) !== 0 && isNearBox(ax - 1, ay, bx - 1, by, 0, 1, reach))
  );
}

/**
 * For the box from (-w, -h) to (w, h). A segment meets it unless an axis or the segment's own line parts them.
 * If they are apart, the nearest pair of points has an end of the segment in it, or a corner of the box.
 */
function isNearBox(ax: number, ay: number, bx: number, by: number, w: number, h: number, reach: number): boolean {
  const dx = bx - ax;
  const dy = by - ay;
  const overlaps = Math.min(ax, bx) <= w && Math.max(ax, bx) >= -w && Math.min(ay, by) <= h && Math.max(ay, by) >= -h;
  if (overlaps && Math.abs(ax * dy - ay * dx) <= w * Math.abs(dy) + h * Math.abs(dx)) return true;
  if (reach === 0) return false;
  if (squaredToBox(ax, ay, w, h) <= reach || squaredToBox(bx, by, w, h) <= reach) return true;
  for (let corner = 0; corner < 4; corner++) {
    const x = corner & 1 ? w : -w;
    const y = corner & 2 ? h : -h;
    const isAlongside = (x - ax) * dx + (y - ay) * dy > 0 && (x - bx) * dx + (y - by) * dy < 0;
    if (isAlongside && ((x - ax) * dy - (y - ay) * dx) ** 2 <= reach * (dx * dx + dy * dy)) return true;
  }
  return false;
}

function squaredToBox(x: number, y: number, w: number, h: number): number {
  return Math.max(0, Math.abs(x) - w) ** 2 + Math.max(0, Math.abs(y) - h) ** 2;
}
