import type { Rect } from "../rect.js";
import { Crowd, type Node } from "./crowd.js";
import { contactsOf, type Label, middleOf, nearestFree, type Spot } from "./label.js";
import { type AnyCrowd, Obstacles } from "./obstacles.js";

/** A label at a spot. */
export interface Seat extends Spot {
  readonly label: Label;
  readonly clear: boolean;
}

export interface Seated {
  readonly crowd: Crowd<Spot>;
  readonly leaves: ReadonlyMap<Label, Node<Seat> | undefined>;
}

/** How hard to look for room. */
export interface Effort {
  /** The longest chain of labels that give way, each to the one before. */
  readonly depth: number;
  /** The most spots tried for each of them. */
  readonly breadth: number;
  /** Whether a label that has taken a spot may have to give way again, as one between two others may. */
  readonly revisits: boolean;
}

/** A spot, and the clear labels that are in its way. */
interface Claim {
  readonly spot: Spot;
  readonly rivals: readonly Seat[];
  readonly overlap: number;
}

/** No more labels than this give way to one at once. */
const MOST_RIVALS = 4;

/** Where labels are. A clear label overlaps nothing, whatever is done here. */
export class Seating {
  /** The rectangles that labels have left, which may let others nearer their middles. The caller empties it. */
  readonly vacated: { readonly rect: Rect }[] = [];
  private readonly slack: number;
  private readonly boxes: AnyCrowd;
  private readonly clear: Crowd<Seat> = new Crowd();
  private readonly colliding: Crowd<Seat> = new Crowd();
  private readonly among: Readonly<Record<"all" | "boxes" | "labels" | "clear", Obstacles>>;
  private readonly leaves: Map<Label, Node<Seat> | undefined> = new Map();
  /** The search for room in hand: the labels that hold their spots, how to undo it, and the spots it may still weigh. */
  private readonly chain: Set<Label> = new Set();
  private readonly undo: [Label, Seat | undefined][] = [];
  private budget: number = 0;

  constructor(boxes: readonly { readonly rect: Rect }[], slack: number) {
    this.boxes = new Crowd(boxes);
    this.slack = slack;
    this.among = {
      all: new Obstacles(this.boxes, this.clear, this.colliding),
      boxes: new Obstacles(this.boxes),
      labels: new Obstacles(this.clear, this.colliding),
      clear: new Obstacles(this.clear),
    };
  }

  seatOf(label: Label): Seat | undefined {
    return this.leaves.get(label)?.item;
  }

  /** Ends the seating. It gives all the seats as one crowd, and the leaf of each label that has one. */
  finish(): Seated {
    const { clear, leaves } = this;
    for (const [label, leaf] of leaves) if (leaf?.item?.clear === false) leaves.set(label, clear.add(leaf.item));
    return { crowd: clear, leaves };
  }

  /** Seats a label at the free place nearest its middle, if there is one. */
  seat(label: Label): boolean {
    const spot = this.freeSpot(label);
    if (spot) this.put(label, seatAt(label, spot, true));
    return spot !== undefined;
  }

  /** Moves a seated label to the free place nearest its middle on some `parts` of its line, if that is better. */
  improve(label: Label, parts: Label = label): void {
    const old = this.seatOf(label) as Seat;
    this.put(label, undefined);
    const spot = this.freeSpot(parts);
    const isBetter = spot !== undefined && (!old.clear || spot.away < old.away - this.slack);
    this.put(label, isBetter ? seatAt(label, spot, true) : old);
    if (isBetter) this.vacated.push(old);
  }

  fitsAmongBoxes(label: Label): boolean {
    return nearestFree(label, this.among.boxes, this.slack) !== undefined;
  }

  /** Seats a label clear, if others can make room and stay clear. It weighs about `budget` spots at most. */
  makeRoom(label: Label, effort: Effort, budget: number): boolean {
    return this.search(label, true, effort, budget);
  }

  /** Seats a label that has no clear place where it does least harm: off all labels, or else off the clear ones. */
  squeezeIn(label: Label, effort: Effort, budget: number): void {
    const { among, clear, slack } = this;
    let spot = nearestFree(label, among.labels, slack) ?? nearestFree(label, among.clear, slack);
    if (spot === undefined && this.search(label, false, effort, budget)) return;
    spot ??= this.leastHarmful(label, budget);
    const covered = clear.overlapping(spot.rect, slack, Infinity);
    for (const rival of covered) this.put(rival.label, seatAt(rival.label, rival, false));
    this.put(label, seatAt(label, spot, false));
    for (const rival of covered) this.improve(rival.label);
  }

