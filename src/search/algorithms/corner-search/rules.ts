// Which turns a best route needs. A turn is gentle if it is the least that the piece can make: 90 degrees 4-way, and 45
// degrees 8-way. Any other is sharp. Of all the lightest routes take those with the fewest runs, and of those the one
// whose first run is shortest, then its second, and so on. That route obeys the three rules below, since breaking one
// would give a route that comes before it. Each proof needs only that two turns weigh no less than their sum as one.
//
// 1. It reverses only on the spot, at an end or a link. Elsewhere the stretch that it travels twice could be cut out.
// 2. It turns sharply only where no cut fits (`depthOfCut`), or within a cut's depth of an end that has a facing, or of a link.
// 3. A run between two gentle turns has a cell, other than its first, where `stopsSlide`. That cell is called a corner.
//
// Walls, exits and fences enter only through the legal steps of each cell, and costs and tolls only through the sums compared.

import { COMPASS, compassIndex } from "../../../model/direction.js";
import type { Movement } from "../../../model/movement.js";
import { costOfHop, type Prices } from "../../view/hops.js";

/** With deeper cuts than this, most cells near a wall are tight, and the table takes longer than it saves. */
const DEEPEST_CUT = 6;
/** What a cut saves for each unit of depth: 90 degrees between straight runs, 90 between diagonal ones, and 135. */
const SAVINGS = [2 - Math.SQRT2, 2 * Math.SQRT2 - 2, Math.SQRT2];
/** Far more than rounding, in units of the usual cost. */
const MARGIN = 1e-7;

/** In place of the depth of a cut: none fits. */
export const TIGHT = 0;

/** What the rules read of a map. */
export interface Surroundings {
  readonly open: Uint8Array;
  /** The legal steps of each cell, a bit for each compass direction, and the distance to the next cell in each. */
  readonly steps: Uint8Array;
  readonly offsets: Int32Array;
  /** Null where the cells around cost the same, no less than `usual`, and have no toll. */
  readonly prices: Prices | null;
  readonly usual: number;
}

/** A way round a sharp turn: from m steps before it, straight to m steps after it. */
export interface Cut {
  readonly direction: number;
  /** Its steps for each unit of m. */
  readonly length: number;
  /** The least m at which, at the usual cost, it saves more than the turn that it adds. */
  readonly depth: number;
}

export class CornerRules {
  readonly movement: Movement;
  /** A gentle turn, in units of 45 degrees. */
  readonly gentle: number;
  /** How far from a cell the cells lie that bear on it. A cheap cell among them can add 1 to this and to the depth. */
  readonly radius: number;
  /** The depth of the deepest cut, or 0 where there is no sharp turn. */
  readonly depth: number;
  /** At `8 * from + to`. */
  private readonly cuts: readonly (Cut | null)[];
  /** In units of the usual cost, more than an added turn weighs at any price that has these depths. */
  private readonly enough: number;

