import { ROUTE_ROUNDING } from "../../../model/limits.js";
import type { Link } from "../../../model/links.js";
import { BackwardPath, type Path } from "../../../model/route.js";
import { queue } from "../../../queues/bucket-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { PASS } from "../../problem/algorithm.js";
import type { Problem } from "../../problem/problem.js";
import { linksFrom } from "../../view/hops.js";
import * as junctions from "./junctions.js";
import * as lines from "./lines.js";
import * as nodeSpace from "./nodes.js";
import { Node, type Nodes, nodesOf } from "./nodes.js";
import type { CornerRules } from "./rules.js";
import * as runs from "./runs.js";
import { eighthsBetween, rounded, type Tariff } from "./tariff.js";
import { type Zones, zonesOf } from "./zones.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { DX, DY } = lines;
const { STRAIGHT } = runs;
const { START } = nodeSpace;
const QUEUE = queue;

const { Cell, X, Y, Direction, Parent, Next, Words } = Node;

/** The queue takes keys that differ by rounding alone for ties, and weights may differ by less. */
const PAST_TIES = 1 + 10 * ROUTE_ROUNDING;

/** Added to a node's direction once it has been expanded at its weight. */
const EXPANDED = 16;

/** The weight of each turn, at `8 * from + to`. From `START` it is that out of the heading. */
const TURN_WEIGHTS = /* @__PURE__ */ new Float64Array(72);
/** The most that coming in one direction can weigh against coming in another, when a turn follows. */
const TURN_MARGINS = /* @__PURE__ */ new Float64Array(64);
const STEP_WEIGHTS = /* @__PURE__ */ new Float64Array(8);
/** What each of the numbered turns adds to a direction. */
const TURN_ANGLES = /* @__PURE__ */ new Int32Array(8);

/** A* over the junctions. A node is dropped only for one that is strictly lighter, so ties lose no route of the rules. */
export class CornerSearch {
  private readonly problem: Problem;
  private readonly tariff: Tariff;
  private readonly runs: runs.RunScanner;
  private readonly gentle: number;
  private readonly zones: Zones;
  private readonly nodes: Nodes;
  private readonly tableBytes: number;
  private readonly heuristic: CostHeuristic;
  /** Where there are links, the least weight of a route with no hop at each cell. Otherwise null. */
  private readonly startWeights: Map<number, number> | null;
  private finish: number = 0;
  // These start as fractions, so that V8 makes the fields doubles.
  /** The weight to beat. */
  private bound: number = 0.5;
  private readonly perCost: number = 0.5;

  constructor(problem: Problem, tariff: Tariff, rules: CornerRules, obstacles: ReadonlySet<number>) {
    const { view, turning } = problem;
    const table = junctions.junctionsOf(view.terrain, rules);
    const zones = zonesOf(view.terrain);
    zones.begin(problem, rules, obstacles);
    this.problem = problem;
    this.tariff = tariff;
    this.runs = new runs.RunScanner(view, table, zones);
    this.gentle = rules.gentle;
    this.zones = zones;
    this.nodes = nodesOf(view.terrain);
    this.tableBytes = table.records.byteLength + 2 * view.open.length;
    this.startWeights = view.links && new Map();
    this.heuristic = new CostHeuristic(
      problem,
      rules.gentle === 2 ? 1 : tariff.diagonal - 1,
      tariff.turn(0, rules.gentle) * problem.cheapest,
    );
    this.perCost = 1 / problem.cheapest;
    this.bound = tariff.cutOff;
    for (let turn = 0; turn < STRAIGHT; turn++) TURN_ANGLES[turn] = junctions.TURNS[turn] * rules.gentle;
    for (let to = 0; to < 8; to += rules.gentle) {
      STEP_WEIGHTS[to] = to & 1 ? tariff.diagonal : 1;
      TURN_WEIGHTS[8 * START + to] = tariff.turn(turning.heading, to);
      for (let from = 0; from < 8; from += rules.gentle) {
        TURN_WEIGHTS[8 * from + to] = tariff.turn(from, to);
        TURN_MARGINS[8 * from + to] = tariff.perEighth * eighthsBetween(from, to);
      }
    }
  }

  solve(): Path | null | typeof PASS {
    const { view, starts } = this.problem;
    QUEUE.reset(1);
    this.nodes.clear();
    this.nodes.reserve(starts.length, this.tableBytes);
    for (const { x, y } of starts) this.addStart(view.cellAt(x, y), x, y, 0, 0);
    // V8 compiles a loop that is already running without its module's constants, so the work is done in short calls.
    while (this.advance());
    if (Math.min(QUEUE.key, this.bound) > this.tariff.exactUpTo) return PASS;
    return this.finish === 0 ? null : this.walkBack();
  }

  private addStart(cell: number, x: number, y: number, weight: number, parent: number): void {
    const { nodes } = this;
    const node = nodes.end;
    nodes.end += Words;
    nodes.words.set([0, 0, cell, x, y, START, parent, 0], node);
    nodes.weights[node >> 1] = weight;
    this.startWeights?.set(cell, weight);
    QUEUE.push(node, weight);
  }

