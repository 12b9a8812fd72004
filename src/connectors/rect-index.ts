import { cover, emptyRect, meets, type Rect } from "./rect.js";

/** An item of a `RectIndex`. Its rectangle must not change while it is in one. */
export interface Placed {
  readonly rect: Rect;
  /** Set by `remove`. An item that has gone never comes back. */
  gone: boolean;
}

/** Looks at the items that meet an area. It may shrink the area as it goes, or empty it to stop. */
export interface Visitor<Item> {
  visit(item: Item, area: Rect): void;
}

const LEAF_SIZE = 6;
const MOST_EDITS = 64;
/** A branch's rectangle, the index of its first item or else of its second half, and the number of its items. */
const STRIDE = 6;

/**
 * Finds the items near a rectangle, whatever their sizes. It is a tree of bounding rectangles, and a short list of
 * the items added since the tree was built. The order of its answers depends on history, so nothing may rely on it.
 */
export class RectIndex<Item extends Placed> {
  private built: Item[] = [];
  /** Each branch is followed by its first half. */
  private branches: number[] = [];
  /** The items' rectangles, side by side. */
  private rects: number[] = [];
  private recent: Item[] = [];
  private edits: number = 0;
  private readonly stack: number[] = [];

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
    const gatherer = new Gatherer<Item>(most);
    this.visit([rect[0] - gap, rect[1] - gap, rect[2] + gap, rect[3] + gap], gatherer);
    return gatherer.found;
  }

  visit(area: Rect, visitor: Visitor<Item>): void {
    if (this.edits > Math.min(MOST_EDITS, LEAF_SIZE + this.built.length)) this.rebuild();
    const { branches, rects, built, stack, recent } = this;
    for (let i = 0; i < recent.length; i++) {
      if (meets(recent[i].rect, area, 0) && !recent[i].gone) visitor.visit(recent[i], area);
    }
    if (built.length === 0) return;
    for (let at = 0, depth = 0; ; at = stack[--depth]) {
      while (meetsAt(branches, at, area)) {
        const next = branches[at + 4] | 0;
        const end = next + (branches[at + 5] | 0);
        if (end === next) {
          stack[depth++] = next;
          at += STRIDE;
          continue;
        }
        for (let i = next; i < end; i++) {
          if (meetsAt(rects, 4 * i, area) && !built[i].gone) visitor.visit(built[i], area);
        }
        break;
      }
      if (depth === 0) return;
    }
  }

  private rebuild(): void {
    this.built = this.built.concat(this.recent).filter((item) => !item.gone);
    this.branches = fractions();
    if (this.built.length > 0) this.branch(0, this.built.length);
    this.rects = fractions();
    for (const { rect } of this.built) this.rects.push(rect[0], rect[1], rect[2], rect[3]);
    this.recent = [];
    this.edits = 0;
  }

  private branch(first: number, end: number): void {
    const { built, branches } = this;
    const rect = emptyRect();
    for (let i = first; i < end; i++) cover(rect, built[i].rect);
    const at = branches.length;
    const count = end - first;
    branches.push(rect[0], rect[1], rect[2], rect[3], first, count > LEAF_SIZE ? 0 : count);
    if (count <= LEAF_SIZE) return;
    // The split goes by centres, here doubled, since long rectangles would hide which way they are spread.
    let [left, top, right, bottom, sumX, sumY] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0];
    for (let i = first; i < end; i++) {
      const x = built[i].rect[0] + built[i].rect[2];
      const y = built[i].rect[1] + built[i].rect[3];
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      sumX += x;
      sumY += y;
    }
    const axis = right - left > bottom - top ? 0 : 1;
    const sum = axis === 0 ? sumX : sumY;
    let middle = first;
    for (let i = first; i < end; i++) {
      const item = built[i];
      if (item.rect[axis] + item.rect[axis + 2] >= sum / count) continue;
      built[i] = built[middle];
      built[middle++] = item;
    }
    // The mean is quick to find, but only the median bounds the tree's depth.
    if (8 * Math.min(middle - first, end - middle) < count) {
      const sorted = built.slice(first, end).sort((a, b) => a.rect[axis] - b.rect[axis]);
      for (let i = 0; i < count; i++) built[first + i] = sorted[i];
      middle = first + (count >> 1);
    }
    this.branch(first, middle);
    branches[at + 4] = branches.length;
    this.branch(middle, end);
  }
}

function meetsAt(rects: readonly number[], at: number, area: Rect): boolean {
  return (
    (+(rects[at] <= area[2]) &
      +(rects[at + 2] >= area[0]) &
      +(rects[at + 1] <= area[3]) &
      +(rects[at + 3] >= area[1])) >
    0
  );
}

/** An empty array that is stored as one of fractions from the start, so that compiled code sees only that kind. */
function fractions(): number[] {
  return [0.5].slice(1);
}

class Gatherer<Item> implements Visitor<Item> {
  readonly found: Item[] = [];
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  visit(item: Item, area: Rect): void {
    if (this.found.push(item) > this.most) area[0] = Infinity;
  }
}
