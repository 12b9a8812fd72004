// Finds the best order in two passes. The first lets the piece leave each stop in any direction for free, which takes one
// search for each stop and gives lower bounds. Its best order, followed with the true facings, gives an upper bound.
// A leg is of use only if the best tour through it is within that bound in the first pass. The second pass measures
// those legs for each facing. They are few and short, so its searches end early.

import { COST_TOLERANCE, checkScratch, TIE } from "../../model/limits.js";
import type { Point } from "../../model/point.js";
import { FREE } from "../../model/turning.js";
import { bestThrough, fillSubsets, type LegTable, readOrder } from "./held-karp.js";
import { type Arrival, type Arrivals, follow, type Legs } from "./legs.js";

/** All the points are open. With no `ends`, the tour ends at its last stop. */
export interface Trip {
  readonly legs: Legs;
  readonly starts: readonly Arrival[];
  readonly stops: readonly Point[];
  readonly ends: readonly Point[];
  readonly arrive: number;
  readonly isByCost: boolean;
}

/** Which legs a pass measures, and the facing with which it leaves a stop. */
interface Pass {
  mayBegin(stop: number): boolean;
  mayFollow(stop: number, next: number): boolean;
  mayEnd(stop: number): boolean;
  facingAfter(arrival: Arrival): number;
}

const EVERY_LEG: Pass = {
  mayBegin: () => true,
  mayFollow: (stop, next) => stop !== next,
  mayEnd: () => true,
  facingAfter: ({ facing }) => facing,
};

/** The stops' indexes, or null where no order has a route. */
export function bestOrder(trip: Trip): number[] | null {
  const { legs, starts, stops, ends } = trip;
  const fromStarts = legs.search(starts, stops, ends);
  if (fromStarts.atStops.some(({ length }) => length === 0) || (ends.length > 0 && !fromStarts.atEnd)) return null;
  const orderBy = (pass: Pass): number[] | null => {
    const table = measureLegs(trip, fromStarts, pass);
    return readOrder(table, fillSubsets(table, stops.length), stops.length);
  };
  // Among turns alone, those at the stops are too large a share for the bounds to rule out many legs.
  if (legs.margin === 0 || !trip.isByCost) return orderBy(EVERY_LEG);

  const relaxed = measureLegs(trip, fromStarts, { ...EVERY_LEG, facingAfter: () => FREE });
  const subsets = fillSubsets(relaxed, stops.length);
  const likely = readOrder(relaxed, subsets, stops.length);
  if (likely === null) return null;
  const inOrder = likely.map((stop) => stops[stop]);
  const upper = follow(legs, starts, inOrder, ends.length > 0 ? ends : inOrder.slice(-1))?.value ?? Infinity;
  const { first, between, last } = bestThrough(relaxed, subsets);
  if (upper <= Math.min(...last) * TIE) return likely;
  const isOfUse = (lower: number): boolean => lower < Infinity && lower <= upper * (1 + COST_TOLERANCE);
  return orderBy({
    mayBegin: (stop) => isOfUse(first[stop]),
    mayFollow: (stop, next) => isOfUse(between[stop][next]),
    mayEnd: (stop) => isOfUse(last[stop]),
    facingAfter: EVERY_LEG.facingAfter,
  });
}

/** One search from each node. The nodes are numbered as they are found, so in the first pass as the stops are. */
function measureLegs({ legs, stops, ends, arrive }: Trip, fromStarts: Arrivals, pass: Pass): LegTable {
  const nodes: number[] = [];
  const sources: Arrival[] = [];
  const nodeAt = stops.map(() => new Map<number, number>());
  const rowOf = (indexes: readonly number[], atStops: Arrivals["atStops"]): number[] => {
    const row: number[] = [];
    for (const [i, stop] of indexes.entries()) {
      for (const arrival of atStops[i]) {
        const facing = pass.facingAfter(arrival);
        const node = nodeAt[stop].get(facing) ?? nodes.push(stop) - 1;
        nodeAt[stop].set(facing, node);
        sources[node] ??= { ...stops[stop], facing, value: 0 };
        row[node] = Math.min(row[node] ?? Infinity, arrival.value);
      }
    }
    checkScratch(8 * nodes.length * (2 ** stops.length + 2 * nodes.length));
    return row;
  };
  const all = [...stops.keys()];
  const beginnings = all.filter(pass.mayBegin);
  const first = rowOf(
    beginnings,
    beginnings.map((stop) => fromStarts.atStops[stop]),
  );
  const [between, last]: [number[][], number[]] = [[], []];
  // The list grows as the searches find new facings.
  for (const [node, stop] of nodes.entries()) {
    const nexts = all.filter((next) => pass.mayFollow(stop, next));
    const targets = nexts.map((next) => stops[next]);
    const { atStops, atEnd } = legs.search([sources[node]], targets, pass.mayEnd(stop) ? ends : []);
    between.push(rowOf(nexts, atStops));
    last.push(ends.length > 0 ? (atEnd?.value ?? Infinity) : legs.turn(sources[node].facing, arrive));
  }
  return { nodes, first, between, last };
}
