// Orders very many rails in time n log n: by place, and on one line by where their lines part.
import { handOf, parting } from "./crossing.js";
import type { Rail } from "./rail.js";
import type { Segment } from "./segment.js";

/** A stretch along the axis, and the highest rail so far that lies on it. */
interface Roof {
  readonly low: number;
  readonly high: number;
  readonly rail: Rail;
}

/** Orders rails from the low side to the high, and notes which must stay below which. */
export function orderCrowd(rails: Rail[], spacing: number): Rail[] {
  const ordered = rails.sort((a, b) => a.at - b.at || tier(a) - tier(b) || compare(a, b, spacing));
  const skyline: Roof[] = [];
  for (const rail of ordered) raise(skyline, rail);
  return ordered;
}

/** On one line, the rails that can't go higher come first, and those that can't go lower last. */
function tier(rail: Rail): number {
  return rail.isFixed() ? 1 : rail.hardMost === rail.at ? 0 : 2;
}

/** The end that turns off first decides, and of two that could each decide, either will do. */
function compare({ segments: [a] }: Rail, { segments: [b] }: Rail, spacing: number): number {
  if (a === undefined || b === undefined) return 0;
  if (a.wire.rank > b.wire.rank) return -side(b, a, spacing);
  return side(a, b, spacing);
}

function side(a: Segment, b: Segment, spacing: number): number {
  return parting(a, b, 1, spacing) || parting(a, b, -1, spacing) || handOf(a);
}

/** Lays a rail on those before it. Only the ones that it sees need hold it off, since they hold off the rest. */
function raise(skyline: Roof[], rail: Rail): void {
  const { low, high } = rail;
  let first = 0;
  for (let end = skyline.length; first < end; ) {
    const middle = (first + end) >> 1;
    if (skyline[middle].high > low) end = middle;
    else first = middle + 1;
  }
  let end = first;
  for (; end < skyline.length && skyline[end].low < high; end++) {
    const other = skyline[end].rail;
    if (!(other.isFixed() && rail.isFixed())) rail.lower.push(other);
  }
  const roofs: Roof[] = [{ low, high, rail }];
  if (first < end && skyline[first].low < low) roofs.unshift({ ...skyline[first], high: low });
  if (first < end && skyline[end - 1].high > high) roofs.push({ ...skyline[end - 1], low: high });
  skyline.splice(first, end - first, ...roofs);
}
