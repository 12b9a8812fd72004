import { axisOf } from "./path.js";
import type { Segment } from "./segment.js";

/** The weight of an order that saves a crossing, against 1 for an order that only keeps a choice consistent. */
const FIRM = 2 ** 16;

/** Orders measured segments that lie on one line, from the low side to the high, so that they cross least. */
export function order(segments: readonly Segment[]): Segment[] {
  // A topological sort, which breaks a cycle at the segment that has the least against it.
  const against = segments.map((a) => segments.reduce((sum, b) => sum + Math.max(0, preference(a, b)), 0));
  const ordered: Segment[] = [];
  while (ordered.length < segments.length) {
    let next = 0;
    for (let i = 1; i < segments.length; i++) if (against[i] < against[next]) next = i;
    against[next] = Infinity;
    ordered.push(segments[next]);
    for (let i = 0; i < segments.length; i++) {
      if (against[i] < Infinity) against[i] -= Math.max(0, preference(segments[i], segments[next]));
    }
  }
  return isJammed(ordered) ? unjam(ordered) : ordered;
}

/** Positive if `a` should lie on the high side of `b`, negative for the low side, and 0 if they don't meet. */
function preference(a: Segment, b: Segment): number {
  if (a === b || a.shared(b) < 0) return 0;
  if (a.wire.rank > b.wire.rank || (a.wire === b.wire && a.k > b.k)) return -preference(b, a);
  const ahead = parting(a, b, 1);
  const behind = parting(a, b, -1);
  // Where the partings disagree the lines must cross. Deciding by the same one all along makes that happen once.
  if (ahead * behind < 0) return ahead;
  if (ahead + behind !== 0) return FIRM * Math.sign(ahead + behind);
  // Lines that never part keep to the same hand all along.
  const { path } = a;
  return Math.sign(path.stops[a.k + 1] - path.stops[a.k - 1]) * (axisOf(path, a.k) ? 1 : -1);
}

/** Follows two lines, forward or backward along the first, to where they part. Gives the side of `b` that suits `a`. */
function parting(a: Segment, b: Segment, step: number): number {
  const p = a.path.stops;
  const q = b.path.stops;
  let heading = Math.sign(p[a.k + step] - p[a.k - step]);
  const otherStep = Math.sign(q[b.k + 1] - q[b.k - 1]) === heading ? 1 : -1;
  for (let i = a.k, j = b.k, side = 1; ; i += step, j += otherStep) {
    const turn = turnAfter(p, i, step);
    const otherTurn = turnAfter(q, j, otherStep);
    const lead = heading * (q[j + otherStep] - p[i + step]);
    if (lead !== 0) return side * (lead > 0 ? turn : -otherTurn);
    if (turn !== otherTurn || turn === 0) return side * Math.sign(turn - otherTurn);
    // The line on the inside of a shared corner turns first.
    side *= -heading * turn;
    heading = turn;
  }
}

/** The direction of the segment that follows segment k, or 0 at the line's end. */
function turnAfter(stops: readonly number[], k: number, step: number): number {
  const next = k + 2 * step;
  return next < 0 || next >= stops.length ? 0 : Math.sign(stops[next] - stops[k]);
}

/** Whether the order leaves a movable segment between one that can't go lower and one that can't go higher. */
function isJammed(ordered: readonly Segment[]): boolean {
  const held: Segment[] = [];
  for (const segment of ordered) {
    const pushed = held.some((other) => other.shared(segment) >= 0 && !(other.isFixed() && segment.isFixed()));
    if (pushed && segment.hardMost === segment.at) return true;
    if (pushed || segment.hardLeast === segment.at) held.push(segment);
  }
  return false;
}

/** A crossing is better than an overlap, so this gathers the fixed segments, and puts the rest where they have room. */
function unjam(ordered: readonly Segment[]): Segment[] {
  const pivot = ordered.findIndex((segment) => segment.hardLeast === segment.at);
  const below: Segment[] = [];
  const fixed: Segment[] = [];
  const above: Segment[] = [];
  for (const [i, segment] of ordered.entries()) {
    if (segment.isFixed()) fixed.push(segment);
    else if (i < pivot || segment.hardMost === segment.at) below.push(segment);
    else above.push(segment);
  }
  return [...below, ...fixed, ...above];
}
