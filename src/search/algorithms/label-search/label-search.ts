// Multi-criteria label setting (Martins, "On a Multicriteria Shortest Path Problem", 1984), in the order of A*.
// A label is one route to a cell, with all its measures. A cell keeps its Pareto set, so however the measures trade
// off, some optimal route survives. The heuristics are admissible, so the first label to finish is the best by the
// first measure. It goes on while a route that ties with that one could be better by the second.

import { COST_TOLERANCE } from "../../../model/limits.js";
import type { Path } from "../../../model/route.js";
import { isTurn } from "../../../model/turning.js";
import { queue } from "../../../queues/bucket-queue.js";
import { Heap } from "../../../queues/heap.js";
import { MeasureHeuristics } from "../../heuristics/measures.js";
import type { Algorithm } from "../../problem/algorithm.js";
import { EVERYTHING, Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import type { Tree } from "../../trees/tree.js";
import { costOfHop, farEnd, landing, linksFrom } from "../../view/hops.js";
import { checkFloodFits } from "../flood-size.js";
import { Label, Labels } from "../labels.js";
import { nodeIndexOf } from "../node-index.js";
import { Dominance } from "./dominance.js";
import { ReverseLabelTree } from "./reverse-tree.js";

const { Cell, Hop, Left, Moves, Next, State, Turns, Words } = Label;

// What the search has done with a label.
const QUEUED = 0;
const EXPANDED = 1;
const DOMINATED = 2;
/** A whole route, with its turn on the spot at the goal. It is in no cell's list. */
const FINISHED = 3;
/** The bits of a label's word that hold these. */
const STATUS = 3;

/** As the hops left in a move: it is a slide. */
const ENDLESS = 1 << 30;

/** The slowest search, for all that the others leave. docs/architecture.md lists what that is. */
export const labelSearch: Algorithm = {
  handles: EVERYTHING,
  solve(problem: Problem): Path | null {
    const { labels, lists } = searchLabels(problem, new Traversal(problem));
    return labels.bestPath(lists[0], problem.measures);
  },
};

/** The same search with no goals, to its end. */
export const labelFlood: Algorithm<Tree> = {
  handles: EVERYTHING,
  solve(problem: Problem): Tree {
    // Each cell takes a label, a list of its labels, and its part of the tree.
    checkFloodFits(problem, 44 + 60 + 24);
    const traversal = new Traversal(problem);
    const { labels, lists } = searchLabels(problem, traversal);
    if (traversal.sign < 0) return new ReverseLabelTree(problem, labels, lists);
    return labels.treeOf(
      problem,
      lists.map((list) => (list.length === 1 ? list[0] : labels.bestOf(list, problem.measures))),
    );
  },
};

/**
 * Gives the finished labels as one list, or for a flood a list for each cell in reach. The tolerance on cost follows the
 * whole route, which isn't known until the end. So where a label was dropped by less than that, it searches once more.
 */
function searchLabels(
  problem: Problem,
  traversal: Traversal,
  tieWidth: number = problem.cheapest * COST_TOLERANCE,
): { labels: Labels; lists: number[][] } {
  const search = new LabelSearch(problem, traversal, tieWidth);
  const { labels } = search;
  const finished = search.run();
  const lists = traversal.targets.cells.length > 0 ? [finished] : search.listsByCell();
  if (problem.measures[0] !== "cost" || search.dominance.leastGap === Infinity) return { labels, lists };
  let dearest = 0;
  for (const list of lists) for (const label of list) dearest = Math.max(dearest, labels.measure(label, "cost"));
  const tolerance = (dearest + (traversal.sign < 0 ? problem.turning.mostAllowed : 0)) * COST_TOLERANCE;
  return search.dominance.leastGap > tolerance ? { labels, lists } : searchLabels(problem, traversal, tolerance);
}

class LabelSearch {
  readonly labels: Labels;
  private readonly problem: Problem;
  private readonly traversal: Traversal;
  private readonly heads: Int32Array;
  readonly dominance: Dominance;
  private readonly heuristics: MeasureHeuristics;
  /** The measure that orders labels with equal keys. Without one, the newest goes first. */
  private readonly tieBreak: Measure | undefined;
  /** Whether cells' lists grow long, and aren't needed once the search ends. */
  private readonly trims: boolean;

  constructor(problem: Problem, traversal: Traversal, tieWidth: number) {
    const { measures, counts } = problem;
    this.problem = problem;
    this.traversal = traversal;
    this.labels = new Labels(problem.view, traversal);
    this.heads = nodeIndexOf(problem.view.terrain);
    this.dominance = new Dominance(problem, traversal.sourceFacing, this.labels, tieWidth);
    this.heuristics = new MeasureHeuristics(problem);
    // Going by a limited measure spares labels that would soon be dominated. Going by cost spares needless detours.
    const limited = counts.turns ? "turns" : counts.moves ? "moves" : undefined;
    const byCost = counts.cost || traversal.targets.cells.length > 0 ? "cost" : undefined;
    this.tieBreak = measures[1] ?? (measures[0] === "cost" ? limited : byCost);
    this.trims = (problem.needs & Need.OtherLimit) !== 0 && traversal.targets.cells.length > 0;
  }

  /** Returns finished labels, among which is the best. */
  run(): number[] {
    const { labels, problem, tieBreak } = this;
    const [first, second] = problem.measures;
    const finished: number[] = [];
    let stopAfter = Infinity;
    let secondToBeat = Infinity;
    queue.reset(first === "cost" ? problem.cheapest : 1);
    const ties = new Heap();
    for (const { x, y } of this.traversal.sources)
      this.offer(x, y, 0, -1, this.traversal.costAt(problem.view.cellAt(x, y)), 0, 0, 0, 0);
    for (;;) {
      if (ties.size === 0 || queue.hasTie()) {
        const label = queue.pop();
        if (label === -1 || queue.key > stopAfter) return finished;
        if ((labels.words[label + State] & STATUS) === DOMINATED) continue;
        this.dominance.setKey(queue.key);
        if (tieBreak !== undefined) ties.push(label, this.boundOf(label, tieBreak));
        else if (this.expand(label)) return [label];
        continue;
      }
      const bound = ties.leastKey();
      const label = ties.pop();
      if (bound >= secondToBeat || !this.expand(label)) continue;
      finished.push(label);
      if (second === undefined) return finished;
      // A route that costs a shade more is still a tie, and may be better by the second measure.
      stopAfter = Math.min(stopAfter, labels.measure(label, first) * (1 + COST_TOLERANCE));
      secondToBeat = bound;
    }
  }

  /** For each cell, the labels that may end there, if it has any. */
  listsByCell(): number[][] {
    const { labels, heads } = this;
    const { words } = labels;
    const lists: number[][] = [];
    for (let label: number = Words; label < labels.end; label += Words) {
      if (heads[words[label + Cell]] !== label) continue;
      const list: number[] = [];
      for (let other = label; other !== 0; other = words[other + Next]) if (this.mayEndRun(other)) list.push(other);
      if (list.length > 0) lists.push(list);
    }
    return lists;
  }

  private mayEndRun(label: number): boolean {
    const { words } = this.labels;
    return words[label + Hop] < 0 || words[label + State] >> 2 >= this.problem.minRun;
  }

  /** The least that a measure can come to, once a label is carried on to a goal. */
  private boundOf(label: number, measure: Measure): number {
    const { words } = this.labels;
    if ((words[label + State] & STATUS) === FINISHED) return this.labels.measure(label, measure);
    const { x, y } = this.problem.view.pointOf(words[label + Cell]);
    const facing = this.dominance.facings[words[label + Hop] + 1];
    this.heuristics.set(x, y, facing, words[label + Left] > 0);
    return this.labels.measure(label, measure) + this.heuristics.of(measure);
  }

  /** Extends a label by each hop, unless it is a finished one: then it returns true. */
  private expand(label: number): boolean {
    const { view, movement, turning, minRun, maxRun } = this.problem;
    const { targets, sign } = this.traversal;
    const { words } = this.labels;
    if ((words[label + State] & STATUS) !== QUEUED) return (words[label + State] & STATUS) === FINISHED;
    words[label + State] |= EXPANDED;
    const cell = words[label + Cell];
    const last = words[label + Hop];
    const left = words[label + Left];
    const turns = words[label + Turns];
    const moves = words[label + Moves];
    const cost = this.labels.costs[label >> 1];
    const facing = this.dominance.facings[last + 1];
    const { x, y } = view.pointOf(cell);
    const { hops } = movement;
    const { open } = view;
    if (this.trims) this.trim(label);
    const run = words[label + State] >> 2;
    const straightOnly = !this.mayEndRun(label) || this.anotherTurnsFirst(label);
    for (let index = 0; index < hops.length && (last < 0 || open[cell] === 1); index++) {
      const hop = hops[index];
      if (straightOnly && hop.direction !== facing) continue;
      const onward = hop.direction === facing ? run + 1 : 1;
      const to = onward > maxRun ? -1 : landing(view, x, y, hop, sign);
      if (to < 0 || (open[to] === 0 && !targets.has(to))) continue;
      // In reverse a hop pays for the cell that it leaves.
      const travel = sign > 0 ? costOfHop(view, cell, to, hop) : costOfHop(view, to, cell, hop);
      const total = cost + turning.price(facing, hop.direction) + travel;
      const sameMove = index === last && left > 0;
      const room = hop.range >= ENDLESS ? ENDLESS : ((sameMove ? left : hop.range) - 1) | 0;
      const turned = isTurn(facing, hop.direction) ? 1 : 0;
      // With no most, all runs that are long enough are alike.
      const counted = maxRun === Infinity ? Math.min(onward, minRun) | 0 : onward;
      this.offer(
        (x + sign * hop.dx) | 0,
        (y + sign * hop.dy) | 0,
        label,
        index,
        total,
        turns + turned,
        sameMove ? moves : moves + 1,
        room,
        counted,
      );
    }
    // A link keeps the facing and the run, and ends the move.
    for (const link of last < 0 || open[cell] === 1 ? linksFrom(view, cell, sign) : []) {
      const made = this.labels.end;
      const far = view.pointOf(farEnd(link, sign));
      this.offer(far.x, far.y, label, last, cost + link.cost, turns, moves + 1, 0, run);
      if (this.labels.end > made) this.labels.links.set(made, link);
    }
    if (targets.has(cell) && this.mayEndRun(label)) this.finish(label, facing);
    return false;
  }

  /**
   * Shortens a cell's list. Labels are expanded in order of the first measure, so no later one beats an expanded one in
   * it. Among the expanded, only the other measures still count, and one that another beats in those can go.
   * A shorter list can only prune less, never wrongly.
   */
  private trim(label: number): void {
    const { labels, dominance } = this;
    const { words } = labels;
    const [first] = this.problem.measures;
    const current = labels.measure(label, first);
    const rest = this.tieBreak ?? first;
    let keeper = 0;
    let kept = this.heads[words[label + Cell]];
    for (let other = words[kept + Next]; other !== 0; other = words[other + Next]) {
      const isBehind = (words[other + State] & STATUS) === EXPANDED && labels.measure(other, first) < current;
      if (isBehind && keeper !== 0 && dominance.dominates(keeper, other, true)) {
        words[kept + Next] = words[other + Next];
        continue;
      }
      if (isBehind && (keeper === 0 || labels.measure(other, rest) < labels.measure(keeper, rest))) keeper = other;
      kept = other;
    }
  }

  /** Where all turns are alike, only the best label of a cell need turn there. */
  private anotherTurnsFirst(label: number): boolean {
    const { words } = this.labels;
    if ((this.problem.needs & (Need.TurnRules | Need.Runs)) !== 0 || words[label + Hop] < 0) return false;
    for (let other = this.heads[words[label + Cell]]; other !== 0; other = words[other + Next]) {
      if (other === label || (words[other + State] & STATUS) !== EXPANDED) continue;
      if (this.dominance.isNoWorse(other, label, 0, 0, 0)) return true;
    }
    return false;
  }

  private offer(
    x: number,
    y: number,
    parent: number,
    hop: number,
    cost: number,
    turns: number,
    moves: number,
    left: number,
    run: number,
  ): void {
    const { labels, heads, dominance, heuristics } = this;
    const { limits, measures } = this.problem;
    const cell = this.problem.view.cellAt(x, y);
    // The candidate is written past the end, and kept only if it survives.
    const label = labels.end;
    const { words } = labels;
    labels.costs[label >> 1] = cost;
    words[label + Hop] = hop;
    words[label + Turns] = turns;
    words[label + Moves] = moves;
    words[label + Left] = left;
    words[label + State] = (run << 2) | QUEUED;
    const rivals = this.firstLabelAt(cell);
    for (let other = rivals; other !== 0; other = words[other + Next]) if (dominance.dominates(other, label)) return;
    heuristics.set(x, y, dominance.facings[hop + 1], left > 0);
    if (cost + heuristics.cost > Math.min(limits.cost, Number.MAX_VALUE)) return;
    if (turns + heuristics.turns > limits.turns || moves + heuristics.moves > limits.moves) return;
    let tail = label;
    for (let other = rivals; other !== 0; other = words[other + Next]) {
      if (dominance.dominates(label, other)) {
        words[other + State] = (words[other + State] & ~STATUS) | DOMINATED;
      } else {
        words[tail + Next] = other;
        tail = other;
      }
    }
    words[tail + Next] = 0;
    heads[cell] = labels.add(cell, parent, hop, heads.byteLength);
    queue.push(label, labels.measure(label, measures[0]) + heuristics.of(measures[0]));
  }

  /** `heads` is never cleared, so an entry counts only if it is a label of this search, at that cell. Otherwise 0. */
  private firstLabelAt(cell: number): number {
    const { words, end } = this.labels;
    const entry = this.heads[cell];
    return entry > 0 && entry < end && entry % Words === 0 && words[entry + Cell] === cell ? entry : 0;
  }

  private finish(label: number, facing: number): void {
    const { labels } = this;
    const { turning, limits, measures } = this.problem;
    const cost = labels.costs[label >> 1] + turning.price(facing, turning.arrive);
    const turns = labels.words[label + Turns] + (isTurn(facing, turning.arrive) ? 1 : 0);
    if (cost === Infinity || cost > limits.cost || turns > limits.turns) return;
    const finished = labels.add(0, 0, 0, this.heads.byteLength);
    labels.words.copyWithin(finished, label, label + Words);
    const link = labels.links.get(label);
    if (link !== undefined) labels.links.set(finished, link);
    labels.costs[finished >> 1] = cost;
    labels.words[finished + Turns] = turns;
    labels.words[finished + State] = FINISHED;
    queue.push(finished, labels.measure(finished, measures[0]));
  }
}
