// What two parallel segments have to do with each other.
import { preference } from "./crossing.js";
import { isMending, type Segment } from "./segment.js";

/** No bond. */
export const APART: number = 0;
/** If either is placed anew, both must be. */
const NEAR: number = 1;
/** They must be placed anew. */
export const HOT: number = 2;

/** Distances that spacing has made differ from it by rounding. */
const SLACK = 1.001;
/** The least saving in crossings for which two segments change places. */
const WORTH_A_SWAP = 0.9;
/** From this pass on, only what all but overlaps is moved. */
const LAST_RESORT = 4;

export function bondOf(a: Segment, b: Segment, spacing: number): number {
  if (a.wire === b.wire && Math.abs(a.k - b.k) === 2) return APART;
  if (sharesTrunk(a, b, spacing) || isFork(a, b, spacing)) return a.at !== b.at || !isMending(a.pass) ? HOT : NEAR;
  if (!conflicts(a, b, spacing)) return APART;
  const distance = Math.abs(a.at - b.at);
  if (distance < crowdedBelow(a.pass, spacing)) {
    if (a.wire.held[a.k] && b.wire.held[b.k]) return NEAR;
    const cleared = Math.min(a.oldHigh, b.oldHigh) > Math.max(a.oldLow, b.oldLow);
    return (a.isNew || b.isNew) && (!cleared || distance === 0) ? HOT : NEAR;
  }
  const lower = a.at < b.at ? a : b;
  const upper = a.at < b.at ? b : a;
  if (lower.freeHigh - upper.freeLow >= spacing && preference(lower, upper, spacing) > WORTH_A_SWAP) return HOT;
  return Math.max(a.trailLow - b.trailHigh, b.trailLow - a.trailHigh) < SLACK * spacing ? NEAR : APART;
}

export function crowdedBelow(pass: number, spacing: number): number {
  return pass < LAST_RESORT ? spacing / SLACK : spacing / 4;
}

/** A quick test that every pair with a bond passes. */
export function mayBond(a: Segment, b: Segment, spacing: number): boolean {
  const gap = SLACK * spacing;
  return (
    a.reachLow - gap <= b.reachHigh &&
    b.reachLow - gap <= a.reachHigh &&
    a.low - spacing <= b.high &&
    b.low - spacing <= a.high
  );
}

/** Whether they must lie at different places: their spans overlap, or their legs would. */
export function conflicts(a: Segment, b: Segment, spacing: number): boolean {
  if (a.wire === b.wire && Math.abs(a.k - b.k) === 2) return false;
  if (Math.min(a.sureHigh, b.sureHigh) > Math.max(a.sureLow, b.sureLow)) return true;
  const first = a.low < b.low ? a : b;
  const second = a.low < b.low ? b : a;
  const gap = second.low - first.high;
  if (gap < 0 || gap * SLACK >= spacing) return false;
  if (a.pass === 0 && !(first.wire.held[first.highLeg] && second.wire.held[second.lowLeg])) return false;
  return first.turnAt(first.highLeg) * second.turnAt(second.lowLeg) < 0;
}

/** Whether they belong to one trunk, meet, and could slide onto one line. */
function sharesTrunk(a: Segment, b: Segment, spacing: number): boolean {
  const { trunk } = a.wire.solo.request;
  if (trunk === undefined || !Object.is(trunk, b.wire.solo.request.trunk) || a.wire === b.wire) return false;
  return a.low <= b.high && b.low <= a.high && mayAlign(a, b, spacing);
}

/** Whether their lines leave one point and turn off in opposite ways, and could do so at one depth. */
export function isFork(a: Segment, b: Segment, spacing: number): boolean {
  if (a.wire.held[a.k] || b.wire.held[b.k]) return false;
  if (a.high === b.low) return a.tipAt(a.highLeg) === b.tipAt(b.lowLeg) && mayAlign(a, b, spacing);
  return b.high === a.low && b.tipAt(b.highLeg) === a.tipAt(a.lowLeg) && mayAlign(a, b, spacing);
}

function mayAlign(a: Segment, b: Segment, spacing: number): boolean {
  if (isMending(a.pass)) return a.at === b.at;
  return Math.max(a.freeLow, b.freeLow) - Math.min(a.freeHigh, b.freeHigh) < spacing;
}
