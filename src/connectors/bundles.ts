import type { Rules } from "./input.js";
import { axisOf, type Path } from "./path.js";
import { RectIndex } from "./rect-index.js";
import { separate } from "./separation.js";
import type { Wire } from "./wire.js";

/** The most spacings by which a segment moves. It keeps the effect of one edit local. */
const MOST_STEPS = 64;

/**
 * Splits the wires into bundles that can't affect each other, and separates only the bundles that an edit touched.
 * A wire's leeway is one spacing for each wire that crowds it, and two wires are in one bundle if their leeways let
 * them meet. Both follow from the ideal paths alone, so no bundle depends on the order of edits.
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
    const { index } = this;
    const { spacing } = this.rules;
    for (const wire of removed) index.remove(wire);
    for (const wire of added) index.add(wire);
    const recount = new Set(added);
    for (const wire of removed) for (const other of wire.bundle) if (!other.gone) recount.add(other);
    const waiting = new Set(disturbed);
    const fresh = new Set(added);
    for (const wire of recount) {
      let crowd = 0;
      for (const other of index.near(wire.rect, spacing)) {
        if (other === wire || !alongside(wire.ideal, other.ideal, spacing, 0)) continue;
        crowd++;
        if (fresh.has(wire)) recount.add(other);
      }
      wire.leeway = spacing * Math.min(crowd, MOST_STEPS);
      wire.path = wire.ideal;
      this.widest = Math.max(this.widest, wire.leeway);
      // Leeways only grow outside the bundles that lost a wire, so no other bundle can fall apart.
      waiting.add(wire);
    }
    for (const wire of waiting) {
      const bundle = this.bundleOf(wire);
      for (const member of bundle) {
        waiting.delete(member);
        member.bundle = bundle;
      }
      if (bundle.length > 1) separate(bundle, this.rules);
    }
  }

  private bundleOf(first: Wire): Wire[] {
    const { spacing } = this.rules;
    const members = new Set([first]);
    for (const wire of members) {
      for (const other of this.index.near(wire.rect, wire.leeway + this.widest + 2 * spacing)) {
        const slack = wire.leeway + other.leeway;
        if (slack === 0 || members.has(other)) continue;
        if (alongside(wire.ideal, other.ideal, slack + spacing, slack)) members.add(other);
      }
    }
    return [...members].sort((a, b) => a.rank - b.rank);
  }
}

/** Whether two paths have parallel segments less than `across` apart, whose spans come within `along`. */
function alongside(a: Path, b: Path, across: number, along: number): boolean {
  const p = a.stops;
  const q = b.stops;
  for (let i = 1; i < p.length - 1; i++) {
    for (let j = axisOf(a, i) === b.axis ? 1 : 2; j < q.length - 1; j += 2) {
      if (Math.abs(p[i] - q[j]) >= across) continue;
      const start = Math.max(Math.min(p[i - 1], p[i + 1]), Math.min(q[j - 1], q[j + 1]));
      const end = Math.min(Math.max(p[i - 1], p[i + 1]), Math.max(q[j - 1], q[j + 1]));
      if (start - end <= along) return true;
    }
  }
  return false;
}
