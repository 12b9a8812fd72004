import { centre, openHooks } from "./centring.js";
import { type Ends, type Pairing, pairingsOf } from "./ends.js";
import { ANY_SIDE, type Block, type Rules } from "./input.js";
import { type Path, rectOf, reversed } from "./path.js";
import type { Rect } from "./rect.js";
import type { Surroundings } from "./surroundings.js";
import { TrackSearch } from "./track-search.js";

const MARGIN_SHARES = [1, 0.5, 0.25, 0];
/** A line that is still blocked after this many searches is in a thicket, and starts to take in its neighbourhood. */
const PLAIN_ROUNDS = 6;

/**
 * The best line of one link, centred, or `undefined` if every way crosses a box. Sets `surroundings.margin`.
 * It searches among the ends' boxes alone, adds the obstacles that the answer runs into, and repeats.
 * Fewer obstacles never make a line dearer, so the first answer that is clear is the best among them all.
 */
export function bestPath(surroundings: Surroundings, rules: Rules): Path | undefined {
  const { ends } = surroundings;
  const { sources, targets, rounding } = ends;
  const [{ axis, start, at }] = sources;
  const [other] = targets;
  // A link and its reverse are searched in one direction, so that they break ties alike and run side by side.
  const backward = (start - other.start || at - other.at || axis - other.axis) > 0;
  const pairings = pairingsOf(backward ? targets : sources, backward ? sources : targets, rounding);
  if (pairings.length === 0) return { axis, stops: [start, at, start] };
  const known = new Set<Block>();
  for (const { block } of [ends.from, ends.to]) if (block && ends.isObstacle(block)) known.add(block);
  for (const share of rules.margin > 0 ? MARGIN_SHARES : [0]) {
    surroundings.margin = share * rules.margin;
    const extras = hookPlaces(ends, surroundings.margin);
    // Even a free turn has a trace of a price, so that ties go to the fewest turns.
    const path = clearPath(surroundings, pairings, known, rules.turnCost || ends.hair / 16, extras);
    if (path === undefined) continue;
    centre(path, surroundings);
    if (extras[0].length > 0) openHooks(path, surroundings, rules.margin || 1);
    return backward ? reversed(path) : path;
  }
  return undefined;
}

function clearPath(
  surroundings: Surroundings,
  pairings: readonly Pairing[],
  known: Set<Block>,
  turnCost: number,
  extras: number[][],
): Path | undefined {
  const { margin, ends } = surroundings;
  let size = 0;
  for (let round = 1; ; round++) {
    const path = new TrackSearch([...known], margin, turnCost, ends.rounding, extras).cheapest(pairings);
    if (path === undefined) return undefined;
    const count = known.size;
    for (let k = 1; k < path.stops.length - 1; k++) {
      const segment = rectOf(path, k);
      for (const block of surroundings.near(segment, margin)) {
        if (known.has(block) || !intrudes(segment, block.rect, margin)) continue;
        known.add(block);
        size = Math.max(size, Math.min(block.rect[2] - block.rect[0], block.rect[3] - block.rect[1]) + margin);
      }
    }
    if (known.size === count) return path;
    if (round < PLAIN_ROUNDS) continue;
    const gap = size * 3 ** (round - PLAIN_ROUNDS);
    for (let k = 1; k < path.stops.length - 1; k++) {
      for (const block of surroundings.near(rectOf(path, k), gap)) known.add(block);
    }
  }
}

function intrudes(segment: Rect, rect: Rect, margin: number): boolean {
  return (
    rect[0] - margin < segment[2] &&
    rect[2] + margin > segment[0] &&
    rect[1] - margin < segment[3] &&
    rect[3] + margin > segment[1]
  );
}

/** For each axis, the places of tracks a hair from each port that has a direction and no margin around it. */
function hookPlaces(ends: Ends, margin: number): number[][] {
  const places: number[][] = [[], []];
  for (let end = 0; end < 2; end++) {
    const { block, side } = end ? ends.to : ends.from;
    if (block ? margin > ends.hair && ends.isObstacle(block) : side === ANY_SIDE) continue;
    for (const { axis, start, at } of end ? ends.targets : ends.sources) {
      places[axis].push(at - ends.hair, at + ends.hair);
      places[1 - axis].push(start - ends.hair, start + ends.hair);
    }
  }
  return places;
}
