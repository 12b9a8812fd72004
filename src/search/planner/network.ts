import type { Hop, Movement } from "../../model/movement.js";
import type { Terrain } from "../../model/terrain.js";
import type { Turning } from "../../model/turning.js";
import { bothWays } from "../view/hops.js";

/**
 * The graph on which landmarks measure. It is a planner's own made simpler, so that no route is shorter than its
 * distances, and so that they are the same both ways: every hop may be taken backward, and exits are ignored.
 *
 * A node is a cell and an axis. Where turns have a price, a 4-way piece has two axes and an 8-way one has four, and
 * it pays the least price to change between them. Otherwise there is one axis, and turns are free.
 */
export class Network {
  readonly axes: number;
  /** Those along the first axis come first. */
  readonly hops: readonly Hop[];
  /** For each of the piece's directions, its axis. */
  readonly axisOf: Uint8Array;
  readonly turnPrice: number;
  readonly movement: Movement;

  constructor(movement: Movement, turning: Turning) {
    const hops = bothWays(movement.hops);
    const priced = movement.shape !== "other" && turning.least > 0;
    const count = priced ? hops.length / 2 : 1;
    const axisOf = Uint8Array.from(movement.directions, (_, direction) => ((direction & 3) * count) >> 2);
    this.movement = movement;
    this.turnPrice = priced ? turning.least : 0;
    this.axisOf = axisOf;
    this.axes = count;
    this.hops = hops.sort((a, b) => axisOf[a.direction] - axisOf[b.direction]);
  }
}

/**
 * What a hop between two cells weighs, the same both ways. A hop costs at least this, plus half the cost of the cell
 * where it lands, less half that of the cell it leaves. Along a route those halves cancel, but for the two at its ends.
 */
export function weightOf({ costs }: Terrain, length: number, one: number, other: number): number {
  if (costs === null) return length;
  const a = costs[one];
  const b = costs[other];
  return (length - 1) * Math.min(a, b) + (a + b) / 2;
}
