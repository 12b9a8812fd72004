// Estimates on a grid with links. A route takes none, or walks to a link and goes on from its far end. Bound each walk
// as usual, and Dijkstra's search over the links bounds the rest from each. The least of all these never overstates, and
// neither a hop nor a link lowers it by more than its own measure.

import type { Links } from "../../model/links.js";
import type { Terrain } from "../../model/terrain.js";
import { type Box, bundlesOf, type Gauge } from "./bundles.js";
import { type Goals, gap } from "./goals.js";

/** The least of a measure from any cell to the goals. */
export class LinkBound {
  private readonly gauge: Gauge;
  /** The goals, then the starts of each bundle that leads to them sooner than a walk. */
  private readonly boxes: Box[] = [];
  /** For each box, the least that is left from there. */
  private readonly rests: number[] = [];

  constructor(terrain: Terrain, links: Links, { left, top, right, bottom }: Goals, gauge: Gauge) {
    this.gauge = gauge;
    const goals = { left, top, right, bottom };
    const waiting = bundlesOf(terrain, links, gauge).map((bundle) => ({ bundle, rest: Infinity }));
    for (let [box, rest] = [goals, 0]; ; ) {
      if (box === goals || !isPoint(box) || rest < this.at(box.left, box.top)) {
        this.boxes.push(box);
        this.rests.push(rest);
      }
      if (waiting.length === 0) return;
      let nearest = 0;
      for (let i = 0; i < waiting.length; i++) {
        const { to, weight } = waiting[i].bundle;
        const across = Math.max(0, to.left - box.right, box.left - to.right);
        const down = Math.max(0, to.top - box.bottom, box.top - to.bottom);
        waiting[i].rest = Math.min(waiting[i].rest, weight + gauge.walk(across, down) + rest);
        if (waiting[i].rest < waiting[nearest].rest) nearest = i;
      }
      const [next] = waiting.splice(nearest, 1);
      [box, rest] = [next.bundle.from, next.rest];
    }
  }

  at(x: number, y: number): number {
    const { boxes, rests, gauge } = this;
    let least = Infinity;
    // The rests are in rising order.
    for (let i = 0; i < boxes.length && rests[i] < least; i++) {
      const { left, top, right, bottom } = boxes[i];
      const total = rests[i] + gauge.walk(gap(x, left, right), gap(y, top, bottom));
      if (total < least) least = total;
    }
    return least;
  }
}

function isPoint({ left, top, right, bottom }: Box): boolean {
  return left === right && top === bottom;
}