  /** Expands a few nodes. Returns false once no more could do better. */
  private advance(): boolean {
    this.nodes.reserve(32 * (8 + (this.problem.view.links?.count ?? 0)), this.tableBytes);
    const { runs, nodes } = this;
    const inZone = this.zones.cells;
    const { words, weights, buckets } = nodes;
    for (let left = 32; left > 0; left--) {
      const node = QUEUE.pop();
      if (node < 0 || QUEUE.key > this.bound * PAST_TIES || QUEUE.key > this.tariff.exactUpTo) return false;
      const from = words[node + Direction];
      if (from >= EXPANDED) continue;
      words[node + Direction] = from + EXPANDED;
      const cell = words[node + Cell];
      const x = words[node + X];
      const y = words[node + Y];
      const weight = weights[node >> 1];
      if (this.finish !== 0 && from !== START && weight + this.estimate(x, y, from) >= this.bound) continue;
      if (from === START || inZone[cell] !== 0) {
        this.expandFully(node, from);
        continue;
      }
      let turns = -1;
      for (let other = buckets[nodes.bucketOf(cell)]; other !== 0; other = words[other + Next]) {
        if (words[other + Cell] !== cell) continue;
        const pair = ((words[other + Direction] & 7) << 3) | from;
        const lead = weight - weights[other >> 1];
        turns &= ((lead > TURN_MARGINS[pair] ? 1 : 0) - 1) | ((lead > TURN_WEIGHTS[pair] ? 0 : 1) << STRAIGHT);
      }
      if (turns === 0) continue;
      for (turns &= runs.turnsAt(from, x, y); turns !== 0; turns &= turns - 1) {
        const turn = 31 - Math.clz32(turns & -turns);
        const direction = (from + TURN_ANGLES[turn]) & 7;
        const steps = runs.lengthOf(direction, x, y, turn);
        if (steps > 0) this.offer(node, from, direction, steps);
      }
    }
    return true;
  }

  /** Expands a start, or a node in a zone: it tries a step in every direction, and back only at a link. */
  private expandFully(node: number, from: number): void {
    const { view, movement, turning, goals } = this.problem;
    const { words, weights } = this.nodes;
    const { zones } = this;
    const cell = words[node + Cell];
    if (goals.has(cell)) {
      const total = weights[node >> 1] + this.tariff.turn(from === START ? turning.heading : from, turning.arrive);
      if (total < this.bound) [this.bound, this.finish] = [total, node];
    }
    // Only a route's first step may leave a wall.
    if (zones.openness(cell) === 0 && from !== START) return;
    const atLink = view.links !== null && view.links.ends[cell] !== 0;
    if (atLink) this.cross(node, from);
    for (let direction = 0; direction < 8; direction += this.gentle) {
      const next = cell + DY[direction] * view.stride + DX[direction];
      if (((direction ^ from) === 4 && !atLink) || (zones.openness(next) === 0 && !goals.has(next))) continue;
      const flanks = zones.openness(cell + DX[direction]) + zones.openness(next - DX[direction]);
      if (direction & 1 && flanks < movement.flanks) continue;
      const steps =
        zones.cells[next] !== 0 ? 1 : this.runs.lengthOf(direction, words[node + X], words[node + Y], STRAIGHT);
      if (steps > 0) this.offer(node, from, direction, steps);
    }
  }

  /** A node that a link leads to has its parent negated. */
  private cross(parent: number, from: number): void {
    const { view } = this.problem;
    const { words, weights } = this.nodes;
    for (const { to, dx, dy, cost } of linksFrom(view, words[parent + Cell])) {
      const [x, y] = [words[parent + X] + dx, words[parent + Y] + dy];
      const weight = weights[parent >> 1] + rounded(cost * this.perCost);
      if (from !== START) this.arrive(-parent, x, y, from, weight);
      else if (weight < (this.startWeights?.get(to) ?? Infinity)) this.addStart(to, x, y, weight, -parent);
    }
  }

  /** Queues the end of a run from a node. */
  private offer(parent: number, from: number, direction: number, steps: number): void {
    const { words, weights } = this.nodes;
    const x = (words[parent + X] + Math.imul(steps, DX[direction])) | 0;
    const y = (words[parent + Y] + Math.imul(steps, DY[direction])) | 0;
    this.arrive(
      parent,
      x,
      y,
      direction,
      weights[parent >> 1] + TURN_WEIGHTS[(from << 3) | direction] + steps * STEP_WEIGHTS[direction],
    );
  }

  /** Queues a node, unless its cell has one that makes it needless. */
  private arrive(parent: number, x: number, y: number, direction: number, weight: number): void {
    const { nodes } = this;
    const { words, weights, buckets } = nodes;
    const cell = (Math.imul(y + 1, this.problem.view.stride) + x + 1) | 0;
    const bucket = nodes.bucketOf(cell);
    const head = buckets[bucket];
    let node = 0;
    for (let other = head; other !== 0; other = words[other + Next]) {
      if (words[other + Cell] !== cell) continue;
      const rival = words[other + Direction] & 7;
      const lead = weight - weights[other >> 1];
      if (lead > TURN_WEIGHTS[(rival << 3) | direction]) return;
      if (rival !== direction) continue;
      if (lead === 0) return;
      node = other;
    }
    const key = weight + this.estimate(x, y, direction);
    if (key >= this.bound) return;
    if (node === 0) {
      node = buckets[bucket] = nodes.end;
      nodes.end = (node + Words) | 0;
      words[node + Cell] = cell;
      words[node + X] = x;
      words[node + Y] = y;
      words[node + Next] = head;
    }
    words[node + Direction] = direction;
    words[node + Parent] = parent;
    weights[node >> 1] = weight;
    QUEUE.push(node, key);
  }

  /** The distance to the goals' box, and the turns that a run in this direction must still make to get there. */
  private estimate(x: number, y: number, direction: number): number {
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
