import type { Hop } from "../../../model/movement.js";

// For each hop as the search travels it: the distance to the cell where it lands, and its length.
export const SHIFTS: Int32Array = /* @__PURE__ */ new Int32Array(8);
export const LENGTHS: Float64Array = /* @__PURE__ */ new Float64Array(8);
/** By a bit for each open cell of the four beside one, clockwise from the north: the hops whose flanks let them leave it. */
const PAST_FLANKS = /* @__PURE__ */ new Int32Array(16);

export function fillSteps(hops: readonly Hop[], sign: 1 | -1, stride: number): void {
  PAST_FLANKS.fill(0);
  for (let hop = 0; hop < hops.length; hop++) {
    const { direction, flanks } = hops[hop];
    const side = direction >> 1;
    for (let sides = 0; sides < 16; sides++) {
      if (((sides >> side) & 1) + ((sides >> ((side + 1) & 3)) & 1) >= flanks) PAST_FLANKS[sides] |= 1 << hop;
    }
    SHIFTS[hop] = sign * (hops[hop].dy * stride + hops[hop].dx);
    LENGTHS[hop] = hops[hop].length;
  }
}

/** A bit for each hop that walls at its flanks don't stop, in a search forward. */
export function pastFlanks(open: Uint8Array, cell: number, stride: number): number {
  return PAST_FLANKS[open[cell - stride] | (open[cell + 1] << 1) | (open[cell + stride] << 2) | (open[cell - 1] << 3)];
}

// Most steps out of a cell improve nothing, and at random. So each function here tests them all with no branch, and
// gives a bit for each step that would have the best score where it lands. They are written out because V8 checks a
// typed array again in every round of a loop.

/** Where each step pays for the cell that it lands on. */
export function improvingSteps(
  best: Float64Array,
  costs: Float64Array,
  cell: number,
  count: number,
  score: number,
): number {
  let to = (cell + SHIFTS[0]) | 0;
  let hops = +(score + LENGTHS[0] * costs[to] < best[to]);
  to = (cell + SHIFTS[1]) | 0;
  hops |= +(score + LENGTHS[1] * costs[to] < best[to]) << 1;
  to = (cell + SHIFTS[2]) | 0;
  hops |= +(score + LENGTHS[2] * costs[to] < best[to]) << 2;
  to = (cell + SHIFTS[3]) | 0;
  hops |= +(score + LENGTHS[3] * costs[to] < best[to]) << 3;
  if (count === 4) return hops;
  to = (cell + SHIFTS[4]) | 0;
  hops |= +(score + LENGTHS[4] * costs[to] < best[to]) << 4;
  to = (cell + SHIFTS[5]) | 0;
  hops |= +(score + LENGTHS[5] * costs[to] < best[to]) << 5;
  to = (cell + SHIFTS[6]) | 0;
  hops |= +(score + LENGTHS[6] * costs[to] < best[to]) << 6;
  to = (cell + SHIFTS[7]) | 0;
  return hops | (+(score + LENGTHS[7] * costs[to] < best[to]) << 7);
}

/** Where all pay the same cost: on plain ground, and in reverse, where a step pays for the cell that it leaves. */
export function improvingStepsAt(best: Float64Array, cost: number, cell: number, count: number, score: number): number {
  const hops = fourStepsAt(best, cost, cell, 0, score);
  return count === 4 ? hops : hops | (fourStepsAt(best, cost, cell, 4, score) << 4);
}

function fourStepsAt(best: Float64Array, cost: number, cell: number, first: number, score: number): number {
  let hops = +(score + LENGTHS[first] * cost < best[(cell + SHIFTS[first]) | 0]);
  hops |= +(score + LENGTHS[first + 1] * cost < best[(cell + SHIFTS[first + 1]) | 0]) << 1;
  hops |= +(score + LENGTHS[first + 2] * cost < best[(cell + SHIFTS[first + 2]) | 0]) << 2;
  return hops | (+(score + LENGTHS[first + 3] * cost < best[(cell + SHIFTS[first + 3]) | 0]) << 3);
}
