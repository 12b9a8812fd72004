import { ANY_SIDE, type Anchor, type Block, type Request, type Rules } from "./input.js";
import type { Rect } from "./rect.js";

/** One way to leave an end: from `start` on `axis`, in the direction `sign`, at `at` on the other axis. */
export interface Port {
  readonly axis: number;
  readonly sign: number;
  readonly start: number;
  at: number;
  readonly block: Block | undefined;
}

/** A line may join any source to any target. */
export interface Pairing {
  readonly sources: readonly Port[];
  readonly targets: readonly Port[];
}

/** What a link's two ends allow: where the line may start and stop, and which boxes are in its way. */
export class Ends {
  readonly from: Anchor;
  readonly to: Anchor;
  readonly sources: readonly Port[];
  readonly targets: readonly Port[];
  /** A length that stands for "next to nothing". It is a power of two, well above the rounding of a line's cost. */
  readonly hair: number;
  /** Lengths that differ by no more than this differ only by rounding. */
  readonly rounding: number;

  constructor({ from, to }: Request, { margin, turnCost }: Rules) {
    this.from = from;
    this.to = to;
    // A loop on one side needs two places on it.
    const loop = from.block === to.block && from.side === to.side && from.side !== ANY_SIDE;
    const part = loop && (from.at ?? 0.5) === (to.at ?? 0.5);
    const sources = portsOf(from, from.at ?? (part ? 1 / 3 : 0.5));
    const targets = portsOf(to, to.at ?? (part ? 2 / 3 : 0.5));
    this.sources = sources;
    this.targets = targets;
    let scale = Math.max(margin, turnCost, 2 ** -100);
    for (const { start, at } of [...sources, ...targets]) scale = Math.max(scale, Math.abs(start), Math.abs(at));
    this.hair = 2 ** (Math.ceil(Math.log2(scale)) - 44);
    this.rounding = this.hair / 64;
    // Centres that differ only by rounding must not cost two turns.
    for (const source of sources) {
      for (const target of targets) {
        if (source.axis !== target.axis || Math.abs(source.at - target.at) > this.rounding) continue;
        if (to.block) target.at = source.at;
        else source.at = target.at;
      }
    }
    if (from.block && !this.isObstacle(from.block)) sources.push(...sources.map(inward));
    if (to.block && !this.isObstacle(to.block)) targets.push(...targets.map(inward));
  }

  isObstacle(block: Block): boolean {
    const { from, to } = this;
    if (block.group && block !== from.block && block !== to.block) return false;
    return !encloses(block, from, this.sources[0]) && !encloses(block, to, this.targets[0]);
  }
}

/** Every choice of ports that are not at one point. There is none where the ends can only coincide. */
export function pairingsOf(sources: readonly Port[], targets: readonly Port[], rounding: number): Pairing[] {
  const coincide = (a: Port, b: Port): boolean =>
    Math.abs(a.start - (a.axis === b.axis ? b.start : b.at)) <= rounding &&
    Math.abs(a.at - (a.axis === b.axis ? b.at : b.start)) <= rounding;
  if (!sources.some((source) => targets.some((target) => coincide(source, target)))) return [{ sources, targets }];
  return sources
    .map((source) => ({ sources: [source], targets: targets.filter((target) => !coincide(source, target)) }))
    .filter((pairing) => pairing.targets.length > 0);
}

function portsOf({ block, x, y, side }: Anchor, share: number): Port[] {
  const rect = block ? block.rect : [x, y, x, y];
  const ports: Port[] = [];
  for (let edge = 0; edge < 4; edge++) {
    if (side !== ANY_SIDE && side !== edge) continue;
    const axis = edge & 1;
    const at = share === 1 ? rect[3 - axis] : rect[1 - axis] + share * (rect[3 - axis] - rect[1 - axis]);
    ports.push({ axis, sign: edge < 2 ? -1 : 1, start: rect[edge], at, block });
  }
  return ports;
}

function inward(port: Port): Port {
  return { ...port, sign: -port.sign };
}

/** Another box encloses an end if it holds the end's whole box, or has the end's only possible point inside it. */
function encloses(block: Block, anchor: Anchor, { axis, start, at }: Port): boolean {
  if (block === anchor.block) return false;
  const { rect } = block;
  if (anchor.block && holds(rect, anchor.block.rect)) return true;
  if (anchor.block && anchor.side === ANY_SIDE) return false;
  return rect[axis] < start && start < rect[axis + 2] && rect[1 - axis] < at && at < rect[3 - axis];
}

function holds(outer: Rect, inner: Rect): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}
