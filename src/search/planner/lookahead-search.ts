// A planner's jump search for one goal. It prunes by the usual rules (jump-search/rules.ts), but reads each run from the
// lookahead table in place of scanning for it. With landmarks a search has few nodes, and most of its time would go on
// the calls around each. So it lists a node's successors first, and then relaxes them all in one loop.

import { DX, DY } from "../../model/direction.js";
import { TIE } from "../../model/limits.js";
import { octile } from "../../model/norm.js";
import type { Path } from "../../model/route.js";
import { roughQueue } from "../../queues/rough-queue.js";
import { type JumpTable, runLength } from "../algorithms/jump-search/jump-table.js";
import { type JumpNodes, jumpNodesOf, START } from "../algorithms/jump-search/nodes.js";
import { JUMP_POINT } from "../algorithms/jump-search/rules.js";
import { bucketWidthOf } from "../algorithms/jump-search/search.js";
import { PASS } from "../problem/algorithm.js";
import { Need } from "../problem/needs.js";
import type { Problem } from "../problem/problem.js";
import { costSummary } from "../view/cost-summary.js";
import { legalSteps } from "../view/hops.js";
import { ActiveLandmarks } from "./active-landmarks.js";
import type { LandmarkChooser } from "./heuristic.js";
import { type Lookahead, lookaheadOf } from "./lookahead.js";

/** Past this many steps, a leading run pauses where it next finds something, and is queued like a jump point. */
const STEPS_BETWEEN_PAUSES = 12;
/** It pauses here at the latest, which is short of where `runLength` gives up. */
const LONGEST_LEAD = 224;
const NODES_BETWEEN_CHOICES = 32;

/** Four trailing runs, and four leading ones with two for each step before a pause. */
const MOST_SUCCESSORS = 8 + 8 * STEPS_BETWEEN_PAUSES;
// For each successor of a node: its cell, its columns and rows from the goal, and the direction of arrival. Then its cost.
const SUCCESSORS = /* @__PURE__ */ new Int32Array(4 * MOST_SUCCESSORS);
const SCORES = /* @__PURE__ */ new Float64Array(MOST_SUCCESSORS);

export function searchByLookahead(
  chooser: LandmarkChooser,
  problem: Problem,
  table: JumpTable,
): Path | null | typeof PASS {
  const { view, starts, needs } = problem;
  if (starts.length > 1 || !chooser.appliesTo(problem)) return PASS;
  // Among a few cheap cells, the usual search has the better heuristic.
  if (needs & Need.Terrain && costSummary(view.terrain).cheapCells.length > 0) return PASS;
  return new LookaheadSearch(chooser, problem, table).solve();
}

/** As in the usual search, a node that improves is expanded again, until no key is below the best route found. */
class LookaheadSearch {
  private readonly problem: Problem;
  private readonly table: JumpTable;
  private readonly lookahead: Lookahead;
  private readonly chooser: LandmarkChooser;
  private readonly landmarks: ActiveLandmarks;
  private readonly nodes: JumpNodes;
  private found: number = -1;
  // These start as fractions, so that V8 makes the fields doubles.
  /** What a diagonal step adds to the length of a straight one. */
  private readonly extra: number = 0.5;
  /** No route that costs more is wanted. */
  private bound: number = 0.5;
  /** That of the node being expanded. */
  private key: number = -0.5;

  constructor(chooser: LandmarkChooser, problem: Problem, table: JumpTable) {
    const { view, movement, goals, cutOff } = problem;
    this.problem = problem;
    this.table = table;
    this.lookahead = lookaheadOf(view.terrain, table.rules);
    this.chooser = chooser;
    this.landmarks = new ActiveLandmarks(chooser.landmarks, goals.cells[0]);
    this.nodes = jumpNodesOf(view.terrain);
    this.extra = movement.shape === "4-way" ? 1 : movement.hops[0].length - 1;
    this.bound = Math.min(cutOff, Number.MAX_VALUE);
  }

  solve(): Path | null {
    const { problem, nodes } = this;
    const { view, starts, goals } = problem;
    const { x, y } = starts[0];
    nodes.count = 0;
    roughQueue.reset(bucketWidthOf(problem));
    list(0, view.cellAt(x, y), x - goals.left, y - goals.top, START, 0);
    for (let node = 0, count = 1, expanded = 0; ; count = this.expand(node)) {
      if (count > 0 && expanded++ % NODES_BETWEEN_CHOICES === 0) this.landmarks.addBestAt(SUCCESSORS[0]);
      this.relax(node, count);
      node = roughQueue.pop();
      if (node < 0 || roughQueue.floor > this.bound) return this.found < 0 ? null : nodes.pathTo(problem, this.found);
    }
  }

