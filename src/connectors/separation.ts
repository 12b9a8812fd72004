import type { Rules } from "./input.js";
import { order } from "./ordering.js";
import { clamp } from "./rect.js";
import { Segment } from "./segment.js";
import type { Wire } from "./wire.js";

/** A pass on one axis stretches the segments of the other, which can then overlap anew. */
const MOST_PASSES = 8;
/** After this many rounds of shrinking, a gap is too thin to be told from none. */
const MOST_SHRINKS = 32;

/** Moves a bundle's parallel segments apart. Each keeps its side of the others, so that moving adds no crossing. */
export function separate(bundle: readonly Wire[], { margin, spacing }: Rules): void {
  for (const wire of bundle) wire.path = { axis: wire.ideal.axis, stops: [...wire.ideal.stops] };
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const segments = segmentsAlong(1 - (pass & 1), bundle);
    const moved = spread(segments, spacing, Math.max(margin, spacing), pass);
    if (!moved && pass > 0) break;
  }
}

function segmentsAlong(axis: number, bundle: readonly Wire[]): Segment[] {
  const segments: Segment[] = [];
  for (const wire of bundle) {
    const { stops } = wire.path;
    for (let k = wire.path.axis === axis ? 1 : 2; k < stops.length - 1; k += 2) {
      if (stops[k - 1] !== stops[k + 1]) segments.push(new Segment(wire, k));
    }
  }
  return segments.sort((a, b) => a.at - b.at || a.low - b.low);
}

/** One pass over parallel segments, sorted by their place. Tells whether any moved. */
function spread(segments: Segment[], spacing: number, clearance: number, pass: number): boolean {
  const stacked = orderStacks(segments, clearance);
  // Later passes are only for overlaps that the first two made.
  if (pass > 1 && !stacked) return false;
  if (!linkNeighbours(segments, spacing, pass)) return false;
  const involved = segments.filter((segment) => segment.involved);
  for (const segment of involved) {
    segment.measure(clearance);
    segment.gap = spacing;
  }
  for (let round = 0; !makeRoom(involved, spacing, round); ) round++;
  return place(involved, spacing);
}

/** Orders, in place, each chain of segments that lie on one line and meet. Tells whether there was any. */
function orderStacks(segments: Segment[], clearance: number): boolean {
  let any = false;
  for (let first = 0, end = 1; first < segments.length; first = end++) {
    let { at, high } = segments[first];
    for (; end < segments.length && segments[end].at === at && segments[end].low <= high; end++) {
      high = Math.max(high, segments[end].high);
    }
    if (end - first === 1) continue;
    const stack = segments.slice(first, end);
    for (const segment of stack) segment.measure(clearance);
    for (const [i, segment] of order(stack).entries()) segments[first + i] = segment;
    any = true;
  }
  return any;
}

/** Notes which segments could run into which. Tells whether any two are too close. */
function linkNeighbours(segments: readonly Segment[], spacing: number, pass: number): boolean {
  let widest = 0;
  for (const { wire } of segments) widest = Math.max(widest, wire.leeway);
  // After the first pass on an axis, a segment may be at one end of its leeway and move to the other.
  const window = (pass > 1 ? 4 : 2) * widest + spacing;
  let crowded = false;
  for (let i = 1; i < segments.length; i++) {
    const segment = segments[i];
    for (let j = i - 1; j >= 0 && segment.at - segments[j].at < window; j--) {
      const other = segments[j];
      const shared = segment.shared(other);
      // Branches that part back to back stay in line, since spreading their stems will take them apart.
      if (shared < 0 || (shared === 0 && pass === 0 && other.at === segment.at)) continue;
      segment.lower.push(other);
      segment.involved = other.involved = true;
      crowded ||= other.wire !== segment.wire && segment.at - other.at < spacing;
      // All that lies beyond a segment with a span as wide is held off by that one.
      if (other.low < segment.low && other.high > segment.high && other.wire !== segment.wire && !other.isFixed())
        break;
    }
  }
  return crowded;
}

function gapBetween(low: Segment, high: Segment, spacing: number): number {
  // Two segments of one line keep some distance, or the step between them would vanish or turn over.
  if (low.wire === high.wire) return Math.min(high.at - low.at, spacing / 2);
  return low.isFixed() && high.isFixed() ? 0 : Math.min(low.gap, high.gap);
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
function place(segments: readonly Segment[], spacing: number): boolean {
  for (const segment of segments) {
    segment.raised = segment.lowered = clamp(segment.at, segment.floor, segment.ceiling);
    for (const other of segment.lower) {
      segment.raised = Math.max(segment.raised, other.raised + gapBetween(other, segment, spacing));
    }
  }
  let moved = false;
  for (let i = segments.length - 1; i >= 0; i--) {
    const segment = segments[i];
    for (const other of segment.lower) {
      other.lowered = Math.min(other.lowered, segment.lowered - gapBetween(other, segment, spacing));
    }
    const at = clamp((segment.raised + segment.lowered) / 2, segment.least, segment.most);
    segment.wire.path.stops[segment.k] = at;
    moved ||= at !== segment.at;
  }
  return moved;
}
