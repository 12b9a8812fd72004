import { gcd } from "../../model/direction.js";
import type { Terrain } from "../../model/terrain.js";
import { sampleOpenCells } from "./sample.js";
import { type Table, table } from "./table.js";

/** What the costs of a terrain's open cells have in common. With no open cell, `least` is Infinity. */
export interface CostSummary {
  readonly least: number;
  readonly most: number;
  /** A cost of which every other is a whole multiple, so that a search can count in whole numbers. 0 if none is known. */
  readonly divisor: number;
  /** The least cost of any cell but a few, which are `cheapCells`. */
  readonly usual: number;
  /** In rising order. */
  readonly cheapCells: readonly number[];
}

/** A heuristic takes time for each cheap cell, so past this many `usual` is the least cost of all. */
const MOST_CHEAP_CELLS = 400;
const SAMPLES = 32;

/** A node of the tree has 2 to this power children. */
const CHILD_BITS = 5;
const CHILDREN = 1 << CHILD_BITS;
// The fields of a node.
const LEAST = 0;
const MOST = 1;
/** The greatest common divisor of its costs, each as `inFractions` gives it. */
const DIVISOR = 2;
const FIELDS = 3;

const FRACTIONS_PER_UNIT = 160_000;
/** In place of a whole number of fractions. It divides them all, so it spreads to the root. */
const NOT_WHOLE = 0.5;

/** Decimals of up to four places and multiples of 1/256 are whole numbers of fractions. */
function inFractions(cost: number): number {
  const fractions = Math.round(cost * FRACTIONS_PER_UNIT);
  return fractions / FRACTIONS_PER_UNIT === cost ? fractions : NOT_WHOLE;
}

/** The test spares most calls of `gcd`, which is slow on doubles. */
function divisorOf(known: number, fractions: number): number {
  return Number.isInteger(fractions / known) ? known : gcd(known, fractions);
}

/** The greatest number of which two costs are both whole multiples, or 0 if none is known. */
export function commonDivisor(a: number, b: number): number {
  if (a === 0 || b === 0 || a === b) return a;
  return Math.floor(gcd(inFractions(a), inFractions(b))) / FRACTIONS_PER_UNIT;
}

/** A segment tree over the cells. It stays exact through edits, so equal grids give equal routes. */
class SummaryTree implements CostSummary, Table {
  least: number = 1;
  most: number = 1;
  divisor: number = 1;
  /** From the leaves up. */
  private readonly levels: Float64Array[] = [];
  private readonly terrain: Terrain;
  /** Found on first use after an edit. */
  private cheap: Pick<CostSummary, "usual" | "cheapCells"> | null = null;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    let count = terrain.open.length;
    do {
      count = ((count - 1) >> CHILD_BITS) + 1;
      const level = this.levels.push(new Float64Array(FIELDS * count)) - 1;
      for (let node = 0; node < count; node++) this.refresh(level, node);
    } while (count > 1);
  }

  get usual(): number {
    this.cheap ??= this.findCheap();
    return this.cheap.usual;
  }

  get cheapCells(): readonly number[] {
    this.cheap ??= this.findCheap();
    return this.cheap.cheapCells;
  }

  repair(cell: number): void {
    this.cheap = null;
    for (let level = 0, node = cell >> CHILD_BITS; level < this.levels.length; level++, node >>= CHILD_BITS) {
      if (!this.refresh(level, node)) return;
    }
  }

  /** Returns whether the node changed. */
  private refresh(level: number, node: number): boolean {
    let least = Infinity;
    let most = 0;
    let divisor = 0;
    const first = node << CHILD_BITS;
    if (level === 0) {
      const { open } = this.terrain;
      const costs = this.terrain.costs as Float64Array;
      for (let cell = first, end = Math.min(open.length, first + CHILDREN), last = 0; cell < end; cell++) {
        if (costs[cell] === last || open[cell] === 0) continue;
        last = costs[cell];
        least = Math.min(least, last);
        most = Math.max(most, last);
        divisor = divisorOf(divisor, inFractions(last));
      }
    } else {
      const below = this.levels[level - 1];
      for (let at = FIELDS * first, end = Math.min(below.length, at + FIELDS * CHILDREN); at < end; at += FIELDS) {
        least = Math.min(least, below[at + LEAST]);
        most = Math.max(most, below[at + MOST]);
        divisor = divisorOf(divisor, below[at + DIVISOR]);
      }
    }
    const nodes = this.levels[level];
    const at = FIELDS * node;
    const changed = nodes[at + LEAST] !== least || nodes[at + MOST] !== most || nodes[at + DIVISOR] !== divisor;
    nodes[at + LEAST] = least;
    nodes[at + MOST] = most;
    nodes[at + DIVISOR] = divisor;
    if (nodes.length > FIELDS) return changed;
    this.least = least;
    this.most = most;
    this.divisor = least === most ? least : Math.floor(divisor) / FRACTIONS_PER_UNIT;
    return changed;
  }

  /** The usual cost is the lower quartile of a fixed sample, provided that few cells cost less. */
  private findCheap(): Pick<CostSummary, "usual" | "cheapCells"> {
    const { terrain, least } = this;
    const costs = Float64Array.from(sampleOpenCells(terrain, SAMPLES), (cell) => terrain.costOf(cell)).sort();
    const usual = costs[costs.length >> 2] ?? least;
    const cheapCells: number[] = [];
    const areFew = this.collect(this.levels.length - 1, 0, usual, cheapCells);
    return areFew ? { usual, cheapCells } : { usual: least, cheapCells: [] };
  }

  /** Lists the cells under a node that cost less than `usual`. Returns false once there are too many. */
  private collect(level: number, node: number, usual: number, cells: number[]): boolean {
    if (level < 0) return !(this.terrain.costOf(node) < usual) || cells.push(node) <= MOST_CHEAP_CELLS;
    if (this.levels[level][FIELDS * node + LEAST] >= usual) return true;
    const count = level === 0 ? this.terrain.open.length : this.levels[level - 1].length / FIELDS;
    for (let child = node << CHILD_BITS, end = Math.min(count, child + CHILDREN); child < end; child++) {
      if (!this.collect(level - 1, child, usual, cells)) return false;
    }
    return true;
  }
}

const ALL_ONE: CostSummary = { least: 1, most: 1, divisor: 1, usual: 1, cheapCells: [] };
const treeOf = /* @__PURE__ */ table((terrain) => new SummaryTree(terrain));

/** Constant time, after a first pass over the cells. */
export function costSummary(terrain: Terrain): CostSummary {
  return terrain.costs === null ? ALL_ONE : treeOf(terrain);
}

/** The most that a hop of this length can cost. A goal on a wall costs 1. */
export function dearestHop(terrain: Terrain, length: number): number {
  return length * Math.max(1, costSummary(terrain).most) + (terrain.tolls?.most ?? 0);
}

/** Past this many different tolls, a common divisor is unlikely to be of use. */
const MOST_TOLLS_DIVIDED = 32;

/** A cost of which each cell's cost, each toll and each of these is a whole multiple, or 0 if none is known. */
export function wholeUnitOf(terrain: Terrain, ...others: number[]): number {
  const tolls = terrain.tolls === null ? [] : terrain.tolls.distinct(MOST_TOLLS_DIVIDED);
  return tolls === null ? 0 : [...tolls, ...others].reduce(commonDivisor, costSummary(terrain).divisor);
}
