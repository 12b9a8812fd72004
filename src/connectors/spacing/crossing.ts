// Which side of each other two parallel segments should take, so that their lines cross least.
import { axisOf } from "../path.js";
import { isMending, type Segment } from "./segment.js";

/** The weight of two legs that would lie on each other for good, and of two that a later pass would have to part. */
const OVERLAP = 3;
const BRUSH = 0.3;
/** The weight of an order that only keeps a choice consistent. */
export const SLIGHT: number = 2 ** -12;

/** The crossings that `a` saves by lying on the high side of `b`. It is negative if the low side is better. */
export function preference(a: Segment, b: Segment, spacing: number): number {
  if (a.wire.rank > b.wire.rank || (a.wire === b.wire && a.k > b.k)) return -preference(b, a, spacing);
  const forward = a.highLeg > a.k ? 1 : -1;
  const atHigh = parting(a, b, 1, spacing);
  const atLow = parting(a, b, -1, spacing);
  if (a.low >= b.high || b.low >= a.high) {
    const [mine, its] = a.low >= b.high ? [a.lowLeg, b.highLeg] : [a.highLeg, b.lowLeg];
    return Math.sign(atHigh + atLow) * (a.wire.held[mine] && b.wire.held[its] ? OVERLAP : BRUSH);
  }
  if (atHigh + atLow !== 0) return atHigh + atLow;
  if (Math.abs(a.at - b.at) >= spacing) return Math.sign(a.at - b.at) * SLIGHT;
  // Where the partings disagree the lines must cross. Deciding by the same one all along makes that happen once.
  if (atHigh !== 0) return Math.sign(forward > 0 ? atHigh : atLow) * SLIGHT;
  return handOf(a) * SLIGHT;
}

/** The side on which the earlier of two lines that never part stays, so that it keeps to one hand all along. */
export function handOf({ path, k, highLeg }: Segment): number {
  return (highLeg - k) * (axisOf(path, k) ? 1 : -1);
}

/** Follows two lines, from the high or the low end of these segments, to where they part. Weighs the side that suits `a`. */
export function parting(a: Segment, b: Segment, end: number, spacing: number): number {
  const p = a.path.stops;
  const q = b.path.stops;
  const step = end * (a.highLeg - a.k);
  const otherStep = end * (b.highLeg - b.k);
  let heading = end;
  for (let i = a.k + step, j = b.k + otherStep, side = 1, depth = 0; ; i += step, j += otherStep, depth++) {
    const turn = turnInto(p, i, step);
    const otherTurn = turnInto(q, j, otherStep);
    const lead = heading * (q[j] - p[i]);
    const held = a.wire.held[i] && b.wire.held[j];
    if (turn * otherTurn < 0) {
      if (depth > 0 || Math.abs(lead) >= spacing) return side * turn;
      return turn * (held && Math.abs(lead) < spacing / 2 ? OVERLAP : 1 + BRUSH);
    }
    // Legs that a pass has yet to arrange may still change places, so which turns first says nothing.
    const theirPass = depth % 2 === 0 ? a.pass + 1 : a.pass;
    const open = !held && turn === otherTurn && !isMending(theirPass) && maySwap(a, i, b, j, spacing);
    if (lead !== 0 && !open) return side * (lead > 0 ? turn : -otherTurn);
    if (turn !== otherTurn || turn === 0) return side * Math.sign(turn - otherTurn);
    // The line on the inside of a shared corner turns first.
    side *= -heading * turn;
    heading = turn;
  }
}

/** Whether two segments are so close that they must be ordered, or could pass each other at no cost. */
function maySwap({ wire: a }: Segment, i: number, { wire: b }: Segment, j: number, spacing: number): boolean {
  const lead = b.ideal.stops[j] - a.ideal.stops[i];
  return Math.abs(lead) < spacing || (lead > 0 ? a.highs[i] - b.lows[j] : b.highs[j] - a.lows[i]) >= spacing;
}

/** The direction of segment k for one who walks the path by `step`, or 0 past the line's end. */
function turnInto(stops: readonly number[], k: number, step: number): number {
  const next = k + step;
  return next < 0 || next >= stops.length ? 0 : Math.sign(stops[next] - stops[k - step]);
}
