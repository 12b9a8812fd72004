import { checkScratch } from "../../../model/limits.js";
import { isTurn, type Turning } from "../../../model/turning.js";
import { isWithin } from "../../problem/limits.js";
import type { Problem } from "../../problem/problem.js";
import type { Query } from "../../problem/query.js";
import type { CellIndex } from "../../trees/cell-index.js";
import type { Cursor, Travel, Tree } from "../../trees/tree.js";
import { type Ancestry, bestOf, Label, type Labels, parentOfLabel } from "../labels.js";

const { Cell, Hop, Moves, Next, Turns } = Label;

/** A label with the turn on the spot that comes before it. */
type Choice = Query["limits"] & { readonly label: number };

/** What a label flood in reverse keeps: all of each cell's labels, since any may be the best for some facing. */
export class ReverseLabelTree implements Tree {
  readonly cellIndex: CellIndex;
  readonly travel: Travel;
  readonly nodeCount: number;
  private readonly heads: Int32Array;
  private readonly ancestry: Ancestry;
  private readonly costs: Float64Array;
  private readonly turning: Turning;
  private readonly wanted: Pick<Query, "measures" | "limits">;

  /** `lists` has the labels of each cell in reach. */
  constructor({ turning, measures, limits }: Problem, labels: Labels, lists: readonly (readonly number[])[]) {
    const { links, stride, travel } = labels;
    this.cellIndex = labels.cellIndex(lists.length);
    checkScratch(labels.words.byteLength + 4 * (labels.end + this.cellIndex.size));
    const words = labels.words.slice(0, labels.end);
    this.heads = new Int32Array(this.cellIndex.size);
    for (const list of lists) {
      this.heads[this.cellIndex.indexOfCell(words[list[0] + Cell])] = list[0];
      for (const [i, label] of list.entries()) words[label + Next] = list[i + 1] ?? 0;
    }
    this.ancestry = { words, links, stride, travel };
    this.costs = new Float64Array(words.buffer);
    this.travel = travel;
    this.nodeCount = words.length;
    this.turning = turning;
    this.wanted = { measures, limits };
  }

  valueAt(index: number, facing: number): number {
    return this.choose(index, facing)?.[this.wanted.measures[0]] ?? Infinity;
  }

  nodeAt(index: number, facing: number): number {
    return this.choose(index, facing)?.label ?? this.heads[index];
  }

  parentOf(node: number, cursor: Cursor): number {
    return parentOfLabel(this.ancestry, node, cursor);
  }

  /** Among ties the oldest comes first. A label is older than any that extends it, so a unit can't go round in a circle. */
  private choose(index: number, facing: number): Choice | undefined {
    const { turning } = this;
    const { words } = this.ancestry;
    const choices: Choice[] = [];
    for (let label = this.heads[index]; label !== 0; label = words[label + Next]) {
      const direction = words[label + Hop] < 0 ? turning.arrive : this.travel.hops[words[label + Hop]].direction;
      const cost = this.costs[label >> 1] + turning.price(facing, direction);
      const choice = {
        label,
        cost,
        turns: words[label + Turns] + +isTurn(facing, direction),
        moves: words[label + Moves],
      };
      if (cost < Infinity && isWithin(this.wanted.limits, choice)) choices.unshift(choice);
    }
    return bestOf(choices, this.wanted.measures, (choice, measure) => choice[measure]);
  }
}
