import type { Path } from "../../../model/route.js";
import { isTurn, type Turning } from "../../../model/turning.js";
import { isWithin } from "../../problem/limits.js";
import type { Problem } from "../../problem/problem.js";
import type { Query } from "../../problem/query.js";
import type { Traversal } from "../../problem/traversal.js";
import type { CellIndex } from "../../trees/cell-index.js";
import type { Travel, Tree } from "../../trees/tree.js";
import { bestOf, Label, type Labels, walkBack } from "../labels.js";

const { Cell, Hop, Moves, Next, Turns } = Label;

/** A label with the turn on the spot that comes before it. */
type Choice = Query["limits"] & { readonly label: number };

/** What a label flood in reverse keeps: all of each cell's labels, since any may be the best for some facing. */
export class ReverseLabelTree implements Tree {
  readonly cellIndex: CellIndex;
  private readonly heads: Int32Array;
  private readonly words: Int32Array;
  private readonly links: Labels["links"];
  private readonly costs: Float64Array;
  private readonly travel: Travel;
  private readonly stride: number;
  private readonly turning: Turning;
  private readonly wanted: Pick<Query, "measures" | "limits">;

  /** `lists` has the labels of each cell in reach. */
  constructor(problem: Problem, { hops, sign }: Traversal, labels: Labels, lists: readonly (readonly number[])[]) {
    const { view, turning, measures, limits } = problem;
    const words = labels.words.slice(0, labels.end);
    this.cellIndex = labels.cellIndex(view, lists.length);
    this.heads = new Int32Array(this.cellIndex.size);
    for (const list of lists) {
      this.heads[this.cellIndex.indexOfCell(words[list[0] + Cell])] = list[0];
      for (const [i, label] of list.entries()) words[label + Next] = list[i + 1] ?? 0;
    }
    this.words = words;
    this.links = labels.links;
    this.costs = new Float64Array(words.buffer);
    this.travel = { hops, sign };
    this.stride = view.stride;
    this.turning = turning;
    this.wanted = { measures, limits };
  }

  valueAt(index: number, facing: number): number {
    return this.choose(index, facing)?.[this.wanted.measures[0]] ?? Infinity;
  }

  hopAt(index: number, facing: number): number {
    return this.words[(this.choose(index, facing) as Choice).label + Hop];
  }

  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path {
    const { label } = this.choose(this.cellIndex.indexAt(x, y), facing) as Choice;
    return walkBack({ words: this.words, links: this.links }, this.stride, this.travel, label, firstMove);
  }

  /** Among ties the oldest comes first. A label is older than any that extends it, so a unit can't go round in a circle. */
  private choose(index: number, facing: number): Choice | undefined {
    const { words, turning } = this;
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
