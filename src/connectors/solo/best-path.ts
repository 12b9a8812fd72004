import type { Block, Rules } from "../input.js";
import { type Path, rectOf, reversed } from "../path.js";
import { cover, meets, type Rect } from "../rect.js";
import { spellOut } from "./auto-ports.js";
import { coincide, type Ends, type Pairing, type Port, pairingsOf } from "./ends.js";
import { hookPlaces } from "./hooks.js";
import type { Surroundings } from "./surroundings.js";
import { type Ground, type Quest, TrackSearch } from "./track-search.js";
import { distinct, type Track, Tracks } from "./tracks.js";
import { Via } from "./via.js";
import type { Way } from "./way.js";

const MARGIN_SHARES = [1, 0.5, 0.25, 0];
/** A line that is still blocked after this many searches starts to take in its neighbourhood. */
const PLAIN_ROUNDS = 6;
/** In the first searches, a segment that runs into more obstacles than this takes in only the outermost. */
const FEW_MET = 3;
/** From this search on, a line that has met this many pairs of overlapping obstacles is in a pile. */
const PILE = 4;
/** Each box that is no obstacle to a line needs a patch in the net. */
const MOST_PATCHES = 8;
const EVERYWHERE: Rect = [-Infinity, -Infinity, Infinity, Infinity];
const NONE: readonly Block[] = [];

/** Lines that are equally good, as the search leaves them. */
export interface Best {
  readonly paths: Path[];
  readonly cost: number;
}

/**
 * Finds the best line of one link. It searches among the ends' boxes alone, adds the obstacles that the answer runs
 * into, and repeats. Fewer obstacles never make a line dearer, so the first answer that is clear is the best of all.
 */
export class Finder {
  private readonly surroundings: Surroundings;
  private readonly rules: Rules;
  private readonly known: Block[];
  /** A link and its reverse are searched in one direction, so that they break ties alike and run side by side. */
  private readonly backward: boolean;
  private piled: boolean = false;

  constructor(surroundings: Surroundings, rules: Rules) {
    this.surroundings = surroundings;
    this.rules = rules;
    this.known = surroundings.own.slice();
    const source = surroundings.ends.sources[0];
    const target = surroundings.ends.targets[0];
    this.backward = (source.start - target.start || source.at - target.at || source.axis - target.axis) > 0;
  }

  /** `undefined` if every way crosses a box. Sets `surroundings.margin`. */
  best(): Best | undefined {
    const { surroundings, rules } = this;
    const { sources, targets, via, rounding } = surroundings.ends;
    if (via.length === 0 && coincide(sources[0], targets[0], rounding) && !hasPlay(sources) && !hasPlay(targets)) {
      if (pairingsOf(sources, targets, rounding).length === 0) return dot(sources[0]);
    }
    for (const share of rules.margin > 0 ? MARGIN_SHARES : [0]) {
      surroundings.margin = share * rules.margin;
      const best = this.clear(sources, targets, undefined, Infinity);
      if (best) return best;
    }
    return via.length === 0 ? touch(surroundings.ends) : undefined;
  }

  /** The best line that keeps to a way and to the margin that `best` chose, if one costs no more than `most`. */
  along({ source, target, signs }: Way, most: number): Best | undefined {
    const ordered = this.backward ? signs.map((sign) => -sign).reverse() : signs;
    return this.clear([source], [target], ordered, most + 2 * this.surroundings.ends.rounding);
  }

  private clear(from: readonly Port[], to: readonly Port[], signs: Quest["signs"], limit: number): Best | undefined {
    const { surroundings, known, backward, rules } = this;
    const { ends, margin } = surroundings;
    const { hair, rounding } = ends;
    const sources = backward ? to : from;
    const targets = backward ? from : to;
    // Even a free turn has a trace of a price, so that ties go to the fewest turns.
    const turnCost = rules.turnCost || hair / 16;
    const points = backward ? backwards(ends.via) : ends.via;
    const via = points.length > 0 ? new Via(points, targets, turnCost, hair, rounding) : undefined;
    const quest: Quest = { turnCost, rounding, via, signs, limit, ties: rules.spacing > 0 && signs === undefined };
    const places = hookPlaces(ends, margin);
    let size = 0;
    for (let round = 1; ; round++) {
      this.piled ||= round >= PILE && round <= 2 * PLAIN_ROUNDS && isPile(known, margin);
      const net = this.piled && !via && !signs ? this.netGround(places) : undefined;
      const ground = net ?? groundOf(known, margin, places);
      const search = new TrackSearch(quest, ground);
      for (const pairing of this.pairings(sources, targets, ground, places)) search.search(pairing);
      if (search.found.length === 0) return undefined;
      const paths = backward ? search.found.map(reversed) : search.found;
      if (net) return { paths, cost: search.cost };
      const count = known.length;
      surroundings.isClear(paths[0], known, round < PLAIN_ROUNDS - 1 ? FEW_MET : undefined);
      for (let i = count; i < known.length; i++) {
        const { rect } = known[i];
        size = Math.max(size, Math.min(rect[2] - rect[0], rect[3] - rect[1]) + margin);
      }
      if (known.length === count) {
        const clear = paths.length > 1 ? paths.filter((path, i) => i === 0 || surroundings.isClear(path)) : paths;
        return { paths: clear, cost: search.cost };
      }
      if (round >= PLAIN_ROUNDS) this.takeIn(paths[0], size * 3 ** (round - PLAIN_ROUNDS));
    }
  }

