import type { Rules } from "../input.js";
import { boundsOf, type Path } from "../path.js";
import { meets, type Rect } from "../rect.js";
import { isSameAnchor } from "../requests.js";
import type { Solo } from "../solo/solo.js";
import { RectIndex } from "../spatial/rect-index.js";
import type { Placed } from "../spatial/types.js";

/** A line with more neighbours than this takes its first path. */
const MOST_NEIGHBOURS = 96;
/** After this many searches of the whole list, an index pays. */
const MOST_SCANS = 32;
/** What it counts for where a line only touches another, and spacing can part them. */
const TOUCH = 1 / 16;
/** For each result of `shifts`, the corners that it allows, if it is along x or along y. */
const X = [0, 0x00010001, 0x01000100, 0x01010101];
const Y = [0, 0x00000101, 0x01010000, 0x01010101];
const BOTH = 3;

/** It is a class since V8 may put a literal in old space at once, where it would keep a dropped diagram alive. */
class Entry implements Placed {
  readonly rect: Rect;
  gone: boolean = false;
  readonly rank: number;
  readonly solo: Solo;
  readonly kept: Path | undefined;
  /** The paths that it chooses from. */
  readonly paths: readonly Path[];
  chosen: Path | undefined;

  constructor(rank: number, solo: Solo, kept: Path | undefined) {
    const only = kept ?? (solo.request.trunk === undefined ? undefined : trunkPath(solo));
    this.rect = only ? boundsOf(only) : solo.rect;
    this.rank = rank;
    this.solo = solo;
    this.kept = kept;
    this.paths = only ? [only] : solo.paths;
    this.chosen = this.paths[0];
  }
}

/**
 * Picks for each line, among its equally good paths, the one that crosses least. Lines choose in order, and each sees
 * the choices of those before it and the first paths of those after. So an edit is followed only as far as it matters.
 */
export class Chooser {
  private readonly rules: Rules;
  private entries: Entry[] = [];
  private scans: number = 0;
  private index: RectIndex<Entry> | undefined = undefined;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** `kept` has the path that a line keeps from an earlier result, if any. */
  choose(solos: readonly Solo[], kept: readonly (Path | undefined)[] | undefined): (Path | undefined)[] {
    const old = this.entries;
    const changes: Rect[] = old.slice(solos.length).map(({ rect }) => rect);
    const entries = solos.map((solo, rank) => {
      const was = rank < old.length ? old[rank] : undefined;
      if (was?.solo === solo && was.kept === kept?.[rank]) return was;
      const entry = new Entry(rank, solo, kept?.[rank]);
      changes.push(entry.rect);
      if (was) changes.push(was.rect);
      return entry;
    });
    this.entries = entries;
    this.scans = changes.length > 2 * MOST_NEIGHBOURS ? MOST_SCANS : 0;
    for (const entry of entries) {
      if (entry.paths.length < 2) continue;
      if (changes.length <= 2 * MOST_NEIGHBOURS && !changes.some((rect) => meets(rect, entry.rect, 0))) continue;
      const best = this.bestFor(entry);
      if (best !== entry.chosen) changes.push(entry.rect);
      entry.chosen = best;
    }
    this.index = undefined;
    return entries.map(({ chosen }) => chosen);
  }

  private bestFor(entry: Entry): Path {
    const neighbours = this.neighboursOf(entry);
    let best = entry.paths[0];
    let least = Infinity;
    for (const path of neighbours.length > MOST_NEIGHBOURS ? [] : entry.paths) {
      let count = 0;
      for (const other of neighbours) {
        if (other === entry || areTwins(other.solo, entry.solo)) continue;
        const theirs = other.rank < entry.rank ? other.chosen : other.paths[0];
        count += crossings(path, theirs as Path, this.rules.spacing);
      }
      if (count >= least) continue;
      best = path;
      least = count;
    }
    return best;
  }

  private neighboursOf({ rect }: Entry): Entry[] {
    if (this.scans++ < MOST_SCANS) return this.entries.filter((other) => meets(other.rect, rect, 0));
    if (this.index === undefined) {
      this.index = new RectIndex();
      for (const entry of this.entries) if (entry.chosen) this.index.add(entry);
    }
    return this.index.near(rect, 0, MOST_NEIGHBOURS);
  }
}

/** Lines between the same two ends choose alike and run side by side, so neither minds the other. */
function areTwins({ request: a }: Solo, { request: b }: Solo): boolean {
  if (a.via.length + b.via.length > 0) return false;
  return (
    (isSameAnchor(a.from, b.from) && isSameAnchor(a.to, b.to)) ||
    (isSameAnchor(a.from, b.to) && isSameAnchor(a.to, b.from))
  );
}

/** The lines of a trunk fork where the nearest of them must, so each turns off as soon as it can. */
function trunkPath({ paths, request }: Solo): Path | undefined {
  const stem = ({ stops }: Path): number =>
    request.to.stem && !request.from.stem
      ? Math.abs(stops[stops.length - 1] - stops[stops.length - 3])
      : Math.abs(stops[2] - stops[0]);
  let best = paths[0];
  for (const path of paths) if (path.axis === best.axis && stem(path) < stem(best)) best = path;
  return best;
}

/** The fewest crossings that two paths have if the second is shifted by the spacing, to any of the four corners. */
function crossings({ axis, stops: p }: Path, { axis: otherAxis, stops: q }: Path, spacing: number): number {
  let sure = 0;
  let touches = 0;
  // A byte for each corner.
  let shifted = 0;
  for (let i = 1; i < p.length - 1; i++) {
    const low = Math.min(p[i - 1], p[i + 1]);
    const high = Math.max(p[i - 1], p[i + 1]);
    for (let j = (axis + i + otherAxis) & 1 ? 2 : 1; j < q.length - 1; j += 2) {
      if (q[j] <= low - spacing || q[j] >= high + spacing) continue;
      const first = Math.min(q[j - 1], q[j + 1]);
      const last = Math.max(q[j - 1], q[j + 1]);
      if (p[i] <= first - spacing || p[i] >= last + spacing) continue;
      const along = shifts(q[j], low, high, spacing);
      const across = shifts(-p[i], -last, -first, spacing);
      if (along === BOTH && across === BOTH) sure++;
      else if (touches++ < 255) shifted += (axis + i) & 1 ? X[along] & Y[across] : X[across] & Y[along];
    }
  }
  return sure + touches * TOUCH + Math.min(shifted & 255, (shifted >> 8) & 255, (shifted >> 16) & 255, shifted >>> 24);
}

/** A bit for each of the two shifts, down and up, that leaves a place within a span. */
function shifts(place: number, low: number, high: number, spacing: number): number {
  const isWithin = (at: number): number => +(at >= low && at <= high);
  return isWithin(place - spacing) | (isWithin(place + spacing) << 1);
}
