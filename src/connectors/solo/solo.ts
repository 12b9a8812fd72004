import type { Point } from "../../model/point.js";
import type { Rules } from "../input.js";
import { boundsOf, isSameList, isSamePath, isStep, lineOf, type Path } from "../path.js";
import { cover, emptyRect, type Rect } from "../rect.js";
import type { Request } from "../requests.js";
import { sort } from "../sorting.js";
import { findWay } from "./attempts.js";
import { Finder } from "./best-path.js";
import { centre, otherChannels } from "./centring.js";
import { hookPlaces, openHooks } from "./hooks.js";
import type { Obstacles } from "./obstacles.js";
import { withoutSteps } from "./steps.js";
import type { Surroundings } from "./surroundings.js";
import { gapTo, hasWayOf, type Way, wayOf } from "./way.js";

/** Beside a share of the margin, which is at most 1, what it counts for to cross a group, and to have no clear line. */
const CONCESSION = { group: 2 ** 15, line: 2 ** 30 };
const MOST_PATHS = 8;
/** The search for a given way can drop nothing at a point of `via`, so it grows too slow with more than this. */
const MOST_VIA_TO_REFIT = 16;
/** A line with more segments than this has too many equals to look through. */
const MOST_SEGMENTS_TO_VARY = 7;

/** A link's line as if it were alone. It holds until a box changes within `seen`, or one of its ends does. */
export class Solo {
  readonly request: Request;
  readonly surroundings: Surroundings;
  /** Equally good lines, centred and straightened. There is none if every way crosses a box. */
  paths: Path[] = [];
  /** Holds them all. */
  readonly rect: Rect = emptyRect();
  readonly seen: Rect;
  /** What the search found, before any step was removed. */
  readonly cost: number;
  private readonly rules: Rules;
  private lostStep: boolean = false;
  /** The last way that `keeping` had to search for, and what it found. */
  private kept: { readonly way: Way; readonly path: Path | undefined } | undefined = undefined;

  constructor(request: Request, obstacles: Obstacles, rules: Rules) {
    this.request = request;
    this.rules = rules;
    const { surroundings, best } = findWay(request, obstacles, rules, emptyRect());
    this.surroundings = surroundings;
    this.cost = best?.cost ?? Infinity;
    for (const path of best?.paths ?? []) this.add(path);
    if (rules.spacing > 0) this.vary();
    // Ties are put in an order that a small move of a box doesn't change.
    sort(this.paths, byShape);
    this.seen = surroundings.seen.slice();
  }

  get blocked(): boolean {
    return !this.surroundings.ends.heedsOthers;
  }

  /** Whether it has a line that crosses no box. */
  get isClear(): boolean {
    return this.paths.length > 0 && !this.blocked;
  }

  /** How much its line has had to give up, which counts before any cost. It is 0 for nothing. */
  get concessions(): number {
    const { ends, margin } = this.surroundings;
    if (!this.isClear) return CONCESSION.line;
    return (ends.heedsAll ? 0 : CONCESSION.group) + (margin < this.rules.margin ? 1 - margin / this.rules.margin : 0);
  }

  /** The line with the way of an earlier one, if it is clear and within one turn's price of the best. */
  keeping(points: readonly Point[]): Path | undefined {
    let nearest: Path | undefined;
    for (const path of this.paths) {
      if (hasWayOf(path, points) && (!nearest || gapTo(path, points) < gapTo(nearest, points))) nearest = path;
    }
    if (this.paths.length === 0 || (nearest && !this.hasInwardPorts())) return nearest;
    const way = wayOf(points, this.surroundings.ends);
    if (way === undefined || this.request.via.length > 2 * MOST_VIA_TO_REFIT) return nearest;
    if (nearest && nearest.stops[0] === way.source.start && nearest.stops.at(-1) === way.target.start) return nearest;
    const { kept, surroundings, rules } = this;
    if (kept?.way.source === way.source && kept.way.target === way.target && isSameList(kept.way.signs, way.signs)) {
      return kept.path;
    }
    const slack = 2 * surroundings.ends.rounding;
    const found = new Finder(surroundings, rules).along(way, this.cost + rules.turnCost);
    const path = found && this.tidied(found.paths[0], true);
    // The best may have lost a step since it was priced. Only its own way may then stay, as `withoutSteps` explains.
    const stays =
      path &&
      (found.cost <= this.cost + slack ||
        !this.lostStep ||
        this.priceOf(path) <= this.priceOf(this.paths[0]) + rules.turnCost + slack);
    this.kept = { way, path: stays ? path : undefined };
    cover(this.seen, surroundings.seen);
    return this.kept.path;
  }

  private priceOf(path: Path): number {
    const { distance, turns } = lineOf(path, false);
    return distance + this.rules.turnCost * turns;
  }

  /** Then a direction alone doesn't tell the side. */
  private hasInwardPorts(): boolean {
    const { from, to, sources, targets } = this.surroundings.ends;
    return Boolean((from.block && !sources[0].solid) || (to.block && !targets[0].solid));
  }

  private add(found: Path): void {
    const path = this.tidied(found, false);
    const { paths } = this;
    this.lostStep ||= path.stops.length < found.stops.length;
    // A line that has lost a step is better than its equals.
    if (paths.length > 0 && path.stops.length < found.stops.length && path.stops.length < paths[0].stops.length) {
      this.paths = [path];
    } else if (paths.length === 0) this.paths = [path];
    else if (path.stops.length > paths[0].stops.length || this.has(path)) return;
    else this.paths = [...paths, path];
    cover(this.rect, boundsOf(path));
  }

  private has(path: Path): boolean {
    for (const other of this.paths) if (isSamePath(other, path)) return true;
    return false;
  }

  private tidied(path: Path, kept: boolean): Path {
    const { surroundings, rules } = this;
    const { ends } = surroundings;
    centre(path, surroundings);
    if (ends.via.length > 0 || hookPlaces(ends, surroundings.margin)) openHooks(path, surroundings, rules.margin || 1);
    return rules.spacing > 0 || rules.straighten > 0 ? withoutSteps(path, surroundings, rules, kept) : path;
  }

  /** Adds the lines that differ from one in hand only in the channel of a step. */
  private vary(): void {
    const { surroundings } = this;
    for (const path of this.paths) {
      const { axis, stops } = path;
      for (let k = 2; k < stops.length - 2 && stops.length - 2 <= MOST_SEGMENTS_TO_VARY; k++) {
        if (!isStep(path, k)) continue;
        for (const place of otherChannels(path, k, surroundings)) {
          if (this.paths.length >= MOST_PATHS) return;
          const other = { axis, stops: stops.slice() };
          other.stops[k] = place;
          if (surroundings.isClear(other)) this.add(other);
        }
      }
    }
  }
}

/** The same for a link and its reverse, so that they run side by side. */
function byShape(a: Path, b: Path): number {
  const weight = ({ axis, stops }: Path, along: number): number => {
    let sum = 0;
    for (let k = 1; k < stops.length - 1; k++) {
      if (((axis + k) & 1) === along) sum += stops[k] * Math.abs(stops[k + 1] - stops[k - 1]);
    }
    return sum;
  };
  return a.stops.length - b.stops.length || weight(a, 1) - weight(b, 1) || weight(a, 0) - weight(b, 0);
}
