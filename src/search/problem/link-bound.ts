// Estimates on a grid with links. A route takes none, or walks to a link and goes on from its far end. Bound each walk
// as usual, and Dijkstra's search back from the goals, over the links, bounds the rest from each. It may stop at any
// time, since every link that is left has a rest of at least the next. The least of all these never overstates, and
// neither a hop nor a link lowers it by more than its own measure.

import type { Links } from "../../model/links.js";
import { lengthen } from "../../queues/grow.js";
import { Bundle, bundlesOf, type Gauge } from "./bundles.js";
import { gap } from "./goals.js";
import type { Problem } from "./problem.js";

const { Left, Top, Right, Bottom, ToLeft, ToTop, ToRight, ToBottom, Weight, Size } = Bundle;

/** Each box adds to the time of every estimate, and each step reads every bundle. */
const MOST_BOXES = 24;
const MOST_STEPS = 40;
/** As a bundle's rest: it has been taken. It fails every comparison. */
const TAKEN = Number.NaN;

let waiting: Float64Array = /* @__PURE__ */ new Float64Array(0);

/** The least of a measure from any cell to the goals. */
export class LinkBound {
  private readonly gauge: Gauge;
  /** The goals, then the starts of each bundle that leads to them sooner than a walk: left, top, right and bottom. */
  private readonly boxes: number[] = [];
  /** For each box, the least that is left from there. They are in rising order. */
  private readonly rests: number[] = [];
  /** The least rest of any bundle that has not been taken. */
  private ceiling: number = Infinity;

  constructor({ view, starts: [start], goals }: Problem, links: Links, gauge: Gauge) {
    this.gauge = gauge;
    const bundles = bundlesOf(view.terrain, links, gauge);
    const count = bundles.length / Size;
    waiting = lengthen(waiting, count).fill(Infinity, 0, count);
    this.add(bundles, goals.left, goals.top, goals.right, goals.bottom, 0);
    for (let step = 0; step < count; step++) {
      const next = placeOfLeast(waiting, count);
      const rest = waiting[next];
      // Far past the start's own bound, it could only raise those of cells that are further off.
      if (step === MOST_STEPS || this.rests.length === MOST_BOXES || rest > 2 * this.at(start.x, start.y)) {
        this.ceiling = rest;
        return;
      }
      waiting[next] = TAKEN;
      const [left, top, right, bottom] = [Left, Top, Right, Bottom].map((side) => bundles[Size * next + side] | 0);
      if (left < right || top < bottom || rest < this.at(left, top)) this.add(bundles, left, top, right, bottom, rest);
    }
  }

  at(x: number, y: number): number {
    const { boxes, rests, gauge } = this;
    let least = this.ceiling;
    for (let i = 0; i < rests.length && rests[i] < least; i++) {
      const across = gap(x, boxes[4 * i], boxes[4 * i + 2]);
      const total = rests[i] + gauge.walk(across, gap(y, boxes[4 * i + 1], boxes[4 * i + 3]));
      if (total < least) least = total;
    }
    return least;
  }

  /** Keeps a box, and offers each waiting bundle the way through it. */
  private add(bundles: Float64Array, left: number, top: number, right: number, bottom: number, rest: number): void {
    const { gauge } = this;
    const rests = waiting;
    this.boxes.push(left, top, right, bottom);
    this.rests.push(rest);
    for (let i = 0, at = 0; at < bundles.length; i++, at += Size) {
      const ready = rest + bundles[at + Weight];
      if (!(ready < rests[i])) continue;
      const across = apart(left, right, bundles[at + ToLeft] | 0, bundles[at + ToRight] | 0);
      const total = ready + gauge.walk(across, apart(top, bottom, bundles[at + ToTop] | 0, bundles[at + ToBottom] | 0));
      if (total < rests[i]) rests[i] = total;
    }
  }
}

function placeOfLeast(values: Float64Array, count: number): number {
  let place = -1;
  for (let i = 0, least = Infinity; i < count; i++) {
    if (!(values[i] < least)) continue;
    least = values[i];
    place = i;
  }
  return place;
}

/** The gap between two ranges. */
function apart(least: number, most: number, otherLeast: number, otherMost: number): number {
  return gap(0, otherLeast - most, otherMost - least);
}
