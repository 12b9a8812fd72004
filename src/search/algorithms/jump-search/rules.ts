// Which steps are worth taking from a cell, by the step that came to it (Carlson, Moghadam, Harabor, Stuckey and
// Ebrahimi, "Optimal Pathfinding on Weighted Grid Maps", 2023). One rule covers walls, costs, tolls, exits and fences.
//
// Steps are *leading* or *trailing*: diagonal or straight for an 8-way piece, and along a row or a column for a 4-way one.
// The step from a cell to a neighbour is pruned if another way to that neighbour, from the cell or from the one before
// it and within their 3 × 3 cells, is cheaper, or is as cheap and ends in a trailing step where this one is leading.
//
// Proof that every cell still gets its least cost. Among the last steps of the cheapest routes to it, take a trailing
// one if there is any. The cell that this step leaves gets its least cost, by induction, through some step. Were the last
// step pruned after that one, the other way would give a cheaper route, or one as cheap with a trailing last step
// where we found none. So it is taken.

import { COMPASS } from "../../../model/direction.js";
import type { Movement } from "../../../model/movement.js";
import type { Terrain } from "../../../model/terrain.js";
import { legalSteps } from "../../view/hops.js";

/**
 * A cell's *signature* is the number of a row of eight entries, one for each direction of arrival. An entry has a bit for each
 * direction to go on in, and this flag if the cell is a jump point, where a run in that direction must stop.
 */
export const JUMP_POINT: number = 1 << 8;
/** The signatures below this are those of regular cells, by a bit for each open neighbour in compass order. */
export const REGULAR_SIGNATURES = 256;
/** This plus a bit for each legal step is the signature that prunes nothing, and stops every run. */
export const UNPRUNED = 256;
export const FIXED_SIGNATURES = 512;

/**
 * A way is cheaper only by this share of the least cost among the nine cells. With a smaller margin, rounding in the
 * sums of two long routes could let each of two ways prune the other.
 */
const MARGIN = 2 ** -6;
/** Two sums of the same costs in another order differ by less than this factor. */
const SAME = 1 + 2 ** -50;

// The nine cells are numbered by compass direction from the centre, which is last.
const CENTRE = 8;
const OFFSETS = [...COMPASS, { dx: 0, dy: 0 }];
/** At `8 * cell + direction`, the cell where that step lands, or -1 outside the nine. */
const LANDINGS = /* @__PURE__ */ Int8Array.from({ length: 72 }, (_, i) => {
  const [from, step] = [OFFSETS[i >> 3], COMPASS[i & 7]];
  return OFFSETS.findIndex(({ dx, dy }) => dx === from.dx + step.dx && dy === from.dy + step.dy);
});
/** At `9 * from + to`, the cost of the step between two of the nine, and 1 if it is trailing. */
const STEP_COSTS = /* @__PURE__ */ new Float64Array(81);
const IS_TRAILING = /* @__PURE__ */ new Uint8Array(81);
/** For each of the nine, a bit for each that it can step to. */
const NEIGHBOURS = /* @__PURE__ */ new Int32Array(9);

export class JumpRules {
  /** The rows of the fixed signatures. */
  readonly fixedRows: Uint16Array = new Uint16Array(8 * FIXED_SIGNATURES);
  /** A bit for each leading direction. */
  readonly leading: number;
  /** How far round the compass a leading direction's two trailing ones lie. */
  readonly spread: number;
  readonly movement: Movement;
  private readonly diagonal: number;

  /** `diagonal` is the length of a diagonal step. */
  constructor(movement: Movement, diagonal: number) {
    this.movement = movement;
    this.leading = movement.shape === "4-way" ? 0b01000100 : 0b10101010;
    this.spread = movement.shape === "4-way" ? 2 : 1;
    this.diagonal = diagonal;
    for (let signature = 0; signature < REGULAR_SIGNATURES; signature++) {
      this.fillRegularRow(signature);
      this.fixedRows.fill(signature | JUMP_POINT, 8 * (UNPRUNED + signature), 8 * (UNPRUNED + signature + 1));
    }
  }

  /**
   * What the rule comes to among walls alone, for a diagonal from 1 up to 2: the natural and forced neighbours of plain jump
   * point search. Working these out by `fillRow` would add 15 ms to a process's first search. A test compares the two.
   */
  private fillRegularRow(open: number): void {
    const { leading, spread } = this;
    const flanks = spread === 2 ? 3 : this.movement.flanks;
    const isOpen = (direction: number): number => (open >> (direction & 7)) & 1;
    const bit = (direction: number): number => 1 << (direction & 7);
    let legal = open & 0b01010101;
    for (let d = 1; d < 8; d += 2) if (isOpen(d) && isOpen(d - 1) + isOpen(d + 1) >= flanks) legal |= bit(d);
    for (let d = 0; d < 8; d += spread) {
      const natural = bit(d) | (leading & bit(d) ? bit(d - spread) | bit(d + spread) : 0);
      let forced = 0;
      for (let side = -1; side <= 1; side += 2) {
        if (flanks < 2) forced |= isOpen(d + (2 + (d & 1)) * side) ? 0 : bit(d + (1 + (d & 1)) * side);
        else if ((d & 1) === 0 && !isOpen(d + 3 * side)) forced |= bit(d + side) | bit(d + 2 * side);
      }
      forced &= legal & ~natural;
      this.fixedRows[8 * open + d] = (natural & legal) | forced | (forced === 0 ? 0 : JUMP_POINT);
    }
  }

