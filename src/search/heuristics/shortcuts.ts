// A shortcut is what can make a route cheaper than its distance says: a link, or one of a few cheap cells. Distance
// alone is then no admissible heuristic. But a route takes no shortcut, or walks to one and goes on from there. So
// Dijkstra's search, back from the goals and over the shortcuts alone, bounds the rest from each, with every walk
// bounded by a metric. The least over the goals and the shortcuts of the walk plus the rest is consistent.
//
// The search may stop at any time, since every shortcut that is left has a rest of at least the next one's.

import { lengthen } from "../../queues/grow.js";
import { distanceToRange } from "../problem/goals.js";
import type { Problem } from "../problem/problem.js";
import { Cluster } from "./clusters.js";
import type { Metric } from "./metric.js";
import { Savings } from "./savings.js";
import { Sites } from "./sites.js";

const { Left, Top, Right, Bottom, ToLeft, ToTop, ToRight, ToBottom, Weight, Discount, Size } = Cluster;

/** Settling a shortcut reads all that are left. The search stops once it has settled this many and read this many. */
const LEAST_SETTLED = 40;
const MOST_READS = 200_000;
/** This many reads take about as long as the shortest route search. */
const FEW_READS = 256;

// The shortcuts that are not settled: where each begins in `clusters`, and its rest so far.
let unsettled: Int32Array = /* @__PURE__ */ new Int32Array(0);
let tentative: Float64Array = /* @__PURE__ */ new Float64Array(0);

/** The goals and the shortcuts, with the least of one measure from each. With `isCoarse`, cheap cells become `Savings`. */
export function sitesOf(problem: Problem, clusters: Float64Array, metric: Metric, isCoarse: boolean = false): Sites {
  const { view, starts, goals } = problem;
  const sites = new Sites(view, metric);
  let count = clusters.length / Size;
  unsettled = lengthen(unsettled, count);
  tentative = lengthen(tentative, count).fill(Infinity, 0, count);
  for (let i = 0; i < count; i++) unsettled[i] = Size * i;
  sites.add(goals.left, goals.top, goals.right, goals.bottom, 0, 0);
  let next = relax(clusters, count, metric, goals.left, goals.top, goals.right, goals.bottom, 0, 0);
  // A shortcut with a greater rest could only raise the heuristic of cells that are far beyond the start.
  const far = 2 * sites.leastOfAll(starts[0].x, starts[0].y);
  const savings = isCoarse ? new Savings(far) : null;
  for (let reads = 0, settled = 0; count > 0; reads += count, settled++) {
    const rest = tentative[next];
    if ((settled >= LEAST_SETTLED && reads > MOST_READS) || (reads > FEW_READS && rest > far)) {
      sites.ceiling = rest;
      break;
    }
    const at = unsettled[next];
    unsettled[next] = unsettled[--count];
    tentative[next] = tentative[count];
    const [left, top] = [clusters[at + Left] | 0, clusters[at + Top] | 0];
    const [right, bottom] = [clusters[at + Right] | 0, clusters[at + Bottom] | 0];
    const discount = clusters[at + Discount];
    // Later sites can only lower what these give, and a greater r overstates the savings.
    if (savings !== null && discount > 0) savings.add(sites.leastOfAll(left, top), rest - discount);
    else sites.add(left, top, right, bottom, rest, discount);
    next = relax(clusters, count, metric, left, top, right, bottom, rest, discount);
  }
  sites.savings = savings;
  return sites;
}

/** Offers each unsettled shortcut the way on through this box. Returns the one with the least rest. */
function relax(
  clusters: Float64Array,
  count: number,
  metric: Metric,
  left: number,
  top: number,
  right: number,
  bottom: number,
  rest: number,
  discount: number,
): number {
  const [offsets, rests] = [unsettled, tentative];
  let next = 0;
  for (let i = 0, least = Infinity; i < count; i++) {
    const at = offsets[i];
    const across = distanceToRange(0, (clusters[at + ToLeft] | 0) - right, (clusters[at + ToRight] | 0) - left);
    const down = distanceToRange(0, (clusters[at + ToTop] | 0) - bottom, (clusters[at + ToBottom] | 0) - top);
    const total = rest + clusters[at + Weight] + Math.max(metric.walk(across, down) - discount, 0);
    if (total < rests[i]) rests[i] = total;
    if (rests[i] >= least) continue;
    least = rests[i];
    next = i;
  }
  return next;
}
