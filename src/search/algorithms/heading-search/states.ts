import { checkScratch } from "../../../model/limits.js";
import type { Link } from "../../../model/links.js";
import type { Terrain } from "../../../model/terrain.js";
import { lengthen } from "../../../queues/grow.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import { scratch } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import { BY_LINK, Crossings } from "./crossings.js";

/** A page is this power of two of cells, side by side in a row. */
export const PAGE_BITS = 4;
export const PAGE: number = 1 << PAGE_BITS;

const UNSEEN = /* @__PURE__ */ Float64Array.of(-Infinity, Infinity);

/**
 * The heading search's scratch space. A state is a cell and the hop that came to it, at `slot * hops + hop`.
 * A cell gets its slot, with the rest of its page, when the search first comes near it.
 */
export class States {
  /** For each page of the terrain, its first slot. While it has none this is 0, where the slots read as unreached. */
  readonly pages: Int32Array;
  /**
   * Two numbers for each slot. First the least value of any of its states: Infinity before any, and -Infinity on a wall.
   * Then what a hop pays for each unit of its length on landing there, copied so that the two are read together.
   */
  slots: Float64Array = new Float64Array(0);
  /** For each slot, the hop of its best state, or one past the hops at an origin, and that state's second measure. */
  bestHops: Uint8Array = new Uint8Array(0);
  bestSeconds: Float64Array = new Float64Array(0);
  /**
   * Two words for each slot, with a bit for each state. First the pending ones, which have improved since the cell was
   * last expanded. Then those that have a value at all, which spares clearing the values, and most reads of them.
   */
  marks: Int32Array = new Int32Array(0);
  /** For each state, its first measure, and its second where there is one. */
  values: Float64Array = new Float64Array(0);
  seconds: Float64Array = new Float64Array(0);
  /** For each state, the hop before its own, or one past the hops if it has none. */
  via: Uint8Array = new Uint8Array(0);
  /** Under limits on runs, the hops of each state's run. Otherwise null. */
  lengths: Int32Array | null = null;
  /** Null where there are no links. Each search has its own, so a tree may keep it. */
  crossings: Crossings | null = null;
  private spareLengths: Int32Array = new Int32Array(0);
  /** The pages in use, in the order of their slots. */
  readonly used: number[] = [];
  private open: Uint8Array;
  private costs: Float64Array | null = null;
  private flatCost: number = 1;
  private hops: number = 0;
  private paired: boolean = false;
  private capacity: number = 0;

  constructor({ open }: Terrain) {
    this.open = open;
    this.pages = new Int32Array((open.length >> PAGE_BITS) + 1);
  }

  /** Forgets the last search, and lets this one's ends be entered, walls or not. */
  begin({ view, measures, needs }: Problem, { hops, sign, targets }: Traversal, paired: boolean): void {
    for (const page of this.used) this.pages[page] = 0;
    this.used.length = 0;
    // In reverse a hop pays for the cell that it leaves.
    const paysOnLanding = sign > 0 && measures[0] === "cost";
    this.open = view.open;
    this.costs = paysOnLanding ? view.costs : null;
    this.flatCost = +paysOnLanding;
    this.hops = hops.length;
    this.paired = paired;
    this.crossings = view.links && new Crossings(view.stride);
    const slots = (paired ? this.bestSeconds : this.bestHops).length;
    this.capacity = Math.min(slots, Math.floor((paired ? this.seconds : this.values).length / hops.length));
    this.lengths = needs & Need.Runs ? this.spareLengths : null;
    if (this.lengths !== null) this.capacity = Math.min(this.capacity, Math.floor(this.lengths.length / hops.length));
    for (const cell of targets.cells) {
      const slot = view.open[cell] === 0 ? this.slotOf(cell) : 0;
      if (slot !== 0) this.slots[2 * slot] = Infinity;
    }
  }

  /** Gives each origin a state with no hop, and queues it. */
  plant(view: View, traversal: Traversal, enqueue: (cell: number, cost: number) => void): void {
    for (const { x, y } of traversal.sources) {
      const cell = view.cellAt(x, y);
      const slot = this.slotOf(cell);
      this.slots[2 * slot] = traversal.costAt(cell);
      if (this.paired) this.bestSeconds[slot] = 0;
      this.bestHops[slot] = this.hops;
      this.marks[2 * slot] = 1 << this.hops;
      if (this.crossings !== null) this.marks[2 * slot + 1] = 1 << this.hops;
      enqueue(cell, traversal.costAt(cell));
    }
  }

