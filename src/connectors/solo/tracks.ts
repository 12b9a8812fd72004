import type { Block } from "../input.js";
import { clamp, cover, emptyRect } from "../rect.js";
import { firstAhead, sort } from "../sorting.js";
import { Stock } from "../stock.js";
import type { Port } from "./ends.js";

// A field that will hold fractions starts as 0.5, so that compiled code is never thrown away.

/** A segment that has come to `start` on a track, with all that the line has cost so far. */
export class Run {
  track: Track = NOWHERE;
  sign: number = 0;
  start: number = 0.5;
  cost: number = 0.5;
  /** Where the segment began. It is before `start` if the run has passed a point of `via` since. */
  corner: number = 0.5;
  /** The run on the segment before. */
  before: Run | undefined = undefined;
  /** The points of `via` behind it. */
  passed: number = 0;
  /** The segments before it, where the search must keep to a way. Otherwise 0. */
  index: number = 0;
  /** The least that a line through it could cost, other than one that ends with its next segment. */
  bound: number = 0.5;
  /** The run that the search followed on its track before this one. */
  older: Run | undefined = undefined;
}

/** A longest stretch along `axis`, at `at` and from `low` to `high`, where a segment may run. */
export class Track {
  axis: number = 0;
  at: number = 0.5;
  low: number = 0.5;
  high: number = 0.5;
  /** The span of the margins that it touches. A segment on it is of use only if it reaches into that. */
  first: number = 0.5;
  last: number = 0.5;
  /** The last run that search number `search` followed on it. */
  runs: Run | undefined = undefined;
  search: number = 0;
  /** What `Tracks.crossing` keeps, for each direction. */
  rising: Track[] | undefined = undefined;
  falling: Track[] | undefined = undefined;
  /** The same for tracks of a net that turns can join, once that is known. */
  part: number = -1;

  set(axis: number, at: number, low: number, high: number, first: number, last: number): Track {
    this.axis = axis;
    this.at = at;
    this.low = low;
    this.high = high;
    this.first = first;
    this.last = last;
    this.rising = this.falling = undefined;
    return this;
  }
}

const NOWHERE = /* @__PURE__ */ new Track();
const stock = /* @__PURE__ */ new Stock(() => new Track());
const NONE: readonly Block[] = [];
/** For each axis, an order by the low edge. */
export const BY_EDGE: readonly ((a: Block, b: Block) => number)[] = [
  (a, b) => a.rect[0] - b.rect[0],
  (a, b) => a.rect[1] - b.rect[1],
];
/** A list grows in large steps, so tracks are gathered here and then copied to one of their own size. */
const gathered: Track[] = [];
const FEW_BLOCKS = 32;

/**
 * The tracks among some obstacles, at one margin.
 * A middle segment can slide back toward the line's start, at no cost, until it touches a margin or a neighbour all
 * but vanishes. So some best line has each middle segment pass an obstacle on the side that it came from, apart
 * from those beside an end or a point of `via`.
 */
export class Tracks {
  readonly blocks: readonly Block[];
  readonly margin: number;
  private readonly lasting: boolean;
  private readonly sorted: (Block[] | undefined)[] = [undefined, undefined];
  private bands: ((at: number) => readonly Block[])[] | undefined = undefined;
  private readonly lists: (Track[] | undefined)[] = [undefined, undefined, undefined, undefined];

  /** Unless they are `lasting`, the tracks hold only until the next set is made. */
  constructor(blocks: readonly Block[], margin: number, lasting: boolean) {
    this.blocks = blocks;
    this.margin = margin;
    this.lasting = lasting;
    if (!lasting) stock.recall();
  }

  /** The tracks along an axis that lie just beyond an obstacle, as seen in the direction `sign`. They are in order. */
  beyond(axis: number, sign: number): Track[] {
    const slot = sign > 0 ? axis + 2 : axis;
    this.lists[slot] ??= this.layBeyond(axis, sign);
    return this.lists[slot];
  }

  /** Those of `beyond` that cross a track, and in a small set the others too. */
  crossing(track: Track, sign: number): Track[] {
    if (this.blocks.length < FEW_BLOCKS) return this.beyond(1 - track.axis, sign);
    let found = sign > 0 ? track.rising : track.falling;
    if (found) return found;
    const { axis, at, low, high } = track;
    const all = this.beyond(1 - axis, sign);
    found = [];
    for (let i = firstAhead(all, low, -1) + 1; i < all.length && all[i].at <= high; i++) {
      if (all[i].low <= at && at <= all[i].high) found.push(all[i]);
    }
    if (sign > 0) track.rising = found;
    else track.falling = found;
    return found;
  }

