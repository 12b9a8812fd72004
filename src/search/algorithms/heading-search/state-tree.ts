import type { Path } from "../../../model/route.js";
import { Footprint } from "../../trees/footprint.js";
import type { Tree } from "../../trees/tree.js";
import type { View } from "../../view/view.js";
import { type Course, retrace } from "./course.js";
import { PAGE, type States } from "./states.js";

/** What a flood by headings keeps: each cell's best value and hop, and a byte for each of its states. */
export class StateTree implements Tree {
  readonly footprint: Footprint;
  private readonly course: Pick<Course, "hops" | "way">;
  private readonly values: Float64Array;
  private readonly bestHops: Uint8Array;
  private readonly via: Uint8Array;

  constructor(view: View, { hops, way }: Course, states: States) {
    const { slots, bestHops, via, used } = states;
    const count = hops.length;
    const isReached = (slot: number): boolean => Math.abs(slots[2 * slot]) < Infinity;
    // The first and last cells that a page has in each row are enough to bound it.
    const edges: number[] = [];
    for (const [index, page] of used.entries()) {
      for (let i = 0, slot = (index + 1) * PAGE; i < PAGE; i++, slot++) {
        const isInner = i > 0 && i < PAGE - 1 && isReached(slot - 1) && isReached(slot + 1);
        if (isReached(slot) && !isInner) edges.push(page * PAGE + i);
      }
    }
    const footprint = Footprint.around(view, edges);
    this.footprint = footprint;
    this.course = { hops, way };
    this.values = new Float64Array(footprint.size).fill(Infinity);
    this.bestHops = new Uint8Array(footprint.size);
    this.via = new Uint8Array(footprint.size * count);
    for (const [index, page] of used.entries()) {
      for (let i = 0, slot = (index + 1) * PAGE, place = -1; i < PAGE; i++, slot++) {
        if (!isReached(slot)) {
          place = -1;
          continue;
        }
        if (place++ < 0) {
          const { x, y } = view.pointOf(page * PAGE + i);
          place = footprint.placeOf(x, y);
        }
        this.values[place] = slots[2 * slot];
        this.bestHops[place] = bestHops[slot];
        for (let hop = 0; hop < count; hop++) this.via[place * count + hop] = via[slot * count + hop];
      }
    }
  }

  valueAt(place: number): number {
    return this.values[place];
  }

  pathTo(x: number, y: number): Path {
    const { footprint, course, via } = this;
    const before = (x: number, y: number, hop: number): number =>
      via[footprint.placeOf(x, y) * course.hops.length + hop];
    return retrace(course, { x, y }, this.bestHops[footprint.placeOf(x, y)], before);
  }
}
