import { isInside } from "../../../model/point.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import type { View } from "../../view/view.js";
import { PAGE, PAGE_BITS } from "../pages.js";
import type { States } from "./states.js";
import { HOP_BITS, MARGINS } from "./weights.js";

// For each hop as the search travels it: its vector, the difference that it makes to a cell, and its length.
export const DX: Int32Array = /* @__PURE__ */ new Int32Array(32);
export const DY: Int32Array = /* @__PURE__ */ new Int32Array(32);
export const SHIFTS: Int32Array = /* @__PURE__ */ new Int32Array(32);
export const LENGTHS: Float64Array = /* @__PURE__ */ new Float64Array(32);
/** For each hop out of the cell being expanded, the first measure of its successor, less what it pays on landing. */
export const READY: Float64Array = /* @__PURE__ */ new Float64Array(32);

export function fillHops({ stride }: View, { hops, sign }: Traversal): void {
  for (let hop = 0; hop < hops.length; hop++) {
    DX[hop] = sign * hops[hop].dx;
    DY[hop] = sign * hops[hop].dy;
    SHIFTS[hop] = DY[hop] * stride + DX[hop];
    LENGTHS[hop] = hops[hop].length;
  }
}

/**
 * A bit for each hop from a cell that lands inside the grid, and within the dominance margin of the best state there.
 * Most hops fail that test, and at random, so it is made with no branch.
 */
export function promisingHops({ view, movement }: Problem, states: States, cell: number): number {
  if (movement.shape !== "other") return promisingSteps(states, cell);
  const { pageTable, slots, bestHops, width } = states;
  const { x, y } = view.pointOf(cell);
  let hops = 0;
  for (let hop = 0; hop < width - 1; hop++) {
    if (!isInside(view, x + DX[hop], y + DY[hop])) continue;
    hops |= bitOf(pageTable, slots, bestHops, cell, hop);
  }
  return hops;
}

/** The same for 4 or 8 single steps, which can't pass the border of walls. Unrolled, it speeds a search by a fifth. */
function promisingSteps({ pageTable, slots, bestHops, width }: States, cell: number): number {
  const four =
    bitOf(pageTable, slots, bestHops, cell, 0) |
    bitOf(pageTable, slots, bestHops, cell, 1) |
    bitOf(pageTable, slots, bestHops, cell, 2) |
    bitOf(pageTable, slots, bestHops, cell, 3);
  if (width === 5) return four;
  return (
    four |
    bitOf(pageTable, slots, bestHops, cell, 4) |
    bitOf(pageTable, slots, bestHops, cell, 5) |
    bitOf(pageTable, slots, bestHops, cell, 6) |
    bitOf(pageTable, slots, bestHops, cell, 7)
  );
}

/** On a wall the right side of the test is -Infinity or NaN, so it fails. */
function bitOf(pageTable: Int32Array, slots: Float64Array, bestHops: Uint8Array, cell: number, hop: number): number {
  const to = (cell + SHIFTS[hop]) | 0;
  const slot = (pageTable[to >> PAGE_BITS] + (to & (PAGE - 1))) | 0;
  const total = READY[hop] + LENGTHS[hop] * slots[(slot << 1) | 1];
  return +(total < slots[slot << 1] + MARGINS[(bestHops[slot] << HOP_BITS) | hop]) << hop;
}
