import type { Rules } from "../input.js";
import { isStep, type Path } from "../path.js";
import { clamp } from "../rect.js";
import type { Anchor } from "../requests.js";
import { between, centre, portOf } from "./centring.js";
import type { Surroundings } from "./surroundings.js";
import { passesAll } from "./via.js";

/**
 * Slides the ends of a path along their sides, where that removes the step next to them.
 * A path that is `kept` loses only a step that one end could remove, so that a drag doesn't flicker at the limit.
 */
export function withoutSteps(given: Path, surroundings: Surroundings, rules: Rules, kept: boolean): Path {
  const { stops } = given;
  const farthest = 2 * Math.max(rules.spacing, rules.straighten) + surroundings.ends.rounding;
  const last = stops.length - 2;
  const mayLose = mayGo(given, 2, 3, farthest) || mayGo(given, last - 1, last - 2, farthest);
  return mayLose ? straightened(given, surroundings, rules, kept) : given;
}

/** Segment k can go only if it is a step, and either it is short or the segment beyond it can slide too. */
function mayGo(path: Path, k: number, beyond: number, farthest: number): boolean {
  return isStep(path, k) && (Math.abs(path.stops[k + 1] - path.stops[k - 1]) <= farthest || isStep(path, beyond));
}

function straightened(given: Path, surroundings: Surroundings, rules: Rules, kept: boolean): Path {
  let path = given;
  const first = slideOf(path, false, surroundings, rules);
  const last = slideOf(path, true, surroundings, rules);
  const fits = (stops: number[]): boolean => {
    const straighter = { axis: path.axis, stops };
    const { via, rounding } = surroundings.ends;
    if (!passesAll(straighter, via, rounding) || !surroundings.isClear(straighter)) return false;
    path = straighter;
    return true;
  };
  if (path.stops.length > 5 && isStep(path, 2)) {
    const place = nearest(path, 3, 1, first, surroundings);
    if (place !== undefined) fits([path.stops[0], place, ...path.stops.slice(4)]);
  }
  const k = path.stops.length - 2;
  if (k > 3 && isStep(path, k - 1)) {
    const place = nearest(path, k - 2, k, last, surroundings);
    if (place !== undefined) fits([...path.stops.slice(0, k - 2), place, path.stops[k + 1]]);
  }
  const [least, most] = [Math.max(first[0], last[0]), Math.min(first[1], last[1])];
  if (path.stops.length === 5 && isStep(path, 2) && least <= most + surroundings.ends.rounding) {
    const [start, from, , to, end] = path.stops;
    if (kept && Math.abs(to - from) > Math.max(rules.spacing, rules.straighten) + surroundings.ends.rounding)
      return path;
    [(from + to) / 2, from, to].some((place) => fits([start, clamp(place, least, most), end]));
  }
  if (path !== given) centre(path, surroundings);
  return path;
}

/** The range along its side that an end may take. */
function slideOf(path: Path, isLast: boolean, surroundings: Surroundings, rules: Rules): number[] {
  const { block, at: kind, stem } = isLast ? surroundings.ends.to : surroundings.ends.from;
  const at = path.stops[isLast ? path.stops.length - 2 : 1];
  // The lines of a trunk would part if one slid.
  if (block === undefined || stem) return [at, at];
  const slide = kind === undefined ? Math.max(rules.spacing, rules.straighten) : rules.straighten;
  const { axis } = portOf(path, isLast, surroundings);
  const [low, high] = [block.rect[1 - axis], block.rect[3 - axis]];
  const inset = cornerGap(high - low, kind, rules);
  return [clamp(low + inset, at - slide, at), clamp(high - inset, at, at + slide)];
}

/** How far from the corners of a side the ends that move along it stay. */
export function cornerGap(length: number, at: Anchor["at"], { margin, spacing }: Rules): number {
  return Math.max(Math.min(Math.max(margin, spacing), length / 8), at === "auto" ? margin : 0);
}

/** The place nearest to end segment `end` that segment k can take at no cost, if it is in the end's range. */
function nearest(path: Path, k: number, end: number, range: number[], surroundings: Surroundings): number | undefined {
  let place = path.stops[k];
  if (range[0] < range[1] && isStep(path, k)) {
    const { least, most } = between(path, k, surroundings);
    const { low, high } = surroundings.walls(path, k, least, most);
    place = clamp(clamp(path.stops[end], least, most), low + surroundings.margin, high - surroundings.margin);
  }
  return Math.abs(place - clamp(place, range[0], range[1])) <= surroundings.ends.rounding ? place : undefined;
}
