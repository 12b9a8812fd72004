import type { Hop, Movement } from "../../model/movement.js";
import type { Terrain } from "../../model/terrain.js";
import type { Turning } from "../../model/turning.js";
import { bothWays } from "../view/hops.js";

/**
 * The graph on which landmarks measure. It is a planner's own made simpler, so that no route is shorter than its
 * distances, and so that they are the same both ways: every hop may be taken backward, and exits are ignored.
 * It has no links, and a planner uses no landmark while its grid has any.
 *
 * A node is a cell and an axis. Where turns have a price, a 4-way piece has two axes and an 8-way one has four, and
 * it pays the least price to change between them. Otherwise there is one axis, and turns are free.
 */
export class LandmarkGraph {
  readonly axes: number;
  /** Those along the first axis come first. */
  readonly hops: readonly Hop[];
  /** For each of the piece's directions, its axis. */
  readonly axisOf: Uint8Array;
  readonly turnPrice: number;
  /** See `weightOf`. It is a half, unless some hop is shorter than 1. */
  readonly share: number;
  readonly movement: Movement;

  constructor(movement: Movement, turning: Turning) {
    const hops = bothWays(movement.hops);
    const priced = movement.shape !== "other" && turning.least > 0;
    const count = priced ? hops.length / 2 : 1;
    const axisOf = Uint8Array.from(movement.directions, (_, direction) => ((direction & 3) * count) >> 2);
    this.movement = movement;
    this.share = Math.min(1, ...hops.map(({ length }) => length)) / 2;
    this.turnPrice = priced ? turning.least : 0;
    this.axisOf = axisOf;
    this.axes = count;
    this.hops = hops.sort((a, b) => axisOf[a.direction] - axisOf[b.direction]);
  }

  /**
   * What a hop between two cells weighs, the same both ways. A hop costs at least this, plus a share of the cost of the
   * cell where it lands, less that share of the one it leaves. Along a route those cancel, but for the two at its ends.
   */
  weightOf({ costs }: Terrain, length: number, one: number, other: number): number {
    if (costs === null) return length;
    return (length - 2 * this.share) * Math.min(costs[one], costs[other]) + this.share * (costs[one] + costs[other]);
  }
}
