import { Marks } from "../state/marks.js";
import type { World } from "../state/world.js";

/** The most cells that a building or two is likely to wall in. */
const SMALL = 64;

/** Proofs that there is no route, which are far quicker than a search that fails. */
export class Enclosures {
  private readonly world: World;
  /** Numbers the parts of the map in which held units have been found to shut a unit. */
  private readonly parts: Marks;
  /** For each part, whether no move leads out of it but onto a held unit. */
  private isClosed: boolean[] = [];

  constructor(world: World) {
    this.world = world;
    this.parts = new Marks(world.held.length);
  }

  /** Whether either end is in a small part of the map that lacks the other. */
  isWalledIn(from: number, to: number): boolean {
    // Steps in reverse don't come from a wall, where a unit may stand.
    const isOpen = this.world.rules.terrain.open[from] === 1;
    return this.isShutOff(from, to, 1) || (isOpen && this.isShutOff(to, from, -1));
  }

  /** Whether held units are known to shut every way from one cell to another. One may be held on that other. */
  isHeldIn(from: number, to: number): boolean {
    const { parts, world } = this;
    const part = parts.get(from);
    if (part < 0 || !this.isClosed[part] || world.rules.terrain.open[from] === 0) return false;
    return (world.held[to] === 1 ? world.neighbours(to, -1) : [to]).every((cell) => parts.get(cell) !== part);
  }

  /** Finds the part that a unit is shut in, so that the others there need no search. */
  learn(from: number): void {
    const { parts, world } = this;
    if (parts.has(from)) return;
    const part = this.isClosed.push(true) - 1;
    parts.set(from, part);
    for (const cells = [from]; cells.length > 0; ) {
      for (const next of world.neighbours(cells.pop() as number)) {
        if (world.held[next] === 1 || parts.get(next) === part) continue;
        if (parts.has(next)) {
          this.isClosed[part] = false;
        } else {
          parts.set(next, part);
          cells.push(next);
        }
      }
    }
  }

  /** Call after an edit of the grid, or a hold. */
  forget(): void {
    this.parts.clear();
    this.isClosed = [];
  }

  private isShutOff(start: number, other: number, sign: 1 | -1): boolean {
    const { marks } = this.world;
    const cells = [start];
    marks.clear();
    marks.set(start, 0);
    for (let at = 0; at < cells.length && cells.length <= SMALL; at++) {
      for (const next of this.world.neighbours(cells[at], sign))
        if (!marks.has(next)) marks.set(next, cells.push(next));
    }
    return cells.length <= SMALL && !marks.has(other);
  }
}
