import type { Rules } from "./input.js";
import { axisOf, type Path, rectOf } from "./path.js";
import { RectIndex } from "./rect-index.js";
import { PASSES, separate } from "./separation.js";
import type { Bundle, Strand, Wire } from "./wire.js";

/** The most spacings by which a segment moves. It keeps the effect of one edit local. */
const MOST_STEPS = 64;

/**
 * Splits the wires' segments into bundles that can't run into each other, and separates only those that an edit reaches.
 * A wire's leeway is one spacing for each wire that crowds it, or half, and two parallel segments are in one bundle if their
 * leeways let them meet. Both follow from the ideal paths alone, so no bundle depends on the order of edits.
 */
export class Bundles {
  private readonly rules: Rules;
  private readonly index: RectIndex<Wire> = new RectIndex();
  /** No wire's leeway is greater. */
  private widest: number = 0;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** `disturbed` are the wires that stay, but beside which a box has changed. */
  update(added: readonly Wire[], removed: readonly Wire[], disturbed: readonly Wire[]): void {
    for (const wire of removed) this.index.remove(wire);
    for (const wire of added) this.index.add(wire);
    const loose: Strand[] = [];
    for (const wire of removed) loosen(wire, loose);
    const changed = new Set(added);
    for (const { wire } of loose) if (!wire.gone) changed.add(wire);
    this.setLeeways(changed, added.length);
    for (const wire of changed) loosen(wire, loose);
    for (const wire of added) for (const strand of wire.strands) loose.push(strand);
    const due = new Set<Bundle>();
    for (const strand of loose) if (!strand.wire.gone && !strand.bundle) due.add(this.gather(strand));
    for (const wire of disturbed) changed.add(wire);
    // A bundle is separated again from the first pass at which any of its wires differs from last time.
    let news: Iterable<Wire> = changed;
    for (let pass = 0; pass < PASSES; pass++) {
      for (const wire of news) for (const { bundle } of wire.strands) due.add(bundle as Bundle);
      const moved: Wire[] = [];
      for (const bundle of due) if (bundle.axis !== (pass & 1)) separate(bundle.strands, pass, this.rules, moved);
      news = moved;
    }
  }

  /** The first `newCount` of the wires are new, and those that they crowd join the set. */
  private setLeeways(wires: Set<Wire>, newCount: number): void {
    const { spacing } = this.rules;
    let done = 0;
    for (const wire of wires) {
      const isNew = done++ < newCount;
      let crowd = 0;
      for (const other of this.index.near(wire.rect, spacing)) {
        if (other === wire || !crowds(wire.ideal, other.ideal, spacing)) continue;
        crowd++;
        if (isNew) wires.add(other);
      }
      // Even a wire that nothing crowds may have to give way to an end that a move has lengthened.
      wire.leeway = spacing * Math.min(crowd || 0.5, MOST_STEPS);
      this.widest = Math.max(this.widest, wire.leeway);
    }
  }

  /** Makes a bundle of a strand and all that it can meet. That may swallow older bundles whole. */
  private gather(first: Strand): Bundle {
    const { spacing } = this.rules;
    const bundle = { axis: axisOf(first.wire.ideal, first.k), strands: [first] };
    first.bundle = bundle;
    for (const { wire, k } of bundle.strands) {
      for (const other of this.index.near(rectOf(wire.ideal, k), wire.leeway + this.widest + 2 * spacing)) {
        const slack = wire.leeway + other.leeway;
        for (let j = other.ideal.axis === bundle.axis ? 1 : 2; slack > 0 && j <= other.strands.length; j += 2) {
          const strand = other.strands[j - 1];
          if (strand.bundle === bundle || !alongside(wire.ideal, k, other.ideal, j, slack + spacing, slack)) continue;
          strand.bundle = bundle;
          bundle.strands.push(strand);
        }
      }
    }
    bundle.strands.sort((a, b) => a.wire.rank - b.wire.rank || a.k - b.k);
    return bundle;
  }
}

/** Breaks up the bundles that a wire is in. */
function loosen(wire: Wire, loose: Strand[]): void {
  for (const { bundle } of wire.strands) {
    for (const strand of bundle?.strands ?? []) {
      strand.bundle = undefined;
      loose.push(strand);
    }
  }
}

function crowds(a: Path, b: Path, spacing: number): boolean {
  for (let i = 1; i < a.stops.length - 1; i++) {
    for (let j = axisOf(a, i) === b.axis ? 1 : 2; j < b.stops.length - 1; j += 2) {
      if (alongside(a, i, b, j, spacing, 0)) return true;
    }
  }
  return false;
}

/** Whether two parallel segments are less than `across` apart, and their spans come within `along`. */
function alongside(
  { stops: p }: Path,
  i: number,
  { stops: q }: Path,
  j: number,
  across: number,
  along: number,
): boolean {
  if (Math.abs(p[i] - q[j]) >= across) return false;
  const start = Math.max(Math.min(p[i - 1], p[i + 1]), Math.min(q[j - 1], q[j + 1]));
  const end = Math.min(Math.max(p[i - 1], p[i + 1]), Math.max(q[j - 1], q[j + 1]));
  return start - end <= along;
}
