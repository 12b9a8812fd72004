import { conflicts } from "./bonds.js";
import { preference, SLIGHT } from "./crossing.js";
import { orderCrowd } from "./crowd.js";
import type { Rail } from "./rail.js";

/** Weights, in crossings: of an order that can't be, one that takes a margin, and one that leaves less than the spacing. */
const IMPOSSIBLE = 2 ** 20;
const TRESPASS = 2 ** 10;
const CRAMPED = 0.15;
/** With more rails or pairs than these, weighing each pair would take too long. */
const MOST_RAILS = 2000;
const MOST_PAIRS = 20_000;
/** A long trunk is judged by this many of its segments. */
const MOST_JUDGES = 16;

/** A rail while it waits for its turn. */
interface Node {
  readonly rail: Rail;
  readonly others: Node[];
  /** For each of those, what it costs if that one lies on the low side of this. */
  readonly weights: number[];
  /** What it costs if this one lies on the low side of all that still wait. */
  against: number;
  /** The least places that the rails so far leave it. */
  floor: number;
  hardFloor: number;
  done: boolean;
}

/**
 * Orders rails from the low side to the high, so that their lines cross least, and notes which must stay below which.
 * It is a topological sort, which breaks a cycle at the rail that has the least against it.
 */
export function order(rails: Rail[], spacing: number): Rail[] {
  if (rails.length === 2) return orderPair(rails[0], rails[1], spacing);
  const nodes = rails.length <= MOST_RAILS ? weigh(rails, spacing) : undefined;
  if (nodes === undefined) return orderCrowd(rails, spacing);
  const ordered: Rail[] = [];
  while (ordered.length < rails.length) {
    const node = nextOf(nodes);
    const { rail } = node;
    node.done = true;
    ordered.push(rail);
    for (let i = 0; i < node.others.length; i++) {
      const other = node.others[i];
      if (other.done) {
        rail.lower.push(other.rail);
        continue;
      }
      other.against -= node.weights[i];
      other.floor = Math.max(other.floor, node.floor);
      other.hardFloor = Math.max(other.hardFloor, node.hardFloor);
    }
  }
  return ordered;
}

/** Most clusters are this small. */
function orderPair(a: Rail, b: Rail, spacing: number): Rail[] {
  if (!mustPart(b, a, spacing)) return [a, b];
  const rise = railPreference(b, a, spacing);
  const [low, high] = rise + strain(b, a, spacing) < strain(a, b, spacing) ? [b, a] : [a, b];
  high.lower.push(low);
  return [low, high];
}

function weigh(rails: readonly Rail[], spacing: number): Node[] | undefined {
  const nodes: Node[] = [];
  let pairs = 0;
  for (const rail of rails) {
    const { least: floor, hardLeast: hardFloor } = rail;
    const node: Node = { rail, others: [], weights: [], against: 0, floor, hardFloor, done: false };
    for (const other of nodes) {
      if (!mustPart(rail, other.rail, spacing)) continue;
      if (++pairs > MOST_PAIRS) return undefined;
      const rise = railPreference(rail, other.rail, spacing);
      note(node, other, Math.max(0, rise) + strain(rail, other.rail, spacing));
      note(other, node, Math.max(0, -rise) + strain(other.rail, rail, spacing));
    }
    nodes.push(node);
  }
  return nodes;
}

/** Notes what it costs if `node` lies on the low side of `other`. */
function note(node: Node, other: Node, weight: number): void {
  other.others.push(node);
  other.weights.push(weight);
  node.against += weight;
}

function mustPart(a: Rail, b: Rail, spacing: number): boolean {
  if (a.low - spacing > b.high || b.low - spacing > a.high || (a.isFixed() && b.isFixed())) return false;
  if (a.hardLeast - spacing > b.hardMost || b.hardLeast - spacing > a.hardMost) return false;
  if (a.segments.length === 1 && b.segments.length === 1) return conflicts(a.segments[0], b.segments[0], spacing);
  if (Math.min(a.high, b.high) > Math.max(a.low, b.low)) return true;
  return judges(a).some((p) => judges(b).some((q) => conflicts(p, q, spacing)));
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
function nextOf(nodes: readonly Node[]): Node {
  let best: Node | undefined;
  for (const node of nodes) if (!node.done && (!best || node.against < best.against)) best = node;
  if (jamOf(best as Node) === 0) return best as Node;
  let least = Infinity;
  for (const node of nodes) {
    if (node.done || node.against >= least) continue;
    const score = node.against + jamOf(node);
    if (score < least) [best, least] = [node, score];
  }
  return best as Node;
}

/** What it costs in room if a rail goes next, beyond what each pair has shown. */
function jamOf({ rail: own, others, floor, hardFloor }: Node): number {
  let jam = 0;
  for (const { done, rail } of others) {
    if (done) continue;
    if (hardFloor > rail.hardMost) return 2 ** 12 * IMPOSSIBLE;
    if (hardFloor === rail.hardMost) jam = IMPOSSIBLE;
    else if (floor >= rail.most && floor > own.least) jam = Math.max(jam, TRESPASS);
  }
  return jam;
}