  /** Adds to `tracks` the free stretches at `at` that touch the span from `first` to `last`. */
  lay(tracks: Track[], axis: number, at: number, first: number, last: number, ignored: readonly Block[] = NONE): void {
    const { margin } = this;
    const band = this.bandAt(axis, at);
    let low = -Infinity;
    for (let i = 0; i < band.length && low <= last; i++) {
      const { rect } = band[i];
      if (at <= rect[1 - axis] - margin || at >= rect[3 - axis] + margin) continue;
      if (ignored.length > 0 && ignored.includes(band[i])) continue;
      const high = rect[axis] - margin;
      if (high > low && high >= first) tracks.push(this.blank().set(axis, at, low, high, first, last));
      low = Math.max(low, rect[axis + 2] + margin);
    }
    if (low <= last) tracks.push(this.blank().set(axis, at, low, Infinity, first, last));
  }

  /** How far a segment can run from a port, exempt from the margins of the port's own block and of `exempt`. */
  runFrom(port: Port, ignored: readonly Block[], exempt?: Block): number {
    const { margin } = this;
    const { axis, sign, start, at } = port;
    let end = sign * Infinity;
    for (const block of this.blocks.length < FEW_BLOCKS ? this.blocks : this.bandAt(axis, at)) {
      const { rect } = block;
      if (at <= rect[1 - axis] - margin || at >= rect[3 - axis] + margin) continue;
      if (block === port.block || block === exempt || (ignored.length > 0 && ignored.includes(block))) continue;
      const low = rect[axis] - margin;
      const high = rect[axis + 2] + margin;
      if (sign > 0 && high > start) end = Math.min(end, Math.max(start, low));
      if (sign < 0 && low < start) end = Math.max(end, Math.min(start, high));
    }
    return end;
  }

  /** For each port, the track of a first or last segment. */
  fromEach(ports: readonly Port[], ignored: readonly Block[]): Track[] {
    const tracks = new Array<Track>(ports.length);
    for (let i = 0; i < ports.length; i++) {
      const { axis, at, start } = ports[i];
      const end = this.runFrom(ports[i], ignored);
      tracks[i] = this.blank().set(axis, at, Math.min(start, end), Math.max(start, end), -Infinity, Infinity);
    }
    return tracks;
  }

  private blank(): Track {
    return this.lasting ? new Track() : stock.take();
  }

  private layBeyond(axis: number, sign: number): Track[] {
    const { margin } = this;
    for (const { rect } of this.blocks) {
      const at = sign > 0 ? rect[3 - axis] + margin : rect[1 - axis] - margin;
      this.lay(gathered, axis, at, rect[axis] - margin, rect[axis + 2] + margin);
    }
    const tracks = distinct(gathered.slice());
    while (gathered.length > 0) gathered.pop();
    return tracks;
  }

  /** In order along the axis, a list that holds every block whose margin spans a place on the other. */
  private bandAt(axis: number, at: number): readonly Block[] {
    this.sorted[axis] ??= sort(this.blocks.slice(), BY_EDGE[axis]);
    if (this.blocks.length < FEW_BLOCKS) return this.sorted[axis];
    this.bands ??= [];
    this.bands[axis] ??= bands(this.sorted[axis], 1 - axis, this.margin);
    return this.bands[axis](at);
  }
}

/** Sorts tracks and joins those that are the same. The order is by geometry alone, so no tie depends on the boxes'. */
export function distinct(tracks: Track[]): Track[] {
  sort(tracks, byPlace);
  let count = 0;
  for (const track of tracks) {
    const kept = count > 0 ? tracks[count - 1] : undefined;
    if (kept && kept.at === track.at && kept.low === track.low) {
      kept.first = Math.min(kept.first, track.first);
      kept.last = Math.max(kept.last, track.last);
    } else tracks[count++] = track;
  }
  if (count < tracks.length) tracks.length = count;
  return tracks;
}

function byPlace(a: Track, b: Track): number {
  return a.at < b.at ? -1 : a.at > b.at ? 1 : a.low < b.low ? -1 : +(a.low > b.low);
}

function bands(blocks: readonly Block[], axis: number, margin: number): (at: number) => readonly Block[] {
  const count = Math.ceil(Math.sqrt(blocks.length));
  const all = emptyRect();
  for (const { rect } of blocks) cover(all, rect);
  const bandOf = (at: number): number =>
    clamp(Math.floor((count * (at - all[axis])) / (all[axis + 2] - all[axis])), 0, count - 1);
  const lists = Array.from({ length: count }, (): Block[] => []);
  for (const block of blocks) {
    const last = bandOf(block.rect[axis + 2] + margin);
    for (let i = bandOf(block.rect[axis] - margin); i <= last; i++) lists[i].push(block);
  }
  return (at) => lists[bandOf(at)];
}
