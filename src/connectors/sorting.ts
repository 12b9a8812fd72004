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

/** The numbers from 0 up to a count. */
export function indexes(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}

/** Sorts indexes by their keys, stably and in place. It is a bucket sort, so spread keys take linear time. */
export function sortByKey(order: Int32Array, keys: ArrayLike<number>): Int32Array {
  const count = order.length;
  if (count > 2 * FEW && !distribute(order, keys)) return order;
  for (let i = 1; i < count; i++) {
    const item = order[i];
    const key = keys[item];
    let at = i;
    for (; at > 0 && keys[order[at - 1]] > key; at--) order[at] = order[at - 1];
    order[at] = item;
  }
  return order;
}

/** Leaves disorder only within small buckets. Tells whether any may be left. */
function distribute(order: Int32Array, keys: ArrayLike<number>): boolean {
  const count = order.length;
  let least = Infinity;
  let most = -Infinity;
  let isSorted = true;
  for (let i = 0; i < count; i++) {
    const key = keys[order[i]];
    if (key < most) isSorted = false;
    if (key < least) least = key;
    if (key > most) most = key;
  }
  if (isSorted) return false;
  const scale = (count - 1) / (most - least);
  if (!(scale > 0 && scale < Infinity)) {
    order.sort((a, b) => keys[a] - keys[b]);
    return false;
  }
  const ends = new Int32Array(2 * count + 1);
  const given = ends.subarray(count + 1);
  given.set(order);
  for (let i = 0; i < count; i++) ends[(((keys[given[i]] - least) * scale) | 0) + 1]++;
  for (let i = 1; i < count; i++) ends[i] += ends[i - 1];
  for (let i = 0; i < count; i++) order[ends[((keys[given[i]] - least) * scale) | 0]++] = given[i];
  for (let i = 0, first = 0; i < count; first = ends[i++]) {
    if (ends[i] - first > 4 * FEW) distribute(order.subarray(first, ends[i]), keys);
  }
  return true;
}
