import type { Terrain } from "../../model/terrain.js";
import type { Network } from "./network.js";

/** In place of a distance: the landmark doesn't reach this node. */
export const UNREACHED = 0xffff;
/** Greater distances are stored as this. That only weakens a bound. */
export const FARTHEST: number = UNREACHED - 1;

const SAMPLES = 128;
const MOST_TICKS = 128;
/** On a map too wide for this many, it is better to lose the far distances than to round every hop more coarsely. */
const ENOUGH_TICKS = 5;

/**
 * Turns weights into whole *ticks*, so that a distance fits in 16 bits. Each weight is rounded down before any are
 * added, so sums and repairs are exact, and no difference of two distances is more than the way between them.
 */
export class Ruler {
  /** A usual cost of the terrain. */
  readonly base: number;
  /** The ticks to that cost. */
  readonly ticks: number;

  constructor(base: number, ticks: number) {
    this.base = base;
    this.ticks = ticks;
  }

  ticksIn(weight: number): number {
    const ticks = (weight * this.ticks) / this.base;
    return ticks < FARTHEST ? ticks | 0 : FARTHEST;
  }

  /** For comparing landmarks. A bound takes `unitOn`. */
  costOf(ticks: number): number {
    return (ticks * this.base) / this.ticks;
  }

  /** The cost of one tick. Unless all the arithmetic is exact it is a shade less, by more than rounding could add. */
  unitOn({ fractionalCells }: Terrain, { share }: Network): number {
    const unit = this.base / this.ticks;
    const exact = share === 0.5 && fractionalCells === 0 && (this.ticks & (this.ticks - 1)) === 0 && this.base === 1;
    return exact ? unit : unit * (1 - 2 ** -48);
  }

  /** The share of these weights that is left after rounding. */
  keeps(weights: readonly number[]): number {
    let kept = 0;
    for (const weight of weights) kept += (this.ticksIn(weight) * this.base) / (this.ticks * weight);
    return kept / weights.length;
  }
}

/** The ruler that loses least to rounding, of those that span this distance. `present` stays if it is nearly as good. */
export function chooseRuler(terrain: Terrain, network: Network, widest: number, present?: Ruler): Ruler {
  const cells = sampleOf(terrain);
  const costs = cells.map((cell) => terrain.costOf(cell)).sort((a, b) => a - b);
  const usual = costs[costs.length >> 2] ?? 1;
  const base = terrain.fractionalCells === 0 && usual < 8 ? 1 : usual;
  const { hops } = network;
  const weights = cells.map((cell, i) => network.weightOf(terrain, hops[i % hops.length].length, cell, cell + 1));
  if (network.turnPrice > 0 && network.turnPrice < MOST_TICKS * base) weights.push(network.turnPrice);
  const room = (FARTHEST * base) / widest;
  let best = new Ruler(base, 1);
  let most = best.keeps(weights);
  for (let ticks = 2; ticks <= Math.min(MOST_TICKS, Math.max(ENOUGH_TICKS, room)); ticks++) {
    const ruler = new Ruler(base, ticks);
    const kept = ruler.keeps(weights);
    // Of equals, one in the middle leaves room for later edits, both cheaper and dearer.
    const isRoomy = ticks <= room / 4 && ticks === 2 * best.ticks;
    if (kept > most + 1e-9 || (isRoomy && kept >= most - 1e-9)) [best, most] = [ruler, kept];
  }
  if (present === undefined || present.keeps(weights) < most - 0.02) return best;
  return present.ticks / present.base <= (1.5 * Math.max(room, best.ticks)) / base ? present : best;
}

/** Open cells from all over the map, by steps of the golden ratio. */
function sampleOf({ open }: Terrain): number[] {
  const cells: number[] = [];
  for (let i = 1; i <= 32 * SAMPLES && cells.length < Math.min(SAMPLES, open.length); i++) {
    const cell = Math.floor(((i * 0.618033988749895) % 1) * open.length);
    if (open[cell] === 1) cells.push(cell);
  }
  return cells;
}
