import { isTurn, type Turning } from "../../../model/turning.js";
import { Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";

// Each table is indexed by two hops, as `first << HOP_BITS | second`. One past the hops stands for a source as the first,
// and for a target as the second. Each search refills them, since a new typed array takes longer than a short search.
export const HOP_BITS = 5;

/** What the first measure adds between one hop and the next: a turn's price, a turn or a move. Infinity if forbidden. */
export const BETWEEN: Float64Array = /* @__PURE__ */ new Float64Array(1024);
/** The dominance margins: the most that coming to a cell by one hop can lose against another, whatever comes next. */
export const MARGINS: Float64Array = /* @__PURE__ */ new Float64Array(1024);
export const SECOND_BETWEEN: Float64Array = /* @__PURE__ */ new Float64Array(1024);
export const SECOND_MARGINS: Float64Array = /* @__PURE__ */ new Float64Array(1024);

/** Turns and moves are alike both ways round, so the tables serve in reverse too. */
export function fillWeights(
  { turning, needs, maxRun }: Problem,
  { hops, sourceFacing, targetFacing }: Traversal,
  measure: Measure,
  between: Float64Array,
  margins: Float64Array,
): void {
  const count = hops.length;
  const wholeRuns = (needs & Need.Runs) !== 0 && maxRun < Infinity;
  const facingAfter = (hop: number): number => (hop < count ? hops[hop].direction : sourceFacing);
  for (let last = 0; last <= count; last++) {
    for (let next = 0; next <= count; next++) {
      const turn = weightOfTurn(turning, measure, facingAfter(last), hops[next]?.direction ?? targetFacing);
      const move = measure === "moves" && next < count && (next !== last || hops[next].range === 1);
      // Under `maxRun` a state is the end of a run, so the same hop can't follow.
      between[(last << HOP_BITS) | next] = wholeRuns && next === last && next < count ? Infinity : turn + +move;
    }
  }
  // With one price for all turns, no margin is more than one turn.
  const onePrice = turning.least === turning.most && turning.most < Infinity;
  for (let a = 0; a <= count; a++) {
    for (let b = 0; b <= count; b++) {
      let most = onePrice && a !== b ? (measure === "cost" ? turning.most : 1) : 0;
      for (let next = 0; next <= count && !onePrice; next++) {
        // Where both turns are forbidden this is NaN, which is never more.
        const loss = between[(a << HOP_BITS) | next] - between[(b << HOP_BITS) | next];
        if (loss > most) most = loss;
      }
      // A flow may be asked for any heading, once the search is over.
      for (let facing = 0; facing < 8 && !onePrice && needs & Need.Reverse; facing++) {
        const [byA, byB] = [a, b].map((hop) => weightOfTurn(turning, measure, facingAfter(hop), facing));
        if (byA - byB > most) most = byA - byB;
      }
      margins[(a << HOP_BITS) | b] = most;
    }
  }
}

/** What a turn between two directions adds to a measure: Infinity where it is forbidden. */
export function weightOfTurn(turning: Turning, measure: Measure, from: number, to: number): number {
  const price = turning.price(from, to);
  return measure === "cost" || price === Infinity ? price : +(measure === "turns" && isTurn(from, to));
}
