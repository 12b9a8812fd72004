import { Staircase } from "../queues/staircase.js";
import type { Port } from "./ends.js";
import type { Block } from "./input.js";
import { clamp, cover, emptyRect, type Rect } from "./rect.js";

/** A longest stretch, at `at` and from `low` to `high`, along which a segment may run. */
export interface Track {
  readonly at: number;
  readonly low: number;
  readonly high: number;
  /**
   * The runs followed along it each way, less those that another makes needless. Each is its place, counted in that
   * direction, and its cost less that place, which stays the same as it goes on.
   */
  rising: Staircase | undefined;
  falling: Staircase | undefined;
}

function trackOf(at: number, low: number, high: number): Track {
  return { at, low, high, rising: undefined, falling: undefined };
}

/** The runs followed along a track in the direction `sign`, if there are any. */
export function frontOf(track: Track, sign: number): Staircase | undefined {
  return sign > 0 ? track.rising : track.falling;
}

export function startFront(track: Track, sign: number): Staircase {
  const front = new Staircase();
  if (sign > 0) track.rising = front;
  else track.falling = front;
  return front;
}

/**
 * The tracks along an axis that middle segments need.
 * A middle segment can slide, at no cost, until it touches an obstacle's margin or a neighbour all but vanishes.
 * So some best line uses only the tracks that touch a margin, and those at the `extras` beside the ends.
 */
export function middleTracks(axis: number, blocks: readonly Block[], margin: number, extras: number[]): Track[] {
  const tracks: Track[] = [];
  const rects = blocks.map((block) => block.rect).sort((a, b) => a[axis] - b[axis]);
  const bandAt = bands(rects, 1 - axis, margin);
  // Lays the free stretches at `at` that touch the span from `first` to `last`.
  const lay = (at: number, first: number, last: number): void => {
    const band = bandAt(at);
    let low = -Infinity;
    for (let i = 0; i < band.length && low <= last; i++) {
      const rect = band[i];
      if (at <= rect[1 - axis] - margin || at >= rect[3 - axis] + margin) continue;
      const high = rect[axis] - margin;
      if (high > low && high >= first) tracks.push(trackOf(at, low, high));
      low = Math.max(low, rect[axis + 2] + margin);
    }
    if (low <= last) tracks.push(trackOf(at, low, Infinity));
  };
  for (const rect of rects) {
    lay(rect[1 - axis] - margin, rect[axis] - margin, rect[axis + 2] + margin);
    lay(rect[3 - axis] + margin, rect[axis] - margin, rect[axis + 2] + margin);
  }
  for (const at of extras) lay(at, -Infinity, Infinity);
  // The order is by geometry alone, so that ties never depend on the order of the boxes.
  tracks.sort((a, b) => a.at - b.at || (a.low < b.low ? -1 : +(a.low > b.low)));
  return tracks.filter(({ at, low }, i) => i === 0 || at !== tracks[i - 1].at || low !== tracks[i - 1].low);
}

/** For a place on an axis, a list in the given order that holds every rectangle whose margin spans that place. */
function bands(rects: readonly Rect[], axis: number, margin: number): (at: number) => readonly Rect[] {
  if (rects.length < 64) return () => rects;
  const count = Math.ceil(Math.sqrt(rects.length));
  const all = emptyRect();
  for (const rect of rects) cover(all, rect);
  const bandOf = (at: number): number =>
    clamp(Math.floor((count * (at - all[axis])) / (all[axis + 2] - all[axis])), 0, count - 1);
  const lists = Array.from({ length: count }, (): Rect[] => []);
  for (const rect of rects) {
    for (let i = bandOf(rect[axis] - margin); i <= bandOf(rect[axis + 2] + margin); i++) lists[i].push(rect);
  }
  return (at) => lists[bandOf(at)];
}

/** How far a segment can run from a port, exempt from the margins of the port's own block and of `exempt`. */
export function runFrom(port: Port, blocks: readonly Block[], margin: number, exempt?: Block): number {
  const { axis, sign, start, at } = port;
  let end = sign * Infinity;
  for (const block of blocks) {
    const { rect } = block;
    if (block === port.block || block === exempt) continue;
    if (at <= rect[1 - axis] - margin || at >= rect[3 - axis] + margin) continue;
    const low = rect[axis] - margin;
    const high = rect[axis + 2] + margin;
    if (sign > 0 && high > start) end = Math.min(end, Math.max(start, low));
    if (sign < 0 && low < start) end = Math.max(end, Math.min(start, high));
  }
  return end;
}

/** The track of a first or last segment. */
export function portTrack(port: Port, blocks: readonly Block[], margin: number): Track {
  const end = runFrom(port, blocks, margin);
  return trackOf(port.at, Math.min(port.start, end), Math.max(port.start, end));
}

/** Among tracks sorted by `at`, the index of the first past `place` in the direction `sign`, or one off that end. */
export function firstAhead(tracks: readonly Track[], place: number, sign: number): number {
  let low = 0;
  for (let high = tracks.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (tracks[middle].at > place || (sign < 0 && tracks[middle].at === place)) high = middle;
    else low = middle + 1;
  }
  return sign > 0 ? low : low - 1;
}
