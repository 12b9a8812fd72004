import type { Block } from "../input.js";
import { emptyRect, meets, type Rect } from "../rect.js";
import { firstAhead } from "../sorting.js";
import type { Ends, Port } from "./ends.js";
import type { Ground } from "./track-search.js";
import { distinct, type Track, Tracks } from "./tracks.js";

/**
 * The tracks among all of a diagram's obstacles, at one margin. Where boxes overlap, tracks are short and a line must
 * feel its way, so lines share this and don't each find the obstacles for themselves.
 */
export class Net {
  private readonly tracks: Tracks;
  private parts: number = 0;

  constructor(blocks: readonly Block[], margin: number) {
    this.tracks = new Tracks(blocks, margin, true);
  }

  /** The net as one line sees it. `places` are, for each axis, those of the tracks beside its ends. */
  groundFor(ends: Ends, ignored: readonly Block[], places: readonly number[][] | undefined): Ground {
    const { tracks } = this;
    const areas = places ? [ends.sources, ends.targets].map((ports) => this.areaOf(ports, ignored, ends.hair)) : [];
    const extras = [0, 1].map((axis) => {
      const laid: Track[] = [];
      for (const area of areas) {
        for (const at of places?.[axis] ?? []) {
          if (at >= area[1 - axis] && at <= area[3 - axis])
            tracks.lay(laid, axis, at, area[axis], area[axis + 2], ignored);
        }
      }
      for (const block of ignored) this.patch(laid, axis, block, ignored);
      for (const track of laid) [track.first, track.last] = [-Infinity, Infinity];
      return distinct(laid);
    });
    return { tracks, ignored, extras, areApart: (firsts, lasts) => this.areApart(firsts, lasts, extras.flat()) };
  }

  /** Holds all that an end segment could come within a hair of. */
  private areaOf(ports: readonly Port[], ignored: readonly Block[], hair: number): Rect {
    const area = emptyRect();
    for (const port of ports) {
      const { axis, start, at, play } = port;
      const end = play > 0 ? port.sign * Infinity : this.tracks.runFrom(port, ignored);
      area[axis] = Math.min(area[axis], start - hair, end - hair);
      area[axis + 2] = Math.max(area[axis + 2], start + hair, end + hair);
      area[1 - axis] = Math.min(area[1 - axis], at - play - hair);
      area[3 - axis] = Math.max(area[3 - axis], at + play + hair);
    }
    return area;
  }

  /** Lays the tracks that a block cuts short or hides. */
  private patch(laid: Track[], axis: number, { rect }: Block, ignored: readonly Block[]): void {
    const { tracks } = this;
    const { margin } = tracks;
    const [low, high] = [rect[axis] - margin, rect[axis + 2] + margin];
    const [least, most] = [rect[1 - axis] - margin, rect[3 - axis] + margin];
    const places: number[] = [];
    for (const sign of [-1, 1]) {
      const all = tracks.beyond(axis, sign);
      for (let i = firstAhead(all, least, 1); i < all.length && all[i].at < most; i++) {
        if (all[i].high === low || all[i].low === high) places.push(all[i].at);
      }
    }
    for (const other of tracks.blocks) {
      if (meets(other.rect, rect, 2 * margin))
        places.push(other.rect[1 - axis] - margin, other.rect[3 - axis] + margin);
    }
    for (const at of places) if (at > least && at < most) tracks.lay(laid, axis, at, low, high, ignored);
  }

  /** Floods from the first tracks, by whole parts of the net and by the line's own extra tracks. */
  private areApart(firsts: readonly Track[], lasts: readonly Track[], extras: readonly Track[]): boolean {
    const reached = new Set<number>();
    const own = firsts.filter(({ low, high }) => low < high);
    const waiting = new Map([...lasts, ...extras].map((track) => [track, this.partsAcross(track)]));
    for (const track of own) {
      for (const part of this.partsAcross(track)) reached.add(part);
      for (const [other, parts] of waiting) {
        if (other.low === other.high || !(cross(track, other) || parts.some((part) => reached.has(part)))) continue;
        if (lasts.includes(other)) return false;
        waiting.delete(other);
        own.push(other);
      }
    }
    return true;
  }

  private partsAcross(track: Track): number[] {
    const parts: number[] = [];
    for (const other of this.across(track)) {
      if (other.part < 0) this.label(other);
      if (!parts.includes(other.part)) parts.push(other.part);
    }
    return parts;
  }

  private label(first: Track): void {
    first.part = this.parts++;
    const queue = [first];
    for (const track of queue) {
      for (const other of this.across(track)) {
        if (other.part < 0) queue.push(other);
        other.part = first.part;
      }
    }
  }

  private across(track: Track): Track[] {
    const all = this.tracks.crossing(track, 1).concat(this.tracks.crossing(track, -1));
    return all.filter((other) => cross(track, other));
  }
}

function cross(a: Track, b: Track): boolean {
  return a.axis !== b.axis && a.low <= b.at && b.at <= a.high && b.low <= a.at && a.at <= b.high;
}
