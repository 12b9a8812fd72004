// The one place that says which hops leave a cell. An algorithm that doesn't ask here leaves the rule's need out of its
// `handles`. Those that work on bits restate the rule on flanks alone: the jump search, the corner search and
// the slide sweep.

import type { Vector } from "../../model/direction.js";
import type { Hop, Movement } from "../../model/movement.js";
import { isInside, type Size } from "../../model/point.js";

/** The arrays that the rules read. A terrain and a view both have them. */
export interface Cells extends Size {
  readonly stride: number;
  readonly open: Uint8Array;
  readonly closedExits: Uint8Array | null;
}

/** Whether a hop's rule on corners and the cell's exits let it leave. It says nothing of where the hop lands. */
export function letsLeave(cells: Cells, cell: number, hop: Hop): boolean {
  const { closedExits } = cells;
  return passesFlanks(cells, cell, hop) && (closedExits === null || (closedExits[cell] & hop.exit) === 0);
}

/** The part of that rule which is the same both ways. */
export function passesFlanks({ open, stride }: Cells, cell: number, { dx, dy, flanks }: Hop): boolean {
  return flanks === 0 || open[cell + dx] + open[cell + dy * stride] >= flanks;
}

/** These hops and their opposites, each once. An opposite differs from its hop in the vector alone. */
export function bothWays(hops: readonly Hop[]): Hop[] {
  const opposites = hops.map((hop) => ({ ...hop, dx: -hop.dx | 0, dy: -hop.dy | 0 }));
  return [...new Map([...opposites, ...hops].map((hop) => [`${hop.dx},${hop.dy}`, hop])).values()];
}

/** Whether `letsLeave` can refuse any of a piece's hops. Where it can't, a hot loop needn't ask. */
export function isRestricted({ closedExits }: Cells, { flanks }: Movement): boolean {
  return flanks > 0 || closedExits !== null;
}

/**
 * The cell where a hop from (x, y) lands, or in reverse (`way` -1) the cell from which it comes to (x, y).
 * It is -1 if the hop may not leave, or if that cell is outside the grid. It may be a wall.
 */
export function landing(cells: Cells, x: number, y: number, hop: Hop, way: 1 | -1 = 1): number {
  if (!isInside(cells, x + way * hop.dx, y + way * hop.dy)) return -1;
  const cell = (y + 1) * cells.stride + x + 1;
  const other = (cell + way * (hop.dy * cells.stride + hop.dx)) | 0;
  return letsLeave(cells, way > 0 ? cell : other, hop) ? other : -1;
}

/**
 * Which open cells a hop could join, taken either way and whatever the exits, corners and turns.
 * Cells that no chain of joins connects have no route between them, so a rule that adds routes must add joins.
 */
export class Joins {
  private readonly cells: Cells;
  private readonly vectors: readonly Vector[];

  constructor(cells: Cells, { hops, steps }: Movement) {
    // A diagonal step that needs an open flank joins nothing that two straight steps don't.
    const walksRound = [0, 2, 4, 6].every((direction) => steps[direction] >= 0);
    this.cells = cells;
    this.vectors = bothWays(hops.filter(({ flanks }) => !(walksRound && flanks > 0)));
  }

  /** Visits each open cell that is joined to this one. */
  forEach(cell: number, visit: (neighbour: number) => void): void {
    const { open, stride, width } = this.cells;
    const x = (cell % stride) - 1;
    for (const { dx, dy } of this.vectors) {
      const to = cell + dy * stride + dx;
      if (x + dx >= 0 && x + dx < width && to >= 0 && to < open.length && open[to] === 1) visit(to);
    }
  }
}
