import { COST_TOLERANCE, checkScratch } from "../../../model/limits.js";
import type { Link } from "../../../model/links.js";
import { FREE } from "../../../model/turning.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import { CostTree } from "../../trees/cost-tree.js";
import type { Cursor, Travel, Tree } from "../../trees/tree.js";
import { PAGE } from "../pages.js";
import { type Parents, parentOfState, type States } from "./states.js";
import { weightOfTurn } from "./weights.js";

/** With none of these, a route's facing at a cell has no bearing on the rest of it, so each cell's best state will do. */
const BY_STATE =
  Need.FewestTurns |
  Need.FewestMoves |
  Need.SecondMeasure |
  Need.TurnPrice |
  Need.TurnRules |
  Need.Runs |
  Need.OpenEnds;

/** What a heading flood keeps. */
export function treeOfStates(problem: Problem, traversal: Traversal, states: States): Tree {
  const { view, needs } = problem;
  const { slots, bestHops, width, slotsEnd } = states;
  const cellOf = (i: number): number => Math.min(states.cellOf(PAGE + i), view.open.length - 1);
  const cellIndex = CellIndex.around(view, slotsEnd - PAGE, () =>
    new Int32Array(slotsEnd - PAGE).map((_, i) => cellOf(i)),
  );
  checkScratch(states.bytes + cellIndex.size * treeBytesPerCell(problem));
  const tree =
    needs & BY_STATE ? new StateTree(problem, traversal, cellIndex) : new CostTree(traversal, cellIndex, false);
  for (let slot = PAGE; slot < slotsEnd; slot++) {
    if (Math.abs(slots[2 * slot]) === Infinity) continue;
    const index = cellIndex.indexOfCell(states.cellOf(slot));
    if (tree instanceof StateTree) {
      tree.copy(states, slot, index);
      continue;
    }
    tree.costs[index] = slots[2 * slot];
    tree.hops[index] = (bestHops[slot] + 1) % width;
    const link = states.linkTo(slot * width + bestHops[slot]);
    if (link !== undefined) tree.links.set(index, link);
  }
  return tree;
}

export function treeBytesPerCell({ movement, measures, needs }: Problem): number {
  const perState = 1 + (needs & Need.Runs ? 4 : 0) + (needs & Need.Reverse ? 8 * measures.length : 0);
  return 9 + (needs & BY_STATE ? perState * (movement.hops.length + 1) : 0);
}

/** A node is a state. Forward, only each cell's best keeps its value. In reverse all do, since any may suit some facing. */
export class StateTree implements Tree, Parents {
  readonly cellIndex: CellIndex;
  readonly travel: Travel;
  readonly nodeCount: number;
  readonly width: number;
  readonly via: Uint8Array;
  readonly lengths: Int32Array | null;
  readonly links: Map<number, Link> = new Map();
  /** Forward, the hop of each cell's best state. In reverse, null. */
  private readonly bestHops: Uint8Array | null;
  /** The measures: forward for each cell, and in reverse for each state. */
  private readonly firsts: Float64Array;
  private readonly seconds: Float64Array | null;
  /** In reverse, at `width * (facing + 1) + hop`, what the turn on the spot adds to each measure. */
  private readonly firstTurns: Float64Array;
  private readonly secondTurns: Float64Array;

  constructor(
    { view, measures, turning, needs }: Problem,
    { hops, sign, sourceFacing }: Traversal,
    cellIndex: CellIndex,
  ) {
    const width = hops.length + 1;
    this.cellIndex = cellIndex;
    this.travel = { hops, sign };
    this.width = width;
    this.nodeCount = cellIndex.size * width;
    this.via = new Uint8Array(this.nodeCount);
    this.lengths = needs & Need.Runs ? new Int32Array(this.nodeCount) : null;
    this.bestHops = sign > 0 ? new Uint8Array(cellIndex.size) : null;
    this.firsts = new Float64Array(sign > 0 ? cellIndex.size : this.nodeCount).fill(Infinity);
    // Through a link, a unit could go straight on for ever and never add a turn. The cost, which falls, then breaks ties.
    const breaksTies = measures.length > 1 || (measures[0] === "turns" && view.links !== null);
    this.seconds = sign < 0 && breaksTies ? new Float64Array(this.nodeCount) : null;
    [this.firstTurns, this.secondTurns] = [measures[0], measures[1] ?? "cost"].map((measure) =>
      new Float64Array(9 * width).map((_, i) =>
        weightOfTurn(turning, measure, Math.floor(i / width) + FREE, hops[i % width]?.direction ?? sourceFacing),
      ),
    );
  }

  /** Takes the states of one cell from the search. */
  copy(states: States, slot: number, index: number): void {
    const { via, lengths, firsts, seconds, bestHops, width } = this;
    for (let known = states.marks[2 * slot + 1]; known !== 0; known &= known - 1) {
      const hop = 31 - Math.clz32(known & -known);
      const state = slot * width + hop;
      const node = index * width + hop;
      via[node] = states.via[state];
      if (lengths !== null) lengths[node] = (states.lengths as Int32Array)[state];
      if (bestHops === null) firsts[node] = states.values[state];
      if (seconds !== null) seconds[node] = states.seconds[state];
      const link = states.linkTo(state);
      if (link !== undefined) this.links.set(node, link);
    }
    if (bestHops === null) return;
    firsts[index] = states.slots[2 * slot];
    bestHops[index] = states.bestHops[slot];
  }

  valueAt(index: number, facing: number): number {
    const { firsts, firstTurns, width } = this;
    if (this.bestHops !== null) return firsts[index];
    const hop = this.hopAt(index, facing);
    return firsts[width * index + hop] + firstTurns[width * (facing + 1) + hop];
  }

  nodeAt(index: number, facing: number): number {
    return index * this.width + (this.bestHops === null ? this.hopAt(index, facing) : this.bestHops[index]);
  }

  parentOf(node: number, cursor: Cursor): number {
    return parentOfState(this, node, cursor);
  }

  indexAt(x: number, y: number): number {
    return this.cellIndex.indexAt(x, y);
  }

  /** The hop of the best state for a facing. Among ties the one with no hop wins, so that a unit which has arrived stays. */
  private hopAt(index: number, facing: number): number {
    const { firsts, seconds, firstTurns, secondTurns, width } = this;
    const at = width * index;
    const turns = width * (facing + 1);
    let best = width - 1;
    let least = Infinity;
    for (let hop = width - 1; hop >= 0; hop--) {
      const first = firsts[at + hop] + firstTurns[turns + hop];
      if (first >= least) continue;
      least = first;
      best = hop;
    }
    if (seconds === null) return best;
    for (let hop = width - 1; hop >= 0; hop--) {
      if (firsts[at + hop] + firstTurns[turns + hop] > least * (1 + COST_TOLERANCE)) continue;
      if (seconds[at + hop] + secondTurns[turns + hop] < seconds[at + best] + secondTurns[turns + best]) best = hop;
    }
    return best;
  }
}
