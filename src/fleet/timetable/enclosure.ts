import type { Graph } from "../rules/graph.js";
import { CellMap } from "./cell-map.js";

/** Most searches end within this many batches, and need no flood. */
const IDLE_CALLS = 8;
const CELLS_PER_CALL = 64;

/**
 * A flood back from a goal, which runs beside a long search. Where the goal is walled in, it shows that there is no way
 * long before the search has covered the rest of the grid.
 */
export class Enclosure {
  /** Whether the goal is known to be out of the start's reach. */
  isProved: boolean = false;
  private readonly graph: Graph;
  private readonly start: number;
  private readonly queue: number[];
  private seen: CellMap | null = null;
  private head: number = 0;
  private calls: number = 0;

  constructor(graph: Graph, start: number, goal: number) {
    this.graph = graph;
    this.start = start;
    this.queue = [goal];
  }

  /** Floods a little further, and gives `isProved`. */
  advance(): boolean {
    if (++this.calls <= IDLE_CALLS) return false;
    const { graph, queue } = this;
    this.seen ??= new CellMap(graph.cells);
    for (const end = this.head + CELLS_PER_CALL; this.head < Math.min(end, queue.length); this.head++) {
      if (queue[this.head] === this.start) return false;
      for (let i = graph.predecessors(queue[this.head]) - 1; i >= 0; i--) {
        if (this.seen.get(graph.found[i]) === 0) queue.push(graph.found[i]);
        this.seen.set(graph.found[i], 1);
      }
    }
    this.isProved = this.head === queue.length;
    return this.isProved;
  }
}