  private takeIn(path: Path, gap: number): void {
    const had = new Set(this.known);
    for (let k = 1; k < path.stops.length - 1; k++) {
      for (const block of this.surroundings.near(rectOf(path, k), gap)) {
        if (had.size < had.add(block).size) this.known.push(block);
      }
    }
  }

  private netGround(places: number[][] | undefined): Ground | undefined {
    const { ends, obstacles, own, margin, seen } = this.surroundings;
    if (!ends.heedsAll || !own.every((block) => obstacles.isSolid(block))) return undefined;
    const ignored = new Set<Block>();
    for (const { block, x, y } of [ends.from, ends.to]) {
      const area = block ? block.rect : [x, y, x, y];
      cover(seen, area);
      for (const other of obstacles.solids.near(area, ends.hair)) if (!ends.isObstacle(other)) ignored.add(other);
    }
    if (ignored.size > MOST_PATCHES) return undefined;
    cover(seen, EVERYWHERE);
    return obstacles.netAt(margin).groundFor(ends, [...ignored], places);
  }

  private pairings(from: readonly Port[], to: readonly Port[], ground: Ground, hooks?: number[][]): Pairing[] {
    const { via, hair, rounding } = this.surroundings.ends;
    let [sources, targets] = [from, to];
    if (hasPlay(from) || hasPlay(to)) {
      const places = [0, 1].map((axis) => {
        const points = via.length > 0 ? [via[1 - axis], via[via.length - 1 - axis]] : [];
        return [...points.flatMap((at) => [at - hair, at, at + hair]), ...(hooks?.[axis] ?? [])];
      });
      [sources, targets] = [spellOut(from, to, ground, places), spellOut(to, from, ground, places)];
    }
    const pairings = pairingsOf(sources, targets, rounding);
    return pairings.length > 0 || via.length === 0 ? pairings : [{ sources, targets }];
  }
}

function hasPlay(ports: readonly Port[]): boolean {
  for (const { play } of ports) if (play > 0) return true;
  return false;
}

function dot({ axis, start, at }: Port): Best {
  return { paths: [{ axis, stops: [start, at, start] }], cost: 0 };
}

/** Ends with play that no line can join may still meet, on two sides that touch. */
function touch({ sources, targets, rounding }: Ends): Best | undefined {
  for (const source of sources) {
    for (const target of targets) {
      if (source.axis !== target.axis || source.play + target.play === 0) continue;
      const low = Math.max(source.at - source.play, target.at - target.play);
      const high = Math.min(source.at + source.play, target.at + target.play);
      const middle = { ...source, at: (low + high) / 2 };
      if (low <= high && coincide(middle, { ...target, at: middle.at }, rounding)) return dot(middle);
    }
  }
  return undefined;
}

function backwards(points: readonly number[]): readonly number[] {
  return points.length === 0 ? points : points.map((_, i) => points[points.length - 2 - i + 2 * (i & 1)]);
}

function groundOf(known: readonly Block[], margin: number, places: number[][] | undefined): Ground {
  const tracks = new Tracks(known, margin, false);
  const extras = places?.map((ats, axis) => {
    const laid: Track[] = [];
    for (const at of ats) tracks.lay(laid, axis, at, -Infinity, Infinity);
    return distinct(laid);
  });
  return { tracks, ignored: NONE, extras, areApart: undefined };
}

function isPile(known: readonly Block[], margin: number): boolean {
  if (known.length > 256) return false;
  let pairs = 0;
  for (let i = 1; i < known.length; i++) {
    for (let j = 0; j < i; j++) if (meets(known[i].rect, known[j].rect, 2 * margin) && ++pairs === PILE) return true;
  }
  return false;
}
