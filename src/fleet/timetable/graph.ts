import type { Links } from "../../model/links.js";
import type { TickRules } from "../rules/tick.js";

/** The steps and links between open cells, as the grid is now. It must not outlive an edit. */
export class Graph {
  readonly rules: TickRules;
  readonly cells: number;
  readonly open: Uint8Array;
  readonly offsets: Int32Array;
  readonly links: Links | null;
  /** Whether any move runs along the diagonal of a square. */
  readonly hasDiagonals: boolean;
  /** What `successors` or `predecessors` last listed. */
  readonly found: number[] = [];
  private readonly leavingBits: Uint8Array;
  private readonly enteringBits: Uint8Array;

  constructor(rules: TickRules) {
    const { leaving, entering } = rules.steps();
    this.rules = rules;
    this.open = rules.terrain.open;
    this.cells = this.open.length;
    this.offsets = rules.offsets;
    this.links = rules.terrain.links;
    this.hasDiagonals = rules.headings === 8 || this.links !== null;
    this.leavingBits = leaving;
    this.enteringBits = entering;
  }

  /** A bit for each heading in which a step leaves the cell. */
  leaving(cell: number): number {
    return this.leavingBits[cell];
  }

  entering(cell: number): number {
    return this.enteringBits[cell];
  }

  /** The heading of the legal step from one cell to another, or -1. */
  headingOf(from: number, to: number): number {
    for (let steps = this.leaving(from); steps !== 0; steps &= steps - 1) {
      if (from + this.offsets[lowestBit(steps)] === to) return lowestBit(steps);
    }
    return -1;
  }

  isLinked(from: number, to: number): boolean {
    return this.links?.between(from, to) !== undefined;
  }

  /** Lists in `found` each other cell that is one move away, and gives their number. */
  successors(cell: number): number {
    const { found, offsets } = this;
    let count = 0;
    for (let steps = this.leaving(cell); steps !== 0; steps &= steps - 1)
      found[count++] = cell + offsets[lowestBit(steps)];
    return this.links === null ? count : this.addLinks(this.links, cell, 1, count);
  }

  predecessors(cell: number): number {
    const { found, offsets } = this;
    let count = 0;
    for (let steps = this.entering(cell); steps !== 0; steps &= steps - 1)
      found[count++] = cell - offsets[lowestBit(steps)];
    return this.links === null ? count : this.addLinks(this.links, cell, -1, count);
  }

  private addLinks(links: Links, cell: number, sign: 1 | -1, steps: number): number {
    let count = steps;
    for (const { from, to } of links.at(cell, sign)) {
      const other = from + to - cell;
      if (from !== to && this.open[other] === 1 && this.headingOf(from, to) < 0) this.found[count++] = other;
    }
    return count;
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
