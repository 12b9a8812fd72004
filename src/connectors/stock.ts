/** Past this many, items are left to the garbage collector. */
const MOST_KEPT = 2 ** 14;

/** Objects that are used anew each time, since making them would cost more than using them. */
export class Stock<Item> {
  private readonly items: Item[] = [];
  private readonly make: () => Item;
  private readonly most: number;
  private used: number = 0;

  /** With a `most` above the default, call `shrink` when the work is done. */
  constructor(make: () => Item, most: number = MOST_KEPT) {
    this.most = most;
    this.make = make;
  }

  /** It holds whatever its last user left in it. */
  take(): Item {
    const { items } = this;
    if (this.used < items.length) return items[this.used++];
    const item = this.make();
    if (items.length < this.most) this.used = items.push(item);
    return item;
  }

  /** Takes back all that it has given, and calls `release` on each. */
  recall(release?: (item: Item) => void): void {
    if (release) for (let i = 0; i < this.used; i++) release(this.items[i]);
    this.used = 0;
  }

  /** Call this only after `recall`. */
  shrink(): void {
    if (this.items.length > MOST_KEPT) this.items.length = MOST_KEPT;
  }
}
