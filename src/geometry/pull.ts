// String pulling. A first pass reaches as far ahead as it can from each bend, by doubling and then halving, so that a long
// walk takes time near its length. That overshoots the corners. So a second pass slides each bend along the walk, or
// cuts it in two, wherever that makes the line lighter. Each pass ends by dropping every bend that isn't needed.

import { ROUTE_ROUNDING } from "../model/limits.js";
import type { Segments } from "./segments.js";

/** Around a bend between fewer cells than this, little is to be gained for the time. */
const WORTH_TIGHTENING = 24;
/** Sight often comes back past a small obstacle, so doubling goes on through this many failures. */
const PATIENCE = 1;
/** Few routes have a segment that swallows more bends than this, so most take one sweep. */
const FIRST_SWEEP = 16;
const LIGHTER = 1 - 1000 * ROUTE_ROUNDING;

/** The indexes of the cells that the line keeps, with the first and the last. */
export function pull(segments: Segments): number[] {
  const bends = [0];
  for (let from = 0; from < segments.count - 1; bends.push(from)) from = furthestFrom(segments, from);
  return dropNeedless(segments, tighten(segments, dropNeedless(segments, bends)));
}

function furthestFrom(segments: Segments, from: number): number {
  const last = segments.count - 1;
  const runEnd = segments.runEnds[from];
  let reached = runEnd;
  let failed = last + 1;
  for (let stride = 1, failures = 0, to = runEnd; to < last && failures <= PATIENCE; stride *= 2) {
    to = Math.min(last, runEnd + stride);
    if (segments.weight(from, to) < Infinity) {
      reached = to;
      failed = last + 1;
      failures = 0;
    } else if (failures++ === 0) failed = to;
  }
  while (failed - reached > 1) {
    const middle = (reached + failed) >> 1;
    if (segments.weight(from, middle) < Infinity) reached = middle;
    else failed = middle;
  }
  return reached;
}

/**
 * Each three in a row that are left were tested as such, so no bend of the result can be dropped.
 * A segment is walked again each time that it swallows a bend, which would take quadratic time if it swallowed thousands.
 * So it swallows at most `most` in one sweep, and the next sweep joins the longer segments that this leaves.
 */
function dropNeedless(segments: Segments, bends: readonly number[], most: number = FIRST_SWEEP): number[] {
  const kept: number[] = [];
  const swallowed: number[] = [];
  let isDone = true;
  for (const bend of bends) {
    for (let from = kept.length - 2; from >= 0; from--) {
      if (swallowed[from] === most) isDone = false;
      if (swallowed[from] === most || segments.weight(kept[from], bend) === Infinity) break;
      swallowed[from]++;
      kept.pop();
    }
    swallowed[kept.length] = 0;
    kept.push(bend);
  }
  return isDone ? kept : dropNeedless(segments, kept, 2 * most);
}

function tighten(segments: Segments, bends: readonly number[]): number[] {
  const tighter = [0];
  for (let i = 1; i < bends.length - 1; i++) {
    const [first, second] = bestBetween(segments, tighter[tighter.length - 1], bends[i], bends[i + 1]);
    tighter.push(first);
    if (second > first) tighter.push(second);
  }
  if (bends.length > 1) tighter.push(bends[bends.length - 1]);
  return tighter;
}

/** What each trial adds to the two bends, in strides: both back, both on, apart, and each alone. */
const TRIALS = [-1, -1, 1, 1, -1, 1, -1, 0, 0, 1, 1, 0, 0, -1];

/** A pattern search for one or two bends, in place of this one. */
function bestBetween(segments: Segments, before: number, bend: number, after: number): [number, number] {
  if (after - before < WORTH_TIGHTENING) return [bend, bend];
  let first = bend;
  let second = bend;
  let best = segments.weight(before, bend) + segments.weight(bend, after);
  for (let stride = 1 << (31 - Math.clz32(Math.max(bend - before, after - bend))); stride > 0; stride >>= 1) {
    for (let trial = 0; trial < TRIALS.length; trial += 2) {
      const one = first + TRIALS[trial] * stride;
      const other = second + TRIALS[trial + 1] * stride;
      if (one <= before || other >= after || one > other) continue;
      const least =
        segments.leastWeight(before, one) + segments.leastWeight(one, other) + segments.leastWeight(other, after);
      if (least >= best * LIGHTER) continue;
      let weight = segments.weight(one, other);
      if (weight < best) weight += segments.weight(other, after);
      if (weight < best) weight += segments.weight(before, one);
      if (weight >= best * LIGHTER) continue;
      first = one;
      second = other;
      best = weight;
    }
  }
  return [first, second];
}
