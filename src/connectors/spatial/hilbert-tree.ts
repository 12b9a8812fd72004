import type { Rect } from "../rect.js";
import { indexes, sortByKey } from "../sorting.js";
import type { Placed, Visitor } from "./types.js";

const FAN_OUT = 8;

/** A packed Hilbert R-tree (Kamel and Faloutsos, 1993), which suits items of any sizes and places. */
export class HilbertTree<Item extends Placed> {
  private readonly items: readonly Item[];
  /** The rectangle of each node, level by level. The children of node n start at `FAN_OUT * (n + 1)`, and the root is -1. */
  private readonly rects: Float64Array;
  /** The node of the first item. */
  private readonly firstLeaf: number;
  private readonly stack: number[] = [0];

  constructor(given: readonly Item[]) {
    const items = alongCurve(given);
    let firstLeaf = 0;
    for (let room = FAN_OUT; room < items.length; room *= FAN_OUT) firstLeaf += room;
    // NaN meets nothing, not even an infinite area.
    const rects = new Float64Array(4 * (firstLeaf + items.length + FAN_OUT)).fill(Number.NaN);
    for (let i = 0; i < items.length; i++) {
      for (let edge = 0; edge < 4; edge++) rects[4 * (firstLeaf + i) + edge] = items[i].rect[edge];
    }
    for (let node = firstLeaf + items.length - 1; node >= FAN_OUT; node--) {
      const parent = Math.floor(node / FAN_OUT) - 1;
      for (let edge = 0; edge < 4; edge++) {
        const own = rects[4 * node + edge];
        const old = rects[4 * parent + edge];
        if (Number.isNaN(old) || (edge < 2 ? own < old : own > old)) rects[4 * parent + edge] = own;
      }
    }
    this.items = items;
    this.rects = rects;
    this.firstLeaf = firstLeaf;
  }

  visit(area: Rect, visitor: Visitor<Item>): void {
    const { rects, items, firstLeaf, stack } = this;
    for (let first = 0, depth = 0; ; first = stack[--depth]) {
      for (let met = childrenMeeting(rects, first, area); met !== 0; met &= met - 1) {
        const node = first + 31 - Math.clz32(met & -met);
        if (node < firstLeaf) stack[depth++] = FAN_OUT * (node + 1);
        else if (area[0] < Infinity && !items[node - firstLeaf].gone) visitor.visit(items[node - firstLeaf], area);
      }
      if (depth === 0) return;
    }
  }
}

/** A bit for each of the children from node `first` on that meets an area. It takes no branch that could be mispredicted. */
function childrenMeeting(rects: Float64Array, first: number, area: Rect): number {
  const left = area[0];
  const top = area[1];
  const right = area[2];
  const bottom = area[3];
  let met = 0;
  for (let i = 0, at = 4 * first; i < FAN_OUT; i++, at += 4) {
    met |=
      (+(rects[at] <= right) & +(rects[at + 1] <= bottom) & +(rects[at + 2] >= left) & +(rects[at + 3] >= top)) << i;
  }
  return met;
}

/** In order along a Hilbert curve. It runs through the ranks of the centres, so a far item doesn't crowd the rest. */
function alongCurve<Item extends Placed>(items: readonly Item[]): readonly Item[] {
  const count = items.length;
  if (count <= FAN_OUT) return items;
  const bits = Math.min(15, 32 - Math.clz32(count));
  const keys = new Float64Array(count);
  const [columns, rows] = [0, 1].map((axis) => {
    for (let i = 0; i < count; i++) keys[i] = items[i].rect[axis] + items[i].rect[axis + 2];
    const sorted = sortByKey(indexes(count), keys);
    const ranks = new Int32Array(count);
    for (let first = 0, end = 0; first < count; ) {
      while (end < count && keys[sorted[end]] === keys[sorted[first]]) end++;
      for (const rank = ((first + end) * 2 ** (bits - 1)) / count; first < end; first++) ranks[sorted[first]] = rank;
    }
    return ranks;
  });
  for (let i = 0; i < count; i++) keys[i] = hilbertIndex(columns[i], rows[i], bits);
  const sorted = sortByKey(indexes(count), keys);
  return items.map((_, i) => items[sorted[i]]);
}

function hilbertIndex(column: number, row: number, bits: number): number {
  let index = 0;
  for (let bit = bits - 1, x = column, y = row; bit >= 0; bit--) {
    const isRight = (x >> bit) & 1;
    const isLow = (y >> bit) & 1;
    index = (index << 2) | ((3 * isRight) ^ isLow);
    // In the upper quadrants the curve is mirrored in a diagonal: the axes swap, and on the right they also reverse.
    const change = (isLow - 1) & (x ^ y ^ -isRight);
    x ^= change;
    y ^= change;
  }
  return index;
}
