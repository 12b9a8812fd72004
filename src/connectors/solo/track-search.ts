// A* over the turns from track to track. A run is tested against the targets as it is queued, so its bound may assume
// two more turns at least. It is exact since some best line keeps to the tracks, as tracks.ts argues.
import { checkScratch } from "../../model/limits.js";
import { Heap } from "../../queues/heap.js";
import type { Block } from "../input.js";
import type { Path } from "../path.js";
import { firstAhead } from "../sorting.js";
import { Stock } from "../stock.js";
import type { Pairing, Port } from "./ends.js";
import { Run, type Track, type Tracks } from "./tracks.js";
import type { Via } from "./via.js";

/** What a search is to find, whatever the obstacles. */
export interface Quest {
  readonly turnCost: number;
  /** Costs within this are equal, and no segment is that short. */
  readonly rounding: number;
  readonly via: Via | undefined;
  /** The direction of each segment along its axis, if the line must keep to them. */
  readonly signs: readonly number[] | undefined;
  /** A line must cost less than this. */
  readonly limit: number;
  /** Whether to look for other lines that are as good as the best. */
  readonly ties: boolean;
}

/** Where a search may run. */
export interface Ground {
  readonly tracks: Tracks;
  /** Those of the tracks' blocks that are no obstacle to this line. */
  readonly ignored: readonly Block[];
  /** For each axis, further tracks along it, in order. */
  readonly extras: readonly Track[][] | undefined;
  /** A proof that no turns lead from the one set of tracks to the other. */
  readonly areApart: ((firsts: readonly Track[], lasts: readonly Track[]) => boolean) | undefined;
}

/** A run, its boxed numbers and its place in the heap, with room for the garbage collector to work. */
const BYTES_PER_RUN = 240;
const NO_TRACKS: readonly Track[] = [];
const NO_PORTS: readonly Port[] = [];
/** A longer list of runs is not kept for the next search. */
const MOST_QUEUED = 2 ** 14;
const MOST_TIES = 6;
/** Runs that can at best tie are followed only while the search is this young. */
const RUNS_FOR_TIES = 64;

/** No user code runs during a search, so all searches can share one heap. */
const heap = /* @__PURE__ */ new Heap();
const stock = /* @__PURE__ */ new Stock(() => new Run());
/** What the heap's items stand for. */
const queued: Run[] = [];
let searches = 0;

export class TrackSearch {
  /** The best line first, and then some that are as good. */
  found: Path[] = [];
  cost: number;
  private readonly quest: Quest;
  private readonly ground: Ground;
  private targets: readonly Port[] = NO_PORTS;
  private lasts: readonly Track[] = NO_TRACKS;
  private count: number = 0;
  /** The runs that have come to the next point of `via`. */
  private arrivals: { readonly run: Run; readonly place: number; readonly cost: number }[] = [];
  private number: number = 0;

  constructor(quest: Quest, ground: Ground) {
    this.quest = quest;
    this.ground = ground;
    this.cost = quest.limit;
  }

  search({ sources, targets }: Pairing): void {
    const { tracks, ignored, areApart } = this.ground;
    this.targets = targets;
    this.number = ++searches;
    this.count = 0;
    heap.size = 0;
    stock.recall();
    for (let i = 0; i < sources.length; i++) {
      for (let j = 0; j < targets.length; j++) this.tryStraight(sources[i], targets[j]);
    }
    this.lasts = tracks.fromEach(targets, ignored);
    const firsts = tracks.fromEach(sources, ignored);
    for (let i = 0; i < sources.length; i++) {
      const { sign, start } = sources[i];
      if (firsts[i].low < firsts[i].high) this.offer(firsts[i], sign, start, 0, start, undefined, 0, 0);
    }
    if (this.found.length === 0 && areApart?.(firsts, this.lasts)) return;
    const { via } = this.quest;
    if (via) this.passPoints(via);
    while (heap.leastKey() < this.cutOff()) this.follow(queued[heap.pop()]);
    if (queued.length > MOST_QUEUED) queued.length = 0;
  }

