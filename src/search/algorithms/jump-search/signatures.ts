import type { Terrain } from "../../../model/terrain.js";
import { lengthen } from "../../../queues/grow.js";
import { legalSteps } from "../../view/hops.js";
import { FIXED_SIGNATURES, type JumpRules, UNPRUNED } from "./rules.js";

const MOST_SIGNATURES = 2 ** 16;
/** The cache has 2 to this power entries. Each is a pattern of costs, its three costs, and its signature. */
const CACHE_BITS = 12;
const ENTRY = 5;

const ROW = /* @__PURE__ */ new Uint16Array(8);

/** Numbers the different rows of one terrain's irregular cells, of which there are few. */
export class Signatures {
  /** At `8 * signature + direction of arrival`: see rules.ts. */
  rows: Uint16Array;
  /** Whether a cell went without its own row because the numbers ran out. */
  overflowed: boolean = false;
  private readonly byRow = new Map<string, number>();
  /** Most neighbourhoods are like an earlier one, and finding its signature here takes a twentieth of the rule's time. */
  private cache: Float64Array | null = null;
  private readonly terrain: Terrain;
  private readonly rules: JumpRules;
  private readonly offsets: Int32Array;

  constructor(terrain: Terrain, rules: JumpRules, offsets: Int32Array) {
    this.rows = rules.fixedRows;
    this.terrain = terrain;
    this.rules = rules;
    this.offsets = offsets;
  }

  /** The signature of an irregular cell. */
  of(cell: number): number {
    const { terrain, offsets } = this;
    if (terrain.links?.has(cell)) return this.unpruned(cell);
    // Two bits for each neighbour: a wall, the cell's own cost, a second, or a third.
    let pattern = 0;
    let second = 0;
    let third = 0;
    const own = terrain.costOf(cell);
    let hasRules = terrain.hasRulesAt(cell);
    for (let direction = 0; direction < 8; direction++) {
      const other = cell + offsets[direction];
      const cost = terrain.costOf(other);
      hasRules ||= terrain.hasRulesAt(other);
      if (cost === Infinity) continue;
      if (cost !== own) second ||= cost;
      if (cost !== own && cost !== second) third ||= cost;
      // Among four costs there is little to prune, and there would be too many rows.
      if (cost !== own && cost !== second && cost !== third) return this.unpruned(cell);
      pattern |= (cost === own ? 1 : cost === second ? 2 : 3) << (2 * direction);
    }
    if (hasRules || terrain.open.length < 4 << CACHE_BITS) return this.byRule(cell);
    this.cache ??= new Float64Array(ENTRY << CACHE_BITS);
    const { cache } = this;
    const hash = pattern + 65_537 * own + 1_048_583 * second + 16_777_259 * third;
    const at = ENTRY * (Math.imul(hash, 0x9e3779b1) >>> (32 - CACHE_BITS));
    if (cache[at] !== pattern || cache[at + 1] !== own || cache[at + 2] !== second || cache[at + 3] !== third) {
      cache.set([pattern, own, second, third, this.byRule(cell)], at);
    }
    return cache[at + 4] < FIXED_SIGNATURES ? this.unpruned(cell) : cache[at + 4] | 0;
  }

  private unpruned(cell: number): number {
    return UNPRUNED + legalSteps(this.terrain, this.rules.movement, cell);
  }

  private byRule(cell: number): number {
    this.rules.fillRow(this.terrain, cell, ROW);
    const key = String.fromCharCode(ROW[0], ROW[1], ROW[2], ROW[3], ROW[4], ROW[5], ROW[6], ROW[7]);
    const known = this.byRow.get(key);
    if (known !== undefined) return known;
    const signature = FIXED_SIGNATURES + this.byRow.size;
    this.overflowed = signature === MOST_SIGNATURES;
    if (this.overflowed) return this.unpruned(cell);
    if (8 * signature === this.rows.length) this.rows = lengthen(this.rows, 2 * this.rows.length);
    this.rows.set(ROW, 8 * signature);
    this.byRow.set(key, signature);
    return signature;
  }
}
