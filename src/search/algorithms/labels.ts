import { COST_TOLERANCE, checkScratch } from "../../model/limits.js";
import type { Link } from "../../model/links.js";
import type { Path } from "../../model/route.js";
import { grow } from "../../queues/grow.js";
import type { Measure } from "../problem/options.js";
import type { Problem } from "../problem/problem.js";
import { CellIndex } from "../trees/cell-index.js";
import { Backtrace, type Cursor, type Travel, type Tree } from "../trees/tree.js";
import type { View } from "../view/view.js";

/** The fields of a label, which is the index of its first word. The cost is a double in the first two. */
export const Label = {
  Cell: 2,
  /** The label that this one extends, or 0 at a source. */
  Parent: 3,
  /** The index of the last hop, or -1 where there is none yet. */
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

/** What it takes to follow labels back to their sources: the cell, parent and hop of each, and the links. */
export interface Ancestry {
  readonly words: Int32Array;
  /** For each label that extends its parent by a link, that link. Such a label keeps its parent's hop. */
  readonly links: ReadonlyMap<number, Link>;
  readonly stride: number;
  readonly travel: Travel;
}

/** As `Tree.parentOf`. */
export function parentOfLabel(ancestry: Ancestry, label: number, cursor: Cursor): number {
  const { words, links, stride, travel } = ancestry;
  const parent = words[label + Label.Parent];
  if (parent === 0) return -1;
  const link = links.size > 0 ? links.get(label) : undefined;
  const shift = words[label + Label.Cell] - words[parent + Label.Cell];
  if (link !== undefined) cursor.cross(link);
  else if (shift === 0) return parentOfLabel(ancestry, parent, cursor);
  else {
    const { dx, dy } = travel.hops[words[label + Label.Hop]];
    cursor.back(words[label + Label.Hop], Math.abs(shift / (dy * stride + dx)) | 0);
  }
  return parent;
}

/** The routes that a search has made. Each extends an earlier one by a link, or by any number of one hop. */
export class Labels implements Ancestry {
  words: Int32Array = new Int32Array(256 * Label.Words);
  /** A view of `words`, with a label's cost at half its index. */
  costs: Float64Array = new Float64Array(this.words.buffer);
  readonly links: Map<number, Link> = new Map();
  readonly stride: number;
  readonly travel: Travel;
  /** The next label to be made. Label 0 stands for none. */
  end: number = Label.Words;
  private readonly view: View;

  constructor(view: View, { hops, sign }: Travel) {
    this.view = view;
    this.stride = view.stride;
    this.travel = { hops, sign };
  }

  /** A label with its other fields unset. `held` is the scratch space that the search holds besides. */
  add(cell: number, parent: number, hop: number, held: number): number {
    const label = this.end;
    if (label + 2 * Label.Words > this.words.length) {
      this.words = grow(this.words, held);
      this.costs = new Float64Array(this.words.buffer, 0, this.words.length >> 1);
    }
    this.words[label + Label.Cell] = cell;
    this.words[label + Label.Parent] = parent;
    this.words[label + Label.Hop] = hop;
    this.end += Label.Words;
    return label;
  }

  measure(label: number, measure: Measure): number {
    if (measure === "cost") return this.costs[label >> 1];
    return this.words[label + (measure === "turns" ? Label.Turns : Label.Moves)];
  }

  /** The list must not be empty. */
  bestOf(labels: readonly number[], measures: readonly Measure[]): number {
    return bestOf(labels, measures, (label, measure) => this.measure(label, measure)) as number;
  }

  /** The path of the best of these labels, or null if there are none. */
  bestPath(labels: readonly number[], measures: readonly Measure[]): Path | null {
    if (labels.length === 0) return null;
    let label = this.bestOf(labels, measures);
    const { x, y } = this.view.pointOf(this.words[label + Label.Cell]);
    const backtrace = new Backtrace(this.travel, x, y);
    while (label >= 0) label = parentOfLabel(this, label, backtrace);
    return backtrace.path();
  }

  /** For a flood forward. `ends` has the best label of each cell in reach. */
  treeOf({ measures }: Problem, ends: readonly number[]): Tree {
    const cellIndex = this.cellIndex(ends.length);
    checkScratch(1.4 * this.words.byteLength + 12 * cellIndex.size);
    const values = new Float64Array(cellIndex.size).fill(Infinity);
    const best = new Int32Array(cellIndex.size);
    for (const label of ends) {
      const index = cellIndex.indexOfCell(this.words[label + Label.Cell]);
      best[index] = label;
      values[index] = this.measure(label, measures[0]);
    }
    return new LabelTree(cellIndex, values, best, this.compact(best));
  }

  /** It has every label's cell, since a route may pass cells where none may end. */
  cellIndex(cellsInReach: number): CellIndex {
    const cells = (): Int32Array =>
      new Int32Array(this.end / Label.Words - 1).map((_, i) => this.words[(i + 1) * Label.Words + Label.Cell]);
    return CellIndex.around(this.view, cellsInReach, cells);
  }

  /** Copies these labels and their ancestors, in 3 words each, and renumbers the list to match. */
  private compact(ends: Int32Array): Ancestry {
    const { words, stride, travel } = this;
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
    return { words: copy, links: new Map(links.filter(([label]) => label !== 0)), stride, travel };
  }
}

/** What a flood forward keeps of its labels. A node is a label. */
export class LabelTree implements Tree {
  readonly travel: Travel;
  readonly nodeCount: number;

  constructor(
    readonly cellIndex: CellIndex,
    private readonly values: Float64Array,
    private readonly best: Int32Array,
    private readonly ancestry: Ancestry,
  ) {
    this.travel = ancestry.travel;
    this.nodeCount = ancestry.words.length;
  }

  valueAt(index: number): number {
    return this.values[index];
  }

  nodeAt(index: number): number {
    return this.best[index];
  }

  parentOf(node: number, cursor: Cursor): number {
    return parentOfLabel(this.ancestry, node, cursor);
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
