import type { Vector } from "../../model/direction.js";
import type { Hop } from "../../model/movement.js";
import type { Size } from "../../model/point.js";
import { buildRoute, type Ground, type Path, type Route } from "../../model/route.js";
import type { Turning } from "../../model/turning.js";
import type { Query } from "../problem/query.js";
import type { View } from "../view/view.js";
import type { Tree } from "./tree.js";

/** A tree, with all that it takes to build its routes after the grid has been edited or dropped. */
export class KeptTree implements Ground {
  readonly tree: Tree;
  readonly size: Size;
  private readonly hops: readonly Hop[];
  private readonly turning: Turning;
  private readonly valuesAreCosts: boolean;
  /** The cost of each place as the search saw it. It is needed only where a route's value is not its cost. */
  private readonly costs: Float64Array | null = null;

  constructor({ movement, turning, measures }: Query, view: View, tree: Tree) {
    this.tree = tree;
    this.size = { width: view.width, height: view.height };
    this.hops = movement.hops;
    this.turning = turning;
    this.valuesAreCosts = measures[0] === "cost";
    if (this.valuesAreCosts || view.costs === null) return;
    const [from, costs] = [view.costs, new Float64Array(tree.footprint.size)];
    tree.footprint.forEach((place, x, y) => {
      costs[place] = from[view.cellAt(x, y)];
    });
    this.costs = costs;
  }

  /** `value` is the path's first measure. */
  routeAlong(path: Path, value: number): Route {
    const route = buildRoute(this, this.hops, this.turning, path);
    if (this.valuesAreCosts) route.cost = value;
    return route;
  }

  costOfRun(x: number, y: number, { dx, dy }: Vector, count: number): number {
    if (this.costs === null) return count;
    let sum = 0;
    for (let hop = 1; hop <= count; hop++) sum += this.costs[this.tree.footprint.placeOf(x + hop * dx, y + hop * dy)];
    return sum;
  }
}
