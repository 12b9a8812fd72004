import type { Terrain } from "../../model/terrain.js";

/** The `i`th of some places that are spread evenly below `length`, however many are taken. It steps by the golden ratio. */
export function samplePlace(i: number, length: number): number {
  return Math.floor(((i * 0.618033988749895) % 1) * length);
}

/** Up to this many open cells from all over the map. A cell may come twice. */
export function sampleOpenCells({ open }: Terrain, count: number): number[] {
  const cells: number[] = [];
  for (let i = 1; i <= 32 * count && cells.length < count; i++) {
    const cell = samplePlace(i, open.length);
    if (open[cell] === 1) cells.push(cell);
  }
  return cells;
}
