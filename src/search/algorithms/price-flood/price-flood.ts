// Dijkstra's search over (cell, heading), for one price on all turns. Only a cell's best state need turn there. Any
// other matters only if it goes straight on, and only while it is less than one price behind the best. So the queue
// holds the best states alone, and the others are scanned straight on at once, as in the ray search. Unlike that search
// it records them, so a flow can be asked for any heading, and links can be crossed. The queue's order is rough, so a
// cell that improves is queued again.

import { checkScratch, IMPROVES } from "../../../model/limits.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { Traversal } from "../../problem/traversal.js";
import type { Tree } from "../../trees/tree.js";
import { farEnd, isRestricted, letsLeave, linksFrom } from "../../view/hops.js";
import { checkFloodFits } from "../flood-size.js";
import { probeFloodByHeading } from "../heading-search/heading-search.js";
import { rayFlood } from "../ray-search/ray-flood.js";
import { fillSteps, improvingSteps, improvingStepsAt, LENGTHS, SHIFTS } from "../ray-search/steps.js";
import {
  BY_LINK,
  BYTES_PER_NODE,
  EXPANDED,
  FIRST_STEP,
  HOP,
  NO_HOP,
  NODES_PER_CELL,
  PriceTree,
  TURNED,
} from "./price-tree.js";

/**
 * An item of the queue is a cell times 2. It expands the cell's best node, or with this added it takes each node across
 * the links, and makes the first steps of the node with no hop.
 */
const DEPART = 1;

const AT_ONCE = 64;

/** The least cost 4-way or 8-way with one price for all turns, forward or in reverse. */
export const priceFlood: Algorithm<Tree> = {
  handles: rayFlood.handles,
  solve(problem: Problem): Tree | typeof PASS {
    const { view, movement, needs } = problem;
    if ((needs & Need.TurnPrice) === 0) return PASS;
    // The tree has the whole map, which would be a waste for a small room.
    const probed = view.open.length > 2 ** 14 ? probeFloodByHeading(problem) : PASS;
    if (probed !== PASS) return probed;
    checkScratch(BYTES_PER_NODE * NODES_PER_CELL * view.open.length);
    // A cell may need a node for each hop.
    checkFloodFits(problem, BYTES_PER_NODE * movement.hops.length);
    return new PriceFlood(problem).run();
  },
};

class PriceFlood {
  private readonly problem: Problem;
  private readonly traversal: Traversal;
  private readonly tree: PriceTree;
  private readonly restricted: boolean;
  // These start as fractions, so that V8 makes the fields doubles.
  private readonly price: number = 0.5;
  private readonly cutOff: number = 0.5;

  constructor(problem: Problem) {
    this.problem = problem;
    this.traversal = new Traversal(problem);
    this.tree = new PriceTree(problem, this.traversal);
    this.restricted = isRestricted(problem.view, problem.movement);
    this.price = problem.turning.most;
    this.cutOff = problem.cutOff;
  }

  run(): Tree {
    const { traversal, tree } = this;
    const { view, cheapest } = this.problem;
    const sources = traversal.sources.map(({ x, y }) => view.cellAt(x, y));
    fillSteps(traversal.hops, traversal.sign, view.stride);
    roughQueue.reset(cheapest);
    for (const cell of sources) this.arrive(cell, traversal.costAt(cell), NO_HOP | EXPANDED);
    // A source on a wall gets its node only at the end, so that no step enters it.
    const walls = sources.filter((cell) => view.open[cell] === 0);
    for (const cell of walls) this.depart(cell, NO_HOP, traversal.costAt(cell));
    while (this.advance());
    for (const cell of walls) [tree.values[cell], tree.codes[cell]] = [traversal.costAt(cell), NO_HOP];
    return tree;
  }

