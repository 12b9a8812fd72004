import { checkScratch } from "../model/limits.js";
import { Heap } from "../queues/heap.js";
import type { Pairing, Port } from "./ends.js";
import type { Block } from "./input.js";
import type { Path } from "./path.js";
import { firstAhead, frontOf, middleTracks, portTrack, runFrom, startFront, type Track } from "./tracks.js";

/** A segment that has begun at `start` on a track, with all that the line has cost so far. */
interface Run {
  readonly track: Track;
  readonly axis: number;
  readonly sign: number;
  readonly start: number;
  readonly cost: number;
  /** The least that a whole line through it could cost. */
  readonly bound: number;
  readonly before: Run | undefined;
}

/** A run, its boxed numbers and its place in the heap, with room for the garbage collector to work. */
const BYTES_PER_RUN = 200;

/** No user code runs during a search, so all searches can share one heap. */
const heap = /* @__PURE__ */ new Heap();

/** A* over the turns from track to track, among a given set of obstacles and at one margin. */
export class TrackSearch {
  private readonly blocks: readonly Block[];
  private readonly margin: number;
  private readonly turnCost: number;
  private readonly rounding: number;
  private readonly extras: number[][];
  /** By axis. Most lines have no middle segment, so these wait until one could pay. */
  private middles: (Track[] | undefined)[] = [undefined, undefined];
  private targets: readonly Port[] = [];
  private runs: Run[] = [];
  private best: Path | undefined = undefined;
  private bestCost: number = Infinity;

  /**
   * Costs within `rounding` are equal, and no segment is that short.
   * `extras` are, for each axis, the places of further tracks along it.
   */
  constructor(blocks: readonly Block[], margin: number, turnCost: number, rounding: number, extras: number[][]) {
    this.blocks = blocks;
    this.margin = margin;
    this.turnCost = turnCost;
    this.rounding = rounding;
    this.extras = extras;
  }

  cheapest(pairings: readonly Pairing[]): Path | undefined {
    for (const pairing of pairings) this.search(pairing);
    return this.best;
  }

  private search({ sources, targets }: Pairing): void {
    const { blocks, margin } = this;
    this.targets = targets;
    this.runs = [];
    this.middles = [undefined, undefined];
    heap.size = 0;
    const lastTracks = targets.map((target) => portTrack(target, blocks, margin));
    const firstRuns = sources.map((source): Run => {
      const { axis, sign, start } = source;
      const track = portTrack(source, blocks, margin);
      return { track, axis, sign, start, cost: 0, bound: 0, before: undefined };
    });
    for (const source of sources) for (const target of targets) this.tryStraight(source, target);
    for (const run of firstRuns) this.tryFinish(run, lastTracks);
    for (const { track, axis, sign, start } of firstRuns) {
      if (track.low < track.high) this.offer(track, axis, sign, start, 0, undefined);
    }
    while (heap.leastKey() < this.bestCost) {
      const run = this.runs[heap.pop()];
      const { track, sign, start, cost } = run;
      if (run.bound >= this.bestCost - this.rounding || this.isBeaten(track, sign, start, cost)) continue;
      const front = frontOf(track, sign) ?? startFront(track, sign);
      const place = sign * start;
      const end = sign * Math.min(front.add(place, cost - place), sign > 0 ? track.high : -track.low);
      if (run.before) this.tryFinish(run, lastTracks);
      this.turnOff(run, end);
      checkScratch(this.runs.length * BYTES_PER_RUN);
    }
  }

  /** A single segment is both first and last, so it is exempt from both ends' margins. */
  private tryStraight(source: Port, target: Port): void {
    const { axis, sign, start, at } = source;
    const length = sign * (target.start - start);
    if (target.axis !== axis || target.at !== at || target.sign === sign || length <= this.rounding) return;
    if (length >= this.bestCost) return;
    if (sign * (runFrom(source, this.blocks, this.margin, target.block) - target.start) < 0) return;
    this.best = { axis, stops: [start, at, target.start] };
    this.bestCost = length;
  }

  private tryFinish(run: Run, lastTracks: readonly Track[]): void {
    const { at, low, high } = run.track;
    for (let i = 0; i < lastTracks.length; i++) {
      const last = lastTracks[i];
      const target = this.targets[i];
      if (target.axis === run.axis || at < last.low || at > last.high) continue;
      if (Math.abs(at - target.start) <= this.rounding) continue;
      const length = run.sign * (last.at - run.start);
      if (length <= this.rounding || last.at < low || last.at > high) continue;
      const cost = run.cost + length + this.turnCost + Math.abs(target.start - at);
      if (cost >= this.bestCost) continue;
      const stops = [target.start, last.at, at];
      let first = run;
      for (; first.before; first = first.before) stops.push(first.start);
      stops.push(first.start);
      this.best = { axis: first.axis, stops: stops.reverse() };
      this.bestCost = cost;
    }
  }

  /** Offers both ways along each middle track that the run crosses, up to `end`. */
  private turnOff(run: Run, end: number): void {
    const { sign, start } = run;
    const { at } = run.track;
    const axis = 1 - run.axis;
    this.middles[axis] ??= middleTracks(axis, this.blocks, this.margin, this.extras[axis]);
    const tracks = this.middles[axis];
    const nearest = firstAhead(tracks, start + sign * this.rounding, sign);
    for (let i = nearest; i >= 0 && i < tracks.length; i += sign) {
      const track = tracks[i];
      if (sign * (track.at - end) > 0) break;
      if (at < track.low || at > track.high) continue;
      const cost = run.cost + sign * (track.at - start) + this.turnCost;
      if (at < track.high) this.offer(track, axis, 1, at, cost, run);
      if (at > track.low) this.offer(track, axis, -1, at, cost, run);
    }
  }

  /** Queues a run by the least that a line through it could cost if nothing were in the way. */
  private offer(track: Track, axis: number, sign: number, start: number, cost: number, before: Run | undefined): void {
    let least = Infinity;
    for (const target of this.targets) {
      const parallel = target.axis === axis;
      const ahead = sign * ((parallel ? target.start : target.at) - start);
      const aside = (parallel ? target.at : target.start) - track.at;
      // Lines of fewer than two turns were tried before any run was queued, and a middle segment is never the last.
      let turns = 3;
      if (parallel) turns = target.sign === sign || ahead > 0 ? 2 : 4;
      else if (before && ahead > 0 && aside * target.sign < 0) turns = 1;
      least = Math.min(least, Math.abs(ahead) + Math.abs(aside) + turns * this.turnCost);
    }
    const bound = cost + least;
    if (bound >= this.bestCost || this.isBeaten(track, sign, start, cost)) return;
    const index = this.runs.push({ track, axis, sign, start, cost, bound, before }) - 1;
    // Among equal bounds the run nearest the start goes first, since it makes all later ones on its track needless.
    heap.push(index, bound - least * 1e-9);
  }

  private isBeaten(track: Track, sign: number, start: number, cost: number): boolean {
    const place = sign * start;
    return frontOf(track, sign)?.covers(place, cost + this.rounding - place) ?? false;
  }
}
