import type { Anchor } from "./input.js";
import { axisOf, type Path } from "./path.js";
import { clamp } from "./rect.js";
import type { Wire } from "./wire.js";

/** Segment k of a wire, during one pass of separation. Every range on it is across the segment, and holds `at`. */
export class Segment {
  readonly wire: Wire;
  readonly path: Path;
  readonly k: number;
  readonly at: number;
  /** The same for segments whose places differ only by rounding. */
  level: number;
  /** Its span along its own axis. */
  readonly low: number;
  readonly high: number;
  /** The segments that must stay on its low side. */
  readonly lower: Segment[] = [];
  /** Whether it is near enough to another for either to matter. */
  involved: boolean = false;
  measured: boolean = false;
  /** The range that keeps the margin. */
  least: number;
  most: number;
  /** The range that only keeps clear of the boxes. */
  hardLeast: number;
  hardMost: number;
  /** The spacing that it still asks for. */
  gap: number = 0;
  /** The range that leaves room for the others. */
  floor: number;
  ceiling: number;
  /** Its place if every crowd spread towards the high side, and if towards the low. */
  raised: number;
  lowered: number;
  /** Where the pass leaves it. */
  placed: number;

  constructor(wire: Wire, path: Path, k: number) {
    const { stops } = path;
    this.wire = wire;
    this.path = path;
    this.k = k;
    this.at = this.level = stops[k];
    this.low = Math.min(stops[k - 1], stops[k + 1]);
    this.high = Math.max(stops[k - 1], stops[k + 1]);
    this.least = this.most = this.hardLeast = this.hardMost = this.at;
    this.floor = this.ceiling = this.raised = this.lowered = this.placed = this.at;
  }

  /** Finds how far it may move. It stays `clearance` from what is in its way, or under pressure a sliver. */
  measure(clearance: number): void {
    if (this.measured) return;
    this.measured = true;
    const { wire, path, k, at } = this;
    const { leeway, surroundings } = wire;
    const { from, to } = surroundings.ends;
    const last = path.stops.length - 2;
    if (leeway === 0 || (k === 1 && isPinned(from)) || (k === last && isPinned(to))) return;
    const least = Math.min(at, wire.ideal.stops[k] - leeway);
    const most = Math.max(at, wire.ideal.stops[k] + leeway);
    let [low, high] = surroundings.walls(path, k, least - clearance, most + clearance);
    // Boxes that it only comes near must not pin it.
    if (high - low < clearance / 4) [low, high] = surroundings.walls(path, k, least - clearance, most + clearance, 0);
    // An end stays on its side, and the segment next to an end never passes it.
    const across = 1 - axisOf(path, k);
    for (let end = 0; end < 2; end++) {
      const { block } = end ? to : from;
      const port = path.stops[end ? last + 1 : 0];
      if (block && k === (end ? last : 1)) {
        low = Math.max(low, block.rect[across]);
        high = Math.min(high, block.rect[across + 2]);
      } else if (k === (end ? last - 1 : 2)) {
        if (port < at) low = Math.max(low, port);
        else high = Math.min(high, port);
      }
    }
    this.least = clamp(low + clearance, least, at);
    this.most = clamp(high - clearance, at, most);
    const sliver = Math.min(clearance / 4, (high - low) / 8);
    this.hardLeast = clamp(low + sliver, least, at);
    this.hardMost = clamp(high - sliver, at, most);
  }

  isFixed(): boolean {
    return this.hardLeast === this.hardMost;
  }

  /** The length that it shares with another's span. It is 0 where they only touch, and negative where they don't. */
  shared(other: Segment): number {
    return Math.min(this.high, other.high) - Math.max(this.low, other.low);
  }
}

function isPinned({ block, at }: Anchor): boolean {
  return block === undefined || at !== undefined;
}
