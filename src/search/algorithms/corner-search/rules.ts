// Which turns a best route needs. A turn is gentle if it is the least that the piece can make: 90 degrees 4-way, and 45
// degrees 8-way. Any other is sharp. Of all the lightest routes take those with the fewest runs, and of those the one
// whose first run is shortest, then its second, and so on. That route obeys the three rules below, since breaking one
// would give a route that comes before it. Each proof needs only that two turns weigh no less than their sum as one.
//
// 1. It reverses only on the spot, at an end. Elsewhere the stretch that it travels twice could be cut out.
// 2. It turns sharply only where `isTight`, or within a cut's depth of an end that has a facing.
// 3. A run between two gentle turns has a cell, other than its first, where `stopsSlide`.

import { COMPASS, compassIndex } from "../../../model/direction.js";
import type { Movement } from "../../../model/movement.js";
import type { Tariff } from "./tariff.js";

/** With deeper cuts than this, most cells near a wall are tight, and the table takes longer than it saves. */
const DEEPEST_CUT = 6;

/** The steps that each cell allows, a bit for each compass direction, and the distance to the next cell in each. */
export interface Steps {
  readonly steps: Uint8Array;
  readonly offsets: Int32Array;
}

/** A way round a sharp turn: from m steps before it, straight to m steps after it. */
interface Cut {
  readonly direction: number;
  /** Its steps for each unit of m. */
  readonly length: number;
  /** The least m at which it saves more than the turn that it adds. */
  readonly depth: number;
}

export class CornerRules {
  /** A gentle turn, in units of 45 degrees. */
  readonly gentle: number;
  readonly flanks: number;
  /** How far from a cell the walls lie that bear on it. */
  readonly radius: number;
  /** The depth of the deepest cut, or 0 where there is no sharp turn. */
  readonly depth: number;
  /** At `8 * from + to`. */
  private readonly cuts: readonly (Cut | null)[];

  constructor({ shape, flanks }: Movement, depths: readonly number[]) {
    this.gentle = shape === "4-way" ? 2 : 1;
    this.flanks = flanks;
    this.depth = Math.max(0, ...depths);
    this.radius = Math.max(3 - this.gentle, this.depth);
    this.cuts = COMPASS.flatMap((a, from) =>
      COMPASS.map((b, to) => {
        const turn = (to - from) & 7;
        if (this.gentle === 2 || turn < 2 || turn > 6 || turn === 4) return null;
        const [dx, dy] = [a.dx + b.dx, a.dy + b.dy];
        const length = Math.max(Math.abs(dx), Math.abs(dy));
        return { direction: compassIndex(dx, dy), length, depth: depths[turn & 1 ? 2 : from & 1] };
      }),
    );
  }

  /**
   * Whether a wall is in the way of cutting this sharp turn.
   *
   * Let m be the cut's depth, or the length of the shorter run if that is less. At its depth, the cut saves more than it
   * adds. Short of that it takes the place of a whole run, so it adds no turn, unless that run carried on a facing.
   * Either way it makes the route lighter. So a wall stops the cut at some m up to the depth, where both runs are clear.
   */
  isTight({ steps, offsets }: Steps, cell: number, from: number, to: number): boolean {
    const cut = this.cuts[8 * from + to];
    if (cut === null) return false;
    const { direction, length, depth } = cut;
    for (let m = 1, before = cell, after = cell; m <= depth; m++, after += offsets[to]) {
      before -= offsets[from];
      if (((steps[before] >> from) & (steps[after] >> to) & 1) === 0) return false;
      for (let left = m * length, at = before; left > 0; left--, at += offsets[direction]) {
        if (((steps[at] >> direction) & 1) === 0) return true;
      }
    }
    return false;
  }

  /**
   * Whether a run that has come to this cell, after a gentle turn out of `from`, has met a wall on that hand.
   *
   * Until it has, the whole run can slide back by one step of the run before. If the next turn restores the old
   * direction, the run after gains that step, and the weight is the same. If it bends further round, the run after
   * loses a step too, and the route is lighter. A run that slides away to nothing only merges two turns.
   */
  stopsSlide({ steps, offsets }: Steps, cell: number, from: number, direction: number): boolean {
    const slid = cell - offsets[from];
    const behind = steps[slid - offsets[direction]];
    // With a wall there, an earlier cell of the run has stopped the slide.
    if (behind === 0) return false;
    if (((behind >> direction) & (steps[slid] >> from) & 1) === 0) return true;
    const further = (2 * direction - from) & 7;
    if (this.gentle === 2 || ((steps[cell] >> further) & 1) === 0) return false;
    // To meet the run after, the slid run goes on for one more diagonal step, or for two straight ones.
    const onward = direction & 1 ? steps[slid] : steps[slid] & steps[slid + offsets[direction]];
    return ((onward >> direction) & 1) === 0;
  }
}

/** What a cut saves for each unit of depth: 90 degrees between straight runs, 90 between diagonal ones, and 135. */
const SAVINGS = [2 - Math.SQRT2, 2 * Math.SQRT2 - 2, Math.SQRT2];
const known = new Map<number, CornerRules>();

/** The same object for the same rules, so that it can be the key of a table. Null if the cuts are too deep. */
export function cornerRulesOf(movement: Movement, { flat }: Tariff): CornerRules | null {
  const depths = movement.shape === "4-way" ? [] : SAVINGS.map((saving) => Math.floor(flat / saving + 1e-6) + 1);
  if (depths[0] > DEEPEST_CUT) return null;
  const key = 3 * depths.reduce((sum, depth) => sum + depth, 0) + movement.flanks;
  let rules = known.get(key);
  if (rules === undefined) {
    rules = new CornerRules(movement, depths);
    known.set(key, rules);
  }
  return rules;
}
