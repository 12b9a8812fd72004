import type { Point } from "./point.js";

/** A link, by its ends on the grid. */
export interface Passage {
  readonly from: Point;
  readonly to: Point;
}

/** A route's cells, cut at each link that it takes. So there is one walk more than there are links. */
export function walksOf(cells: readonly Point[], links: readonly Passage[] = []): (readonly Point[])[] {
  if (links.length === 0) return [cells];
  const walks: Point[][] = [];
  let first = 0;
  for (let i = 1; i < cells.length && walks.length < links.length; i++) {
    const { from, to } = links[walks.length];
    if (!isSame(cells[i - 1], from) || !isSame(cells[i], to)) continue;
    walks.push(cells.slice(first, i));
    first = i;
  }
  return [...walks, cells.slice(first)];
}

/** The links between walks. */
export function passagesOf(walks: readonly (readonly Point[])[]): Passage[] {
  return walks.slice(1).map(([to], i) => ({ from: walks[i][walks[i].length - 1], to }));
}

export function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
