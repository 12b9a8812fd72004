import type { Rules } from "../input.js";
import { boundsOf, type Path } from "../path.js";
import { meets, type Rect } from "../rect.js";
import { type Placed, RectIndex } from "../rect-index.js";
import type { Solo } from "../solo/solo.js";

/** A line with more neighbours than this takes its first path. */
const MOST_NEIGHBOURS = 96;
/** After this many searches of the whole list, an index pays. */
const MOST_SCANS = 32;
/** What it counts for where a line only touches another, so that spacing may yet avoid the crossing. */
const TOUCH = 0.3125;

interface Entry extends Placed {
  readonly rank: number;
  readonly solo: Solo;
  readonly kept: Path | undefined;
  /** The paths that it chooses from. */
  readonly paths: readonly Path[];
  chosen: Path | undefined;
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
      const entry = entryOf(rank, solo, kept?.[rank]);
      changes.push(entry.rect);
      if (was) changes.push(was.rect);
      return entry;
    });
    this.entries = entries;
    this.scans = 0;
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
        if (other === entry) continue;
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

function entryOf(rank: number, solo: Solo, kept: Path | undefined): Entry {
  const only = kept ?? (solo.request.trunk === undefined ? undefined : trunkPath(solo));
  const paths = only ? [only] : solo.paths;
  return { rect: only ? boundsOf(only) : solo.rect, gone: false, rank, solo, kept, paths, chosen: paths[0] };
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

function crossings({ axis, stops: p }: Path, { axis: otherAxis, stops: q }: Path, spacing: number): number {
  let count = 0;
  for (let i = 1; i < p.length - 1; i++) {
    const low = Math.min(p[i - 1], p[i + 1]);
    const high = Math.max(p[i - 1], p[i + 1]);
    for (let j = (axis + i + otherAxis) & 1 ? 2 : 1; j < q.length - 1; j += 2) {
      const along = Math.min(q[j] - low, high - q[j]);
      if (along <= -spacing) continue;
      const depth = Math.min(along, p[i] - Math.min(q[j - 1], q[j + 1]), Math.max(q[j - 1], q[j + 1]) - p[i]);
      if (depth >= spacing) count += 1;
      else if (depth > -spacing) count += TOUCH;
    }
  }
  return count;
}
