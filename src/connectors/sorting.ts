const FEW = 12;

/** A stable sort in place. Most lists here are so short that the built-in sort would spend its time setting up. */
export function sort<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  if (items.length > FEW) return items.sort(compare);
  for (let i = 1; i < items.length; i++) {
    const item = items[i];
    let at = i;
    for (; at > 0 && compare(items[at - 1], item) > 0; at--) items[at] = items[at - 1];
    items[at] = item;
  }
  return items;
}

/** Among items sorted by `at`, the index of the first past `place` in the direction `sign`, or one off that end. */
export function firstAhead(items: readonly { readonly at: number }[], place: number, sign: number): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (items[middle].at > place || (sign < 0 && items[middle].at === place)) high = middle;
    else low = middle + 1;
  }
  return sign > 0 ? low : low - 1;
}
