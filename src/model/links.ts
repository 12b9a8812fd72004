import type { Vector } from "./direction.js";
import { allocate } from "./limits.js";

/** A link between two cells of a terrain, with the shift that it makes. It never changes, so a result may keep it. */
export interface Link extends Vector {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

const NONE: readonly Link[] = [];
const SOURCE = 1;
const TARGET = 2;

/** A terrain's links, by either end. Each list is in order of its other end, so that equal grids list them alike. */
export class Links {
  count: number = 0;
  /** The number of edits so far. */
  revision: number = 0;
  /** For each cell, 0 unless it is an end of a link. A hot loop reads this before it asks for a list. */
  readonly ends: Uint8Array;
  private knownCosts: readonly number[] | null = null;
  private readonly outgoing: Fans = new Fans("to");
  private readonly incoming: Fans = new Fans("from");

  constructor(cells: number) {
    this.ends = allocate(Uint8Array, cells);
  }

  /** Whether a link leaves a cell, or in reverse (`sign` -1) comes to it. */
  has(cell: number, sign: 1 | -1 = 1): boolean {
    return (this.ends[cell] & (sign > 0 ? SOURCE : TARGET)) !== 0;
  }

  /** The links that leave a cell, or in reverse (`sign` -1) those that come to it. */
  at(cell: number, sign: 1 | -1 = 1): readonly Link[] {
    return this.has(cell, sign) ? (sign > 0 ? this.outgoing : this.incoming).listAt(cell) : NONE;
  }

  /** Their order follows the edits, so no route may depend on it. */
  all(): Link[] {
    return this.outgoing.all();
  }

  between(from: number, to: number): Link | undefined {
    return this.ends[from] & SOURCE ? this.outgoing.find(from, to) : undefined;
  }

  /** Infinity where there is no such link. */
  costOf(from: number, to: number): number {
    return this.between(from, to)?.cost ?? Infinity;
  }

  /** Each cost that some link has, in rising order. */
  get distinctCosts(): readonly number[] {
    this.knownCosts ??= [...new Set(this.all().map(({ cost }) => cost))].sort((a, b) => a - b);
    return this.knownCosts;
  }

  get dearest(): number {
    return this.distinctCosts.at(-1) ?? 0;
  }

  /** Adds a link or replaces it. One that costs Infinity is removed. */
  set(link: Link): void {
    this.count += +(link.cost < Infinity) - +(this.costOf(link.from, link.to) < Infinity);
    this.revision++;
    this.knownCosts = null;
    const { from, to } = link;
    this.ends[from] = this.outgoing.set(from, link) ? this.ends[from] | SOURCE : this.ends[from] & ~SOURCE;
    this.ends[to] = this.incoming.set(to, link) ? this.ends[to] | TARGET : this.ends[to] & ~TARGET;
  }
}

/** A cell with more links than this keeps them in a map, and sorts them only when they are asked for. */
const MOST_LISTED = 16;

/** For each cell, the links that have one of their ends there. */
class Fans {
  private readonly lists = new Map<number, readonly Link[]>();
  private readonly hubs = new Map<number, Map<number, Link>>();
  private readonly otherEnd: "from" | "to";

  constructor(otherEnd: "from" | "to") {
    this.otherEnd = otherEnd;
  }

  /** The cell must have a link. */
  listAt(cell: number): readonly Link[] {
    if (!this.lists.has(cell)) this.lists.set(cell, this.sorted([...(this.hubs.get(cell)?.values() ?? [])]));
    return this.lists.get(cell) as readonly Link[];
  }

  find(cell: number, other: number): Link | undefined {
    const hub = this.hubs.get(cell);
    return hub ? hub.get(other) : this.lists.get(cell)?.find((link) => link[this.otherEnd] === other);
  }

  all(): Link[] {
    const links: Link[] = [];
    for (const hub of this.hubs.values()) for (const link of hub.values()) links.push(link);
    for (const [cell, list] of this.lists) if (!this.hubs.has(cell)) for (const link of list) links.push(link);
    return links;
  }

  /** Returns whether the cell still has a link. */
  set(cell: number, link: Link): boolean {
    const { lists, hubs, otherEnd } = this;
    const hub = hubs.get(cell);
    const others = hub ? [] : (lists.get(cell) ?? []).filter((each) => each[otherEnd] !== link[otherEnd]);
    if (hub) {
      lists.delete(cell);
      if (link.cost < Infinity) hub.set(link[otherEnd], link);
      else hub.delete(link[otherEnd]);
      return hub.size > 0 || !hubs.delete(cell);
    }
    const list = link.cost < Infinity ? this.sorted(others.concat(link)) : others;
    if (list.length > MOST_LISTED) hubs.set(cell, new Map(list.map((each) => [each[otherEnd], each])));
    if (list.length > 0) lists.set(cell, list);
    else lists.delete(cell);
    return list.length > 0;
  }

  private sorted(links: Link[]): Link[] {
    return links.length < 2 ? links : links.sort((a, b) => a[this.otherEnd] - b[this.otherEnd]);
  }
}
