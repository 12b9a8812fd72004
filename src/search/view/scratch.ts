// Scratch space is where a search keeps its own state. It has one user at a time, since no user code runs during a search, and
// it is kept beside a terrain only so that the next search needn't allocate it again.

import type { Terrain } from "../../model/terrain.js";
import type { Table } from "./table.js";
import type { View } from "./view.js";

/** By `open[cell]`: the score of a wall, which nothing beats, and of an open cell that no search has reached. */
export const UNSEEN: Float64Array = /* @__PURE__ */ Float64Array.of(-Infinity, Infinity);

/** Scratch space that holds nothing of the map. The search that takes it makes it ready. */
export function scratch<T>(create: (terrain: Terrain) => T): (terrain: Terrain) => T {
  const kept = new WeakMap<Terrain, T>();
  return (terrain) => {
    let space = kept.get(terrain);
    if (space === undefined) {
      space = create(terrain);
      kept.set(terrain, space);
    }
    return space;
  };
}

/**
 * Scratch space in which each wall holds a value that nothing beats, so that a hot loop needs no test for walls.
 * Between searches it is kept by `table`, and `repair` returns a cell to what the terrain has there.
 */
export interface WallAwareScratch extends Table {
  /** Makes an open cell read as a wall. */
  addWall(cell: number): void;
  /** Undoes all that a search wrote, even one that threw. */
  clear(): void;
}

/** Runs a search with the avoided cells of its view as walls, and leaves the space as it was. */
export function withScratch<Result>(space: WallAwareScratch, { avoided }: View, search: () => Result): Result {
  for (let i = 0; i < avoided.length; i++) space.addWall(avoided[i]);
  try {
    return search();
  } finally {
    space.clear();
    for (let i = 0; i < avoided.length; i++) space.repair(avoided[i]);
  }
}
