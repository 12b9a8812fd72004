// A group's border takes part in a cluster as a rail that can't move.
import type { Rect } from "../rect.js";
import { crowdedBelow } from "./bonds.js";
import { Rail } from "./rail.js";
import { axisOfPass, type Segment } from "./segment.js";

/** Whether a segment has come to run too near along a group's border. */
export function hugsBorder(segment: Segment, spacing: number): boolean {
  const { wire, k, at, pass } = segment;
  if (wire.held[k] || !segment.isNew) return false;
  const gap = crowdedBelow(pass, spacing);
  return bordersBeside(segment, segment.sureLow, segment.sureHigh, at - gap, at + gap).length > 0;
}

/** Adds the borders that a cluster's rails could come to, if none moved more than `reach` past the rest. */
export function addBorders(rails: Rail[], reach: number): void {
  let [least, most] = [Infinity, -Infinity];
  for (const { at } of rails) [least, most] = [Math.min(least, at - reach), Math.max(most, at + reach)];
  const found = new Set<Rect>();
  for (const rail of rails) {
    if (rail.isFixed()) continue;
    const [from, to] = [Math.max(least, rail.hardLeast - reach), Math.min(most, rail.hardMost + reach)];
    for (const rect of bordersBeside(rail.segments[0], rail.low, rail.high, from, to)) found.add(rect);
  }
  const axis = axisOfPass(rails[0].segments[0].pass);
  for (const rect of [...found].sort(
    (a, b) => a[1 - axis] - b[1 - axis] || a[axis] - b[axis] || a[axis + 2] - b[axis + 2],
  )) {
    rails.push(new Rail().fix(rect[1 - axis], rect[axis], rect[axis + 2]));
  }
}

function bordersBeside({ wire, pass }: Segment, low: number, high: number, from: number, to: number): Rect[] {
  const axis = axisOfPass(pass);
  const area = axis === 0 ? [low, from, high, to] : [from, low, to, high];
  const rects = wire.solo.surroundings.bordersNear(axis, area);
  return rects.filter((rect) => Math.min(high, rect[axis + 2]) > Math.max(low, rect[axis]));
}