  /** Takes a few items from the queue. Returns false once it is empty. */
  private advance(): boolean {
    const { tree, price } = this;
    const { costs } = this.problem.view;
    const { hops, sign } = this.traversal;
    for (let left = AT_ONCE; left > 0; left--) {
      const item = roughQueue.pop();
      if (item < 0) return false;
      const { values, codes } = tree;
      const cell = item >> 1;
      if (item & DEPART) {
        for (let node = cell; node !== 0; node = tree.next[node])
          this.depart(cell, tree.codes[node] & HOP, tree.values[node]);
        continue;
      }
      if (codes[cell] & EXPANDED) continue;
      codes[cell] |= EXPANDED;
      const last = codes[cell] & HOP;
      const value = values[cell];
      // After a turn, only a step that would be the best with no turn can come within one price of the best.
      let rest =
        costs !== null && sign > 0
          ? improvingSteps(values, costs, cell, hops.length, value)
          : improvingStepsAt(values, costs === null ? 1 : costs[cell], cell, hops.length, value);
      for (rest |= 1 << last; rest !== 0; rest &= rest - 1) {
        const hop = 31 - Math.clz32(rest & -rest);
        const turns = +(hop !== last);
        this.scan(cell, hop | (turns * TURNED), value + turns * price);
      }
    }
    return true;
  }

  /** Makes the step that `code` names, and goes on while that gives a node which the queue won't expand. */
  private scan(from: number, firstCode: number, ready: number): void {
    const { tree, restricted } = this;
    const { view } = this.problem;
    const { costs } = view;
    const { hops, sign } = this.traversal;
    for (let cell = from, code = firstCode, value = ready; ; ) {
      const hop = code & HOP;
      const to = (cell + SHIFTS[hop]) | 0;
      // In reverse a hop pays for the cell that it leaves.
      value += costs === null ? LENGTHS[hop] : LENGTHS[hop] * costs[sign > 0 ? to : cell];
      if (view.tolls !== null) value += view.tolls.at(sign > 0 ? cell : to, hops[hop].direction);
      if (!(value < tree.values[to] + this.price)) return;
      if (restricted && !letsLeave(view, sign > 0 ? cell : to, hops[hop])) return;
      const node = this.arrive(to, value, code);
      if (node === 0) return;
      cell = to;
      code = tree.codes[node] & HOP;
      value = tree.values[node];
    }
  }

  /**
   * Records a way to a cell, unless it is dominated. Returns the node that the caller must take straight on, or 0.
   * That is the new node, or if the new one is the best, the node that was the best before it.
   */
  private arrive(cell: number, value: number, code: number): number {
    const { tree, price } = this;
    const { links } = this.problem.view;
    const best = tree.values[cell];
    const bestCode = tree.codes[cell];
    if (!(value < best + price) || value > this.cutOff) return 0;
    const sameHop = ((bestCode ^ code) & HOP) === 0;
    let node = 0;
    if (value < best * IMPROVES) {
      tree.values[cell] = value;
      tree.codes[cell] = code;
      roughQueue.push(cell << 1, value);
      if (best < value + price && !sameHop) node = tree.add(cell, best, bestCode);
    } else {
      if (!sameHop) node = tree.add(cell, value, code);
      if (node === 0) return 0;
    }
    if (code & NO_HOP || (links !== null && links.ends[cell] !== 0)) roughQueue.push((cell << 1) | DEPART, value);
    return tree.codes[node] & EXPANDED ? 0 : node;
  }

  private depart(cell: number, hop: number, value: number): void {
    const { tree } = this;
    const { view, turning } = this.problem;
    const { hops, sign, sourceFacing } = this.traversal;
    for (let first = 0; hop === NO_HOP && first < hops.length; first++) {
      this.scan(cell, first | FIRST_STEP, value + turning.price(sourceFacing, hops[first].direction));
    }
    for (const link of linksFrom(view, cell, sign)) {
      const to = farEnd(link, sign);
      const valueThere = (): number => Math.abs(tree.values[tree.find(to, hop)]);
      const before = valueThere();
      const node = this.arrive(to, value + link.cost, hop | BY_LINK | (hop === NO_HOP ? EXPANDED : 0));
      if (valueThere() < before) tree.links.set(16 * to + hop, link);
      if (node !== 0) this.scan(to, tree.codes[node] & HOP, tree.values[node]);
    }
  }
}
