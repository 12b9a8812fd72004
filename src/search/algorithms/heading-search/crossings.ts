import type { Link } from "../../../model/links.js";

/** In `via`: the state came by a link, from the state with the same hop at the link's other end. */
export const BY_LINK = 255;

/** How a state came by a link, and its measures then. */
export interface Crossing {
  readonly link: Link;
  readonly first: number;
  readonly second: number;
}

/**
 * The links that one heading search has taken. A link keeps the facing, so it leads from a state to the one with the same
 * hop. That goes for a route with no hop yet too, whose measures are kept only here.
 */
export class Crossings {
  private readonly byState = new Map<number, Crossing>();
  private readonly stride: number;

  constructor(stride: number) {
    this.stride = stride;
  }

  get(cell: number, hop: number): Crossing | undefined {
    return this.byState.get(32 * cell + hop);
  }

  getAt(x: number, y: number, hop: number): Crossing | undefined {
    return this.get((y + 1) * this.stride + x + 1, hop);
  }

  set(cell: number, hop: number, crossing: Crossing): void {
    this.byState.set(32 * cell + hop, crossing);
  }
}
