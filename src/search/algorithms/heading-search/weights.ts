import { isTurn, type Turning } from "../../../model/turning.js";
import { Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";

/** The tables are indexed by two hops, as `first << HOP_BITS | second`. */
export const HOP_BITS = 5;

/**
 * What one measure adds between a hop and the next. Turns and moves are alike both ways, so it serves in reverse too.
 * Each search fills these tables anew, since a new typed array would take longer than a short search.
 */
export class Weights {
  /**
   * From the last hop to the next: a turn's price, a turn or a move, and Infinity where the turn is forbidden.
   * One past the hops stands for an origin as the last, and for an end as the next.
   */
  readonly between: Float64Array = new Float64Array(1 << (2 * HOP_BITS));
  /** The most that coming to a cell by one hop can cost against coming by another, whatever comes next. */
  readonly margins: Float64Array = new Float64Array(1 << (2 * HOP_BITS));

  fill({ turning, needs }: Problem, { hops, sourceFacing, targetFacing }: Traversal, measure: Measure): void {
    const { between, margins } = this;
    const count = hops.length;
    for (let last = 0; last <= count; last++) {
      for (let next = 0; next <= count; next++) {
        const from = last < count ? hops[last].direction : sourceFacing;
        const to = next < count ? hops[next].direction : targetFacing;
        // Under limits on runs, a state is the end of a run.
        const endsRun = (needs & Need.Runs) !== 0 && next === last && next < count;
        const move = measure === "moves" && next < count && (next !== last || hops[next].range === 1);
        between[(last << HOP_BITS) | next] = endsRun ? Infinity : weightOfTurn(turning, measure, from, to) + +move;
      }
    }
    // With one price for all turns, no handicap is more than that.
    const even = turning.least === turning.most && turning.most < Infinity && (needs & Need.Runs) === 0;
    for (let a = 0; a <= count; a++) {
      for (let b = 0; b <= count; b++) {
        let most = even && a !== b ? (measure === "cost" ? turning.most : 1) : 0;
        for (let next = 0; next <= count && !even; next++) {
          // Where both turns are forbidden this is NaN, which is never more.
          const loss = between[(a << HOP_BITS) | next] - between[(b << HOP_BITS) | next];
          if (loss > most) most = loss;
        }
        // A flow is asked for any heading, once the search is over.
        for (let facing = 0; facing < 8 && !even && needs & Need.Reverse; facing++) {
          const [byA, byB] = [a, b].map((hop) =>
            weightOfTurn(turning, measure, hops[hop]?.direction ?? sourceFacing, facing),
          );
          if (byA - byB > most) most = byA - byB;
        }
        margins[(a << HOP_BITS) | b] = most;
      }
    }
  }
}

/** What a turn between two directions adds to a measure: Infinity where it is forbidden. */
export function weightOfTurn(turning: Turning, measure: Measure, from: number, to: number): number {
  const price = turning.price(from, to);
  return measure === "cost" || price === Infinity ? price : +(measure === "turns" && isTurn(from, to));
}

export const FIRST: Weights = /* @__PURE__ */ new Weights();
export const SECOND: Weights = /* @__PURE__ */ new Weights();
