import { checkScratch } from "../../../model/limits.js";
import { costOfRun, LINK } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { grow } from "../../../queues/grow.js";
import { impliedLimits } from "../../problem/implied-limits.js";
import { type Limits, NO_LIMITS } from "../../problem/limits.js";
import { Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import { type Problem, withLimits } from "../../problem/problem.js";
import { Cursor, type Tree } from "../../trees/tree.js";

/** What a flood may have to limit besides its first measure. A route's `run` is its longest. */
export type Limited = Measure | "run";

/** True only if every route of a tree, for any facing, meets one of a problem's limits. `flooded` gave the tree. */
export function meetsLimit(problem: Problem, flooded: Problem, tree: Tree, measure: Limited): boolean {
  const limit = measure === "run" ? problem.maxRun : problem.limits[measure];
  if (measure !== "run" && limitsImpliedBy(problem, flooded, tree)[measure] <= limit) return true;
  const routes = new RouteMeasures(problem, tree, measure);
  const facings = tree.travel.sign < 0 && tree.next === undefined ? facingsThatDiffer(flooded) : [];
  const next = tree.travel.sign < 0 ? tree.next : undefined;
  const mayLackRoute = problem.turning.most === Infinity || (flooded.needs & Need.Runs) !== 0;
  // A unit of a flow may have to turn before it sets out.
  const left = tree.travel.sign > 0 ? limit : limit - routes.weightOfTurn(problem.turning.mostAllowed);
  return tree.cellIndex.every((index, x, y) => {
    if (tree.valueAt(index, FREE) === Infinity) return true;
    let node = tree.nodeAt(index, FREE);
    do {
      if (!routes.isWithin(left, node, x, y)) return false;
      node = next === undefined ? 0 : next[node];
    } while (node !== 0);
    for (let i = 0; i < facings.length; i++) {
      if (mayLackRoute && tree.valueAt(index, facings[i]) === Infinity) continue;
      if (!routes.isWithin(left, tree.nodeAt(index, facings[i]), x, y)) return false;
    }
    return true;
  });
}

/** The facings for which a flow may choose different routes. Where all turns are alike, one stands for all that no route has. */
function facingsThatDiffer({ movement, turning, counts, needs }: Problem): number[] {
  if (!counts.turns && (needs & (Need.TurnPrice | Need.TurnRules)) === 0) return [];
  const compass = [0, 1, 2, 3, 4, 5, 6, 7];
  const isUsed = (facing: number): boolean =>
    facing === turning.arrive || movement.hops.some(({ direction }) => direction === facing);
  const unused = compass.find((facing) => !isUsed(facing));
  return needs & Need.TurnRules ? compass : compass.filter((facing) => isUsed(facing) || facing === unused);
}

/** What the greatest value in a tree says of the other measures, which often spares measuring its routes. */
function limitsImpliedBy(problem: Problem, flooded: Problem, tree: Tree): Limits {
  const { turning, measures, cutOff } = problem;
  // A unit's facing adds at most a turn to its value, unless its routes are restricted.
  const isRestricted = turning.most === Infinity || (flooded.needs & (Need.OtherLimit | Need.Runs)) !== 0;
  const facingAdds = tree.travel.sign > 0 ? 0 : isRestricted ? Infinity : measures[0] === "cost" ? turning.most : 1;
  const most = Math.min(greatestValueOf(tree) + facingAdds, cutOff);
  return impliedLimits(withLimits(problem, { ...NO_LIMITS, [measures[0]]: most }));
}

function greatestValueOf(tree: Tree): number {
  let greatest = 0;
  for (let index = tree.cellIndex.size - 1; index >= 0; index--) {
    const value = tree.valueAt(index, FREE);
    if (value > greatest && value < Infinity) greatest = value;
  }
  return greatest;
}

/** In place of a facing: the node's edge is a link, which keeps that of its parent. */
const KEPT = 0xffff;

/** One measure of each node's route, or its last run, found from its parent's. The moves of a piece that slides may be overstated. */
class RouteMeasures {
  private readonly problem: Problem;
  private readonly tree: Tree;
  private readonly measure: Limited;
  private readonly cursor: Cursor;
  /** While a node waits for its parent, this is the weight of its edge. */
  private readonly values: Float64Array;
  /** For each node, 2 more than the direction of its last hop, or 0 until it is measured. */
  private readonly facings: Uint16Array;
  /** The ancestors that wait for their parents. */
  private stack: Int32Array = new Int32Array(1024);
  /** For each hop, what `facings` holds after it. */
  private readonly facingsAfter: Int32Array;
  /** For each of those, 1 where a slide that keeps that facing is sure to be part of the last move, and moves are measured. */
  private readonly continues: Uint8Array;

  constructor(problem: Problem, tree: Tree, measure: Limited) {
    const { view, movement, turning } = problem;
    const { hops } = tree.travel;
    checkScratch(10 * tree.nodeCount);
    this.problem = problem;
    this.tree = tree;
    this.measure = measure;
    this.cursor = new Cursor(tree.travel, 0, 0);
    this.values = new Float64Array(tree.nodeCount);
    this.facings = new Uint16Array(tree.nodeCount);
    this.facingsAfter = Int32Array.from(hops, ({ direction }) => 2 + direction);
    this.continues = new Uint8Array(2 + movement.directions.length);
    const isPlain = view.links === null && movement.oneHopPerDirection && turning.heading === FREE;
    if (measure !== "moves" || !isPlain || turning.arrive !== FREE) return;
    for (const { direction, range } of hops) this.continues[2 + direction] = +(range === Infinity);
  }

  /** Whether a node's route is within a limit. The node is at (x, y). */
  isWithin(limit: number, node: number, x: number, y: number): boolean {
    return this.facings[node] === 0 ? this.measureFrom(node, x, y, limit) : this.values[node] <= limit;
  }

  weightOfTurn(price: number): number {
    return this.measure === "cost" ? price : +(this.measure === "turns");
  }

  /** Goes up to a node that is measured, and back down. A run on the way may be longer than the last, so each is tested. */
  private measureFrom(node: number, x: number, y: number, limit: number): boolean {
    const { tree, cursor, values, facings, facingsAfter, continues, measure } = this;
    const { turning } = this.problem;
    cursor.x = x;
    cursor.y = y;
    let at = node;
    let waiting = 0;
    while (facings[at] === 0) {
      const parent = tree.parentOf(at, cursor);
      if (parent < 0) {
        facings[at] = 2 + (tree.travel.sign > 0 ? turning.heading : turning.arrive);
        break;
      }
      if (waiting === this.stack.length) this.stack = grow(this.stack);
      this.stack[waiting++] = at;
      facings[at] = cursor.hop === LINK ? KEPT : facingsAfter[cursor.hop];
      if (measure !== "turns") values[at] = this.weightOfEdge();
      at = parent;
    }
    let value = values[at];
    let facing = facings[at];
    while (waiting > 0 && value <= limit) {
      at = this.stack[--waiting];
      const next = facings[at] === KEPT ? facing : facings[at];
      // Whether a route turns can't be predicted, so these multiply in place of branching.
      const keeps = +(next === facing);
      if (measure === "turns") value += (1 - keeps) & +(facing !== 2 + FREE);
      else if (measure === "run") value = keeps * value + values[at];
      else if (measure === "moves") value += values[at] - (keeps & continues[next]);
      else value += values[at] + turning.price(facing - 2, next - 2);
      values[at] = value;
      facings[at] = facing = next;
    }
    return value <= limit;
  }

  /** That of the edge which the cursor has just crossed. */
  private weightOfEdge(): number {
    const { x, y, count, link } = this.cursor;
    const { hops, sign } = this.tree.travel;
    if (this.measure === "run") return this.cursor.hop === LINK ? 0 : count;
    if (this.cursor.hop === LINK) return this.measure === "cost" && link !== null ? link.cost : 1;
    const hop = hops[this.cursor.hop];
    if (this.measure === "moves") return Math.max(1, Math.ceil(count / hop.range));
    // In reverse the cursor is now where the run ends.
    const behind = sign > 0 ? 0 : count;
    return costOfRun(this.problem.view, x - behind * hop.dx, y - behind * hop.dy, hop, count, null);
  }
}
