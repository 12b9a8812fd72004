// Kosaraju's algorithm for strongly connected components. Exits and links go one way, so a flood alone wouldn't do.

import { Graph } from "../../fleet/rules/graph.js";
import type { TickRules } from "../../fleet/rules/tick.js";
import { allocate, checkScratch } from "../../model/limits.js";

/** The open cells, in sets within which a unit can get from every cell to every other. */
export interface Regions {
  readonly largest: Int32Array;
  /** The region of an open cell. */
  around(cell: number): Int32Array;
}

export function regionsOf(rules: TickRules): Regions {
  checkScratch(17 * rules.terrain.open.length);
  const graph = new Graph(rules);
  const order = finishingOrder(graph);
  // Each region is a slice of `members`, from one of `bounds` to the next. Labels count from 1.
  const [labels, members] = [graph.cells, order.length].map((length) => allocate(Int32Array, length));
  const bounds = [0];
  let [end, largest] = [0, members.subarray(0, 0)];
  for (const root of order.reverse()) {
    if (labels[root] !== 0) continue;
    const start = end;
    labels[root] = bounds.length;
    members[end++] = root;
    for (let at = start; at < end; at++) {
      for (let i = graph.predecessors(members[at]) - 1; i >= 0; i--) {
        const cell = graph.found[i];
        if (labels[cell] !== 0) continue;
        labels[cell] = bounds.length;
        members[end++] = cell;
      }
    }
    bounds.push(end);
    if (end - start > largest.length) largest = members.subarray(start, end);
  }
  return { largest, around: (cell) => members.subarray(bounds[labels[cell] - 1], bounds[labels[cell]]) };
}

/** The open cells, in the order in which a depth-first search is done with them. */
function finishingOrder(graph: Graph): Int32Array {
  const [order, stack] = [0, 1].map(() => allocate(Int32Array, graph.cells));
  const seen = allocate(Uint8Array, graph.cells);
  let finished = 0;
  for (let root = 0; root < graph.cells; root++) {
    if (graph.open[root] === 0 || seen[root] === 1) continue;
    stack[0] = root;
    for (let top = 0; top >= 0; ) {
      seen[stack[top]] = 1;
      let i = graph.successors(stack[top]) - 1;
      while (i >= 0 && seen[graph.found[i]] === 1) i--;
      if (i >= 0) stack[++top] = graph.found[i];
      else order[finished++] = stack[top--];
    }
  }
  return order.subarray(0, finished);
}