  /** Lists a node's successors, and returns their number. */
  private expand(node: number): number {
    const { problem, table, lookahead, extra } = this;
    const { view, goals } = problem;
    const { stride, costs, tolls } = view;
    const { words, scores } = this.nodes;
    const { jumps, stops } = lookahead;
    const { signatureOf, offsets } = table;
    const { rows } = table.signatures;
    const { leading, spread } = table.rules;
    const score = scores[2 * node];
    const key = scores[2 * node + 1];
    if (key > this.bound) return 0;
    scores[2 * node + 1] = Infinity;
    this.key = key;
    const cell = words[2 * node];
    const row = (cell / stride) | 0;
    const x = (cell - Math.imul(row, stride) - 1 - goals.left) | 0;
    const y = (row - 1 - goals.top) | 0;
    if ((x | y) === 0) {
      this.found = node;
      this.bound = score / TIE;
      return 0;
    }
    const arrival = words[2 * node + 1] & 15;
    const onward =
      arrival < START ? rows[(signatureOf[cell] << 3) | arrival] : legalSteps(view, problem.movement, cell);
    const distance = octile(extra, Math.abs(x), Math.abs(y));
    let count = 0;
    for (let runs = onward & ~JUMP_POINT; runs !== 0; runs &= runs - 1) {
      const direction = 31 - Math.clz32(runs & -runs);
      const dx = DX[direction];
      const dy = DY[direction];
      const step = offsets[direction];
      // Only a run's first step can have a toll, and all the cells that it lands on cost the same.
      const cost = costs === null ? 1 : costs[cell + step];
      const paid = tolls === null ? score : score + tolls.at(cell, direction);
      // The table has no jump point for the goal. But no run comes to it for less than the key, which never overstates.
      const mayEnd = key <= paid + cost * (distance + 1);
      if (((leading >> direction) & 1) === 0) {
        const toGoal = mayEnd && (x === 0 || y === 0) ? this.towardGoal(cell, x, y, direction) : 0;
        const length = toGoal || jumps[(cell << 2) | (direction >> 1)];
        count = listRun(count, cell, x, y, direction, step, length, paid + cost * length);
        continue;
      }
      const left = (direction - spread) & 7;
      const right = (direction + spread) & 7;
      const bit = lookahead.bitOf(direction, cell);
      const stepCost = cost * (dy === 0 ? 1 : 1 + extra);
      const across = Math.imul(-x, dx);
      const toGoalLine = mayEnd ? Math.min(across, dy === 0 ? across : Math.imul(-y, dy)) : 0;
      const last = toGoalLine > 0 ? Math.min(toGoalLine, LONGEST_LEAD) : LONGEST_LEAD;
      for (let steps = 0, goesOn = true; goesOn; ) {
        steps = Math.min(last, (steps + runLength(stops, (bit + steps) | 0)) | 0);
        const at = (cell + Math.imul(steps, step)) | 0;
        const atX = (x + Math.imul(steps, dx)) | 0;
        const atY = (y + Math.imul(steps, dy)) | 0;
        const there = paid + stepCost * steps;
        const entry = rows[(signatureOf[at] << 3) | direction];
        goesOn = ((entry >> direction) & 1) === 1;
        if (steps === last || entry >= JUMP_POINT || (goesOn && steps >= STEPS_BETWEEN_PAUSES)) {
          list(count++, at, atX, atY, direction, there);
          break;
        }
        const toLeft = jumps[(at << 2) | (left >> 1)];
        const toRight = jumps[(at << 2) | (right >> 1)];
        count = listRun(count, at, atX, atY, left, offsets[left], toLeft, there + cost * toLeft);
        count = listRun(count, at, atX, atY, right, offsets[right], toRight, there + cost * toRight);
      }
    }
    return count;
  }

  /** How far a trailing run goes toward a goal that is in line ahead, if it stops on an open cell. Otherwise 0. */
  private towardGoal(cell: number, x: number, y: number, direction: number): number {
    const { table } = this;
    const { view, goals } = this.problem;
    const ahead = Math.imul(-x, DX[direction]) + Math.imul(-y, DY[direction]);
    if (ahead <= 0) return 0;
    const bit = table.bitOf(direction, goals.left + x + 1, goals.top + y + 1);
    const length = Math.min(ahead, runLength(table.bits, bit));
    return length * view.open[cell + length * table.offsets[direction]];
  }

  private relax(parent: number, count: number): void {
    const { nodes, chooser, landmarks, extra } = this;
    const { cheapest } = this.problem;
    const tie = this.key * TIE;
    for (let i = 0; i < count; i++) {
      const cell = SUCCESSORS[i << 2];
      const score = SCORES[i];
      const node = nodes.at(cell);
      const { scores, words } = nodes;
      if (score * TIE >= scores[node << 1]) continue;
      chooser.reads++;
      const walk = cheapest * octile(extra, Math.abs(SUCCESSORS[(i << 2) | 1]), Math.abs(SUCCESSORS[(i << 2) | 2]));
      const key = score + Math.max(walk, landmarks.at(cell));
      scores[node << 1] = score;
      scores[(node << 1) | 1] = key;
      words[(node << 1) | 1] = (parent << 4) | SUCCESSORS[(i << 2) | 3];
      // Ties go first, so that the search goes depth first across open ground.
      if (key <= tie) roughQueue.pushNext(node);
      else roughQueue.push(node, key);
    }
  }
}

function list(index: number, cell: number, x: number, y: number, arrival: number, score: number): void {
  SUCCESSORS[index << 2] = cell;
  SUCCESSORS[(index << 2) | 1] = x;
  SUCCESSORS[(index << 2) | 2] = y;
  SUCCESSORS[(index << 2) | 3] = arrival;
  SCORES[index] = score;
}

/** Lists the end of a trailing run, and returns the new count. One of no length is written but not counted, which spares a branch. */
function listRun(
  count: number,
  from: number,
  x: number,
  y: number,
  direction: number,
  step: number,
  length: number,
  score: number,
): number {
  const toX = (x + Math.imul(length, DX[direction])) | 0;
  const toY = (y + Math.imul(length, DY[direction])) | 0;
  list(count, (from + Math.imul(length, step)) | 0, toX, toY, direction, score);
  return (count + +(length > 0)) | 0;
}