  private leastHarmful(label: Label, budget: number): Spot {
    this.budget = budget;
    const claims = this.claimsOf(label, false);
    claims.sort((a, b) => a.rivals.length - b.rivals.length || a.spot.away - b.spot.away);
    return claims[0]?.spot ?? middleOf(label);
  }

  private freeSpot(label: Label): Spot | undefined {
    return nearestFree(label, this.among.all, this.slack);
  }

  private search(label: Label, clear: boolean, effort: Effort, budget: number): boolean {
    this.budget = budget;
    const found = this.displace(label, clear, effort, effort.depth);
    for (const [, old] of this.undo.splice(0)) if (old) this.vacated.push(old);
    return found;
  }

  /** Takes a spot from other labels, which each find another or do the same. A failure changes nothing. */
  private displace(label: Label, clear: boolean, effort: Effort, depth: number): boolean {
    if (depth === 0 || this.budget <= 0) return false;
    const { chain, undo } = this;
    const mark = undo.length;
    const move = (moved: Label, seat: Seat | undefined): void => {
      undo.push([moved, this.seatOf(moved)]);
      this.put(moved, seat);
    };
    const reseat = ({ label: rival }: Seat): boolean => {
      const spot = this.freeSpot(rival);
      if (spot) move(rival, seatAt(rival, spot, true));
      return spot !== undefined || this.displace(rival, true, effort, depth - 1);
    };
    // The least overlap comes first, so that a row of labels shuffles along toward the room at its end.
    const claims = this.claimsOf(label, clear).sort((a, b) => a.overlap - b.overlap || a.spot.away - b.spot.away);
    if (!effort.revisits) chain.add(label);
    const found = claims.slice(0, effort.breadth).some(({ spot, rivals }, i) => {
      if (i > 0 && this.budget <= 0) return false;
      this.budget -= 2 * rivals.length;
      for (const rival of rivals) move(rival.label, undefined);
      move(label, seatAt(label, spot, clear));
      if (rivals.every(reseat)) return true;
      for (const [moved, seat] of undo.splice(mark).reverse()) this.put(moved, seat);
      return false;
    });
    chain.delete(label);
    return found;
  }

  /** The spots where only a few labels that may move are in the way. One that needn't be `clear` ignores the rest. */
  private claimsOf(label: Label, clear: boolean): Claim[] {
    const { slack } = this;
    const fixed = clear ? [this.boxes, this.colliding] : [];
    const spots = contactsOf(label, [this.clear, ...fixed], slack, Math.ceil(this.budget / 2));
    if (!clear) spots.push(middleOf(label));
    this.budget -= spots.length;
    const claims: Claim[] = [];
    for (const spot of spots) {
      if (fixed.some((crowd) => crowd.overlapping(spot.rect, slack, 1).length > 0)) continue;
      const rivals = this.clear.overlapping(spot.rect, slack, MOST_RIVALS + 1);
      if (rivals.length > MOST_RIVALS || rivals.some((rival) => this.chain.has(rival.label))) continue;
      claims.push({ spot, rivals, overlap: rivals.reduce((sum, { rect }) => sum + sharedArea(rect, spot.rect), 0) });
    }
    return claims;
  }

  private put(label: Label, seat: Seat | undefined): void {
    const leaf = this.leaves.get(label);
    if (leaf) {
      (leaf.item?.clear ? this.clear : this.colliding).remove(leaf);
      for (const obstacles of [this.among.all, this.among.labels, this.among.clear]) obstacles.forget(leaf.rect);
    }
    this.leaves.set(label, seat && (seat.clear ? this.clear : this.colliding).add(seat));
  }
}

function seatAt(label: Label, { x, y, away, rect, anchor }: Spot, clear: boolean): Seat {
  return { x, y, away, rect, anchor, label, clear };
}

function sharedArea(a: Rect, b: Rect): number {
  return (Math.min(a[2], b[2]) - Math.max(a[0], b[0])) * (Math.min(a[3], b[3]) - Math.max(a[1], b[1]));
}
