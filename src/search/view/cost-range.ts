import type { Terrain } from "../../model/terrain.js";
import { type Table, table } from "./table.js";

/** The least and the greatest cost among the open cells. */
interface CostRange {
  readonly least: number;
  readonly most: number;
}

const FAN_OUT = 5;

/** A tree of ranges with 32 children to a node. It stays exact through edits, so equal grids give equal routes. */
class RangeTree implements CostRange, Table {
  least: number = 1;
  most: number = 1;
  /** From the leaves up, with a least and a greatest cost for each node. */
  private readonly levels: Float64Array[] = [];
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    let count = terrain.open.length;
    do {
      count = ((count - 1) >> FAN_OUT) + 1;
      const level = this.levels.push(new Float64Array(2 * count)) - 1;
      for (let node = 0; node < count; node++) this.refresh(level, node);
    } while (count > 1);
  }

  repair(cell: number): void {
    for (let level = 0, node = cell >> FAN_OUT; level < this.levels.length; level++, node >>= FAN_OUT) {
      if (!this.refresh(level, node)) return;
    }
  }

  /** Returns whether the node changed. */
  private refresh(level: number, node: number): boolean {
    let least = Infinity;
    let most = 0;
    const first = node << FAN_OUT;
    if (level === 0) {
      const { open } = this.terrain;
      const costs = this.terrain.costs as Float64Array;
      for (let cell = first, end = Math.min(open.length, first + 32); cell < end; cell++) {
        if (open[cell] === 0) continue;
        if (costs[cell] < least) least = costs[cell];
        if (costs[cell] > most) most = costs[cell];
      }
    } else {
      const below = this.levels[level - 1];
      for (let i = 2 * first, end = Math.min(below.length, i + 64); i < end; i += 2) {
        if (below[i] < least) least = below[i];
        if (below[i + 1] > most) most = below[i + 1];
      }
    }
    const ranges = this.levels[level];
    const changed = ranges[2 * node] !== least || ranges[2 * node + 1] !== most;
    ranges[2 * node] = least;
    ranges[2 * node + 1] = most;
    if (ranges.length === 2) [this.least, this.most] = ranges;
    return changed;
  }
}

const ALL_ONE: CostRange = { least: 1, most: 1 };
const treeOf = /* @__PURE__ */ table((terrain) => new RangeTree(terrain));

/** Constant time, after a first pass over the cells. With no open cell, `least` may be Infinity. */
export function costRange(terrain: Terrain): CostRange {
  return terrain.costs === null ? ALL_ONE : treeOf(terrain);
}
