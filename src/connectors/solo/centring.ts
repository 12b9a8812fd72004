import { axisOf, isStep, type Path } from "../path.js";
import { clamp } from "../rect.js";
import { sort } from "../sorting.js";
import type { Port } from "./ends.js";
import type { Surroundings } from "./surroundings.js";
import { BY_EDGE } from "./tracks.js";
import { keepVia } from "./via.js";

/** Moving one step of a staircase changes the channel of the next, so centring is repeated. */
const MOST_ROUNDS = 8;
/** A step with more obstacles than this in its range stays in its channel. */
const MOST_HOPPED = 40;
/** Ranges are asked for so often that they share this pair. */
const span = [0.5, 0.5];
const NO_PLACES: readonly number[] = [];

/** Moves each segment that can slide at no cost to the centre of its channel. */
export function centre(path: Path, surroundings: Surroundings): void {
  const { stops } = path;
  const { margin } = surroundings;
  const rounds = stops.length > 5 ? MOST_ROUNDS : 1;
  if (stops.length === 3) centreStraight(path, surroundings);
  for (let round = 0, moved = true; moved && round < rounds; round++) {
    moved = false;
    for (let k = 2; k < stops.length - 2; k++) {
      if (!isStep(path, k)) continue;
      const { least, most } = between(path, k, surroundings);
      if (least === most) continue;
      const { low, high } = surroundings.walls(path, k, least, most);
      const middle = (Math.max(low, least) + Math.min(high, most)) / 2;
      // A box that is only a little out of line with the line's own doesn't move it.
      const own = (least + most) / 2;
      const place = clamp(
        Math.abs(own - middle) <= surroundings.ends.indifference ? own : middle,
        low + margin,
        high - margin,
      );
      if (place === stops[k] || place <= least || place >= most) continue;
      stops[k] = place;
      moved = true;
    }
  }
}

/** The range of a step that keeps its neighbours' directions, and the points of `via`. */
export function between(path: Path, k: number, { ends }: Surroundings): { least: number; most: number } {
  const { stops } = path;
  span[0] = Math.min(stops[k - 2], stops[k + 2]);
  span[1] = Math.max(stops[k - 2], stops[k + 2]);
  keepVia(span, path, k, ends.via, ends.rounding);
  return { least: span[0], most: span[1] };
}

/** The middle of each other channel to which step k could hop, over the obstacles in between. */
export function otherChannels(path: Path, k: number, surroundings: Surroundings): readonly number[] {
  const { stops } = path;
  const { margin } = surroundings;
  const axis = axisOf(path, k);
  const { least, most } = between(path, k, surroundings);
  const near = surroundings.othersNear(path, k, least, most, MOST_HOPPED);
  if (near === undefined) return NO_PLACES;
  const first = Math.min(stops[k - 1], stops[k + 1]);
  const last = Math.max(stops[k - 1], stops[k + 1]);
  const places: number[] = [];
  let low = least;
  sort(near, BY_EDGE[1 - axis]);
  for (let i = 0; i <= near.length; i++) {
    const rect = i < near.length ? near[i].rect : undefined;
    if (rect && (rect[axis] - margin >= last || rect[axis + 2] + margin <= first)) continue;
    const high = rect ? Math.min(most, rect[1 - axis] - margin) : most;
    if (low < high && (stops[k] < low || stops[k] > high)) places.push((low + high) / 2);
    if (rect) low = Math.max(low, rect[3 - axis] + margin);
  }
  return places;
}

/** The port on which a path's first or last segment stands. */
export function portOf(path: Path, isLast: boolean, { ends }: Surroundings): Port {
  const { stops } = path;
  const axis = axisOf(path, isLast ? stops.length - 2 : 1);
  const start = stops[isLast ? stops.length - 1 : 0];
  const ports = isLast ? ends.targets : ends.sources;
  for (const port of ports) if (port.axis === axis && port.start === start) return port;
  return ports[0];
}

/** Where `"auto"` lets an end segment lie. */
export function playOf(path: Path, k: number, surroundings: Surroundings): number[] {
  const range = [-Infinity, Infinity];
  for (const isLast of [false, true]) {
    if (k !== (isLast ? path.stops.length - 2 : 1)) continue;
    const { at, play } = portOf(path, isLast, surroundings);
    range[0] = Math.max(range[0], Math.min(at - play, path.stops[k]));
    range[1] = Math.min(range[1], Math.max(at + play, path.stops[k]));
  }
  return range;
}

function centreStraight(path: Path, surroundings: Surroundings): void {
  const { ends, margin } = surroundings;
  if (ends.from.at !== "auto" || ends.to.at !== "auto" || ends.via.length > 0) return;
  const [least, most] = playOf(path, 1, surroundings);
  const { low, high } = surroundings.walls(path, 1, least, most);
  const place = clamp((least + most) / 2, low + margin, high - margin);
  if (surroundings.isClear({ axis: path.axis, stops: [path.stops[0], place, path.stops[2]] })) {
    path.stops[1] = clamp(place, least, most);
  }
}
