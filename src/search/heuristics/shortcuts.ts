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

// The shortcuts that are not settled. Each has where it begins in `clusters` and the box around its ends, and then its
// weight and its rest so far.
const WORDS = 5;
let unsettled: Int32Array = /* @__PURE__ */ new Int32Array(0);
let tentative: Float64Array = /* @__PURE__ */ new Float64Array(0);

/** The goals and the shortcuts, with the least of one measure from each. With `isCoarse`, cheap cells become `Savings`. */
export function sitesOf(problem: Problem, clusters: Float64Array, metric: Metric, isCoarse: boolean = false): Sites {
  const { view, starts, goals } = problem;
  const sites = new Sites(view, metric);
  let count = clusters.length / Size;
  unsettled = lengthen(unsettled, WORDS * count);
  tentative = lengthen(tentative, 2 * count);
  for (let i = 0, at = 0; i < count; i++, at += Size) {
    unsettled[WORDS * i] = at;
    unsettled[WORDS * i + 1] = clusters[at + ToLeft];
    unsettled[WORDS * i + 2] = clusters[at + ToTop];
    unsettled[WORDS * i + 3] = clusters[at + ToRight];
    unsettled[WORDS * i + 4] = clusters[at + ToBottom];
    tentative[2 * i] = clusters[at + Weight];
    tentative[2 * i + 1] = Infinity;
  }
  sites.add(goals.left, goals.top, goals.right, goals.bottom, 0, 0);
  let next = relax(count, metric, goals.left, goals.top, goals.right, goals.bottom, 0, 0);
  // A shortcut with a greater rest could only raise the heuristic of cells that are far beyond the start.
  const far = 2 * sites.leastOfAll(starts[0].x, starts[0].y);
  const savings = isCoarse ? new Savings(far) : null;
  for (let reads = 0, settled = 0; count > 0; reads += count, settled++) {
    const rest = tentative[2 * next + 1];
    if ((settled >= LEAST_SETTLED && reads > MOST_READS) || (reads > FEW_READS && rest > far)) {
      sites.ceiling = rest;
      break;
    }
    const at = unsettled[WORDS * next];
    count--;
    for (let word = 0; word < WORDS; word++) unsettled[WORDS * next + word] = unsettled[WORDS * count + word];
    for (let word = 0; word < 2; word++) tentative[2 * next + word] = tentative[2 * count + word];
    const left = clusters[at + Left] | 0;
    const top = clusters[at + Top] | 0;
    const right = clusters[at + Right] | 0;
    const bottom = clusters[at + Bottom] | 0;
    const discount = clusters[at + Discount];
    // Later sites can only lower what these give, and a greater r overstates the savings.
    if (savings !== null && discount > 0) savings.add(sites.leastOfAll(left, top), rest - discount);
    // A lone link that is no better than the way from its start so far gives no cell less.
    else if (discount > 0 || left < right || top < bottom || rest < sites.leastOfAll(left, top))
      sites.add(left, top, right, bottom, rest, discount);
    next = relax(count, metric, left, top, right, bottom, rest, discount);
  }
  sites.savings = savings;
  return sites;
}

/** Offers each unsettled shortcut the way on through this box. Returns the one with the least rest. */
function relax(
  count: number,
  metric: Metric,
  left: number,
  top: number,
  right: number,
  bottom: number,
  rest: number,
  discount: number,
): number {
  const boxes = unsettled;
  const rests = tentative;
  let next = 0;
  for (let i = 0, at = 0, least = Infinity; i < count; i++, at = (at + WORDS) | 0) {
    const across = distanceToRange(0, (boxes[at + 1] - right) | 0, (boxes[at + 3] - left) | 0);
    const down = distanceToRange(0, (boxes[at + 2] - bottom) | 0, (boxes[at + 4] - top) | 0);
    const walk = metric.walk(across, down) - discount;
    const total = rest + rests[i << 1] + 0.5 * (walk + Math.abs(walk));
    let known = rests[(i << 1) | 1];
    if (total < known) known = rests[(i << 1) | 1] = total;
    if (known >= least) continue;
    least = known;
    next = i;
  }
  return next;
}
