// Orders very many rails in time n log n: by place, and on one line by where their lines part.
import { handOf, parting } from "./crossing.js";
import type { Order, Rail } from "./rail.js";
import type { Segment } from "./segment.js";

/** A stretch along the axis, and the highest rail so far that lies on it. */
interface Roof {
  readonly low: number;
  readonly high: number;
  readonly rail: Rail;
}

/** Adds the rails to an order. */
export function orderCrowd(order: Order, rails: Rail[], spacing: number): void {
  const skyline: Roof[] = [];
  for (const rail of rails.sort((a, b) => a.at - b.at || tier(a) - tier(b) || compare(a, b, spacing))) {
    order.add(rail);
    raise(skyline, rail, order);
  }
}

/** On one line, the rails that can't go higher come first, and those that can't go lower last. */
function tier(rail: Rail): number {
  return rail.isFixed() ? 1 : rail.hardMost === rail.at ? 0 : 2;
}

/** The end that turns off first decides, and of two that could each decide, either will do. */
function compare({ segments: mine }: Rail, { segments: its }: Rail, spacing: number): number {
  if (mine.length === 0 || its.length === 0) return 0;
  const a = mine[0];
  const b = its[0];
  if (a.wire.rank > b.wire.rank) return -side(b, a, spacing);
  return side(a, b, spacing);
}

function side(a: Segment, b: Segment, spacing: number): number {
  return parting(a, b, 1, spacing) || parting(a, b, -1, spacing) || handOf(a);
}

/** Lays a rail on those before it. Only the ones that it sees need hold it off, since they hold off the rest. */
function raise(skyline: Roof[], rail: Rail, order: Order): void {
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
    if (!(other.isFixed() && rail.isFixed())) order.keepAbove(other);
  }
  const before = first < end && skyline[first].low < low ? skyline[first] : undefined;
  const after = first < end && skyline[end - 1].high > high ? skyline[end - 1] : undefined;
  const roof = { low, high, rail };
  if (before === undefined && after === undefined && end === first + 1) skyline[first] = roof;
  else {
    const roofs: Roof[] = before ? [{ low: before.low, high: low, rail: before.rail }, roof] : [roof];
    if (after) roofs.push({ low: high, high: after.high, rail: after.rail });
    skyline.splice(first, end - first, ...roofs);
  }
}
