import type { Block, Rules } from "../input.js";
import { holds, type Rect } from "../rect.js";
import { ANY_SIDE, type Anchor, type Request } from "../requests.js";

/** One way to leave an end: from `start` on `axis`, in the direction `sign`, at `at` on the other axis. */
export interface Port {
  readonly axis: number;
  readonly sign: number;
  readonly start: number;
  at: number;
  /** How far `"auto"` lets it lie to either side of `at`. */
  readonly play: number;
  readonly block: Block | undefined;
  /** Whether it is on a box that is an obstacle. */
  solid: boolean;
}

/** A line may join any source to any target. */
export interface Pairing {
  readonly sources: readonly Port[];
  readonly targets: readonly Port[];
}

/** Which of the diagram's obstacles a line goes round: all, all but groups, only its ends' own boxes, or none. */
export type Heed = "all" | "boxes" | "own" | "none";

/** What a link's two ends allow: where the line may start and stop, and which boxes are in its way. */
export class Ends {
  readonly from: Anchor;
  readonly to: Anchor;
  readonly via: readonly number[];
  readonly heed: Heed;
  /** The groups that it may cross all the same, since it has no way round them. */
  readonly crossed: ReadonlySet<Block> | undefined;
  readonly sources: readonly Port[];
  readonly targets: readonly Port[];
  /** A length that stands for "next to nothing". It is a power of two, well above the rounding of a line's cost. */
  readonly hair: number;
  /** Lengths that differ by no more than this differ only by rounding. */
  readonly rounding: number;
  /** How far from the centre of its channel a segment may lie, and not be seen to. */
  readonly indifference: number;

  constructor(
    { from, to, via }: Request,
    { margin, turnCost, spacing }: Rules,
    heed: Heed,
    crossed?: ReadonlySet<Block>,
  ) {
    this.from = from;
    this.to = to;
    this.via = via;
    this.heed = heed;
    this.crossed = crossed;
    this.indifference = spacing / 2;
    // A loop on one side needs two places on it, and with "auto" it would shrink to nothing.
    const loop = from.block !== undefined && from.block === to.block;
    const oneSide = loop && from.side === to.side && from.side !== ANY_SIDE;
    const part = oneSide && from.at !== "port" && to.at !== "port" && shareOf(from, 0.5) === shareOf(to, 0.5);
    const mayMeet = oneSide || (loop && (from.side === ANY_SIDE || to.side === ANY_SIDE));
    const sources = portsOf(from, shareOf(from, part ? 1 / 3 : 0.5), mayMeet ? Infinity : margin);
    const targets = portsOf(to, shareOf(to, part ? 2 / 3 : 0.5), mayMeet ? Infinity : margin);
    this.sources = sources;
    this.targets = targets;
    let scale = Math.max(margin, turnCost, 2 ** -100, scaleOf(sources), scaleOf(targets));
    for (const value of via) scale = Math.max(scale, Math.abs(value));
    this.hair = powerAbove(scale) * 2 ** -44;
    this.rounding = this.hair / 64;
    // Centres that differ only by rounding must not cost two turns.
    for (const source of sources) {
      for (const target of targets) {
        if (source.axis !== target.axis || Math.abs(source.at - target.at) > this.rounding) continue;
        if (to.block) target.at = source.at;
        else source.at = target.at;
      }
    }
    this.open(from, sources);
    this.open(to, targets);
  }

  /** Whether it goes round every group that the diagram avoids, and every other box. */
  get heedsAll(): boolean {
    return this.heed === "all" && this.crossed === undefined;
  }

  /** Whether any box but its ends' own can be in its way. */
  get heedsOthers(): boolean {
    return this.heed === "all" || this.heed === "boxes";
  }

  isOtherObstacle(block: Block): boolean {
    return block !== this.from.block && block !== this.to.block && this.isObstacle(block);
  }

