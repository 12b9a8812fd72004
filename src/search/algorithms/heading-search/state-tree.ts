import { COST_TOLERANCE } from "../../../model/limits.js";
import type { Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { CellIndex } from "../../trees/cell-index.js";
import { CostTree } from "../../trees/cost-tree.js";
import type { Travel, Tree } from "../../trees/tree.js";
import { BY_LINK, type Crossings } from "./crossings.js";
import { type Ancestry, retrace } from "./retrace.js";
import { PAGE, type States } from "./states.js";
import { weightOfTurn } from "./weights.js";

/** What a flood by headings keeps. */
export function treeOfStates(problem: Problem, traversal: Traversal, states: States): Tree {
  const { view, needs } = problem;
  const { slots, bestHops, used } = states;
  // A page may span two rows, so all its cells count.
  const cells = (): number[] => used.flatMap((page) => Array.from({ length: PAGE }, (_, i) => page * PAGE + i));
  const cellIndex = CellIndex.around(view, used.length * PAGE, () => cells().filter((cell) => cell < view.open.length));
  const forEach = (visit: (index: number, slot: number, cell: number) => void): void => {
    for (let index = 0; index < used.length; index++) {
      for (let cell = used[index] * PAGE, slot = (index + 1) * PAGE, end = slot + PAGE; slot < end; cell++, slot++) {
        if (Math.abs(slots[2 * slot]) < Infinity) visit(cellIndex.indexOfCell(cell), slot, cell);
      }
    }
  };
  const byFacing =
    Need.FewestTurns | Need.FewestMoves | Need.SecondMeasure | Need.TurnPrice | Need.TurnRules | Need.Runs;
  if (needs & (byFacing | Need.OpenEnds)) return new StateTree(problem, traversal, states, cellIndex, forEach);
  const tree = new CostTree(traversal, cellIndex, false);
  const count = traversal.hops.length;
  forEach((index, slot, cell) => {
    tree.costs[index] = slots[2 * slot];
    tree.hops[index] = (bestHops[slot] + 1) % (count + 1);
    const hop = bestHops[slot];
    const crossing =
      hop === count || states.via[slot * count + hop] === BY_LINK ? states.crossings?.get(cell, hop) : undefined;
    if (crossing === undefined) return;
    tree.links.set(index, crossing.link);
    tree.hops[index] = 1;
  });
  return tree;
}

/** Each place has a few choices of its last hop. Forward that is the best alone. In reverse it is all, for any facing. */
export class StateTree implements Tree, Ancestry {
  readonly cellIndex: CellIndex;
  readonly via: Uint8Array;
  readonly lengths: Int32Array | null;
  readonly crossings: Crossings | null;
  private readonly travel: Travel;
  private readonly choices: number;
  /** At `choices * place + choice`, its measures. In reverse a choice is a hop, or one past them at an origin. */
  private readonly firsts: Float64Array;
  private readonly seconds: Float64Array | null;
  /** Forward, the hop of each place's choice. */
  private readonly bestHops: Uint8Array | null;
  /** In reverse, at `choices * (facing + 1) + choice`, what the turn on the spot adds to each measure. */
  private readonly firstTurns: Float64Array;
  private readonly secondTurns: Float64Array;

  constructor(
    { view, measures, turning }: Problem,
    traversal: Traversal,
    states: States,
    cellIndex: CellIndex,
    forEach: (visit: (index: number, slot: number, cell: number) => void) => void,
  ) {
    const { hops, sign, sources, sourceFacing } = traversal;
    const count = hops.length;
    const choices = sign > 0 ? 1 : count + 1;
    this.cellIndex = cellIndex;
    this.travel = { hops, sign };
    this.choices = choices;
    this.crossings = states.crossings;
    this.via = new Uint8Array(cellIndex.size * count);
    this.lengths = states.lengths && new Int32Array(cellIndex.size * count);
    this.firsts = new Float64Array(cellIndex.size * choices).fill(Infinity);
    // Through a link, a unit could go straight on for ever and never add a turn. The cost, which falls, then parts ties.
    const partsTies = measures.length > 1 || (measures[0] === "turns" && view.links !== null);
    this.seconds = sign < 0 && partsTies ? new Float64Array(this.firsts.length) : null;
    this.bestHops = sign > 0 ? new Uint8Array(cellIndex.size) : null;
    [this.firstTurns, this.secondTurns] = [measures[0], measures[1] ?? "cost"].map((measure) =>
      new Float64Array(9 * choices).map((_, i) =>
        weightOfTurn(turning, measure, Math.floor(i / choices) + FREE, hops[i % choices]?.direction ?? sourceFacing),
      ),
    );
    for (const { x, y } of sign < 0 ? sources : []) {
      this.firsts[cellIndex.indexAt(x, y) * choices + count] = traversal.costAt(view.cellAt(x, y));
    }
    forEach((index, slot, cell) => this.copy(states, index, slot, cell));
  }

  valueAt(index: number, facing: number): number {
    if (this.bestHops !== null) return this.firsts[index];
    const choice = this.choose(index, facing);
    return this.firsts[this.choices * index + choice] + this.firstTurns[this.choices * (facing + 1) + choice];
  }

  hopAt(index: number, facing: number): number {
    const choice = this.choose(index, facing);
    return choice < this.travel.hops.length ? choice : -1;
  }

  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path {
    const { cellIndex } = this;
    const last = this.choose(cellIndex.indexAt(x, y), facing);
    return retrace(this.travel, this, (x, y) => cellIndex.indexAt(x, y), { x, y }, last, firstMove);
  }

  private copy(states: States, index: number, slot: number, cell: number): void {
    const { via, lengths, firsts, seconds, bestHops, choices } = this;
    const count = this.travel.hops.length;
    const linksAlone = bestHops === null ? this.crossings?.get(cell, count) : undefined;
    if (linksAlone !== undefined) {
      firsts[index * choices + count] = linksAlone.first;
      if (seconds !== null) seconds[index * choices + count] = linksAlone.second;
    }
    for (let known = states.marks[2 * slot + 1] & ~(1 << count); known !== 0; known &= known - 1) {
      const hop = 31 - Math.clz32(known & -known);
      const state = slot * count + hop;
      via[index * count + hop] = states.via[state];
      if (lengths !== null) lengths[index * count + hop] = (states.lengths as Int32Array)[state];
      if (bestHops === null) firsts[index * choices + hop] = states.values[state];
      if (seconds !== null) seconds[index * choices + hop] = states.seconds[state];
    }
    if (bestHops === null) return;
    firsts[index] = states.slots[2 * slot];
    bestHops[index] = states.bestHops[slot];
  }

  /** Among ties an origin's own choice comes first, so that a unit which has arrived stays. */
  private choose(index: number, facing: number): number {
    const { firsts, seconds, firstTurns, secondTurns, choices } = this;
    if (this.bestHops !== null) return this.bestHops[index];
    const at = choices * index;
    const turns = choices * (facing + 1);
    let best = choices - 1;
    let least = Infinity;
    for (let choice = choices - 1; choice >= 0; choice--) {
      const first = firsts[at + choice] + firstTurns[turns + choice];
      if (first >= least) continue;
      least = first;
      best = choice;
    }
    if (seconds === null) return best;
    for (let choice = choices - 1; choice >= 0; choice--) {
      if (firsts[at + choice] + firstTurns[turns + choice] > least * (1 + COST_TOLERANCE)) continue;
      if (seconds[at + choice] + secondTurns[turns + choice] < seconds[at + best] + secondTurns[turns + best])
        best = choice;
    }
    return best;
  }
}
