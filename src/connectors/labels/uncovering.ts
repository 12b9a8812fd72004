// Once labels are off the boxes and each other, each in turn moves to a place of a better grade, where it hides less.
// A move never takes a place from another label, so as many are clear afterwards as before, or more.
import { clamp, type Rect, rectBetween } from "../rect.js";
import { pinnedAt, standingOff, touching } from "./beside.js";
import { Crowd, type Node } from "./crowd.js";
import { type Label, middleOf, nearestFree, type Spot, spotOn } from "./label.js";
import { type Hindrances, Probe } from "./probe.js";
import type { Scenery } from "./scenery.js";
import type { PlacedLabel } from "./types.js";

/** A later round lets a label into the room that others have left. All labels share `all` turns, within these rounds. */
const ROUNDS = { all: 10_000, least: 2, most: 32 };
/** For each grade of place, all labels share `all` looks. One label gets from `least` to `most` of them. */
const LOOKS = { all: 100_000, least: 12, most: 2000 };

/** Looks for a place of one grade. */
type Search = () => Spot | undefined;

interface Tenant {
  readonly label: Label;
  /** The label, on just the parts of its line that are its alone. */
  readonly branch: Label;
  /** Where it is, in the crowd. */
  leaf: Node<Spot> | undefined;
  /** The index of the search that found its place. */
  grade: number;
}

/** Whether a label has a place on its line that leaves room for both arrowheads. */
export function fitsLine(label: Label, scenery: Scenery, slack: number): boolean {
  return nearestFree(label, new Probe({ marks: scenery.arrowheadsOf(label.line) }, Infinity), slack) !== undefined;
}

export class Uncovering {
  private readonly scenery: Scenery;
  private readonly slack: number;
  private readonly looks: number;
  private readonly crowd: Crowd<Spot> = new Crowd();
  private readonly tenants: readonly Tenant[];

  /** A label has no seat if its line is too short to hold it. */
  constructor(labels: readonly Label[], seats: readonly (Spot | undefined)[], scenery: Scenery, slack: number) {
    this.scenery = scenery;
    this.slack = slack;
    this.looks = clamp(LOOKS.all / labels.length, LOOKS.least, LOOKS.most);
    this.tenants = labels.map((label, i) => {
      const seat = seats[i];
      return { label, branch: scenery.onOwnBranch(label), leaf: seat && this.crowd.add(seat), grade: Infinity };
    });
  }

  /** The labels' places, in order. */
  settle(): PlacedLabel[] {
    const { tenants } = this;
    // Those with no clear place go first, and may leave one to those that they cover.
    const isClear = tenants.map(({ leaf }) => leaf?.item !== undefined && this.isClear(leaf.item));
    const queue = [false, true].flatMap((clear) => tenants.filter((_, i) => isClear[i] === clear));
    const rounds = clamp(ROUNDS.all / tenants.length, ROUNDS.least, ROUNDS.most);
    for (let round = 0, moved = true; moved && round < rounds; round++) {
      moved = false;
      for (const tenant of queue) moved = this.improve(tenant) || moved;
    }
    return tenants.map(({ leaf }) => {
      const spot = leaf?.item as Spot;
      const { x, y, anchor } = spot;
      return anchor ? { x, y, clear: this.isClear(spot), anchor } : { x, y, clear: this.isClear(spot) };
    });
  }

  /** Tells whether it has moved. */
  private improve(tenant: Tenant): boolean {
    const old = tenant.leaf?.item;
    if (tenant.grade === 0 && old?.away === 0) return false;
    if (tenant.leaf) this.crowd.remove(tenant.leaf);
    let spot: Spot | undefined;
    for (const [grade, search] of this.searchesFor(tenant, old).entries()) {
      if (grade > 0 && grade >= tenant.grade) break;
      spot = search();
      if (spot === undefined) continue;
      tenant.grade = grade;
      break;
    }
    spot ??= old ?? this.anywhereBeside(tenant.label);
    tenant.leaf = this.crowd.add(spot);
    return spot.x !== old?.x || spot.y !== old.y;
  }

  /** The best grade first. Each finds only places that are clear. */
  private searchesFor({ label, branch }: Tenant, old: Spot | undefined): Search[] {
    const { scenery, slack, crowd: labels } = this;
    const { boxes, arrowheads, segments } = scenery;
    const here = old?.anchor ?? old ?? middleOf(label);
    const indexes = [boxes, arrowheads];
    const offOthers = (): Probe => this.probe({ labels, indexes, others: { segments, own: label.line } });
    const offAllLines = (): Probe => this.probe({ labels, indexes: [segments, ...indexes] });
    const offHeads = (): Probe => this.probe({ labels, indexes });
    const offOwnLine = (): Probe => this.probe({ labels, indexes, marks: scenery.segmentsOf(label.line) });
    // A leader runs from the anchor to the label. It crosses no box, and if it can no other label.
    const isPastNoBox = (spot: Spot): boolean => !this.meetsBox(leaderOf(spot));
    const isInSight = (spot: Spot): boolean =>
      isPastNoBox(spot) && labels.overlapping(leaderOf(spot), slack, 1).length === 0;
    // A label whose whole line is shared stays where the seating put it, if it can.
    const staysOn = (probe: Probe): Spot | undefined =>
      nearestFree(pinnedAt(label, here), probe, slack) ?? nearestFree(label, probe, slack);
    return [
      () => nearestFree(branch, offOthers(), slack),
      // To step straight aside keeps the labels of parallel lines staggered.
      () => touching(pinnedAt(branch, here), offAllLines(), slack) ?? touching(branch, offAllLines(), slack),
      () => standingOff(branch, here, offAllLines(), slack, isInSight),
      () => standingOff(branch, here, offAllLines(), slack, isPastNoBox),
      () => nearestFree(branch, offHeads(), slack),
      () => touching(branch, offOwnLine(), slack),
      () => staysOn(offHeads()),
      () => standingOff(label, here, offOwnLine(), slack, isPastNoBox),
      () => (fitsLine(label, scenery, slack) ? staysOn(this.probe({ labels, indexes: [boxes] })) : undefined),
    ];
  }

  /** A label that its line can't hold leaves that in sight, even if it must cover a box or a label. */
  private anywhereBeside(label: Label): Spot {
    const { scenery, slack, crowd } = this;
    const marks = [...scenery.segmentsOf(label.line), ...scenery.arrowheadsOf(label.line)];
    const [leg] = label.legs;
    const off = (hindrances: Hindrances): Spot | undefined =>
      standingOff(label, middleOf(label), this.probe(hindrances), slack, () => true);
    return (
      off({ marks, labels: crowd }) ??
      off({ marks }) ??
      spotOn(label, { ...leg, offset: -label.halves[1 - leg.axis] }, leg.from)
    );
  }

  private probe(hindrances: Hindrances): Probe {
    return new Probe(hindrances, this.looks);
  }

  private isClear(spot: Spot): boolean {
    const { rect } = spot;
    return !this.meetsBox(rect) && this.crowd.overlapping(rect, this.slack, 2).every((other) => other === spot);
  }

  private meetsBox(rect: Rect): boolean {
    return this.scenery.boxes.near(rect, -this.slack, 0).length > 0;
  }
}

function leaderOf(spot: Spot): Rect {
  return rectBetween(spot.anchor ?? spot, spot);
}