  /** It is asked of the ends' own blocks, and of the diagram's `solids`. */
  isObstacle(block: Block): boolean {
    const { from, to, via, heed } = this;
    if (heed === "none") return false;
    if (block.group && block !== from.block && block !== to.block && (heed === "boxes" || this.crossed?.has(block))) {
      return false;
    }
    for (let i = 0; i < via.length; i += 2) if (isInside(block.rect, 0, via[i], via[i + 1])) return false;
    return !encloses(block, from, this.sources[0]) && !encloses(block, to, this.targets[0]);
  }

  /** A line may meet the side of a box that is no obstacle from within. */
  private open({ block, at }: Anchor, ports: Port[]): void {
    if (block === undefined || this.isObstacle(block)) return;
    for (const port of ports) port.solid = false;
    if (at !== "port" && this.heed !== "none") ports.push(...ports.map((port) => ({ ...port, sign: -port.sign })));
  }
}

/** Every choice of ports that are not at one point. There is none where the ends can only coincide. */
export function pairingsOf(sources: readonly Port[], targets: readonly Port[], rounding: number): Pairing[] {
  let clash = false;
  for (const source of sources) for (const target of targets) clash ||= coincide(source, target, rounding);
  if (!clash) return [{ sources, targets }];
  return sources
    .map((source) => ({ sources: [source], targets: targets.filter((target) => !coincide(source, target, rounding)) }))
    .filter((pairing) => pairing.targets.length > 0);
}

export function coincide(a: Port, b: Port, rounding: number): boolean {
  return (
    Math.abs(a.start - (a.axis === b.axis ? b.start : b.at)) <= rounding &&
    Math.abs(a.at - (a.axis === b.axis ? b.at : b.start)) <= rounding
  );
}

function shareOf({ at }: Anchor, otherwise: number): number {
  return typeof at === "number" ? at : otherwise;
}

/** An end with `"auto"` keeps `inset` from the corners. */
function portsOf({ block, x, y, side, at: kind }: Anchor, share: number, inset: number): Port[] {
  const rect = block && kind !== "port" ? block.rect : [x, y, x, y];
  const ports = new Array<Port>(side === ANY_SIDE ? 4 : 1);
  for (let edge = 0; edge < 4; edge++) {
    if (side !== ANY_SIDE && side !== edge) continue;
    const axis = edge & 1;
    const length = rect[3 - axis] - rect[1 - axis];
    const at = share === 1 ? rect[3 - axis] : rect[1 - axis] + share * length;
    const play = kind === "auto" ? Math.max(0, length / 2 - inset) : 0;
    const sign = edge < 2 ? -1 : 1;
    ports[side === ANY_SIDE ? edge : 0] = {
      axis,
      sign,
      start: rect[edge],
      at,
      play,
      block,
      solid: block !== undefined,
    };
  }
  return ports;
}

function scaleOf(ports: readonly Port[]): number {
  let scale = 0;
  for (const { start, at, play } of ports) scale = Math.max(scale, Math.abs(start), Math.abs(at) + play);
  return scale;
}

function powerAbove(value: number): number {
  if (value > 2 && value < 2 ** 30) return 1 << (32 - Math.clz32(Math.ceil(value) - 1));
  return 2 ** Math.ceil(Math.log2(value));
}

/** Another box encloses an end if it holds the end's whole box, or has the end's only possible point inside it. */
function encloses(block: Block, anchor: Anchor, { axis, start, at, play }: Port): boolean {
  if (block === anchor.block) return false;
  const { rect } = block;
  if (anchor.block && holds(rect, anchor.block.rect)) return true;
  if (anchor.block && (anchor.anySide || play > 0)) return false;
  return isInside(rect, axis, start, at);
}

function isInside(rect: Rect, axis: number, along: number, across: number): boolean {
  return rect[axis] < along && along < rect[axis + 2] && rect[1 - axis] < across && across < rect[3 - axis];
}
