import type { Rules } from "./input.js";
import { order } from "./ordering.js";
import { clamp } from "./rect.js";
import { Segment } from "./segment.js";
import { pathBefore, record, type Strand, type Wire } from "./wire.js";

/** Upright segments first, then level ones, and so on: a pass stretches the other axis's segments, which can overlap anew. */
export const PASSES: number = 6;
/** After this many rounds of shrinking, a gap is too thin to be told from none. */
const MOST_SHRINKS = 32;

/**
 * One pass of moving a bundle's segments apart. Each keeps its side of the others, so that moving adds no crossing.
 * The wires that it leaves elsewhere than it did last time are added to `moved`.
 */
export function separate(strands: readonly Strand[], pass: number, { margin, spacing }: Rules, moved: Wire[]): void {
  const segments = strands.map(({ wire, k }) => new Segment(wire, pathBefore(wire, pass), k));
  if (segments.length > 1) spread(sorted(segments), spacing, Math.max(margin, spacing), pass);
  for (const { wire, k, placed } of segments) if (record(wire, k, pass, placed)) moved.push(wire);
}

/** By level, and on each level from the low end. A segment of no length is left out. */
function sorted(all: readonly Segment[]): Segment[] {
  const segments = all.filter(({ low, high }) => low < high).sort((a, b) => a.at - b.at);
  for (let i = 1; i < segments.length; i++) {
    const { at, wire } = segments[i];
    const { level } = segments[i - 1];
    if (at - level <= wire.surroundings.ends.rounding) segments[i].level = level;
  }
  return segments.sort((a, b) => a.level - b.level || a.low - b.low);
}

function spread(segments: Segment[], spacing: number, clearance: number, pass: number): void {
  orderStacks(segments, clearance);
  // The last passes are only for overlaps that the others made.
  if (linkNeighbours(segments, spacing, clearance, pass) > (pass > 2 ? 0.25 : 0.999) * spacing) return;
  const involved = segments.filter((segment) => segment.involved);
  for (const segment of involved) {
    segment.measure(clearance);
    segment.gap = spacing;
  }
  let round = 0;
  while (!makeRoom(involved, spacing, round)) round++;
  place(involved, spacing);
}

/** Orders, in place, each chain of segments that lie on one line and meet. */
function orderStacks(segments: Segment[], clearance: number): void {
  for (let first = 0, end = 1; first < segments.length; first = end++) {
    let { level, high } = segments[first];
    for (; end < segments.length && segments[end].level === level && segments[end].low <= high; end++) {
      high = Math.max(high, segments[end].high);
    }
    if (end - first === 1) continue;
    const stack = segments.slice(first, end);
    for (const segment of stack) segment.measure(clearance);
    for (const [i, segment] of order(stack).entries()) segments[first + i] = segment;
  }
}

/** Notes which segments could run into which. Gives the least distance between two of different lines. */
function linkNeighbours(segments: readonly Segment[], spacing: number, clearance: number, pass: number): number {
  let widest = 0;
  for (const { wire } of segments) widest = Math.max(widest, wire.leeway);
  // After the first pass on an axis, a segment may be at one end of its leeway and move to the other.
  const window = (pass > 1 ? 4 : 2) * widest + spacing;
  let closest = Infinity;
  for (let i = 1; i < segments.length; i++) {
    const segment = segments[i];
    // A nearer segment that can move holds off the farther ones behind it. That keeps the lists short.
    let screen = segment;
    for (let j = i - 1; j >= 0 && segment.at - segments[j].at < window; j--) {
      const other = segments[j];
      const shared = segment.shared(other);
      // Two lines whose spans only touch turn onto one track there, and the next pass will take them apart.
      if (shared < 0 || (shared === 0 && pass === 0 && other.wire !== segment.wire)) continue;
      if (segment.measured && other.measured && segment.isFixed() && other.isFixed()) continue;
      if (shared > 0 && screen !== segment && screens(screen, segment, other)) continue;
      segment.lower.push(other);
      segment.involved = other.involved = true;
      if (other.wire === segment.wire) continue;
      closest = Math.min(closest, segment.at - other.at);
      if (segment.lower.length > 2) other.measure(clearance);
      if (!other.isFixed() && (screen === segment || shared > segment.shared(screen))) screen = other;
    }
  }
  return closest;
}

/** Whether a segment between two of different lines covers all the span that they share. */
function screens(screen: Segment, segment: Segment, other: Segment): boolean {
  if (other.wire === segment.wire || other.wire === screen.wire) return false;
  return screen.low <= Math.max(segment.low, other.low) && screen.high >= Math.min(segment.high, other.high);
}

function gapBetween(low: Segment, high: Segment, spacing: number): number {
  const gap = Math.min(low.gap, high.gap);
  // Two segments of one line keep some distance, or the step between them would vanish or turn over.
  if (low.wire === high.wire) return Math.min(high.at - low.at, spacing / 2) * Math.max(gap / spacing, 0.25);
  return low.isFixed() && high.isFixed() ? 0 : gap;
}

/** Works out each segment's floor and ceiling. Where they cross, it gives up margin and then spacing, and says so. */
function makeRoom(segments: readonly Segment[], spacing: number, round: number): boolean {
  for (const segment of segments) {
    segment.floor = segment.least;
    segment.ceiling = segment.most;
    for (const other of segment.lower) {
      segment.floor = Math.max(segment.floor, other.floor + gapBetween(other, segment, spacing));
    }
  }
  let fits = true;
  for (let i = segments.length - 1; i >= 0; i--) {
    const segment = segments[i];
    for (const other of segment.lower) {
      other.ceiling = Math.min(other.ceiling, segment.ceiling - gapBetween(other, segment, spacing));
    }
    if (segment.floor - segment.ceiling <= segment.wire.surroundings.ends.hair || segment.isFixed()) continue;
    fits = false;
    segment.least = segment.hardLeast;
    segment.most = segment.hardMost;
    if (round > 0) segment.gap *= round === MOST_SHRINKS ? 0 : round <= 12 ? 0.85 : 0.5;
  }
  // With no gaps the segments fit where they are.
  return fits || round > MOST_SHRINKS;
}

/** Spreading every crowd one way satisfies all gaps, and so does the other way. So does their mean, which is centred. */
function place(segments: readonly Segment[], spacing: number): void {
  for (const segment of segments) {
    segment.raised = segment.lowered = clamp(segment.at, segment.floor, segment.ceiling);
    for (const other of segment.lower) {
      segment.raised = Math.max(segment.raised, other.raised + gapBetween(other, segment, spacing));
    }
  }
  for (let i = segments.length - 1; i >= 0; i--) {
    const segment = segments[i];
    for (const other of segment.lower) {
      other.lowered = Math.min(other.lowered, segment.lowered - gapBetween(other, segment, spacing));
    }
    segment.placed = clamp((segment.raised + segment.lowered) / 2, segment.least, segment.most);
  }
}
