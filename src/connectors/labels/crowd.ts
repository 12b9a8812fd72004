import type { Rect } from "../rect.js";
import { NO_GAPS, type Row, type Slider } from "./slider.js";

/** A leaf holds one item, and any other node has two halves. */
export interface Node<Item> extends Row {
  readonly item: Item | undefined;
  readonly halves: Node<Item>[];
  parent: Node<Item> | undefined;
  count: number;
  /** The second half holds the greater centres on this axis. `split` is twice the centre that parts them. */
  axis: number;
  split: number;
}

/** No half holds more than this share of a node's items, which bounds the depth. */
const BALANCE = 0.8;
/** All leaves share this. */
const NO_HALVES: never[] = [];

/**
 * Rectangles that come and go, in a k-d tree that rebuilds a part once it is lopsided (a scapegoat tree: Galperin and
 * Rivest, 1993). Each node knows when its items stand in an unbroken row, so a slider passes thousands in one step.
 */
export class Crowd<Item extends { readonly rect: Rect }> {
  private root: Node<Item> | undefined;

  constructor(items: readonly Item[] = []) {
    if (items.length > 0) this.root = build(items.map(leafOf));
  }

  /** The item's rectangle must not change until it is removed, by the leaf that this returns. */
  add(item: Item): Node<Item> {
    const leaf = leafOf(item);
    let node = this.root;
    if (node === undefined) {
      this.root = leaf;
      return leaf;
    }
    while (node.item === undefined) {
      const [first, second]: Node<Item>[] = node.halves;
      const lead: number = centreOf(leaf, node.axis) - node.split || first.count - second.count;
      node = lead > 0 ? second : first;
      if (node.count > 3 && node.count + 1 > BALANCE * (first.count + second.count + 1)) {
        node = node.parent as Node<Item>;
        break;
      }
    }
    const { parent } = node;
    this.replace(parent, node, build(leavesOf(node, [leaf])));
    return leaf;
  }

  remove(leaf: Node<Item>): void {
    const { parent } = leaf;
    if (parent === undefined) this.root = undefined;
    else this.replace(parent.parent, parent, parent.halves[parent.halves[0] === leaf ? 1 : 0]);
  }

  /** Up to `most` of the items that overlap a rectangle by more than `slack`. */
  overlapping(rect: Rect, slack: number, most: number): Item[] {
    const found: Item[] = [];
    if (this.root) gather(this.root, rect, slack, most, found);
    return found;
  }

  /** Moves the slider past items that it overlaps, and never past a free place. If it stays, it overlaps none. */
  push(slider: Slider): void {
    if (this.root) push(this.root, slider);
  }

  private replace(parent: Node<Item> | undefined, old: Node<Item>, node: Node<Item>): void {
    node.parent = parent;
    if (parent === undefined) this.root = node;
    else parent.halves[parent.halves[0] === old ? 0 : 1] = node;
    for (let above = parent; above; above = above.parent) refit(above);
  }
}

function nodeOf<Item>(item: Item | undefined, rect: Rect, core: Rect, halves: Node<Item>[]): Node<Item> {
  const gaps = item === undefined ? [-Infinity, -Infinity] : NO_GAPS;
  return { item, rect, core, gaps, halves, parent: undefined, count: 1, axis: 0, split: 0.5 };
}

function leafOf<Item extends { readonly rect: Rect }>(item: Item): Node<Item> {
  return nodeOf(item, item.rect, item.rect, NO_HALVES);
}

function centreOf({ rect }: Node<unknown>, axis: number): number {
  return rect[axis] + rect[axis + 2];
}

function leavesOf<Item>(node: Node<Item>, leaves: Node<Item>[]): Node<Item>[] {
  if (node.item !== undefined) leaves.push(node);
  for (const half of node.halves) leavesOf(half, leaves);
  return leaves;
}

function build<Item>(leaves: Node<Item>[]): Node<Item> {
  if (leaves.length === 1) return leaves[0];
  const axis = spreadOf(leaves, 0) >= spreadOf(leaves, 1) ? 0 : 1;
  const high = leaves.sort((a, b) => centreOf(a, axis) - centreOf(b, axis)).splice(leaves.length >> 1);
  const split = centreOf(high[0], axis);
  const node = nodeOf(undefined, [0.5, 0, 0, 0], [0.5, 0, 0, 0], [build(leaves), build(high)]);
  node.axis = axis;
  node.split = split;
  for (const half of node.halves) half.parent = node;
  refit(node);
  return node;
}

function spreadOf(leaves: readonly Node<unknown>[], axis: number): number {
  let least = Infinity;
  let most = -Infinity;
  for (const leaf of leaves) {
    least = Math.min(least, centreOf(leaf, axis));
    most = Math.max(most, centreOf(leaf, axis));
  }
  return most - least;
}

function refit(node: Node<unknown>): void {
  const a = node.halves[0];
  const b = node.halves[1];
  node.count = a.count + b.count;
  for (let low = 0, high = 2; low < 2; low++, high++) {
    node.rect[low] = Math.min(a.rect[low], b.rect[low]);
    node.rect[high] = Math.max(a.rect[high], b.rect[high]);
    node.core[low] = Math.max(a.core[low], b.core[low]);
    node.core[high] = Math.min(a.core[high], b.core[high]);
    node.gaps[low] = Math.max(a.gaps[low], b.gaps[low], a.rect[low] - b.rect[high], b.rect[low] - a.rect[high]);
  }
}

function gather<Item>(node: Node<Item>, area: Rect, slack: number, most: number, found: Item[]): void {
  const { rect } = node;
  if (found.length >= most || rect[0] + slack >= area[2] || rect[2] - slack <= area[0]) return;
  if (rect[1] + slack >= area[3] || rect[3] - slack <= area[1]) return;
  if (node.item !== undefined) found.push(node.item);
  else {
    gather(node.halves[0], area, slack, most, found);
    gather(node.halves[1], area, slack, most, found);
  }
}

function push(node: Node<unknown>, slider: Slider): void {
  if (!slider.isHeldBy(node.rect) || slider.pass(node)) return;
  push(node.halves[slider.sign > 0 ? 0 : 1], slider);
  push(node.halves[slider.sign > 0 ? 1 : 0], slider);
}