  /** Searches for each point in turn, until no other way to come to it could pay, and goes on from those found. */
  private passPoints(via: Via): void {
    const { turnCost, signs, rounding } = this.quest;
    for (let passed = 0; via.isAhead(passed); passed++) {
      this.arrivals = [];
      // The least cost of leaving the point in each direction, straight on or by a turn.
      const leaving = [Infinity, Infinity, Infinity, Infinity];
      let enough = Infinity;
      while (heap.leastKey() < Math.min(this.cutOff(), enough)) {
        const run = queued[heap.pop()];
        const count = this.arrivals.length;
        this.follow(run);
        // A line that keeps to a way isn't free to turn there, nor is one that is still within its box's margin.
        if (this.arrivals.length === count || signs || run.before === undefined) continue;
        const { axis } = run.track;
        const { cost } = this.arrivals[count];
        for (let way = 0; way < 4; way++) {
          if (way >> 1 !== axis) leaving[way] = Math.min(leaving[way], cost + turnCost);
          else if (way & 1 ? run.sign > 0 : run.sign < 0) leaving[way] = Math.min(leaving[way], cost);
        }
        enough = Math.max(...leaving) + via.restFrom(passed) + rounding;
      }
      heap.size = 0;
      for (const { run, place, cost } of this.arrivals) {
        this.offer(run.track, run.sign, place, cost, run.corner, run.before, passed + 1, run.index);
      }
    }
  }

  private cutOff(): number {
    const { ties, rounding } = this.quest;
    return ties && this.count < RUNS_FOR_TIES ? this.cost + rounding : this.cost - rounding;
  }

  private follow(run: Run): void {
    const { track, sign, start, cost, passed, index } = run;
    const { via } = this.quest;
    const { tracks, extras } = this.ground;
    if (run.bound >= this.cutOff()) return;
    let end = this.takeover(track, sign, start, cost, passed, index);
    if (end === -Infinity) return;
    run.older = track.search === this.number ? track.runs : undefined;
    track.runs = run;
    track.search = this.number;
    end = Math.min(end, sign > 0 ? track.high : -track.low);
    const next = via === undefined ? Infinity : via.ahead(passed, track, sign, start);
    if (next <= end && next < Infinity) {
      end = next;
      this.arrivals.push({ run, place: sign * next, cost: cost + next - sign * start });
    }
    this.turnOff(run, end, tracks.crossing(track, sign));
    if (extras) this.turnOff(run, end, extras[1 - track.axis]);
    if (via) this.turnOff(run, end, via.tracksAt(passed, 1 - track.axis, tracks));
    checkScratch(this.count * BYTES_PER_RUN);
  }

  /**
   * The place, counted in the direction `sign`, from which a cheaper run has been followed on the track.
   * It is -Infinity if one that is no dearer has come past `start`.
   */
  private takeover(track: Track, sign: number, start: number, cost: number, passed: number, index: number): number {
    if (track.search !== this.number) return Infinity;
    const { rounding } = this.quest;
    let end = Infinity;
    for (let other = track.runs; other?.passed === passed; other = other.older) {
      if (other.sign !== sign || other.index !== index) continue;
      const lead = sign * (other.start - start);
      const saving = cost + lead - other.cost;
      if (lead <= 0 && saving >= -rounding) return -Infinity;
      if (saving > rounding) end = Math.min(end, sign * other.start);
    }
    return end;
  }

  /** Offers both ways along each of the tracks that the run crosses, up to `end`. */
  private turnOff(run: Run, end: number, tracks: readonly Track[]): void {
    const { sign, start, passed, track: own } = run;
    const { rounding, turnCost, signs } = this.quest;
    const { at } = own;
    const index = signs ? run.index + 1 : 0;
    if (signs && index > signs.length - 2) return;
    const from = sign > 0 ? Math.max(start + rounding, own.first) : Math.min(start - rounding, own.last);
    for (let i = firstAhead(tracks, from, sign); i >= 0 && i < tracks.length; i += sign) {
      const track = tracks[i];
      if (sign * track.at > end) break;
      if (at < track.low || at > track.high) continue;
      const cost = run.cost + sign * (track.at - start) + turnCost;
      if (cost >= this.cost) break;
      if (at < track.high && at < track.last) this.offer(track, 1, at, cost, at, run, passed, index);
      if (at > track.low && at > track.first) this.offer(track, -1, at, cost, at, run, passed, index);
    }
  }

