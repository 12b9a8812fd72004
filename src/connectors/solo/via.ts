import { axisOf, type Path } from "../path.js";
import type { Port } from "./ends.js";
import { distinct, type Track, type Tracks } from "./tracks.js";

/** The points that a line must pass, in the order in which a search meets them. */
export class Via {
  /** The x and y of each. */
  readonly points: readonly number[];
  private readonly hair: number;
  private readonly rounding: number;
  private readonly turnCost: number;
  /** The least cost from each point to the end, if nothing were in the way. */
  private readonly rests: number[] = [];
  private laid: (Track[] | undefined)[] = [];
  private laidAmong: Tracks | undefined;

  constructor(points: readonly number[], targets: readonly Port[], turnCost: number, hair: number, rounding: number) {
    this.points = points;
    this.hair = hair;
    this.rounding = rounding;
    this.turnCost = turnCost;
    const leg = (a: number, b: number): number => a + b + (a > 2 * rounding && b > 2 * rounding ? turnCost : 0);
    const last = points.length - 2;
    let rest = Infinity;
    for (const { axis, start, at, play } of targets) {
      const aside = Math.max(0, Math.abs(points[last + 1 - axis] - at) - play);
      rest = Math.min(rest, leg(Math.abs(points[last + axis] - start), aside));
    }
    for (let i = last; i >= 0; i -= 2) {
      this.rests.push(rest);
      if (i > 0) rest += leg(Math.abs(points[i] - points[i - 2]), Math.abs(points[i + 1] - points[i - 1]));
    }
    this.rests.reverse();
  }

  /** Whether any point is still to be passed. */
  isAhead(passed: number): boolean {
    return 2 * passed < this.points.length;
  }

  /** The place of the next point, counted in the direction `sign`, if a run from `start` heads for it. Else Infinity. */
  ahead(passed: number, { axis, at }: Track, sign: number, start: number): number {
    if (!this.isAhead(passed) || Math.abs(this.points[2 * passed + 1 - axis] - at) > this.rounding) return Infinity;
    const place = sign * this.points[2 * passed + axis];
    return place >= sign * start - this.rounding ? Math.max(place, sign * start) : Infinity;
  }

  /** The least that the rest of a line could cost, from `start` on a track. */
  bound(passed: number, { axis, at }: Track, sign: number, start: number): number {
    const ahead = sign * (this.points[2 * passed + axis] - start);
    const aside = Math.abs(this.points[2 * passed + 1 - axis] - at);
    const turns = ahead < -this.rounding ? 2 : aside > this.rounding ? 1 : 0;
    return Math.abs(ahead) + aside + turns * this.turnCost + this.rests[passed];
  }

  /** The part of `bound` that lies beyond the next point. */
  restFrom(passed: number): number {
    return this.rests[passed];
  }

  /** Whether all the points still to be passed lie in order on a segment. */
  restLieOn(passed: number, axis: number, at: number, start: number, end: number): boolean {
    const { points, rounding } = this;
    const sign = Math.sign(end - start);
    let place = start;
    for (let i = 2 * passed; i < points.length; i += 2) {
      if (Math.abs(points[i + 1 - axis] - at) > rounding || sign * (points[i + axis] - place) < -rounding) return false;
      place = points[i + axis];
    }
    return sign * (end - place) >= -rounding;
  }

  /** The tracks through the next point and the last one, and a hair to each side, where a line may turn back. */
  tracksAt(passed: number, axis: number, among: Tracks): Track[] {
    if (this.laidAmong !== among) this.laid = [];
    this.laidAmong = among;
    let tracks = this.laid[2 * passed + axis];
    if (tracks) return tracks;
    tracks = [];
    for (let i = Math.max(0, 2 * passed - 2); i <= 2 * passed && i < this.points.length; i += 2) {
      const at = this.points[i + 1 - axis];
      for (const place of [at - this.hair, at, at + this.hair]) among.lay(tracks, axis, place, -Infinity, Infinity);
    }
    this.laid[2 * passed + axis] = distinct(tracks);
    return tracks;
  }
}

/** Narrows `range` to the places where segment k may lie and leave every point of `via` on the line. */
export function keepVia(range: number[], path: Path, k: number, via: readonly number[], rounding: number): void {
  const { stops } = path;
  const at = stops[k];
  for (let j = Math.max(1, k - 1); via.length > 0 && j <= k + 1 && j < stops.length - 1; j++) {
    const axis = axisOf(path, j);
    const low = Math.min(stops[j - 1], stops[j + 1]) - rounding;
    const high = Math.max(stops[j - 1], stops[j + 1]) + rounding;
    for (let i = 0; i < via.length; i += 2) {
      const along = via[i + axis];
      if (Math.abs(via[i + 1 - axis] - stops[j]) > rounding || along < low || along > high) continue;
      const limit = j === k ? at : along;
      if (limit <= at + rounding) range[0] = Math.max(range[0], Math.min(limit, at));
      if (limit >= at - rounding) range[1] = Math.min(range[1], Math.max(limit, at));
    }
  }
}

/** Whether a path passes all the points, in order. */
export function passesAll(path: Path, via: readonly number[], rounding: number): boolean {
  const { stops } = path;
  let i = 0;
  for (let k = 1; k < stops.length - 1; k++) {
    const axis = axisOf(path, k);
    const sign = Math.sign(stops[k + 1] - stops[k - 1]);
    for (let place = stops[k - 1]; i < via.length; i += 2) {
      const along = via[i + axis];
      if (Math.abs(via[i + 1 - axis] - stops[k]) > rounding) break;
      if (sign * (along - place) < -rounding || sign * (stops[k + 1] - along) < -rounding) break;
      place = along;
    }
  }
  return i === via.length;
}
