import type { Terrain } from "../../model/terrain.js";
import { costSummary } from "../view/cost-summary.js";
import { sampleOpenCells } from "../view/sample.js";
import type { LandmarkGraph } from "./graph.js";

/** In place of a distance: the landmark doesn't reach this node. */
export const UNREACHED = 0xffff;
/** Greater distances are stored as this. That only weakens a bound. */
export const FARTHEST: number = UNREACHED - 1;

const SAMPLES = 128;
const MOST_QUANTA = 128;
/** On a map too wide for this many, it is better to lose the far distances than to round every hop more coarsely. */
const ENOUGH_QUANTA = 5;

/**
 * Turns weights into whole *quanta*, so that a distance fits in 16 bits. Each weight is rounded down before any are
 * added, so sums and repairs are exact, and no difference of two distances is more than the way between them.
 */
export class Scale {
  /** A usual cost of the terrain. */
  readonly base: number;
  /** The quanta to that cost. */
  readonly quanta: number;
  /** The cost of one quantum, for comparing landmarks. A bound takes `unitOn`. */
  readonly unit: number = 0.5;

  constructor(base: number, quanta: number) {
    this.base = base;
    this.quanta = quanta;
    this.unit = base / quanta;
  }

  quantaIn(weight: number): number {
    const quanta = (weight * this.quanta) / this.base;
    return quanta < FARTHEST ? quanta | 0 : FARTHEST;
  }

  /** The cost of one quantum. Unless all the arithmetic is exact it is slightly less, by more than rounding could add. */
  unitOn(terrain: Terrain, { share }: LandmarkGraph): number {
    const exact = share === 0.5 && hasWholeCosts(terrain) && (this.quanta & (this.quanta - 1)) === 0 && this.base === 1;
    return exact ? this.unit : this.unit * (1 - 2 ** -48);
  }

  /** The share of these weights that is left after rounding. */
  keeps(weights: readonly number[]): number {
    let kept = 0;
    for (const weight of weights) kept += (this.quantaIn(weight) * this.base) / (this.quanta * weight);
    return kept / weights.length;
  }
}

/** The scale that loses least to rounding, of those that span this distance. `present` stays if it is nearly as good. */
export function chooseScale(terrain: Terrain, graph: LandmarkGraph, widest: number, present?: Scale): Scale {
  const cells = sampleOpenCells(terrain, Math.min(SAMPLES, terrain.open.length));
  const costs = cells.map((cell) => terrain.costOf(cell)).sort((a, b) => a - b);
  const usual = costs[costs.length >> 2] ?? 1;
  const base = hasWholeCosts(terrain) && usual < 8 ? 1 : usual;
  const { hops } = graph;
  const weights = cells.map((cell, i) => graph.weightOf(terrain, hops[i % hops.length].length, cell, cell + 1));
  if (graph.turnPrice > 0 && graph.turnPrice < MOST_QUANTA * base) weights.push(graph.turnPrice);
  const room = (FARTHEST * base) / widest;
  let best = new Scale(base, 1);
  let most = best.keeps(weights);
  for (let quanta = 2; quanta <= Math.min(MOST_QUANTA, Math.max(ENOUGH_QUANTA, room)); quanta++) {
    const scale = new Scale(base, quanta);
    const kept = scale.keeps(weights);
    // Of equals, one in the middle leaves room for later edits, both cheaper and dearer.
    const isRoomy = quanta <= room / 4 && quanta === 2 * best.quanta;
    if (kept > most + 1e-9 || (isRoomy && kept >= most - 1e-9)) [best, most] = [scale, kept];
  }
  if (present === undefined || present.keeps(weights) < most - 0.02) return best;
  return present.quanta / present.base <= (1.5 * Math.max(room, best.quanta)) / base ? present : best;
}

function hasWholeCosts(terrain: Terrain): boolean {
  const { divisor } = costSummary(terrain);
  return divisor > 0 && Number.isInteger(divisor);
}