  /** The first measure of a cell's state. One past the hops, it is that of an origin, or of links alone from one. */
  firstOf(traversal: Traversal, cell: number, slot: number, hop: number): number {
    return hop < this.hops
      ? this.values[slot * this.hops + hop]
      : (this.crossings?.get(cell, hop)?.first ?? traversal.costAt(cell));
  }

  secondOf(cell: number, slot: number, hop: number): number {
    return hop < this.hops ? this.seconds[slot * this.hops + hop] : (this.crossings?.get(cell, hop)?.second ?? 0);
  }

  /** Whether a state has any measures yet. */
  isKnown(slot: number, hop: number): boolean {
    return ((this.marks[2 * slot + 1] >> hop) & 1) === 1;
  }

  /** Gives a state the measures with which a link brings it, and makes it pending. */
  arriveByLink(cell: number, slot: number, hop: number, link: Link, first: number, second: number): void {
    (this.crossings as Crossings).set(cell, hop, { link, first, second });
    this.marks[2 * slot] |= 1 << hop;
    this.marks[2 * slot + 1] |= 1 << hop;
    if (hop === this.hops) return;
    const state = slot * this.hops + hop;
    this.values[state] = first;
    if (this.paired) this.seconds[state] = second;
    this.via[state] = BY_LINK;
  }

  /** It may take new arrays, unless `reserve` has made room. */
  slotOf(cell: number): number {
    return (this.pages[cell >> PAGE_BITS] || this.addPage(cell >> PAGE_BITS)) + (cell & (PAGE - 1));
  }

  /** Makes room for this many more pages. */
  reserve(pages: number): void {
    const needed = (1 + Math.min(this.used.length + pages, this.pages.length)) * PAGE;
    if (needed > this.capacity) this.grow(needed);
  }

  /** Returns the page's first slot. */
  addPage(page: number): number {
    this.reserve(1);
    const { open, costs, flatCost, slots, bestHops, marks } = this;
    const first = this.used.push(page) * PAGE;
    this.pages[page] = first;
    for (let slot = first, cell = page * PAGE; slot < first + PAGE; slot++, cell++) {
      const inside = cell < open.length ? cell : 0;
      slots[2 * slot] = UNSEEN[open[inside]];
      slots[2 * slot + 1] = costs === null ? flatCost : costs[inside];
      bestHops[slot] = marks[2 * slot] = marks[2 * slot + 1] = 0;
    }
    return first;
  }

  /** The greatest value of any cell in reach. */
  greatestValue(): number {
    let greatest = 0;
    for (let slot = PAGE; slot < (this.used.length + 1) * PAGE; slot++) {
      const value = this.slots[2 * slot];
      if (value > greatest && value < Infinity) greatest = value;
    }
    return greatest;
  }

  private grow(needed: number): void {
    const { hops, paired } = this;
    const whole = (this.pages.length + 1) * PAGE;
    const slots = Math.min(whole, Math.max(1024, Math.ceil(needed * (needed < 2 ** 18 ? 2 : 1.25))));
    checkScratch(
      this.pages.byteLength + slots * (paired ? 33 + 17 * hops : 25 + (this.lengths === null ? 9 : 13) * hops),
    );
    this.slots = lengthen(this.slots, 2 * slots);
    for (let slot = 0; slot < PAGE; slot++) this.slots[2 * slot] = Infinity;
    this.bestHops = lengthen(this.bestHops, slots);
    this.marks = lengthen(this.marks, 2 * slots);
    this.values = lengthen(this.values, slots * hops);
    this.via = lengthen(this.via, slots * hops);
    if (this.lengths !== null) this.lengths = this.spareLengths = lengthen(this.lengths, slots * hops);
    if (paired) {
      this.seconds = lengthen(this.seconds, slots * hops);
      this.bestSeconds = lengthen(this.bestSeconds, slots);
    }
    this.capacity = slots;
  }
}

export const statesOf: (terrain: Terrain) => States = /* @__PURE__ */ scratch((terrain) => new States(terrain));