  private offer(
    track: Track,
    sign: number,
    start: number,
    cost: number,
    corner: number,
    before: Run | undefined,
    passed: number,
    index: number,
  ): void {
    const { via, signs, turnCost, rounding } = this.quest;
    if (signs && signs[index] !== sign) return;
    if (this.takeover(track, sign, start, cost, passed, index) === -Infinity) return;
    const { targets, lasts } = this;
    const { margin } = this.ground.tracks;
    const { axis, at, low, high } = track;
    const gate = sign > 0 ? Math.max(start, track.first) : Math.min(start, track.last);
    let least = Infinity;
    for (let i = 0; i < targets.length; i++) {
      const target = targets[i];
      const last = lasts[i];
      if (last.low === last.high) continue;
      // Middle segments keep off the target's box, so a line comes in from at least this far out.
      const box = target.solid ? target.block : undefined;
      const entry = box
        ? box.rect[target.sign > 0 ? target.axis + 2 : target.axis] + target.sign * margin
        : target.start;
      let rest = Math.abs(entry - target.start);
      if (target.axis === axis) {
        const ahead = sign * (entry - gate);
        const aside = Math.abs(target.at - at);
        const turns = aside > rounding && (target.sign === sign || ahead > -rounding) ? 2 : 4;
        rest += Math.abs(ahead) + aside + turns * turnCost;
      } else {
        rest += Math.abs(target.at - gate) + Math.abs(entry - at) + 3 * turnCost;
        const length = sign * (last.at - start);
        if (length > rounding && at >= last.low && at <= last.high && last.at >= low && last.at <= high) {
          const total = cost + length + turnCost + Math.abs(target.start - at);
          if (total <= this.cost + rounding) this.finish(target, at, corner, before, passed, index, total);
        }
      }
      if (rest < least) least = rest;
    }
    if (via?.isAhead(passed)) least = least < Infinity ? via.bound(passed, track, sign, start) : least;
    else least += sign * (gate - start);
    const bound = cost + least;
    if (bound >= this.cutOff()) return;
    const run = stock.take();
    run.track = track;
    run.sign = sign;
    run.start = start;
    run.cost = cost;
    run.corner = corner;
    run.before = before;
    run.passed = passed;
    run.index = index;
    run.bound = bound;
    queued[this.count] = run;
    // Among equal bounds the run nearest the start goes first, since it makes all later ones on its track needless.
    heap.push(this.count++, bound - least * 1e-9);
  }

  /** Ends a line whose last segment but one lies at `at`, and began at `corner`. */
  private finish(
    target: Port,
    at: number,
    corner: number,
    before: Run | undefined,
    passed: number,
    index: number,
    cost: number,
  ): void {
    const { via, signs, rounding } = this.quest;
    if (Math.abs(at - target.start) <= rounding || (signs && index !== signs.length - 2)) return;
    if (via && !via.restLieOn(passed, target.axis, target.at, at, target.start)) return;
    if (!this.admits(cost)) return;
    let count = 4;
    for (let run = before; run; run = run.before) count++;
    const axis = (target.axis + count + 1) & 1;
    const stops = new Array<number>(count).fill(0.5);
    stops[--count] = target.start;
    stops[--count] = target.at;
    stops[--count] = at;
    stops[--count] = corner;
    for (let run = before; run; run = run.before) stops[--count] = run.corner;
    this.keep({ axis, stops });
  }

  /** A single segment is both first and last, so it is exempt from both ends' margins. */
  private tryStraight(source: Port, target: Port): void {
    const { via, signs, rounding } = this.quest;
    const { axis, sign, start, at } = source;
    const length = sign * (target.start - start);
    if (target.axis !== axis || target.at !== at || target.sign === sign || length <= rounding) return;
    if ((signs && signs.length > 1) || (via && !via.restLieOn(0, axis, at, start, target.start))) return;
    const { tracks, ignored } = this.ground;
    if (sign * (tracks.runFrom(source, ignored, target.block) - target.start) < 0) return;
    if (this.admits(length)) this.keep({ axis, stops: [start, at, target.start] });
  }

  private keep(path: Path): void {
    this.found = this.found.length === 0 ? [path] : [...this.found, path];
  }

  /** Whether a line of this cost belongs among those found. It drops those that it beats. */
  private admits(cost: number): boolean {
    const { ties, rounding } = this.quest;
    if (cost < this.cost - rounding) {
      this.cost = cost;
      if (this.found.length > 0) this.found = [];
      return true;
    }
    return ties && cost <= this.cost + rounding && this.found.length > 0 && this.found.length < MOST_TIES;
  }
}
