// A shortcut is what can make a route cheaper than its distance says: a link, or one of a few cheap cells. Distance
// alone is then no admissible heuristic. But a route takes no shortcut, or walks to one and goes on from there. So
// Dijkstra's search, back from the goals and over the shortcuts alone, bounds the rest from each, with every walk
// bounded by a metric. The least over the shortcuts of the walk plus the rest is consistent.
//
// The search may stop at any time, since every shortcut that is left has a rest of at least the next one's.

import { lengthen } from "../../queues/grow.js";
import { distanceToRange } from "../problem/goals.js";
import type { Problem } from "../problem/problem.js";
import { Cluster } from "./clusters.js";
import type { Metric } from "./metric.js";

const { Left, Top, Right, Bottom, ToLeft, ToTop, ToRight, ToBottom, Weight, Discount, Size } = Cluster;

/** Each link that is kept adds to the time of every call of `lower`, and each that is settled reads every shortcut. */
const MOST_LINKS_KEPT = 24;
const MOST_LINKS_SETTLED = 40;
/** This many reads of shortcuts take about as long as the shortest search. */
const FEW_READS = 256;
/** As a shortcut's rest: it is settled. It fails every comparison. */
const SETTLED = Number.NaN;

/** The rest from each shortcut, while the search runs. */
let tentative: Float64Array = /* @__PURE__ */ new Float64Array(0);

/** The least of one measure from any cell to the goals, by way of a shortcut. */
export class Shortcuts {
  private readonly metric: Metric;
  /** The box around the starts of each shortcut that is kept: left, top, right and bottom. */
  private readonly boxes: number[] = [];
  /** For each box, its rest and its discount. The rests are in rising order. */
  private readonly rests: number[] = [];
  /** The least rest of any shortcut that is not settled. */
  private ceiling: number = Infinity;

  constructor({ starts: [start], goals }: Problem, clusters: Float64Array, metric: Metric) {
    this.metric = metric;
    const count = clusters.length / Size;
    const from = (x: number, y: number): number =>
      this.lower(x, y, metric.walk(goals.columnsFrom(x), goals.rowsFrom(y)));
    tentative = lengthen(tentative, count).fill(Infinity, 0, count);
    let next = this.relax(clusters, goals.left, goals.top, goals.right, goals.bottom, 0, 0);
    // A shortcut with a greater rest could only raise the heuristic of cells that are far beyond the start.
    const far = 2 * from(start.x, start.y);
    for (let reads = 0, kept = 0, settled = 0; next >= 0; reads += count) {
      const rest = tentative[next];
      if (settled === MOST_LINKS_SETTLED || kept === MOST_LINKS_KEPT || (reads > FEW_READS && rest > far)) {
        this.ceiling = rest;
        return;
      }
      tentative[next] = SETTLED;
      const at = Size * next;
      const [left, top] = [clusters[at + Left] | 0, clusters[at + Top] | 0];
      const [right, bottom] = [clusters[at + Right] | 0, clusters[at + Bottom] | 0];
      const discount = clusters[at + Discount];
      const isLink = discount === 0;
      settled += +isLink;
      if (!isLink || left < right || top < bottom || rest < from(left, top)) {
        kept += +isLink;
        this.boxes.push(left, top, right, bottom);
        this.rests.push(rest, discount);
      }
      next = this.relax(clusters, left, top, right, bottom, rest, discount);
    }
  }

  /** The lesser of `direct`, which bounds the routes that take no shortcut, and the bound on those that do. */
  lower(x: number, y: number, direct: number): number {
    const { boxes, rests, metric } = this;
    let least = Math.min(direct, this.ceiling);
    for (let i = 0; i < rests.length && rests[i] < least; i += 2) {
      const across = distanceToRange(x, boxes[2 * i], boxes[2 * i + 2]);
      const walk = metric.walk(across, distanceToRange(y, boxes[2 * i + 1], boxes[2 * i + 3])) - rests[i + 1];
      const total = rests[i] + Math.max(walk, 0);
      if (total < least) least = total;
    }
    return least;
  }

  /** Offers each unsettled shortcut the way on through this box. Returns the one with the least rest, or -1. */
  private relax(
    clusters: Float64Array,
    left: number,
    top: number,
    right: number,
    bottom: number,
    rest: number,
    discount: number,
  ): number {
    const rests = tentative;
    let next = -1;
    for (let i = 0, at = 0, least = Infinity; at < clusters.length; i++, at += Size) {
      const ready = rest + clusters[at + Weight];
      if (ready < rests[i]) {
        const across = distanceToRange(0, (clusters[at + ToLeft] | 0) - right, (clusters[at + ToRight] | 0) - left);
        const down = distanceToRange(0, (clusters[at + ToTop] | 0) - bottom, (clusters[at + ToBottom] | 0) - top);
        const walk = this.metric.walk(across, down) - discount;
        const total = ready + Math.max(walk, 0);
        if (total < rests[i]) rests[i] = total;
      }
      if (!(rests[i] < least)) continue;
      least = rests[i];
      next = i;
    }
    return next;
  }
}
