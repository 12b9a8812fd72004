import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { grow, lengthen } from "../../../queues/grow.js";
import type { WallAwareScratch } from "../../view/scratch.js";
import { table } from "../../view/table.js";

/** A run is its steps times 16, plus its hop. This stands for the hop at an origin, where the run has no steps. */
export const SOURCE = 8;

const UNSEEN = /* @__PURE__ */ Float64Array.of(-Infinity, Infinity);

/** The ray search's scratch space. */
export class Bests implements WallAwareScratch {
  /**
   * Two numbers for each cell. First its best cost so far: Infinity before any, and -Infinity on a wall.
   * Then the cell's own cost, copied so that the two are read together.
   */
  readonly values: Float64Array;
  /** For each cell with a best cost, the run that gave it. That run began with the best cost of its first cell. */
  readonly runs: Int32Array;
  /** The cells with a best cost. */
  touched: Int32Array = new Int32Array(1024);
  touchedCount: number = 0;
  /** For each queued ray, its cost and its estimate, then its cell and its run. A free one has the next for its cell. */
  rayCosts: Float64Array = new Float64Array(2048);
  rayWords: Int32Array = new Int32Array(2048);
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const cells = terrain.open.length;
    checkScratch(20 * cells);
    this.terrain = terrain;
    this.values = new Float64Array(2 * cells);
    this.runs = new Int32Array(cells);
    for (let cell = 0; cell < cells; cell++) this.repair(cell);
  }

  repair(cell: number): void {
    const { open, costs } = this.terrain;
    this.values[2 * cell] = UNSEEN[open[cell]];
    this.values[2 * cell + 1] = costs === null ? 1 : costs[cell];
  }

  addWall(cell: number): void {
    this.values[2 * cell] = -Infinity;
  }

  clear(): void {
    const { values, touched, touchedCount } = this;
    const { open } = this.terrain;
    if (4 * touchedCount > open.length)
      for (let cell = 0; cell < open.length; cell++) values[cell << 1] = UNSEEN[open[cell]];
    else for (let i = 0; i < touchedCount; i++) values[touched[i] << 1] = UNSEEN[open[touched[i]]];
    this.touchedCount = 0;
  }

  /** Makes room for this many more rays and cells, where the rays in use end at `used`. */
  reserve(used: number, more: number): void {
    while (used + 2 * more > this.rayWords.length) {
      this.rayCosts = grow(this.rayCosts, this.bytes);
      this.rayWords = lengthen(this.rayWords, this.rayCosts.length);
    }
    while (this.touchedCount + more >= this.touched.length) this.touched = grow(this.touched, this.bytes);
  }

  private get bytes(): number {
    return 20 * this.runs.length + 12 * this.rayWords.length;
  }
}

export const bestsOf: (terrain: Terrain) => Bests = /* @__PURE__ */ table((terrain) => new Bests(terrain));
