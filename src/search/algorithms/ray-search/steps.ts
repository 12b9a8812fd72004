import type { Hop } from "../../../model/movement.js";

/** For each hop as the search travels it: the distance to the cell where it lands, and its length. */
export const STEPS: { readonly shifts: Int32Array; readonly lengths: Float64Array } = {
  shifts: /* @__PURE__ */ new Int32Array(8),
  lengths: /* @__PURE__ */ new Float64Array(8),
};
const { shifts: SHIFTS, lengths: LENGTHS } = STEPS;

export function fillSteps(hops: readonly Hop[], sign: 1 | -1, stride: number): void {
  for (let hop = 0; hop < hops.length; hop++) {
    SHIFTS[hop] = sign * (hops[hop].dy * stride + hops[hop].dx);
    LENGTHS[hop] = hops[hop].length;
  }
}

// Most steps out of a cell improve nothing, and at random. So each function here sifts them with no branch, to a bit for
// each step that would be the best where it lands. They are written out because V8 checks a typed array again in every
// round of a loop.

/** Forward, where a step pays for the cell that it lands on. */
export function improvingSteps(values: Float64Array, cell: number, count: number, cost: number): number {
  let at = (cell + SHIFTS[0]) << 1;
  let hops = +(cost + LENGTHS[0] * values[at | 1] < values[at]);
  at = (cell + SHIFTS[1]) << 1;
  hops |= +(cost + LENGTHS[1] * values[at | 1] < values[at]) << 1;
  at = (cell + SHIFTS[2]) << 1;
  hops |= +(cost + LENGTHS[2] * values[at | 1] < values[at]) << 2;
  at = (cell + SHIFTS[3]) << 1;
  hops |= +(cost + LENGTHS[3] * values[at | 1] < values[at]) << 3;
  if (count === 4) return hops;
  at = (cell + SHIFTS[4]) << 1;
  hops |= +(cost + LENGTHS[4] * values[at | 1] < values[at]) << 4;
  at = (cell + SHIFTS[5]) << 1;
  hops |= +(cost + LENGTHS[5] * values[at | 1] < values[at]) << 5;
  at = (cell + SHIFTS[6]) << 1;
  hops |= +(cost + LENGTHS[6] * values[at | 1] < values[at]) << 6;
  at = (cell + SHIFTS[7]) << 1;
  return hops | (+(cost + LENGTHS[7] * values[at | 1] < values[at]) << 7);
}

/** In reverse, where it pays `leaving`. */
export function improvingStepsBack(
  values: Float64Array,
  cell: number,
  count: number,
  cost: number,
  leaving: number,
): number {
  let hops = +(cost + LENGTHS[0] * leaving < values[(cell + SHIFTS[0]) << 1]);
  hops |= +(cost + LENGTHS[1] * leaving < values[(cell + SHIFTS[1]) << 1]) << 1;
  hops |= +(cost + LENGTHS[2] * leaving < values[(cell + SHIFTS[2]) << 1]) << 2;
  hops |= +(cost + LENGTHS[3] * leaving < values[(cell + SHIFTS[3]) << 1]) << 3;
  if (count === 4) return hops;
  hops |= +(cost + LENGTHS[4] * leaving < values[(cell + SHIFTS[4]) << 1]) << 4;
  hops |= +(cost + LENGTHS[5] * leaving < values[(cell + SHIFTS[5]) << 1]) << 5;
  hops |= +(cost + LENGTHS[6] * leaving < values[(cell + SHIFTS[6]) << 1]) << 6;
  return hops | (+(cost + LENGTHS[7] * leaving < values[(cell + SHIFTS[7]) << 1]) << 7);
}
