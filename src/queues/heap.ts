import { grow, MOST_KEPT } from "./grow.js";

/** A binary heap of integers, least key first. */
export class Heap {
  size: number = 0;
  private items: Int32Array = new Int32Array(64);
  private keys: Float64Array = new Float64Array(64);

  /** Empties it, if that frees much memory. */
  release(): void {
    if (this.keys.length <= MOST_KEPT) return;
    this.size = 0;
    this.items = new Int32Array(64);
    this.keys = new Float64Array(64);
  }

  leastKey(): number {
    return this.size === 0 ? Infinity : this.keys[0];
  }

  push(item: number, key: number): void {
    if (this.size === this.items.length) {
      this.keys = grow(this.keys);
      this.items = grow(this.items);
    }
    const { items, keys } = this;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && key <= keys[parent]; parent = (at - 1) >> 1) {
      items[at] = items[parent];
      keys[at] = keys[parent];
      at = parent;
    }
    items[at] = item;
    keys[at] = key;
  }

  /** The heap must not be empty. */
  pop(): number {
    const { items, keys } = this;
    const least = items[0];
    const last = --this.size;
    const key = keys[last];
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      // `child + 1` is at most `last`, and the key there is the one being placed, which ends the loop.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      items[at] = items[child];
      keys[at] = keys[child];
      at = child;
    }
    items[at] = items[last];
    keys[at] = key;
    return least;
  }
}
