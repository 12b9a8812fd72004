import type { Path } from "./path.js";
import { clamp } from "./rect.js";
import type { Surroundings } from "./surroundings.js";

/** Moving one step of a staircase changes the channel of the next, so centring is repeated. */
const MOST_ROUNDS = 8;

/** Moves each middle segment that can slide at no cost to the centre of its channel. */
export function centre(path: Path, surroundings: Surroundings): void {
  const { stops } = path;
  const { margin } = surroundings;
  const rounds = stops.length > 5 ? MOST_ROUNDS : 1;
  for (let round = 0, moved = true; moved && round < rounds; round++) {
    moved = false;
    for (let k = 2; k < stops.length - 2; k++) {
      const least = Math.min(stops[k - 2], stops[k + 2]);
      const most = Math.max(stops[k - 2], stops[k + 2]);
      if (stops[k] < least || stops[k] > most) continue;
      const [low, high] = surroundings.walls(path, k, least, most);
      const place = clamp((Math.max(low, least) + Math.min(high, most)) / 2, low + margin, high - margin);
      if (place === stops[k] || place <= least || place >= most) continue;
      stops[k] = place;
      moved = true;
    }
  }
}

/**
 * Where a line must turn back and no margin holds it off, a tighter hook is always shorter, so no line is the best.
 * The search leaves such a hook a hair wide. This opens it to `width`, or to half the room that there is.
 */
export function openHooks(path: Path, surroundings: Surroundings, width: number): void {
  const { stops } = path;
  const { margin, ends } = surroundings;
  for (let k = 2; k < stops.length - 2; k++) {
    const at = stops[k];
    const sign = Math.sign(at - stops[k - 2]);
    if (sign !== Math.sign(at - stops[k + 2])) continue;
    const inner = sign * Math.max(sign * stops[k - 2], sign * stops[k + 2]);
    if (Math.abs(at - inner) > 4 * ends.hair) continue;
    const far = at + 2 * sign * width;
    const [low, high] = surroundings.walls(path, k, Math.min(at, far), Math.max(at, far));
    const room = sign > 0 ? high - margin - inner : inner - low - margin;
    const opening = Math.min(width, room / 2);
    if (opening > Math.abs(at - inner)) stops[k] = inner + sign * opening;
    centre(path, surroundings);
  }
}
