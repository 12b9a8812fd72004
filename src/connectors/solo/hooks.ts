import type { Path } from "../path.js";
import { clamp } from "../rect.js";
import { ANY_SIDE } from "../requests.js";
import { centre, playOf } from "./centring.js";
import type { Ends } from "./ends.js";
import type { Surroundings } from "./surroundings.js";
import { keepVia } from "./via.js";

/** For each axis, the places of tracks a hair from each port that has a direction and no margin around it. */
export function hookPlaces(ends: Ends, margin: number): number[][] | undefined {
  let places: number[][] | undefined;
  const { hair } = ends;
  for (let end = 0; end < 2; end++) {
    const { block, side } = end ? ends.to : ends.from;
    const ports = end ? ends.targets : ends.sources;
    if (block ? margin > hair && ports[0].solid : side === ANY_SIDE) continue;
    places ??= [[], []];
    for (const { axis, start, at, play } of ports) {
      places[axis].push(at - play - hair, at + play + hair);
      places[1 - axis].push(start - hair, start + hair);
    }
  }
  return places;
}

/**
 * Where a line must turn back and no margin holds it off, a tighter hook is always shorter, so no line is the best.
 * The search leaves such a hook a hair wide. This opens it to `width`, or to half the room that there is.
 */
export function openHooks(path: Path, surroundings: Surroundings, width: number): void {
  const { stops } = path;
  const { margin, ends } = surroundings;
  const last = stops.length - 2;
  for (let k = 1; k <= last && last > 1; k++) {
    const at = stops[k];
    const before = stops[k > 1 ? k - 2 : k + 2];
    const after = stops[k < last ? k + 2 : k - 2];
    const sign = Math.sign(at - before);
    const inner = sign * Math.max(sign * before, sign * after);
    if (sign !== Math.sign(at - after) || Math.abs(at - inner) > 4 * ends.hair) continue;
    const range = k === 1 || k === last ? playOf(path, k, surroundings) : [-Infinity, Infinity];
    keepVia(range, path, k, ends.via, ends.rounding);
    const far = at + 2 * sign * width;
    const { low, high } = surroundings.walls(path, k, Math.min(at, far), Math.max(at, far));
    const room = sign > 0 ? high - margin - inner : inner - low - margin;
    const opening = Math.min(width, room / 2);
    if (opening > Math.abs(at - inner)) stops[k] = clamp(inner + sign * opening, range[0], range[1]);
    centre(path, surroundings);
  }
}
