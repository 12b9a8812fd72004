import { COST_TOLERANCE } from "../../model/limits.js";
import type { Link } from "../../model/links.js";
import type { Path } from "../../model/route.js";
import { grow } from "../../queues/grow.js";
import type { Measure } from "../problem/options.js";
import type { Problem } from "../problem/problem.js";
import { CellIndex } from "../trees/cell-index.js";
import { Backtrace, type Travel, type Tree } from "../trees/tree.js";
import type { View } from "../view/view.js";

/** The fields of a label, which is the index of its first word. The cost is a double in the first two. */
export const Label = {
  Cell: 2,
  /** The label that this one extends, or 0 at a start. */
  Parent: 3,
  /** The index of the last hop, or -1 at a start. */
  Hop: 4,
  /** The next label of the same cell, or 0. */
  Next: 5,
  Turns: 6,
  Moves: 7,
  /** How many more of the last hop fit in the last move. */
  Left: 8,
  /** The hops of the last run times 4, plus what the search has done with the label. */
  State: 9,
  Words: 10,
} as const;

/** The routes that a search has made: each is an earlier one, and one or more of a hop. */
export class Labels {
  words: Int32Array = new Int32Array(256 * Label.Words);
  /** A view of `words`, with a label's cost at half its index. */
  costs: Float64Array = new Float64Array(this.words.buffer);
  /** For each label that extends its parent by a link, that link. It keeps its parent's hop. */
  readonly links: Map<number, Link> = new Map();
  /** The next label to be made. Label 0 stands for none. */
  end: number = Label.Words;

  /** A label with its fields unset. `held` is the scratch space that the search holds besides. */
  add(held: number): number {
    if (this.end + 2 * Label.Words > this.words.length) {
      this.words = grow(this.words, held);
      this.costs = new Float64Array(this.words.buffer, 0, this.words.length >> 1);
    }
    this.end += Label.Words;
    return this.end - Label.Words;
  }

  /** An entry of the node index, if it is a label of this search at that cell, and otherwise 0. */
  vouchedFor(entry: number, cell: number): number {
    const isLabel = entry > 0 && entry < this.end && entry % Label.Words === 0;
    return isLabel && this.words[entry + Label.Cell] === cell ? entry : 0;
  }

  measure(label: number, measure: Measure): number {
    if (measure === "cost") return this.costs[label >> 1];
    return this.words[label + (measure === "turns" ? Label.Turns : Label.Moves)];
  }

  /** The list must not be empty. */
  bestOf(labels: readonly number[], measures: readonly Measure[]): number {
    return bestOf(labels, measures, (label, measure) => this.measure(label, measure)) as number;
  }

  pathTo({ view, movement }: Problem, end: number): Path {
    return walkBack(this, view.stride, { hops: movement.hops, sign: 1 }, end);
  }

  /** For a flood forward. `ends` has the best label of each cell in reach. */
  treeOf({ view, movement, measures }: Problem, ends: readonly number[]): Tree {
    const { words } = this;
    const cellIndex = this.cellIndex(view, ends.length);
    const values = new Float64Array(cellIndex.size).fill(Infinity);
    const best = new Int32Array(cellIndex.size);
    for (const label of ends) {
      const index = cellIndex.indexOfCell(words[label + Label.Cell]);
      best[index] = label;
      values[index] = this.measure(label, measures[0]);
    }
    return new LabelTree(cellIndex, values, best, this.keepLineage(best), view.stride, {
      hops: movement.hops,
      sign: 1,
    });
  }

  /** It has every label's cell, since a route may pass cells where none may end. */
  cellIndex(view: View, cellsInReach: number): CellIndex {
    const cells = (): Int32Array =>
      this.words.subarray(Label.Words, this.end).filter((_, i) => i % Label.Words === Label.Cell);
    return CellIndex.around(view, cellsInReach, cells);
  }

  /** Copies the cell, parent and hop of these labels and of all that they extend, and renumbers the list to match. */
  private keepLineage(ends: Int32Array): Lineage {
    const { words } = this;
    const renumbered = new Int32Array(this.end / Label.Words);
    let kept = 0;
    for (const end of ends) {
      for (let label = end; label !== 0 && renumbered[label / Label.Words] === 0; label = words[label + Label.Parent]) {
        kept += 3;
        renumbered[label / Label.Words] = kept;
      }
    }
    const copy = new Int32Array(kept + Label.Hop + 1);
    for (let label: number = Label.Words; label < this.end; label += Label.Words) {
      const to = renumbered[label / Label.Words];
      if (to === 0) continue;
      copy[to + Label.Cell] = words[label + Label.Cell];
      copy[to + Label.Parent] = renumbered[words[label + Label.Parent] / Label.Words];
      copy[to + Label.Hop] = words[label + Label.Hop];
    }
    for (let i = 0; i < ends.length; i++) ends[i] = renumbered[ends[i] / Label.Words];
    const links = [...this.links].map(([label, link]) => [renumbered[label / Label.Words], link] as const);
    return { words: copy, links: new Map(links.filter(([label]) => label !== 0)) };
  }
}

export class LabelTree implements Tree {
  constructor(
    readonly cellIndex: CellIndex,
    private readonly values: Float64Array,
    private readonly best: Int32Array,
    private readonly lineage: Lineage,
    private readonly stride: number,
    private readonly travel: Travel,
  ) {}

  valueAt(index: number): number {
    return this.values[index];
  }

  hopAt(index: number): number {
    return this.lineage.words[this.best[index] + Label.Hop];
  }

  pathAt(x: number, y: number): Path {
    return walkBack(this.lineage, this.stride, this.travel, this.best[this.cellIndex.indexAt(x, y)]);
  }
}

/** The first of the items with the least first measure, and among ties the least second. */
export function bestOf<Item>(
  items: readonly Item[],
  [first, second = first]: readonly Measure[],
  measureOf: (item: Item, measure: Measure) => number,
): Item | undefined {
  let least = Infinity;
  for (const item of items) least = Math.min(least, measureOf(item, first));
  let best: Item | undefined;
  for (const item of items) {
    if (measureOf(item, first) > least * (1 + COST_TOLERANCE)) continue;
    if (best === undefined || measureOf(item, second) < measureOf(best, second)) best = item;
  }
  return best;
}

/** What it takes to follow labels back: the cell, parent and hop of each, and the links. */
export type Lineage = Pick<Labels, "words" | "links">;

export function walkBack(
  { words, links }: Lineage,
  stride: number,
  travel: Travel,
  end: number,
  firstMove?: boolean,
): Path {
  const backtrace = new Backtrace(
    travel,
    (words[end + Label.Cell] % stride) - 1,
    ((words[end + Label.Cell] / stride) | 0) - 1,
    firstMove,
  );
  for (
    let label = end;
    words[label + Label.Parent] !== 0 && backtrace.wantsMore();
    label = words[label + Label.Parent]
  ) {
    const link = links.size > 0 ? links.get(label) : undefined;
    if (link !== undefined) {
      backtrace.cross(link);
      continue;
    }
    const { dx, dy } = travel.hops[words[label + Label.Hop]];
    const shift = words[label + Label.Cell] - words[words[label + Label.Parent] + Label.Cell];
    backtrace.back(words[label + Label.Hop], Math.abs(shift / (dy * stride + dx)) | 0);
  }
  return backtrace.path();
}
