import type { Lattice } from "../../model/layout.js";
import type { Hop } from "../../model/movement.js";
import type { Point, Size } from "../../model/point.js";
import { buildRoute, type Ground, type Route } from "../../model/route.js";
import { Tolls } from "../../model/tolls.js";
import { FREE, type Turning } from "../../model/turning.js";
import type { Query } from "../problem/query.js";
import type { View } from "../view/view.js";
import { cellsOf, pathAt, type Tree, valueAt } from "./tree.js";

/** A tree, with all that it takes to build its routes after the grid has been edited or dropped. */
export class KeptTree implements Ground {
  readonly tree: Tree;
  readonly lattice: Lattice;
  /** That of the grid. */
  readonly size: Size;
  readonly isUniform: boolean;
  private readonly turning: Turning;
  /** Whether a route's value is its cost. */
  private readonly valuesAreCosts: boolean;
  /** Whether hops cost the difference of their ends' values, so that the cells' costs and tolls needn't be kept. */
  private readonly valuesPriceHops: boolean;
  /** The cost of each cell as the search saw it, or with `codes` each different cost. Null where all are 1. */
  private costs: Float64Array | null = null;
  private codes: Uint8Array | null = null;
  /** By index, and not by cell. */
  private tolls: Tolls | null = null;

  constructor({ turning, measures, goalCosts, limits, minRun, maxRun }: Query, view: View, tree: Tree) {
    this.tree = tree;
    this.lattice = view.lattice;
    this.size = view.lattice.gridSize(view);
    this.turning = turning;
    this.valuesAreCosts = measures[0] === "cost" && goalCosts === null;
    this.isUniform = view.isUniform;
    // Without these, each part of a best route is itself a best route.
    const dependsOnPast = turning.most > 0 || minRun > 1 || Math.min(maxRun, limits.turns, limits.moves) < Infinity;
    this.valuesPriceHops = this.valuesAreCosts && !dependsOnPast && !view.isUniform;
    if (!this.valuesPriceHops && view.costs !== null) this.keepCosts(view, view.costs);
    if (!this.valuesPriceHops && view.tolls !== null) this.keepTolls(view, view.tolls);
  }

  /** For a cell of the grid, or any other whole x and y. */
  valueAt(x: number, y: number, facing: number): number {
    return valueAt(this.tree, this.lattice.column(x, y), this.lattice.row(x, y), facing);
  }

  /** The cells of the grid that are in reach, row by row. */
  cells(): Point[] {
    const { lattice } = this;
    if (lattice.isSquare) return cellsOf(this.tree);
    const points = cellsOf(this.tree).map((point) => lattice.outward(point));
    return lattice.doublesY ? points.sort((a, b) => a.y - b.y || a.x - b.x) : points;
  }

  /** Null where the cell of the grid has no route within the cut-off. */
  routeAt(x: number, y: number, facing: number, cutOff: number): Route | null {
    const value = this.valueAt(x, y, facing);
    if (value === Infinity || value > cutOff) return null;
    const turning = facing === FREE ? this.turning : this.turning.withHeading(facing);
    const path = pathAt(this.tree, this.lattice.column(x, y), this.lattice.row(x, y), facing);
    return buildRoute(this, this.tree.travel.hops, turning, path, this.valuesAreCosts ? value : undefined);
  }

  hopsAlike(): number {
    return 1;
  }

  costOfHop(x: number, y: number, { dx, dy, length, direction }: Hop): number {
    const { tree, costs, codes, tolls } = this;
    if (this.valuesPriceHops) return Math.abs(valueAt(tree, x + dx, y + dy) - valueAt(tree, x, y));
    const to = tree.cellIndex.indexAt(x + dx, y + dy);
    const travel = costs === null ? length : length * costs[codes === null ? to : codes[to]];
    return tolls === null ? travel : travel + tolls.at(tree.cellIndex.indexAt(x, y), direction);
  }

  private keepTolls(view: View, from: Tolls): void {
    const { cellIndex } = this.tree;
    const tolls = new Tolls(cellIndex.size);
    cellIndex.forEach((index, x, y) => {
      const cell = view.cellAt(x, y);
      for (let direction = 0; from.rowAt[cell] !== 0 && direction < 8; direction++) {
        if (from.at(cell, direction) > 0) tolls.set(index, direction, from.at(cell, direction));
      }
    });
    this.tolls = tolls;
  }

  /** Most maps have a few kinds of ground, and then a byte names each. */
  private keepCosts(view: View, from: Float64Array): void {
    const { cellIndex } = this.tree;
    const kinds: number[] = [];
    const codes = new Uint8Array(cellIndex.size);
    // By a hash of a cost, the code of the last cost that had it.
    const recent = new Uint8Array(1024);
    const areFew = cellIndex.every((index, x, y) => {
      const cost = from[view.cellAt(x, y)];
      const hash = Math.imul(cost * 2 ** 20, 0x9e3779b1) >>> 22;
      if (kinds.length === 0 || kinds[recent[hash]] !== cost) {
        if (!kinds.includes(cost)) kinds.push(cost);
        recent[hash] = kinds.indexOf(cost);
      }
      codes[index] = recent[hash];
      return kinds.length <= 256;
    });
    const costs = areFew ? Float64Array.from(kinds) : new Float64Array(cellIndex.size);
    if (!areFew) {
      cellIndex.forEach((index, x, y) => {
        costs[index] = from[view.cellAt(x, y)];
      });
    }
    [this.costs, this.codes] = [costs, areFew ? codes : null];
  }
}
