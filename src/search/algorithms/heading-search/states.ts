import type { Link } from "../../../model/links.js";
import { lengthen } from "../../../queues/grow.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import type { Traversal } from "../../problem/traversal.js";
import type { Cursor } from "../../trees/tree.js";
import { farEnd, linksFrom } from "../../view/hops.js";
import { UNSEEN } from "../../view/scratch.js";
import type { View } from "../../view/view.js";
import { PAGE, Pages, sharedPages, type WithPages } from "../pages.js";

/** A flag in `via`: the parent is at the other end of a link. */
const BY_LINK = 128;

/** How each state was reached. The search has one by slots, and a tree a copy by its own index of cells. */
export interface Parents {
  /** The states of a cell: one for each hop, and a last one for a route with no hop yet. */
  readonly width: number;
  /** The hop of each state's parent, perhaps with `BY_LINK`. */
  readonly via: Uint8Array;
  /** Under limits on runs, the number of hops from the parent. Otherwise null. */
  readonly lengths: Int32Array | null;
  readonly links: ReadonlyMap<number, Link>;
  indexAt(x: number, y: number): number;
}

/** As `Tree.parentOf`. */
export function parentOfState(parents: Parents, state: number, cursor: Cursor): number {
  const { width, via, lengths, links } = parents;
  const hop = state % width;
  if (via[state] & BY_LINK) cursor.cross(links.get(state) as Link);
  else if (hop === width - 1) return -1;
  else cursor.back(hop, lengths === null ? 1 : lengths[state]);
  return parents.indexAt(cursor.x, cursor.y) * width + (via[state] & ~BY_LINK);
}

/** The heading search's scratch space. A state is a cell and the hop that came to it, at `slot * width + hop`. */
export class States extends Pages implements Parents {
  width: number = 1;
  /**
   * Two numbers for each slot. First the least value of any of its states: Infinity before any, and -Infinity on a wall.
   * Then what a hop pays for each unit of its length on landing there, copied so that the two are read together.
   * Under limits on runs that is instead the least value of any other state.
   */
  slots: Float64Array = new Float64Array(0);
  /** For each slot, the hop of its best state. */
  bestHops: Uint8Array = new Uint8Array(0);
  /**
   * Two words for each slot, with a bit for each state. First the open states, which have improved since they were
   * last expanded. Then the states that have a value at all, so that `values` needs no clearing.
   */
  marks: Int32Array = new Int32Array(0);
  /** For each state, its first measure, and its second where there is one. */
  values: Float64Array = new Float64Array(0);
  seconds: Float64Array = new Float64Array(0);
  via: Uint8Array = new Uint8Array(0);
  lengths: Int32Array | null = null;
  readonly links: Map<number, Link> = new Map();
  private spareLengths: Int32Array = new Int32Array(0);
  private hasSeconds: boolean = false;
  private paysOnLanding: boolean = false;
  private view: View | null = null;

  /** Gives each source an open state with no hop, and lets the targets be entered, walls or not. */
  begin({ view, measures, needs }: Problem, traversal: Traversal, hasSeconds: boolean): void {
    const noHop = traversal.hops.length;
    this.view = view;
    this.width = noHop + 1;
    this.hasSeconds = hasSeconds;
    // In reverse a hop pays for the cell that it leaves.
    this.paysOnLanding = traversal.sign > 0 && measures[0] === "cost" && (needs & Need.Runs) === 0;
    this.lengths = needs & Need.Runs ? this.spareLengths : null;
    this.prepare(view.open.length, 25 + this.width * (9 + (hasSeconds ? 8 : 0) + (this.lengths === null ? 0 : 4)));
    for (const cell of traversal.targets.cells) {
      const slot = view.open[cell] === 0 ? this.slotOf(cell) : 0;
      if (slot !== 0) this.slots[2 * slot] = Infinity;
    }
    for (const { x, y } of traversal.sources) {
      const slot = this.indexAt(x, y);
      const cost = traversal.costAt(view.cellAt(x, y));
      this.open(slot, noHop, cost, noHop);
      if (hasSeconds) this.seconds[slot * this.width + noHop] = 0;
      this.slots[2 * slot] = cost;
      this.bestHops[slot] = noHop;
    }
  }

  indexAt(x: number, y: number): number {
    return this.slotOf((this.view as View).cellAt(x, y));
  }

  hasValue(slot: number, hop: number): boolean {
    return ((this.marks[(slot << 1) | 1] >> hop) & 1) === 1;
  }

  /** Gives a state its value and its parent's hop. */
  record(slot: number, hop: number, value: number, via: number): void {
    const state = (Math.imul(slot, this.width) + hop) | 0;
    this.values[state] = value;
    this.via[state] = via;
    this.marks[(slot << 1) | 1] |= 1 << hop;
  }

  /** The same, and marks it open. */
  open(slot: number, hop: number, value: number, via: number): void {
    this.record(slot, hop, value, via);
    this.marks[slot << 1] |= 1 << hop;
  }

  /**
   * Takes a state of this cell across each link. It leads to the state with `farHop`, which keeps the facing.
   * `relax` is given the far end's slot and point, and returns whether it opened that state. It may take new arrays.
   */
  crossLinks(cell: number, hop: number, farHop: number, sign: 1 | -1, relax: RelaxLink): void {
    const view = this.view as View;
    for (const link of linksFrom(view, cell, sign)) {
      const { x, y } = view.pointOf(farEnd(link, sign));
      const slot = this.indexAt(x, y);
      if (relax(slot, x, y, link.cost, BY_LINK | hop)) this.links.set(slot * this.width + farHop, link);
    }
  }

  /** The link by which a state was reached, if any. */
  linkTo(state: number): Link | undefined {
    return this.via[state] & BY_LINK ? this.links.get(state) : undefined;
  }

  override clear(): void {
    super.clear();
    if (this.links.size > 0) this.links.clear();
    this.view = null;
  }

  protected fillPage(firstSlot: number, firstCell: number): void {
    const { slots, bestHops, marks, paysOnLanding } = this;
    const { open, costs } = this.view as View;
    const fixed = this.lengths === null ? +paysOnLanding : Infinity;
    for (let slot = firstSlot, cell = firstCell; slot < firstSlot + PAGE; slot++, cell++) {
      const inside = cell < open.length ? cell : 0;
      slots[2 * slot] = UNSEEN[open[inside]];
      slots[2 * slot + 1] = paysOnLanding && costs !== null ? costs[inside] : fixed;
      bestHops[slot] = marks[2 * slot] = marks[2 * slot + 1] = 0;
    }
  }

  protected resize(slots: number): number {
    const states = slots * this.width;
    this.slots = lengthen(this.slots, 2 * slots);
    // A cell without a page reads these slots, and so counts as unreached.
    for (let slot = 0; slot < PAGE; slot++) this.slots[2 * slot] = Infinity;
    this.bestHops = lengthen(this.bestHops, slots);
    this.marks = lengthen(this.marks, 2 * slots);
    this.values = lengthen(this.values, states);
    this.via = lengthen(this.via, states);
    if (this.hasSeconds) this.seconds = lengthen(this.seconds, states);
    if (this.lengths !== null) this.lengths = this.spareLengths = lengthen(this.lengths, states);
    return 25 * this.bestHops.length + 9 * this.via.length + 8 * this.seconds.length + 4 * this.spareLengths.length;
  }
}

type RelaxLink = (slot: number, x: number, y: number, cost: number, via: number) => boolean;

export const withStates: WithPages<States> = /* @__PURE__ */ sharedPages(() => new States());
