import { DX, DY } from "../../../model/direction.js";
import { STEP_ROUNDING } from "../../../model/limits.js";
import type { Link } from "../../../model/links.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { type BucketQueue, queue } from "../../../queues/bucket-queue.js";
import { type RoughQueue, roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { PASS } from "../../problem/algorithm.js";
import type { Problem } from "../../problem/problem.js";
import { letsLeave, linksFrom } from "../../view/hops.js";
import { Node, type Nodes, nodesOf, START } from "./nodes.js";
import type { CornerRules } from "./rules.js";
import { RunScanner, STRAIGHT } from "./runs.js";
import { TURNS, turnTableOf } from "./turn-table.js";
import { DIAGONAL, eighthsBetween, type Weights } from "./weights.js";
import { type Zones, zonesOf } from "./zones.js";

const { Cell, X, Y, Direction, Parent, Next, Words } = Node;

/** Added to a node's direction once it has been expanded at its weight. */
const EXPANDED = 16;

/** The weight of each turn, at `8 * from + to`. From `START` it is that out of the heading. */
const TURN_WEIGHTS = /* @__PURE__ */ new Float64Array(72);
/** Dominance margins: the most that coming in one direction can weigh against coming in another, when a turn follows. */
const TURN_MARGINS = /* @__PURE__ */ new Float64Array(64);
const STEP_WEIGHTS = /* @__PURE__ */ new Float64Array(8);
/** What each of the numbered turns adds to a direction. */
const TURN_ANGLES = /* @__PURE__ */ new Int32Array(8);

/**
 * A* over the cells where a run may turn. A node is dropped only for one that is strictly lighter, so ties lose no route
 * of the rules. The queue may order keys only roughly, so a node that improves is expanded again.
 */
export class CornerSearch {
  private readonly problem: Problem;
  private readonly weights: Weights;
  private readonly runs: RunScanner;
  private readonly gentle: number;
  private readonly zones: Zones;
  private readonly nodes: Nodes;
  private readonly tableBytes: number;
  private readonly heuristic: CostHeuristic;
  /** Where there are links, the least weight of a route with no hop at each cell. Otherwise null. */
  private readonly startWeights: Map<number, number> | null;
  private readonly costs: Float64Array | null;
  private readonly hasPrices: boolean;
  /** Whether each cost is a whole number of units, but for rounding. */
  private readonly isWhole: boolean;
  /** Where turns break ties, a rough queue's bucket would hold all the routes of one cost, in no order of their turns. */
  private readonly queue: RoughQueue | BucketQueue;
  private finish: number = 0;
  // These start as fractions, so that V8 makes the fields doubles.
  /** The weight to beat. */
  private bound: number = 0.5;
  /** That of the node to be queued. V8 would allocate it as an argument. */
  private weight: number = 0.5;
  private readonly perCost: number = 0.5;
  /** A weight improves on another only if it is less by more than this share. */
  private readonly rounding: number = 0.5;

  constructor(problem: Problem, weights: Weights, rules: CornerRules, obstacles: ReadonlySet<number>) {
    const { view, turning } = problem;
    const table = turnTableOf(view.terrain, rules);
    const zones = zonesOf(view.terrain);
    zones.begin(problem, rules.radius + table.extraDepth, rules.depth + table.extraDepth, obstacles);
    this.problem = problem;
    this.weights = weights;
    this.runs = new RunScanner(view, table, zones);
    this.gentle = rules.gentle;
    this.zones = zones;
    this.nodes = nodesOf(view.terrain);
    this.tableBytes = table.records.byteLength + 2 * view.open.length;
    this.startWeights = view.links && new Map();
    this.heuristic = new CostHeuristic(problem, {
      norm: rules.gentle === 2 ? 1 : DIAGONAL - 1,
      turnPrice: weights.turn(0, rules.gentle) * weights.unit,
      visitsCorners: true,
    });
    this.perCost = 1 / weights.unit;
    this.bound =
      problem.measures[0] === "turns"
        ? (problem.cutOff + 1) * weights.flat
        : problem.cutOff * this.perCost * (1 + 1e-6) + 1e-6;
    this.costs = view.costs;
    this.hasPrices = view.costs !== null || view.tolls !== null;
    this.isWhole = problem.measures.length > 1;
    this.queue = this.isWhole ? queue : roughQueue;
    this.rounding = weights.slack > 0 ? STEP_ROUNDING : 0;
    for (let turn = 0; turn < STRAIGHT; turn++) TURN_ANGLES[turn] = TURNS[turn] * rules.gentle;
    for (let to = 0; to < 8; to += rules.gentle) {
      STEP_WEIGHTS[to] = to & 1 ? DIAGONAL : 1;
      TURN_WEIGHTS[8 * START + to] = weights.turn(turning.heading, to);
      for (let from = 0; from < 8; from += rules.gentle) {
        TURN_WEIGHTS[8 * from + to] = weights.turn(from, to);
        TURN_MARGINS[8 * from + to] = weights.perEighth * eighthsBetween(from, to);
      }
    }
  }

  solve(): Path | null | typeof PASS {
    const { view, starts } = this.problem;
    this.queue.reset(this.isWhole ? 1 : this.gentle === 2 ? 0.5 : 0.125);
    this.nodes.clear();
    this.nodes.reserve(starts.length, this.tableBytes);
    for (const { x, y } of starts) this.addStart(view.cellAt(x, y), x, y, 0, 0);
    while (this.advance());
    if (Math.min(this.queue.floor, this.bound) > this.weights.exactUpTo) return PASS;
    return this.finish === 0 ? null : this.walkBack();
  }

  private addStart(cell: number, x: number, y: number, weight: number, parent: number): void {
    const { nodes } = this;
    const node = nodes.end;
    nodes.end += Words;
    nodes.words.set([0, 0, 0, 0, cell, x, y, START, parent, 0], node);
    nodes.values[node >> 1] = weight;
    nodes.values[(node >> 1) + 1] = this.costs?.[cell] ?? 1;
    this.startWeights?.set(cell, weight);
    this.queue.push(node, weight);
  }

  /** Expands a few nodes. Returns false once no more could do better. */
  private advance(): boolean {
    this.nodes.reserve(32 * 8, this.tableBytes);
    const linkEnds = this.problem.view.links?.ends ?? null;
    const { slack } = this.weights;
    const { runs, nodes } = this;
    const { words, values, buckets } = nodes;
    for (let left = 32; left > 0; left--) {
      const node = this.queue.pop();
      if (node < 0 || this.queue.floor > this.bound || this.queue.floor > this.weights.exactUpTo) return false;
      const from = words[node + Direction];
      if (from >= EXPANDED) continue;
      words[node + Direction] = from + EXPANDED;
      const cell = words[node + Cell];
      const weight = values[node >> 1];
      if (this.finish !== 0 && from !== START && this.isPastBound(node, from)) continue;
      runs.moveTo(words[node + X], words[node + Y]);
      if (linkEnds !== null && linkEnds[cell] !== 0) {
        this.expandFully(node, from, true);
        return true;
      }
      if (from === START || runs.isInZone(cell)) {
        this.expandFully(node, from, false);
        continue;
      }
      let turns = -1;
      for (let other = buckets[nodes.bucketOf(cell)]; other !== 0; other = words[other + Next]) {
        if (words[other + Cell] !== cell) continue;
        const pair = ((words[other + Direction] & 7) << 3) | from;
        const lead = weight - values[other >> 1] - slack;
        turns &= ((lead > TURN_MARGINS[pair] ? 1 : 0) - 1) | ((lead > TURN_WEIGHTS[pair] ? 0 : 1) << STRAIGHT);
      }
      if (turns === 0) continue;
      for (turns &= runs.turnsFrom(from); turns !== 0; turns &= turns - 1) {
        const turn = 31 - Math.clz32(turns & -turns);
        const direction = (from + TURN_ANGLES[turn]) & 7;
        const steps = runs.lengthOf(direction, turn);
        if (steps > 0) this.offer(node, from, direction, steps);
      }
    }
    return true;
  }

  /** Tries a step in every direction, and back only at a link. There it may take new arrays. */
  private expandFully(node: number, from: number, atLink: boolean): void {
    const { view, movement, turning, goals } = this.problem;
    const { words, values } = this.nodes;
    const { zones } = this;
    const cell = words[node + Cell];
    const x = words[node + X];
    const y = words[node + Y];
    if (goals.has(cell)) {
      const total = values[node >> 1] + this.weights.turn(from === START ? turning.heading : from, turning.arrive);
      if (total < this.bound) [this.bound, this.finish] = [total, node];
    }
    // Only a route's first step may leave a wall.
    if (zones.openness(cell) === 0 && from !== START) return;
    for (let direction = 0; direction < 8; direction += this.gentle) {
      const next = cell + DY[direction] * view.stride + DX[direction];
      if (((direction ^ from) === 4 && !atLink) || (zones.openness(next) === 0 && !goals.has(next))) continue;
      // `letsLeave` reads the terrain, which lacks the obstacles, so the flanks are tested against those here.
      const flanks = zones.openness(cell + DX[direction]) + zones.openness(next - DX[direction]);
      if (direction & 1 && flanks < movement.flanks) continue;
      if (!letsLeave(view.terrain, cell, movement.hops[movement.steps[direction]])) continue;
      if (zones.cells[next] === 0) {
        const steps = this.runs.lengthOf(direction, STRAIGHT);
        if (steps > 0) this.offer(node, from, direction, steps);
        continue;
      }
      // This step may leave a wall or enter one, of which the table says nothing.
      this.runs.endCost = this.costs?.[next] ?? 1;
      const travel =
        this.weigh(this.runs.endCost) * STEP_WEIGHTS[direction] + this.weigh(view.terrain.tollOf(cell, direction));
      this.weight = values[node >> 1] + TURN_WEIGHTS[(from << 3) | direction] + travel;
      this.arrive(node, x + DX[direction], y + DY[direction], direction);
    }
    if (atLink) this.crossLinks(node, from);
  }

  /** A node that a link leads to has its parent negated. */
  private crossLinks(parent: number, from: number): void {
    const links = linksFrom(this.problem.view, this.nodes.words[parent + Cell]);
    this.nodes.reserve(links.length, this.tableBytes);
    const { words, values } = this.nodes;
    for (const { to, dx, dy, cost } of links) {
      const [x, y] = [words[parent + X] + dx, words[parent + Y] + dy];
      this.weight = values[parent >> 1] + this.weigh(cost);
      this.runs.endCost = this.costs?.[to] ?? 1;
      if (from !== START) this.arrive(-parent, x, y, from);
      else if (this.weight < (this.startWeights?.get(to) ?? Infinity)) this.addStart(to, x, y, this.weight, -parent);
    }
  }

  /** Queues the end of a run from a node. */
  private offer(parent: number, from: number, direction: number, steps: number): void {
    const { words, values } = this.nodes;
    const x = (words[parent + X] + Math.imul(steps, DX[direction])) | 0;
    const y = (words[parent + Y] + Math.imul(steps, DY[direction])) | 0;
    const { runs, hasPrices } = this;
    const cost = hasPrices ? runs.costOf(words[parent + Cell], direction, steps, values[(parent >> 1) + 1]) : steps;
    this.weight =
      values[parent >> 1] + TURN_WEIGHTS[(from << 3) | direction] + this.weigh(cost) * STEP_WEIGHTS[direction];
    if (hasPrices && runs.tollsPaid > 0) this.weight += this.weigh(runs.tollsPaid);
    this.arrive(parent, x, y, direction);
  }

  private weigh(cost: number): number {
    return this.isWhole ? Math.round(cost * this.perCost) : cost * this.perCost;
  }

  /** Queues a node of this `weight`, unless its cell has one that dominates it. `runs.endCost` must be the cost of that cell. */
  private arrive(parent: number, x: number, y: number, direction: number): void {
    const { nodes, weight } = this;
    const { words, values, buckets } = nodes;
    const cell = (Math.imul(y + 1, this.problem.view.stride) + x + 1) | 0;
    const bucket = nodes.bucketOf(cell);
    const head = buckets[bucket];
    let node = 0;
    for (let other = head; other !== 0; other = words[other + Next]) {
      if (words[other + Cell] !== cell) continue;
      const rival = words[other + Direction] & 7;
      const lead = weight - values[other >> 1];
      if (lead > TURN_WEIGHTS[(rival << 3) | direction] + this.weights.slack) return;
      if (rival !== direction) continue;
      if (lead >= -weight * this.rounding) return;
      node = other;
    }
    const key = weight + this.restOf(x, y, direction);
    if (key >= this.bound) return;
    if (node === 0) {
      node = buckets[bucket] = nodes.end;
      nodes.end = (node + Words) | 0;
      words[node + Cell] = cell;
      words[node + X] = x;
      words[node + Y] = y;
      words[node + Next] = head;
      values[(node >> 1) + 1] = this.runs.endCost;
    }
    words[node + Direction] = direction;
    words[node + Parent] = parent;
    values[node >> 1] = weight;
    this.queue.push(node, key);
  }

  private isPastBound(node: number, direction: number): boolean {
    const { words, values } = this.nodes;
    return values[node >> 1] + this.restOf(words[node + X], words[node + Y], direction) >= this.bound;
  }

  private restOf(x: number, y: number, direction: number): number {
    return this.heuristic.at(x, y, direction) * this.perCost;
  }

  private walkBack(): Path {
    const { words } = this.nodes;
    const path = new BackwardPath();
    let node = this.finish;
    for (
      let parent = Math.abs(words[node + Parent]);
      parent !== 0;
      node = parent, parent = Math.abs(words[node + Parent])
    ) {
      if (words[node + Parent] < 0) {
        path.prependLink(this.problem.view.links?.between(words[parent + Cell], words[node + Cell]) as Link);
        continue;
      }
      const steps = Math.max(
        Math.abs(words[node + X] - words[parent + X]),
        Math.abs(words[node + Y] - words[parent + Y]),
      );
      path.prepend(this.problem.movement.steps[words[node + Direction] & 7], steps);
    }
    return path.from({ x: words[node + X], y: words[node + Y] });
  }
}
