import { DX, DY } from "../../../model/direction.js";
import { TIE } from "../../../model/limits.js";
import { octile } from "../../../model/norm.js";
import type { Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import { roughQueue } from "../../../queues/rough-queue.js";
import { CostHeuristic } from "../../heuristics/cost.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { legalSteps, linksFrom } from "../../view/hops.js";
import { type JumpTable, runLength } from "./jump-table.js";
import { BY_LINK, type JumpNodes, jumpNodesOf, START } from "./nodes.js";
import { FIXED_SIGNATURES, JUMP_POINT, UNPRUNED } from "./rules.js";

/**
 * A leading run pauses at every so many columns, and is queued like a jump point. So a run away from the goals soon waits
 * its turn, and all runs along one line meet at the same nodes, where only the best goes on. Among walls alone few runs
 * share a line, and one toward the goals doesn't pause.
 */
const COLUMNS_TOWARD = 32;
const COLUMNS_AWAY = 16;
const AT_ONCE = 64;

/** For each straight direction, the bit of the first goal. */
const GOAL_BITS = /* @__PURE__ */ new Int32Array(8);

/**
 * A* over the jump points. The queue orders keys only roughly, so a node that improves is expanded again, and the search
 * ends only when no key in the queue is below the best route found.
 */
export class JumpSearch {
  private readonly problem: Problem;
  private readonly table: JumpTable;
  private readonly nodes: JumpNodes;
  private readonly heuristic: CostHeuristic;
  // These start as fractions, so that V8 makes the fields doubles.
  /** What a diagonal step adds to the length of a straight one. */
  private readonly extra: number = 0.5;
  /** Shrinks the heuristic as much as the diagonal was shrunk. */
  private readonly shrink: number = 0.5;
  /** No route that costs more is wanted. */
  private bound: number = 0.5;
  // The node being expanded, and the cost of the cells that the present run from it lands on.
  private runCost: number = 0.5;
  private key: number = 0.5;
  private score: number = 0.5;
  private found: number = -1;
  private node: number = 0;
  private cell: number = 0;
  private x: number = 0;
  private y: number = 0;

  constructor(problem: Problem, diagonal: number, table: JumpTable) {
    const { view, movement } = problem;
    this.problem = problem;
    this.table = table;
    this.nodes = jumpNodesOf(view.terrain);
    this.heuristic = new CostHeuristic(problem, { visitsCorners: true });
    this.bound = Math.min(problem.cutOff, Number.MAX_VALUE);
    this.runCost = 1;
    this.key = -1;
    this.extra = diagonal - 1;
    this.shrink = movement.shape === "4-way" ? 1 : diagonal / movement.hops[0].length;
  }

  solve(): Path | null {
    const { problem, nodes, table } = this;
    const { view, starts, goals } = problem;
    const [goal] = goals.points;
    for (let direction = 0; direction < 8; direction += 2)
      GOAL_BITS[direction] = table.bitOf(direction, goal.x + 1, goal.y + 1);
    nodes.count = 0;
    roughQueue.reset(bucketWidthOf(problem));
    for (const { x, y } of starts) this.relax(view.cellAt(x, y), x, y, 0, START);
    while (this.advance());
    return this.found < 0 ? null : nodes.pathTo(problem, this.found);
  }

  /** Expands a few nodes. Returns false once no more could do better. */
  private advance(): boolean {
    const { nodes, table } = this;
    const { view, movement, goals } = this.problem;
    const { open, stride, links } = view;
    const hasPrices = view.costs !== null || view.tolls !== null;
    const { bits, signatureOf, offsets } = table;
    const { rows } = table.signatures;
    const { leading } = table.rules;
    for (let left = AT_ONCE; left > 0; left--) {
      const node = roughQueue.pop();
      if (node < 0 || roughQueue.floor > this.bound) return false;
      this.key = nodes.scores[2 * node + 1];
      if (this.key > this.bound) continue;
      nodes.scores[2 * node + 1] = Infinity;
      const score = nodes.scores[2 * node];
      this.score = score;
      const cell = nodes.words[2 * node];
      if (goals.has(cell)) {
        this.found = node;
        this.bound = this.score / TIE;
        continue;
      }
      this.node = node;
      this.cell = cell;
      this.y = (((cell / stride) | 0) - 1) | 0;
      this.x = (cell - Math.imul(this.y + 1, stride) - 1) | 0;
      const signature = signatureOf[cell];
      // A cell where a link begins prunes nothing.
      if (links !== null && signature >= UNPRUNED && signature < FIXED_SIGNATURES) this.crossLinks();
      const arrival = nodes.words[2 * node + 1] & 15;
      const onward = arrival < START ? rows[(signature << 3) | arrival] : legalSteps(view, movement, cell);
      // Leading runs come last, so that among ties their nodes are expanded first.
      for (let runs = (onward & 255 & ~leading) | ((onward & leading) << 8); runs !== 0; runs &= runs - 1) {
        const direction = (31 - Math.clz32(runs & -runs)) & 7;
        if (hasPrices) this.priceRun(direction, score);
        let length = 1;
        if (((leading >> direction) & 1) === 0) {
          const bit = table.bitOf(direction, this.x + 1, this.y + 1);
          // The table has no jump point for a lone goal. Where that lies behind, the difference is large without its sign.
          length = Math.min(runLength(bits, bit), ((GOAL_BITS[direction] - bit - 1) & 0x3fffffff) + 1);
        } else if (rows[(signatureOf[cell + offsets[direction]] << 3) | direction] < JUMP_POINT) {
          this.lead(direction);
          continue;
        }
        const to = (cell + Math.imul(length, offsets[direction])) | 0;
        if (open[to] === 1)
          this.offer(to, Math.imul(length, DX[direction]), Math.imul(length, DY[direction]), direction);
      }
    }
    return true;
  }

  /** Only a run's first step can have a toll, and all the cells that it lands on cost the same. */
  private priceRun(direction: number, score: number): void {
    const { costs, tolls } = this.problem.view;
    if (costs !== null) this.runCost = costs[this.cell + this.table.offsets[direction]];
    if (tolls !== null) this.score = score + tolls.at(this.cell, direction);
  }

  /** Steps in a leading direction, with a trailing run to either side from each cell. */
  private lead(direction: number): void {
    const { table, x, y } = this;
    const { view } = this.problem;
    const { open } = view;
    const { bits, signatureOf, offsets, layout } = table;
    const { rows } = table.signatures;
    const { spread } = table.rules;
    const dx = DX[direction];
    const dy = DY[direction];
    const left = (direction - spread) & 7;
    const right = (direction + spread) & 7;
    const leftStep = Math.imul(layout[2 * left + 1], dx) + Math.imul(layout[2 * left + 2], dy);
    const rightStep = Math.imul(layout[2 * right + 1], dx) + Math.imul(layout[2 * right + 2], dy);
    const leftBit = table.bitOf(left, x + 1, y + 1);
    const rightBit = table.bitOf(right, x + 1, y + 1);
    const toGoalLine = this.stepsToGoalLine(direction);
    const toColumn = (~Math.imul(x, dx) & ((toGoalLine > 0 ? COLUMNS_TOWARD : COLUMNS_AWAY) - 1)) + 1;
    const pause = toGoalLine > 0 && (toGoalLine < toColumn || view.isUniform) ? toGoalLine : toColumn;
    const step = offsets[direction];
    for (let steps = 1, cell = this.cell; ; steps++) {
      cell += step;
      const toX = Math.imul(steps, dx);
      const toY = Math.imul(steps, dy);
      const onward = rows[(signatureOf[cell] << 3) | direction];
      if (steps === pause || onward >= JUMP_POINT) {
        this.offer(cell, toX, toY, direction);
        return;
      }
      const leftLength = runLength(bits, (leftBit + Math.imul(steps, leftStep)) | 0);
      const rightLength = runLength(bits, (rightBit + Math.imul(steps, rightStep)) | 0);
      const leftEnd = cell + Math.imul(leftLength, offsets[left]);
      const rightEnd = cell + Math.imul(rightLength, offsets[right]);
      for (let found = open[leftEnd] | (open[rightEnd] << 1); found !== 0; found &= found - 1) {
        const side = found & 1 ? left : right;
        const length = found & 1 ? leftLength : rightLength;
        this.offer(
          found & 1 ? leftEnd : rightEnd,
          toX + Math.imul(length, DX[side]),
          toY + Math.imul(length, DY[side]),
          side,
        );
      }
      if (((onward >> direction) & 1) === 0) return;
    }
  }

  /** The steps until a leading run is in line with the goals, or 0 if it is past them. Only `advance` looks for a lone goal. */
  private stepsToGoalLine(direction: number): number {
    const { goals } = this.problem;
    const across = DX[direction] > 0 ? goals.left - this.x : this.x - goals.right;
    const down = DY[direction] === 0 ? across : DY[direction] > 0 ? goals.top - this.y : this.y - goals.bottom;
    return Math.max(0, Math.min(across, down));
  }

  private crossLinks(): void {
    for (const { to, dx, dy, cost } of linksFrom(this.problem.view, this.cell)) {
      this.relax(to, this.x + dx, this.y + dy, this.score + cost, BY_LINK);
    }
  }

  /** Relaxes the cell at this offset from the node being expanded. */
  private offer(cell: number, dx: number, dy: number, direction: number): void {
    const score = this.score + this.runCost * octile(this.extra, Math.abs(dx), Math.abs(dy));
    this.relax(cell, this.x + dx, this.y + dy, score, direction);
  }

  private relax(cell: number, x: number, y: number, score: number, arrival: number): void {
    const node = this.nodes.at(cell);
    const { scores, words } = this.nodes;
    if (score * TIE >= scores[2 * node]) return;
    const key = score + this.shrink * this.heuristic.at(x, y, FREE);
    scores[2 * node] = score;
    scores[2 * node + 1] = key;
    words[2 * node + 1] = (this.node << 4) | arrival;
    // Ties go first, so that the search goes depth first across open ground.
    if (key <= this.key * TIE) roughQueue.pushNext(node);
    else roughQueue.push(node, key);
  }
}

/** Among many costs, keys lie further apart. */
export function bucketWidthOf({ cheapest, needs }: Problem): number {
  return cheapest * (needs & Need.Terrain ? 0.5 : 0.125);
}
