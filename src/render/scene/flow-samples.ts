import { DIRECTIONS, type Vector } from "../../model/direction.js";
import { isInside, type Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import type { Flow } from "../../search/flow-to.js";
import { type FirstMove, firstMovesOn } from "./first-moves.js";
import { gridSizeOf } from "./grid-size.js";

/** A cell with a route, and that route's first move as a shift in the terrain: (0, 0) if it stays or takes a link. */
export interface Sample extends Point {
  readonly value: number;
  readonly dx: number;
  readonly dy: number;
  readonly takesLink: boolean;
}

/**
 * Cuts a map into patches of `across` × `down` cells, and takes from each the cell with a route that is nearest its
 * middle, within `radius`. A patch with no room for an arrow gives none: in a fine maze one cell's move says nothing of
 * its neighbours', and a slide there is as dear to find as its whole route.
 */
export function sampleFlow(flow: Flow, map: Terrain, across: number, down: number, radius: number): Sample[] {
  const samples: Sample[] = [];
  const firstMoveAt = firstMovesOn(map, flow);
  const halfArrow = Math.floor(Math.max(across, down) / 4);
  const { width, height } = gridSizeOf(map);
  const { lattice } = map;
  const lines = lattice.directions
    .slice(0, lattice.directions.length / 2)
    .map((name) => lattice.step(DIRECTIONS.indexOf(name)));
  for (let top = 0; top < height; top += down) {
    const rows = spanOf(top, Math.min(height, top + down), radius);
    for (let left = 0; left < width; left += across) {
      const cell = nearestToMiddle(flow, spanOf(left, Math.min(width, left + across), radius), rows);
      if (cell === undefined || !hasRoom(map, lattice.inward(cell), lines, halfArrow)) continue;
      samples.push(sampleAt(flow, map, cell, firstMoveAt(cell)));
    }
  }
  return samples;
}

function sampleAt(flow: Flow, { lattice }: Terrain, cell: Point, move: FirstMove | null): Sample {
  const takesLink = move?.takesLink ?? false;
  const [from, to] = [lattice.inward(cell), lattice.inward(move === null || takesLink ? cell : move)];
  return { ...cell, value: flow.valueAt(cell.x, cell.y), dx: to.x - from.x, dy: to.y - from.y, takesLink };
}

/** Whether some line through a cell is clear of walls for `reach` cells each way. */
function hasRoom(map: Terrain, cell: Point, lines: readonly Vector[], reach: number): boolean {
  return lines.some(({ dx, dy }) => {
    for (let along = -reach; along <= reach; along++) {
      const [x, y] = [cell.x + along * dx, cell.y + along * dy];
      if (along !== 0 && isInside(map, x, y) && !map.isOpen({ x, y })) return false;
    }
    return true;
  });
}

interface Span {
  readonly first: number;
  readonly middle: number;
  readonly last: number;
}

function spanOf(start: number, end: number, radius: number): Span {
  const middle = (start + end - 1) >> 1;
  return { first: Math.max(start, middle - radius), middle, last: Math.min(end - 1, middle + radius) };
}

function nearestToMiddle(flow: Flow, columns: Span, rows: Span): Point | undefined {
  if (flow.valueAt(columns.middle, rows.middle) < Infinity) return { x: columns.middle, y: rows.middle };
  let nearest: Point | undefined;
  let least = Infinity;
  for (let y = rows.first; y <= rows.last; y++) {
    for (let x = columns.first; x <= columns.last; x++) {
      const squared = (x - columns.middle) ** 2 + (y - rows.middle) ** 2;
      if (squared < least && flow.valueAt(x, y) < Infinity) [nearest, least] = [{ x, y }, squared];
    }
  }
  return nearest;
}
