import type { Distances, Landmark } from "./distances.js";
import { FARTHEST, UNREACHED } from "./scale.js";

/** One cell in this many is looked at. */
const STEP = 5;
/** Each strip of this many cells puts one forward, so that a small region still gets its landmark. */
const STRIP = 32 * STEP;
/** A cell that costs this many times the usual is no place for a landmark, since routes avoid it. */
const DEAR = 16;

/**
 * Looks over the map for where a new landmark should go.
 * A good place is far from the nearest of the others, and far from them on average, which keeps it at the map's edge.
 */
export class Selection {
  /** The greatest distance seen from any of the others, as a cost. It is doubled where it was too great to store. */
  widest: number = 0;
  private readonly candidates: { readonly cell: number; readonly score: number }[] = [];
  private readonly distances: Distances;
  private readonly offsets: Int32Array;
  private readonly units: Float64Array;
  private readonly dearest: number;
  private readonly phase: number;

  /** `phase` shifts the cells that it looks at. */
  constructor(distances: Distances, others: readonly Landmark[], phase: number) {
    const measured = others.flatMap(({ offset, scale }) => (scale === null ? [] : [{ offset, scale }]));
    this.distances = distances;
    this.offsets = Int32Array.from(measured, ({ offset }) => offset);
    this.units = Float64Array.from(measured, ({ scale }) => scale.unit);
    this.dearest = measured.length === 0 ? Infinity : DEAR * Math.max(...measured.map(({ scale }) => scale.base));
    this.phase = phase % STEP;
  }

  cover(from: number, to: number): void {
    for (let first = from; first < to; first += STRIP) this.coverStrip(first, Math.min(to, first + STRIP));
  }

  /** The best first. */
  bestCells(): number[] {
    return this.candidates.sort((a, b) => b.score - a.score).map(({ cell }) => cell);
  }

  private coverStrip(from: number, to: number): void {
    const { offsets, units } = this;
    const { entries, shift, terrain } = this.distances;
    let [best, bestScore] = [-1, -1];
    for (let cell = from + this.phase; cell < to; cell += STEP) {
      if (terrain.open[cell] === 0 || terrain.costOf(cell) > this.dearest) continue;
      let nearest = Number.MAX_SAFE_INTEGER;
      let sum = 0;
      for (let i = 0; i < offsets.length; i++) {
        const quanta = entries[(cell << shift) + offsets[i]];
        if (quanta === UNREACHED) continue;
        const distance = (quanta === FARTHEST ? 2 * quanta : quanta) * units[i];
        if (distance < nearest) nearest = distance;
        if (distance > this.widest) this.widest = distance;
        sum += distance;
      }
      const score = nearest * (sum * sum * sum) * (sum * sum * sum);
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
    if (best >= 0) this.candidates.push({ cell: best, score: bestScore });
  }
}
