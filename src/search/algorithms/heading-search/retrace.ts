import type { Point } from "../../../model/point.js";
import type { Path } from "../../../model/route.js";
import { Backtrace, type Travel } from "../../trees/tree.js";
import { BY_LINK, type Crossings } from "./crossings.js";

/** The state at which the best route ends. `last` is its hop, or one past the hops for a route with none. */
export interface Finish {
  readonly cell: number;
  readonly last: number;
}

/** For each state: the hop of the state before it, and under limits on runs the number of hops between the two. */
export interface Ancestry {
  readonly via: Uint8Array;
  readonly lengths: Int32Array | null;
  readonly crossings: Crossings | null;
}

/** Follows the hops from a state back to its origin. `slotAt` gives a cell's place in the ancestry. */
export function retrace(
  travel: Travel,
  { via, lengths, crossings }: Ancestry,
  slotAt: (x: number, y: number) => number,
  end: Point,
  last: number,
  firstMove?: boolean,
): Path {
  const count = travel.hops.length;
  const backtrace = new Backtrace(travel, end.x, end.y, firstMove);
  for (let hop = last; backtrace.wantsMore(); ) {
    const state = slotAt(backtrace.x, backtrace.y) * count + hop;
    const crossing =
      hop === count || via[state] === BY_LINK ? crossings?.getAt(backtrace.x, backtrace.y, hop) : undefined;
    if (crossing !== undefined) {
      backtrace.cross(crossing.link);
      continue;
    }
    if (hop === count) break;
    backtrace.back(hop, lengths === null ? 1 : lengths[state]);
    hop = via[state];
  }
  return backtrace.path();
}
