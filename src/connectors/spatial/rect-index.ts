import { meets, type Rect } from "../rect.js";
import { HilbertTree } from "./hilbert-tree.js";
import type { Placed, Visitor } from "./types.js";
import { UniformGrid } from "./uniform-grid.js";

/** Between these, the index is built anew once the edits outnumber its items. */
const EDITS = { least: 6, most: 64 };

/**
 * Finds the items near a rectangle, whatever their sizes. A grid answers where the items are spread evenly and the
 * area is small, and a tree otherwise. The items added since they were built are in a short list.
 * The order of its answers depends on history, so nothing may rely on it.
 */
export class RectIndex<Item extends Placed> {
  private built: Item[] = [];
  private grid: UniformGrid<Item> | undefined = undefined;
  private tree: HilbertTree<Item> | undefined = undefined;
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
    const gatherer = new Gatherer<Item>(most);
    this.visit([rect[0] - gap, rect[1] - gap, rect[2] + gap, rect[3] + gap], gatherer);
    return gatherer.found;
  }

  visit(area: Rect, visitor: Visitor<Item>): void {
    if (this.edits > Math.min(EDITS.most, EDITS.least + this.built.length)) this.rebuild();
    const { recent } = this;
    for (let i = 0; i < recent.length; i++) {
      if (meets(recent[i].rect, area, 0) && !recent[i].gone) visitor.visit(recent[i], area);
    }
    if (this.built.length === 0 || this.grid?.visit(area, visitor)) return;
    this.tree ??= new HilbertTree(this.built);
    this.tree.visit(area, visitor);
  }

  private rebuild(): void {
    this.built = this.built.concat(this.recent).filter((item) => !item.gone);
    this.grid = UniformGrid.of(this.built);
    this.tree = undefined;
    this.recent = [];
    this.edits = 0;
  }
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
