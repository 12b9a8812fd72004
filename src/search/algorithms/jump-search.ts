import { COMPASS, compassIndex } from "../../model/direction.js";
import { BackwardPath, type Path } from "../../model/route.js";
import { queue } from "../../queues/bucket-queue.js";
import { grow } from "../../queues/grow.js";
import { derived } from "../derived.js";
import { leastDistance } from "../estimates.js";
import { type Goals, gap } from "../goals.js";
import { Need } from "../needs.js";
import type { Algorithm, Problem } from "../problem.js";
import { FROM_NOWHERE, type JumpRules, jumpRulesOf } from "../tables/jump-rules.js";
import { JumpStops, jumpStopsOf } from "../tables/jump-stops.js";
import { nodeIndexOf } from "../tables/node-index.js";

/** A straight run is cut into pieces about this long, so that a short query never scans a whole row of a huge map. */
const LONGEST_RUN = 256;
/** A leading run pauses once it has strayed this far from the best estimate, and goes on only if the search needs it. */
const SLACK = 12;

const DX = /* @__PURE__ */ Int32Array.from(COMPASS, ({ dx }) => dx);
const DY = /* @__PURE__ */ Int32Array.from(COMPASS, ({ dy }) => dy);

/** Jump point search: the shortest 4-way or 8-way route where all cells cost the same, with any rule on corners. */
export const jumpSearch: Algorithm = {
  handles: Need.LeastCost | Need.EightWay | Need.Corners,
  solve(problem: Problem): Path | null {
    const rules = jumpRulesOf(problem.movement);
    const stops = jumpStopsOf(problem.terrain, rules);
    const nodes = jumpNodesOf(problem.terrain);
    try {
      for (const cell of problem.goals.cells) stops.mark(cell, true);
      const goal = search(problem, rules, stops, nodes);
      return goal < 0 ? null : walkBack(problem, nodes, goal);
    } finally {
      for (const cell of problem.goals.cells) stops.mark(cell, false);
    }
  },
};

/** The jump points of one search. Only the cells where a trailing run stops, or a leading one pauses, become nodes. */
class JumpNodes {
  count: number = 0;
  /** For each node: its cell, then its parent node times 16 plus the direction of arrival. */
  links: Int32Array = new Int32Array(512);
  /** The distance from the start, or -1 once the node is closed. */
  distances: Float64Array = new Float64Array(256);
  readonly index: Int32Array;

  constructor(index: Int32Array) {
    this.index = index;
  }

  /** Records a way to a cell, and returns its node if no way there was as short. Otherwise -1. */
  offer(cell: number, distance: number, origin: number): number {
    let node = this.index[cell];
    if (node >= this.count || this.links[2 * node] !== cell) {
      node = this.count++;
      if (node >= this.distances.length || 2 * node + 2 > this.links.length) this.makeRoom();
      this.index[cell] = node;
      this.links[2 * node] = cell;
    } else if (distance >= this.distances[node]) {
      return -1;
    }
    this.distances[node] = distance;
    this.links[2 * node + 1] = origin;
    return node;
  }

  private makeRoom(): void {
    const held = this.index.length * JumpStops.BYTES_PER_CELL;
    const links = grow(this.links, held + this.distances.byteLength);
    this.distances = grow(this.distances, held + links.byteLength);
    this.links = links;
  }
}

const jumpNodesOf = /* @__PURE__ */ derived((terrain) => new JumpNodes(nodeIndexOf(terrain)));

function search(problem: Problem, rules: JumpRules, stops: JumpStops, nodes: JumpNodes): number {
  const { terrain, goals } = problem;
  const { open, stride } = terrain;
  const { next, leading, spread } = rules;
  const { around, bits, offsets } = stops;
  const extra = problem.movement.diagonalExtra as number;
  const leadingLength = spread === 1 ? Math.SQRT2 : 1;
  const cutOff = problem.cutOff / problem.cheapest;
  nodes.count = 0;
  queue.reset(1);
  for (const { x, y } of problem.starts) {
    const node = nodes.offer(terrain.cellAt(x, y), 0, FROM_NOWHERE);
    if (node >= 0) queue.push(node, estimate(goals, extra, x + 1, y + 1));
  }
  for (let node = queue.pop(); node >= 0 && queue.key <= cutOff; node = queue.pop()) {
    const distance = nodes.distances[node];
    if (distance < 0) continue;
    nodes.distances[node] = -1;
    const home = nodes.links[2 * node];
    if (goals.has(home)) return node;
    const homeY = (home / stride) | 0;
    const homeX = home - homeY * stride;
    const pauseAt = queue.key + SLACK;
    const wanted = next[((nodes.links[2 * node + 1] & 15) << 8) | around[home]];
    let runs = wanted & ~leading;
    let leads = wanted & leading;
    let lead = -1;
    let [cell, x, y, sofar] = [home, homeX, homeY, distance];
    for (;;) {
      for (; runs !== 0; runs &= runs - 1) {
        const direction = 31 - Math.clz32(runs & -runs);
        const length = runLength(bits, stops.placeOf(direction, x, y));
        const to = cell + length * offsets[direction];
        if (open[to] === 0) continue;
        const found = nodes.offer(to, sofar + length, (node << 4) | direction);
        if (found < 0) continue;
        queue.push(
          found,
          sofar + length + estimate(goals, extra, x + length * DX[direction], y + length * DY[direction]),
        );
      }
      if (lead < 0) {
        if (leads === 0) break;
        lead = 31 - Math.clz32(leads);
        leads ^= 1 << lead;
        cell = home;
        x = homeX;
        y = homeY;
        sofar = distance;
      }
      cell += offsets[lead];
      x += DX[lead];
      y += DY[lead];
      sofar += leadingLength;
      const onward = next[(lead << 8) | around[cell]];
      const key = sofar + estimate(goals, extra, x, y);
      if (key > pauseAt || (onward & leading & ~(1 << lead)) !== 0 || goals.has(cell)) {
        const found = nodes.offer(cell, sofar, (node << 4) | lead);
        if (found >= 0) queue.push(found, key);
        lead = -1;
      } else {
        runs = onward & ~leading;
        if ((onward & leading) === 0) lead = -1;
      }
    }
  }
  return -1;
}

/** Here x and y count from the padded corner. */
function estimate(goals: Goals, extra: number, x: number, y: number): number {
  return leastDistance(extra, gap(x - 1, goals.left, goals.right), gap(y - 1, goals.top, goals.bottom));
}

/** The distance from a place to the next stop after it. */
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

/** From a node's parent, the leading steps come first and the trailing run after them. */
function walkBack({ terrain, movement }: Problem, { links }: JumpNodes, goal: number): Path {
  const path = new BackwardPath();
  let node = goal;
  let to = terrain.pointOf(links[2 * node]);
  while ((links[2 * node + 1] & 15) !== FROM_NOWHERE) {
    const last = links[2 * node + 1] & 15;
    node = links[2 * node + 1] >>> 4;
    const from = terrain.pointOf(links[2 * node]);
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const fourWay = movement.shape === "4-way";
    const lead = compassIndex(Math.sign(to.x - from.x), fourWay ? 0 : Math.sign(to.y - from.y));
    path.prepend(movement.steps[last], fourWay ? down : Math.abs(across - down));
    path.prepend(movement.steps[lead], fourWay ? across : Math.min(across, down));
    to = from;
  }
  return path.from(to);
}
