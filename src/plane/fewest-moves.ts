import { fewestLeaps } from "./fewest-leaps.js";
import type { Repertoire, Step, Tally, Target } from "./steps.js";

/**
 * A route with the fewest moves, or null if there is none.
 *
 * Moves commute, so two slides along one vector join into one. A best route therefore pays 1 for each slide of some
 * set, and has the fewest leaps for that set. This tries the sets from the smallest up, by branch and bound: more
 * slides never need more leaps, so freeing all that are still on offer bounds every set among them.
 */
export function fewestMoves(target: Target, { leaps, slides }: Repertoire<Step>): Tally | null {
  const unlimited = fewestLeaps(target, leaps.concat(slides), null);
  if (unlimited === null) return null;
  const leastLeaps = countLeaps(unlimited);
  let best = unlimited;
  let fewest = countMoves(best);
  const canImprove = (size: bigint): boolean => size + leastLeaps < fewest;

  /** A route with these slides whose leaps, with `size` slides paid for, would beat the best so far. */
  function attempt(free: readonly Step[], size: bigint): Tally | null {
    const limit = fewest - size - 1n;
    const tally = fewestLeaps(target, limit > 0n ? leaps.concat(free) : free, limit);
    if (tally !== null && countMoves(tally) < fewest) [best, fewest] = [tally, countMoves(tally)];
    return tally;
  }

  /** Covers the sets of `size` slides that have all of `chosen`, and the rest from `offered`. */
  function trySets(chosen: readonly Step[], offered: readonly Step[], size: bigint): void {
    const missing = Number(size) - chosen.length;
    if (missing === 0) {
      attempt(chosen, size);
      return;
    }
    let left = offered;
    while (left.length >= missing && canImprove(size)) {
      let batch = left;
      // For the last slide of a set, the bound would cost more than the attempts that it might save.
      if (missing > 1) {
        const bound = attempt(chosen.concat(left), size);
        // Only taking away the slides that the bound relies on can raise it, so their sets come first.
        batch = left.filter((slide) => bound?.has(slide));
        if (batch.length === 0) return;
      }
      for (const slide of batch) {
        if (!canImprove(size)) return;
        left = left.filter((other) => other !== slide);
        trySets([...chosen, slide], left, size);
      }
    }
  }

  for (let size = 0n; canImprove(size); size++) trySets([], slides, size);
  return best;
}

function countLeaps(tally: Tally): bigint {
  let leaps = 0n;
  for (const [{ price }, count] of tally) if (price > 0) leaps += count;
  return leaps;
}

/** Each leap is a move, and all the hops along one slide are one. */
export function countMoves(tally: Tally): bigint {
  let moves = 0n;
  for (const [{ price }, count] of tally) moves += price > 0 ? count : 1n;
  return moves;
}
