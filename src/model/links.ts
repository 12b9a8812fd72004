import type { Vector } from "./direction.js";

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
  private knownDearest: number | null = null;
  private readonly outgoing = new Map<number, Link[]>();
  private readonly incoming = new Map<number, Link[]>();

  constructor(cells: number) {
    this.ends = new Uint8Array(cells);
  }

  /** The links that leave a cell, or in reverse (`way` -1) those that come to it. */
  at(cell: number, way: 1 | -1 = 1): readonly Link[] {
    if (way > 0) return this.ends[cell] & SOURCE ? (this.outgoing.get(cell) as Link[]) : NONE;
    return this.ends[cell] & TARGET ? (this.incoming.get(cell) as Link[]) : NONE;
  }

  /** Their order follows the edits, so no route may depend on it. */
  all(): Link[] {
    const links: Link[] = [];
    for (const list of this.outgoing.values()) for (const link of list) links.push(link);
    return links;
  }

  between(from: number, to: number): Link | undefined {
    const list = this.at(from);
    const link = list[placeIn(list, "to", to)];
    return link?.to === to ? link : undefined;
  }

  /** Infinity where there is no such link. */
  costOf(from: number, to: number): number {
    return this.between(from, to)?.cost ?? Infinity;
  }

  get dearest(): number {
    this.knownDearest ??= this.all().reduce((most, { cost }) => Math.max(most, cost), 0);
    return this.knownDearest;
  }

  /** Adds a link or replaces it. One that costs Infinity is removed. */
  set(link: Link): void {
    this.count += +(link.cost < Infinity) - +(this.costOf(link.from, link.to) < Infinity);
    this.revision++;
    this.knownDearest = null;
    this.file(this.outgoing, link.from, SOURCE, "to", link);
    this.file(this.incoming, link.to, TARGET, "from", link);
  }

  private file(lists: Map<number, Link[]>, cell: number, bit: number, otherEnd: "from" | "to", link: Link): void {
    let list = lists.get(cell) ?? [];
    const place = placeIn(list, otherEnd, link[otherEnd]);
    const replaced = +(list[place]?.[otherEnd] === link[otherEnd]);
    if (link.cost === Infinity) list.splice(place, replaced);
    else if (list.length === 0) list = [link];
    else list.splice(place, replaced, link);
    if (list.length > 0) lists.set(cell, list);
    else lists.delete(cell);
    this.ends[cell] = list.length > 0 ? this.ends[cell] | bit : this.ends[cell] & ~bit;
  }
}

/** The first place whose link has this end, or a later one. */
function placeIn(list: readonly Link[], end: "from" | "to", cell: number): number {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (list[middle][end] < cell) low = middle + 1;
    else high = middle;
  }
  return low;
}
