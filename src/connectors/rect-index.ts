import { cover, emptyRect, meets, type Rect } from "./rect.js";

/** An item of a `RectIndex`. Its rectangle must not change while it is in one. */
export interface Placed {
  readonly rect: Rect;
  /** Set by `remove`. An item that has gone never comes back. */
  gone: boolean;
}

interface Branch<Item> {
  readonly rect: Rect;
  readonly items: readonly Item[];
  readonly halves: readonly Branch<Item>[];
}

const LEAF_SIZE = 8;
const MOST_EDITS = 64;

/**
 * Finds the items near a rectangle, whatever their sizes. It is a tree of bounding rectangles, and a short list of
 * the items added since the tree was built. The order of its answers depends on history, so nothing may rely on it.
 */
export class RectIndex<Item extends Placed> {
  private built: Item[] = [];
  private root: Branch<Item> = branch([]);
  private recent: Item[] = [];
  private edits: number = 0;

  add(item: Item): void {
    this.recent.push(item);
    this.edits++;
  }

  remove(item: Item): void {
    item.gone = true;
    // Edits with no query between them must not pile up for ever.
    if (++this.edits > 4 * this.built.length + 1024) this.rebuild();
  }

  /** It may stop once it has more than `most`. */
  near(rect: Rect, gap: number, most: number = Infinity): Item[] {
    if (this.edits > Math.min(MOST_EDITS, LEAF_SIZE + this.built.length)) this.rebuild();
    const found: Item[] = [];
    pick(this.recent, rect, gap, found);
    descend(this.root, rect, gap, found, most);
    return found;
  }

  private rebuild(): void {
    this.built = this.built.concat(this.recent).filter((item) => !item.gone);
    this.root = branch(this.built);
    this.recent = [];
    this.edits = 0;
  }
}

function branch<Item extends Placed>(items: readonly Item[]): Branch<Item> {
  const rect = emptyRect();
  for (const item of items) cover(rect, item.rect);
  if (items.length <= LEAF_SIZE) return { rect, items, halves: [] };
  const axis = rect[2] - rect[0] > rect[3] - rect[1] ? 0 : 1;
  let sum = 0;
  for (const item of items) sum += item.rect[axis] + item.rect[axis + 2];
  let low: Item[] = [];
  let high: Item[] = [];
  for (const item of items) (item.rect[axis] + item.rect[axis + 2] < sum / items.length ? low : high).push(item);
  // The mean is quick to find, but only the median bounds the tree's depth.
  if (8 * Math.min(low.length, high.length) < items.length) {
    low = [...items].sort((a, b) => a.rect[axis] - b.rect[axis]);
    high = low.splice(items.length >> 1);
  }
  return { rect, items: [], halves: [branch(low), branch(high)] };
}

function descend<Item extends Placed>(from: Branch<Item>, rect: Rect, gap: number, found: Item[], most: number): void {
  if (!meets(from.rect, rect, gap) || found.length > most) return;
  if (from.halves.length === 0) pick(from.items, rect, gap, found);
  else for (const half of from.halves) descend(half, rect, gap, found, most);
}

function pick<Item extends Placed>(items: readonly Item[], rect: Rect, gap: number, found: Item[]): void {
  for (const item of items) if (meets(item.rect, rect, gap) && !item.gone) found.push(item);
}
