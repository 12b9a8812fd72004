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
  const { pageTable, slots, bestHops, width } = states;
  const count = width - 1;
  const inside = movement.shape === "other" ? hopsInside(view, cell, count, movement.span) : -1;
  let hops = 0;
  for (let hop = 0; hop < count; hop++) {
    // A hop that leaves the grid reads its own cell.
    const to = (cell + (SHIFTS[hop] & ((inside << ~hop) >> 31))) | 0;
    const slot = (pageTable[to >> PAGE_BITS] + (to & (PAGE - 1))) | 0;
    const total = READY[hop] + LENGTHS[hop] * slots[(slot << 1) | 1];
    // On a wall the right side is -Infinity or NaN, so the test fails.
    hops |= +(total < slots[slot << 1] + MARGINS[(bestHops[slot] << HOP_BITS) | hop]) << hop;
  }
  return hops & inside;
}

/** A bit for each hop from a cell that lands inside the grid. A single step needs no such test, since there is a border of walls. */
function hopsInside({ stride, width, height }: View, cell: number, count: number, span: number): number {
  const y = ((cell / stride) | 0) - 1;
  const x = cell - Math.imul(y + 1, stride) - 1;
  if (x >= span && y >= span && x + span < width && y + span < height) return -1;
  let outside = 0;
  for (let hop = 0; hop < count; hop++) {
    const toX = (x + DX[hop]) | 0;
    const toY = (y + DY[hop]) | 0;
    outside |= ((toX | toY | (width - 1 - toX) | (height - 1 - toY)) >>> 31) << hop;
  }
  return ~outside;
}
