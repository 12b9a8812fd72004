// The orders in which segments are swept. Each long loop is a function of its own, so that V8 compiles it only once.
import { indexes, sortByKey } from "../sorting.js";
import type { Segment } from "./segment.js";

/** Fewer segments than this make one strip. */
const FEW = 64;

/** Ties go by rank and by k, so the order doesn't depend on that of the list. */
export function byLowEnd(segments: readonly Segment[]): Segment[] {
  const sorted = indexes(segments.length);
  return picked(segments, sortByKey(sortByKey(sorted, ranksOf(segments)), lowsOf(segments)));
}

/** Parts segments into *strips*, and keeps their order in each. No reach comes within `gap` of one in another strip. */
export function stripsOf(segments: Segment[], gap: number): Segment[][] {
  if (segments.length < FEW) return [segments];
  const keys = reachesOf(segments);
  const sorted = sortByKey(indexes(segments.length), keys);
  return dealt(segments, keys, numberStrips(segments, sorted, keys, gap));
}

/** Writes each segment's strip over its key, and gives an empty list of the right size for each strip. */
function numberStrips(segments: readonly Segment[], sorted: Int32Array, keys: Float64Array, gap: number): Segment[][] {
  const strips: Segment[][] = [];
  for (let i = 0, first = 0, reached = -Infinity; i < sorted.length; ) {
    reached = Math.max(reached, segments[sorted[i]].reachHigh);
    keys[sorted[i++]] = strips.length;
    if (i < sorted.length && keys[sorted[i]] - gap <= reached) continue;
    strips.push(new Array<Segment>(i - first));
    first = i;
  }
  return strips;
}

function dealt(segments: readonly Segment[], numbers: Float64Array, strips: Segment[][]): Segment[][] {
  const sizes = new Int32Array(strips.length);
  for (let i = 0; i < segments.length; i++) strips[numbers[i]][sizes[numbers[i]]++] = segments[i];
  return strips;
}

function picked(segments: readonly Segment[], sorted: Int32Array): Segment[] {
  const list = new Array<Segment>(sorted.length);
  for (let i = 0; i < list.length; i++) list[i] = segments[sorted[i]];
  return list;
}

function ranksOf(segments: readonly Segment[]): Float64Array {
  const keys = new Float64Array(segments.length);
  for (let i = 0; i < keys.length; i++) keys[i] = segments[i].wire.rank - 1 / segments[i].k;
  return keys;
}

function lowsOf(segments: readonly Segment[]): Float64Array {
  const keys = new Float64Array(segments.length);
  for (let i = 0; i < keys.length; i++) keys[i] = segments[i].low;
  return keys;
}

function reachesOf(segments: readonly Segment[]): Float64Array {
  const keys = new Float64Array(segments.length);
  for (let i = 0; i < keys.length; i++) keys[i] = segments[i].reachLow;
  return keys;
}
