import type { Port } from "./ends.js";
import type { Ground } from "./track-search.js";

/**
 * Spells out ports that have play. An end segment can slide, at no cost, until it comes to the end of its play, touches
 * a margin, or lines up with the other end or a point of `via`. So some best line uses one of these places.
 * `places` are, for each axis, those of the points and of the tracks beside the ends.
 */
export function spellOut(
  ports: readonly Port[],
  others: readonly Port[],
  { tracks, ignored }: Ground,
  places: readonly number[][],
): Port[] {
  const { margin } = tracks;
  return ports.flatMap((port) => {
    const { axis, sign, start, at, play } = port;
    if (play === 0) return port;
    const ats = [at, at - play, at + play, ...places[axis]];
    for (const other of others) {
      if (other.axis === axis) ats.push(other.at, other.at - other.play, other.at + other.play);
    }
    for (const { rect } of tracks.blocks) {
      const [near, far] = sign > 0 ? [rect[axis], rect[axis + 2]] : [rect[axis + 2], rect[axis]];
      if (sign * (far - start) <= -margin) continue;
      for (const edge of [rect[1 - axis] - margin, rect[3 - axis] + margin]) {
        if (Math.abs(edge - at) > play) continue;
        // A straight line is exempt from the other end's margin too.
        const end = tracks.runFrom({ ...port, at: edge }, ignored, others[0].block);
        if (sign * (end - near) > -margin) ats.push(edge);
      }
    }
    const inside = new Set(ats.filter((place) => place >= at - play && place <= at + play));
    return [...inside].sort((a, b) => Math.abs(a - at) - Math.abs(b - at) || a - b).map((at) => ({ ...port, at }));
  });
}
