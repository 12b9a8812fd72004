import type { Links } from "../../model/links.js";
import { letsLeave } from "../../search/view/hops.js";
import type { StepTable } from "./steps.js";
import type { TickRules } from "./tick.js";

/** A larger grid gets no table of steps, which would take far longer to build than a short trip takes to find. */
const MOST_TABLED_CELLS = 2 ** 19;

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
  private readonly table: StepTable | null;

  constructor(rules: TickRules, table?: StepTable) {
    const { open, links } = rules.update();
    this.rules = rules;
    this.open = open;
    this.cells = open.length;
    this.offsets = rules.offsets;
    this.links = links;
    this.hasDiagonals = rules.mayCross;
    this.table = table ?? (this.cells > MOST_TABLED_CELLS ? null : rules.steps());
  }

  /** A bit for each heading in which a step leaves the cell. */
  leaving(cell: number): number {
    return this.table === null ? this.testSteps(cell, 1) : this.table.leaving[cell];
  }

  /** A bit for each heading in which a step comes to the cell. */
  entering(cell: number): number {
    return this.table === null ? this.testSteps(cell, -1) : this.table.entering[cell];
  }

  /** The heading of the legal step from one cell to another, or -1. */
  headingOf(from: number, to: number): number {
    const heading = this.rules.headingOf(from, to);
    return heading >= 0 && this.leaving(from) & (1 << heading) ? heading : -1;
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

  private testSteps(cell: number, sign: 1 | -1): number {
    const { terrain, hops } = this.rules;
    let steps = 0;
    for (let heading = 0; heading < hops.length; heading++) {
      const other = cell + sign * this.offsets[heading];
      if (this.open[other] === 1 && letsLeave(terrain, sign > 0 ? cell : other, hops[heading])) steps |= 1 << heading;
    }
    return steps;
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

/** The core has this too, but a call into another chunk of the build is slow in a hot loop. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
