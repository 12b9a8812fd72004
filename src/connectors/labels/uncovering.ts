// Once labels are off the boxes and each other, each in turn moves to a place of a better grade, where it hides less.
// A move never takes a place from another label, so as many are clear afterwards as before, or more.
import { clamp, type Rect, rectBetween } from "../rect.js";
import { fromMidpoints, pinnedAt, standingOff, touching } from "./beside.js";
import { Crowd, type Node } from "./crowd.js";
import { type Label, middleOf, nearestFree, type Spot, spotOn } from "./label.js";
import { Neighbours } from "./neighbours.js";
import { type Hindrances, Probe } from "./probe.js";
import type { Scenery } from "./scenery.js";
import type { Seated } from "./seating.js";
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
  /** Whether the seating left it clear. */
  readonly wasClear: boolean;
  spot: Spot | undefined;
  /** Where it is, in the crowd. */
  leaf: Node<Spot> | undefined;
  /** The index of the search that found its place. */
  grade: number;
  /** Whether another search would end as the last did, wherever the other labels go. */
  isFinal: boolean;
}

/** Whether a label has a place on its line that leaves room for both arrowheads. */
export function fitsLine(label: Label, scenery: Scenery, slack: number): boolean {
  return nearestFree(label, new Probe({ marks: scenery.arrowheadsOf(label.line) }, Infinity), slack) !== undefined;
}

export class Uncovering {
  private readonly scenery: Scenery;
  private readonly slack: number;
  private readonly looks: number;
  private readonly crowd: Crowd<Spot>;
  private readonly tenants: readonly Tenant[];

  /** A label has no seat if its line is too short to hold it. */
  constructor(labels: readonly Label[], { crowd, leaves }: Seated, scenery: Scenery, slack: number) {
    this.scenery = scenery;
    this.slack = slack;
    this.crowd = crowd;
    this.looks = clamp(LOOKS.all / labels.length, LOOKS.least, LOOKS.most);
    this.tenants = labels.map((label) => {
      const leaf = leaves.get(label);
      const spot = leaf?.item;
      const branch = scenery.onOwnBranch(label);
      return { label, branch, wasClear: spot?.clear === true, spot, leaf, grade: Infinity, isFinal: false };
    });
  }

  /** The labels' places, in order. */
  settle(): PlacedLabel[] {
    const { tenants } = this;
    // Those with no clear place go first, and may leave one to those that they cover.
    const queue = [false, true].flatMap((clear) => tenants.filter(({ wasClear }) => wasClear === clear));
    const rounds = clamp(ROUNDS.all / tenants.length, ROUNDS.least, ROUNDS.most);
    for (let round = 0, moved = true; moved && round < rounds; round++) {
      moved = false;
      for (const tenant of queue) moved = this.improve(tenant) || moved;
    }
    // A place that a search found is clear, unless a label that found none has covered it since.
    const unplaced = new Crowd(tenants.filter(({ grade }) => grade === Infinity).map(({ spot }) => spot as Spot));
    return tenants.map(({ spot, leaf, grade }) => {
      const { x, y, anchor, rect } = spot as Spot;
      const clear =
        grade === Infinity ? this.isClear(leaf?.item as Spot) : unplaced.overlapping(rect, this.slack, 1).length === 0;
      return anchor ? { x, y, clear, anchor } : { x, y, clear };
    });
  }

  /** Tells whether it has moved. */
  private improve(tenant: Tenant): boolean {
    if (tenant.isFinal) return false;
    const old = tenant.spot;
    const labels = new Neighbours(this.crowd, tenant.leaf, this.slack);
    let spot: Spot | undefined;
    for (const [grade, search] of this.searchesFor(tenant, labels).entries()) {
      if (grade > 0 && grade >= tenant.grade) break;
      spot = search();
      if (spot === undefined) continue;
      tenant.grade = grade;
      break;
    }
    spot ??= old ?? this.anywhereBeside(tenant.label);
    const hasMoved = spot.x !== old?.x || spot.y !== old.y;
    tenant.spot = spot;
    tenant.leaf = labels.rejoin(spot);
    // Off its line, a label's searches start from where it is.
    tenant.isFinal = tenant.grade === 0 ? !labels.areMet || spot.away === 0 : !labels.areMet && !hasMoved;
    return hasMoved;
  }

  /** The best grade first. Each finds only places that are clear. */
  private searchesFor({ label, branch, spot: old }: Tenant, labels: Neighbours): Search[] {
    const { scenery, slack } = this;
    const { boxes, arrowheads, segments } = scenery;
    const here = old?.anchor ?? old ?? middleOf(label);
    const indexes = [boxes, arrowheads];
    const offOthers = (): Probe => this.probe({ labels, indexes, others: { segments, own: label.line } });
    const offAllLines = (): Probe => this.probe({ labels, indexes: [segments, ...indexes] });
    const offHeads = (): Probe => this.probe({ labels, indexes });
    const offOwnLine = (): Probe => this.probe({ labels, indexes, marks: scenery.segmentsOf(label.line) });
    // A leader runs from the anchor to the label. It crosses no box, and if it can no other label.
    const isPastNoBox = (spot: Spot): boolean => !this.meetsBox(leaderOf(spot));
    const isInSight = (spot: Spot): boolean => isPastNoBox(spot) && !labels.meet(leaderOf(spot));
    // A label whose whole line is shared stays where the seating put it, if it can.
    const staysOn = (probe: Probe): Spot | undefined =>
      nearestFree(pinnedAt(label, here), probe, slack) ?? nearestFree(label, probe, slack);
    return [
      () => nearestFree(branch, offOthers(), slack),
      // To step straight aside keeps the labels of parallel lines staggered.
      () => touching(pinnedAt(branch, here), offAllLines(), slack) ?? touching(branch, offAllLines(), slack),
      () => standingOff(branch, here, offAllLines(), slack, isInSight),
      () => standingOff(branch, here, offAllLines(), slack, isPastNoBox),
      () => nearestFree(branch, this.probe({ labels, indexes, marks: scenery.sharedOf(label.line) }), slack),
      () =>
        (branch === label ? undefined : touching(fromMidpoints(branch), offOwnLine(), slack)) ??
        touching(branch, offOwnLine(), slack),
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
