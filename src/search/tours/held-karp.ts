// The best order of the stops, by dynamic programming over their subsets (Held and Karp, 1962). A subset has a bit for
// each stop. A stop may have several nodes, one for each facing there, since what the next leg costs depends on it.

/** The values of the legs between nodes. A missing entry is Infinity. */
export interface LegTable {
  /** The stop of each node. */
  readonly nodes: readonly number[];
  /** From the start to each node. */
  readonly first: readonly number[];
  readonly between: readonly (readonly number[])[];
  /** From each node to the end. */
  readonly last: readonly number[];
}

/** For each subset of the stops and each node, the least value of passing those stops and ending at that node. */
export function fillSubsets({ nodes, first, between }: LegTable, stops: number): Float64Array {
  const count = nodes.length;
  const best = new Float64Array(count << stops).fill(Infinity);
  const into = nodes.map((_, node) => {
    const sources = Int32Array.from(nodes.keys()).filter((source) => between[source][node] < Infinity);
    return { sources, values: Float64Array.from(sources, (source) => between[source][node]) };
  });
  for (const [node, stop] of nodes.entries()) best[(count << stop) + node] = first[node] ?? Infinity;
  const fill = (passed: number): void => {
    for (let node = 0; node < count; node++) {
      const before = passed ^ (1 << nodes[node]);
      if (before > passed || before === 0) continue;
      const { sources, values } = into[node];
      let least = Infinity;
      for (let i = 0; i < sources.length; i++) {
        const value = best[before * count + sources[i]] + values[i];
        if (value < least) least = value;
      }
      best[passed * count + node] = least;
    }
  };
  for (let passed = 1; passed < 1 << stops; passed++) fill(passed);
  return best;
}

/** Walks back from the end, each time to the node from which the rest is cheapest. */
export function readOrder({ nodes, between, last }: LegTable, best: Float64Array, stops: number): number[] | null {
  const order: number[] = [];
  for (let passed = (1 << stops) - 1, onward = last; passed !== 0; ) {
    const totals = nodes.map((_, node) => best[passed * nodes.length + node] + onward[node]);
    const node = totals.reduce((least, total, i) => (total <= totals[least] ? i : least), 0);
    if (totals[node] === Infinity) return null;
    order.unshift(nodes[node]);
    passed ^= 1 << nodes[node];
    onward = between.map((row) => row[node] ?? Infinity);
  }
  return order;
}

/**
 * For a table with one node for each stop: the same table, with each leg's value replaced by that of the best tour that
 * takes the leg. `forward` is what `fillSubsets` gave for it.
 */
export function bestThrough({ nodes, first, between, last }: LegTable, forward: Float64Array): LegTable {
  const count = nodes.length;
  const all = (1 << count) - 1;
  const transposed = nodes.map((to) => nodes.map((from) => between[from][to] ?? Infinity));
  const backward = fillSubsets({ nodes, first: last, between: transposed, last: first }, count);
  const around = nodes.map(() => new Float64Array(count).fill(Infinity));
  const splitAt = (passed: number): void => {
    for (let from = 0; from < count; from++) {
      const before = forward[passed * count + from];
      const row = around[from];
      for (let to = 0; before < Infinity && to < count; to++) {
        const value = before + backward[(all ^ passed) * count + to];
        if (value < row[to]) row[to] = value;
      }
    }
  };
  for (let passed = 1; passed < all; passed++) splitAt(passed);
  return {
    nodes,
    first: nodes.map((stop) => first[stop] + backward[all * count + stop]),
    between: nodes.map((from) => nodes.map((to) => around[from][to] + transposed[to][from])),
    last: nodes.map((stop) => forward[all * count + stop] + last[stop]),
  };
}
