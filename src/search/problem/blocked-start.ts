import { TurnwiseError } from "../../model/error.js";
import { isInside, type Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";

/** `START_ON_WALL`, with the parts of its message, so that the command line can name the point in other units. */
export class BlockedStart extends TurnwiseError {
  /** A point of the grid. */
  readonly start: Point;
  /** What follows the start's name: what is wrong, and what to do. */
  readonly words: string;
  /** What follows that, if anything. It holds only for points in cells. */
  readonly hint: string;

  /** `place` is a point of the terrain, which has the positions where the piece fits. */
  constructor(terrain: Terrain, place: Point, size: number, takesOpenEnds: boolean) {
    const { lattice } = terrain;
    const { x, y } = lattice.outward(place);
    const words = `${misfitOn(terrain, size)}. Move it${takesOpenEnds ? ", or allow that with `openEnds`" : ""}.`;
    const fitsSwapped = isInside(lattice.gridSize(terrain), y, x) && terrain.isOpen(lattice.inward({ x: y, y: x }));
    const hint = fitsSwapped ? ` If x and y are swapped, (${y}, ${x}) is open.` : "";
    super("START_ON_WALL", `The start (${x}, ${y}) ${words}${hint}`);
    this.start = { x, y };
    this.words = words;
    this.hint = hint;
  }
}

/** What a message says of a point where a piece of this size can't stand. */
export function misfitOn({ fencedCells }: Terrain, size: number): string {
  if (size === 1) return "is on a wall";
  return `puts a piece of ${size} × ${size} cells on a wall${fencedCells > 0 ? ", across a fence" : ""} or over the edge`;
}
