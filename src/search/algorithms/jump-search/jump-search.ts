// Jump point search (Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", 2011), with the bit
// scans of their "Improving Jump Point Search" (2014). Where all cells cost the same, the steps of a shortest route can
// be put in the order of rules.ts unless a wall is in the way. So A* need only queue the cells where a wall forces
// another order, and finds a shortest route among those that remain.
//
// That holds for any length of diagonal from 1 up to 2. A step is left out only where another way is shorter, or is as
// short and ends with a straight step, so it can't be left out from every side. At 2 a turn ties with a diagonal, so the
// diagonal is searched a shade shorter. A link's start halts a run as a goal does, and its end is one more start.

import { COMPASS } from "../../../model/direction.js";
import { octile } from "../../../model/norm.js";
import { buildRoute, type Path } from "../../../model/route.js";
import { queue } from "../../../queues/bucket-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { type Algorithm, PASS } from "../../problem/algorithm.js";
import type { Goals } from "../../problem/goals.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { linksFrom } from "../../view/hops.js";
import { scratch, withScratch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import { nodeIndexOf } from "../node-index.js";
import type { eventsOf } from "./events.js";
import { haltSketchOf } from "./halt-sketch.js";
import { type Halts, haltsOf } from "./halts.js";
import { JumpNodes } from "./nodes.js";
import { BY_LINK, FROM_NOWHERE, type JumpRules, jumpRulesOf } from "./rules.js";

/** A straight run is cut into pieces about this long, so that a short query never scans a whole row of a huge map. */
const LONGEST_RUN = 256;
/** A leading run that has passed the goals' row or column pauses after this many steps, and goes on only if the search needs it. */
const STRAY = 6;
const SHADE = 2 ** -24;

const DX = /* @__PURE__ */ Int32Array.from(COMPASS, ({ dx }) => dx);
const DY = /* @__PURE__ */ Int32Array.from(COMPASS, ({ dy }) => dy);

const jumpNodesOf = /* @__PURE__ */ scratch((terrain) => new JumpNodes(nodeIndexOf(terrain)));

/** The shortest 4-way or 8-way route where all cells cost the same, with any rule on corners. */
export const jumpSearch: Algorithm = /* @__PURE__ */ jumpSearchWith(null);

/** A planner passes the table of events, which no other bundle then needs. */
export function jumpSearchWith(tableOf: typeof eventsOf | null): Algorithm {
  return {
    handles: Need.LeastCost | Need.EightWay | Need.Corners | Need.Lengths | Need.Links,
    solve(problem: Problem): Path | null | typeof PASS {
      const { view, movement, turning, needs, cutOff } = problem;
      if ((needs & Need.Lengths) === 0) return jump(problem, movement.norm as number, tableOf);
      const diagonal = movement.hops[0].length;
      const isEven = movement.hops.every(({ direction, length }) => length === (direction & 1 ? diagonal : 1));
      if (!isEven || diagonal < 1) return PASS;
      if (diagonal < 2 - SHADE) return jump(problem, diagonal - 1, tableOf);
      // All lengths must be whole, and all the shades of a route less than 1 together.
      if (diagonal !== 2 || view.links !== null || view.open.length * SHADE > 1) return PASS;
      const path = jump(problem, 1 - SHADE, tableOf);
      return path && buildRoute(view, movement.hops, turning, path).cost <= cutOff ? path : null;
    },
  };
}

/** `extra` is what a diagonal step adds to a straight one. */
function jump(problem: Problem, extra: number, tableOf: typeof eventsOf | null): Path | null {
  const { view, movement, goals } = problem;
  const rules = jumpRulesOf(movement);
  if (view.avoided.length === 0 && goals.cells.length === 1) {
    const halts = haltsOf(view.terrain, rules);
    const events = tableOf === null || view.links !== null ? null : tableOf(view.terrain, rules).bits;
    return new JumpSearch(problem, extra, halts, halts, events).solve(problem);
  }
  const sketch = haltSketchOf(view.terrain, rules);
  return withScratch(sketch, view, () => {
    sketch.markGoals(goals.cells);
    return new JumpSearch(problem, extra, sketch.halts, sketch, null).solve(problem);
  });
}

class JumpSearch {
  private readonly rules: JumpRules;
  private readonly halts: Halts;
  private readonly bits: Int32Array;
  private readonly around: Uint8Array;
  private readonly events: Uint8Array | null;
  private readonly linkEnds: Uint8Array | null;
  private readonly nodes: JumpNodes;
  private readonly goals: Goals;
  private readonly open: Uint8Array;
  private readonly norm: number;
  private readonly heuristic: CostHeuristic;
  private readonly perCost: number = 0.5;
  // The node being expanded. Its distance starts as a fraction, so that V8 makes the field a double.
  private node: number = 0;
  private cell: number = 0;
  private x: number = 0;
  private y: number = 0;
  private distance: number = 0.5;

  constructor(
    problem: Problem,
    extra: number,
    halts: Halts,
    { bits, around }: Pick<Halts, "bits" | "around">,
    events: Uint8Array | null,
  ) {
    const { view, movement, goals } = problem;
    this.heuristic = new CostHeuristic(problem);
    this.perCost = (extra === movement.norm ? 1 : 1 - SHADE) / problem.cheapest;
    this.rules = jumpRulesOf(movement);
    this.halts = halts;
    this.bits = bits;
    this.around = around;
    this.events = events;
    this.nodes = jumpNodesOf(view.terrain);
    this.goals = goals;
    this.open = view.open;
    this.norm = extra;
    this.linkEnds = view.links?.ends ?? null;
  }

  solve(problem: Problem): Path | null {
    const goal = this.search(problem);
    return goal < 0 ? null : this.nodes.pathTo(problem, goal);
  }

  private search({ view, starts, cutOff, cheapest }: Problem): number {
    const { nodes, halts, bits, around, goals, open } = this;
    const [goal] = goals.points;
    const { next, leading } = this.rules;
    const { stride } = view;
    nodes.count = 0;
    this.distance = 0;
    queue.reset(1);
    for (const { x, y } of starts) {
      this.x = x;
      this.y = y;
      this.offer(view.cellAt(x, y), 0, 0, FROM_NOWHERE);
    }
    for (let node = queue.pop(); node >= 0 && queue.key * cheapest <= cutOff; node = queue.pop()) {
      this.distance = nodes.distances[node];
      if (this.distance < 0) continue;
      nodes.distances[node] = -1;
      const cell = nodes.words[2 * node];
      if (goals.has(cell)) return node;
      this.node = node;
      this.cell = cell;
      this.y = ((cell / stride) | 0) - 1;
      this.x = cell - (this.y + 1) * stride - 1;
      if (this.linkEnds !== null) this.cross(view, cell);
      const wanted = next[((nodes.words[2 * node + 1] & 15) << 8) | around[cell]];
      for (let runs = wanted & ~leading; runs !== 0; runs &= runs - 1) {
        const direction = 31 - Math.clz32(runs & -runs);
        const place = halts.placeOf(direction, this.x + 1, this.y + 1);
        const toGoal = halts.placeOf(direction, goal.x + 1, goal.y + 1) - place;
        const length = toGoal > 0 ? Math.min(runLength(bits, place), toGoal) : runLength(bits, place);
        const to = cell + length * halts.offsets[direction];
        if (open[to] === 1) {
          this.offer(to, Math.imul(length, DX[direction]), Math.imul(length, DY[direction]), direction);
        }
      }
      for (let leads = wanted & leading; leads !== 0; leads &= leads - 1) this.lead(31 - Math.clz32(leads & -leads));
    }
    return -1;
  }

  /** Steps in a leading direction, with a trailing run on either hand from each cell. */
  private lead(direction: number): void {
    const { halts, bits, around, events, linkEnds, goals, open, x, y } = this;
    const { next, leading, spread } = this.rules;
    const { offsets, layout } = halts;
    const dx = DX[direction];
    const dy = DY[direction];
    const left = (direction - spread) & 7;
    const right = (direction + spread) & 7;
    const leftStep = Math.imul(layout[2 * left + 1], dx) + Math.imul(layout[2 * left + 2], dy);
    const rightStep = Math.imul(layout[2 * right + 1], dx) + Math.imul(layout[2 * right + 2], dy);
    const leftPlace = halts.placeOf(left, x + 1, y + 1);
    const rightPlace = halts.placeOf(right, x + 1, y + 1);
    const across = dx > 0 ? goals.left - x : x - goals.right;
    const down = dy === 0 ? across : dy > 0 ? goals.top - y : y - goals.bottom;
    // It pauses in line with the goals, because the table has no halt for a lone goal, and only `search` looks for one.
    const pause = across > 0 && down > 0 ? Math.min(across, down) : STRAY;
    const mayMeetEnd = linkEnds !== null || goals.cells.length > 1;
    const forcedLeads = leading & ~(1 << direction);
    const step = offsets[direction];
    const watched = (1 << direction) | (1 << left) | (1 << right);
    for (let steps = 1, cell = this.cell; ; steps++) {
      cell += step;
      if (events !== null) for (; (events[cell] & watched) === 0 && steps < pause; steps++) cell += step;
      const toX = Math.imul(steps, dx);
      const toY = Math.imul(steps, dy);
      const onward = next[(direction << 8) | around[cell]];
      if (steps === pause || (onward & forcedLeads) !== 0 || (mayMeetEnd && this.isEnd(cell))) {
        this.offer(cell, toX, toY, direction);
        return;
      }
      const leftLength = runLength(bits, (leftPlace + Math.imul(steps, leftStep)) | 0);
      const rightLength = runLength(bits, (rightPlace + Math.imul(steps, rightStep)) | 0);
      const leftEnd = cell + Math.imul(leftLength, offsets[left]);
      const rightEnd = cell + Math.imul(rightLength, offsets[right]);
      for (let found = open[leftEnd] | (open[rightEnd] << 1); found !== 0; found &= found - 1) {
        const hand = found & 1 ? left : right;
        const length = found & 1 ? leftLength : rightLength;
        this.offer(
          found & 1 ? leftEnd : rightEnd,
          toX + Math.imul(length, DX[hand]),
          toY + Math.imul(length, DY[hand]),
          hand,
        );
      }
      if ((onward & leading) === 0) return;
    }
  }

  private isEnd(cell: number): boolean {
    return this.goals.has(cell) || (this.linkEnds !== null && this.linkEnds[cell] !== 0);
  }

  private cross(view: View, cell: number): void {
    const { perCost } = this;
    for (const { to, dx, dy, cost } of linksFrom(view, cell)) {
      const distance = this.distance + cost * perCost;
      const node = this.nodes.offer(to, distance, (this.node << 4) | BY_LINK);
      if (node >= 0) queue.push(node, distance + this.heuristic.at(this.x + dx, this.y + dy, 0) * perCost);
    }
  }

  /** Queues a cell at this offset from the node being expanded, unless it has a way that is as short. */
  private offer(cell: number, dx: number, dy: number, direction: number): void {
    const { norm } = this;
    const distance = this.distance + octile(norm, Math.abs(dx), Math.abs(dy));
    const node = this.nodes.offer(cell, distance, (this.node << 4) | direction);
    if (node < 0) return;
    queue.push(node, distance + this.heuristic.at(this.x + dx, this.y + dy, 0) * this.perCost);
  }
}

/** The distance from a place to the next halt after it. */
function runLength(bits: Int32Array, from: number): number {
  const place = from + 1;
  let word = place >> 5;
  const ahead = (bits[word] << place) | ((bits[word + 1] >>> 1) >>> ~place);
  if (ahead !== 0) return 1 + Math.clz32(ahead);
  for (const last = word + LONGEST_RUN / 32; ++word < last; ) {
    if (bits[word] !== 0) return (word << 5) + Math.clz32(bits[word]) - from;
  }
  return (word << 5) - from;
}