  /** Writes the row of an open cell. */
  fillRow(terrain: Terrain, cell: number, row: Uint16Array): void {
    const margin = MARGIN * this.measureSteps(terrain, cell);
    let useful = NEIGHBOURS[CENTRE];
    for (let to = 0; to < 8; to++) if ((useful >> to) & 1 && isBeaten(CENTRE, 0, to, margin)) useful ^= 1 << to;
    for (let direction = 0; direction < 8; direction++) {
      const from = direction ^ 4;
      // No run arrives by a step that isn't legal.
      let onward = (NEIGHBOURS[from] >> CENTRE) & 1 ? useful & ~(1 << from) : 0;
      for (let rest = onward; rest !== 0; rest &= rest - 1) {
        const to = 31 - Math.clz32(rest & -rest);
        if (isBeaten(from, STEP_COSTS[9 * from + CENTRE], to, margin)) onward ^= 1 << to;
      }
      row[direction] = onward | (this.stopsRun(terrain, cell, direction, onward) ? JUMP_POINT : 0);
    }
  }

  /** A leading run passes only regular cells, and a trailing run only cells of one cost, from which it goes straight on with no toll. */
  private stopsRun(terrain: Terrain, cell: number, direction: number, onward: number): boolean {
    const ahead = 1 << direction;
    if (this.leading & ahead || onward & ~ahead) return true;
    const nextCost = terrain.costOf(cell + COMPASS[direction].dy * terrain.stride + COMPASS[direction].dx);
    return (
      nextCost < Infinity && (onward === 0 || nextCost !== terrain.costOf(cell) || terrain.tollOf(cell, direction) > 0)
    );
  }

  /** Fills the tables of steps for the nine cells, and returns their least cost. */
  private measureSteps(terrain: Terrain, centre: number): number {
    const cellOf = (i: number): number => centre + OFFSETS[i].dy * terrain.stride + OFFSETS[i].dx;
    let least = Infinity;
    for (let from = 0; from <= CENTRE; from++) {
      NEIGHBOURS[from] = 0;
      if (terrain.open[cellOf(from)] === 0) continue;
      least = Math.min(least, terrain.costOf(cellOf(from)));
      for (let steps = legalSteps(terrain, this.movement, cellOf(from)); steps !== 0; steps &= steps - 1) {
        const direction = 31 - Math.clz32(steps & -steps);
        const to = LANDINGS[8 * from + direction];
        if (to < 0) continue;
        NEIGHBOURS[from] |= 1 << to;
        STEP_COSTS[9 * from + to] =
          (direction & 1 ? this.diagonal : 1) * terrain.costOf(cellOf(to)) + terrain.tollOf(cellOf(from), direction);
        IS_TRAILING[9 * from + to] = (~this.leading >> direction) & 1;
      }
    }
    return least;
  }
}

/** Whether one or two steps from `from` beat the way to `to` through the centre, which has cost `soFar` there. */
function isBeaten(from: number, soFar: number, to: number, margin: number): boolean {
  const total = soFar + STEP_COSTS[9 * CENTRE + to];
  const losesTies = IS_TRAILING[9 * CENTRE + to] === 0;
  for (let rest = (NEIGHBOURS[from] | (1 << from)) & ~(1 << CENTRE); rest !== 0; rest &= rest - 1) {
    const last = 31 - Math.clz32(rest & -rest);
    if (((NEIGHBOURS[last] >> to) & 1) === 0) continue;
    const other = (last === from ? 0 : STEP_COSTS[9 * from + last]) + STEP_COSTS[9 * last + to];
    if (other <= total - margin || (losesTies && IS_TRAILING[9 * last + to] === 1 && other <= total * SAME))
      return true;
  }
  return false;
}

const RULES_KEPT = 16;
const known = /* @__PURE__ */ new Map<number, JumpRules>();

/** The same object for the same rules, so that it can be the key of a table. */
export function jumpRulesOf(movement: Movement, diagonal: number): JumpRules {
  const key = movement.shape === "4-way" ? 0 : diagonal + 2 * movement.flanks;
  if (!known.has(key)) {
    if (known.size === RULES_KEPT) known.clear();
    known.set(key, new JumpRules(movement, diagonal));
  }
  return known.get(key) as JumpRules;
}
