/** Past this many, items are left to the garbage collector. */
const MOST_KEPT = 2 ** 14;

/** Objects that every search uses anew, since making them would cost more than using them. */
export class Stock<Item> {
  private readonly items: Item[] = [];
  private readonly make: () => Item;
  private used: number = 0;

  constructor(make: () => Item) {
    this.make = make;
  }

  /** It holds whatever its last user left in it. */
  take(): Item {
    const { items } = this;
    if (this.used < items.length) return items[this.used++];
    const item = this.make();
    if (items.length < MOST_KEPT) this.used = items.push(item);
    return item;
  }

  /** Takes back all that it has given. */
  recall(): void {
    this.used = 0;
  }
}