  constructor(movement: Movement, depths: readonly number[]) {
    this.movement = movement;
    this.gentle = movement.shape === "4-way" ? 2 : 1;
    this.depth = Math.max(0, ...depths);
    this.radius = Math.max(3 - this.gentle, this.depth);
    this.enough = Math.min(...depths.map((depth, i) => depth * SAVINGS[i])) - MARGIN;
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

  /** Null unless the turn is sharp, and no reversal. */
  cutOf(from: number, to: number): Cut | null {
    return this.cuts[8 * from + to];
  }

  /**
   * The depth at which this sharp turn can be cut, or `TIGHT` if something is in the way.
   *
   * Let m be the least depth at which the cut saves more than the turn that it adds, or the length of the shorter run if
   * that is less. In the second case the cut takes the place of a whole run, so it adds no turn, unless that run carried
   * on a facing, and any saving will do. So a best route turns here only if, at some m where both runs are clear, the
   * cut is illegal or saves nothing, or if it still saves too little at the greatest depth that is tried.
   */
  depthOfCut(surroundings: Surroundings, cell: number, from: number, to: number): number {
    const { steps, offsets, prices, usual } = surroundings;
    const { direction, length, depth } = this.cutOf(from, to) as Cut;
    for (let m = 1, most = depth, before = cell, after = cell, legs = 0; m <= most; m++, after += offsets[to]) {
      before -= offsets[from];
      if (((steps[before] >> from) & (steps[after] >> to) & 1) === 0) return m;
      let cut = 0;
      for (let left = m * length, at = before; left > 0; left--, at += offsets[direction]) {
        if (((steps[at] >> direction) & 1) === 0) return TIGHT;
        if (prices !== null) cut += this.costOfStep(surroundings, at, direction);
      }
      if (prices === null) continue;
      legs += this.costOfStep(surroundings, before, from) + this.costOfStep(surroundings, after, to);
      if (legs - cut < MARGIN * legs) return TIGHT;
      const { costs } = prices;
      // On even ground of any cost this must come to the same as among walls alone, which is how a table is first built.
      const ground = costs === null ? 1 : Math.min(costs[before + offsets[from]], costs[after + offsets[to]]);
      if (legs - cut > this.enough * Math.max(usual, ground)) return m;
      // A cut gives up a cheap cell of the runs, and one more unit of depth mostly makes up for that.
      if (ground < usual) most = depth + 1;
    }
    return prices === null ? depth : TIGHT;
  }

  /**
   * Whether a run that has come to this cell, after a gentle turn out of `from`, has met an obstacle on that side.
   *
   * Until it has, the whole run can slide back by one step of the run before. That swaps the order of that step and each
   * of its own in turn, and no swap costs more. If the next turn restores the old direction, the run after gains the
   * step, and the route is no heavier. If it bends further round, the run after loses a step too, and the route is no
   * heavier either. A run that slides away to nothing only merges two turns.
   */
  stopsSlide(surroundings: Surroundings, cell: number, from: number, direction: number): boolean {
    const { open, steps, offsets, prices } = surroundings;
    const slid = cell - offsets[from];
    const behind = slid - offsets[direction];
    // With a wall there, an earlier cell of the run has stopped the slide.
    if (open[behind] !== 1) return false;
    if (((steps[behind] >> direction) & (steps[slid] >> from) & 1) === 0) return true;
    if (prices !== null) {
      const before =
        this.costOfStep(surroundings, behind, from) + this.costOfStep(surroundings, behind + offsets[from], direction);
      if (this.costOfStep(surroundings, behind, direction) + this.costOfStep(surroundings, slid, from) > before)
        return true;
    }
    const further = (2 * direction - from) & 7;
    if (this.gentle === 2 || ((steps[cell] >> further) & 1) === 0) return false;
    // To meet the run after, the slid run goes on for one more diagonal step, or for two straight ones.
    const next = slid + offsets[direction];
    if ((((direction & 1 ? steps[slid] : steps[slid] & steps[next]) >> direction) & 1) === 0) return true;
    if (prices === null) return false;
    const onward =
      this.costOfStep(surroundings, slid, direction) +
      (direction & 1 ? 0 : this.costOfStep(surroundings, next, direction));
    return onward > this.costOfStep(surroundings, slid, from) + this.costOfStep(surroundings, cell, further);
  }

  private costOfStep({ prices, offsets }: Surroundings, cell: number, direction: number): number {
    const { hops, steps } = this.movement;
    return costOfHop(prices as Prices, cell, cell + offsets[direction], hops[steps[direction]]);
  }
}

const known = /* @__PURE__ */ new Map<number, CornerRules>();

/**
 * The same object for the same rules, so that it can be the key of a table. Null if the cuts are too deep.
 * `flat` is the part of a turn's price that doesn't depend on its angle, in units of the usual cost.
 */
export function cornerRulesOf(movement: Movement, flat: number): CornerRules | null {
  const depths = movement.shape === "4-way" ? [] : SAVINGS.map((saving) => Math.floor(flat / saving + 1e-6) + 1);
  if (depths[0] > DEEPEST_CUT) return null;
  const key = 3 * depths.reduce((sum, depth) => sum + depth, 0) + movement.flanks;
  if (!known.has(key)) known.set(key, new CornerRules(movement, depths));
  return known.get(key) as CornerRules;
}
