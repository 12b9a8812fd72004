// The best order of the stops, by dynamic programming over subsets (Held and Karp, 1962). A node is a stop and a facing
// there, since what the next leg costs depends on both.

import { checkScratch } from "../../model/limits.js";
import type { Point } from "../../model/point.js";
import type { Arrival, Arrivals, Legs } from "./legs.js";

interface Node {
  readonly stop: number;
  readonly source: Arrival;
}

/** The values of all legs between the nodes that can be reached. A missing entry is Infinity. */
interface LegTable {
  readonly nodes: readonly Node[];
  readonly first: readonly number[];
  readonly between: readonly (readonly number[])[];
  /** From each node to the end. */
  readonly last: readonly number[];
}

/** The stops' indexes, or null where no order has a route. With no `ends`, the tour turns to `arrive` at its last stop. */
export function bestOrder(
  legs: Legs,
  starts: readonly Arrival[],
  stops: readonly Point[],
  ends: readonly Point[],
  arrive: number,
): number[] | null {
  const table = measureLegs(legs, starts, stops, ends, arrive);
  return table && readOrder(table, fillSubsets(table, stops.length, legs.margin), stops.length);
}

/** One search from the starts, and one from each node. Null where a stop or the end is out of reach. */
function measureLegs(
  legs: Legs,
  starts: readonly Arrival[],
  stops: readonly Point[],
  ends: readonly Point[],
  arrive: number,
): LegTable | null {
  const nodes: Node[] = [];
  const nodeAt = stops.map(() => new Map<number, number>());
  const rowOf = ({ atStops }: Arrivals, indexes: readonly number[]): number[] => {
    const row: number[] = [];
    for (const [i, stop] of indexes.entries()) {
      for (const { x, y, facing, value } of atStops[i]) {
        const node = nodeAt[stop].get(facing) ?? nodes.push({ stop, source: { x, y, facing, value: 0 } }) - 1;
        nodeAt[stop].set(facing, node);
        row[node] = value;
      }
    }
    checkScratch(8 * nodes.length * (2 ** stops.length + 2 * nodes.length));
    return row;
  };
  const all = [...stops.keys()];
  const fromStarts = legs.search(starts, stops, ends);
  if (fromStarts.atStops.some(({ length }) => length === 0) || (ends.length > 0 && !fromStarts.atEnd)) return null;
  const first = rowOf(fromStarts, all);
  const [between, last]: [number[][], number[]] = [[], []];
  // The list grows as the searches find new facings.
  for (const { stop, source } of nodes) {
    const found = legs.search([source], stops.toSpliced(stop, 1), ends);
    between.push(rowOf(found, all.toSpliced(stop, 1)));
    last.push(ends.length > 0 ? (found.atEnd?.value ?? Infinity) : legs.turn(source.facing, arrive));
  }
  return { nodes, first, between, last };
}

/** For each subset of the stops and each node, the least value of passing those stops and ending at that node. */
function fillSubsets({ nodes, first, between }: LegTable, stops: number, margin: number): Float64Array {
  const count = nodes.length;
  const best = new Float64Array(count << stops).fill(Infinity);
  const nodesAt = Array.from({ length: stops }, (_, i) => [...nodes.keys()].filter((node) => nodes[node].stop === i));
  const rows = between.map((row) => Float64Array.from(nodes, (_, node) => row[node] ?? Infinity));
  for (const [node, { stop }] of nodes.entries()) best[(count << stop) + node] = first[node] ?? Infinity;

  const extend = (passed: number, value: number, row: Float64Array): void => {
    for (let left = ~passed & ((1 << stops) - 1); left !== 0; left &= left - 1) {
      const stop = 31 - Math.clz32(left & -left);
      const offset = (passed | (1 << stop)) * count;
      for (const next of nodesAt[stop])
        if (value + row[next] < best[offset + next]) best[offset + next] = value + row[next];
    }
  };
  for (let passed = 1; passed < 1 << stops; passed++) {
    for (const rivals of nodesAt) {
      let least = Infinity;
      for (const node of rivals) least = Math.min(least, best[passed * count + node]);
      if (least === Infinity) continue;
      for (const node of rivals) {
        const value = best[passed * count + node];
        if (value === least || value < least + margin) extend(passed, value, rows[node]);
      }
    }
  }
  return best;
}

/** Walks back from the end, each time to the node from which the rest is cheapest. */
function readOrder({ nodes, between, last }: LegTable, best: Float64Array, stops: number): number[] | null {
  const order: number[] = [];
  for (let passed = (1 << stops) - 1, onward = last; passed !== 0; ) {
    const totals = nodes.map((_, node) => best[passed * nodes.length + node] + onward[node]);
    const node = totals.reduce((least, total, i) => (total <= totals[least] ? i : least), 0);
    if (totals[node] === Infinity) return null;
    order.unshift(nodes[node].stop);
    passed ^= 1 << nodes[node].stop;
    onward = between.map((row) => row[node] ?? Infinity);
  }
  return order;
}
