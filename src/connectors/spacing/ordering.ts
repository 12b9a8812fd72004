import { conflicts } from "./bonds.js";
import { preference, SLIGHT } from "./crossing.js";
import { orderCrowd } from "./crowd.js";
import { Order, type Rail } from "./rail.js";

/** Weights, in crossings: of an order that can't be, one that takes a margin, and one that leaves less than the spacing. */
const IMPOSSIBLE = 2 ** 20;
const TRESPASS = 2 ** 10;
const CRAMPED = 0.15;
/** With more rails or pairs than these, weighing each pair would take too long. */
const MOST_RAILS = 2000;
const MOST_PAIRS = 20_000;
/** So it would where a rail starts beside more than this many. */
const MOST_ABREAST = 48;
/** A long trunk is judged by this many of its segments. */
const MOST_JUDGES = 16;

/** The pairs of rails that must part. Each takes two entries, one in the linked list of each rail. */
const pairs = {
  count: 0,
  others: [] as Rail[],
  /** What it costs if the other lies on the low side of the list's own rail. */
  weights: [0.5],
  earlier: [0],
};
const result = /* @__PURE__ */ new Order();

/**
 * Orders rails from the low side to the high, so that their lines cross least. The order holds until the next call.
 * It is a topological sort, which breaks a cycle at the rail that has the least against it.
 */
export function order(rails: Rail[], spacing: number): Order {
  result.start(rails.length);
  if (rails.length === 2) orderPair(rails[0], rails[1], spacing);
  else if (rails.length <= MOST_RAILS && findPairs(rails, spacing)) orderByWeight(rails, spacing);
  else orderCrowd(result, rails, spacing);
  return result;
}

/** Most clusters are this small. */
function orderPair(a: Rail, b: Rail, spacing: number): void {
  const parts = mustPart(b, a, spacing);
  const swaps = parts && railPreference(b, a, spacing) + strain(b, a, spacing) < strain(a, b, spacing);
  result.add(swaps ? b : a);
  result.add(swaps ? a : b);
  if (parts) result.keepAbove(swaps ? b : a);
}

/** Tells whether they are few enough to weigh. */
function findPairs(rails: readonly Rail[], spacing: number): boolean {
  pairs.count = 0;
  for (let i = 0; i < rails.length; i++) {
    const rail = rails[i];
    rail.lastPair = rail.firstLower = -1;
    rail.against = 0;
    rail.floor = rail.least;
    rail.hardFloor = rail.hardLeast;
    const most = 2 * Math.min(MOST_PAIRS, rail.segments.length > 0 ? pairs.count / 2 + MOST_ABREAST : Infinity);
    for (let j = 0; j < i; j++) {
      if (!mustPart(rail, rails[j], spacing)) continue;
      list(rails[j], rail);
      list(rail, rails[j]);
    }
    if (pairs.count > most) return false;
  }
  return true;
}

function list(rail: Rail, other: Rail): void {
  pairs.others[pairs.count] = other;
  pairs.earlier[pairs.count] = rail.lastPair;
  rail.lastPair = pairs.count++;
}

function orderByWeight(rails: readonly Rail[], spacing: number): void {
  const { others, weights, earlier } = pairs;
  for (let pair = 0; pair < pairs.count; pair += 2) {
    const a = others[pair];
    const b = others[pair + 1];
    const rise = railPreference(a, b, spacing);
    weights[pair] = Math.max(0, rise) + strain(a, b, spacing);
    weights[pair + 1] = Math.max(0, -rise) + strain(b, a, spacing);
    a.against += weights[pair];
    b.against += weights[pair + 1];
  }
  for (let left = rails.length; left > 0; left--) {
    const rail = nextOf(rails);
    result.add(rail);
    for (let pair = rail.lastPair; pair >= 0; pair = earlier[pair]) {
      const other = others[pair];
      if (isOrdered(other)) {
        result.keepAbove(other);
        continue;
      }
      other.against -= weights[pair];
      other.floor = Math.max(other.floor, rail.floor);
      other.hardFloor = Math.max(other.hardFloor, rail.hardFloor);
    }
  }
}

function isOrdered({ firstLower }: Rail): boolean {
  return firstLower >= 0;
}

function mustPart(a: Rail, b: Rail, spacing: number): boolean {
  if (a.low - spacing > b.high || b.low - spacing > a.high || (a.isFixed() && b.isFixed())) return false;
  if (a.hardLeast - spacing > b.hardMost || b.hardLeast - spacing > a.hardMost) return false;
  if (a.segments.length === 1 && b.segments.length === 1) return conflicts(a.segments[0], b.segments[0], spacing);
  if (Math.min(a.high, b.high) > Math.max(a.low, b.low)) return true;
  for (const p of judges(a)) for (const q of judges(b)) if (conflicts(p, q, spacing)) return true;
  return false;
}

/** The crossings that `a` saves by lying on the high side of `b`. */
function railPreference(a: Rail, b: Rail, spacing: number): number {
  if (a.segments.length === 1 && b.segments.length === 1) return preference(a.segments[0], b.segments[0], spacing);
  // What lies right on a border steps off to its high side.
  let sum = (Math.sign(a.at - b.at) || Math.sign(a.segments.length - b.segments.length)) * SLIGHT;
  for (const p of judges(a)) for (const q of judges(b)) if (conflicts(p, q, spacing)) sum += preference(p, q, spacing);
  return sum;
}

function judges({ segments }: Rail): Rail["segments"] {
  return segments.length <= MOST_JUDGES ? segments : [...segments.slice(0, 8), ...segments.slice(-8)];
}

/** What it costs in room if `low` lies on the low side of `high`. */
function strain(low: Rail, high: Rail, spacing: number): number {
  if (low.hardLeast >= high.hardMost) return IMPOSSIBLE;
  if (low.least >= high.most) return TRESPASS;
  return high.most - low.least < spacing && low.most - high.least >= spacing ? CRAMPED : 0;
}

/** The rail with the least against it, of those that leave the others a place. The lowest always does. */
function nextOf(rails: readonly Rail[]): Rail {
  let best: Rail | undefined;
  for (const rail of rails) if (!isOrdered(rail) && (!best || rail.against < best.against)) best = rail;
  if (jamOf(best as Rail) === 0) return best as Rail;
  let least = Infinity;
  for (const rail of rails) {
    if (isOrdered(rail) || rail.against >= least) continue;
    const score = rail.against + jamOf(rail);
    if (score >= least) continue;
    best = rail;
    least = score;
  }
  return best as Rail;
}

/** What it costs in room if a rail goes next, beyond what each pair has shown. */
function jamOf({ lastPair, least, floor, hardFloor }: Rail): number {
  let jam = 0;
  for (let pair = lastPair; pair >= 0; pair = pairs.earlier[pair]) {
    const rail = pairs.others[pair];
    if (isOrdered(rail)) continue;
    if (hardFloor > rail.hardMost) return 2 ** 12 * IMPOSSIBLE;
    if (hardFloor === rail.hardMost) jam = IMPOSSIBLE;
    else if (floor >= rail.most && floor > least) jam = Math.max(jam, TRESPASS);
  }
  return jam;
}
